#include "backends/hub/HubStore.h"

#include "backends/sql/Checkpoints.h"
#include "models/base/Ids.h"

#include <QCryptographicHash>

namespace fleet {
namespace {

using sql::Utf8;

constexpr auto kAdopted = "hub:";
constexpr auto kSelectDocument = "SELECT body FROM documents WHERE kind = ? AND id = ?";
constexpr auto kDeleteDocument = "DELETE FROM documents WHERE kind = ? AND id = ?";

QByteArray digestOf(const QByteArray &token) {
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

QList<std::pair<QByteArray, Grant>> readGrants(const sql::Database &database) {
    QList<std::pair<QByteArray, Grant>> grants;
    for (auto rows = database.prepare("SELECT digest, body FROM tokens ORDER BY rowid"); rows.step();) {
        grants.append({rows.bytes(0), json::decodeBytes<Grant>(rows.bytes(1))});
    }
    return grants;
}

void putGrant(const sql::Database &database, const QByteArray &digest, const Grant &grant) {
    database
        .prepare(
            "INSERT INTO tokens (digest, body) VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET body = excluded.body")
        .run(digest, Utf8{json::encode(grant)});
}

qint64 integerOf(const sql::Database &database, const char *query) {
    auto row = database.prepare(query);
    return row.step() ? row.integer(0) : 0;
}

} // namespace

Result<> HubStore::open() {
    FLEET_TRY(m_writer.open(":/migrations/hub"));
    return m_reader.open(":/migrations/hub");
}

Result<qint64> HubStore::changeStamp() {
    return m_reader.changeStamp();
}

Result<Secret> HubStore::issue(Grant &grant, Duration life, bool replacesRole, Instant now) {
    const QByteArray token = "fleet_" + randomBytes(32).toHex();
    grant.id = newId();
    grant.issuedAt = now;
    grant.expiresAt = now + life;
    QString otherRole;
    FLEET_TRY(m_writer.write([&] {
        for (auto [digest, other] : readGrants(m_writer)) {
            if (other.actor() == grant.actor() && other.roleName() != grant.roleName() && other.isLiveAt(now)) {
                if (!replacesRole) {
                    otherRole = other.roleName();
                    return;
                }
                other.expiresAt = now;
                putGrant(m_writer, digest, other);
            }
        }
        putGrant(m_writer, digestOf(token), grant);
    }));
    if (!otherRole.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 already has a token with the role %2.").arg(grant.name, otherRole),
                     Tr::tr("A name has one role. Revoke that token, or choose another name.")};
    }
    return Secret(QString::fromLatin1(token));
}

Result<std::optional<Grant>> HubStore::grantOf(const QByteArray &token) {
    const QByteArray digest = digestOf(token);
    return m_reader.guarded([&] {
        auto row = m_reader.prepare("SELECT body FROM tokens WHERE digest = ?");
        return row.bind(digest).step() ? std::optional(json::decodeBytes<Grant>(row.bytes(0))) : std::nullopt;
    });
}

Result<QList<Grant>> HubStore::grants() {
    return m_reader.guarded([this] {
        QList<Grant> all;
        for (const auto &entry : readGrants(m_reader)) {
            all.append(entry.second);
        }
        return all;
    });
}

Result<QList<Grant>> HubStore::changeGrants(const QString &which, const std::function<void(Grant &)> &change) {
    QList<Grant> changed;
    FLEET_TRY(m_writer.write([&] {
        for (auto [digest, grant] : readGrants(m_writer)) {
            if (grant.name == which || (which.size() >= 8 && grant.id.endsWith(which))) {
                change(grant);
                putGrant(m_writer, digest, grant);
                changed.append(grant);
            }
        }
    }));
    return changed;
}

Result<QMap<QString, Grant>> HubStore::grantsByDigest() {
    return m_reader.guarded([this] {
        QMap<QString, Grant> all;
        for (const auto &[digest, grant] : readGrants(m_reader)) {
            all.insert(QString::fromLatin1(digest.toHex()), grant);
        }
        return all;
    });
}

Result<> HubStore::adopt(QMap<QString, Grant> byDigest) {
    return m_writer.write([&] {
        for (const auto &[digest, known] : readGrants(m_writer)) {
            const auto given = byDigest.find(QString::fromLatin1(digest.toHex()));
            if (given != byDigest.end()) {
                given->revokedAt = std::max(given->revokedAt, known.revokedAt);
            } else if (known.issuedBy == QLatin1String(kAdopted)) {
                m_writer.prepare("DELETE FROM tokens WHERE digest = ?").run(digest);
            }
        }
        for (auto grant = byDigest.begin(); grant != byDigest.end(); ++grant) {
            grant->issuedBy = kAdopted;
            putGrant(m_writer, QByteArray::fromHex(grant.key().toLatin1()), *grant);
        }
    });
}

Result<> HubStore::publish(QList<Notice> notices, const QList<StoredRecord> &documents,
                           const std::optional<StoredRecord> &unchanged) {
    return m_writer.write([&] {
        if (auto row = m_writer.prepare(kSelectDocument);
            unchanged && row.bind(unchanged->kind, unchanged->id).step() && row.bytes(0) != unchanged->body.bytes) {
            throw sql::Refusal({ErrorKind::Busy, Tr::tr("Another hub has taken over the engine."), {}});
        }
        qint64 last = integerOf(m_writer, "SELECT max(sequence) FROM notices");
        auto insert = m_writer.prepare("INSERT INTO notices VALUES (?, ?, ?)");
        for (Notice &notice : notices) {
            notice.sequence = last = std::max<qint64>(last + 1, notice.time.time_since_epoch().count());
            insert.run(notice.sequence, notice.tenantId, Utf8{json::encode(notice)});
        }
        auto upsert = m_writer.prepare("INSERT INTO documents (kind, id, body) VALUES (?, ?, ?) ON CONFLICT (kind, id) "
                                       "DO UPDATE SET body = excluded.body");
        for (const StoredRecord &document : documents) {
            upsert.run(document.kind, document.id, Utf8{document.body.bytes});
        }
    });
}

Result<QList<Notice>> HubStore::noticesAfter(qint64 sequence, const QString &tenantId, int limit) {
    return m_reader.guarded([&] {
        auto rows = m_reader.prepare(
            tenantId.isEmpty()
                ? "SELECT body FROM notices WHERE sequence > ?1 AND ?2 = '' ORDER BY sequence LIMIT ?3"
                : "SELECT body FROM notices WHERE sequence > ?1 AND tenant = ?2 ORDER BY sequence LIMIT ?3");
        QList<Notice> notices;
        for (rows.bind(sequence, tenantId, qint64{limit}); rows.step();) {
            notices.append(json::decodeBytes<Notice>(rows.bytes(0)));
        }
        return notices;
    });
}

Result<qint64> HubStore::lastSequence() {
    return m_reader.guarded([this] { return integerOf(m_reader, "SELECT max(sequence) FROM notices"); });
}

Result<QByteArrayList> HubStore::bodies(const QString &kind, const QString &id) {
    return m_reader.guarded([&] {
        auto rows =
            m_reader.prepare(id.isEmpty() ? "SELECT body FROM documents WHERE kind = ?1 AND ?2 = '' ORDER BY rowid"
                                          : "SELECT body FROM documents WHERE kind = ?1 AND id = ?2");
        QByteArrayList found;
        for (rows.bind(kind, id); rows.step();) {
            found.append(rows.bytes(0));
        }
        return found;
    });
}

Result<> HubStore::rewrite(const QString &kind, const QString &id,
                           const std::function<QByteArray(const QByteArray &)> &edit) {
    return m_writer.write([&] {
        if (auto row = m_writer.prepare(kSelectDocument); row.bind(kind, id).step()) {
            m_writer.prepare("UPDATE documents SET body = ? WHERE kind = ? AND id = ?")
                .run(Utf8{edit(row.bytes(0))}, kind, id);
        }
    });
}

Result<> HubStore::remove(const QString &kind, const QString &id) {
    return m_writer.write([&] { m_writer.prepare(kDeleteDocument).run(kind, id); });
}

Result<QByteArrayList> HubStore::takeBodies(const QString &kind, const QStringList &ids) {
    QByteArrayList taken;
    FLEET_TRY(m_writer.write([&] {
        auto row = m_writer.prepare(kSelectDocument);
        for (const QString &id : ids) {
            taken.append(row.bind(kind, id).step() ? row.bytes(0) : QByteArray());
            m_writer.prepare(kDeleteDocument).run(kind, id);
        }
    }));
    return taken;
}

Result<> HubStore::removeBefore(const QString &kind, Instant time) {
    return m_writer.write([&] {
        m_writer
            .prepare(
                m_writer.isShared()
                    ? "DELETE FROM documents WHERE kind = ? AND substring(body FROM '\"at\":([0-9]+)}$')::bigint < ?"
                    : "DELETE FROM documents WHERE kind = ? AND json_extract(body, '$.at') < ?")
            .run(kind, qint64{time.time_since_epoch().count()});
    });
}

} // namespace fleet
