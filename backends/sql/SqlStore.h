#pragma once

#include "backends/sql/Database.h"
#include "models/journal/SharedLoad.h"
#include "models/ports/Store.h"

namespace fleet {

/// A local value that is new whenever the store is confirmed after a move or a restore.
inline constexpr auto kEraKey = "store/era";
/// A local value that a replica has: where its hub is.
inline constexpr auto kHubLinkKey = "hub/link";

/// A local value: the one place where its engine may run.
inline constexpr auto kHomeKey = "store/home";
/// A local value: the epoch that events are written in. With none it is 1.
inline constexpr auto kEpochKey = "store/epoch";

/// Within a transaction. An empty value is none.
QByteArray readLocal(const sql::Database &database, const QString &key);
void putLocal(const sql::Database &database, const QString &key, const QByteArray &value);
/// Within a transaction: gives each event its epoch, sequence and hash, and stores it and its records.
void appendEvents(const sql::Database &database, QList<Event> &events);

/// The store, in SQLite or PostgreSQL.
class SqlStore final : public Store {
public:
    /// `home` says where the file is, machine and all. A new store remembers it.
    static Result<std::unique_ptr<SqlStore>> open(const QString &path, const QString &home,
                                                  sql::Database::Place place = sql::Database::Place::AsSet);
    SqlStore(const QString &path, QString home, sql::Database::Place place)
        : m_writer(path, place), m_reader(path, place), m_path(path), m_home(std::move(home)) {}

    /// False for a copy, which must not act on the hardware beside its original.
    Result<bool> isAtHome();
    /// Makes this place its home, in a new epoch.
    Result<> moveHome();
    /// Switches its engine off until it is confirmed again.
    Result<> leaveHome();
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const QString &home() const { return m_home; }
    [[nodiscard]] bool isShared() const { return m_writer.isShared(); }
    /// For a shared store: some program holds its engine's lease.
    Result<bool> isLeased();
    /// From now on a commit is refused unless this is the newest lease. With 0, none is.
    void setLease(qint64 token) { m_lease = token; }
    /// As readSince(0), less the outbox, and of the sites that satellites run all but the record of the site.
    Result<> readOwnSites(const RecordSink &sink);
    Result<QMap<QString, QByteArray>> localValuesUnder(const QStringList &prefixes);
    /// Runs `work` while no other program writes. It must not use this store.
    Result<> exclusively(const std::function<void()> &work) { return m_writer.write(work); }

    Result<qint64> readSince(qint64 cursor, const RecordSink &sink) override;
    Result<std::shared_ptr<const LoadedFleet>> load() override { return m_load.of(*this); }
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

    sql::Database m_writer;
    /// Its own connection, so that reading never waits for a commit.
    sql::Database m_reader;
    QString m_path;
    QString m_home;
    std::atomic<qint64> m_lease = 0;
    SharedLoad m_load;
};

} // namespace fleet
