#include "models/engine/Preconditions.h"

#include "models/engine/Remedial.h"

#include <algorithm>

namespace fleet {
namespace {

Ruling refuse(const QString &cause, const QString &remedy, Guard guard = Guard::State) {
    return {Verdict::Refuse, guard, cause, remedy};
}

Ruling checkLifecycle(const Device &device, Trigger trigger, const QString &remedy) {
    if (stateAfter(device.lifecycle, trigger)) {
        return {};
    }
    return refuse(Tr::tr("Its lifecycle is \"%1\".").arg(labelOf(device.lifecycle)), remedy);
}

Ruling checkLift(const Action &action, const Device &device, HoldKind kind, const Settings &settings) {
    const QString owner = holdOwnerOf(action);
    const Hold *any = device.hold(kind);
    if (any == nullptr) {
        return {};
    }
    if (std::ranges::none_of(device.holds,
                             [&](const Hold &hold) { return hold.kind == kind && hold.owner == owner; })) {
        return refuse(
            Tr::tr("The hold belongs to %1 (%2).").arg(any->owner, any->reason),
            Tr::tr("Each owner lifts their own. A lead may lift another's by naming its owner, with a reason."));
    }
    if (owner != action.actor && (settings.roleOf(action.actor) < Role::Lead || action.reason.isEmpty())) {
        return refuse(Tr::tr("The hold belongs to %1.").arg(owner), Tr::tr("Lifting it takes a lead and a reason."),
                      Guard::Role);
    }
    return {};
}

Ruling checkBurnIn(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    if (device.lifecycle != Lifecycle::Validating && !stateAfter(device.lifecycle, Trigger::ValidationStarted)) {
        return checkLifecycle(device, Trigger::ValidationStarted, Tr::tr("Enrol or adopt it first."));
    }
    // Passing its tests must not take a machine past a wrong serial or a factory password.
    if (const Action *enrolment = fleet.latestEnrolment(device.id);
        device.lifecycle == Lifecycle::Repair && enrolment != nullptr && enrolment->status != ActionStatus::Done) {
        return refuse(Tr::tr("Its enrolment did not finish."), Tr::tr("Retry that; its burn-in follows."));
    }
    if (!device.isServer() && device.lifecycle == Lifecycle::Available) {
        return refuse(Tr::tr("It is not a server."), {});
    }
    if (!canRunTests(settings, fleet.siteOf(device).name, device)) {
        return refuse(Tr::tr("There is no way to reach its system."),
                      Tr::tr("Set up SSH under Settings, and give the device a name or a host address."));
    }
    if (action.argument == Plan::kFailedOnly && device.testSheetId.isEmpty()) {
        return refuse(Tr::tr("It has not been tested before."), Tr::tr("Choose a plan."));
    }
    return {};
}

/// A command is somebody's own, and nothing can say what it will do, so nobody can approve it either.
Ruling checkCommand(const Device &device) {
    if (device.lifecycle == Lifecycle::Retired) {
        return refuse(Tr::tr("It is retired."), {});
    }
    if (const Hold *permit = device.hold(HoldKind::Permit)) {
        return refuse(Tr::tr("%1 holds a permit to touch it (%2).").arg(permit->owner, permit->reason),
                      Tr::tr("Ask again when the permit has ended."), Guard::Permit);
    }
    if (device.isWithCustomer()) {
        return refuse(Tr::tr("It is in a customer's custody."), Tr::tr("Commands run only on our own machines."),
                      Guard::Custody);
    }
    return {};
}

bool needsBmc(const Action &action) {
    using enum ActionKind;
    return action.kind != Drain && action.kind != ConfigureSwitch && action.kind != MoveNetwork &&
           action.kind != GpuReset && action.kind != Reboot && (action.kind != BurnIn || !isRemedial(action));
}

Ruling checkKind(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    switch (action.kind) {
    case ActionKind::BurnIn:
        return checkBurnIn(action, device, fleet, settings);
    case ActionKind::RunCommand:
        return checkCommand(device);
    case ActionKind::GpuReset:
    case ActionKind::Reboot:
        return device.isServer() && isReachableOverSsh(settings, device)
                   ? Ruling{}
                   : refuse(Tr::tr("There is no way to reach its system."),
                            Tr::tr("Set up SSH under Settings, or power-cycle it through its BMC."));
    case ActionKind::Replace:
        // An incident's failed test has already put it there.
        return isRemedial(action)
                   ? Ruling{}
                   : checkLifecycle(device, Trigger::RemediesFailed,
                                    Tr::tr("Only a node that is available or validating goes to repair."));
    case ActionKind::Drain:
        return settings.schedulerFor(fleet.siteOf(device).name, device) != nullptr
                   ? Ruling{}
                   : refuse(Tr::tr("No scheduler is set up for it, so its work can be neither seen nor moved."),
                            Tr::tr("Add one under Settings, or just cordon it."));
    case ActionKind::Enrol:
        if (device.wasRunning) {
            return refuse(Tr::tr("It was already running when it was imported, and enrolment may reboot it."),
                          Tr::tr("Adopt it instead. If it is new, import it with the status \"planned\"."));
        }
        return checkLifecycle(device, Trigger::EnrolmentStarted,
                              Tr::tr("Only a planned device, or one whose enrolment failed, is enrolled."));
    case ActionKind::Adopt:
        return checkLifecycle(device, Trigger::Adopted, Tr::tr("To read its BMC again, use refresh."));
    case ActionKind::Uncordon:
        return checkLift(action, device, HoldKind::Cordon, settings);
    case ActionKind::EndPermit:
        return checkLift(action, device, HoldKind::Permit, settings);
    case ActionKind::Permit:
        if (const Hold *permit = device.hold(HoldKind::Permit)) {
            return refuse(Tr::tr("%1 holds a permit to touch it (%2).").arg(permit->owner, permit->reason),
                          Tr::tr("Speak to them first."), Guard::Permit);
        }
        return {};
    case ActionKind::TrustCertificate:
        if (!device.bmc.offeredPin.isEmpty() && device.bmc.offeredPin != action.argument) {
            return refuse(Tr::tr("The BMC offered %1, which is another certificate.").arg(device.bmc.offeredPin),
                          Tr::tr("Check the fingerprint at the machine."), Guard::Certificate);
        }
        return {};
    case ActionKind::Quarantine:
        return stateAfter(device.custody, Trigger::Quarantined) ? Ruling{}
                                                                : refuse(Tr::tr("It is already in quarantine."), {});
    case ActionKind::Release:
        return device.custody == Custody::Quarantine ? Ruling{} : refuse(Tr::tr("It is not in quarantine."), {});
    case ActionKind::Retire:
        if (device.custody != Custody::Provider) {
            return refuse(Tr::tr("Its custody is \"%1\".").arg(labelOf(device.custody)),
                          Tr::tr("Only a device in our own custody is retired."), Guard::Custody);
        }
        return checkLifecycle(device, Trigger::Retired, {});
    default:
        return {};
    }
}

} // namespace

bool canRunTests(const Settings &settings, const QString &siteName, const Device &device) {
    const SchedulerSetting *scheduler = settings.schedulerFor(siteName, device);
    const bool needsNoSsh = scheduler != nullptr && scheduler->kind == SchedulerKind::Kubernetes &&
                            settings.burnIn.route == TestRoute::Scheduler;
    return needsNoSsh || isReachableOverSsh(settings, device);
}

bool isReachableOverSsh(const Settings &settings, const Device &device) {
    return settings.ssh.isSetUp() && !settings.hostAddressOf(device).isEmpty();
}

QString holdOwnerOf(const Action &action) {
    return action.argument.isEmpty() ? action.actor : action.argument;
}

Ruling checkPreconditions(const Action &action, const Device &device, const FleetState &fleet,
                          const Settings &settings) {
    if (traitsOf(action.kind).reach != Reach::Records) {
        if (device.lifecycle == Lifecycle::Retired) {
            return refuse(Tr::tr("It is retired."), {});
        }
        if (device.bmc.address.isEmpty() && needsBmc(action)) {
            return refuse(Tr::tr("It has no BMC address."),
                          Tr::tr("Import a file that gives one, in a column such as bmc_address or OOB IP."));
        }
    }
    return checkKind(action, device, fleet, settings);
}

} // namespace fleet
