#include "models/shift/ShiftHandover.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/rules/RuleWords.h"
#include "models/shift/Checklists.h"
#include "models/shift/Disputes.h"
#include "models/shift/ShiftLists.h"

namespace fleet {

namespace {

using enum TableColumn::Style;
constexpr int kRecentActions = 5000;

Section pauses(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"paused",
                    Tr::tr("Paused automation"),
                    {{"scope", Tr::tr("Where"), 200},
                     {"by", Tr::tr("By"), 140},
                     {"until", Tr::tr("Until"), 190},
                     {"reason", Tr::tr("Reason")}},
                    Tr::tr("Automation is running everywhere.")};
    if (fleet.automation.isPaused()) {
        section.rows.append(
            {{Badge{Tr::tr("All sites"), Tone::Warning}, fleet.automation.pausedBy, {}, fleet.automation.reason}});
    }
    for (auto pause = fleet.automation.racks.begin(); pause != fleet.automation.racks.end(); ++pause) {
        if (pause->until > snapshot.now) {
            section.rows.append({{Badge{Tr::tr("rack %1").arg(fleet.racks.value(pause.key()).name), Tone::Warning},
                                  pause->by, Value::time(pause->until), pause->reason}});
        }
    }
    for (const auto &site : fleet.sites) {
        if (site->isBreakerTripped()) {
            section.rows.append({{Badge{site->name, Tone::Critical},
                                  {},
                                  {},
                                  Tr::tr("The circuit breaker of %1 has tripped.").arg(site->name)}});
        }
    }
    return section;
}

Section fallingDue(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"due",
                    Tr::tr("Falls due this shift"),
                    {{"at", Tr::tr("When"), 190}, {"node", Tr::tr("Node"), 122, Identifier}, {"what", Tr::tr("What")}},
                    Tr::tr("Nothing falls due.")};
    const auto add = [&](Instant at, const QString &deviceId, const QString &what) {
        if (at != Instant{} && at <= snapshot.now + snapshot.settings->floor.shiftLength) {
            section.rows.append({{Value::time(at).toned(at < snapshot.now ? Tone::Critical : Tone::None),
                                  deviceId.isEmpty() ? QString() : fleet.devices().value(deviceId).label(), what},
                                 deviceId});
        }
    };
    for (const Incident *incident : fleet.openIncidents()) {
        add(incident->parentId.isEmpty() ? incident->dueAt : Instant{}, incident->deviceId,
            Tr::tr("SLA limit: %1").arg(ruleWords(incident->title)));
    }
    for (const auto &window : fleet.maintenance) {
        add(window->to > snapshot.now && window->state != MaintenanceState::Cancelled ? window->from : Instant{},
            window->deviceId, Tr::tr("Maintenance window: %1").arg(window->reason));
    }
    for (const Check &check : checksOf(snapshot)) {
        add(check.state().tone != Tone::Done ? check.dueAt : Instant{}, {}, check.item.text);
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) { return row.values[0].json.toString(); });
    return section;
}

} // namespace

Document shiftHandover(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    const PartLedger parts(fleet);
    const QList<Repair> repairs = repairsOf(snapshot, parts);
    Section notes{"notes",
                  Tr::tr("Notes"),
                  {{"at", Tr::tr("When"), 190}, {"by", Tr::tr("By"), 140}, {"text", Tr::tr("Note")}},
                  Tr::tr("The last shift left no note.")};
    const Action *accepted = nullptr;
    qsizetype inherited = 0;
    for (const Action *action : fleet.floorFacts()) {
        if (action->kind == ActionKind::AcceptShift) { // Notes stay through the shift that they were left for.
            notes.rows.remove(0, inherited);
            inherited = notes.rows.size();
            accepted = action;
        } else if (action->kind == ActionKind::ShiftNote) {
            notes.rows.append({{Value::time(action->createdAt), action->actor, action->reason}});
        }
    }
    Section incidents{"incidents",
                      Tr::tr("Open incidents"),
                      {{"node", Tr::tr("Node"), 122, Identifier},
                       {"incident", Tr::tr("Incident"), 260},
                       {"owner", Tr::tr("Owner"), 120},
                       {"next", Tr::tr("Next")}},
                      Tr::tr("No incident is open.")};
    Section shelves{"shelves",
                    Tr::tr("Snoozed"),
                    {{"node", Tr::tr("Node"), 122, Identifier},
                     {"incident", Tr::tr("Incident"), 260},
                     {"by", Tr::tr("By"), 120},
                     {"until", Tr::tr("Until"), 190},
                     {"reason", Tr::tr("Reason")}},
                    Tr::tr("Nothing is snoozed.")};
    for (const Incident *incident : fleet.openIncidents()) {
        const QString node = incident->deviceId.isEmpty() ? incident->shared.value(0)
                                                          : fleet.devices().value(incident->deviceId).label();
        const Badge title{ruleWords(incident->title),
                          incident->severity() == Severity::Critical ? Tone::Critical : Tone::Warning};
        if (const Handling &handling = incident->handling; incident->isSnoozedAt(snapshot.now)) {
            shelves.rows.append(
                {{node, title, handling.snoozedBy, Value::time(handling.snoozedUntil), handling.snoozeReason},
                 incident->deviceId,
                 incident->id});
        } else if (incident->parentId.isEmpty() && incident->severity() != Severity::Info) {
            incidents.rows.append({{node, title, incident->owner(), incident->next}, incident->deviceId, incident->id});
        }
    }
    return {Tr::tr("Shift handover"),
            {{"at", Tr::tr("As of"), Value::time(snapshot.now)},
             {"lead", Tr::tr("Lead on duty"), accepted != nullptr ? accepted->actor : QString()},
             {"accepted_at", Tr::tr("Since"), Value::time(accepted != nullptr ? accepted->createdAt : Instant{})},
             {"crew", Tr::tr("Crew"),
              accepted != nullptr ? accepted->facts.value(fact::kCrew).replace(u'\n', ", ") : QString()}},
            {},
            {notes, incidents, fallingDue(snapshot), permitsAndHolds(snapshot, repairs), approvals(snapshot), shelves,
             pauses(snapshot), disputeList(disputesOf(snapshot, parts))}};
}

ActionRequest shiftAcceptance(const QStringList &crew, const QString &note) {
    QStringList names;
    for (const QString &name : crew) {
        names.append(name.simplified());
    }
    return {.kind = ActionKind::AcceptShift, .reason = note, .facts = {{fact::kCrew, joinFilled(names, "\n")}}};
}

QList<FloorAlert> floorAlerts(const Snapshot &snapshot, const QString &person) {
    const FleetState &fleet = snapshot.fleet;
    QList<FloorAlert> alerts;
    QStringList overdue;
    for (const Device *device : fleet.devicesInHand()) {
        if (const Hold *permit = device->hold(HoldKind::Permit);
            permit != nullptr && permit->until != Instant{} && permit->until < snapshot.now) {
            overdue.append(Tr::tr("%1 (%2)").arg(device->label(), permit->owner));
        }
    }
    if (!overdue.isEmpty()) {
        alerts.append({Tone::Warning, Tr::tr("Permits past their planned end: %1.").arg(overdue.mid(0, 6).join(", ")),
                       Tr::tr("They stay in force until a person ends them."), "holds"});
    }
    for (auto pause = fleet.automation.racks.begin(); pause != fleet.automation.racks.end(); ++pause) {
        if (const Rack *rack = fleet.racks.find(pause.key()); rack != nullptr && pause->until > snapshot.now) {
            alerts.append({Tone::Warning,
                           Tr::tr("%1 has paused automation in the rack %2 until %3.")
                               .arg(pause->by, rack->name, localTimeText(pause->until)),
                           pause->reason, "handover"});
        }
    }
    for (int row = fleet.actions().size() - 1; row >= std::max(0, fleet.actions().size() - kRecentActions); --row) {
        if (const ActionBrief &brief = fleet.briefs().action(row);
            brief.kind != ActionKind::EndPermit || snapshot.now - brief.endedAt >= 24h * 3) {
            continue;
        }
        const Action &action = fleet.actions().at(row);
        const Device &device = fleet.devices().value(action.deviceId);
        if (action.argument == person && action.actor != person && action.status == ActionStatus::Done &&
            device.hold(HoldKind::Permit) == nullptr) {
            alerts.append({Tone::Critical,
                           Tr::tr("%1 ended your permit on %2. Do not touch it.").arg(action.actor, device.label()),
                           action.reason, "holds"});
        }
    }
    return alerts;
}

} // namespace fleet
