#pragma once

#include "models/views/Badge.h"

#include <array>

namespace fleet {

/// The figures of the overview, from one pass over the fleet.
struct FleetCounts {
    int servers = 0;
    int gpus = 0; ///< As their BMCs reported.
    int schedulableServers = 0;
    std::array<int, 8> serversByLifecycle{};
    std::array<int, 4> byHealth{}; ///< Of all devices. Unknown counts only those that ought to have a reading.
    int toAdopt = 0;
    /// Rows of the devices that need attention, worst first.
    QList<int> attention;

    static FleetCounts of(const QueryScope &scope);

    [[nodiscard]] int with(Health health) const { return byHealth.at(static_cast<size_t>(health)); }
    [[nodiscard]] int serversIn(Lifecycle lifecycle) const {
        return serversByLifecycle.at(static_cast<size_t>(lifecycle));
    }
    /// The query whose matches `with(health)` counts.
    static QString queryFor(Health health);
};

} // namespace fleet
