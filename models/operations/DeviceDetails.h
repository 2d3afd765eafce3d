#pragma once

#include "models/fleet/FleetState.h"
#include "models/fleet/Hardware.h"
#include "models/ports/Store.h"

namespace fleet {

/// What is known of a device beyond its record, read only when somebody looks.
struct DeviceDetails {
    static constexpr int kMaxHistory = 1000;

    Hardware hardware;
    Readings readings;
    QList<Event> history; ///< Newest first.

    static Result<DeviceDetails> load(Store &store, const QString &deviceId);
};

struct WiredPort {
    Port port;
    QString farDeviceId;
    QString farPort;
    QString cableType;
};

/// The ports of the device and of its type, and any others that a cable names.
QList<WiredPort> wiringOf(const FleetState &fleet, const Device &device);

} // namespace fleet
