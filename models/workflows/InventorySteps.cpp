#include "models/base/JsonCodec.h"
#include "models/firmware/Compliance.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/ProfileCheck.h"
#include "models/workflows/Steps.h"

#include <algorithm>

namespace fleet::steps {
namespace {

/// The worst that the BMC says of the machine, a part or a sensor.
std::pair<Health, QString> worstHealth(const BmcIdentity &identity, const Hardware &hardware,
                                       const Readings &readings) {
    std::pair worst(Health::Unknown, QString());
    const auto consider = [&worst](Health health, const QString &what) {
        if (health > worst.first) {
            worst = {health, health > Health::Ok
                                 ? Tr::tr("The BMC reports %1 as %2").arg(what, labelOf(health).toLower())
                                 : QString()};
        }
    };
    for (const Part &part : hardware.parts) {
        consider(part.health, partName(part));
    }
    // A sensor alone is a warning, however far out it reads: many have wrong limits.
    for (const Sensor &sensor : readings.sensors) {
        consider(std::min(sensor.health, Health::Degraded), sensor.name);
    }
    consider(identity.health, Tr::tr("the machine"));
    return worst;
}

Result<Hardware> recordedHardware(const StepContext &context) {
    FLEET_ASSIGN(const QByteArray stored, context.services.store.record(Hardware::kRecordKind, context.device.id));
    return json::decodeBytes<Hardware>(stored);
}

} // namespace

Outcome recordInventory(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    BmcReader &reader = bmc->reader();
    FLEET_ASSIGN(const BmcIdentity identity, reader.readIdentity(context.stop));
    FLEET_ASSIGN(Hardware hardware, reader.readParts(context.stop));
    FLEET_ASSIGN(hardware.firmware, reader.readFirmware(context.stop));
    FLEET_ASSIGN(Readings readings, reader.readSensors(context.stop));
    // Logs are the slowest and least reliable thing on a BMC, and nothing is decided from them here.
    const auto log = reader.readLogs(context.stop);
    if (log.failedWith(ErrorKind::Cancelled)) {
        return log.error();
    }
    readings.log = log ? *log : QList<LogEntry>();
    readings.at = context.now();
    hardware.id = context.device.id;

    const auto [health, concern] = worstHealth(identity, hardware, readings);
    const Observed observed{readings.at,
                            identity.power,
                            identity.isLocatorLit,
                            hardware.gpuCount,
                            identity.biosVersion,
                            identity.bmcFirmware,
                            hardware.nicMacs,
                            concern,
                            oldestFirmware(hardware, PartKind::Gpu),
                            oldestFirmware(hardware, PartKind::Nic)};
    context.changeDevice([observed, health](Device &device) {
        device.observed = observed;
        device.reportedHealth = health;
    });
    FLEET_ASSIGN(const Hardware before, recordedHardware(context));
    if (hardware != before) {
        context.hardware = hardware;
    }
    context.readings = readings;
    const QString note = Tr::tr("Parts: %1. Firmware versions: %2. Sensors: %3.")
                             .arg(std::ranges::count(hardware.parts, false, &Part::isAbsent))
                             .arg(hardware.firmware.size())
                             .arg(readings.sensors.size());
    return StepOutcome::done(log ? note : Tr::tr("%1 Its logs could not be read. %2").arg(note, log.error().cause));
}

Outcome noteProfile(StepContext &context) {
    const bool isIpmi = isIpmiAddress(context.device.bmc.address);
    const Profile *profile = isIpmi ? nullptr : context.profile();
    FLEET_ASSIGN(const Hardware hardware, recordedHardware(context));
    // Without a profile, a part that the BMC calls failed is still a finding.
    const auto findings =
        compareWithProfile(profile != nullptr ? *profile : Profile{}, hardware, context.device.observed);
    context.changeDevice([findings](Device &device) {
        device.findings.removeIf([](const Finding &finding) { return !finding.isFromTests; });
        device.findings += findings;
    });
    QStringList texts;
    for (const Finding &finding : findings) {
        texts.append(finding.text + u'.');
    }
    if (!texts.isEmpty()) {
        return StepOutcome::done(texts.join(u' '));
    }
    if (profile == nullptr) {
        return StepOutcome::skipped(isIpmi ? Tr::tr("IPMI lists no parts, so only its validation compares them.")
                                           : Tr::tr("No profile matches its model, so nothing was compared."));
    }
    return StepOutcome::done(Tr::tr("It matches the profile %1.").arg(profile->name));
}

Outcome requireProfile(StepContext &context) {
    FLEET_ASSIGN(const StepOutcome outcome, noteProfile(context));
    if (context.device.findings.isEmpty()) {
        return outcome;
    }
    return Error{ErrorKind::Mismatch, outcome.note, context.device.findings.constFirst().remedy};
}

Outcome handOn(StepContext &context) {
    FLEET_ASSIGN(const Hardware hardware, recordedHardware(context));
    if (context.device.isServer() || hardware.cpuCount) {
        context.pull(Trigger::EnrolmentPassed);
        return StepOutcome::done(Tr::tr("Enrolled, and ready for validation."));
    }
    context.pull(Trigger::EquipmentEnrolled);
    return StepOutcome::done(Tr::tr("Enrolled. It is not a server, so it needs no validation."));
}

Outcome markAdopted(StepContext &context) {
    context.pull(Trigger::Adopted);
    context.changeDevice([](Device &device) { device.wasRunning = true; });
    return StepOutcome::done(Tr::tr("Adopted; nothing on it was changed."));
}

} // namespace fleet::steps
