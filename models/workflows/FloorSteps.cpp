#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/FleetState.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/floor/PartLedger.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

// Making a node ready for hands, and checking it afterwards.
namespace fleet::steps {

namespace {

WorkTerms termsOf(const StepContext &context) {
    const auto terms = WorkTerms::parse(context.action.argument);
    return terms ? *terms : WorkTerms{};
}

} // namespace

Outcome holdForWork(StepContext &context) {
    keepOutUnder(context, HoldKind::Work);
    return StepOutcome::done();
}

Outcome powerForWork(StepContext &context) {
    if (termsOf(context).needsPowerOff) {
        return bringPowerTo(context, PowerCommand::Off);
    }
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_ASSIGN(const PowerReading power, bmc->reader().readPower(context.stop));
    context.changeDevice([state = power.state](Device &device) { device.observed.power = state; });
    return StepOutcome::done(Tr::tr("Read back as %1.").arg(labelOf(power.state).toLower()));
}

Outcome powerAfterWork(StepContext &context) {
    return bringPowerTo(context, PowerCommand::On);
}

Outcome tryLocator(StepContext &context) {
    const bool isLit = context.action.kind == ActionKind::PrepareWork;
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    if (const auto set = bmc->writer().setLocator(isLit, context.stop); !set) {
        return set.failedWith(ErrorKind::Cancelled)
                   ? Outcome(set.error())
                   : StepOutcome::skipped(Tr::tr("The locator could not be set. %1").arg(set.error().cause));
    }
    context.changeDevice([isLit](Device &device) { device.observed.isLocatorLit = isLit; });
    return StepOutcome::done(isLit ? Tr::tr("The locator is lit.") : Tr::tr("The locator is out."));
}

Outcome grantPermit(StepContext &context) {
    const Hold permit{HoldKind::Permit, context.action.actor, context.action.reason, context.now(),
                      context.now() + termsOf(context).length.value_or(context.settings->floor.permitLength)};
    context.changeDevice([permit](Device &device) { device.holds.append(permit); });
    return StepOutcome::done(
        Tr::tr("%1 holds the permit, planned until %2.").arg(permit.owner, localTimeText(permit.until)));
}

Outcome checkSwaps(StepContext &context) {
    FLEET_ASSIGN(const QByteArray stored, context.services.store.record(Hardware::kRecordKind, context.device.id));
    const QList<Part> parts = json::decodeBytes<Hardware>(stored).parts;
    const Hold *work = context.device.hold(HoldKind::Work);
    QStringList lines;
    for (const Stay &stay : PartLedger(*context.fleet).staysIn(context.device.id)) {
        const Action &swap = context.fleet->actions().value(stay.fittedBy);
        if (!stay.isOpen() || work == nullptr || swap.endedAt < work->since) {
            continue;
        }
        const QString read = [&] {
            const auto part = std::ranges::find(parts, stay.slot, &Part::slot);
            return part == parts.end() ? QString() : part->serial;
        }();
        if (!read.isEmpty() && !equalsIgnoringCase(read, stay.serial)) {
            return StepOutcome::abort(
                {ErrorKind::Mismatch,
                 Tr::tr("%1: %2 was scanned, and the BMC reads %3.").arg(stay.slot, stay.serial, read),
                 Tr::tr("Check the slot and the label, record the swap as it really is, and re-test.")});
        }
        lines.append(read.isEmpty()
                         ? Tr::tr("%1: %2 was scanned, and the BMC gives no serial.").arg(stay.slot, stay.serial)
                         : Tr::tr("%1: %2 was scanned, and the BMC reads %3.").arg(stay.slot, stay.serial, read));
    }
    return lines.isEmpty() ? StepOutcome::skipped(Tr::tr("No part was swapped.")) : StepOutcome::done(lines.join(u' '));
}

Outcome takeNewBoard(StepContext &context) {
    // The old password would lock the new BMC's account. It is put aside, in case this was a mistake.
    SecretStore &secrets = context.services.secrets;
    const QString &id = context.device.id;
    FLEET_ASSIGN(const Secret old, secrets.get(bmcPasswordName(id)));
    QMap<QString, Secret> changes = passwordSettledAs(id, {});
    changes.insert(factoryPasswordName(id), {});
    if (!old.isEmpty()) {
        changes.insert(bmcPasswordName(id) + "/replaced", old);
    }
    FLEET_TRY(secrets.put(changes));
    context.changeDevice(
        [facts = context.action.facts, by = context.action.actor, now = context.now()](Device &device) {
            // With no fingerprint the old pin stays, so that the new certificate is stopped and offered for trust.
            device.bmc = {.address = facts.value(fact::kAddress),
                          .mac = facts.value(fact::kMac),
                          .pin = facts.value(fact::kFingerprint, device.bmc.pin)};
            device.serial = facts.value(fact::kSerial, device.serial);
            device.clearance.alteredAt = now;
            if (device.isServer() && device.hold(HoldKind::Work) == nullptr) {
                device.holds.append({HoldKind::Work, by, labelOf(ActionKind::ReplaceBoard), now});
            }
        });
    return StepOutcome::done(factText(context.action));
}

} // namespace fleet::steps
