#include "backends/sqlite/SqliteStore.h"

#include "backends/sqlite/Checkpoints.h"
#include "models/base/Ids.h"

namespace fleet {
namespace {

using sql::Utf8;

const QString kHomeKey = QStringLiteral("store/home");
const QString kEpochKey = QStringLiteral("store/epoch");

QJsonObject objectOf(const QByteArray &bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

void putLocal(const sql::Database &database, const QString &key, const QByteArray &value) {
    if (value.isEmpty()) {
        database.prepare("DELETE FROM local_values WHERE key = ?").run(key);
    } else {
        database.prepare("INSERT OR REPLACE INTO local_values VALUES (?, ?)").run(key, value);
    }
}

qint64 epochOf(const sql::Database &database) {
    auto query = database.prepare("SELECT value FROM local_values WHERE key = ?");
    return query.bind(kEpochKey).step() ? query.bytes(0).toLongLong() : 1;
}

} // namespace

Result<std::unique_ptr<SqliteStore>> SqliteStore::open(const QString &path, const QString &home) {
    auto store = std::make_unique<SqliteStore>(path, home);
    FLEET_TRY(store->m_writer.open(":/migrations/store"));
    FLEET_TRY(store->m_reader.open(":/migrations/store"));
    FLEET_ASSIGN(const QByteArray known, store->localValue(kHomeKey));
    if (known.isEmpty()) {
        FLEET_TRY(store->setLocalValue(kHomeKey, home.toUtf8()));
    }
    return store;
}

Result<QByteArray> SqliteStore::readOne(const char *query, const auto &...values) {
    return m_reader.guarded([&] {
        auto statement = m_reader.prepare(query);
        return statement.bind(values...).step() ? statement.bytes(0) : QByteArray();
    });
}

Result<bool> SqliteStore::isAtHome() {
    FLEET_ASSIGN(const QByteArray known, localValue(kHomeKey));
    return known == m_home.toUtf8();
}

Result<> SqliteStore::moveHome() {
    return m_writer.write([this] {
        putLocal(m_writer, kEpochKey, QByteArray::number(epochOf(m_writer) + 1));
        putLocal(m_writer, kEraKey, newId().toUtf8());
        putLocal(m_writer, kHomeKey, m_home.toUtf8());
    });
}

Result<> SqliteStore::leaveHome() {
    return setLocalValue(kHomeKey, "nowhere");
}

Result<qint64> SqliteStore::readSince(qint64 cursor, const RecordSink &sink) {
    return m_reader.read([&] {
        if (cursor == 0) {
            // The kind comes first in a row, so the bodies of records that are loaded on demand are never read.
            for (auto rows = m_reader.prepare("SELECT kind, body FROM records WHERE kind NOT IN ('hardware', 'trial', "
                                              "'test-sheet', 'evidence', 'attestation', 'photo') ORDER BY rowid");
                 rows.step();) {
                sink(rows.text(0), objectOf(rows.bytes(1)));
            }
        } else {
            auto rows = m_reader.prepare("SELECT body FROM journal WHERE position > ? ORDER BY position");
            for (rows.bind(cursor); rows.step();) {
                for (const auto &entry : objectOf(rows.bytes(0)).value(u"records").toArray()) {
                    const QJsonObject record = entry.toObject();
                    sink(record[u"kind"].toString(), record[u"body"].toObject());
                }
            }
        }
        for (auto rows = m_reader.prepare("SELECT body FROM outbox ORDER BY position"); rows.step();) {
            sink(kOutboxKind, objectOf(rows.bytes(0)));
        }
        // A replica fresh from a snapshot has records and no events, and must not be read whole again.
        auto last = m_reader.prepare("SELECT coalesce(max(position), -1) FROM journal");
        last.step();
        return last.integer(0);
    });
}

Result<qint64> SqliteStore::changeStamp() {
    FLEET_ASSIGN(const QByteArray version, readOne("PRAGMA data_version"));
    return version.toLongLong();
}

Result<QByteArray> SqliteStore::record(const QString &kind, const QString &id) {
    return readOne("SELECT body FROM records WHERE kind = ? AND id = ?", kind, id);
}

Result<QList<QByteArray>> SqliteStore::records(const QString &kind, const QString &prefix) {
    return m_reader.guarded([&] {
        QList<QByteArray> bodies;
        const QString beyond = prefix + QChar(0xFFFD);
        auto rows = m_reader.prepare("SELECT body FROM records WHERE kind = ? AND id >= ? AND id < ? ORDER BY rowid");
        for (rows.bind(kind, prefix, beyond); rows.step();) {
            bodies.append(rows.bytes(0));
        }
        return bodies;
    });
}

Result<QList<Event>> SqliteStore::history(const QString &deviceId, int limit) {
    return m_reader.guarded([&] {
        QList<Event> events;
        auto rows = m_reader.prepare("SELECT body FROM journal WHERE device = ? ORDER BY position DESC LIMIT ?");
        for (rows.bind(deviceId, qint64{limit}); rows.step();) {
            QJsonObject event = objectOf(rows.bytes(0));
            event.remove(u"records");
            events.append(json::decode<Event>(event));
        }
        return events;
    });
}

Result<Verification> SqliteStore::verify() {
    FLEET_ASSIGN(const Checkpoints checkpoints, Checkpoints::load(m_path.section(u'/', 0, -2)));
    return m_reader.read([&] {
        Verification result = verifyJournal(m_reader);
        result.isSigned = !checkpoints.bySite.isEmpty();
        result.problem = result.problem.isEmpty() ? checkSignatures(m_reader, checkpoints) : result.problem;
        return result;
    });
}

Result<> SqliteStore::readJournal(const std::optional<QString> &siteId,
                                  const std::function<bool(const JournalLine &)> &take) {
    sql::Database database(m_path); // Its own connection, so that views do not wait for it.
    FLEET_TRY(database.open(":/migrations/store"));
    FLEET_ASSIGN(const bool isWhole, database.read([&] {
        if (database.prepare("SELECT 1 FROM base_heads").step()) {
            return false;
        }
        for (auto rows = database.prepare("SELECT site, sequence, body, hash FROM journal ORDER BY position");
             rows.step();) {
            if ((!siteId || rows.text(0) == *siteId) &&
                !take({rows.text(0), rows.integer(1), rows.bytes(2), rows.bytes(3)})) {
                break;
            }
        }
        return true;
    }));
    if (!isWhole) {
        return Error{ErrorKind::Unsupported,
                     Tr::tr("This replica began with a snapshot, and lacks the events before it."),
                     Tr::tr("Have it fetch the whole history under Hub, or open an audit pack.")};
    }
    return {};
}

Result<> SqliteStore::enqueue(const QList<Action> &intents, const QByteArray &attachment) {
    return m_writer.write([&] {
        auto insert = m_writer.prepare("INSERT OR IGNORE INTO outbox (id, body, attachment) VALUES (?, ?, ?)");
        for (const Action &intent : intents) {
            insert.run(intent.id, Utf8{json::encode(intent)}, &intent == &intents.front() ? attachment : QByteArray());
        }
    });
}

Result<QList<Action>> SqliteStore::outbox() {
    return m_reader.guarded([this] {
        QList<Action> intents;
        for (auto rows = m_reader.prepare("SELECT body FROM outbox ORDER BY position"); rows.step();) {
            intents.append(json::decodeBytes<Action>(rows.bytes(0)));
        }
        return intents;
    });
}

Result<QByteArray> SqliteStore::attachment(const QString &actionId) {
    return readOne("SELECT attachment FROM outbox WHERE id = ?", actionId);
}

void SqliteStore::append(QList<Event> &events) {
    auto insert = m_writer.prepare(
        "INSERT INTO journal (site, epoch, sequence, device, body, hash) VALUES (?, ?, ?, nullif(?, ''), ?, ?)");
    auto upsert = m_writer.prepare(
        "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body, site = excluded.site");
    const qint64 epoch = epochOf(m_writer);
    const QHash<QString, ChainHead> before = readHeads(m_writer);
    QHash<QString, ChainHead> heads = before;
    QByteArray body;
    for (Event &event : events) {
        ChainHead &head = heads[event.siteId];
        event.epoch = epoch;
        event.sequence = head.sequence + 1;
        body.resize(0);
        json::append(body, event);
        head.extend(body);
        insert.run(event.siteId, epoch, event.sequence, event.deviceId, Utf8{body}, head.hash);
        for (const StoredRecord &record : std::as_const(event.records)) {
            upsert.run(record.kind, record.id, Utf8{record.body.bytes}, event.siteId);
        }
    }
    auto moveHead = m_writer.prepare("INSERT OR REPLACE INTO heads VALUES (?, ?, ?)");
    for (auto head = heads.cbegin(); head != heads.cend(); ++head) {
        if (*head != before.value(head.key())) {
            moveHead.run(head.key(), head->sequence, head->hash);
        }
    }
}

Result<> SqliteStore::commit(Batch batch) {
    return m_writer.write([&] {
        auto take = m_writer.prepare("DELETE FROM outbox WHERE id = ?");
        for (const QString &id : std::as_const(batch.takenFromOutbox)) {
            take.run(id);
        }
        append(batch.events);
        for (auto value = batch.localValues.cbegin(); value != batch.localValues.cend(); ++value) {
            putLocal(m_writer, value.key(), *value);
        }
    });
}

Result<QByteArray> SqliteStore::localValue(const QString &key) {
    return readOne("SELECT value FROM local_values WHERE key = ?", key);
}

Result<> SqliteStore::setLocalValue(const QString &key, const QByteArray &value) {
    return m_writer.write([&] { putLocal(m_writer, key, value); });
}

} // namespace fleet
