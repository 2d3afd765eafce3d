#pragma once

#include "app/sim/hall/Hall.h"

namespace fleet::sim {

inline constexpr auto kNetworkRack = "NET";

/// Lays the hall's cables. With systems, it also adds two spines, a leaf where a rack has none, and InfiniBand in the
/// last rack, whose BMCs have only their leases; unless it is healthy, two cables there are swapped.
void wireUp(Hall &hall, bool isHealthy);

} // namespace fleet::sim
