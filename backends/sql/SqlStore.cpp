#include "backends/sql/SqlStore.h"

#include "backends/sql/Checkpoints.h"
#include "models/base/Ids.h"
#include "models/base/Tr.h"
#include "models/journal/EventRecords.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {
namespace {

using sql::Utf8;

QJsonObject objectOf(const QByteArray &bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

// The kind comes first in a row, so the bodies of records that are loaded on demand are never read.
constexpr auto kRecordsInMemory = "SELECT kind, body, site FROM records WHERE kind NOT IN ('hardware', 'trial', "
                                  "'test-sheet', 'evidence', 'attestation', 'photo') ORDER BY rowid";

qint64 epochOf(const sql::Database &database) {
    return std::max<qint64>(readLocal(database, kEpochKey).toLongLong(), 1);
}

} // namespace

QByteArray readLocal(const sql::Database &database, const QString &key) {
    auto query = database.prepare("SELECT value FROM local_values WHERE key = ?");
    return query.bind(key).step() ? query.bytes(0) : QByteArray();
}

void putLocal(const sql::Database &database, const QString &key, const QByteArray &value) {
    if (value.isEmpty()) {
        database.prepare("DELETE FROM local_values WHERE key = ?").run(key);
    } else {
        database
            .prepare("INSERT INTO local_values VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value")
            .run(key, value);
    }
}

Result<QByteArray> SqlStore::readOne(const char *query, const auto &...values) {
    return m_reader.guarded([&] {
        auto statement = m_reader.prepare(query);
        return statement.bind(values...).step() ? statement.bytes(0) : QByteArray();
    });
}

Result<std::unique_ptr<SqlStore>> SqlStore::open(const QString &path, const QString &home, sql::Database::Place place) {
    auto store = std::make_unique<SqlStore>(path, home, place);
    FLEET_TRY(store->m_writer.open(":/migrations/store"));
    FLEET_TRY(store->m_reader.open(":/migrations/store"));
    if (store->isShared()) { // A dump that is loaded anywhere gets other object ids.
        FLEET_ASSIGN(store->m_home, store->readOne("SELECT 'postgresql:' || oid || ':' || 'journal'::regclass::oid "
                                                   "FROM pg_database WHERE datname = current_database()"));
    }
    FLEET_ASSIGN(const QByteArray known, store->localValue(kHomeKey));
    if (known.isEmpty()) {
        FLEET_TRY(store->setLocalValue(kHomeKey, store->m_home.toUtf8()));
    }
    return store;
}

Result<bool> SqlStore::isLeased() {
    FLEET_ASSIGN(const QByteArray found, readOne("SELECT 'yes' FROM lease WHERE expires_at >= clock_timestamp()"));
    return !found.isEmpty();
}

Result<> SqlStore::readOwnSites(const RecordSink &sink) {
    return m_reader.read([&] {
        const auto others = json::decodeBytes<SatelliteSites>(readLocal(m_reader, SatelliteSites::kKey)).byId;
        for (auto rows = m_reader.prepare(kRecordsInMemory); rows.step();) {
            if (const QString kind = rows.text(0);
                kind == u"site" || others.isEmpty() || !others.contains(rows.text(2))) {
                sink(kind, rows.bytes(1));
            }
        }
        return std::monostate();
    });
}

Result<bool> SqlStore::isAtHome() {
    FLEET_ASSIGN(const QByteArray known, localValue(kHomeKey));
    return known == m_home.toUtf8();
}

Result<> SqlStore::moveHome() {
    return m_writer.write([this] {
        putLocal(m_writer, kEpochKey, QByteArray::number(epochOf(m_writer) + 1));
        putLocal(m_writer, kEraKey, newId().toUtf8());
        putLocal(m_writer, kHomeKey, m_home.toUtf8());
    });
}

Result<> SqlStore::leaveHome() {
    return setLocalValue(kHomeKey, "nowhere");
}

Result<qint64> SqlStore::readSince(qint64 cursor, const RecordSink &sink) {
    return m_reader.read([&] {
        if (cursor == 0) {
            for (auto rows = m_reader.prepare(kRecordsInMemory); rows.step();) {
                sink(rows.text(0), rows.bytes(1));
            }
        } else {
            auto rows = m_reader.prepare("SELECT body FROM journal WHERE position > ? ORDER BY position");
            for (rows.bind(cursor); rows.step();) {
                readRecordsOf(rows.bytes(0), sink);
                m_load.noteEvents(1);
            }
        }
        for (auto rows = m_reader.prepare("SELECT body FROM outbox ORDER BY position"); rows.step();) {
            sink(kOutboxKind, rows.bytes(0));
        }
        // A replica fresh from a snapshot has records and no events, and must not be read whole again.
        auto last = m_reader.prepare("SELECT coalesce(max(position), -1) FROM journal");
        last.step();
        return last.integer(0);
    });
}

Result<qint64> SqlStore::changeStamp() {
    return m_reader.changeStamp();
}

Result<QByteArray> SqlStore::record(const QString &kind, const QString &id) {
    return readOne("SELECT body FROM records WHERE kind = ? AND id = ?", kind, id);
}

Result<QList<QByteArray>> SqlStore::records(const QString &kind, const QString &prefix) {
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

Result<QList<Event>> SqlStore::history(const QString &deviceId, int limit) {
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

Result<Verification> SqlStore::verify() {
    FLEET_ASSIGN(const Checkpoints checkpoints, Checkpoints::load(m_path.section(u'/', 0, -2)));
    return m_reader.read([&] {
        Verification result = verifyJournal(m_reader);
        result.isSigned = !checkpoints.bySite.isEmpty();
        result.problem = result.problem.isEmpty() ? checkSignatures(m_reader, checkpoints) : result.problem;
        return result;
    });
}

Result<> SqlStore::readJournal(const std::optional<QString> &siteId,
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

Result<> SqlStore::enqueue(const QList<Action> &intents, const QByteArray &attachment) {
    return m_writer.write([&] {
        auto insert =
            m_writer.prepare("INSERT INTO outbox (id, body, attachment) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
        for (const Action &intent : intents) {
            insert.run(intent.id, Utf8{json::encode(intent)}, &intent == &intents.front() ? attachment : QByteArray());
        }
    });
}

Result<QList<Action>> SqlStore::outbox() {
    return m_reader.guarded([this] {
        QList<Action> intents;
        for (auto rows = m_reader.prepare("SELECT body FROM outbox ORDER BY position"); rows.step();) {
            intents.append(json::decodeBytes<Action>(rows.bytes(0)));
        }
        return intents;
    });
}

Result<QByteArray> SqlStore::attachment(const QString &actionId) {
    return readOne("SELECT attachment FROM outbox WHERE id = ?", actionId);
}

void appendEvents(const sql::Database &database, QList<Event> &events) {
    auto insert = database.prepare(kPutEvent);
    auto upsert = database.prepare(kPutRecord);
    const qint64 epoch = epochOf(database);
    const QHash<QString, ChainHead> before = readHeads(database);
    QHash<QString, ChainHead> heads = before;
    // A record often changes several times in one commit. Each is written once, in the order that they first appeared.
    QList<std::pair<const StoredRecord *, const Event *>> newest;
    QHash<std::pair<QStringView, QStringView>, qsizetype> places;
    places.reserve(events.size());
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
            qsizetype &place = places[{record.kind, record.id}];
            if (place == 0) {
                newest.emplace_back();
                place = newest.size();
            }
            newest[place - 1] = {&record, &event};
        }
    }
    for (const auto &[record, event] : std::as_const(newest)) {
        upsert.run(record->kind, record->id, Utf8{record->body.bytes}, event->siteId);
    }
    auto moveHead = database.prepare(kPutHead);
    for (auto head = heads.cbegin(); head != heads.cend(); ++head) {
        if (*head != before.value(head.key())) {
            moveHead.run(head.key(), head->sequence, head->hash);
        }
    }
}

Result<> SqlStore::commit(Batch batch) {
    m_load.noteEvents(batch.events.size());
    return m_writer.write([&] {
        if (const qint64 lease = m_lease;
            lease != 0 && !m_writer.prepare("SELECT 1 FROM lease WHERE token = ?").bind(lease).step()) {
            throw sql::Refusal({ErrorKind::Busy, Tr::tr("Another hub has taken over the engine."), {}});
        }
        auto take = m_writer.prepare("DELETE FROM outbox WHERE id = ?");
        for (const QString &id : std::as_const(batch.takenFromOutbox)) {
            take.run(id);
        }
        appendEvents(m_writer, batch.events);
        for (auto value = batch.localValues.cbegin(); value != batch.localValues.cend(); ++value) {
            putLocal(m_writer, value.key(), *value);
        }
    });
}

Result<QByteArray> SqlStore::localValue(const QString &key) {
    return readOne("SELECT value FROM local_values WHERE key = ?", key);
}

Result<QMap<QString, QByteArray>> SqlStore::localValuesUnder(const QStringList &prefixes) {
    return m_reader.guarded([&] {
        QMap<QString, QByteArray> values;
        auto rows = m_reader.prepare("SELECT key, value FROM local_values WHERE key LIKE ?");
        for (const QString &prefix : prefixes) {
            for (rows.bind(QString(prefix + u'%')); rows.step();) {
                values.insert(rows.text(0), rows.bytes(1));
            }
        }
        return values;
    });
}

Result<> SqlStore::setLocalValue(const QString &key, const QByteArray &value) {
    return m_writer.write([&] { putLocal(m_writer, key, value); });
}

} // namespace fleet
