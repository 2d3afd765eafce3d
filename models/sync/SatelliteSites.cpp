#include "models/sync/SatelliteSites.h"

#include "models/base/JsonCodec.h"
#include "models/fleet/FleetState.h"

namespace fleet {

Result<SatelliteSites> SatelliteSites::read(Store &store) {
    FLEET_ASSIGN(const QByteArray bytes, store.localValue(kKey));
    return json::decodeBytes<SatelliteSites>(bytes);
}

QStringList SatelliteSites::idsOf(const QString &satellite) const {
    QStringList ids = byId.keys();
    ids.removeIf([&](const QString &id) { return byId[id].satellite != satellite; });
    return ids;
}

Result<WatchStatus> readWatchStatus(Store &store) {
    FLEET_ASSIGN(const QByteArray bytes, store.localValue(WatchStatus::kKey));
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(store));
    auto status = json::decodeBytes<WatchStatus>(bytes);
    const bool collectsNothing = status.at == Instant{};
    for (auto site = sites.byId.begin(); site != sites.byId.end(); ++site) {
        status.satelliteSites.insert(site.key(), site->watchedUntil);
        status.tallies += site->tallies;
        if (collectsNothing) {
            status.at = std::max(status.at, site->watchedAt);
            status.validUntil = std::max(status.validUntil, site->watchedUntil);
        }
    }
    return status;
}

Result<> checkRunHere(const FleetState &fleet, const QString &siteId) {
    if (!fleet.satelliteSites.contains(siteId)) {
        return {};
    }
    return Error{ErrorKind::Refused, Tr::tr("A satellite runs the site %1.").arg(fleet.sites.value(siteId).name),
                 Tr::tr("Do this on a console that is connected to that satellite.")};
}

} // namespace fleet
