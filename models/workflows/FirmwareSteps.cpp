#include "models/base/Digest.h"
#include "models/base/Ids.h"
#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/firmware/Compliance.h"
#include "models/fleet/Maintenance.h"
#include "models/floor/Facts.h"
#include "models/ports/Scheduler.h"
#include "models/ports/Systems.h"
#include "models/ports/Updater.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

#include <QFile>

// Updating one component of one server. Nothing here sends an image twice.
namespace fleet::steps {

namespace {

Result<FirmwareImage> imageOf(const StepContext &context) {
    const FirmwareImage *image = context.settings->imageNamed(context.action.argument);
    if (image == nullptr ||
        !equalsIgnoringCase(image->sha256, context.action.facts.value(fact::kSha256, image->sha256))) {
        return Error{
            ErrorKind::Usage,
            Tr::tr("The image \"%1\" has been changed or removed in the settings.").arg(context.action.argument),
            Tr::tr("Ask again if it is still wanted.")};
    }
    return *image;
}

Result<BmcUpdater *> updaterOf(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    if (bmc->updater() == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("IPMI cannot be given an image."), {}};
    }
    return bmc->updater();
}

/// From where the BMC will get them.
Result<QByteArray> checkedBytes(StepContext &context, const FirmwareImage &image) {
    FLEET_ASSIGN(BmcUpdater *const updater, updaterOf(context));
    FLEET_ASSIGN(const bool fetches, updater->fetchesImages(context.stop));
    if (fetches && image.url.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("This BMC fetches its images, and \"%1\" has no url.").arg(image.name),
                     Tr::tr("Give it one, and retry.")};
    }
    const QString place = fetches || image.file.isEmpty() ? image.url : image.file;
    FLEET_ASSIGN(const QByteArray bytes, context.services.systems.readImage(place, context.stop));
    if (const QString found = sha256Hex(bytes); !equalsIgnoringCase(found, image.sha256)) {
        return Error{
            ErrorKind::Input,
            Tr::tr("%1 has the SHA-256 %2, which is not the one in the settings. Nothing was sent.").arg(place, found),
            Tr::tr("Get the image again from its maker.")};
    }
    return bytes;
}

Result<> checkWindow(const StepContext &context) {
    const auto window = TimeWindow::parse(context.action.facts.value(fact::kWindow));
    if (window && context.now() >= window->to) {
        return Error{ErrorKind::Refused, Tr::tr("The window is over."), Tr::tr("Give a later one.")};
    }
    return {};
}

/// From here the node stays out until it has passed its tests again.
Outcome intendUpdate(StepContext &context) {
    FLEET_TRY(checkWindow(context));
    keepOutUnder(context, HoldKind::Work);
    context.pull(Trigger::ValidationStarted);
    context.changeDevice([now = context.now()](Device &device) { device.clearance.alteredAt = now; });
    context.memo = {{"since", number(context.now().time_since_epoch().count())}};
    return StepOutcome::intend(Tr::tr("About to send the image."));
}

Duration sinceIntent(const StepContext &context) {
    return context.now() - Instant(Duration(context.memo.value("since").toLongLong()));
}

Result<QString> readDriver(const StepContext &context) {
    const Settings &settings = *context.settings;
    FLEET_ASSIGN(const SshReply reply, context.services.hosts.ssh().run(
                                           settings.hostAddressOf(context.device), settings.ssh,
                                           {.line = "nvidia-smi --query-gpu=driver_version --format=csv,noheader",
                                            .timeout = settings.ssh.timeout},
                                           context.stop));
    return reply.exitStatus == 0 ? QString::fromUtf8(reply.out).simplified().section(u' ', 0, 0).left(40) : QString();
}

Result<QString> readVersion(StepContext &context, Component component) {
    if (component == Component::Driver) {
        return readDriver(context);
    }
    context.bmc.reset(); // A connection remembers what it has read.
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    if (component == Component::Gpu || component == Component::Nic) {
        FLEET_ASSIGN(const Hardware hardware, bmc->reader().readParts(context.stop));
        return oldestFirmware(hardware, component == Component::Gpu ? PartKind::Gpu : PartKind::Nic);
    }
    FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(context.stop));
    return component == Component::Bmc ? identity.bmcFirmware : identity.biosVersion;
}

bool isRestarting(const Error &error) {
    return error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::Busy ||
           error.kind == ErrorKind::OutcomeUnknown;
}

Outcome sendImage(StepContext &context, const FirmwareImage &image) {
    const TextMap memo = std::exchange(context.memo, {}); // Until it has left, a retry starts afresh.
    FLEET_ASSIGN(const QByteArray bytes, checkedBytes(context, image));
    FLEET_TRY(checkWindow(context));
    const auto task = context.bmc->updater()->sendFirmware(image, bytes, context.stop);
    if (!task && !task.failedWith(ErrorKind::OutcomeUnknown)) {
        return task.error();
    }
    context.memo = memo;
    if (task) {
        context.memo.insert("task", *task);
    }
    return StepOutcome::wait(task ? Tr::tr("Accepted; waiting for the machine.")
                                  : Tr::tr("Sent, and the reply was lost; watching the machine."));
}

Outcome watchFlash(StepContext &context, const FirmwareImage &image) {
    const bool isOverdue = sinceIntent(context) > image.timeout;
    const auto updater = updaterOf(context);
    const auto task = updater ? (*updater)->readTask(context.memo.value("task"), context.stop) : updater.error();
    if (!task && (!isRestarting(task.error()) || task.failedWith(ErrorKind::Outage))) {
        return task.error();
    }
    const UpdateTask::State state = task ? task->state : UpdateTask::State::Running;
    if (state == UpdateTask::State::Failed) {
        return StepOutcome::abort({ErrorKind::Mismatch, Tr::tr("The update failed. %1").arg(task->text),
                                   Tr::tr("Check the BMC's log, and retry.")});
    }
    if (state == UpdateTask::State::Running && !isOverdue) {
        if (task) {
            context.memo.insert("task", task->uri);
        }
        return StepOutcome::wait(Tr::tr("Writing the image."));
    }
    // A task that has gone proves nothing, but the version will. One that was never seen may not have begun.
    if (state != UpdateTask::State::Running && context.memo.contains("task")) {
        return StepOutcome::done(Tr::tr("The BMC has finished with the image."));
    }
    if (const auto version = readVersion(context, image.component); version && isVersion(*version, image.version)) {
        return StepOutcome::done(Tr::tr("The BMC has finished with the image."));
    }
    if (!isOverdue) {
        return StepOutcome::wait(Tr::tr("Sent, and the reply was lost; watching the machine."));
    }
    return StepOutcome::abort(
        {ErrorKind::OutcomeUnknown, Tr::tr("It is not known whether the image was written."),
         Tr::tr("It was not sent again. Look at the machine before anything else is done to it.")});
}

QString driverScript(const FirmwareImage &image) {
    QFile script(":/firmware/driver.sh");
    return QString("export FLEET_COMMAND=fleet-driver FLEET_URL=%1 FLEET_SHA256=%2 FLEET_INSTALL=%3\n")
               .arg(shellWord(image.url), image.sha256.toLower(), shellWord(image.command)) +
           (script.open(QIODevice::ReadOnly) ? QString::fromUtf8(script.readAll()) : QString());
}

} // namespace

Outcome checkImage(StepContext &context) {
    FLEET_ASSIGN(const FirmwareImage image, imageOf(context));
    FLEET_TRY(checkedBytes(context, image));
    FLEET_ASSIGN(const UpdateTask running, context.bmc->updater()->readTask({}, context.stop));
    return running.state == UpdateTask::State::Running
               ? StepOutcome::wait(Tr::tr("Another update is running on the BMC."))
               : StepOutcome::done(Tr::tr("SHA-256 %1, as stated.").arg(image.sha256));
}

Outcome flashImage(StepContext &context) {
    FLEET_ASSIGN(const FirmwareImage image, imageOf(context));
    if (context.memo.isEmpty()) {
        return intendUpdate(context);
    }
    return context.mayFire ? sendImage(context, image) : watchFlash(context, image);
}

Outcome installDriver(StepContext &context) {
    FLEET_ASSIGN(const FirmwareImage image, imageOf(context));
    if (context.memo.isEmpty()) {
        return intendUpdate(context);
    }
    const Job job{"fleet-driver-" + shortId(context.action.id),
                  {context.device.label(), context.settings->hostAddressOf(context.device)},
                  driverScript(image),
                  image.timeout};
    const auto runner = context.services.hosts.jobs(nullptr, context.settings->ssh);
    FLEET_ASSIGN(const JobStatus status, runner->poll(job, context.stop));
    if (status.state == JobState::Missing) { // Its folder would be there if it had begun.
        if (!context.mayFire) {
            return intendUpdate(context);
        }
        FLEET_TRY(runner->start(job, context.stop));
    } else if (status.state == JobState::Ended) {
        FLEET_ASSIGN(const QByteArray output, runner->output(job, context.stop));
        std::ignore = runner->remove(job, context.stop); // A folder that is left harms nothing.
        return output.contains("@@installed")
                   ? StepOutcome::done(Tr::tr("SHA-256 %1, as stated.").arg(image.sha256))
                   : StepOutcome::abort(
                         {ErrorKind::Mismatch,
                          Tr::tr("The update failed. %1").arg(QString::fromUtf8(output).simplified().right(300)),
                          Tr::tr("Check that it works there for the SSH user, as root or with sudo.")});
    } else if (status.state == JobState::Lost || sinceIntent(context) > image.timeout) {
        return StepOutcome::abort({ErrorKind::Mismatch, Tr::tr("The update failed. %1").arg(status.note),
                                   Tr::tr("Look at the machine's console, then retry.")});
    }
    return StepOutcome::wait(Tr::tr("Writing the image."), context.settings->burnIn.pollInterval);
}

Outcome restartBmcIfNeeded(StepContext &context) {
    FLEET_ASSIGN(const FirmwareImage image, imageOf(context));
    if (context.mayFire) {
        FLEET_ASSIGN(BmcUpdater *const updater, updaterOf(context));
        const auto sent = updater->restartBmc(context.stop);
        context.bmc.reset();
        return sent || isRestarting(sent.error()) ? StepOutcome::done() : Outcome(sent.error());
    }
    const auto version = readVersion(context, Component::Bmc);
    if (!context.memo.isEmpty() || (version ? isVersion(*version, image.version) : isRestarting(version.error()))) {
        return StepOutcome::skipped(Tr::tr("It restarts by itself."));
    }
    FLEET_TRY(version);
    context.memo.insert("restart", "intended");
    return StepOutcome::intend(Tr::tr("About to send the command."));
}

Outcome verifyVersion(StepContext &context) {
    FLEET_ASSIGN(const FirmwareImage image, imageOf(context));
    const bool isOverdue = context.now() - context.action.currentStep()->startedAt > context.settings->bmc.bootTimeout;
    const auto version = readVersion(context, image.component);
    if (!version && !isRestarting(version.error())) {
        return version.error();
    }
    if (version && isVersion(*version, image.version)) {
        if (image.component == Component::Driver) {
            context.changeHookup([read = *version](Hookup &hookup) { hookup.driver = read; });
        }
        return StepOutcome::done(Tr::tr("Read back as %1.").arg(*version));
    }
    if (!isOverdue) {
        return StepOutcome::wait(Tr::tr("Waiting for the machine."));
    }
    return StepOutcome::abort({ErrorKind::Mismatch,
                               version ? Tr::tr("The update did not take: wanted %1, found %2.")
                                             .arg(image.version, version->isEmpty() ? Tr::tr("nothing") : *version)
                                       : version.error().cause,
                               Tr::tr("Check the BMC's log, and retry.")});
}

Outcome noteDriver(StepContext &context) {
    const auto version = readDriver(context);
    if (!version || version->isEmpty()) {
        return version.failedWith(ErrorKind::Cancelled)
                   ? Outcome(version.error())
                   : StepOutcome::skipped(version ? QString() : version.error().cause);
    }
    if (*version != context.hookup.driver) {
        context.changeHookup([read = *version](Hookup &hookup) { hookup.driver = read; });
    }
    return StepOutcome::done(*version + u'.');
}

Outcome liftOwnCordon(StepContext &context) {
    context.changeDevice([owner = context.action.actor, begunAt = context.action.startedAt](Device &device) {
        device.holds.removeIf([&](const Hold &hold) {
            return hold.kind == HoldKind::Cordon && hold.owner == owner && hold.since >= begunAt;
        });
    });
    FLEET_ASSIGN(const NodeStanding standing, matchCordon(context));
    return StepOutcome::done(standingText(context, standing));
}

} // namespace fleet::steps
