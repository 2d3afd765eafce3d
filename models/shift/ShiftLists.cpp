#include "models/shift/ShiftLists.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Guards.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/reports/ServiceRecord.h"
#include "models/rules/RuleWords.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

Value timeLeft(Instant due, Instant now) {
    if (due == Instant{}) {
        return {};
    }
    const Value left = Value::span(due - now);
    if (due < now) {
        return {Badge{Tr::tr("%1 over").arg(roughDurationText(now - due)), Tone::Critical}, left.json};
    }
    return left.toned(due - now < 1h ? Tone::Warning : Tone::Normal);
}

/// By site and model, a free and healthy server.
QHash<QString, QString> spareNodes(const Snapshot &snapshot) {
    QHash<QString, QString> spares;
    const QueryScope scope = snapshot.scope();
    for (const auto &device : snapshot.fleet.devices()) {
        const QString key = device->siteId + device->typeId;
        if (device->isSchedulable() && device->custody == Custody::Provider && device->tenant.isEmpty() &&
            scope.healthOf(*device) == Health::Ok &&
            (!spares.contains(key) ||
             equalsIgnoringCase(device->cluster, snapshot.settings->remediation.spareCluster))) {
            spares.insert(key, device->label());
        }
    }
    return spares;
}

} // namespace

Section repairQueue(const Snapshot &snapshot, const QList<Repair> &repairs, const TextMap &tickets) {
    Section queue{"queue",
                  Tr::tr("Queue"),
                  {{"node", Tr::tr("Node"), 112, Identifier},
                   {"sla_hours_left", Tr::tr("SLA left"), 104},
                   {"tenant", Tr::tr("Tenant"), 100},
                   {"gpus_out", Tr::tr("GPUs out"), 70, Number},
                   {"fault", Tr::tr("Fault")},
                   {"waits_for", Tr::tr("Waits for"), 124},
                   {"assignee", Tr::tr("Assignee"), 88},
                   {"spares", Tr::tr("In stock"), 70, Number},
                   {"spare_node", Tr::tr("Spare node"), 108, Identifier},
                   {"ticket", Tr::tr("Ticket"), 96, Identifier}},
                  Tr::tr("No repair is waiting.")};
    const auto dueOf = [](const Repair &repair) {
        return repair.incident != nullptr && repair.incident->dueAt != Instant{} ? repair.incident->dueAt
                                                                                 : Instant::max();
    };
    QList<Repair> ordered = repairs;
    std::ranges::stable_sort(ordered, {}, dueOf);
    const QHash<QString, QString> spares = spareNodes(snapshot);
    for (const Repair &repair : std::as_const(ordered)) {
        const Device &device = *repair.device;
        const Incident incident = repair.incident != nullptr ? *repair.incident : Incident{};
        const Device *given = snapshot.fleet.devices().find(incident.spareId);
        queue.rows.append({{device.label(), timeLeft(incident.dueAt, snapshot.now), device.tenant,
                            Value::count(device.isSchedulable() ? 0 : device.observed.gpuCount.value_or(0)),
                            repair.fault, Value::named(repair.awaited), repair.assignee(),
                            repair.partKind.isEmpty() ? Value() : Value::count(repair.spares.size()),
                            given != nullptr ? given->label() : spares.value(device.siteId + device.typeId),
                            tickets.value(incident.id)},
                           device.id,
                           incident.id});
    }
    return queue;
}

Section workload(const Snapshot &snapshot, const QList<Repair> &repairs) {
    struct Load {
        int repairs = 0;
        int incidents = 0;
        int permits = 0;
        Instant due = Instant::max();
    };
    QMap<QString, Load> loads;
    for (const Repair &repair : repairs) {
        ++loads[repair.assignee()].repairs;
        loads[repair.assignee()].permits += repair.permit != nullptr ? 1 : 0;
    }
    for (const Incident *incident : snapshot.fleet.openIncidents()) {
        if (incident->parentId.isEmpty() && incident->dueAt != Instant{}) {
            Load &load = loads[incident->owner()];
            ++load.incidents;
            load.due = std::min(load.due, incident->dueAt);
        }
    }
    Section section{"workload",
                    Tr::tr("Workload"),
                    {{"person", Tr::tr("Person")},
                     {"repairs", Tr::tr("Repairs"), 100, Number},
                     {"incidents", Tr::tr("Incidents"), 100, Number},
                     {"permits", Tr::tr("Permits"), 100, Number},
                     {"sla_hours_left", Tr::tr("Nearest SLA"), 140}},
                    Tr::tr("No repair is waiting.")};
    for (auto load = loads.cbegin(); load != loads.cend(); ++load) {
        section.rows.append(
            {{load.key().isEmpty() ? Value(Badge{Tr::tr("Nobody"), Tone::Warning}, {}) : Value(load.key()),
              Value::count(load->repairs), Value::count(load->incidents), Value::count(load->permits),
              timeLeft(load->due == Instant::max() ? Instant{} : load->due, snapshot.now)}});
    }
    return section;
}

Section approvals(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"approvals",
                    Tr::tr("Approvals"),
                    {{"node", Tr::tr("Node"), 112, Identifier},
                     {"request", Tr::tr("Request"), 190},
                     {"by", Tr::tr("Asked by"), 130},
                     {"reason", Tr::tr("Reason"), 200},
                     {"why", Tr::tr("Why it waits")},
                     {"expires_in_hours", Tr::tr("Expires in"), 96}},
                    Tr::tr("Nothing waits for approval.")};
    for (const Action *action : fleet.openActions()) {
        if (action->awaitsApproval()) {
            section.rows.append({{fleet.devices().value(action->deviceId).label(), Value::named(action->kind),
                                  action->actor, action->reason, action->cause,
                                  action->hasStarted() ? Value() : Value::span(action->expiresAt - snapshot.now)},
                                 action->deviceId,
                                 {},
                                 action->id});
        }
    }
    for (const Incident *incident : fleet.openIncidents()) {
        if (incident->awaitsApproval() && incident->parentId.isEmpty()) {
            section.rows.append(
                {{incident->isShared() ? incident->shared.value(0) : fleet.devices().value(incident->deviceId).label(),
                  Value::named(ActionKind::ApproveRemedy), incident->actor, ruleWords(incident->title), incident->next},
                 incident->deviceId,
                 incident->id});
        }
    }
    return section;
}

Section heldByBreaker(const Snapshot &snapshot, const QString &siteId) {
    Section section{"held",
                    Tr::tr("Held by the breaker"),
                    {{"node", Tr::tr("Node"), 112, Identifier},
                     {"action", Tr::tr("Action"), 110},
                     {"by", Tr::tr("Asked by"), 150},
                     {"reason", Tr::tr("Reason")},
                     {"verdict", Tr::tr("If released now"), 230}},
                    Tr::tr("The breaker holds nothing back.")};
    FleetState fleet = snapshot.fleet;
    Site site = fleet.sites.value(siteId);
    site.breakerTrippedAt = {};
    site.disruptions.clear();
    fleet.put(site);
    const Guards guards(fleet, *snapshot.settings, snapshot.now);
    for (const Action *action : fleet.openActions()) {
        if (action->siteId == siteId && action->status == ActionStatus::Waiting && action->guard == Guard::Breaker) {
            const Ruling ruling = guards.judge(*action);
            section.rows.append({{fleet.devices().value(action->deviceId).label(), Value::named(action->kind),
                                  action->actor, action->reason,
                                  Value(Badge{joinFilled({labelOf(ruling.verdict), ruling.cause}, ". "),
                                              ruling.allows() ? Tone::Active : Tone::Warning},
                                        nameOf(ruling.verdict))},
                                 action->deviceId,
                                 action->incidentId,
                                 action->id});
        }
    }
    return section;
}

Section permitsAndHolds(const Snapshot &snapshot, const QList<Repair> &repairs) {
    Section section{"holds",
                    Tr::tr("Permits and holds"),
                    {{"node", Tr::tr("Node"), 112, Identifier},
                     {"hold", Tr::tr("Hold"), 200},
                     {"owner", Tr::tr("Holder"), 140},
                     {"age_hours", Tr::tr("Age"), 76, Number},
                     {"planned_hours_left", Tr::tr("Planned end"), 120},
                     {"last_scan", Tr::tr("Last scan"), 190},
                     {"reason", Tr::tr("Reason")}},
                    Tr::tr("No node is held.")};
    QHash<QString, Instant> scans;
    for (const Repair &repair : repairs) {
        scans.insert(repair.device->id, repair.scan != nullptr ? repair.scan->createdAt : Instant{});
    }
    for (const auto &device : snapshot.fleet.devices()) {
        for (const Hold &hold : device->lifecycle == Lifecycle::Retired ? QList<Hold>() : device->holds) {
            const bool isPermit = hold.kind == HoldKind::Permit;
            const Tone tone = snapshot.now - hold.since >= 24h * 7 ? Tone::Warning : Tone::Quiet;
            section.rows.append({{device->label(), Value::named(hold.kind, isPermit ? Tone::Active : tone), hold.owner,
                                  Value::span(snapshot.now - hold.since), timeLeft(hold.until, snapshot.now),
                                  Value::time(isPermit ? scans.value(device->id) : Instant{}), hold.reason},
                                 device->id,
                                 {},
                                 nameOf(hold.kind) + u' ' + hold.owner});
        }
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) {
        return std::pair(!row.key.startsWith(u"permit"), -row.values[3].json.toDouble());
    });
    return section;
}

Section maintenanceWindows(const Snapshot &snapshot) {
    Section section{"windows",
                    Tr::tr("Maintenance windows"),
                    {{"node", Tr::tr("Node"), 112, Identifier},
                     {"tenant", Tr::tr("Tenant"), 120},
                     {"from", Tr::tr("From"), 190},
                     {"to", Tr::tr("To"), 190},
                     {"state", Tr::tr("State"), 110},
                     {"reason", Tr::tr("Reason")}},
                    Tr::tr("No window is planned.")};
    for (const auto &window : snapshot.fleet.maintenance) {
        if (window->to > snapshot.now && window->state != MaintenanceState::Cancelled) {
            section.rows.append(
                {{snapshot.fleet.devices().value(window->deviceId).label(), window->tenant, Value::time(window->from),
                  Value::time(window->to),
                  Value::named(window->state, window->state == MaintenanceState::Approved ? Tone::Done : Tone::Warning),
                  window->reason},
                 window->deviceId,
                 {},
                 window->id});
        }
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) { return row.values[2].json.toString(); });
    return section;
}

} // namespace fleet
