#pragma once

#include "models/base/Result.h"

#include <memory>
#include <mutex>
#include <stdexcept>

struct sqlite3;
struct sqlite3_stmt;

// A thin cover over SQLite. It throws SqlFailure, which Database::guarded() turns into an Error: no exception leaves
// the adapters that use it.

namespace fleet::sql {

struct SqlFailure : std::runtime_error {
    SqlFailure(int code, const char *message) : std::runtime_error(message), code(code) {}
    int code;
};

/// Bytes to bind as text. A plain QByteArray is bound as a blob.
struct Utf8 {
    QByteArrayView bytes;
};

class Statement {
public:
    Statement(sqlite3 *database, const char *text);

    /// Resets the statement and binds the values in order. Bytes must outlive the steps that follow.
    Statement &bind(const auto &...values) {
        reset();
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): the fold counts it up.
        (bindOne(++index, values), ...);
        return *this;
    }
    /// False when there is no further row.
    bool step();
    void run(const auto &...values) { bind(values...).step(); }

    [[nodiscard]] qint64 integer(int column) const;
    [[nodiscard]] QByteArray bytes(int column) const;
    [[nodiscard]] QString text(int column) const { return QString::fromUtf8(bytes(column)); }

private:
    void reset();
    void check(int code) const;
    void bindOne(int index, qint64 value);
    void bindOne(int index, const QString &value);
    void bindOne(int index, const QByteArray &value);
    void bindOne(int index, Utf8 value);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_statement;
};

class Database {
public:
    explicit Database(QString path) : m_path(std::move(path)) {}

    /// Opens or creates the file, and brings it up to date with the numbered `.sql` files in `migrationsFolder`.
    Result<> open(const QString &migrationsFolder);

    [[nodiscard]] Statement prepare(const char *text) const { return {m_handle.get(), text}; }
    void execute(const char *text) const;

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

    /// The same, on one view of the file.
    auto read(const auto &work) { return transact("BEGIN", work); }
    /// The same, all or nothing, and durable when it returns.
    Result<> write(const auto &work) {
        return transact("BEGIN IMMEDIATE", [&work] {
            work();
            return std::monostate();
        });
    }

private:
    auto transact(const char *begin, const auto &work) {
        return guarded([&] {
            execute(begin);
            auto value = work();
            execute("COMMIT");
            return value;
        });
    }

    /// Also rolls back.
    Error explain(const SqlFailure &failure);
    void connect();
    Result<> migrate(const QString &folder);

    QString m_path;
    std::mutex m_mutex;
    std::shared_ptr<sqlite3> m_handle;
};

} // namespace fleet::sql
