#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/ports/Scheduler.h"
#include "models/ports/Ssh.h"
#include "models/ports/Updater.h"
#include "models/standup/Metal.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/Steps.h"

// Booting an image, through Ironic or straight through the BMC.
namespace fleet::steps {

namespace {

Provisioning imagesOf(const StepContext &context) {
    return context.profile() != nullptr ? context.profile()->provisioning : Provisioning{};
}

Result<std::unique_ptr<BareMetal>> ironicOf(const StepContext &context) {
    const SystemSetting *system = context.settings->systemFor(SystemKind::Ironic, context.siteName);
    if (system == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("Its site has no Ironic."), Tr::tr("Add it under Settings, and retry.")};
    }
    return context.services.systems.bareMetal(*context.settings, *system);
}

void noteNode(StepContext &context, const MetalNode &node) {
    if (context.hookup.ironicId != node.id || context.hookup.ironicState != node.state ||
        !context.hookup.mirrored.isEmpty()) {
        context.changeHookup([node](Hookup &hookup) {
            hookup.ironicId = node.id;
            hookup.ironicState = node.state;
            hookup.mirrored.clear();
        });
    }
}

Result<QStringList> instancesOn(const StepContext &context, const MetalNode &node) {
    QStringList instances;
    if (const SystemSetting *nova = context.settings->systemFor(SystemKind::Nova, context.siteName)) {
        FLEET_ASSIGN(instances, context.services.systems.instancesOn(*context.settings, *nova, node.id, context.stop));
    }
    // Nova leaves out the instances of a cell that is down, and does not say so.
    return instances.isEmpty() && !node.instance.isEmpty() ? QStringList{node.instance} : instances;
}

/// The next verb on the way from a stable state to where `goal` can be asked for.
MetalVerb verbTowards(MetalVerb goal, const QString &state) {
    using enum MetalVerb;
    if (QStringList{"active", "deploy failed", "error"}.contains(state)) {
        return Undeploy;
    }
    if (state == u"manageable") {
        return goal == Deploy ? Provide : goal;
    }
    return state == u"available" && goal == Deploy ? Deploy : Manage;
}

Outcome sendVerb(StepContext &context, BareMetal &ironic, const MetalNode &node, MetalVerb verb) {
    FLEET_ASSIGN(const QStringList instances, instancesOn(context, node));
    if (!instances.isEmpty()) {
        return Error{ErrorKind::Refused, Tr::tr("OpenStack has an instance on it: %1.").arg(instances.join(", ")),
                     Tr::tr("Delete or move the instance there, and ask again.")};
    }
    if (!context.mayFire) {
        context.memo = {{"verb", number(static_cast<int>(verb))}, {"before", node.changedAt}};
        return StepOutcome::intend(Tr::tr("About to send the command."));
    }
    const TextMap memo = std::exchange(context.memo, {}); // Until it has left, a retry starts afresh.
    FLEET_TRY(ironic.setMaintenance(node, {}, context.stop));
    const auto sent = ironic.request(node, verb, imagesOf(context), context.stop);
    if (!sent && !sent.failedWith(ErrorKind::OutcomeUnknown)) {
        return sent.error();
    }
    context.memo = memo;
    if (sent) {
        context.memo.insert("before", "accepted");
    }
    return StepOutcome::wait(Tr::tr("Ironic has it as \"%1\".").arg(node.state));
}

Outcome drive(StepContext &context, MetalVerb goal) {
    context.bmc.reset();
    FLEET_ASSIGN(const auto ironic, ironicOf(context));
    FLEET_ASSIGN(const MetalNode node, ironic->find(context.device, context.stop));
    noteNode(context, node);
    const QString state = Tr::tr("Ironic has it as \"%1\".").arg(node.state);
    const auto failure = [&](ErrorKind kind, const QString &why) {
        return StepOutcome::abort(
            {kind, joinFilled({state, why}, " "), Tr::tr("Look at the node in Ironic, then retry.")});
    };
    if (node.isChanging) {
        const Duration limit = imagesOf(context).timeout;
        return context.now() - context.action.currentStep()->startedAt > limit
                   ? failure(ErrorKind::Mismatch,
                             Tr::tr("The step passed its deadline of %1. %2").arg(roughDurationText(limit), QString()))
                   : StepOutcome::wait(state);
    }
    // With its stamp unchanged, what was intended never arrived.
    if (!context.mayFire && context.memo.contains("verb") && context.memo.value("before") != node.changedAt) {
        const auto verb = static_cast<MetalVerb>(std::exchange(context.memo, {}).value("verb").toInt());
        // Taking a node out of a failed state leaves that failure's error on it.
        const bool hasFailed = verb == MetalVerb::Manage ? node.state != u"manageable" : !node.lastError.isEmpty();
        if (hasFailed || node.state.endsWith(u"failed")) {
            return failure(verb == MetalVerb::Manage ? ErrorKind::Usage : ErrorKind::Mismatch, node.lastError);
        }
        if (verb == goal) {
            return StepOutcome::done(state);
        }
    }
    if (goal == MetalVerb::Provide && node.state == u"available") {
        return StepOutcome::done(state);
    }
    if (node.id.isEmpty() || (node.isInMaintenance && !node.isOurMaintenance)) {
        return failure(ErrorKind::Usage, node.maintenanceReason);
    }
    const MetalVerb verb = verbTowards(goal, node.state);
    if (verb == MetalVerb::Undeploy && context.action.argument == u"inspect") {
        return failure(ErrorKind::Refused, Tr::tr("It would have to be undeployed, which erases it."));
    }
    return sendVerb(context, *ironic, node, verb);
}

Outcome setImage(StepContext &context, const QString &url) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    if (bmc->updater() == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("IPMI cannot be given an image."),
                     Tr::tr("Boot it from the network, or use Ironic.")};
    }
    FLEET_TRY(bmc->updater()->setBootImage(imagesOf(context).boot, url, context.stop));
    return StepOutcome::done(Tr::tr("The next boot is from %1.").arg(url));
}

} // namespace

Outcome askOpenStack(StepContext &context) {
    FLEET_ASSIGN(const auto ironic, ironicOf(context));
    FLEET_ASSIGN(const MetalNode node, ironic->find(context.device, context.stop));
    if (node.id.isEmpty() && !context.hookup.ironicId.isEmpty()) {
        return Error{ErrorKind::Outage, Tr::tr("Ironic no longer shows its node, so it may be occupied."),
                     Tr::tr("Check that our token has system scope.")};
    }
    if (node.id.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("Ironic does not have it."));
    }
    using enum ActionKind;
    const ActionKind kind = context.action.kind;
    FLEET_ASSIGN(const QStringList instances,
                 traitsOf(kind).reach == Reach::Disruptive ? instancesOn(context, node) : QStringList());
    const QString occupied = Tr::tr("OpenStack has an instance on it: %1.").arg(instances.join(", "));
    // A tenant's instance is the work that a lead, or the tenant, has agreed to interrupt. It is never erased.
    const bool isAgreed = context.device.isWithCustomer() && !context.action.approvedBy.isEmpty() && kind != Reclaim;
    if (!instances.isEmpty() && !isAgreed) {
        return Error{ErrorKind::Refused, occupied, Tr::tr("Delete or move the instance there, and ask again.")};
    }
    noteNode(context, node);
    // Otherwise Ironic puts its power back as it last knew it, and Nova may place work on it.
    FLEET_TRY(ironic->setMaintenance(node, nameOf(kind), context.stop));
    return StepOutcome::done(instances.isEmpty() ? Tr::tr("It has no instance, and is in maintenance.") : occupied);
}

Outcome registerInIronic(StepContext &context) {
    context.bmc.reset();
    FLEET_ASSIGN(const auto ironic, ironicOf(context));
    FLEET_ASSIGN(const MetalNode node, enrolInIronic(context.services, *context.settings, *ironic, context.device,
                                                     context.type, context.siteName, context.stop));
    noteNode(context, node);
    FLEET_TRY(ironic->setReady(node, false, context.stop));
    return StepOutcome::done(Tr::tr("Ironic has it as \"%1\".").arg(node.state));
}

Outcome inspectInIronic(StepContext &context) {
    return drive(context, MetalVerb::Inspect);
}

Outcome cleanInIronic(StepContext &context) {
    return drive(context, MetalVerb::Clean);
}

Outcome provideInIronic(StepContext &context) {
    return drive(context, MetalVerb::Provide);
}

Outcome deployInIronic(StepContext &context) {
    return drive(context, MetalVerb::Deploy);
}

Outcome setBootImage(StepContext &context) {
    return setImage(context, imagesOf(context).image);
}

Outcome setMaintenanceImage(StepContext &context) {
    return setImage(context, imagesOf(context).maintenanceImage);
}

Outcome restartNode(StepContext &context) {
    return bringPowerTo(context, PowerCommand::Restart);
}

Outcome awaitHost(StepContext &context) {
    context.bmc.reset();
    const Settings &settings = *context.settings;
    if (isReachableOverSsh(settings, context.device)) {
        const auto reply =
            context.services.hosts.ssh().run(settings.hostAddressOf(context.device), settings.ssh,
                                             {.line = "true", .timeout = settings.ssh.timeout}, context.stop);
        const bool isBooting = reply.failedWith(ErrorKind::Unreachable) || reply.failedWith(ErrorKind::OutcomeUnknown);
        if (isBooting && context.now() - context.action.currentStep()->startedAt < imagesOf(context).timeout) {
            return StepOutcome::wait(Tr::tr("Waiting for the machine to boot."));
        }
        if (!reply) {
            return Error{isBooting ? ErrorKind::Mismatch : reply.error().kind, reply.error().cause,
                         reply.error().remedy};
        }
    }
    const bool isForErase = context.action.kind == ActionKind::Reclaim || context.action.kind == ActionKind::Erase;
    const QString image = isForErase ? imagesOf(context).maintenanceImage : imagesOf(context).image;
    context.changeHookup([image](Hookup &hookup) { hookup.image = image; });
    return StepOutcome::done(Tr::tr("It was started from %1.").arg(image));
}

} // namespace fleet::steps
