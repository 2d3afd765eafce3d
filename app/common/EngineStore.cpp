#include "app/common/EngineStore.h"

#include "models/fleet/FleetLoader.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {

Result<std::shared_ptr<const LoadedFleet>> EngineStore::load() {
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(m_whole));
    m_unloaded = sites.byId.keys();
    if (m_unloaded.isEmpty()) {
        return m_whole.load();
    }
    FleetLoader loader;
    FLEET_TRY(m_whole.readOwnSites([&loader](QStringView kind, const QByteArray &body) { loader.take(kind, body); }));
    return std::make_shared<const LoadedFleet>(LoadedFleet{loader.finish()});
}

Result<QList<Action>> EngineStore::outbox() {
    FLEET_ASSIGN(QList<Action> intents, m_whole.outbox());
    FLEET_ASSIGN(const SatelliteSites sites, intents.isEmpty() ? SatelliteSites{} : SatelliteSites::read(m_whole));
    intents.removeIf(
        [&](const Action &intent) { return sites.byId.contains(intent.siteId) || m_unloaded.contains(intent.siteId); });
    return intents;
}

Result<> EngineStore::commit(Batch batch) {
    FLEET_ASSIGN(const SatelliteSites sites, batch.events.isEmpty() ? SatelliteSites{} : SatelliteSites::read(m_whole));
    if (std::ranges::any_of(batch.events, [&sites](const Event &event) { return sites.byId.contains(event.siteId); })) {
        return Error{ErrorKind::Refused, Tr::tr("Only its satellite writes to that site's journal."), {}};
    }
    return m_whole.commit(std::move(batch));
}

} // namespace fleet
