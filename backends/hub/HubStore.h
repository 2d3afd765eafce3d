#pragma once

#include "backends/sql/Database.h"
#include "models/base/Secret.h"
#include "models/journal/Event.h"
#include "models/radar/Notice.h"
#include "models/sync/Grant.h"

namespace fleet {

/// hub.db: what the hub keeps beside the journal. Every call blocks, and is durable once it returns.
class HubStore {
public:
    explicit HubStore(const QString &storeFolder)
        : m_writer(storeFolder + "/hub.db"), m_reader(storeFolder + "/hub.db") {}
    Result<> open();
    /// It differs whenever anybody has written.
    Result<qint64> changeStamp();

    /// A name has one role at a time. With `replacesRole`, its tokens of another role end; otherwise they forbid this.
    Result<Secret> issue(Grant &grant, Duration life, bool replacesRole, Instant now);
    Result<std::optional<Grant>> grantOf(const QByteArray &token);
    /// Oldest first.
    Result<QList<Grant>> grants();
    Result<QMap<QString, Grant>> grantsByDigest();
    /// For a satellite: its hub's tokens, in place of those that it had from there. One revoked here stays so.
    Result<> adopt(QMap<QString, Grant> byDigest);
    /// By id, the end of one, or name. Returns those that it changed.
    Result<QList<Grant>> changeGrants(const QString &which, const std::function<void(Grant &)> &change);

    /// With `documents`, in one transaction. It gives each notice its sequence.
    /// It is refused if `unchanged` is stored, and differs.
    Result<> publish(QList<Notice> notices, const QList<StoredRecord> &documents,
                     const std::optional<StoredRecord> &unchanged = {});
    /// With no tenant, everybody's.
    Result<QList<Notice>> noticesAfter(qint64 sequence, const QString &tenantId, int limit);
    Result<qint64> lastSequence();

    template <typename Document>
    Result<> put(const Document &document) {
        return publish({}, {StoredRecord::of(document)});
    }
    /// Does nothing if it has been removed.
    template <typename Document>
    Result<> change(const QString &id, const std::function<void(Document &)> &edit) {
        return rewrite(Document::kRecordKind, id, [&edit](const QByteArray &body) {
            auto document = json::decodeBytes<Document>(body);
            edit(document);
            return json::encode(document);
        });
    }
    /// In the order that they first appeared. With an id, only that one.
    template <typename Document>
    Result<QList<Document>> all(const QString &id = {}) {
        FLEET_ASSIGN(const QByteArrayList stored, bodies(Document::kRecordKind, id));
        return decoded<Document>(stored);
    }
    /// Removes them, and gives them as they last stood. One that was not there has no id.
    template <typename Document>
    Result<QList<Document>> take(const QStringList &ids) {
        FLEET_ASSIGN(const QByteArrayList stored, takeBodies(Document::kRecordKind, ids));
        return decoded<Document>(stored);
    }

    Result<> remove(const QString &kind, const QString &id);
    /// Those of the kind whose last member, `at`, is earlier.
    Result<> removeBefore(const QString &kind, Instant time);

private:
    template <typename Document>
    static QList<Document> decoded(const QByteArrayList &stored) {
        QList<Document> documents;
        for (const QByteArray &body : stored) {
            documents.append(json::decodeBytes<Document>(body));
        }
        return documents;
    }

    Result<QByteArrayList> takeBodies(const QString &kind, const QStringList &ids);
    Result<QByteArrayList> bodies(const QString &kind, const QString &id);
    Result<> rewrite(const QString &kind, const QString &id, const std::function<QByteArray(const QByteArray &)> &edit);

    sql::Database m_writer;
    sql::Database m_reader;
};

} // namespace fleet
