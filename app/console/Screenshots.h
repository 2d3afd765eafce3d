#pragma once

#include "ui/shell/MainWindow.h"

namespace fleet {

/// Saves every view as `folder/VIEW.png`, and in the light theme as `folder/light/VIEW.png`.
/// With `demoHall`, the folder of a simulated hall, it also enrols the new rack and saves that under way.
Result<> saveScreenshots(ui::MainWindow &window, const QString &folder, const QString &demoHall);

} // namespace fleet
