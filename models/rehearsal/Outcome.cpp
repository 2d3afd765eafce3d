#include "models/rehearsal/Outcome.h"

#include "models/base/Text.h"

namespace fleet {
namespace {

void addIncidents(RehearsalOutcome &outcome, const FleetState &fleet) {
    for (const auto &incident : fleet.incidents()) {
        const Device &device = fleet.devices().value(incident->deviceId);
        if (incident->stage == IncidentStage::Approval && incident->hasLadder()) {
            const ActionKind kind = incident->ladder.isHeld ? ActionKind::Drain : ActionKind::Cordon;
            outcome.held.append({incident->openedAt, device.label(), kind, incident->lead().rule.name, incident->next});
        }
        const QStringList ids = fleet.devicesOf(*incident);
        if (!incident->parentId.isEmpty() || (incident->isShared() && ids.isEmpty())) {
            continue;
        }
        RehearsedIncident &entry = outcome.incidents.emplace_back(RehearsedIncident{incident->openedAt,
                                                                                    incident->lead().rule.name,
                                                                                    incident->title,
                                                                                    {},
                                                                                    incident->lead().reading,
                                                                                    incident->lead().count});
        for (const QString &id : ids) {
            entry.nodes.append(fleet.devices().value(id).label());
        }
    }
}

void addActions(RehearsalOutcome &outcome, const FleetState &fleet) {
    QMap<QString, Instant> cordonedAt;
    const auto countLoss = [&](const QString &deviceId, Instant until) {
        const std::chrono::duration<double, std::ratio<3600>> hours = until - cordonedAt.take(deviceId);
        outcome.gpuHoursLost += hours.count() * fleet.devices().value(deviceId).observed.gpuCount.value_or(0);
    };
    for (const auto &action : fleet.actions()) {
        const Device &device = fleet.devices().value(action->deviceId);
        // A leak holds its nodes without asking, and then tells their scheduler.
        const ActionKind kind = action->kind == ActionKind::TellScheduler ? ActionKind::Cordon : action->kind;
        RehearsedAction entry{action->createdAt, device.label(), kind, action->actor.section(u':', 1), {},
                              action->grounds};
        if (!action->hasStarted()) {
            if (action->status == ActionStatus::Waiting || action->status == ActionStatus::Refused) {
                entry.heldBy = action->cause;
                outcome.held.append(entry);
            }
            continue;
        }
        entry.at = action->startedAt;
        outcome.actions.append(entry);
        if (kind == ActionKind::Cordon && !cordonedAt.contains(device.id)) {
            cordonedAt.insert(device.id, entry.at);
            outcome.tenants.append(device.tenant);
        } else if (kind == ActionKind::Uncordon && cordonedAt.contains(device.id)) {
            countLoss(device.id, entry.at);
        }
    }
    for (const QString &id : cordonedAt.keys()) {
        countLoss(id, outcome.to);
    }
    outcome.tenants.removeDuplicates();
    outcome.tenants.removeAll(QString());
    std::ranges::stable_sort(outcome.actions, {}, &RehearsedAction::at);
    std::ranges::stable_sort(outcome.held, {}, &RehearsedAction::at);
}

Result<RehearsalOutcome> outcomeOf(const RehearsalSetup &setup, const SignalFeed &feed, const std::stop_token &stop) {
    RehearsalOutcome outcome;
    const auto counted = [&](const std::function<bool(const SignalReport &)> &take) {
        return feed([&](const SignalReport &report) {
            if (outcome.reports++ == 0) {
                outcome.from = outcome.to = report.at;
            }
            outcome.longestGap = std::max(outcome.longestGap, report.at - outcome.to);
            outcome.to = std::max(outcome.to, report.at);
            return take(report);
        });
    };
    FLEET_ASSIGN(const FleetState fleet, rehearse(setup, counted, stop));
    addIncidents(outcome, fleet);
    addActions(outcome, fleet);
    outcome.breakerTrips = static_cast<int>(std::ranges::count_if(fleet.sites, &Site::isBreakerTripped));
    return outcome;
}

/// Keyed by what happened and to whom, so that a thing that only moves in time is no change.
QMultiMap<QString, RehearsedChange> deedsOf(const RehearsalOutcome &outcome, bool isAdded) {
    QMultiMap<QString, RehearsedChange> deeds;
    const auto add = [&](Instant at, const QString &nodes, const QString &what) {
        deeds.insert(nodes + u'\n' + what, {isAdded, at, nodes, what});
    };
    for (const RehearsedIncident &incident : outcome.incidents) {
        add(incident.at, incident.nodes.join(", "), Tr::tr("Incident: %1").arg(incident.rule));
    }
    for (const RehearsedAction &action : outcome.actions) {
        add(action.at, action.node, labelOf(action.kind));
    }
    return deeds;
}

} // namespace

QList<std::pair<QString, QString>> RehearsalOutcome::figures() const {
    const auto count = [this](ActionKind kind) {
        return number(std::ranges::count(actions, kind, &RehearsedAction::kind));
    };
    return {{Tr::tr("Incidents"), number(incidents.size())},
            {Tr::tr("Cordons"), count(ActionKind::Cordon)},
            {Tr::tr("Drains"), count(ActionKind::Drain)},
            {Tr::tr("Held back"), number(held.size())},
            {Tr::tr("Tenants hit"), number(tenants.size())},
            {Tr::tr("GPU-hours lost"), QString::number(gpuHoursLost, 'f', 1)},
            {Tr::tr("Breaker trips"), number(breakerTrips)}};
}

QList<RehearsedChange> changesBetween(const RehearsalOutcome &before, const RehearsalOutcome &after) {
    auto old = deedsOf(before, false);
    const auto fresh = deedsOf(after, true);
    QList<RehearsedChange> changes;
    for (auto deed = fresh.cbegin(); deed != fresh.cend(); ++deed) {
        if (const auto twin = old.find(deed.key()); twin != old.end()) {
            old.erase(twin);
        } else {
            changes.append(*deed);
        }
    }
    changes += old.values();
    std::ranges::stable_sort(changes, {}, &RehearsedChange::at);
    return changes;
}

Result<RehearsalOutcome> rehearseFile(const SignalFile &file, std::optional<int> fleetSize, const Settings &settings,
                                      const RulesPointer &rules, const std::stop_token &stop) {
    FLEET_ASSIGN(const FleetState fleet, file.fleet(fleetSize));
    return outcomeOf({fleet, withSomeScheduler(settings), rules}, file.feed(), stop);
}

Result<RehearsalOutcome> rehearseHistory(History &history, const Snapshot &snapshot, Duration span,
                                         const RulesPointer &rules, const std::stop_token &stop) {
    const auto replay = [&](const std::function<bool(const SignalReport &)> &take) {
        return history.replay(snapshot.now - span, snapshot.now, take);
    };
    return outcomeOf({snapshot.fleet, *snapshot.settings, rules, true}, replay, stop);
}

} // namespace fleet
