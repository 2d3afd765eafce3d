#pragma once

#include "models/engine/Step.h"
#include "models/ports/Systems.h"

// What steps and chores both do with Ironic.
namespace fleet {

/// Registers the server, or brings its node up to date.
Result<MetalNode> enrolInIronic(const Services &services, const Settings &settings, BareMetal &ironic,
                                const Device &device, const DeviceType &type, const QString &siteName, Stop stop);

} // namespace fleet
