#include "backends/sql/Chain.h"

#include "models/base/Text.h"

#include <openssl/evp.h>

#include "models/base/JsonCodec.h"
#include <array>

namespace fleet {
namespace {

/// OpenSSL's uses the processor's SHA instructions, which Qt's does not.
QByteArray sha256(QByteArrayView first, QByteArrayView second = {}) {
    static const EVP_MD *const kAlgorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    thread_local const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX *)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::array<unsigned char, 32> digest{};
    EVP_DigestInit_ex(context.get(), kAlgorithm, nullptr);
    EVP_DigestUpdate(context.get(), first.data(), first.size());
    EVP_DigestUpdate(context.get(), second.data(), second.size());
    EVP_DigestFinal_ex(context.get(), digest.data(), nullptr);
    return QByteArrayView(digest.data(), digest.size()).toByteArray();
}

QByteArray digestOf(const QJsonObject &record) {
    return sha256(QJsonDocument(record).toJson(QJsonDocument::Compact));
}

QHash<QString, ChainHead> headsFrom(const sql::Database &database, const char *query) {
    QHash<QString, ChainHead> heads;
    for (auto rows = database.prepare(query); rows.step();) {
        heads.insert(rows.text(0), {rows.integer(1), rows.bytes(2)});
    }
    return heads;
}

using RecordDigests = QHash<QString, QByteArray>;

QString firstWrongRecord(const sql::Database &database, RecordDigests replayed, bool hasSnapshot) {
    for (auto rows = database.prepare("SELECT kind, id, body FROM records ORDER BY rowid"); rows.step();) {
        const QString key = rows.text(0) + u' ' + rows.text(1);
        const QByteArray expected = replayed.take(key);
        if ((!hasSnapshot || !expected.isEmpty()) &&
            expected != digestOf(QJsonDocument::fromJson(rows.bytes(2)).object())) {
            return key;
        }
    }
    return replayed.isEmpty() ? QString() : replayed.constBegin().key();
}

} // namespace

void ChainHead::extend(QByteArrayView body) {
    ++sequence;
    hash = sha256(hash, body);
}

QHash<QString, ChainHead> readHeads(const sql::Database &database) {
    return headsFrom(database, "SELECT site, sequence, hash FROM heads");
}

bool appendLines(const sql::Database &database, const QByteArray &lines, QHash<QString, ChainHead> &moved,
                 const std::function<void(const Event &)> &check) {
    const QHash<QString, ChainHead> heads = readHeads(database);
    auto insert = database.prepare(kPutEvent);
    auto upsert = database.prepare(kPutRecord);
    for (const QByteArray &line : lines.split('\n')) {
        if (line.isEmpty()) {
            continue;
        }
        const auto event = json::decodeBytes<Event>(line);
        ChainHead head = moved.value(event.siteId, heads.value(event.siteId));
        head.extend(line);
        if (head.sequence != event.sequence) {
            return false;
        }
        check(event);
        moved.insert(event.siteId, head);
        insert.run(event.siteId, event.epoch, event.sequence, event.deviceId, sql::Utf8{line}, head.hash);
        for (const StoredRecord &record : event.records) {
            upsert.run(record.kind, record.id, sql::Utf8{record.body.bytes}, event.siteId);
        }
    }
    return true;
}

Verification verifyJournal(const sql::Database &database) {
    Verification result;
    QHash<QString, ChainHead> heads = headsFrom(database, "SELECT site, sequence, hash FROM base_heads");
    result.beginsWithSnapshot = !heads.isEmpty();
    RecordDigests replayed;
    auto rows =
        database.prepare("SELECT position, site, epoch, sequence, device, body, hash FROM journal ORDER BY position");
    while (rows.step()) {
        ++result.events;
        if (!result.problem.isEmpty()) {
            continue;
        }
        const QByteArray body = rows.bytes(5);
        const QJsonObject event = QJsonDocument::fromJson(body).object();
        ChainHead &head = heads[rows.text(1)];
        head.extend(body);
        const bool columnsAgree =
            event[u"site"].toString() == rows.text(1) && event[u"epoch"].toInteger() == rows.integer(2) &&
            event[u"sequence"].toInteger() == rows.integer(3) && event[u"device"].toString() == rows.text(4);
        if (head.sequence != rows.integer(3)) {
            result.problem =
                Tr::tr("An event is missing or out of order before the one at position %1.").arg(rows.integer(0));
        } else if (head.hash != rows.bytes(6) || !columnsAgree) {
            result.problem = Tr::tr("The event at position %1 has been changed.").arg(rows.integer(0));
        }
        for (const auto &entry : event[u"records"].toArray()) {
            const QJsonObject record = entry.toObject();
            replayed.insert(record[u"kind"].toString() + u' ' + record[u"id"].toString(),
                            digestOf(record[u"body"].toObject()));
        }
    }
    if (!result.problem.isEmpty()) {
        return result;
    }
    if (heads != readHeads(database)) {
        result.problem = Tr::tr("The end of the journal is missing.");
    } else if (const QString wrong = firstWrongRecord(database, replayed, result.beginsWithSnapshot);
               !wrong.isEmpty()) {
        result.problem = Tr::tr("The record \"%1\" is not what the journal says.").arg(wrong);
    }
    return result;
}

} // namespace fleet
