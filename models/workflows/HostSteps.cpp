#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"
#include "models/health/Incident.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

// Remedies that go through a server's own system.

namespace fleet::steps {
namespace {

constexpr Duration kResetTimeout = 5min;

struct Boot {
    QString id;
    Instant at; ///< By our clock.
};

Result<SshReply> runOnHost(const StepContext &context, const QStringList &words, SshCommand command,
                           bool needsRoot = true) {
    const SshSettings &ssh = context.settings->ssh;
    command.line = shellLine((needsRoot && ssh.usesSudo ? QStringList{"sudo", "-n"} : QStringList()) + words);
    return context.services.hosts.ssh().run(context.settings->hostAddressOf(context.device), ssh, command,
                                            context.stop);
}

Error rejection(const QString &command, const SshReply &reply) {
    constexpr int kMaxQuoted = 300;
    const QString said = QString::fromUtf8(reply.err + ' ' + reply.out).simplified().left(kMaxQuoted);
    return {ErrorKind::Rejected,
            Tr::tr("\"%1\" ended with the status %2. %3").arg(command, number(reply.exitStatus), said).trimmed(),
            Tr::tr("Check that it works there for the SSH user, as root or with sudo.")};
}

Result<Boot> readBoot(const StepContext &context) {
    const QStringList words{"cat", "/proc/sys/kernel/random/boot_id", "/proc/uptime"};
    FLEET_ASSIGN(const SshReply reply, runOnHost(context, words, {.timeout = context.settings->ssh.timeout}, false));
    const QList<QByteArray> fields = reply.out.simplified().split(' ');
    bool isNumber = false;
    const double uptime = fields.value(1).toDouble(&isNumber);
    const bool isPlausible = isNumber && uptime >= 0 && uptime < 1e10;
    if (reply.exitStatus != 0 || !isPlausible) {
        return rejection(words.join(u' '), reply);
    }
    return Boot{QString::fromUtf8(fields.first().left(64)), context.now() - Duration(qRound64(uptime * 1000))};
}

void noteReset(StepContext &context, Instant when) {
    context.changeDevice([when](Device &device) { device.watch.resetAt = when; });
}

Outcome sendReboot(StepContext &context) {
    const QString &command = context.settings->remediation.rebootCommand;
    const TextMap memo = std::exchange(context.memo, {}); // Until it has left, a retry starts afresh.
    FLEET_TRY(checkForNewWork(context));
    const auto reply = runOnHost(context, {"sh", "-c", command}, {.timeout = context.settings->ssh.timeout});
    // A host that goes down takes the connection, or the command, with it.
    const bool mayHaveLeft = reply.failedWith(ErrorKind::OutcomeUnknown) || (reply && reply->exitStatus <= 0);
    if (!mayHaveLeft) {
        return reply ? rejection(command, *reply) : reply.error();
    }
    context.memo = memo;
    context.memo.insert("sent-at", number(context.now().time_since_epoch().count()));
    return StepOutcome::wait(Tr::tr("Sent; waiting for the machine to boot."));
}

Outcome watchReboot(StepContext &context) {
    if (!context.memo.contains("sent-at")) { // We died around the send, and never send twice.
        context.memo.insert("sent-at", number(context.now().time_since_epoch().count()));
    }
    const Instant sentAt{Duration(context.memo.value("sent-at").toLongLong())};
    const Duration patience = context.settings->bmc.bootTimeout;
    const bool isOverdue = context.now() - sentAt > patience;
    const auto boot = readBoot(context);
    if (boot.failedWith(ErrorKind::Cancelled)) {
        return boot.error();
    }
    if (boot && boot->id != context.memo.value("boot")) {
        noteReset(context, std::max(boot->at, context.action.currentStep()->startedAt));
        return StepOutcome::done(Tr::tr("It is up again, with a new boot id."));
    }
    if (!isOverdue) {
        return StepOutcome::wait(Tr::tr("Waiting for the machine to boot."));
    }
    return StepOutcome::abort(
        {ErrorKind::Mismatch,
         boot ? Tr::tr("After %1 it has not rebooted.").arg(roughDurationText(patience))
              : Tr::tr("After %1 it has not come back. %2").arg(roughDurationText(patience), boot.error().cause),
         Tr::tr("Look at the machine's console, or power-cycle it.")});
}

} // namespace

Outcome captureEvidence(StepContext &context) {
    if (!isReachableOverSsh(*context.settings, context.device)) {
        return StepOutcome::skipped(Tr::tr("There is no way to reach its system."));
    }
    QString problem;
    for (const QStringList &words : {QStringList{"dmesg"}, QStringList{"nvidia-smi", "-q"}}) {
        const auto reply =
            runOnHost(context, words, {.timeout = context.settings->ssh.timeout, .maxOutputBytes = 16 << 20});
        if (reply.failedWith(ErrorKind::Cancelled)) {
            return reply.error();
        }
        if (!reply) { // A sick machine must not hold up its own remedy.
            problem = reply.error().cause;
            break;
        }
        context.evidence.insert(words.join(u' '),
                                QString::fromUtf8((reply->out + reply->err).right(IncidentEvidence::kMaxBytes)));
    }
    return context.evidence.isEmpty() ? StepOutcome::skipped(problem) : StepOutcome::done(problem);
}

Outcome resetGpus(StepContext &context) {
    const QString &command = context.settings->remediation.gpuResetCommand;
    if (context.memo.isEmpty()) {
        context.memo.insert("reset", "intended");
        return StepOutcome::intend(Tr::tr("About to send the command."));
    }
    const auto unknown = [](const QString &why) {
        return StepOutcome::abort({ErrorKind::Mismatch,
                                   Tr::tr("It is not known whether the GPUs were reset. %1").arg(why),
                                   Tr::tr("It was not sent again. Reboot the node.")});
    };
    if (!context.mayFire) {
        return unknown(Tr::tr("No reply was recorded."));
    }
    context.memo.clear();
    FLEET_TRY(checkForNewWork(context));
    const auto reply = runOnHost(context, {"sh", "-c", command}, {.timeout = kResetTimeout});
    if (!reply) {
        return reply.failedWith(ErrorKind::OutcomeUnknown) ? unknown(reply.error().cause) : Outcome(reply.error());
    }
    if (reply->exitStatus != 0) {
        return rejection(command, *reply);
    }
    // It covers less than a boot does, and only an incident keeps count of which remedy was the last.
    if (isRemedial(context.action)) {
        noteReset(context, context.now());
    }
    return StepOutcome::done(Tr::tr("The GPUs were reset."));
}

Outcome rebootHost(StepContext &context) {
    if (context.memo.isEmpty()) {
        FLEET_ASSIGN(const Boot boot, readBoot(context));
        context.memo.insert("boot", boot.id);
        return StepOutcome::intend(Tr::tr("About to send the command."));
    }
    return context.mayFire ? sendReboot(context) : watchReboot(context);
}

} // namespace fleet::steps
