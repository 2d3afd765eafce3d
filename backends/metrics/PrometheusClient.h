#pragma once

#include "backends/http/HttpClient.h"
#include "models/ports/Secrets.h"

#include <QJsonArray>

namespace fleet {

/// The query API of Prometheus, which Mimir has too. The token is looked up for each request.
class PrometheusClient {
public:
    PrometheusClient(NetworkThread &network, SecretStore &secrets, PrometheusSettings settings, Duration timeout);

    /// The `result` of an instant query. It blocks.
    Result<QJsonArray> query(const QString &expression, Stop stop);
    /// The last one since this was last called. With a warning, an answer may lack what one of its stores holds.
    QString takeWarning() { return std::exchange(m_warning, {}); }

private:
    [[nodiscard]] Result<HttpHeaders> headers() const;

    SecretStore &m_secrets;
    PrometheusSettings m_settings;
    HttpClient m_http;
    QString m_warning;
};

} // namespace fleet
