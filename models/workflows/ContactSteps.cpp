#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/Steps.h"

namespace fleet::steps {
namespace {

/// The BMC made us change its password before it would show its serial, and it turns out to be another machine.
/// The password is filed under that machine's serial and address, where the device that it really is will look.
Result<> handPasswordToItsMachine(StepContext &context, const BmcIdentity &identity) {
    SecretStore &secrets = context.services.secrets;
    FLEET_ASSIGN(const Secret password, secrets.get(bmcPasswordName(context.device.id)));
    if (password.isEmpty() || context.device.bmc.passwordSetAt != Instant{}) {
        return {};
    }
    QMap<QString, Secret> moves{{bmcPasswordName(context.device.id), {}},
                                {factoryPasswordName(context.device.bmc.address), password}};
    for (const QString &serial : identity.serials) {
        moves.insert(factoryPasswordName(serial), password);
    }
    return secrets.put(moves);
}

} // namespace

Outcome reach(StepContext &context) {
    const BmcLink &link = context.device.bmc;
    FLEET_ASSIGN(const Certificate certificate,
                 context.services.bmcs.probe(link.address, context.settings->bmc, context.stop));
    const QString fingerprint = certificate.fingerprint;
    if (isIpmiAddress(link.address)) {
        return StepOutcome::done(Tr::tr("It answers IPMI, which has no certificate."));
    }
    if (fingerprint.isEmpty()) {
        return StepOutcome::abort({ErrorKind::Untrusted,
                                   Tr::tr("%1 is plain HTTP, and no password is sent that way.").arg(link.address),
                                   Tr::tr("Use its https:// address.")});
    }

    const auto pin = [&context](const QString &trusted, const QString &offered) {
        context.changeDevice([trusted, offered](Device &device) {
            device.bmc.pin = trusted;
            device.bmc.offeredPin = offered;
        });
    };
    if (link.pin == fingerprint || (link.pin.isEmpty() && certificate.isVouchedByCa)) {
        pin(link.pin, {});
        return StepOutcome::done(link.pin.isEmpty() ? Tr::tr("A certificate authority vouches for it.")
                                                    : Tr::tr("Its certificate is the pinned one."));
    }
    if (!link.pin.isEmpty()) {
        pin(link.pin, fingerprint);
        return StepOutcome::abort(
            {ErrorKind::CertificateChanged,
             Tr::tr("The BMC's certificate has changed, so nothing was sent to it. Pinned: %1. Offered: %2.")
                 .arg(link.pin, fingerprint),
             Tr::tr("If the BMC was reset or replaced, trust the new certificate and retry. If not, find out what "
                    "answers at its address.")});
    }
    switch (context.settings->bmc.trust) {
    case TrustMode::FirstContact:
        pin(fingerprint, {});
        return StepOutcome::done(Tr::tr("Pinned its certificate at first contact: SHA-256 %1.").arg(fingerprint));
    case TrustMode::Confirm:
        pin({}, fingerprint);
        return StepOutcome{StepOutcome::Kind::AwaitTrust,
                           Tr::tr("Nothing vouches for its certificate, SHA-256 %1.").arg(fingerprint)};
    case TrustMode::CaOnly:
        break;
    }
    return Error{ErrorKind::Untrusted,
                 Tr::tr("No certificate authority vouches for the BMC's certificate, SHA-256 %1.").arg(fingerprint),
                 Tr::tr("Install a signed certificate on it, or set bmc.ca_file or bmc.trust in the settings.")};
}

Outcome checkIdentity(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(context.stop));
    if (identity.isHostUnclear && traitsOf(context.action.kind).reach > Reach::Reads) {
        return unclearHostError();
    }
    const QString planned = context.device.serial;
    if (!isRealSerial(planned)) {
        if (!isRealSerial(identity.serial)) {
            return StepOutcome::skipped(Tr::tr("Neither the plan nor the BMC has a serial."));
        }
        context.changeDevice([serial = identity.serial](Device &device) { device.serial = serial; });
        return StepOutcome::done(Tr::tr("The plan had no serial, so the BMC's is recorded: %1.").arg(identity.serial));
    }
    if (identity.serials.contains(planned, Qt::CaseInsensitive)) {
        return StepOutcome::done(Tr::tr("%1, as planned.").arg(planned));
    }
    FLEET_TRY(handPasswordToItsMachine(context, identity));
    const QString found = identity.serials.isEmpty() ? Tr::tr("no serial") : identity.serials.front();
    return Error{ErrorKind::Mismatch, Tr::tr("Wrong serial: the plan has %1, the BMC reports %2.").arg(planned, found),
                 Tr::tr("Check the label on the chassis and the BMC's address, correct the inventory, and retry.")};
}

} // namespace fleet::steps
