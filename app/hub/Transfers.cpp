#include "app/hub/Keeping.h"
#include "backends/files/Files.h"
#include "backends/sql/EngineLock.h"
#include "backends/yaml/SettingsFile.h"
#include "models/engine/Ledger.h"

#include "app/hub/Answers.h"
#include "models/base/Text.h"
#include <QDir>

namespace fleet::hub {
namespace {

Result<qint64> nextEpoch(Store &store) {
    FLEET_ASSIGN(const QByteArray epoch, store.localValue(kEpochKey));
    return std::max<qint64>(epoch.toLongLong(), 1) + 1;
}

/// Returns the names of those that are its devices' alone.
Result<QStringList> copySiteSecrets(Hub &hub, const Snapshot &snapshot, const QString &siteId, SecretStore &to) {
    QSet<QString> machines;
    for (const auto &device : snapshot.fleet.devices()) {
        if (device->siteId == siteId) {
            machines += {bmcPasswordName(device->id), factoryPasswordName(device->id),
                         factoryPasswordName(device->serial), factoryPasswordName(device->bmc.address)};
        }
    }
    const QByteArray settings = settingsYaml(*snapshot.settings);
    FLEET_ASSIGN(const QStringList names, hub.workspace().secrets().names());
    QMap<QString, Secret> secrets;
    QStringList theirs;
    for (const QString &name : names) {
        const bool isOfBmc = machines.contains(name.section(u'/', 0, 1));
        if (isOfBmc || machines.contains(name) || settings.contains("store:" + name.toUtf8())) {
            FLEET_ASSIGN(secrets[name], hub.workspace().secrets().get(name));
        }
        if (isOfBmc && name.startsWith(u"bmc/")) { // A factory's password may be another site's too.
            theirs.append(name);
        }
    }
    FLEET_TRY(to.put(secrets));
    return theirs;
}

Result<> copySite(Hub &hub, const FleetState &fleet, const QString &siteId, LocalWorkspace &to) {
    Ledger ledger(to.database(), systemClock());
    ledger.begin("store.moved-out", {}, {}, to.actor(),
                 Tr::tr("A satellite runs the site %1.").arg(fleet.sites.value(siteId).name));
    for (const auto &type : fleet.types) {
        ledger.put(*type);
    }
    for (const auto &tenant : fleet.tenants) {
        ledger.put(*tenant);
    }
    ledger.put(fleet.automation);
    FLEET_TRY(ledger.commit());

    SiteMirror mirror(to.database().path());
    FLEET_TRY(mirror.open());
    for (FeedPage page{.hasMore = true}; page.hasMore;) {
        FLEET_ASSIGN(page, hub.feed().eventsAfter(page.cursor, QStringList{siteId}));
        QByteArrayList lines = page.payload.split('\n');
        lines.removeIf([&siteId](const QByteArray &line) { return QJsonDocument::fromJson(line)[u"site"] != siteId; });
        FLEET_TRY(mirror.inherit(lines.join('\n')));
    }
    FLEET_ASSIGN(const auto values, hub.workspace().database().localValuesUnder(kValuesOfSites));
    Batch batch{.localValues = values};
    batch.localValues.removeIf([&](const auto &value) { return siteOfValue(fleet, value.key()) != siteId; });
    return to.database().commit(batch);
}

} // namespace

Result<> moveOut(const QString &storeFolder, const QString &siteName, const QString &satellite,
                 const QString &newFolder) {
    FLEET_TRY(Grant::of(satellite, "satellite", {}, {siteName}));
    FLEET_ASSIGN(const auto hub, openStopped(storeFolder));
    EngineLock lock(hub->workspace().database());
    FLEET_TRY(lock.lockOrRefuse());
    FLEET_ASSIGN(const Snapshot snapshot, hub->snapshot());
    const FleetState &fleet = snapshot.fleet;
    const auto found = std::ranges::find_if(
        fleet.sites, [&siteName](const auto &site) { return equalsIgnoringCase(site->name, siteName); });
    if (found == fleet.sites.end()) {
        return Error{ErrorKind::Usage, Tr::tr("The hub offers you no site \"%1\".").arg(siteName),
                     Tr::tr("Nothing was changed.")};
    }
    const QString siteId = (*found)->id;
    FLEET_TRY(checkRunHere(fleet, siteId));
    if (std::ranges::any_of(fleet.openActions(),
                            [&siteId](const Action *action) { return action->siteId == siteId; })) {
        return Error{ErrorKind::Usage, Tr::tr("That site has actions that have not ended."),
                     Tr::tr("Let them finish or cancel them there.")};
    }

    // The new store's engine stays off until the hub has let go, so the site never has two authorities.
    FLEET_TRY(prepareEmpty(newFolder));
    FLEET_ASSIGN(const auto newcomer, LocalWorkspace::open(newFolder));
    FLEET_TRY(newcomer->database().leaveHome());
    FLEET_TRY(copySiteFiles(storeFolder, newFolder));
    FLEET_ASSIGN(const QStringList passwords, copySiteSecrets(*hub, snapshot, siteId, newcomer->secrets()));
    FLEET_TRY(copySite(*hub, fleet, siteId, *newcomer));
    FLEET_ASSIGN(const qint64 epoch, nextEpoch(hub->services().store));
    FLEET_TRY(newcomer->database().setLocalValue(kEpochKey, QByteArray::number(epoch - 1)));
    FLEET_ASSIGN(const Verification verified, newcomer->database().verify());
    if (!verified.problem.isEmpty()) {
        return Error{ErrorKind::Storage, verified.text(), Tr::tr("Nothing was changed.")};
    }

    FLEET_ASSIGN(SatelliteSites sites, SatelliteSites::read(hub->services().store));
    sites.byId.insert(siteId, {satellite});
    sites.takenOver.remove(siteId);
    FLEET_TRY(hub->services().store.setLocalValue(SatelliteSites::kKey, json::encode(sites)));
    FLEET_TRY(newcomer->database().moveHome());
    FLEET_TRY(
        newcomer->database().commit({{{.siteId = siteId,
                                       .time = hub->now(),
                                       .actor = newcomer->actor(),
                                       .kind = "site.moved-out",
                                       .text = Tr::tr("The satellite %1 became its authority.").arg(satellite)}}}));

    QMap<QString, Secret> gone;
    for (const QString &name : passwords) {
        gone.insert(name, {});
    }
    return hub->workspace().secrets().put(gone);
}

Result<QStringList> takeOver(Hub &hub, const QString &satellite, const QString &actor) {
    Store &store = hub.services().store;
    FLEET_TRY(hub.checkAuthority());
    FLEET_ASSIGN(const qint64 epoch, nextEpoch(store));
    FLEET_TRY(store.setLocalValue(kEpochKey, QByteArray::number(epoch)));
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    FLEET_ASSIGN(SatelliteSites sites, SatelliteSites::read(store));
    const QStringList ids = sites.idsOf(satellite);

    Ledger ledger(store, hub.services().clock, snapshot.fleet);
    QStringList names;
    for (const QString &id : ids) {
        Site site = snapshot.fleet.sites.value(id);
        names.append(site.name);
        site.breakerTrippedAt = ledger.now();
        ledger.begin("site.taken-over", id, {}, actor,
                     Tr::tr("The hub took it over from the satellite %1, and may not know all that has been done.")
                         .arg(satellite));
        ledger.put(site);
        sites.byId.remove(id);
        sites.takenOver.insert(id, satellite);
    }
    for (const Action *action : snapshot.fleet.openActions()) {
        if (ids.contains(action->siteId)) {
            ledger.takeFromOutbox(action->id);
            ledger.finish(*action, action->hasStarted() ? ActionStatus::Failed : ActionStatus::Refused,
                          Tr::tr("It was the satellite's, and may have been carried out."),
                          Tr::tr("Look at how things are now, and ask again if need be."));
        }
    }
    ledger.setLocalValue(SatelliteSites::kKey, json::encode(sites));
    FLEET_TRY(ledger.commit());
    FLEET_TRY(hub.store().remove(SatelliteRecord::kRecordKind, satellite));
    return names;
}

} // namespace fleet::hub
