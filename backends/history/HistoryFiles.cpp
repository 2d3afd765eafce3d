#include "backends/history/HistoryFiles.h"

#include "backends/history/Queries.h"
#include "backends/history/Writer.h"

#include <QDir>

#include <sqlite3.h>

#include <deque>

namespace fleet {
namespace {

using namespace history;

const QString kMigrations = ":/migrations/history";
/// Of news that could not be written, as to a full disk.
constexpr size_t kMaxUnwrittenBytes = size_t{64} << 20;

bool isDamage(const Error &error) {
    return error.cause.contains(QLatin1String(sqlite3_errstr(SQLITE_CORRUPT))) ||
           error.cause.contains(QLatin1String(sqlite3_errstr(SQLITE_NOTADB)));
}

class HistoryFiles final : public History {
public:
    explicit HistoryFiles(const QString &folder) : m_folder(folder), m_path(folder + "/history.db") {}

    void append(const SignalReport &report, bool isStale) override { m_backlog.add(report, isStale); }
    void append(const QList<JobSighting> &jobs) override { m_backlog.add(jobs); }

    Result<> flush(const TelemetrySettings &settings, Instant now) override {
        const std::scoped_lock lock(m_writing);
        if (News news = m_backlog.take(); !news.isEmpty()) {
            m_unwrittenBytes += news.bytes;
            m_unwritten.push_back(std::move(news));
        }
        Result<> written = write(settings, now);
        if (!written && isDamage(written.error())) {
            setAside();
            written = write(settings, now);
        }
        if (!written) {
            close();
        }
        while (!m_unwritten.empty() && (written || m_unwrittenBytes > kMaxUnwrittenBytes)) {
            m_unwrittenBytes -= m_unwritten.front().bytes;
            m_unwritten.pop_front();
        }
        return written;
    }

    Result<> traces(const TraceQuery &query, const std::function<bool(Metric, const QList<Trace> &)> &take) override {
        return read([&](const sql::Database &database) {
            readTraces(database, query, take);
            return std::monostate();
        });
    }
    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList &deviceIds) override {
        return read([&](const sql::Database &database) { return readLatest(database, deviceIds); });
    }
    Result<QList<WatchedPart>> parts(const QString &deviceId) override {
        return read([&](const sql::Database &database) { return readParts(database, deviceId); });
    }
    Result<QStringList> devicesWithPart(const QString &uuidOrSerial) override {
        return read([&](const sql::Database &database) { return readDevicesWithPart(database, uuidOrSerial); });
    }
    Result<QList<JobSighting>> jobs(Instant from, Instant to) override {
        return read([&](const sql::Database &database) { return readJobs(database, from, to); });
    }
    Result<QList<LogLine>> lines(const QString &deviceId, Instant from, Instant to) override {
        return read([&](const sql::Database &database) { return readLines(database, deviceId, from, to); });
    }

    Result<> replay(Instant from, Instant to, const std::function<bool(const SignalReport &)> &take) override {
        return read([&](const sql::Database &database) {
            replayReports(database, from, to, take);
            return std::monostate();
        });
    }

private:
    /// On a connection of its own, so that a long read holds up neither another nor the writer.
    template <typename Work, typename Value = std::invoke_result_t<Work, const sql::Database &>>
    [[nodiscard]] Result<Value> read(const Work &work) const {
        if (!QFile::exists(m_path)) {
            return Value();
        }
        sql::Database database(m_path);
        const Result<> opened = database.open(kMigrations);
        Result<Value> result = opened ? database.read([&] { return work(database); }) : opened.error();
        if (!result && isDamage(result.error())) {
            return Error{
                ErrorKind::Storage, result.error().cause,
                Tr::tr("Stop the engine and remove the folder %1. It holds only recent telemetry.").arg(m_folder)};
        }
        return result;
    }

    Result<> open() {
        if (!QDir().mkpath(m_folder)) {
            return Error{ErrorKind::Storage, Tr::tr("The folder %1 cannot be created.").arg(m_folder),
                         Tr::tr("Check the disk, and that you may write to the store's folder.")};
        }
        m_database = std::make_unique<sql::Database>(m_path);
        FLEET_TRY(m_database->open(kMigrations));
        return m_database->guarded([this] {
            // A power cut may cost the last flushes, but never the file.
            m_database->execute("PRAGMA synchronous = NORMAL");
            m_writer = std::make_unique<Writer>(*m_database);
            return std::monostate();
        });
    }

    void close() {
        m_writer.reset();
        m_database.reset();
    }

    /// Watching matters more than the past, so a damaged file makes way for a new one.
    void setAside() {
        close();
        for (const char *suffix : {"-shm", "-wal", ".damaged"}) {
            QFile::remove(m_path + suffix);
        }
        QFile::rename(m_path, m_path + ".damaged");
    }

    Result<> write(const TelemetrySettings &settings, Instant now) {
        const qint64 maxBytes = qint64{settings.maxHistoryMib} << 20;
        const bool isPruningDue = std::chrono::abs(now - m_prunedAt) >= std::min<Duration>(settings.retention / 20, 1h);
        const bool exists = QFile::exists(m_path);
        if (m_unwritten.empty() && (!exists || (!isPruningDue && maxBytes == m_maxBytes))) {
            return {};
        }
        if (!m_writer || !exists) {
            close();
            FLEET_TRY(open());
        }
        FLEET_TRY(m_database->write([&] {
            for (const News &news : m_unwritten) {
                m_writer->write(news, settings);
            }
            if (isPruningDue) {
                dropOlderThan(*m_database, now - settings.retention);
            }
            if (dropBeyond(*m_database, maxBytes) || isPruningDue) {
                m_writer->forgetLayouts();
            }
        }));
        m_prunedAt = isPruningDue ? now : m_prunedAt;
        // Freed pages are used again, so the file need shrink only when its limit has been lowered.
        if (const qint64 onDisk = QFileInfo(m_path).size() + QFileInfo(m_path + "-wal").size();
            std::exchange(m_maxBytes, maxBytes) != maxBytes && onDisk > maxBytes + (maxBytes / 4)) {
            std::ignore = m_database->guarded([this] {
                m_database->execute("VACUUM; PRAGMA wal_checkpoint");
                return true;
            });
        }
        return {};
    }

    const QString m_folder;
    const QString m_path;
    Backlog m_backlog;

    std::mutex m_writing; ///< Guards all below.
    std::unique_ptr<sql::Database> m_database;
    std::unique_ptr<Writer> m_writer;
    std::deque<News> m_unwritten;
    size_t m_unwrittenBytes = 0;
    Instant m_prunedAt;
    qint64 m_maxBytes = 0;
};

} // namespace

std::unique_ptr<History> openHistory(const QString &folder) {
    return std::make_unique<HistoryFiles>(folder);
}

} // namespace fleet
