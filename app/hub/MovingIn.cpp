#include "app/hub/Hub.h"
#include "app/hub/Keeping.h"
#include "backends/files/Files.h"
#include "backends/sql/EngineLock.h"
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
    FLEET_ASSIGN(const QStringList names, from.secrets().names());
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
Event retold(Event event, const FleetState &fleet) {
    event.records.removeIf([&fleet](const StoredRecord &record) {
        return QStringList{"settings", "rules", Automation::kRecordKind}.contains(record.kind) ||
               (record.kind == QLatin1String(Tenant::kRecordKind) && fleet.tenants.find(record.id) != nullptr);
    });
    return event;
}

} // namespace

Result<QStringList> moveIn(const QString &standaloneFolder, const QString &storeFolder) {
    if (!QFile::exists(standaloneFolder + "/fleet.db")) {
        return Error{ErrorKind::Usage, Tr::tr("There is no store in %1.").arg(standaloneFolder),
                     Tr::tr("Name the standalone store with --from.")};
    }
    FLEET_ASSIGN(const auto hub, Hub::open(storeFolder));
    FLEET_ASSIGN(const auto newcomer, LocalWorkspace::open(standaloneFolder));
    EngineLock ours(hub->workspace().database());
    EngineLock theirs(newcomer->database());
    FLEET_ASSIGN(const bool hasOurs, ours.tryLock());
    FLEET_ASSIGN(const bool hasTheirs, theirs.tryLock());
    if (!hasOurs || !hasTheirs) {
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
    Batch ofNoSite;
    QByteArray lines;
    FLEET_TRY(newcomer->database().readJournal(std::nullopt, [&](const JournalLine &line) {
        if (line.siteId.isEmpty()) {
            ofNoSite.events.append(retold(json::decodeBytes<Event>(line.body), own.fleet));
        } else {
            lines += line.body + '\n';
        }
        return true;
    }));
    FLEET_ASSIGN(ofNoSite.localValues, newcomer->database().localValuesUnder(kValuesOfSites));
    FLEET_TRY(hub->services().store.commit(ofNoSite));
    FLEET_TRY(hub->mirror().inherit(lines));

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
