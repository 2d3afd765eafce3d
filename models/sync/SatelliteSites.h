#pragma once

#include "models/health/WatchStatus.h"
#include "models/ports/Store.h"

namespace fleet {

class FleetState;

/// Which of a hub's sites its satellites run. It is a local value of the hub's store.
struct SatelliteSites {
    static constexpr auto kKey = "satellites/sites";

    struct Entry {
        QString satellite;
        Instant watchedAt;
        Instant watchedUntil;
        QList<Tally> tallies;

        static void fields(auto &self, auto &&field) {
            field("satellite", self.satellite);
            field("watched_at", self.watchedAt);
            field("watched_until", self.watchedUntil);
            field("tallies", self.tallies);
        }
    };

    QMap<QString, Entry> byId;
    TextMap takenOver; ///< From which satellite, by site id.

    static Result<SatelliteSites> read(Store &store);
    [[nodiscard]] QStringList idsOf(const QString &satellite) const;

    static void fields(auto &self, auto &&field) {
        field("sites", self.byId);
        field("taken_over", self.takenOver);
    }
};

/// The engine's own, with what satellites have said of their sites. A hub that collects nothing itself counts as
/// watching while any of them is.
Result<WatchStatus> readWatchStatus(Store &store);

/// For what only a site's own engine may change.
Result<> checkRunHere(const FleetState &fleet, const QString &siteId);

} // namespace fleet
