#pragma once

#include "backends/sqlite/Database.h"
#include "models/ports/Store.h"

namespace fleet {

/// A local value that is new whenever the store is confirmed after a move or a restore.
inline constexpr auto kEraKey = "store/era";
/// A local value that a replica has: where its hub is.
inline constexpr auto kHubLinkKey = "hub/link";

class SqliteStore final : public Store {
public:
    /// `home` says where the file is, machine and all. A new store remembers it.
    static Result<std::unique_ptr<SqliteStore>> open(const QString &path, const QString &home);
    SqliteStore(const QString &path, QString home)
        : m_writer(path), m_reader(path), m_path(path), m_home(std::move(home)) {}

    /// False for a copy, which must not act on the hardware beside its original.
    Result<bool> isAtHome();
    /// Makes this place its home, in a new epoch.
    Result<> moveHome();
    /// Switches its engine off until it is confirmed again.
    Result<> leaveHome();
    [[nodiscard]] const QString &path() const { return m_path; }

    Result<qint64> readSince(qint64 cursor, const RecordSink &sink) override;
    Result<qint64> changeStamp() override;
    Result<QByteArray> record(const QString &kind, const QString &id) override;
    Result<QList<QByteArray>> records(const QString &kind, const QString &prefix) override;
    Result<QList<Event>> history(const QString &deviceId, int limit) override;
    Result<Verification> verify() override;
    Result<> readJournal(const std::optional<QString> &siteId,
                         const std::function<bool(const JournalLine &)> &take) override;
    Result<> enqueue(const QList<Action> &intents, const QByteArray &attachment) override;
    Result<QList<Action>> outbox() override;
    Result<QByteArray> attachment(const QString &actionId) override;
    Result<> commit(Batch batch) override;
    Result<QByteArray> localValue(const QString &key) override;
    Result<> setLocalValue(const QString &key, const QByteArray &value) override;

private:
    Result<QByteArray> readOne(const char *query, const auto &...values);
    void append(QList<Event> &events);

    sql::Database m_writer;
    /// Its own connection, so that reading never waits for a commit.
    sql::Database m_reader;
    QString m_path;
    QString m_home;
};

} // namespace fleet
