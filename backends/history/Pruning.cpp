#include "backends/history/Writer.h"

namespace fleet::history {
namespace {

constexpr qint64 kEveryStream = 0;

qint64 bytesInUse(const sql::Database &database) {
    sql::Statement query = database.prepare("SELECT (page_count - freelist_count) * page_size "
                                            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size");
    query.step();
    return query.integer(0);
}

void dropUnusedLayouts(const sql::Database &database) {
    database.execute("DELETE FROM layouts WHERE id NOT IN (SELECT layout FROM blocks)");
}

/// The stream that holds over a tenth of the room, and ten times what the middle one does.
qint64 greediestStream(const sql::Database &database, qint64 maxBytes) {
    std::vector<std::pair<qint64, qint64>> sizes;
    for (sql::Statement query = database.prepare("SELECT sum(size), stream FROM blocks GROUP BY stream ORDER BY 1");
         query.step();) {
        sizes.emplace_back(query.integer(0), query.integer(1));
    }
    return !sizes.empty() && sizes.back().first > std::max(maxBytes / 10, 10 * sizes[(sizes.size() - 1) / 2].first)
               ? sizes.back().second
               : kEveryStream;
}

/// False if there was none.
bool dropOldest(const sql::Database &database, qint64 streamId, qint64 bytes) {
    constexpr qint64 kRowOverhead = 80;
    std::vector<qint64> ids;
    sql::Statement oldest = database.prepare("SELECT id, size FROM blocks WHERE ? IN (0, stream) ORDER BY last_at");
    for (oldest.bind(streamId); bytes > 0 && oldest.step(); bytes -= oldest.integer(1) + kRowOverhead) {
        ids.push_back(oldest.integer(0));
    }
    oldest.bind(streamId);
    sql::Statement drop = database.prepare("DELETE FROM blocks WHERE id = ?");
    for (const qint64 id : ids) {
        drop.run(id);
    }
    return !ids.empty();
}

} // namespace

void dropOlderThan(const sql::Database &database, Instant cutoff) {
    database.prepare("DELETE FROM blocks WHERE sealed IN (0, 1) AND stream IN (SELECT id FROM streams) AND last_at < ?")
        .run(millisecondsOf(cutoff));
    database.prepare("DELETE FROM jobs WHERE last_seen_at < ?").run(millisecondsOf(cutoff));
    dropUnusedLayouts(database);
}

bool dropBeyond(const sql::Database &database, qint64 maxBytes) {
    if (bytesInUse(database) <= maxBytes) {
        return false;
    }
    const qint64 goal = maxBytes - (maxBytes / 10);
    for (qint64 used = bytesInUse(database); used > goal; used = bytesInUse(database)) {
        // A block frees more than its size, for pages are not full: so half is asked for, and the rest measured.
        if (!dropOldest(database, greediestStream(database, maxBytes), std::max((used - goal) / 2, maxBytes / 20))) {
            break;
        }
        dropUnusedLayouts(database);
    }
    return true;
}

} // namespace fleet::history
