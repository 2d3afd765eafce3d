#include "models/base/JsonCodec.h"
#include "models/base/TimeText.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/PowerEvidence.h"
#include "models/workflows/ProfileCheck.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

namespace fleet::steps {
namespace {

/// One reset, from its intent to its reading back. It lives in the step's memo.
struct Reset {
    PowerReading before;
    bool isAccepted = false;
    bool isReplyLost = false;
    bool hasShown = false; ///< A reading has shown it happening.
    bool isWatchedAgain = false;
    Instant watchedSince;

    static std::optional<Reset> recall(const TextMap &memo) {
        if (memo.isEmpty()) {
            return std::nullopt;
        }
        return json::decodeBytes<Reset>(memo.value("reset").toUtf8());
    }
    void remember(TextMap &memo) const { memo.insert("reset", QString::fromUtf8(json::encode(*this))); }

    static void fields(auto &self, auto &&field) {
        field("state", self.before.state);
        field("booting", self.before.isBooting);
        field("marker", self.before.resetMarker);
        field("accepted", self.isAccepted);
        field("reply_lost", self.isReplyLost);
        field("shown", self.hasShown);
        field("watched_again", self.isWatchedAgain);
        field("watched_since", self.watchedSince);
    }
};

Outcome intend(StepContext &context, const PowerReading &before) {
    Reset{.before = before}.remember(context.memo);
    return StepOutcome::intend(Tr::tr("About to send the command."));
}

Result<> send(StepContext &context, PowerCommand command) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    return bmc->writer().sendPower(command, context.stop);
}

Outcome fire(StepContext &context, Reset reset, PowerCommand command) {
    const auto sent = send(context, commandFor(command, reset.before.state));
    if (!sent && !sent.failedWith(ErrorKind::OutcomeUnknown)) {
        context.memo.clear(); // It certainly had no effect, so a retry starts afresh.
        return sent.error();
    }
    reset.isAccepted = static_cast<bool>(sent);
    reset.isReplyLost = !sent;
    reset.watchedSince = context.now();
    reset.remember(context.memo);
    return StepOutcome::wait(sent ? Tr::tr("Accepted; waiting for the machine.")
                                  : Tr::tr("Sent, and the reply was lost; watching the machine."));
}

Result<PowerReading> readPower(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    return bmc->reader().readPower(context.stop);
}

/// Reads the power and notes in the memo what it shows. Returns whether patience has run out, as of before the read.
bool watch(StepContext &context, Reset &reset, Result<PowerReading> &reading) {
    if (reset.watchedSince == Instant{}) {
        reset.watchedSince = context.now();
    }
    const bool isOverdue = context.now() - reset.watchedSince > context.settings->bmc.bootTimeout;
    reading = readPower(context);
    reset.hasShown = reset.hasShown || (reading && showsReset(reset.before, *reading));
    reset.remember(context.memo);
    return isOverdue;
}

Outcome unknown(const QString &why) {
    return StepOutcome::abort(
        {ErrorKind::OutcomeUnknown, Tr::tr("It is not known whether the power command took effect. %1").arg(why),
         Tr::tr("It was not sent again. Look at the machine before anything else is done to it.")});
}

/// A BMC often stops answering while its host resets.
Outcome afterFailedRead(const Error &error, bool isOverdue) {
    if (error.kind == ErrorKind::Cancelled || error.kind == ErrorKind::Outage) {
        return error;
    }
    if (!isOverdue && (error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::Busy)) {
        return StepOutcome::wait(Tr::tr("Waiting for the BMC to answer again."));
    }
    return unknown(error.cause);
}

Outcome ignored(const StepContext &context, const Reset &reset, PowerState wanted, PowerState found) {
    const QString waited = roughDurationText(context.settings->bmc.bootTimeout);
    if (!reset.isAccepted && !reset.hasShown) {
        return unknown(Tr::tr("No reply was recorded, and in %1 the BMC has shown no sign of it.").arg(waited));
    }
    return StepOutcome::abort(
        {ErrorKind::Mismatch,
         reset.hasShown || wanted != found
             ? Tr::tr("After %1 the machine has not settled: wanted %2, found %3.")
                   .arg(waited, labelOf(wanted), labelOf(found))
             : Tr::tr("The BMC accepted the restart, and after %1 shows no sign of it.").arg(waited),
         Tr::tr("Look at the machine's console, then retry.")});
}

Outcome reached(StepContext &context, PowerState state, const QString &note) {
    context.changeDevice([state](Device &device) { device.observed.power = state; });
    return StepOutcome::done(note);
}

/// The profile's BIOS flags that are not yet live, and the BIOS as it reads.
Result<std::pair<TextMap, BiosReading>> unappliedBios(StepContext &context) {
    const Profile *profile = context.profile();
    if (profile == nullptr || profile->bios.isEmpty() || isIpmiAddress(context.device.bmc.address)) {
        return std::pair<TextMap, BiosReading>();
    }
    FLEET_ASSIGN(const BiosReading bios, context.bmc->reader().readBios(context.stop));
    return std::pair(differingAttributes(profile->bios, bios.live), bios);
}

Outcome considerReboot(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(context.stop));
    if (identity.hostSystem.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("It has no host to boot."));
    }
    FLEET_ASSIGN(const PowerReading power, readPower(context));
    FLEET_ASSIGN(const auto bios, unappliedBios(context));
    // A host that is off reports no parts, so it is switched on even with nothing to apply.
    if (bios.first.isEmpty() && power.state != PowerState::Off) {
        return StepOutcome::skipped(Tr::tr("It is running, and nothing is pending."));
    }
    if (power.state != PowerState::Off && (power.isBooting || power.state != PowerState::On)) {
        return StepOutcome::wait(Tr::tr("Waiting for a boot that is already under way."));
    }
    return intend(context, power);
}

Outcome watchReboot(StepContext &context, Reset reset) {
    Result<PowerReading> power;
    const bool isOverdue = watch(context, reset, power);
    if (!power) {
        return afterFailedRead(power.error(), isOverdue);
    }
    const auto bios = unappliedBios(context);
    if (!bios) {
        return afterFailedRead(bios.error(), isOverdue);
    }
    const auto &[unapplied, reading] = *bios;
    const bool isUp = power->state == PowerState::On && !power->isBooting;
    if (isUp && unapplied.isEmpty()) {
        return reached(context, PowerState::On,
                       reset.before.state == PowerState::Off
                           ? Tr::tr("Switched on.")
                           : Tr::tr("Rebooted once; the BIOS flags read back as wanted."));
    }
    if (!isOverdue) {
        return StepOutcome::wait(Tr::tr("Waiting for the machine to boot."));
    }

    // We died between the intent and the send. A whole boot time later the machine has not stirred, and it is still
    // off or still lists the settings that a reset consumes: the command never left.
    const bool isStillPending = differingAttributes(unapplied, reading.pending).isEmpty();
    if (!reset.isAccepted && !reset.isReplyLost && !reset.hasShown && isStillPending) {
        if (std::exchange(reset.isWatchedAgain, true)) {
            return intend(context, *power);
        }
        reset.watchedSince = context.now(); // The clock may only have jumped, so the wait is made twice.
        reset.remember(context.memo);
        return StepOutcome::wait(Tr::tr("Waiting for the machine to boot."));
    }
    if (isUp && (reset.hasShown || reset.isAccepted)) {
        return StepOutcome::abort(
            {ErrorKind::Mismatch,
             Tr::tr("The reboot did not apply the BIOS flags. %1.").arg(describeAttributes(unapplied, reading.live)),
             Tr::tr("Check the BMC's log for a refused setting, then retry.")});
    }
    return ignored(context, reset, PowerState::On, power->state);
}

PowerCommand commandOf(ActionKind kind) {
    if (kind == ActionKind::PowerCycle) {
        return PowerCommand::Restart;
    }
    return kind == ActionKind::PowerOn ? PowerCommand::On : PowerCommand::Off;
}

} // namespace

Outcome rebootIfNeeded(StepContext &context) {
    const auto reset = Reset::recall(context.memo);
    if (!reset) {
        return considerReboot(context);
    }
    return context.mayFire ? fire(context, *reset, PowerCommand::Restart) : watchReboot(context, *reset);
}

Outcome changePower(StepContext &context) {
    return bringPowerTo(context, commandOf(context.action.kind));
}

Outcome bringPowerTo(StepContext &context, PowerCommand command) {
    const PowerState wanted = stateAfter(command);
    auto reset = Reset::recall(context.memo);
    if (!reset) {
        FLEET_ASSIGN(const PowerReading power, readPower(context));
        if (command != PowerCommand::Restart && power.state == wanted) {
            return reached(context, wanted,
                           Tr::tr("It was already %1; nothing was sent.").arg(labelOf(wanted).toLower()));
        }
        return intend(context, power);
    }
    if (context.mayFire) {
        if (const auto checked = checkForNewWork(context); !checked) {
            context.memo.clear();
            return checked.error();
        }
        return fire(context, *reset, command);
    }

    Result<PowerReading> power;
    const bool isOverdue = watch(context, *reset, power);
    if (!power) {
        return afterFailedRead(power.error(), isOverdue);
    }
    // A BMC can accept a reset and ignore it. Its word is taken only where it offers nothing better.
    const bool hasHappened = reset->hasShown || (reset->isAccepted && power->resetMarker.isEmpty());
    if (power->state == wanted && hasHappened && (!power->isBooting || isOverdue)) {
        context.changeDevice([sentAt = reset->watchedSince](Device &device) { device.watch.resetAt = sentAt; });
        return reached(context, wanted, Tr::tr("Read back as %1.").arg(labelOf(wanted).toLower()));
    }
    return isOverdue ? ignored(context, *reset, wanted, power->state)
                     : StepOutcome::wait(Tr::tr("Waiting for the machine."));
}

} // namespace fleet::steps
