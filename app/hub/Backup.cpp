#include "app/hub/Hub.h"
#include "app/hub/Keeping.h"
#include "backends/files/Files.h"
#include "models/base/TimeText.h"

#include <QDir>

#include "backends/yaml/HubFile.h"
#include <unistd.h>

namespace fleet::hub {
namespace {

/// The last file of a backup, so that half of one is not taken for the whole.
const QString kSeal = QStringLiteral("/backup.txt");

Result<> copyFile(const QString &from, const QString &to) {
    QFile copy(to);
    if (!QDir().mkpath(QFileInfo(to).path()) || !QFile::copy(from, to) || !copy.open(QIODevice::ReadOnly) ||
        ::fsync(copy.handle()) != 0) {
        return Error{ErrorKind::Storage, Tr::tr("%1 cannot be copied to %2.").arg(from, to),
                     Tr::tr("Check the disk and its permissions.")};
    }
    return {};
}

Result<> copyPlans(const QString &from, const QString &to) {
    for (const QString &name : QDir(from + "/plans").entryList(QDir::Files)) {
        FLEET_TRY(copyFile(from + "/plans/" + name, to + "/plans/" + name));
    }
    return {};
}

Result<> requireStore(const QString &storeFolder) {
    FLEET_ASSIGN(const PostgresSettings postgres, readPostgresSettings(storeFolder));
    if (postgres.url.isEmpty() && !QFile::exists(storeFolder + "/fleet.db")) {
        return Error{ErrorKind::Usage, Tr::tr("There is no store in %1.").arg(storeFolder),
                     Tr::tr("Name it with --store.")};
    }
    return {};
}

Result<> copyStore(const QString &from, const QString &to) {
    // The checkpoints and hub.db must not be ahead of the journal, nor the journal ahead of its passwords.
    for (const QString &name : QDir(from).entryList(QDir::Files)) {
        if (!name.contains(u".db") && !name.endsWith(u".lock") && name != u"mirrored.json" && u'/' + name != kSeal) {
            FLEET_TRY(copyFile(from + u'/' + name, to + u'/' + name));
        }
    }
    FLEET_TRY(copyPlans(from, to));
    FLEET_ASSIGN(const PostgresSettings postgres, readPostgresSettings(from));
    if (!postgres.url.isEmpty()) { // A backup is always SQLite files, which any hub can open.
        FLEET_TRY(copyDatabases(from, sql::Database::Place::AsSet, to, sql::Database::Place::File));
        FLEET_ASSIGN(const QByteArray settings, hubYamlWithoutPostgres(from));
        return writeFile(to + "/hub.yaml", settings);
    }
    for (const auto &[name, format] :
         {std::pair("/hub.db", "hub"), std::pair("/fleet.db", "store"), std::pair("/secrets.db", "secrets")}) {
        if (!QFile::exists(from + name)) {
            continue;
        }
        const QString target = to + name;
        sql::Database database(from + name);
        FLEET_TRY(database.open(QString(":/migrations/") + format));
        FLEET_TRY(database.guarded([&] { return database.prepare("VACUUM INTO ?").bind(target).step(); }));
    }
    return {};
}

} // namespace

Result<> prepareEmpty(const QString &folder) {
    if (!QDir().mkpath(folder) || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        return Error{ErrorKind::Usage, Tr::tr("%1 is not empty, or cannot be made.").arg(folder),
                     Tr::tr("Name a new folder, or move that one aside.")};
    }
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

Result<> copySiteFiles(const QString &from, const QString &to) {
    FLEET_TRY(copyPlans(from, to));
    for (const char *name : {"/site.yaml", "/rules.yaml", "/known_hosts"}) {
        FLEET_TRY(QFile::exists(from + name) ? copyFile(from + name, to + name) : Result<>());
    }
    return {};
}

Result<std::unique_ptr<Hub>> openStopped(const QString &storeFolder) {
    FLEET_TRY(requireStore(storeFolder));
    return Hub::open(storeFolder);
}

Result<> backUp(const QString &storeFolder, const QString &backupFolder) {
    FLEET_TRY(requireStore(storeFolder));
    FLEET_TRY(prepareEmpty(backupFolder));
    FLEET_TRY(copyStore(storeFolder, backupFolder));
    return writeFile(backupFolder + kSeal, "Fleet Console backup, " + isoTimeText(systemClock().now()).toUtf8() + '\n');
}

Result<> restore(const QString &backupFolder, const QString &storeFolder, Clock &clock) {
    if (!QFile::exists(backupFolder + kSeal)) {
        return Error{ErrorKind::Input, Tr::tr("%1 is not a finished backup.").arg(backupFolder),
                     Tr::tr("Name a folder that \"fleet-hub backup\" made.")};
    }
    FLEET_TRY(prepareEmpty(storeFolder));
    FLEET_TRY(copyStore(backupFolder, storeFolder));
    FLEET_ASSIGN(const auto hub, Hub::open(storeFolder, clock));
    FLEET_ASSIGN(const Verification verified, hub->services().store.verify());
    FLEET_TRY(hub->workspace().database().leaveHome());
    if (!verified.problem.isEmpty()) {
        return Error{ErrorKind::Input, verified.text(),
                     Tr::tr("Empty %1, and restore an older backup.").arg(storeFolder)};
    }
    FLEET_TRY(hub->recover());
    FLEET_TRY(hub->becomeAuthority());
    return {};
}

} // namespace fleet::hub
