#include "models/views/LadderSteps.h"

#include "models/views/ActionText.h"

#include <algorithm>

namespace fleet {
namespace {

QString titleOf(ActionKind kind) {
    switch (kind) {
    case ActionKind::BurnIn:
        return Tr::tr("Load test");
    case ActionKind::Uncordon:
        return Tr::tr("Return to service");
    default:
        return labelOf(kind);
    }
}

RungState stateOf(ActionStatus status) {
    switch (status) {
    case ActionStatus::Queued:
    case ActionStatus::Running:
        return RungState::Running;
    case ActionStatus::Waiting:
        return RungState::Waiting;
    case ActionStatus::Done:
        return RungState::Done;
    case ActionStatus::Failed:
    case ActionStatus::Refused:
        return RungState::Failed;
    default:
        return RungState::Stopped;
    }
}

QList<LadderStep> stepsTaken(const FleetState &fleet, const Incident &incident) {
    QList<LadderStep> steps;
    for (const Action *action : fleet.actionsOn(incident.deviceId)) {
        if (action->incidentId == incident.id && action->isAutomatic() && traitsOf(action->kind).isOffered) {
            steps.append({action->kind, titleOf(action->kind), stateOf(action->status),
                          std::max({action->createdAt, action->startedAt, action->endedAt}),
                          action->status == ActionStatus::Done ? QString() : progressText(*action), action->id});
        }
    }
    return steps;
}

QList<ActionKind> kindsAhead(const Incident &incident) {
    const Ladder &ladder = incident.ladder;
    const Remedy rung = ladder.rung == Remedy::None ? incident.lead().rule.remedy : ladder.rung;
    if (!incident.isOpen() || incident.deviceId.isEmpty() || incident.isLeak() || rung == Remedy::None ||
        incident.stage == IncidentStage::Open || incident.stage == IncidentStage::Repair) {
        return {};
    }
    QList<ActionKind> kinds;
    if (!ladder.isHeld) {
        kinds.append(ActionKind::Cordon);
    }
    if (rung >= Remedy::Drain && !ladder.isDrained) {
        kinds.append(ActionKind::Drain);
    }
    if (rung == Remedy::Repair) {
        return kinds << ActionKind::Replace;
    }
    static const QMap<Remedy, ActionKind> kRemedies{{Remedy::GpuReset, ActionKind::GpuReset},
                                                    {Remedy::Reboot, ActionKind::Reboot},
                                                    {Remedy::PowerCycle, ActionKind::PowerCycle}};
    if (kRemedies.contains(rung) && ladder.done < rung) {
        kinds << kRemedies.value(rung) << ActionKind::BurnIn;
    } else if (ladder.needsTest) {
        kinds.append(ActionKind::BurnIn);
    }
    return kinds << ActionKind::Uncordon;
}

} // namespace

std::span<const EnumEntry<RungState>> entriesOf(RungState /*tag*/) {
    static constexpr EnumEntry<RungState> kEntries[] = {
        {RungState::Ahead, "ahead", QT_TRANSLATE_NOOP("Fleet", "Ahead")},
        {RungState::Waiting, "waiting", QT_TRANSLATE_NOOP("Fleet", "Waiting")},
        {RungState::Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {RungState::Done, "done", QT_TRANSLATE_NOOP("Fleet", "Done")},
        {RungState::Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")},
        {RungState::Stopped, "stopped", QT_TRANSLATE_NOOP("Fleet", "Stopped")},
    };
    return kEntries;
}

Tone toneOf(RungState state) {
    static constexpr std::array kTones{Tone::Quiet, Tone::Warning,  Tone::Active,
                                       Tone::Done,  Tone::Critical, Tone::Normal};
    return kTones.at(static_cast<size_t>(state));
}

QList<LadderStep> ladderOf(const FleetState &fleet, const Incident &incident) {
    QList<LadderStep> steps = stepsTaken(fleet, incident);
    QList<ActionKind> ahead = kindsAhead(incident);
    for (const LadderStep &step : std::as_const(steps)) {
        if (step.state == RungState::Running || step.state == RungState::Waiting) {
            ahead.removeOne(step.kind);
        }
    }
    bool isWaiting = incident.awaitsApproval();
    for (const ActionKind kind : std::as_const(ahead)) {
        steps.append({kind, titleOf(kind), std::exchange(isWaiting, false) ? RungState::Waiting : RungState::Ahead});
    }
    return steps;
}

} // namespace fleet
