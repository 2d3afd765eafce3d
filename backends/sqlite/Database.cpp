#include "backends/sqlite/Database.h"

#include "models/base/Text.h"

#include <QDir>

#include <sqlite3.h>

namespace fleet::sql {
namespace {

/// Longer than the largest import holds the write lock.
constexpr int kBusyTimeoutMs = 60'000;

} // namespace

Statement::Statement(sqlite3 *database, const char *text) : m_statement(nullptr, sqlite3_finalize) {
    sqlite3_stmt *statement = nullptr;
    if (const int code = sqlite3_prepare_v2(database, text, -1, &statement, nullptr); code != SQLITE_OK) {
        throw SqlFailure(code, sqlite3_errmsg(database));
    }
    m_statement.reset(statement);
}

void Statement::check(int code) const {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        throw SqlFailure(code, sqlite3_errmsg(sqlite3_db_handle(m_statement.get())));
    }
}

void Statement::reset() {
    sqlite3_reset(m_statement.get());
}

bool Statement::step() {
    const int code = sqlite3_step(m_statement.get());
    check(code);
    return code == SQLITE_ROW;
}

void Statement::bindOne(int index, qint64 value) {
    check(sqlite3_bind_int64(m_statement.get(), index, value));
}

void Statement::bindOne(int index, const QString &value) {
    const QByteArray bytes = value.toUtf8();
    check(
        sqlite3_bind_text64(m_statement.get(), index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindOne(int index, const QByteArray &value) {
    check(sqlite3_bind_blob64(m_statement.get(), index, value.constData(), value.size(), SQLITE_STATIC));
}

void Statement::bindOne(int index, Utf8 value) {
    check(sqlite3_bind_text64(m_statement.get(), index, value.bytes.data(), value.bytes.size(), SQLITE_STATIC,
                              SQLITE_UTF8));
}

qint64 Statement::integer(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

QByteArray Statement::bytes(int column) const {
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

void Database::execute(const char *text) const {
    if (const int code = sqlite3_exec(m_handle.get(), text, nullptr, nullptr, nullptr); code != SQLITE_OK) {
        throw SqlFailure(code, sqlite3_errmsg(m_handle.get()));
    }
}

void Database::connect() {
    sqlite3 *handle = nullptr;
    const int code = sqlite3_open_v2(m_path.toUtf8().constData(), &handle,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle, sqlite3_close_v2);
    if (code != SQLITE_OK) {
        throw SqlFailure(code, sqlite3_errstr(code));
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

Result<> Database::open(const QString &migrationsFolder) {
    FLEET_TRY(guarded([this] {
        connect();
        return true;
    }));
    return migrate(migrationsFolder);
}

Result<> Database::migrate(const QString &folder) {
    const QFileInfoList migrations = QDir(folder).entryInfoList({"*.sql"}, QDir::Files, QDir::Name);
    const auto version = [this] {
        Statement query = prepare("PRAGMA user_version");
        query.step();
        return query.integer(0);
    };
    FLEET_ASSIGN(const qint64 found, guarded(version));
    if (found > migrations.size()) {
        return Error{ErrorKind::Storage,
                     Tr::tr("%1 has format %2, and this version reads formats up to %3.")
                         .arg(m_path, number(found), number(migrations.size())),
                     Tr::tr("Upgrade Fleet Console. The file was not changed.")};
    }
    if (found == migrations.size()) {
        return {};
    }
    return write([&] {
        // Read again under the lock: another program may have migrated it meanwhile.
        for (qint64 done = version(); done < migrations.size(); ++done) {
            QFile script(migrations[done].filePath());
            if (!script.open(QIODevice::ReadOnly)) {
                throw SqlFailure(SQLITE_CANTOPEN, "a migration is missing");
            }
            execute(script.readAll().constData());
            execute(("PRAGMA user_version = " + QByteArray::number(done + 1)).constData());
        }
    });
}

Error Database::explain(const SqlFailure &failure) {
    if (m_handle && sqlite3_get_autocommit(m_handle.get()) == 0) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
    QString remedy = Tr::tr("Check the disk, and that you may write to the store's folder.");
    if (failure.code == SQLITE_FULL) {
        remedy = Tr::tr("Free some space on its disk. Nothing that was saved before is lost.");
    } else if (failure.code == SQLITE_BUSY) {
        remedy = Tr::tr("Another program has held it for a minute. Try again when that has finished.");
    } else if (failure.code == SQLITE_CORRUPT || failure.code == SQLITE_NOTADB) {
        remedy = Tr::tr("Keep a copy of the folder, then restore it from a backup.");
    }
    return {ErrorKind::Storage, Tr::tr("%1 cannot be used: %2.").arg(m_path, QString::fromUtf8(failure.what())),
            remedy};
}

} // namespace fleet::sql
