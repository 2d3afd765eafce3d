#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/ProfileCheck.h"
#include "models/workflows/Steps.h"

#include <QRegularExpression>

namespace fleet::steps {
namespace {

/// One DNS label, or nothing if the device's name gives none.
QString bmcHostName(const QString &deviceName) {
    static const QRegularExpression kNotAllowed("[^a-z0-9]+");
    const QString label = deviceName.section(u'.', 0, 0).toLower().split(kNotAllowed, Qt::SkipEmptyParts).join(u'-');
    return label.isEmpty() ? QString() : label.left(59) + "-bmc";
}

Outcome stageBios(StepContext &context, const TextMap &wanted) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_ASSIGN(const BiosReading bios, bmc->reader().readBios(context.stop));
    for (auto name = wanted.keyBegin(); name != wanted.keyEnd(); ++name) {
        if (!bios.live.contains(*name)) {
            return Error{ErrorKind::Usage, Tr::tr("This BIOS has no attribute \"%1\".").arg(*name),
                         Tr::tr("The nearest is \"%1\". Correct the name, and retry.")
                             .arg(nearestWord(*name, bios.live.keys()))};
        }
    }
    TextMap afterReset = bios.live;
    afterReset.insert(bios.pending);
    if (const TextMap toStage = differingAttributes(wanted, afterReset); !toStage.isEmpty()) {
        FLEET_TRY(bmc->writer().stageBios(toStage, context.stop));
    }
    const TextMap differing = differingAttributes(wanted, bios.live);
    if (differing.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("Already as wanted."));
    }
    return StepOutcome::done(Tr::tr("Pending until the next reset: %1.").arg(differing.keys().join(", ")));
}

} // namespace

Outcome setNetwork(StepContext &context) {
    const NetworkSettings wanted{bmcHostName(context.device.name), context.policy().ntpServers};
    if (wanted.hostName.isEmpty() && wanted.ntpServers.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("The device has no name, and the site no NTP server."));
    }
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_ASSIGN(const QStringList lacking, bmc->writer().setNetwork(wanted, context.stop));
    if (!lacking.isEmpty()) {
        return StepOutcome::done(
            Tr::tr("This BMC has no standard setting for: %1. Set it by hand.").arg(lacking.join(", ")));
    }
    return StepOutcome::done(joinFilled({wanted.hostName, wanted.ntpServers.join(", ")}, "; ") + u'.');
}

Outcome stageProfileBios(StepContext &context) {
    const Profile *profile = context.profile();
    if (profile == nullptr && !context.device.profile.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is no profile \"%1\".").arg(context.device.profile),
                     Tr::tr("Add it under Settings, and retry.")};
    }
    if (profile == nullptr || profile->bios.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("No profile sets any."));
    }
    if (isIpmiAddress(context.device.bmc.address)) {
        return StepOutcome::skipped(
            Tr::tr("This BMC has no standard setting for: %1. Set it by hand.").arg(profile->bios.keys().join(", ")));
    }
    return stageBios(context, profile->bios);
}

Outcome stageOneBiosAttribute(StepContext &context) {
    const QString &argument = context.action.argument;
    return stageBios(context, {{argument.section(u'=', 0, 0).trimmed(), argument.section(u'=', 1).trimmed()}});
}

Outcome setBootOnce(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_TRY(bmc->writer().setBootOnce(context.action.argument, context.stop));
    return StepOutcome::done(Tr::tr("The next boot is from %1.").arg(context.action.argument));
}

Outcome setLocator(StepContext &context) {
    const bool isLit = context.action.kind == ActionKind::LocateOn;
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    FLEET_TRY(bmc->writer().setLocator(isLit, context.stop));
    context.changeDevice([isLit](Device &device) { device.observed.isLocatorLit = isLit; });
    return StepOutcome::done(isLit ? Tr::tr("The locator is lit.") : Tr::tr("The locator is out."));
}

} // namespace fleet::steps
