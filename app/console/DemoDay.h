#pragma once

#include "ui/shell/MainWindow.h"

namespace fleet {

/// Plays some of each role's day in the demo, so that its pictures have something to show. `settle` returns once the
/// condition holds, or has been waited for long enough.
Result<> playDemoDay(ui::MainWindow &window, const std::function<void(const std::function<bool()> &)> &settle);

} // namespace fleet
