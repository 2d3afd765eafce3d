#pragma once

#include "models/fleet/FleetState.h"
#include "models/settings/Settings.h"

namespace fleet {

/// A data cable, from one of its ends.
struct Link {
    QString port;
    QString farId;
    QString farPort;
    bool isInfiniband = false;
};

/// By port, as people count. A run through patch panels ends at the panel.
QList<Link> linksOf(const FleetState &fleet, const QString &deviceId);

/// A BMC's port, or a switch's own management port.
bool isManagementPort(const Device &device, const QString &port);

bool isSwitch(const Device &device);
/// The API that manages an Ethernet switch. None for any other device.
const SystemSetting *switchSystemOf(const FleetState &fleet, const Settings &settings, const Device &device);
/// The same with the switch's own url and pin in it.
SystemSetting switchAccessOf(const SystemSetting &system, const Settings &settings, const Device &device);

/// A server's Ethernet cables to switches that we manage, less its BMC's.
QList<Link> managedLinksOf(const FleetState &fleet, const Settings &settings, const Device &device);

} // namespace fleet
