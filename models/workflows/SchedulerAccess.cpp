#include "models/workflows/SchedulerAccess.h"

#include "models/base/Text.h"
#include "models/engine/Remedial.h"

namespace fleet {

const SchedulerSetting *schedulerSettingOf(const StepContext &context) {
    return context.settings->schedulerFor(context.siteName, context.device);
}

std::shared_ptr<Scheduler> schedulerOf(const StepContext &context) {
    const SchedulerSetting *setting = schedulerSettingOf(context);
    return setting != nullptr ? context.services.hosts.scheduler(*setting, context.settings->ssh) : nullptr;
}

QString cordonReasonOf(const Device &device) {
    constexpr int kMaxLength = 400;
    QStringList reasons;
    for (const Hold &hold : device.holds) {
        if (hold.kind != HoldKind::Outside) { // That is the scheduler's own, and its owner lifts it there.
            reasons.append(joinFilled({Tr::tr("%1 by %2").arg(nameOf(hold.kind), hold.owner), hold.reason}, ": "));
        }
    }
    // A device that was running when it was imported has never been ours to keep out of service.
    if (device.lifecycle != Lifecycle::Available && device.lifecycle != Lifecycle::Discovered) {
        reasons.append(joinFilled({nameOf(device.lifecycle), device.findings.value(0).text}, ": "));
    }
    return reasons.join("; ").simplified().left(kMaxLength);
}

Result<NodeStanding> matchCordon(const StepContext &context) {
    const QString reason = cordonReasonOf(context.device);
    const auto scheduler = schedulerOf(context);
    if (!scheduler) {
        return NodeStanding{};
    }
    return reason.isEmpty() ? scheduler->uncordon(context.device.name, context.stop)
                            : scheduler->cordon(context.device.name, reason, context.stop);
}

Result<> checkForNewWork(const StepContext &context) {
    const Action &action = context.action;
    const auto scheduler = schedulerOf(context);
    if (!scheduler || !endsWork(action.kind) || (!isRemedial(action) && !action.seen.work)) {
        return {};
    }
    const QString askAgain = Tr::tr("Nothing was sent. Look at the node, and ask again if it is still right.");
    const auto unknown = [&askAgain](const Error &error) {
        return Error{error.kind == ErrorKind::Cancelled ? error.kind : ErrorKind::Refused,
                     Tr::tr("Its work cannot be checked. %1").arg(error.cause), askAgain};
    };
    if (isRemedial(action)) {
        const auto standing = scheduler->readNode(context.device.name, context.stop);
        if (!standing) {
            return unknown(standing.error());
        }
        if (!standing->isCordonedByUs && standing->otherCordon.isEmpty()) {
            return Error{ErrorKind::Refused, Tr::tr("Its scheduler no longer has it cordoned."), askAgain};
        }
    }
    const auto workloads = scheduler->workloads(context.device.name, context.stop);
    if (!workloads) {
        return unknown(workloads.error());
    }
    for (const Workload &workload : *workloads) {
        if (!action.seen.work.value_or(QStringList()).contains(workload.id)) {
            return Error{ErrorKind::Refused, Tr::tr("Work has arrived since this was asked: %1.").arg(workload.label),
                         askAgain};
        }
    }
    return {};
}

QString standingText(const StepContext &context, const NodeStanding &standing) {
    const SchedulerSetting *setting = schedulerSettingOf(context);
    if (setting == nullptr) {
        return Tr::tr("It has no scheduler.");
    }
    if (!standing.isKnown) {
        return Tr::tr("The scheduler %1 does not know it.").arg(setting->name);
    }
    if (!standing.otherCordon.isEmpty()) {
        return Tr::tr("In %1 it is under somebody else's cordon, which stays: %2")
            .arg(setting->name, standing.otherCordon);
    }
    return standing.isCordonedByUs ? Tr::tr("It is cordoned in %1.").arg(setting->name)
                                   : Tr::tr("It takes work from %1.").arg(setting->name);
}

} // namespace fleet
