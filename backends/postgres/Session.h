#pragma once

#include "backends/sql/Driver.h"
#include "models/base/Secret.h"

#include <libpq-fe.h>
#include <vector>

namespace fleet::sql {

/// It carries the server's SQLSTATE, which is empty if the connection failed.
struct PostgresFailure : SqlFailure {
    PostgresFailure(const QString &cause, QByteArray state);
    QByteArray state;
};

struct Parameter {
    Oid type = 0;
    QByteArray bytes; ///< In PostgreSQL's binary form.
};

using Rows = std::shared_ptr<PGresult>;

/// One connection. Between transactions it is made anew whenever it has been lost.
class Session {
public:
    Session(QString url, Secret password) : m_url(std::move(url)), m_password(std::move(password)) {}

    void connect();
    /// Any number of statements, without parameters.
    void script(const QByteArray &text);
    Rows query(const QByteArray &text, const std::vector<Parameter> &parameters = {});
    /// Within a transaction it does not wait for the reply, so a large commit costs few round trips.
    void send(const QByteArray &text, const std::vector<Parameter> &parameters);
    /// Does not throw.
    void rollBack();

    bool isInTransaction = false;

private:
    Rows call(const std::function<PGresult *()> &request);
    void drain();
    [[nodiscard]] PostgresFailure failureOf(const PGresult *result) const;

    QString m_url;
    Secret m_password;
    std::unique_ptr<PGconn, void (*)(PGconn *)> m_connection{nullptr, PQfinish};
    int m_unanswered = 0;
};

} // namespace fleet::sql
