#include "backends/history/Writer.h"

#include "models/base/JsonCodec.h"

namespace fleet::history {
namespace {

constexpr qint64 kMaxPartsOfDevice = 2048;
constexpr qsizetype kRememberedLayouts = 8;

/// It differs between streams, so that they are not all merged in one flush.
qint64 smallBlocksAllowed(qint64 streamId) {
    return static_cast<qint64>(Block::kSealedRows) + (streamId % 32);
}

} // namespace

Writer::Writer(const sql::Database &database)
    : m_database(database),
      m_addBlock(database.prepare("INSERT INTO blocks (sealed, stream, first_at, last_at, layout, interval, size, "
                                  "bytes) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")),
      m_updateStream(
          database.prepare("UPDATE streams SET heard_at = max(heard_at, ?2), measured_at = max(measured_at, ?3), "
                           "failure = iif(?4 >= tried_at, ?5, failure), tried_at = max(tried_at, ?4) WHERE id = ?1")) {}

void Writer::write(const News &news, const TelemetrySettings &settings) {
    for (const StreamNews &one : news.streams) {
        Stream &stream = streamFor(one.key);
        m_updateStream.run(stream.id, millisecondsOf(one.heardAt), millisecondsOf(one.measuredAt),
                           millisecondsOf(one.triedAt), one.failure);
        for (const auto &[layout, block] : one.blocks) {
            if (!stream.layoutIds.contains(layout->id)) {
                storeLayout(one.key, *layout, block.lastAt);
                stream.layoutIds = QList{layout->id} + stream.layoutIds.mid(0, kRememberedLayouts - 1);
            }
            storeBlock(stream.id, layout->id,
                       one.key.second == SignalSource::Bmc ? settings.bmcInterval : settings.interval, block);
            stream.smallBlocks += block.isSealed ? 0 : 1;
            if (stream.smallBlocks >= smallBlocksAllowed(stream.id)) {
                mergeSmallBlocks(stream.id);
                stream.smallBlocks = 0;
            }
        }
    }
    if (!news.jobs.isEmpty()) {
        storeJobs(news.jobs);
    }
}

void Writer::forgetLayouts() {
    for (auto &[key, stream] : m_streams) {
        stream.layoutIds.clear();
    }
}

Writer::Stream &Writer::streamFor(const StreamKey &key) {
    Stream &stream = m_streams[key];
    if (stream.id == 0) {
        const QString source = nameOf(key.second);
        m_database.prepare("INSERT OR IGNORE INTO streams (device, source) VALUES (?, ?)").run(key.first, source);
        sql::Statement find =
            m_database.prepare("SELECT id, (SELECT count(*) FROM blocks WHERE sealed = 0 AND stream = streams.id) "
                               "FROM streams WHERE device = ? AND source = ?");
        find.run(key.first, source);
        stream = {find.integer(0), find.integer(1)};
    }
    return stream;
}

void Writer::storeLayout(const StreamKey &key, const Layout &layout, Instant seenAt) {
    m_database.prepare("INSERT OR IGNORE INTO layouts VALUES (?, ?)").run(layout.id, layout.bytes);
    const LayoutPointer stored = Layout::read(layout.bytes); // Its texts are within their limits.
    if (!stored || stored->parts.isEmpty()) {
        return;
    }
    sql::Statement addPart = m_database.prepare(
        "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
        "SET seen_at = excluded.seen_at, record = excluded.record WHERE excluded.seen_at >= seen_at");
    for (const WatchedPart &part : stored->parts) {
        const QByteArray record = json::encode(part);
        addPart.run(key.first, nameOf(key.second), part.id, part.serial, millisecondsOf(seenAt), sql::Utf8{record});
    }
    m_database
        .prepare("DELETE FROM parts WHERE rowid IN "
                 "(SELECT rowid FROM parts WHERE device = ? ORDER BY seen_at DESC LIMIT -1 OFFSET ?)")
        .run(key.first, kMaxPartsOfDevice);
}

void Writer::storeBlock(qint64 streamId, qint64 layoutId, Duration interval, const Block &block) {
    m_addBlock.run(qint64{block.isSealed ? 1 : 0}, streamId, millisecondsOf(block.firstAt),
                   millisecondsOf(block.lastAt), layoutId, qint64{interval.count()}, qint64{block.bytes.size()},
                   block.bytes);
}

void Writer::mergeSmallBlocks(qint64 streamId) {
    std::map<std::pair<qint64, Duration>, Table> tables;
    Shelf shelf(m_database);
    sql::Statement small =
        m_database.prepare("SELECT layout, interval, bytes FROM blocks WHERE sealed = 0 AND stream = ? ORDER BY id");
    for (small.bind(streamId); small.step();) {
        shelf.open(small.integer(0), small.bytes(2)).moveTo(tables[{small.integer(0), Duration(small.integer(1))}]);
    }
    m_database.prepare("DELETE FROM blocks WHERE sealed = 0 AND stream = ?").run(streamId);
    for (const auto &[shape, table] : tables) {
        if (!table.rows.empty()) {
            Block block = Block::of(table);
            block.isSealed = true;
            storeBlock(streamId, shape.first, shape.second, block);
        }
    }
}

void Writer::storeJobs(const QList<JobSighting> &jobs) {
    // Sightings whose times overlap are of one run.
    sql::Statement takeRun = m_database.prepare("DELETE FROM jobs WHERE scheduler = ? AND id = ? AND "
                                                "last_seen_at >= ? AND started_at <= ? RETURNING record");
    sql::Statement addRun = m_database.prepare("INSERT INTO jobs VALUES (?, ?, ?, ?, ?)");
    for (JobSighting job : jobs) {
        takeRun.bind(job.scheduler, job.id, millisecondsOf(job.startedAt), millisecondsOf(job.lastSeenAt));
        job.startedAt = job.startedAt == Instant{} ? job.lastSeenAt : job.startedAt;
        while (takeRun.step()) {
            const auto known = json::decodeBytes<JobSighting>(takeRun.bytes(0));
            const Instant startedAt = std::min(job.startedAt, known.startedAt);
            // A node that has dropped out of a job was still part of it.
            QStringList deviceIds = known.deviceIds + job.deviceIds;
            deviceIds.removeDuplicates();
            job = known.lastSeenAt > job.lastSeenAt ? known : job;
            job.startedAt = startedAt;
            job.deviceIds = deviceIds;
        }
        const QByteArray record = json::encode(job);
        addRun.run(job.scheduler, job.id, millisecondsOf(job.startedAt), millisecondsOf(job.lastSeenAt),
                   sql::Utf8{record});
    }
}

} // namespace fleet::history
