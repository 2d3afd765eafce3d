#include "app/hub/Keeping.h"
#include "backends/yaml/HubFile.h"

#include <QDir>

namespace fleet::hub {

Result<RowCounts> moveToPostgres(const QString &storeFolder) {
    using Place = sql::Database::Place;
    FLEET_ASSIGN(const PostgresSettings postgres, readPostgresSettings(storeFolder));
    if (postgres.url.isEmpty() || !QFile::exists(storeFolder + "/fleet.db")) {
        return Error{ErrorKind::Usage,
                     Tr::tr("%1 has no SQLite store, or its hub.yaml has no postgres.url.").arg(storeFolder),
                     Tr::tr("Stop the hub, give the address of an empty database there, and retry.")};
    }
    const QString folder = QDir(storeFolder).canonicalPath();
    const FileLock hubLock(folder + "/hub.lock");
    {
        const FileLock engineLock(folder + "/engine.lock");
        if (!hubLock.tryLock() || !engineLock.tryLock()) {
            return Error{ErrorKind::Usage, Tr::tr("An engine is still running on this store."),
                         Tr::tr("Stop the hub and the console, and retry.")};
        }
    }
    FLEET_ASSIGN(auto original, SqlStore::open(folder + "/fleet.db", LocalWorkspace::homeOf(folder), Place::File));
    FLEET_ASSIGN(const Verification before, original->verify());
    FLEET_ASSIGN(const bool isHome, original->isAtHome());
    FLEET_ASSIGN(const QByteArray link, original->localValue(kHubLinkKey));
    if (!before.problem.isEmpty() || !link.isEmpty()) {
        return Error{ErrorKind::Input, link.isEmpty() ? before.text() : Tr::tr("That store is a replica of a hub."),
                     Tr::tr("Nothing was changed.")};
    }

    FLEET_ASSIGN(const RowCounts counts, copyDatabases(folder, Place::File, folder, Place::AsSet));
    FLEET_ASSIGN(const auto copy, SqlStore::open(folder + "/fleet.db", {}, Place::AsSet));
    FLEET_ASSIGN(const Verification after, copy->verify());
    if (!after.problem.isEmpty() || after.events != before.events) {
        return Error{ErrorKind::Storage, after.text(),
                     Tr::tr("Use an empty database. Nothing was changed in the original.")};
    }

    // It is the same journal in the same era, so consoles and queued actions carry on.
    FLEET_TRY(original->leaveHome());
    if (isHome) {
        FLEET_TRY(copy->commit({.localValues = {{Hub::kIdentityKey, {}}, {kHomeKey, copy->home().toUtf8()}}}));
    }
    original.reset();
    for (const QString &name : QDir(folder).entryList({"fleet.db*", "hub.db*", "secrets.db*"}, QDir::Files)) {
        QFile::rename(folder + u'/' + name, folder + "/moved-" + name);
    }
    FLEET_ASSIGN(const auto hub, Hub::open(folder));
    FLEET_TRY(hub->saveCheckpoints());
    return counts;
}

} // namespace fleet::hub
