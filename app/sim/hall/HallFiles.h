#pragma once

#include "app/sim/hall/Hall.h"
#include "models/base/Result.h"

namespace fleet::sim {

/// Writes what a store needs to manage the hall; docs/simulator.md lists the files.
Result<> writeHallFiles(const QString &folder, const Hall &hall, const QString &factoryPassword);

} // namespace fleet::sim
