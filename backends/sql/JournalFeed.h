#pragma once

#include "backends/sql/Checkpoints.h"

namespace fleet {

/// The ids of the sites to give, beside what belongs to no site. With none, all.
using SiteScope = std::optional<QStringList>;

struct FeedPage {
    bool isDiverged = false; ///< The cursor is of another journal.
    Cursor cursor;
    bool hasMore = false;
    QByteArray payload;
    QHash<QString, ChainHead> heads; ///< Of the chains that the payload moves.
};

/// Reads the authority's journal for those who follow it. Every call blocks.
class JournalFeed {
public:
    explicit JournalFeed(const QString &path) : m_path(path), m_database(path) {}
    Result<> open() { return m_database.open(":/migrations/store"); }

    Result<Cursor> tip();
    Result<bool> has(const Cursor &cursor);
    Result<QHash<QString, ChainHead>> heads();
    /// None if that event is not in this journal.
    Result<std::optional<Cursor>> find(const Checkpoint &event);
    /// The last event of each of a site's epochs, newest first.
    Result<QList<Checkpoint>> endsOfEpochs(const QString &siteId);
    /// What is wrong, or nothing.
    Result<QString> check(const Checkpoints &checkpoints);
    /// About a mebibyte of events, a line each, byte for byte as they were hashed.
    Result<FeedPage> eventsAfter(const Cursor &cursor, const SiteScope &scope);
    /// Every record, in blocks that readSnapshot() reads.
    [[nodiscard]] Result<FeedPage> snapshot(const SiteScope &scope) const;

private:
    QString m_path;
    sql::Database m_database;
};

/// A payload is blocks, each a 32-bit big-endian size and that many bytes from qCompress(). A block holds the kind, id,
/// site and body of each of its records, each with such a size. Returns false if it is damaged.
bool readSnapshot(const QByteArray &payload, const std::function<void(const std::array<QByteArray, 4> &)> &take);

} // namespace fleet
