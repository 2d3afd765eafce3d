#pragma once

#include "backends/sqlite/Database.h"
#include "models/ports/Store.h"

namespace fleet {

/// Where one site's chain stands.
struct ChainHead {
    qint64 sequence = 0;
    QByteArray hash; ///< Empty before the first event.

    /// Moves on by one event, over its stored bytes: a re-serialisation could differ.
    void extend(QByteArrayView body);
    bool operator==(const ChainHead &) const = default;
};

QHash<QString, ChainHead> readHeads(const sql::Database &database);

/// Checks every chain, and that the state tables are what a replay of the journal gives. Call it in a transaction.
Verification verifyJournal(const sql::Database &database);

} // namespace fleet
