#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

/// The device, site or file that an action is about.
QString targetText(const FleetState &fleet, const Action &action);

/// Where it stands: the step that it is at, what it waits for, or how it ended.
QString progressText(const Action &action);

} // namespace fleet
