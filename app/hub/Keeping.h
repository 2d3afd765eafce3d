#pragma once

#include "models/base/Clock.h"
#include "models/base/Result.h"

// Backups, and moving a standalone store's sites in.

namespace fleet::hub {

/// Copies a store, whether or not its hub is running, into a folder that is empty or not there. Telemetry is left out.
Result<> backUp(const QString &storeFolder, const QString &backupFolder);
/// Makes a store of a backup, in a folder that is empty or not there. It opens a new era, with its breakers tripped.
Result<> restore(const QString &backupFolder, const QString &storeFolder, Clock &clock = systemClock());
/// Gives a stopped hub the sites of a standalone store, with their journals and passwords, and switches that store's
/// engine off. Returns the sites' names.
Result<QStringList> moveIn(const QString &standaloneFolder, const QString &storeFolder);

} // namespace fleet::hub
