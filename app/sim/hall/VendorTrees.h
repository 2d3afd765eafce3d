#pragma once

#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/hall/Hall.h"

namespace fleet::sim {

/// The unit's resources, laid out as its vendor's firmware does, with its fault in them.
Tree treeOf(const Unit &unit);
Quirks quirksOf(const Unit &unit);
QString bmcMacOf(const Unit &unit);
/// Raises the power that a PDU or a power shelf reads.
void addPowerDraw(Tree &tree, int watts);

} // namespace fleet::sim
