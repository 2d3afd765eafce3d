#pragma once

#include "models/fleet/FleetState.h"
#include "models/fleet/Hardware.h"
#include "models/settings/Settings.h"

namespace fleet {

/// One component of one server, beside what it should have.
struct FirmwareStanding {
    enum class Verdict { Unknown, NoBaseline, Current, Behind, BelowBaseline };

    QString version;
    QString wanted; ///< Of the newest image for its model, or else its profile's baseline.
    Verdict verdict = Verdict::Unknown;
};

QString versionOf(const Device &device, const Hookup &hookup, Component component);
FirmwareStanding standingOf(const FleetState &fleet, const Settings &settings, const Device &device,
                            Component component);

/// Of the parts of a kind that say. Empty if none does.
QString oldestFirmware(const Hardware &hardware, PartKind kind);
/// BMCs dress a version up, as in `iLO 6 v1.59`.
bool isVersion(const QString &found, const QString &wanted);

/// Why the device cannot be given the image. Empty if it can.
QString updateObstacle(const FleetState &fleet, const Settings &settings, const Device &device,
                       const FirmwareImage &image);

} // namespace fleet
