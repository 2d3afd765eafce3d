#include "models/network/NetworkDocuments.h"

#include "models/base/Text.h"
#include "models/network/Segments.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

Value stateOf(const SwitchState &state, const SwitchPlan &plan) {
    if (!state.problem.isEmpty() || !state.hasBeenRead()) {
        return {Badge{Tr::tr("Unknown"), Tone::Unknown}, "unknown"};
    }
    if (!plan.objection.isEmpty()) {
        return {Badge{Tr::tr("Refused"), Tone::Critical}, "refused"};
    }
    return plan.changes.isEmpty() ? Value(Badge{Tr::tr("As planned"), Tone::Done}, "as-planned")
                                  : Value(Badge{Tr::tr("Differs"), Tone::Warning}, "differs");
}

Value verdictOf(const CableCheck &check) {
    if (check.verdict == CableCheck::Verdict::Silent) {
        return {Badge{Tr::tr("Silent"), Tone::Quiet}, "silent"};
    }
    return check.verdict == CableCheck::Verdict::Wrong ? Value(Badge{Tr::tr("Miscabled"), Tone::Critical}, "wrong")
                                                       : Value(Badge{Tr::tr("As planned"), Tone::Done}, "right");
}

} // namespace

Section switchTable(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"switches",
                    Tr::tr("Switches"),
                    {{"switch", Tr::tr("Switch", "network"), 130, Identifier},
                     {"state", Tr::tr("State"), 120},
                     {"changes", Tr::tr("Changes"), 80, Number},
                     {"bgp", "BGP", 76},
                     {"note", Tr::tr("Note")}},
                    Tr::tr("No system in the settings manages a switch.")};
    FabricPlanner planner(fleet, *snapshot.settings);
    for (const Device *device : managedSwitches(fleet, *snapshot.settings)) {
        const SwitchState &state = fleet.switches.value(device->id);
        const SwitchPlan plan = planner.plan(*device);
        const auto up = state.sessions.values().count("up");
        const Badge sessions{QString("%1/%2").arg(up).arg(state.sessions.size()),
                             up < state.sessions.size() ? Tone::Warning : Tone::Done};
        section.rows.append(
            {{device->label(), stateOf(state, plan), state.hasBeenRead() ? Value::count(plan.changes.size()) : Value(),
              state.sessions.isEmpty()
                  ? Value()
                  : Value(sessions, QJsonObject{{"up", static_cast<int>(up)}, {"total", state.sessions.size()}}),
              joinFilled({state.problem, plan.objection}, " ")},
             device->id});
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) { return row.values[1].tone == Tone::Done; });
    return section;
}

Section changeTable(const Snapshot &snapshot, const Device &device, const SwitchPlan &plan) {
    const SwitchState &state = snapshot.fleet.switches.value(device.id);
    Section section{"changes",
                    Tr::tr("Changes"),
                    {{"setting", Tr::tr("Setting"), 120},
                     {"subject", Tr::tr("Of"), 130, Identifier},
                     {"found", Tr::tr("Now"), 100, Identifier},
                     {"wanted", Tr::tr("Planned"), 0, Identifier}},
                    state.hasBeenRead() ? Tr::tr("It is as planned.") : Tr::tr("It has not been read yet.")};
    for (const ConfigLine &line : state.hasBeenRead() ? linesOf(plan.changes) : QList<ConfigLine>()) {
        section.rows.append({{Value::named(line.aspect), line.subject,
                              state.config.value(configKey(line.aspect, line.subject)), line.value},
                             {},
                             {},
                             configKey(line.aspect, line.subject)});
    }
    return section;
}

Section cablingTable(const Snapshot &snapshot, bool isWrongOnly) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"cables",
                    Tr::tr("Cabling"),
                    {{"switch", Tr::tr("Switch", "network"), 110, Identifier},
                     {"port", Tr::tr("Port"), 64, Identifier},
                     {"verdict", Tr::tr("Verdict"), 110},
                     {"expected", Tr::tr("Expected"), 160, Identifier},
                     {"found", Tr::tr("Found"), 0, Identifier}},
                    fleet.switches.isEmpty() ? Tr::tr("No switch has been read yet.")
                                             : Tr::tr("No cable was heard in a wrong place.")};
    CableChecker checker(fleet);
    for (const auto &state : fleet.switches) {
        for (const CableCheck &check : checker.check(*state)) {
            if (!isWrongOnly || check.verdict == CableCheck::Verdict::Wrong) {
                section.rows.append({{fleet.devices().value(check.switchId).label(), check.port, verdictOf(check),
                                      check.wantedText(fleet), check.foundText(fleet)},
                                     check.wantedId.isEmpty() ? check.foundId : check.wantedId,
                                     {},
                                     check.switchId + u' ' + check.port});
            }
        }
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) { return row.values[2].tone != Tone::Critical; });
    return section;
}

Section placementTable(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"placements",
                    Tr::tr("VLANs"),
                    {{"node", Tr::tr("Node"), 150, Identifier},
                     {"state", Tr::tr("State"), 130},
                     {"segment", Tr::tr("Belongs in"), 270},
                     {"vlans", Tr::tr("Its ports are in"), 130, Identifier},
                     {"placed_at", Tr::tr("Moved")}},
                    Tr::tr("No server is cabled to a switch that we manage.")};
    for (const auto &device : fleet.devices()) {
        const QList<Link> links = device->isServer() && !fleet.switches.isEmpty()
                                      ? managedLinksOf(fleet, *snapshot.settings, *device)
                                      : QList<Link>();
        if (links.isEmpty()) {
            continue;
        }
        const Hookup &hookup = fleet.hookups.value(device->id);
        const auto use = useCalledFor(*device, hookup);
        const auto segment =
            use ? segmentFor(fleet, *snapshot.settings, device->siteId, *use, device->tenant) : std::nullopt;
        QStringList vlans;
        for (const Link &link : links) {
            vlans.append(fleet.switches.value(link.farId).config.value(configKey(Aspect::Mode, link.farPort), "—"));
        }
        vlans.removeDuplicates();
        Value state(Badge{Tr::tr("Left as found"), Tone::Quiet}, "unmanaged");
        if (segment) {
            state = vlans == QStringList{number(segment->vlan)}
                        ? Value(Badge{Tr::tr("As planned"), Tone::Done}, "as-planned")
                        : Value(Badge{Tr::tr("Differs"), hookup.isMoving ? Tone::Active : Tone::Warning}, "differs");
        }
        section.rows.append({{device->label(), state, segment ? segmentText(*segment) : QString(), vlans.join(", "),
                              Value::time(hookup.placedAt)},
                             device->id});
    }
    std::ranges::stable_sort(section.rows, std::greater(), [](const Row &row) { return row.values[1].tone; });
    return section;
}

} // namespace fleet
