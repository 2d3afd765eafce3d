#pragma once

#include "app/hub/Hub.h"
#include "backends/sql/Copying.h"
#include "models/base/Clock.h"
#include "models/base/Result.h"

// Backups, and moving sites and stores.

namespace fleet::hub {

/// Copies a store, whether or not its hub is running, into a folder that is empty or not there. Telemetry is left out.
Result<> backUp(const QString &storeFolder, const QString &backupFolder);
/// Makes a store of a backup, in a folder that is empty or not there. It opens a new era, with its breakers tripped.
Result<> restore(const QString &backupFolder, const QString &storeFolder, Clock &clock = systemClock());
/// Gives a stopped hub the sites of a standalone store, with their journals and passwords, and switches that store's
/// engine off. Returns the sites' names.
Result<QStringList> moveIn(const QString &standaloneFolder, const QString &storeFolder);

/// Makes a satellite's store of one of a stopped hub's sites, with its journal and its BMCs' passwords, which the hub
/// then no longer has.
Result<> moveOut(const QString &storeFolder, const QString &siteName, const QString &satellite,
                 const QString &newFolder);

/// For a satellite that is lost: its sites become the hub's again, in a new epoch, with their breakers tripped and
/// their open actions ended. Returns their names.
Result<QStringList> takeOver(Hub &hub, const QString &satellite, const QString &actor);

/// Copies a stopped hub's SQLite files into the PostgreSQL that its hub.yaml now names, verifies the copy, and sets the
/// files aside.
Result<RowCounts> moveToPostgres(const QString &storeFolder);

// For the above.
inline const QStringList kValuesOfSites{"readings/", "test-output/", "rack-power/"};
Result<> prepareEmpty(const QString &folder);
/// site.yaml, and the files that go with it.
Result<> copySiteFiles(const QString &from, const QString &to);
/// One that exists.
Result<std::unique_ptr<Hub>> openStopped(const QString &storeFolder);

} // namespace fleet::hub
