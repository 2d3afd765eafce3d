#include "models/audit/Inquiry.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/floor/PartLedger.h"
#include "models/workflows/Catalogue.h"
#include <list>

namespace fleet {

namespace {

using enum TableColumn::Style;
using Actions = QList<const Action *>;

Value met(const QString &text) {
    return {Badge{text, Tone::Done}, text};
}

Value lacking(const QString &text) {
    return {Badge{Tr::tr("MISSING: %1").arg(text), Tone::Critical}, {}};
}

template <typename Item>
QList<const Item *> pick(QList<const Item *> all, const QString &seed, int size) {
    std::ranges::sort(all, {}, [&seed](const Item *item) {
        return QCryptographicHash::hash((seed + u'\n' + item->id).toUtf8(), QCryptographicHash::Sha256);
    });
    return all.mid(0, size);
}

Value sanitisationOf(const Past &state, const Action &handover) {
    for (const TextMap &line :
         json::decodeBytes<Statement>(state.attestations.value(handover.id).text.toUtf8()).lines) {
        if (line.value("item") == u"sanitisation") {
            return met(Tr::tr("%1 (%2)").arg(line.value("text"), line.value("at")));
        }
    }
    return lacking(Tr::tr("no certificate"));
}

Section tenantChanges(const Past &state, const Actions &handovers, const QString &seed, int size) {
    const FleetState &fleet = state.fleet;
    Section section{"tenant_changes",
                    Tr::tr("Changes of tenant"),
                    {{"node", Tr::tr("Node"), 116, Identifier},
                     {"at", Tr::tr("When"), 190},
                     {"tenant", Tr::tr("Tenant"), 120},
                     {"by", Tr::tr("By"), 100},
                     {"sanitisation", Tr::tr("Sanitisation")}},
                    Tr::tr("None")};
    // A tenant that an import gave a device is a change too, and one without evidence.
    std::list<Action> imports;
    Actions all = handovers;
    QHash<QString, Instant> handedAt;
    for (const Action *handover : handovers) {
        handedAt.insert(handover->deviceId, handover->endedAt);
    }
    for (const auto &device : fleet.devices()) {
        if (device->isWithCustomer() && device->isServer() &&
            (!handedAt.contains(device->id) || handedAt[device->id] < device->clearance.handedOverAt)) {
            all.append(&imports.emplace_back(Action{.id = device->id,
                                                    .deviceId = device->id,
                                                    .argument = device->tenant,
                                                    .actor = labelOf(ActionKind::Import),
                                                    .endedAt = device->clearance.handedOverAt}));
        }
    }
    for (const Action *change : pick(all, seed, size)) {
        section.rows.append({{fleet.devices().value(change->deviceId).label(), Value::time(change->endedAt),
                              change->seen.tenant.isEmpty() ? change->argument : change->seen.tenant, change->actor,
                              sanitisationOf(state, *change)},
                             change->deviceId,
                             {},
                             change->id});
    }
    section.definition = Tr::tr("%1 of %2.").arg(section.rows.size()).arg(all.size());
    return section;
}

/// The permit under which the swap was recorded, and its holder's scan.
std::pair<Value, Value> permitFor(const FleetState &fleet, const Action &swap) {
    const Action *permit = nullptr;
    const Action *scan = nullptr;
    for (const Action *action : fleet.actionsOn(swap.deviceId)) {
        if (action->id == swap.id) {
            break;
        }
        if (action->status != ActionStatus::Done || action->endedAt > swap.endedAt) {
            continue;
        }
        if (action->kind == ActionKind::Permit || action->kind == ActionKind::PrepareWork ||
            action->kind == ActionKind::EndPermit) {
            permit = action->kind != ActionKind::EndPermit && action->actor == swap.actor ? action : nullptr;
            scan = nullptr;
        } else if (action->kind == ActionKind::ScanIn && action->actor == swap.actor) {
            scan = action;
        }
    }
    return {permit != nullptr ? met(localTimeText(permit->endedAt)) : lacking(Tr::tr("no permit")),
            scan != nullptr ? met(factText(*scan)) : lacking(Tr::tr("no scan"))};
}

bool isOverride(const Action &action) {
    using enum ActionKind;
    const bool liftsAnothers = (action.kind == EndPermit || action.kind == Uncordon) && !action.argument.isEmpty() &&
                               action.argument != action.actor;
    const bool waivesProof =
        (action.kind == Reclaim || action.kind == Erase || action.kind == Retire) && !action.argument.isEmpty();
    return liftsAnothers || waivesProof ||
           QList{UnpermittedWork, ResetBreaker, Resolve, Release, Settle, ClearInspection}.contains(action.kind) ||
           (action.kind == ScanIn && action.facts.contains(fact::kTyped));
}

} // namespace

Section trailOf(const FleetState &fleet, const QString &deviceId) {
    Section section{"trail",
                    Tr::tr("Trail"),
                    {{"action", Tr::tr("Action"), 150},
                     {"status", Tr::tr("Result"), 104},
                     {"by", Tr::tr("By"), 130},
                     {"made_at", Tr::tr("Made"), 190},
                     {"applied_at", Tr::tr("Applied"), 190},
                     {"reason", Tr::tr("Reason")}},
                    Tr::tr("Name a device, to see all that was asked of it.")};
    for (const Action *action : fleet.actionsOn(deviceId)) {
        if (!deviceId.isEmpty()) {
            section.rows.append(
                {{Value::named(action->kind), Value::named(action->status, badgeOf(action->status).tone), action->actor,
                  Value::time(action->createdAt),
                  Value::time(action->hasStarted() ? action->startedAt : action->endedAt),
                  joinFilled({action->reason, action->cause}, ". ")},
                 deviceId,
                 action->incidentId,
                 action->id});
        }
    }
    return section;
}

Document accountOf(const FleetState &fleet, const Action &action) {
    const QString work =
        action.seen.work
            ? Tr::tr("jobs: %1").arg(action.seen.work->isEmpty() ? Tr::tr("None") : action.seen.work->join(", "))
            : Tr::tr("jobs not known");
    Section steps{"steps",
                  Tr::tr("Sent and read back"),
                  {{"step", Tr::tr("Step"), 220},
                   {"status", Tr::tr("Result"), 110},
                   {"at", Tr::tr("When"), 190},
                   {"note", Tr::tr("Note")}},
                  Tr::tr("Nothing was sent.")};
    for (const StepRecord &step : action.steps) {
        steps.rows.append({{stepLabel(step.id), Value::named(step.status, badgeOf(step.status).tone),
                            Value::time(step.endedAt), step.note}});
    }
    const QString guards = action.guard == Guard::None ? Tr::tr("None stood in its way.")
                                                       : Tr::tr("%1: %2").arg(nameOf(action.guard), action.cause);
    return {Tr::tr("%1: %2").arg(labelOf(action.kind), fleet.devices().value(action.deviceId).label()),
            {{"by", Tr::tr("Asked by"), action.actor},
             {"reason", Tr::tr("Reason"), action.reason},
             {"grounds", Tr::tr("Signal and rule"), action.grounds.join(u'\n')},
             {"preview", Tr::tr("Shown beforehand"),
              joinFilled({labelOf(action.seen.custody), action.seen.tenant, work}, ", ")},
             {"approved_by", Tr::tr("Approved by"), action.approvedBy},
             {"guards", Tr::tr("Guards"), guards},
             {"made_at", Tr::tr("Made"), Value::time(action.createdAt)},
             {"applied_at", Tr::tr("Applied"), Value::time(action.hasStarted() ? action.startedAt : action.endedAt)}},
            {},
            {steps}};
}

Document sampleOf(const Past &state, const QString &seed, int size) {
    const FleetState &fleet = state.fleet;
    const PartLedger parts(fleet);
    Actions handovers;
    Actions swaps;
    Section drives{"drives",
                   Tr::tr("Drives taken out"),
                   {{"serial", Tr::tr("Serial"), 150, Identifier},
                    {"node", Tr::tr("Node"), 116, Identifier},
                    {"at", Tr::tr("When"), 190},
                    {"place", Tr::tr("Where it is now")}},
                   Tr::tr("None")};
    Section overrides{"overrides",
                      Tr::tr("Overrides"),
                      {{"action", Tr::tr("Action"), 190},
                       {"node", Tr::tr("Node"), 116, Identifier},
                       {"by", Tr::tr("By"), 100},
                       {"at", Tr::tr("When"), 190},
                       {"reason", Tr::tr("Reason")}},
                      Tr::tr("None")};
    for (const int row :
         fleet.briefs().actionsWhere([](const ActionBrief &brief) { return brief.status == ActionStatus::Done; })) {
        const auto action = fleet.actions().borrow(row);
        const QString node = action->deviceId.isEmpty() ? QString() : fleet.devices().value(action->deviceId).label();
        if (action->kind == ActionKind::Handover || action->kind == ActionKind::SwapPart) {
            (action->kind == ActionKind::Handover ? handovers : swaps).append(&fleet.actions().at(row));
        }
        if (const TrackedPart *drive = parts.find(action->facts.value(fact::kOld));
            drive != nullptr && drive->kind == u"drive") {
            drives.rows.append(
                {{drive->serial, node, Value::time(action->createdAt), Value::named(drive->place)}, action->deviceId});
        }
        if (isOverride(*action)) {
            overrides.rows.append({{Value::named(action->kind), node, action->actor, Value::time(action->endedAt),
                                    joinFilled({action->reason, action->argument, factText(*action)}, "; ")},
                                   action->deviceId});
        }
    }
    Section swapped{"swaps",
                    Tr::tr("Part swaps"),
                    {{"node", Tr::tr("Node"), 116, Identifier},
                     {"swap", Tr::tr("Swap")},
                     {"by", Tr::tr("By"), 90},
                     {"permit", Tr::tr("Permit"), 190},
                     {"scan", Tr::tr("Scan"), 250}},
                    Tr::tr("None")};
    for (const Action *swap : pick(swaps, seed, size)) {
        const auto [permit, scan] = permitFor(fleet, *swap);
        swapped.rows.append(
            {{fleet.devices().value(swap->deviceId).label(), factText(*swap), swap->actor, permit, scan},
             swap->deviceId,
             {},
             swap->id});
    }
    swapped.definition = Tr::tr("%1 of %2.").arg(swapped.rows.size()).arg(swaps.size());
    return {Tr::tr("Sample"),
            {{"seed", Tr::tr("Seed"), seed}, {"size", Tr::tr("Size"), Value::count(size)}},
            {},
            {tenantChanges(state, handovers, seed, size), swapped, drives, overrides}};
}

} // namespace fleet
