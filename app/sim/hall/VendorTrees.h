#pragma once

#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/hall/Hall.h"

namespace fleet::sim {

/// The unit's resources, laid out as its vendor's firmware does, with its fault in them.
Tree treeOf(const Unit &unit);
Quirks quirksOf(const Unit &unit);
QString bmcMacOf(const Unit &unit);
QString chassisUriOf(const Unit &unit);
/// The entries of its event log.
QString logUriOf(const Unit &unit);

} // namespace fleet::sim
