#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

/// What a label turned out to be. At most one of the two is set.
struct Scanned {
    QString text; ///< Without padding and prefix.
    const Device *device = nullptr;
    const Rack *rack = nullptr;
    QString problem; ///< Why it names neither.
};

/// Without padding, a scanner's symbology mark, and the prefix of a site's or our own part labels.
QString cleanScan(const QString &text, const QStringList &prefixes);
/// Only a whole serial or asset tag that one device has, or one of our labels, names a device.
Scanned identifyScan(const FleetState &fleet, const QString &text, const QStringList &prefixes);

QString labelCodeOf(const Device &device);
QString labelCodeOf(const Rack &rack);
QString labelCodeOfPart(const QString &serial);

} // namespace fleet
