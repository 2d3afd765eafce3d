#pragma once

#include "backends/sql/Database.h"
#include "models/ports/Store.h"

namespace fleet {

inline constexpr auto kPutEvent =
    "INSERT INTO journal (site, epoch, sequence, device, body, hash) VALUES (?, ?, ?, nullif(?, ''), ?, ?)";
inline constexpr auto kPutRecord = "INSERT INTO records (kind, id, body, site) VALUES (?, ?, ?, ?) ON CONFLICT (kind, "
                                   "id) DO UPDATE SET body = excluded.body, site = excluded.site";
inline constexpr auto kPutHead = "INSERT INTO heads VALUES (?, ?, ?) ON CONFLICT (site) DO UPDATE SET sequence = "
                                 "excluded.sequence, hash = excluded.hash";

/// Where one site's chain stands.
struct ChainHead {
    qint64 sequence = 0;
    QByteArray hash; ///< Empty before the first event.

    /// Moves on by one event, over its stored bytes: a re-serialisation could differ.
    void extend(QByteArrayView body);
    bool operator==(const ChainHead &) const = default;
};

/// Stores events that were hashed elsewhere, a line each, and their records. False if they do not continue our chains.
/// `moved` gets the new heads, which the caller must store. `check` may throw.
bool appendLines(
    const sql::Database &database, const QByteArray &lines, QHash<QString, ChainHead> &moved,
    const std::function<void(const Event &)> &check = [](const Event &) {});

QHash<QString, ChainHead> readHeads(const sql::Database &database);

/// Checks every chain, and that the state tables are what a replay of the journal gives. Call it in a transaction.
Verification verifyJournal(const sql::Database &database);

} // namespace fleet
