#pragma once

#include "backends/sql/Driver.h"

#include <mutex>

// A thin cover over SQLite or PostgreSQL. It throws SqlFailure, which Database::guarded() turns into an Error: no
// exception leaves the adapters that use it.
namespace fleet::sql {

/// Bytes to bind as text. A plain QByteArray is bound as a blob.
struct Utf8 {
    QByteArrayView bytes;
};

class Statement {
public:
    explicit Statement(std::unique_ptr<Query> query) : m_query(std::move(query)) {}

    /// Resets the statement and binds the values in order. Bytes must outlive the steps that follow.
    Statement &bind(const auto &...values) {
        (*m_query).reset();
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): the fold counts it up.
        (bindOne(++index, values), ...);
        return *this;
    }
    /// False when there is no further row.
    bool step() { return m_query->step(); }
    void run(const auto &...values) { bind(values...).runAsBound(); }

    [[nodiscard]] qint64 integer(int column) const { return m_query->integer(column); }
    [[nodiscard]] QByteArray bytes(int column) const { return m_query->bytes(column); }
    [[nodiscard]] QString text(int column) const { return QString::fromUtf8(bytes(column)); }

    /// For a number of values that is known only as it runs: after bind(), these in order, and then runAsBound().
    void bindOne(int index, qint64 value) { m_query->bindInteger(index, value); }
    void bindOne(int index, const QString &value) { m_query->bindText(index, value.toUtf8(), false); }
    void bindOne(int index, const QByteArray &value) { m_query->bindBlob(index, value); }
    void bindOne(int index, Utf8 value) { m_query->bindText(index, value.bytes, true); }
    void runAsBound() { m_query->run(); }

private:
    std::unique_ptr<Query> m_query;
};

class Database {
public:
    enum class Place {
        AsSet, ///< In PostgreSQL if the hub.yaml beside the path says so.
        File,
    };

    explicit Database(QString path, Place place = Place::AsSet) : m_path(std::move(path)), m_place(place) {}

    /// Opens or creates it, and brings it up to date with the numbered `.sql` files in `migrationsFolder`, or for
    /// PostgreSQL in its folder `postgres`.
    Result<> open(const QString &migrationsFolder);
    /// It is in PostgreSQL, where programs on other machines use it too.
    [[nodiscard]] bool isShared() const { return m_isShared; }
    [[nodiscard]] QString name() const { return m_driver ? m_driver->name() : m_path; }

    [[nodiscard]] Statement prepare(const char *text) const { return Statement(m_driver->prepare(text)); }
    void execute(const char *text) const { m_driver->execute(text); }
    /// It differs whenever another connection has written.
    Result<qint64> changeStamp() {
        return guarded([this] { return m_driver->changeStamp(); });
    }

    /// Runs `work` alone on this connection.
    template <typename Work, typename Value = std::invoke_result_t<Work>>
    Result<Value> guarded(Work work) {
        const std::scoped_lock lock(m_mutex);
        try {
            return work();
        } catch (const SqlFailure &failure) {
            return explain(failure);
        }
    }

    /// The same, as of one moment.
    auto read(const auto &work) { return transact(false, work); }

    /// The same, all or nothing, and durable when it returns.
    Result<> write(const auto &work) {
        return transact(true, [&work] {
            work();
            return std::monostate();
        });
    }

private:
    auto transact(bool writes, const auto &work) {
        return guarded([&] {
            m_driver->begin(writes);
            auto value = work();
            m_driver->commit();
            return value;
        });
    }

    /// Also rolls back.
    Error explain(const SqlFailure &failure);
    Result<> migrate(const QString &folder);

    QString m_path;
    Place m_place;
    bool m_isShared = false;
    std::mutex m_mutex;
    std::unique_ptr<Driver> m_driver;
};

/// Ends a transaction with nothing written. Its caller gets exactly this error.
struct Refusal : SqlFailure {
    explicit Refusal(const Error &error) : SqlFailure(error.cause, error.remedy), kind(error.kind) {}
    ErrorKind kind;
};

} // namespace fleet::sql
