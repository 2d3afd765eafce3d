#pragma once

#include "app/common/LocalWorkspace.h"

namespace fleet::cli {

/// Runs the store's engine, or follows whichever program already does, until `isOver` or an interrupt.
/// It shows progress, and with `isTalkative` prints each action as it ends or begins to wait.
/// `isOver` is told whether the engine is idle. Returns the fleet as it then is.
Result<FleetState> runOrFollow(LocalWorkspace &workspace, bool isTalkative,
                               const std::function<bool(const FleetState &, bool isIdle)> &isOver,
                               Signals wanted = Signals::Ignored);

} // namespace fleet::cli
