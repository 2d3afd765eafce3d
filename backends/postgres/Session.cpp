#include "backends/postgres/Session.h"

#include "models/base/Tr.h"

namespace fleet::sql {
namespace {

/// Their replies fit in a socket's buffer, so neither side can block the other.
constexpr int kMostUnanswered = 256;
constexpr int kBinary = 1;

QString remedyFor(const QByteArray &state) {
    if (state.isEmpty() || state.startsWith("08") || state.startsWith("57")) {
        return Tr::tr("Check that PostgreSQL is running, and postgres.url and postgres.password in hub.yaml.");
    }
    if (state == "53100") {
        return Tr::tr("Free some space on its disk. Nothing that was saved before is lost.");
    }
    if (state == "22P05") {
        return Tr::tr(
            "Its encoding cannot hold every character. Use a database that was created with ENCODING 'UTF8'.");
    }
    if (state == "55P03") {
        return Tr::tr("Another program has held it for a minute. Try again when that has finished.");
    }
    return Tr::tr("Check that it is the primary, that its user may create tables, and PostgreSQL's log.");
}

bool isGood(const PGresult *result) {
    return PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK;
}

/// Parameters as libpq takes them.
struct Columns {
    explicit Columns(const std::vector<Parameter> &parameters)
        : count(static_cast<int>(parameters.size())), formats(parameters.size(), kBinary) {
        for (const Parameter &parameter : parameters) {
            types.push_back(parameter.type);
            values.push_back(parameter.bytes.constData());
            lengths.push_back(static_cast<int>(parameter.bytes.size()));
        }
    }

    int count;
    std::vector<int> formats;
    std::vector<Oid> types;
    std::vector<const char *> values;
    std::vector<int> lengths;
};

} // namespace

PostgresFailure::PostgresFailure(const QString &cause, QByteArray state)
    : SqlFailure(cause, remedyFor(state)), state(std::move(state)) {}

PostgresFailure Session::failureOf(const PGresult *result) const {
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    return {QString::fromUtf8(message != nullptr ? message : PQerrorMessage(m_connection.get())).section(u'\n', 0, 0),
            PQresultErrorField(result, PG_DIAG_SQLSTATE)};
}

void Session::connect() {
    const QByteArray url = m_url.toUtf8();
    const QByteArray password = m_password.reveal().toUtf8();
    // The URL comes last, so that it may overrule these. They bound the wait for a server that has vanished.
    const std::array keys{"connect_timeout",
                          "tcp_user_timeout",
                          "keepalives_idle",
                          "keepalives_interval",
                          "target_session_attrs",
                          "client_encoding",
                          "application_name",
                          "password",
                          "dbname",
                          static_cast<const char *>(nullptr)};
    const std::array values{"5",
                            "10000",
                            "3",
                            "1",
                            "read-write",
                            "UTF8",
                            "fleet-hub",
                            password.constData(),
                            url.constData(),
                            static_cast<const char *>(nullptr)};
    m_unanswered = 0;
    m_connection.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    if (PQstatus(m_connection.get()) != CONNECTION_OK) {
        throw failureOf(nullptr);
    }
    PQsetNoticeProcessor(m_connection.get(), [](void *, const char *) {}, nullptr);
    // An action that has been acknowledged must be on disk.
    PQclear(PQexec(
        m_connection.get(),
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"));
}

Rows Session::call(const std::function<PGresult *()> &request) {
    drain();
    // A connection that was lost while idle is found out only by using it.
    for (bool mayReconnect = !isInTransaction;; mayReconnect = false) {
        const Rows result(request(), PQclear);
        if (isGood(result.get())) {
            return result;
        }
        if (!mayReconnect || PQstatus(m_connection.get()) == CONNECTION_OK) {
            throw failureOf(result.get());
        }
        connect();
    }
}

void Session::script(const QByteArray &text) {
    call([&] { return PQexec(m_connection.get(), text.constData()); });
}

Rows Session::query(const QByteArray &text, const std::vector<Parameter> &parameters) {
    const Columns columns(parameters);
    return call([&] {
        return PQexecParams(m_connection.get(), text.constData(), columns.count, columns.types.data(),
                            columns.values.data(), columns.lengths.data(), columns.formats.data(), kBinary);
    });
}

void Session::send(const QByteArray &text, const std::vector<Parameter> &parameters) {
    if (!isInTransaction) {
        query(text, parameters);
        return;
    }
    const Columns columns(parameters);
    ++m_unanswered;
    if (PQenterPipelineMode(m_connection.get()) == 0 ||
        PQsendQueryParams(m_connection.get(), text.constData(), columns.count, columns.types.data(),
                          columns.values.data(), columns.lengths.data(), columns.formats.data(), kBinary) == 0) {
        throw failureOf(nullptr);
    }
    if (m_unanswered >= kMostUnanswered) {
        drain();
    }
}

void Session::drain() {
    if (m_unanswered == 0) {
        return;
    }
    PGconn *connection = m_connection.get();
    Rows failed;
    bool isSynced = false;
    for (const bool hasAsked = PQpipelineSync(connection) == 1;
         hasAsked && !isSynced && PQstatus(connection) == CONNECTION_OK;) {
        const Rows result(PQgetResult(connection), PQclear); // None between two statements' results.
        isSynced = result && PQresultStatus(result.get()) == PGRES_PIPELINE_SYNC;
        if (result && !failed && PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
            failed = result;
        }
    }
    if (failed || !isSynced || PQexitPipelineMode(connection) == 0) {
        throw failureOf(failed.get());
    }
    m_unanswered = 0;
}

void Session::rollBack() {
    isInTransaction = false;
    if (std::exchange(m_unanswered, 0) > 0) {
        m_connection.reset(); // The server ends the transaction.
    } else if (PQstatus(m_connection.get()) == CONNECTION_OK &&
               PQtransactionStatus(m_connection.get()) != PQTRANS_IDLE) {
        PQclear(PQexec(m_connection.get(), "ROLLBACK"));
    }
}

} // namespace fleet::sql
