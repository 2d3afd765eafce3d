#include "backends/sql/Driver.h"
#include "models/base/Tr.h"

#include <cerrno>
#include <map>
#include <sqlite3.h>

namespace fleet::sql {
namespace {

/// Longer than the largest import holds the write lock.
constexpr int kBusyTimeoutMs = 60'000;

SqlFailure failure(int code, sqlite3 *database) {
    const int reason = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(database) : 0;
    QString remedy = Tr::tr("Check the disk, and that you may write to the store's folder.");
    if (code == SQLITE_FULL || reason == ENOSPC || reason == EDQUOT) {
        remedy = Tr::tr("Free some space on its disk. Nothing that was saved before is lost.");
    } else if (code == SQLITE_BUSY) {
        remedy = Tr::tr("Another program has held it for a minute. Try again when that has finished.");
    } else if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        remedy = Tr::tr("Keep a copy of the folder, then restore it from a backup.");
    }
    return {QString::fromUtf8(sqlite3_errmsg(database)), remedy};
}

using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;
/// Statements that are not in use, by their text. Preparing a small one takes longer than running it.
using IdleStatements = std::map<std::string, Prepared, std::less<>>;

class SqliteQuery final : public Query {
public:
    SqliteQuery(sqlite3 *database, const char *text, const std::shared_ptr<IdleStatements> &idle) : m_idle(idle) {
        if (const auto found = idle->find(std::string_view(text)); found != idle->end()) {
            m_entry = idle->extract(found);
        } else {
            sqlite3_stmt *statement = nullptr;
            if (const int code = sqlite3_prepare_v2(database, text, -1, &statement, nullptr); code != SQLITE_OK) {
                throw failure(code, database);
            }
            m_entry = idle->extract(idle->emplace(text, Prepared(statement, sqlite3_finalize)).first);
        }
        m_statement = m_entry.mapped().get();
    }
    ~SqliteQuery() override {
        constexpr size_t kMostIdle = 100;
        sqlite3_reset(m_statement);
        sqlite3_clear_bindings(m_statement);
        if (m_idle->size() < kMostIdle) {
            m_idle->insert(std::move(m_entry));
        }
    }
    Q_DISABLE_COPY_MOVE(SqliteQuery)

    void reset() override { sqlite3_reset(m_statement); }
    void bindInteger(int index, qint64 value) override { check(sqlite3_bind_int64(m_statement, index, value)); }

    void bindText(int index, QByteArrayView value, bool outlivesSteps) override {
        check(sqlite3_bind_text64(m_statement, index, bytesOf(value), value.size(),
                                  outlivesSteps ? SQLITE_STATIC : SQLITE_TRANSIENT, SQLITE_UTF8));
    }

    void bindBlob(int index, QByteArrayView value) override {
        check(sqlite3_bind_blob64(m_statement, index, bytesOf(value), value.size(), SQLITE_STATIC));
    }

    bool step() override {
        const int code = sqlite3_step(m_statement);
        check(code);
        return code == SQLITE_ROW;
    }

    void run() override { step(); }
    [[nodiscard]] qint64 integer(int column) const override { return sqlite3_column_int64(m_statement, column); }

    [[nodiscard]] QByteArray bytes(int column) const override {
        const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
        return {data, sqlite3_column_bytes(m_statement, column)};
    }

private:
    /// A null pointer would be bound as NULL.
    static const char *bytesOf(QByteArrayView value) { return value.isNull() ? "" : value.data(); }

    void check(int code) const {
        if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
            throw failure(code, sqlite3_db_handle(m_statement));
        }
    }

    std::shared_ptr<IdleStatements> m_idle;
    IdleStatements::node_type m_entry;
    sqlite3_stmt *m_statement = nullptr;
};

class SqliteDriver final : public Driver {
public:
    explicit SqliteDriver(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] QString name() const override { return m_path; }

    void connect() override {
        m_idle = std::make_shared<IdleStatements>();
        sqlite3 *handle = nullptr;
        const int code = sqlite3_open_v2(m_path.toUtf8().constData(), &handle,
                                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
        m_handle.reset(handle, sqlite3_close_v2);
        if (code != SQLITE_OK) {
            throw failure(code, handle);
        }
        sqlite3_busy_timeout(handle, kBusyTimeoutMs);
        execute("PRAGMA page_size = 16384; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216");
        // Two programs that create a store at once can collide here, where SQLite does not wait by itself.
        for (int tries = 0;
             tries < 200 && sqlite3_exec(handle, "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr) == SQLITE_BUSY;
             ++tries) {
            sqlite3_sleep(10);
        }
    }

    std::unique_ptr<Query> prepare(const char *text) override {
        return std::make_unique<SqliteQuery>(m_handle.get(), text, m_idle);
    }

    void execute(const char *text) override {
        if (const int code = sqlite3_exec(m_handle.get(), text, nullptr, nullptr, nullptr); code != SQLITE_OK) {
            throw failure(code, m_handle.get());
        }
    }

    void begin(bool writes) override { execute(writes ? "BEGIN IMMEDIATE" : "BEGIN"); }
    void commit() override { execute("COMMIT"); }

    void rollBack() override {
        if (m_handle && sqlite3_get_autocommit(m_handle.get()) == 0) {
            sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        }
    }

    qint64 format() override { return pragma("PRAGMA user_version"); }
    void setFormat(qint64 format) override {
        execute(("PRAGMA user_version = " + QByteArray::number(format)).constData());
    }
    qint64 changeStamp() override { return pragma("PRAGMA data_version"); }

private:
    qint64 pragma(const char *text) {
        SqliteQuery query(m_handle.get(), text, m_idle);
        query.step();
        return query.integer(0);
    }

    QString m_path;
    std::shared_ptr<sqlite3> m_handle;
    std::shared_ptr<IdleStatements> m_idle;
};

} // namespace

std::unique_ptr<Driver> makeSqliteDriver(const QString &path) {
    return std::make_unique<SqliteDriver>(path);
}

} // namespace fleet::sql
