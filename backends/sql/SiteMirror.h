#pragma once

#include "backends/sql/SqlStore.h"
#include "models/sync/Exchange.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {

/// A hub's copy of its satellites' chains, in its own journal. Every call blocks.
class SiteMirror {
public:
    explicit SiteMirror(const QString &path) : m_database(path) {}
    Result<> open() { return m_database.open(":/migrations/store"); }

    /// All or nothing. Mismatch means that the events do not continue our copy, and Refused that they are not that
    /// satellite's to write. A site that is new here becomes its own, if `satellite` may have one of that name.
    Result<> take(const Grant &satellite, const SatelliteReport &report, Instant now);
    /// `status` is by our clock.
    Result<> noteWatch(const QString &satellite, const WatchStatus &status);
    /// For a site that moves here: its events, to carry on from.
    Result<> inherit(const QByteArray &lines);

private:
    sql::Database m_database;
};

} // namespace fleet
