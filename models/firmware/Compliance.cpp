#include "models/firmware/Compliance.h"

#include "models/base/Text.h"
#include "models/base/Versions.h"
#include "models/engine/Preconditions.h"
#include "models/fleet/Identifiers.h"

namespace fleet {

namespace {

QString baselineOf(const Profile &profile, Component component) {
    for (auto entry = profile.firmware.begin(); entry != profile.firmware.end(); ++entry) {
        if (equalsIgnoringCase(entry.key(), nameOf(component))) {
            return *entry;
        }
    }
    switch (component) {
    case Component::Gpu:
        return profile.host.vbios;
    case Component::Nic:
        return profile.host.rdmaFirmware;
    case Component::Driver:
        return profile.host.driver;
    default:
        return {};
    }
}

} // namespace

QString versionOf(const Device &device, const Hookup &hookup, Component component) {
    const Observed &seen = device.observed;
    return std::array{seen.bmcFirmware, seen.biosVersion, seen.gpuFirmware, seen.nicFirmware, hookup.driver}.at(
        static_cast<size_t>(component));
}

FirmwareStanding standingOf(const FleetState &fleet, const Settings &settings, const Device &device,
                            Component component) {
    using enum FirmwareStanding::Verdict;
    const DeviceType &type = fleet.typeOf(device);
    const Profile *profile = settings.profileFor(device, type);
    const QString baseline = profile != nullptr ? baselineOf(*profile, component) : QString();
    FirmwareStanding standing{versionOf(device, fleet.hookups.value(device.id), component), baseline};
    for (const FirmwareImage &image : settings.firmware) {
        if (image.component == component && image.fits(type.model) &&
            (standing.wanted.isEmpty() || isOlderVersion(standing.wanted, image.version))) {
            standing.wanted = image.version;
        }
    }
    if (standing.version.isEmpty()) {
        standing.verdict = Unknown;
    } else if (standing.wanted.isEmpty()) {
        standing.verdict = NoBaseline;
    } else if (!baseline.isEmpty() && isOlderVersion(standing.version, baseline)) {
        standing.verdict = BelowBaseline;
    } else {
        standing.verdict = isOlderVersion(standing.version, standing.wanted) ? Behind : Current;
    }
    return standing;
}

QString oldestFirmware(const Hardware &hardware, PartKind kind) {
    QString oldest;
    for (const Part &part : hardware.parts) {
        if (part.kind == kind && !part.firmware.isEmpty() &&
            (oldest.isEmpty() || isOlderVersion(part.firmware, oldest))) {
            oldest = part.firmware;
        }
    }
    return oldest;
}

bool isVersion(const QString &found, const QString &wanted) {
    return !found.isEmpty() &&
           (equalsIgnoringCase(found, wanted) || (!isOlderVersion(found, wanted) && !isOlderVersion(wanted, found)));
}

QString updateObstacle(const FleetState &fleet, const Settings &settings, const Device &device,
                       const FirmwareImage &image) {
    if (!image.fits(fleet.typeOf(device).model)) {
        return Tr::tr("The image is not for its model.");
    }
    if (device.lifecycle != Lifecycle::Available && device.lifecycle != Lifecycle::Validating &&
        device.lifecycle != Lifecycle::Repair) {
        return Tr::tr("Its lifecycle is \"%1\".").arg(labelOf(device.lifecycle));
    }
    if (!device.isServer()) {
        return Tr::tr("It is not a server.");
    }
    if (image.component == Component::Driver ? !isReachableOverSsh(settings, device)
                                             : isIpmiAddress(device.bmc.address)) {
        return image.component == Component::Driver ? Tr::tr("There is no way to reach its system.")
                                                    : Tr::tr("IPMI cannot be given an image.");
    }
    return isVersion(versionOf(device, fleet.hookups.value(device.id), image.component), image.version)
               ? Tr::tr("It already has %1.").arg(image.version)
               : QString();
}

} // namespace fleet
