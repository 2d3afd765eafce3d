#include "models/standup/SiteDocuments.h"

#include "models/base/Text.h"
#include "models/firmware/Campaigns.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

Value stageValue(const StageCheck &check, bool isUnderWay) {
    Tone tone = isUnderWay ? Tone::Active : Tone::Quiet;
    if (check.hasPassed() || check.isStuck) {
        tone = check.hasPassed() ? Tone::Done : Tone::Warning;
    }
    const QJsonObject json{{"done", check.done},
                           {"total", check.total},
                           {"passed", check.hasPassed()},
                           {"blocker", Value(check.blocker).json}};
    return {check.total == 0 ? Badge{} : Badge{QString("%1/%2").arg(check.done).arg(check.total), tone}, json};
}

Row stageRow(const FleetState &fleet, const Rack &rack, const RackPlan &plan, const RackProgress &progress) {
    const auto stage = progress.stage();
    const auto *stuck = std::ranges::find_if(progress.stages, &StageCheck::isStuck);
    const StageCheck &blocking = stuck != progress.stages.end() ? *stuck : progress.at(stage.value_or(Stage::Handover));
    Badge state{Tr::tr("Not applied"), Tone::Quiet};
    if (!stage || plan.isActive) {
        state = stage ? Badge{plan.tenant.isEmpty() ? Tr::tr("Applied") : plan.tenant, Tone::Active}
                      : Badge{Tr::tr("Done"), Tone::Done};
    }
    Row row{{fleet.sites.size() > 1 ? fleet.sites.value(rack.siteId).name + ", " + rack.name : rack.name,
             Value(state, QJsonObject{{"applied", plan.isActive},
                                      {"tenant", Value(plan.tenant).json},
                                      {"stage", stage ? QJsonValue(nameOf(*stage)) : QJsonValue()}})},
            blocking.deviceId,
            {},
            rack.id};
    for (const StageCheck &check : progress.stages) {
        row.values.append(stageValue(check, plan.isActive));
    }
    row.values.append(blocking.blocker);
    return row;
}

Section emptyStages() {
    Section section{"racks",
                    Tr::tr("Plan"),
                    {{"rack", Tr::tr("Rack"), 70}, {"plan", Tr::tr("Plan"), 110}},
                    Tr::tr("No rack is in the inventory yet.")};
    for (const auto &stage : entriesOf(Stage{})) {
        section.headings.append({stage.name, labelOf(stage.value), 84});
    }
    section.headings.append({"blocker", Tr::tr("Waits for")});
    return section;
}

Value originOf(const Device &device, const Hookup &hookup) {
    if (device.isStranger()) {
        return {Badge{Tr::tr("In no plan"), Tone::Warning}, "stranger"};
    }
    return hookup.leasedBmc.isEmpty() ? Value(Badge{Tr::tr("Not seen yet"), Tone::Quiet}, "awaited")
                                      : Value(Badge{Tr::tr("Found"), Tone::Done}, "found");
}

Value stateOf(const SystemStatus *status) {
    if (status == nullptr) {
        return {Badge{Tr::tr("Not asked yet"), Tone::Unknown}, "unknown"};
    }
    if (!status->problem.isEmpty()) {
        return {Badge{Tr::tr("Not answering"), Tone::Critical}, "down"};
    }
    return {Badge{Tr::tr("Answering"), status->warnings.isEmpty() ? Tone::Done : Tone::Warning}, "up"};
}

QString workOf(const Snapshot &snapshot, const SystemSetting &system) {
    const auto count = [&](const auto &test) {
        return number(std::ranges::count_if(snapshot.fleet.hookups, [&](const auto &hookup) { return test(*hookup); }));
    };
    const QString ready = count([](const Hookup &one) { return one.isReady; });
    switch (system.kind) {
    case SystemKind::Ironic:
        return Tr::tr("Nodes: %1. Ready: %2.")
            .arg(count([](const Hookup &one) { return !one.ironicId.isEmpty(); }), ready);
    case SystemKind::Placement:
        return Tr::tr("It has the trait of %1 of %2 ready nodes.")
            .arg(count([](const Hookup &one) { return one.isReady && one.isInPlacement == true; }), ready);
    case SystemKind::Vault:
    case SystemKind::OnePassword:
        return Tr::tr("Passwords copied: %1.").arg(count([](const Hookup &one) {
            return one.copiedPassword != Instant{};
        }));
    default:
        return system.kind == SystemKind::Targets ? system.path : system.url;
    }
}

} // namespace

Section stageTable(const Snapshot &snapshot, const QString &siteId, const QList<const Rack *> &only) {
    const FleetState &fleet = snapshot.fleet;
    Section section = emptyStages();
    Surveyor surveyor(fleet, *snapshot.settings, snapshot.now);
    QList<std::pair<int, Row>> rows;
    for (const auto &rack : fleet.racks) {
        if ((siteId.isEmpty() || rack->siteId == siteId) && (only.isEmpty() || only.contains(rack.get()))) {
            const RackPlan &plan = fleet.rackPlans.value(rack->id);
            const RackProgress progress = surveyor.progressOf(*rack, plan);
            rows.append({plan.isActive
                             ? -1
                             : static_cast<int>(progress.stage().value_or(static_cast<Stage>(progress.stages.size()))),
                         stageRow(fleet, *rack, plan, progress)});
        }
    }
    std::ranges::stable_sort(rows, {}, &std::pair<int, Row>::first);
    for (const auto &[rank, row] : std::as_const(rows)) {
        section.rows.append(row);
    }
    return section;
}

Result<Document> planPreview(const Snapshot &snapshot, const QString &siteId, const QString &racks,
                             const QString &tenant) {
    const FleetState &fleet = snapshot.fleet;
    FLEET_ASSIGN(const auto chosen, racksNamed(fleet, siteId, racks));
    Section stages = emptyStages();
    stages.title = Tr::tr("Racks");
    Section due{"actions",
                Tr::tr("Asked for at once"),
                {{"kind", Tr::tr("Action"), 180}, {"node", Tr::tr("Device"), 0, Identifier}},
                Tr::tr("Nothing.")};
    Surveyor surveyor(fleet, *snapshot.settings, snapshot.now);
    QMap<ActionKind, QSet<QString>> asked;
    int handovers = 0;
    for (const Rack *rack : chosen) {
        const RackProgress progress = surveyor.progressOf(*rack, {.tenant = tenant});
        stages.rows.append(stageRow(fleet, *rack, fleet.rackPlans.value(rack->id), progress));
        handovers += progress.at(Stage::Handover).total - progress.at(Stage::Handover).done;
        for (const auto &[kind, id] : progress.due) {
            if (!asked[kind].contains(id)) {
                asked[kind].insert(id);
                due.rows.append({{Value::named(kind), fleet.devices().value(id).label()}, id});
            }
        }
    }
    return Document{
        Tr::tr("Deployment plan"),
        {{"site", Tr::tr("Site"), fleet.sites.value(siteId).name}, {"tenant", Tr::tr("Tenant"), tenant}},
        {{"rack_count", Tr::tr("Racks"), Value::count(chosen.size())},
         {"switches", Tr::tr("Switches to configure"), Value::count(asked.value(ActionKind::ConfigureSwitch).size())},
         {"enrolments", Tr::tr("Ready to enrol"), Value::count(asked.value(ActionKind::Enrol).size())},
         {"handovers", Tr::tr("To hand over"), Value::count(handovers)}},
        {stages, due}};
}

Section discoveryTable(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"discovery",
                    Tr::tr("Discovery"),
                    {{"node", Tr::tr("Device"), 170, Identifier},
                     {"state", Tr::tr("State"), 120},
                     {"mac", Tr::tr("BMC MAC"), 150, Identifier},
                     {"address", Tr::tr("BMC address"), 220, Identifier},
                     {"found_at", Tr::tr("Found"), 170},
                     {"where", Tr::tr("Where, or what it calls itself")}},
                    Tr::tr("No BMC awaits an address, and no stranger has been seen.")};
    for (const auto &device : fleet.devices()) {
        const Hookup &hookup = fleet.hookups.value(device->id);
        const bool isAwaited = device->lifecycle == Lifecycle::Planned && device->bmc.address.isEmpty() &&
                               (device->isServer() || !device->bmc.mac.isEmpty());
        if (device->lifecycle != Lifecycle::Retired && (isAwaited || !hookup.leasedBmc.isEmpty())) {
            section.rows.append(
                {{device->label(), originOf(*device, hookup), device->bmc.mac, device->bmc.address,
                  Value::time(hookup.foundAt), device->isStranger() ? device->comments : fleet.whereIs(*device)},
                 device->id});
        }
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) {
        return std::pair(row.values[1].tone != Tone::Warning, row.values[1].tone);
    });
    return section;
}

Section systemTable(const Snapshot &snapshot) {
    Section section{"systems",
                    Tr::tr("Systems"),
                    {{"name", Tr::tr("Name"), 130},
                     {"kind", Tr::tr("Kind"), 150},
                     {"state", Tr::tr("State"), 140},
                     {"since", Tr::tr("Since"), 170},
                     {"note", Tr::tr("Note")}},
                    Tr::tr("No other system is set up. Add one under Settings.")};
    for (const SystemSetting &system : snapshot.settings->systems) {
        const SystemStatus &status = snapshot.fleet.systems.value(system.name);
        const QString trouble = joinFilled(QStringList{status.problem} + status.warnings, " ");
        section.rows.append({{system.name, Value::named(system.kind), stateOf(snapshot.fleet.systems.find(system.name)),
                              Value::time(status.since), trouble.isEmpty() ? workOf(snapshot, system) : trouble},
                             {},
                             {},
                             system.name});
    }
    return section;
}

Section driftTable(const Snapshot &snapshot) {
    Section section{"drift",
                    Tr::tr("Drift"),
                    {{"node", Tr::tr("Device"), 170, Identifier},
                     {"field", Tr::tr("Field"), 120},
                     {"ours", Tr::tr("Here"), 220},
                     {"netbox", "NetBox", 220},
                     {"owner", Tr::tr("Owner")}},
                    Tr::tr("NetBox agrees with us, or is not set up.")};
    for (const auto &book : snapshot.fleet.sourceBooks) {
        for (const Drift &drift : book->drift) {
            section.rows.append(
                {{snapshot.fleet.devices().value(drift.deviceId).label(), drift.field, drift.ours, drift.theirs,
                  Value(Badge{drift.isOurs ? Tr::tr("Fleet Console") : "NetBox"}, drift.isOurs ? "fleet" : "netbox")},
                 drift.deviceId,
                 {},
                 drift.deviceId + drift.field});
        }
    }
    return section;
}

Section sourceTable(const Snapshot &snapshot) {
    Section section{"records",
                    Tr::tr("VLANs, VRFs and feeds"),
                    {{"site", Tr::tr("Site"), 160},
                     {"kind", Tr::tr("Kind"), 110},
                     {"name", Tr::tr("Name"), 200},
                     {"figure", Tr::tr("VLAN id or watts"), 130, Number},
                     {"owner", Tr::tr("Tenant or rack")}},
                    Tr::tr("Nothing.")};
    for (const auto &book : snapshot.fleet.sourceBooks) {
        for (const auto &[kind, entries] : {std::pair(Value(Badge{"VLAN"}, "vlan"), book->vlans),
                                            {Value(Badge{"VRF"}, "vrf"), book->vrfs},
                                            {Value(Badge{Tr::tr("Power feed")}, "power-feed"), book->feeds}}) {
            for (const SourceEntry &entry : entries) {
                section.rows.append({{snapshot.fleet.sites.value(book->id).name, kind, entry.name,
                                      entry.figure == 0 ? Value() : Value::count(entry.figure), entry.owner}});
            }
        }
    }
    return section;
}

QList<std::pair<QString, QString>> hookupFacts(const Hookup &hookup) {
    QList<std::pair<QString, QString>> facts{{Tr::tr("Network"), hookup.placement},
                                             {"Ironic", hookup.ironicState},
                                             {Tr::tr("Image"), hookup.image},
                                             {Tr::tr("GPU driver"), hookup.driver}};
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

} // namespace fleet
