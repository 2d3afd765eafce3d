#include "backends/sql/JournalFeed.h"

#include <QtConcurrentRun>
#include <QtEndian>

namespace fleet {
namespace {

constexpr qsizetype kPageBytes = 1 << 20;
constexpr int kPageRows = 50'000;
constexpr qsizetype kBlockBytes = 1 << 20;
constexpr quint32 kMaxBlockBytes = 64 << 20;

bool isIn(const SiteScope &scope, const QString &siteId) {
    return !scope || siteId.isEmpty() || scope->contains(siteId);
}

Cursor tipOf(const sql::Database &database) {
    auto last = database.prepare("SELECT position, hash FROM journal ORDER BY position DESC LIMIT 1");
    return last.step() ? Cursor{last.integer(0), QString::fromLatin1(last.bytes(1).toHex())} : Cursor{};
}

bool isOnJournal(const sql::Database &database, const Cursor &cursor) {
    auto row = database.prepare("SELECT hash FROM journal WHERE position = ?");
    return cursor.position == 0 || (row.bind(cursor.position).step() && row.bytes(0).toHex() == cursor.hash.toLatin1());
}

void appendSized(QByteArray &out, const QByteArray &bytes) {
    out.resize(out.size() + 4);
    qToBigEndian(static_cast<quint32>(bytes.size()), out.end() - 4);
    out += bytes;
}

std::optional<QByteArray> takeSized(QByteArrayView &rest) {
    if (rest.size() < 4 || qFromBigEndian<quint32>(rest.data()) > rest.size() - 4) {
        return std::nullopt;
    }
    const qsizetype size = qFromBigEndian<quint32>(rest.data());
    QByteArray bytes = QByteArray::fromRawData(rest.sliced(4).data(), size);
    rest = rest.sliced(4 + size);
    return bytes;
}

} // namespace

Result<Cursor> JournalFeed::tip() {
    return m_database.guarded([this] { return tipOf(m_database); });
}

Result<bool> JournalFeed::has(const Cursor &cursor) {
    return m_database.guarded([&] { return isOnJournal(m_database, cursor); });
}

Result<QHash<QString, ChainHead>> JournalFeed::heads() {
    return m_database.guarded([this] { return readHeads(m_database); });
}

Result<std::optional<Cursor>> JournalFeed::find(const Checkpoint &event) {
    return m_database.guarded([&] {
        auto row = m_database.prepare(
            "SELECT position, hash FROM journal WHERE site = ? AND sequence = ? ORDER BY position DESC LIMIT 1");
        const bool isThere =
            row.bind(event.siteId, event.sequence).step() && row.bytes(1).toHex() == event.hash.toLatin1();
        return isThere ? std::optional(Cursor{row.integer(0), event.hash}) : std::nullopt;
    });
}

Result<QList<Checkpoint>> JournalFeed::endsOfEpochs(const QString &siteId) {
    return m_database.guarded([&] {
        QList<Checkpoint> ends;
        auto rows = m_database.prepare("SELECT sequence, hash FROM journal WHERE position IN (SELECT max(position) "
                                       "FROM journal WHERE site = ? GROUP BY epoch) ORDER BY position DESC");
        for (rows.bind(siteId); rows.step();) {
            ends.append({siteId, rows.integer(0), QString::fromLatin1(rows.bytes(1).toHex())});
        }
        return ends;
    });
}

Result<QString> JournalFeed::check(const Checkpoints &checkpoints) {
    return m_database.read([&] { return checkSignatures(m_database, checkpoints); });
}

Result<FeedPage> JournalFeed::eventsAfter(const Cursor &cursor, const SiteScope &scope) {
    return m_database.read([&] {
        FeedPage page{.isDiverged = !isOnJournal(m_database, cursor), .cursor = cursor};
        auto rows = m_database.prepare(
            "SELECT position, site, sequence, hash, body FROM journal WHERE position > ? ORDER BY position");
        rows.bind(cursor.position);
        for (int count = 0; !page.isDiverged && rows.step(); ++count) {
            page.hasMore = page.payload.size() >= kPageBytes || count == kPageRows;
            if (page.hasMore) {
                break;
            }
            page.cursor = {rows.integer(0), QString::fromLatin1(rows.bytes(3).toHex())};
            if (const QString site = rows.text(1); isIn(scope, site)) {
                page.payload.append(rows.bytes(4)).append('\n');
                page.heads.insert(site, {rows.integer(2), rows.bytes(3)});
            }
        }
        return page;
    });
}

Result<FeedPage> JournalFeed::snapshot(const SiteScope &scope) const {
    sql::Database database(m_path); // Its own connection, so that followers do not wait for it.
    FLEET_TRY(database.open(":/migrations/store"));
    return database.read([&] {
        FeedPage page{.cursor = tipOf(database), .heads = readHeads(database)};
        page.heads.removeIf([&scope](const auto &head) { return !isIn(scope, head.key()); });
        QList<QFuture<QByteArray>> blocks;
        QByteArray block;
        const auto seal = [&] {
            blocks.append(QtConcurrent::run([bytes = std::exchange(block, {})] { return qCompress(bytes, 1); }));
        };
        for (auto rows = database.prepare("SELECT kind, id, site, body FROM records ORDER BY rowid"); rows.step();) {
            if (scope && !isIn(scope, rows.text(2))) {
                continue;
            }
            for (int column = 0; column < 4; ++column) {
                appendSized(block, rows.bytes(column));
            }
            if (block.size() >= kBlockBytes) {
                seal();
            }
        }
        seal();
        for (const QFuture<QByteArray> &packed : std::as_const(blocks)) {
            appendSized(page.payload, packed.result());
        }
        return page;
    });
}

bool readSnapshot(const QByteArray &payload, const std::function<void(const std::array<QByteArray, 4> &)> &take) {
    for (QByteArrayView blocks = payload; !blocks.isEmpty();) {
        const auto packed = takeSized(blocks);
        if (!packed || packed->size() < 4 || qFromBigEndian<quint32>(packed->constData()) > kMaxBlockBytes) {
            return false;
        }
        const QByteArray block = qUncompress(*packed);
        if (block.size() != qFromBigEndian<quint32>(packed->constData())) {
            return false;
        }
        for (QByteArrayView rest = block; !rest.isEmpty();) {
            std::array<QByteArray, 4> record;
            for (QByteArray &field : record) {
                const auto bytes = takeSized(rest);
                if (!bytes) {
                    return false;
                }
                field = *bytes;
            }
            take(record);
        }
    }
    return true;
}

} // namespace fleet
