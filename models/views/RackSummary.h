#pragma once

#include "models/fleet/Query.h"

namespace fleet {

/// The figures of one rack that lists and maps show.
struct RackSummary {
    int devices = 0;
    int toEnrol = 0; ///< Planned, with a BMC address.
    int toAdopt = 0;
    int needingAttention = 0;
    /// Units that hold something on either face. A device of unknown height counts as one.
    double usedUnits = 0;
    /// The rack's height, or where that is unknown one that holds all its devices.
    int drawnUnits = 0;

    static RackSummary of(const Rack &rack, const QueryScope &scope);
};

/// Rows of FleetState::racks by site, location and name.
QList<int> racksInWalkingOrder(const FleetState &fleet);

} // namespace fleet
