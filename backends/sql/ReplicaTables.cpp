#include "backends/sql/ReplicaTables.h"

#include "backends/files/Files.h"
#include "backends/sql/JournalFeed.h"
#include "backends/sql/SqlStore.h"
#include "models/base/Ids.h"
#include "models/base/PeerTime.h"
#include "models/journal/Replica.h"

namespace fleet {
namespace {

using sql::Utf8;

LinkRecord readLink(const sql::Database &database) {
    return json::decodeBytes<LinkRecord>(readLocal(database, kHubLinkKey));
}

/// What is queued was meant for a hub that has since lost part of its past.
void doubtOutbox(const sql::Database &database) {
    database.execute(
        "UPDATE outbox SET doubt = 'older' WHERE doubt = ''; UPDATE outbox SET progress = 1 WHERE progress = 2");
}

/// Each comes out again as the hub's journal shows that it still has it.
void keepWhatMayBeLost(const sql::Database &database, Instant now) {
    doubtOutbox(database);
    database.execute("INSERT OR IGNORE INTO outbox (id, body, progress, doubt) SELECT id, body, 1, 'forgotten' FROM "
                     "records WHERE kind = 'action' AND id IN (SELECT id FROM delivered) ORDER BY rowid");
    database.prepare("INSERT INTO orphans SELECT ?, site, sequence, body, hash FROM journal")
        .run(qint64{now.time_since_epoch().count()});
}

void putCheckpoints(const sql::Database &database, const char *statement, const QList<Checkpoint> &checkpoints) {
    auto put = database.prepare(statement);
    for (const Checkpoint &checkpoint : checkpoints) {
        put.run(checkpoint.siteId, checkpoint.sequence, QByteArray::fromHex(checkpoint.hash.toLatin1()));
    }
}

} // namespace

Result<LinkRecord> ReplicaTables::link() {
    return m_database.guarded([this] { return readLink(m_database); });
}

Result<> ReplicaTables::editLink(const std::function<void(LinkRecord &)> &edit) {
    return m_database.write([&] {
        LinkRecord record = readLink(m_database);
        edit(record);
        putLocal(m_database, kHubLinkKey, json::encode(record));
    });
}

Result<bool> ReplicaTables::hasJournal() {
    return m_database.guarded([this] { return m_database.prepare("SELECT 1 FROM heads").step(); });
}

Result<qint64> ReplicaTables::orphanCount() {
    return m_database.guarded([this] {
        auto count = m_database.prepare("SELECT count(*) FROM orphans");
        count.step();
        return count.integer(0);
    });
}

Result<ReplicaTables::Applied> ReplicaTables::apply(const LinkRecord &before, const FeedHeader &header, Instant wall,
                                                    const std::function<bool(LinkRecord &)> &fill) {
    if (!std::ranges::all_of(header.checkpoints,
                             [&header](const Checkpoint &one) { return isSignedBy(one, header.hubKey); })) {
        return Applied::Broken;
    }
    // The file of checkpoints must follow the journal in the journal's own order.
    const std::scoped_lock inThisProgram(m_applying);
    const FileLock inEveryProgram(m_folder + "/sync.lock");
    while (!inEveryProgram.tryLock()) {
        systemClock().sleep(5ms, {});
    }
    FLEET_ASSIGN(LinkRecord record, link());
    if (record.last.cursor != before.last.cursor || record.last.era != before.last.era ||
        record.isFilled != before.isFilled || record.chosenSites != before.chosenSites) {
        return Applied::Overtaken;
    }
    FLEET_ASSIGN(const bool isWhole, m_database.guarded([&] {
        m_database.execute("BEGIN IMMEDIATE");
        record = readLink(m_database);
        if (!fill(record)) {
            m_database.execute("ROLLBACK");
            return false;
        }
        if (record.last.time != Instant{} && record.last.era != header.era) {
            doubtOutbox(m_database);
        }
        if (!header.checkpoints.isEmpty()) {
            putCheckpoints(m_database, kPutHead, header.checkpoints);
            m_database.execute(
                "INSERT OR IGNORE INTO delivered SELECT id FROM outbox WHERE EXISTS (SELECT 1 FROM records WHERE kind "
                "= "
                "'action' AND records.id = outbox.id); DELETE FROM outbox WHERE EXISTS (SELECT 1 FROM records WHERE "
                "kind = 'action' AND records.id = outbox.id)");
        }
        if (!header.hasMore && (record.last.hasMore || !before.isFilled)) {
            m_database.execute("DELETE FROM orphans WHERE hash IN (SELECT hash FROM journal)");
        }
        for (const Checkpoint &checkpoint : header.checkpoints) {
            record.checkpoints.bySite.insert(checkpoint.siteId, checkpoint);
        }
        record.last = header;
        record.last.checkpoints.clear();
        record.last.status = {};
        record.clockOffset = plausible(header.time) - wall;
        putLocal(m_database, kHubLinkKey, json::encode(record));
        putLocal(m_database, WatchStatus::kKey, json::encode(header.status));
        m_database.execute("COMMIT");
        return true;
    }));
    if (isWhole && !header.checkpoints.isEmpty()) {
        FLEET_TRY(record.checkpoints.save(m_folder));
    }
    return isWhole ? Applied::Yes : Applied::Broken;
}

Result<ReplicaTables::Applied> ReplicaTables::restart(const LinkRecord &before, const FeedHeader &header,
                                                      const QByteArray &snapshot, bool hasDiverged, Instant wall) {
    Result<> cleared;
    auto applied = apply(before, header, wall, [&](LinkRecord &record) {
        record.checkpoints = {.key = header.hubKey};
        cleared = record.checkpoints.save(m_folder);
        if (const bool isRestored = record.last.time != Instant{} && record.last.era != header.era;
            hasDiverged || isRestored) {
            keepWhatMayBeLost(m_database, header.time);
            record.hasUnexplainedLoss = record.hasUnexplainedLoss || !isRestored;
        }
        m_database.execute("DELETE FROM journal; DELETE FROM heads; DELETE FROM base_heads; DELETE FROM records");
        putCheckpoints(m_database, "INSERT INTO base_heads VALUES (?, ?, ?)", header.checkpoints);
        putLocal(m_database, kGenerationKey, newId().toUtf8());
        putLocal(m_database, Checkpoints::kKeyName, header.hubKey.toUtf8());
        record.isFilled = true;
        record.hasSnapshot = header.cursor.position > 0;
        auto insert = m_database.prepare("INSERT OR REPLACE INTO records (kind, id, site, body) VALUES (?, ?, ?, ?)");
        return cleared && readSnapshot(snapshot, [&insert](const std::array<QByteArray, 4> &row) {
                   insert.run(Utf8{row[0]}, Utf8{row[1]}, Utf8{row[2]}, Utf8{row[3]});
               });
    });
    FLEET_TRY(cleared);
    return applied;
}

Result<ReplicaTables::Applied> ReplicaTables::append(const LinkRecord &before, const FeedHeader &header,
                                                     const QByteArray &lines, Instant wall) {
    return apply(before, header, wall, [&](LinkRecord & /*record*/) {
        QHash<QString, ChainHead> moved;
        if (!appendLines(m_database, lines, moved)) {
            return false;
        }
        for (const Checkpoint &checkpoint : header.checkpoints) {
            if (moved.take(checkpoint.siteId) !=
                ChainHead{checkpoint.sequence, QByteArray::fromHex(checkpoint.hash.toLatin1())}) {
                return false;
            }
        }
        return moved.isEmpty();
    });
}

} // namespace fleet
