#include "backends/postgres/PostgresDriver.h"

#include "backends/postgres/Session.h"
#include "backends/secrets/SealedSecrets.h"

#include <QUrl>
#include <QtEndian>

namespace fleet::sql {
namespace {

constexpr Oid kBytea = 17;
constexpr Oid kBigint = 20;
constexpr Oid kInteger = 23;
constexpr Oid kText = 25;
constexpr int kRowsAFetch = 512;
constexpr int kTriesForTheLock = 60;

/// Our statements have no `?` within quotes.
QByteArray withDollars(QByteArrayView text) {
    QByteArray converted;
    int count = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        converted += text[index] == '?' ? '$' : text[index];
        if (text[index] == '?' && (index + 1 == text.size() || std::isdigit(text[index + 1]) == 0)) {
            converted += QByteArray::number(++count);
        }
    }
    return converted;
}

class PostgresQuery final : public Query {
public:
    /// With `cursors`, which counts them, rows are fetched a few at a time.
    PostgresQuery(Session &session, const char *text, int *cursors)
        : m_session(session), m_text(withDollars(text)), m_cursors(cursors) {}

    void reset() override {
        m_parameters.clear();
        m_rows.reset();
    }

    void bindInteger(int /*index*/, qint64 value) override {
        QByteArray bytes(sizeof value, 0);
        qToBigEndian(value, bytes.data());
        m_parameters.push_back({kBigint, bytes});
    }

    void bindText(int /*index*/, QByteArrayView value, bool /*outlivesSteps*/) override {
        m_parameters.push_back({kText, value.toByteArray().replace('\0', "\xEF\xBF\xBD")}); // Text holds no NUL.
    }

    void bindBlob(int /*index*/, QByteArrayView value) override {
        m_parameters.push_back({kBytea, value.toByteArray()});
    }

    bool step() override {
        m_row += m_rows ? 1 : 0;
        if (m_rows && (m_row < PQntuples(m_rows.get()) || m_cursor.isEmpty() || m_row < kRowsAFetch)) {
            return m_row < PQntuples(m_rows.get());
        }
        if (!m_rows && m_cursors != nullptr) {
            m_cursor = "rows" + QByteArray::number(++*m_cursors);
            m_session.query("DECLARE " + m_cursor + " NO SCROLL CURSOR FOR " + m_text, m_parameters);
        }
        m_rows = m_cursor.isEmpty() ? m_session.query(m_text, m_parameters)
                                    : m_session.query("FETCH " + QByteArray::number(kRowsAFetch) + " FROM " + m_cursor);
        m_row = 0;
        return PQntuples(m_rows.get()) > 0;
    }

    void run() override { m_session.send(m_text, m_parameters); }

    [[nodiscard]] qint64 integer(int column) const override {
        const QByteArray value = bytes(column);
        if (value.isEmpty()) {
            return 0;
        }
        return PQftype(m_rows.get(), column) == kInteger ? qFromBigEndian<qint32>(value.constData())
                                                         : qFromBigEndian<qint64>(value.constData());
    }

    [[nodiscard]] QByteArray bytes(int column) const override {
        return {PQgetvalue(m_rows.get(), m_row, column), PQgetlength(m_rows.get(), m_row, column)};
    }

private:
    Session &m_session;
    QByteArray m_text;
    int *m_cursors;
    QByteArray m_cursor;
    std::vector<Parameter> m_parameters;
    Rows m_rows;
    int m_row = 0;
};

class PostgresDriver final : public Driver {
public:
    PostgresDriver(const QString &url, Secret password, const QString &part)
        : m_url(url), m_session(url, std::move(password)), m_part(part.toLatin1()) {}

    [[nodiscard]] QString name() const override { return m_url.section(u'?', 0, 0); }

    void connect() override {
        m_session.connect();
        if (integerOf("SELECT count(to_regclass('formats'))") == 0) {
            m_session.script(
                "SELECT '\xF0\x9F\x94\xA5'"); // Better to fail now than at the first note that it cannot hold.
            lock("formats");
            m_session.script("CREATE TABLE IF NOT EXISTS formats (part text PRIMARY KEY, format bigint NOT NULL, stamp "
                             "bigint NOT NULL DEFAULT 0); COMMIT");
            m_session.isInTransaction = false;
        }
    }

    std::unique_ptr<Query> prepare(const char *text) override {
        // Only what is in order may be long.
        const bool mayBeLong = m_session.isInTransaction && !m_writes && QByteArray(text).contains("ORDER BY");
        return std::make_unique<PostgresQuery>(m_session, text, mayBeLong ? &m_cursors : nullptr);
    }

    void execute(const char *text) override { m_session.script(text); }

    void begin(bool writes) override {
        m_writes = writes;
        if (writes) {
            lock(m_part);
        } else {
            m_session.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
            m_session.isInTransaction = true;
        }
    }

    void commit() override {
        m_session.script(m_writes ? "UPDATE formats SET stamp = stamp + 1 WHERE part = '" + m_part + "'; COMMIT"
                                  : QByteArray("COMMIT"));
        m_session.isInTransaction = false;
        m_cursors = 0;
    }

    void rollBack() override { m_session.rollBack(); }
    qint64 format() override { return integerOf("SELECT format FROM formats WHERE part = '" + m_part + '\''); }
    qint64 changeStamp() override { return integerOf("SELECT stamp FROM formats WHERE part = '" + m_part + '\''); }

    void setFormat(qint64 format) override {
        m_session.script("INSERT INTO formats VALUES ('" + m_part + "', " + QByteArray::number(format) +
                         ") ON CONFLICT (part) DO UPDATE SET format = excluded.format");
    }

private:
    qint64 integerOf(const QByteArray &text) {
        PostgresQuery query(m_session, text.constData(), nullptr);
        return query.step() ? query.integer(0) : 0;
    }

    /// Begins a transaction as the part's one writer, so that positions rise in the order of commits.
    void lock(const QByteArray &part) {
        const QByteArray schema = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
        const QByteArray key = QByteArray::number(qChecksum(part));
        for (int tries = 1;; ++tries) {
            try {
                m_session.script("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '1s'; SELECT "
                                 "pg_advisory_xact_lock(" +
                                 schema + "::int, " + key + "); SET LOCAL lock_timeout = '60s'");
                m_session.isInTransaction = true;
                return;
            } catch (const PostgresFailure &failure) {
                if (failure.state != "55P03" || tries == kTriesForTheLock) {
                    throw;
                }
            }
            // A writer that has been silent for seconds is frozen or cut off, and would hold up every other hub.
            m_session.script(
                "ROLLBACK; SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid) "
                "WHERE locktype = 'advisory' AND granted AND datname = current_database() AND classid = " +
                schema + " AND objid = " + key +
                " AND wait_event_type = 'Client' AND state_change < clock_timestamp() - interval '4s'");
        }
    }

    QString m_url;
    Session m_session;
    QByteArray m_part;
    bool m_writes = false;
    int m_cursors = 0;
};

} // namespace

Result<std::unique_ptr<Driver>> makePostgresDriver(const PostgresSettings &settings, const QString &storeFolder,
                                                   const QString &part) {
    FLEET_ASSIGN(Secret password,
                 settings.password.isEmpty() ? Secret() : SealedSecrets(storeFolder).resolve(settings.password));
    return std::unique_ptr<Driver>(std::make_unique<PostgresDriver>(settings.url, std::move(password), part));
}

} // namespace fleet::sql
