#pragma once

#include "backends/history/Backlog.h"
#include "backends/history/Shelf.h"
#include "models/settings/WatchSettings.h"

namespace fleet::history {

/// Puts news into the file, and merges small blocks. It remembers what it has written, so after a failure make another.
/// Call it within a transaction. It throws SqlFailure.
class Writer {
public:
    explicit Writer(const sql::Database &database);

    void write(const News &news, const TelemetrySettings &settings);
    /// For when layouts may have been pruned.
    void forgetLayouts();

private:
    struct Stream {
        qint64 id = 0;
        qint64 smallBlocks = 0;
        QList<qint64> layoutIds; ///< The last few, which are stored with their parts.
    };

    Stream &streamFor(const StreamKey &key);
    void storeLayout(const StreamKey &key, const Layout &layout, Instant seenAt);
    void storeBlock(qint64 streamId, qint64 layoutId, Duration interval, const Block &block);
    void mergeSmallBlocks(qint64 streamId);
    void storeJobs(const QList<JobSighting> &jobs);

    const sql::Database &m_database;
    sql::Statement m_addBlock;
    sql::Statement m_updateStream;
    std::map<StreamKey, Stream> m_streams;
};

/// Drops blocks and jobs that ended before `cutoff`.
void dropOlderThan(const sql::Database &database, Instant cutoff);
/// If the file holds more than `maxBytes`, makes room for a tenth of that, and returns true. The oldest blocks go,
/// but first those of a stream that has taken far more than the others.
bool dropBeyond(const sql::Database &database, qint64 maxBytes);

} // namespace fleet::history
