#pragma once

#include "backends/http/WebClient.h"
#include "models/ports/History.h"
#include "models/ports/Secrets.h"
#include "models/sync/HubSettings.h"

namespace fleet {

/// A line for Loki. What has many values, such as a node, belongs in its text and not in `labels`.
struct LokiLine {
    TextMap labels;
    Instant at;
    QJsonObject line;
};

/// `fleet_gpu_temperature`, or for a counter `fleet_ecc_corrected_total`.
QString seriesNameOf(Metric metric);

/// Mimir, Loki and Tempo. Every call blocks. A write that fails as Outage should be made again, and no other.
class GrafanaStack {
public:
    GrafanaStack(WebClient &web, SecretStore &secrets, const HubSettings &hub)
        : m_web(web), m_secrets(secrets), m_settings(hub.grafana), m_caFile(hub.caFile) {}

    /// A remote-write request, already compressed.
    Result<> writeMetrics(const QByteArray &request, Stop stop);
    Result<> pushLogs(const QList<LokiLine> &entries, Stop stop);
    Result<> pushTraces(const QJsonObject &otlp, Stop stop);

    /// As History gives them, with a point each `step`: a gauge's highest, or a counter's rise.
    Result<QList<Trace>> readTraces(const QStringList &deviceIds, Metric metric, Instant from, Instant to,
                                    Duration step, Stop stop);
    /// What we have pushed of the device, and what `node_logs` selects.
    Result<QList<LogLine>> readLogs(const QString &deviceId, const QString &name, Instant from, Instant to, Stop stop);

private:
    Result<HttpResponse> send(const QString &url, HttpRequest request, Stop stop);
    Result<QJsonArray> query(const QString &url, const QString &path, const TextMap &parameters, Stop stop);

    WebClient &m_web;
    SecretStore &m_secrets;
    GrafanaSettings m_settings;
    QString m_caFile;
    std::optional<Error> m_pause; ///< What asked us to wait until `m_notBefore`.
    Instant m_notBefore;
};

} // namespace fleet
