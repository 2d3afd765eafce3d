#pragma once

#include "models/ports/Workspace.h"

namespace fleet {

/// Gives the demo's hall a simulated month of faults and repairs, so that its reports have something to show. No
/// engine may be running.
Result<> addSimulatedMonth(Workspace &workspace);

} // namespace fleet
