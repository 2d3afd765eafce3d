#include "tests/faults/world/Staff.h"

namespace fleet::test {
namespace {

using enum ActionKind;

ActionKind nextStepFor(const Device &device, const FleetState &fleet) {
    if (device.hold(HoldKind::Permit) != nullptr) {
        return EndPermit;
    }
    if (device.hold(HoldKind::Inspection) != nullptr) {
        return ClearInspection;
    }
    if (device.hold(HoldKind::Cordon) != nullptr && !device.hold(HoldKind::Cordon)->owner.startsWith(u"rule:")) {
        return Uncordon;
    }
    if (device.lifecycle == Lifecycle::Discovered) {
        return Adopt;
    }
    const Action *enrolment = fleet.latestEnrolment(device.id);
    if (!device.wasRunning && (enrolment == nullptr || enrolment->status != ActionStatus::Done)) {
        return Enrol;
    }
    if (device.observed.power == PowerState::Off) {
        return PowerOn;
    }
    if (device.custody == Custody::Customer ||
        (device.custody == Custody::Reclaim && device.clearance.reclaimedAt <= device.clearance.handedOverAt)) {
        return Reclaim;
    }
    if (device.needsErasing()) {
        return device.custody == Custody::Provider ? Erase : Reclaim;
    }
    return device.isSchedulable() && fleet.latestBurnIn(device.id) != nullptr ? Handover : BurnIn;
}

QString argumentOf(ActionKind kind, const Device &device) {
    const Hold *hold = device.hold(kind == EndPermit ? HoldKind::Permit : HoldKind::Cordon);
    switch (kind) {
    case Handover:
        return "Acme";
    case UpdateFirmware:
        return "bios";
    case PrepareWork:
        return "off 1h";
    case EndPermit:
    case Uncordon:
        return hold != nullptr ? hold->owner : QString();
    default:
        return {};
    }
}

/// For something that waits for a person.
std::optional<Action> answerFor(const FleetState &fleet, const QString &actor, Instant now, bool isCancelling) {
    for (const Action *action : fleet.openActions()) {
        if (isCancelling || action->awaitsApproval()) {
            return makeIntent({isCancelling ? Cancel : Approve, actor, "why not", action->id}, nullptr, now);
        }
    }
    for (const Incident *incident : fleet.openIncidents()) {
        if (incident->stage == IncidentStage::Approval) {
            Action approval = makeIntent({ApproveRemedy, actor, "why not"}, nullptr, now);
            approval.incidentId = incident->id;
            return approval;
        }
    }
    return std::nullopt;
}

} // namespace

Action nextWish(const FleetState &fleet, const QString &actor, Instant now, QRandomGenerator &random, int favourite) {
    const int die = random.bounded(100);
    if (const auto answer = die < 60 ? answerFor(fleet, actor, now, die < 4) : std::nullopt) {
        return *answer;
    }
    static constexpr std::array kAnything{PowerCycle,     PowerCycle,     PowerCycle,     PowerOn, Reboot,
                                          RotatePassword, RotatePassword, UpdateFirmware, Permit,  PrepareWork,
                                          Handover,       Handover,       Handover,       Erase,   BurnIn,
                                          Drain,          Cordon,         Quarantine,     Release};
    const Device &device =
        fleet.devices().at(random.bounded(2) == 0 ? favourite : random.bounded(fleet.devices().size()));
    const bool isSensible = random.bounded(100) < 55 && fleet.openRun(device.id) == nullptr;
    ActionKind kind = kAnything.at(random.bounded(static_cast<int>(kAnything.size())));
    if (isSensible) {
        kind = device.custody == Custody::Quarantine ? Release : nextStepFor(device, fleet);
    }
    return makeIntent({kind, actor, "why not", argumentOf(kind, device)}, &device, now);
}

} // namespace fleet::test
