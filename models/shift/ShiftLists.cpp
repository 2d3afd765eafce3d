#include "models/shift/ShiftLists.h"

#include "models/audit/Walk.h"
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

QString statementOf(const Action &action, const QString &what) {
    return Tr::tr("%1 (%2, %3)").arg(what, action.actor, localTimeText(action.createdAt)) +
           (action.isOpen() ? u' ' + Tr::tr("Not yet sent.") : QString());
}

/// Those with any incident that began within `window` of the end of another. Only they can be repeat offenders.
QStringList devicesStruckAgain(const FleetState &fleet, Duration window) {
    QStringList ids;
    for (const auto &device : fleet.devices()) {
        QList<IncidentBrief> incidents;
        for (const int row : fleet.briefs().incidentsOn(device->id)) {
            incidents.append(fleet.briefs().incident(row));
        }
        std::ranges::sort(incidents, {}, &IncidentBrief::openedAt);
        Instant lastEnd;
        if (std::ranges::any_of(incidents, [&](const IncidentBrief &one) {
                return one.openedAt - std::exchange(lastEnd, std::max(lastEnd, one.resolvedAt)) <= window;
            })) {
            ids.append(device->id);
        }
    }
    return ids;
}

/// In capitals: the parts that people have handled, and those that more than one incident names.
QSet<QString> serialsSeenAgain(const FleetState &fleet, const PartLedger &parts) {
    QSet<QString> serials(parts.parts().keyBegin(), parts.parts().keyEnd());
    fleet.visitIncidents(fleet.briefs().incidentsWhere(&IncidentBrief::repeatsSerial),
                         [&serials](const Incident &incident) {
                             for (const Symptom &symptom : incident.symptoms) {
                                 serials.insert(symptom.serial.toUpper());
                             }
                         });
    return serials;
}

void addRepeats(Section &section, const QString &what, const QString &name, QList<const Incident *> incidents,
                const QString &finding, Duration window) {
    std::ranges::sort(incidents, {}, &Incident::openedAt);
    const Incident *last = nullptr;
    int repeats = 0;
    for (qsizetype index = 1; index < incidents.size(); ++index) {
        const Incident &before = *incidents[index - 1];
        if (!before.isOpen() && incidents[index]->openedAt - before.resolvedAt <= window) {
            ++repeats;
            last = incidents[index];
        }
    }
    if (last != nullptr) {
        section.rows.append({{what, name, Value::count(incidents.size()), Value::count(repeats),
                              Value::time(last->openedAt), finding.isEmpty() ? last->title : finding},
                             last->deviceId,
                             last->id});
    }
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

Section repeatOffenders(const Snapshot &snapshot, const PartLedger &parts) {
    const FleetState &fleet = snapshot.fleet;
    const Duration window = snapshot.settings->floor.repeatWindow;
    Section section{"repeats",
                    Tr::tr("Repeat offenders"),
                    {{"what", Tr::tr("Kind"), 80},
                     {"name", Tr::tr("Name"), 210, Identifier},
                     {"faults", Tr::tr("Faults"), 64, Number},
                     {"repeats", Tr::tr("Repeats"), 76, Number},
                     {"last_at", Tr::tr("Latest"), 190},
                     {"finding", Tr::tr("Finding")}},
                    Tr::tr("Nothing has failed again within %1 of a repair.").arg(roughDurationText(window))};
    QMap<QString, QList<const Incident *>> byNode;
    QMap<std::pair<QString, QString>, QList<const Incident *>> bySlot;
    for (const QString &deviceId : devicesStruckAgain(fleet, window)) {
        for (const int row : fleet.briefs().incidentsOn(deviceId)) {
            if (const Incident &incident = fleet.incidents().at(row);
                isOutage(incident) && incident.permitHolder.isEmpty()) {
                byNode[deviceId].append(&incident);
            }
        }
        for (const PartFault &fault : parts.faultsOn(deviceId)) {
            bySlot[{deviceId, fault.slot}].append(fault.incident);
        }
    }
    bySlot.removeIf([](const auto &entry) { return entry.key().second.isEmpty(); });
    QMap<QString, QList<const Incident *>> byPart;
    for (const QString &serial : serialsSeenAgain(fleet, parts)) {
        for (const PartFault &fault : parts.faultsOf(serial)) {
            byPart[fault.serial].append(fault.incident);
        }
    }
    for (auto node = byNode.cbegin(); node != byNode.cend(); ++node) {
        addRepeats(section, Tr::tr("Node"), fleet.devices().value(node.key()).label(), *node, {}, window);
    }
    for (auto slot = bySlot.cbegin(); slot != bySlot.cend(); ++slot) {
        const auto &[deviceId, name] = slot.key();
        addRepeats(section, Tr::tr("Slot"), fleet.devices().value(deviceId).label() + u' ' + name, *slot,
                   slot->size() > 1 ? parts.findingOnSlot(deviceId, name) : QString(), window);
    }
    for (auto part = byPart.cbegin(); part != byPart.cend(); ++part) {
        addRepeats(section, Tr::tr("Part"), part.key(), *part,
                   part->size() > 1 ? parts.findingOnPart(part.key()) : QString(), window);
    }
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

ActionRequest Dispute::settlement(int side, const QString &reason) const {
    return {.kind = ActionKind::Settle,
            .reason = reason,
            .facts = {{fact::kKeep, sides.at(side).second}, {fact::kDrop, sides.at(1 - side).second}}};
}

QList<Dispute> disputesOf(const Snapshot &snapshot, const PartLedger &parts) {
    const FleetState &fleet = snapshot.fleet;
    QList<Dispute> disputes;
    for (const auto &[first, second] : parts.conflicts()) {
        const auto side = [&fleet](const Stay &stay) {
            return std::pair(
                statementOf(fleet.actions().value(stay.fittedBy),
                            Tr::tr("%1 is in %2, %3")
                                .arg(stay.serial, fleet.devices().value(stay.deviceId).label(), stay.slot)),
                stay.fittedBy);
        };
        disputes.append({equalsIgnoringCase(first.serial, second.serial) ? Tr::tr("One part in two slots")
                                                                         : Tr::tr("Two parts in one slot"),
                         first.deviceId,
                         {side(first), side(second)}});
    }
    QSet<QString> settled;
    const QList<const Action *> facts = fleet.floorFacts();
    for (const Action *action : facts) {
        if (action->kind == ActionKind::Settle) {
            settled << action->facts.value(fact::kKeep) << action->facts.value(fact::kDrop);
        }
    }
    for (const Action *action : facts) {
        if (action->kind == ActionKind::UnpermittedWork && !settled.contains(action->id)) {
            disputes.append({Tr::tr("Work without a permit on %1").arg(fleet.devices().value(action->deviceId).label()),
                             action->deviceId,
                             {std::pair(statementOf(*action, action->reason), action->id),
                              {Tr::tr("No such work was done."), {}}}});
        }
    }
    for (const HandedIn &sighting : handedInSightings(fleet)) {
        if (sighting.standing == Standing::Conflict && !settled.contains(sighting.id)) {
            disputes.append({Tr::tr("Audit: %1").arg(sighting.name),
                             sighting.deviceId,
                             {std::pair(sighting.seen, sighting.id), {sighting.recorded, {}}}});
        }
    }
    return disputes;
}

Section disputeList(const QList<Dispute> &disputes) {
    Section section{
        "conflicts",
        Tr::tr("Conflicts"),
        {{"subject", Tr::tr("About"), 240}, {"first", Tr::tr("One account")}, {"second", Tr::tr("The other")}},
        Tr::tr("No observation conflicts with another, or with the records.")};
    for (const Dispute &dispute : disputes) {
        section.rows.append({{Badge{dispute.subject, Tone::Warning}, dispute.sides[0].first, dispute.sides[1].first},
                             dispute.deviceId,
                             {},
                             dispute.sides[0].second});
    }
    return section;
}

} // namespace fleet
