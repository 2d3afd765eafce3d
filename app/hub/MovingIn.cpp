#include "app/hub/Hub.h"
#include "app/hub/Keeping.h"
#include "backends/files/Files.h"
#include "models/base/Text.h"

#include <QFile>

namespace fleet::hub {
namespace {

Result<> checkFit(const FleetState &newcomer, const FleetState &fleet) {
    if (newcomer.sites.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("That store has no site."),
                     Tr::tr("Name the standalone store with --from.")};
    }
    if (!newcomer.openActions().isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("That store has actions that have not ended."),
                     Tr::tr("Let them finish or cancel them there.")};
    }
    for (const auto &site : newcomer.sites) {
        if (std::ranges::any_of(fleet.sites, [&site](const auto &own) {
                return own->id == site->id || equalsIgnoringCase(own->name, site->name);
            })) {
            return Error{ErrorKind::Usage, Tr::tr("The hub already has a site \"%1\".").arg(site->name),
                         Tr::tr("Nothing was changed.")};
        }
    }
    return {};
}

Result<> copySecrets(LocalWorkspace &from, SecretStore &to) {
    FLEET_TRY(from.secrets().unlock());
    sql::Database sealed(from.folder() + "/secrets.db");
    FLEET_TRY(sealed.open(":/migrations/secrets"));
    FLEET_ASSIGN(const QStringList names, sealed.guarded([&sealed] {
        QStringList found;
        for (auto rows = sealed.prepare("SELECT name FROM secrets"); rows.step();) {
            found.append(rows.text(0));
        }
        return found;
    }));
    QMap<QString, Secret> secrets;
    for (const QString &name : names) {
        FLEET_ASSIGN(const Secret own, to.get(name));
        if (own.isEmpty()) {
            FLEET_ASSIGN(secrets[name], from.secrets().get(name));
        }
    }
    return to.put(secrets);
}

/// What belongs to no site has one chain here, so it is written on that anew, with its own times and authors.
Batch retell(const sql::Database &database, const FleetState &fleet) {
    Batch batch;
    for (auto rows = database.prepare("SELECT body FROM newcomer.journal WHERE site = '' ORDER BY position");
         rows.step();) {
        auto event = json::decodeBytes<Event>(rows.bytes(0));
        event.records.removeIf([&fleet](const StoredRecord &record) {
            return QStringList{"settings", "rules", Automation::kRecordKind}.contains(record.kind) ||
                   (record.kind == QLatin1String(Tenant::kRecordKind) && fleet.tenants.find(record.id) != nullptr);
        });
        batch.events.append(event);
    }
    return batch;
}

} // namespace

Result<QStringList> moveIn(const QString &standaloneFolder, const QString &storeFolder) {
    if (!QFile::exists(standaloneFolder + "/fleet.db")) {
        return Error{ErrorKind::Usage, Tr::tr("There is no store in %1.").arg(standaloneFolder),
                     Tr::tr("Name the standalone store with --from.")};
    }
    FLEET_ASSIGN(const auto hub, Hub::open(storeFolder));
    FLEET_ASSIGN(const auto newcomer, LocalWorkspace::open(standaloneFolder));
    const FileLock ours(hub->workspace().lockPath());
    const FileLock theirs(newcomer->lockPath());
    if (!ours.tryLock() || !theirs.tryLock()) {
        return Error{ErrorKind::Usage, Tr::tr("An engine is running on one of the two stores."),
                     Tr::tr("Stop the hub and the console, and retry.")};
    }
    FLEET_ASSIGN(const QByteArray link, newcomer->database().localValue(kHubLinkKey));
    FLEET_ASSIGN(const Verification verified, newcomer->database().verify());
    if (!link.isEmpty() || !verified.problem.isEmpty()) {
        return Error{ErrorKind::Input, link.isEmpty() ? verified.text() : Tr::tr("That store is a replica of a hub."),
                     Tr::tr("Nothing was changed.")};
    }
    Replica replica(newcomer->database());
    FLEET_TRY(replica.catchUp());
    FLEET_ASSIGN(const Snapshot own, hub->snapshot());
    FLEET_TRY(checkFit(replica.fleet(), own.fleet));
    QStringList names;
    for (const auto &site : replica.fleet().sites) {
        names.append(site->name);
    }

    // Its engine goes off first: whatever fails after this, the sites never have two authorities.
    FLEET_TRY(copySecrets(*newcomer, hub->services().secrets));
    FLEET_TRY(newcomer->database().leaveHome());
    sql::Database database(hub->workspace().database().path());
    FLEET_TRY(database.open(":/migrations/store"));
    FLEET_ASSIGN(const Batch retold, database.guarded([&] {
        database.prepare("ATTACH ? AS newcomer").run(newcomer->database().path());
        return retell(database, own.fleet);
    }));
    FLEET_TRY(hub->services().store.commit(retold));
    FLEET_TRY(database.write([&database] {
        database.execute(
            "INSERT INTO main.journal (site, epoch, sequence, device, body, hash) SELECT site, epoch, sequence, "
            "device, "
            "body, hash FROM newcomer.journal WHERE site != '' ORDER BY position;"
            "INSERT INTO main.heads SELECT * FROM newcomer.heads WHERE site != '';"
            "INSERT OR REPLACE INTO main.records SELECT * FROM newcomer.records WHERE site != '' ORDER BY rowid;"
            "INSERT OR IGNORE INTO main.local_values SELECT * FROM newcomer.local_values WHERE key LIKE 'readings/%' "
            "OR "
            "key LIKE 'test-output/%' OR key LIKE 'rack-power/%'");
    }));
    Batch arrival;
    for (const auto &site : replica.fleet().sites) {
        arrival.events.append({.siteId = site->id,
                               .time = hub->now(),
                               .actor = newcomer->actor(),
                               .kind = "site.moved-in",
                               .text = Tr::tr("The hub became its authority.")});
    }
    FLEET_TRY(hub->services().store.commit(arrival));
    FLEET_TRY(hub->saveCheckpoints());
    return names;
}

} // namespace fleet::hub
