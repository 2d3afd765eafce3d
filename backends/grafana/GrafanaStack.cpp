#include "backends/grafana/GrafanaStack.h"

#include "models/base/Text.h"

#include "models/base/JsonCodec.h"
#include <cmath>

namespace fleet {
namespace {

/// Their thousand points each, for eight GPUs, fit in one reply. With more parts, fewer are asked for.
constexpr qsizetype kDevicesAQuery = 12;
constexpr int kLokiBlocked = 260;
constexpr auto kTracesPath = "/v1/traces";

QString nanoseconds(Instant time) {
    return number(time.time_since_epoch().count()) + "000000";
}

QString seconds(Duration duration) {
    return QString::number(std::chrono::duration<double>(duration).count(), 'f', 3);
}

/// For use within double quotes, in PromQL and LogQL.
QString escaped(QString text) {
    return text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
}

Trace traceOf(const QJsonValue &series, bool isCounter) {
    const QJsonValue labels = series[u"metric"];
    Trace trace{labels[u"device"].toString(), {labels[u"part_id"].toString(), labels[u"part"].toString()}};
    std::optional<double> before;
    for (const auto &entry : series[u"values"].toArray()) {
        const QJsonArray pair = entry.toArray();
        const double value = pair.at(1).toString().toDouble();
        if (!std::isfinite(value)) {
            continue;
        }
        const double last = std::exchange(before, value).value_or(value);
        const double rise = value < last ? value : value - last; // A fall is a restart.
        trace.points.push_back(
            {Instant(Duration(std::llround(pair.at(0).toDouble() * 1000))), isCounter ? rise : value});
    }
    return trace;
}

QList<LogLine> linesOf(const QJsonArray &streams, const QString &ownDeviceId) {
    QList<LogLine> lines;
    for (const auto &entry : streams) {
        const QJsonValue stream = entry;
        for (const auto &value : stream[u"values"].toArray()) {
            const QJsonArray pair = value.toArray();
            LogLine line{Instant(Duration(pair.at(0).toString().toLongLong() / 1'000'000)),
                         stream[u"stream"][u"job"].toString("loki"), pair.at(1).toString()};
            if (!ownDeviceId.isEmpty()) {
                const QJsonObject ours = QJsonDocument::fromJson(line.text.toUtf8()).object();
                if (ours[u"device"] != ownDeviceId) { // Another's line may mention it.
                    continue;
                }
                line = {line.at, stream[u"stream"][u"source"].toString(), ours[u"text"].toString()};
            }
            line.text.truncate(2 * qsizetype{SignalReport::kMaxLineLength});
            lines.append(line);
        }
    }
    return lines;
}

} // namespace

QString seriesNameOf(Metric metric) {
    return "fleet_" + nameOf(metric).replace(u'-', u'_') +
           (traitsOf(metric).kind == MetricKind::Counter ? "_total" : "");
}

Result<HttpResponse> GrafanaStack::send(const QString &url, HttpRequest request, Stop stop) {
    if (m_pause && systemClock().now() < m_notBefore) {
        return *m_pause;
    }
    const auto secret = m_settings.secret.isEmpty() ? Secret() : m_secrets.resolve(m_settings.secret);
    if (!secret) {
        return Error{ErrorKind::Outage, secret.error().cause, secret.error().remedy};
    }
    if (const QByteArray bytes = secret->reveal().toUtf8().simplified(); !bytes.isEmpty()) {
        request.headers.insert("Authorization", m_settings.user.isEmpty()
                                                    ? "Bearer " + bytes
                                                    : "Basic " + (m_settings.user.toUtf8() + ':' + bytes).toBase64());
    }
    if (!m_settings.tenant.isEmpty()) {
        request.headers.insert("X-Scope-OrgID", m_settings.tenant.toLatin1());
    }
    request.headers.insert("User-Agent", "fleet-hub/" + QCoreApplication::applicationVersion().toLatin1());
    auto response = m_web.send(QUrl(url), request, m_caFile, stop);
    if (!response) {
        const bool isTooLarge = request.method == "GET" && response.failedWith(ErrorKind::Mismatch);
        return Error{isTooLarge ? ErrorKind::Mismatch : ErrorKind::Outage, response.error().cause,
                     response.error().remedy};
    }
    const int status = response->status;
    if (response->isSuccess() && status != kLokiBlocked) {
        return response;
    }
    // OTLP alone forbids a retry after a plain 500. What is wrong with the address or the token is not the data's
    // fault. A 409 is Thanos's word for samples that are repeated or out of order.
    const bool isRefused = status == 400 || status == 409 || status == 413 || status == 422 ||
                           (status == 500 && request.path == kTracesPath);
    m_pause = {
        isRefused ? ErrorKind::Rejected : ErrorKind::Outage,
        Tr::tr("%1 answered %2: %3")
            .arg(QUrl(url).authority(), number(status), QString::fromUtf8(response->body.left(200)).simplified()),
        Tr::tr("Check the address, tenant and secret under grafana in hub.yaml, and that server's limits.")};
    m_notBefore = systemClock().now() + (isRefused ? 0s : std::min<Duration>(retryAfterOf(*response), 10min));
    return *m_pause;
}

Result<> GrafanaStack::writeMetrics(const QByteArray &request, Stop stop) {
    const HttpHeaders headers{{"Content-Type", "application/x-protobuf"},
                              {"Content-Encoding", "snappy"},
                              {"X-Prometheus-Remote-Write-Version", "0.1.0"}};
    FLEET_TRY(send(m_settings.metricsWriteUrl, {"POST", {}, request, headers}, stop));
    return {};
}

Result<> GrafanaStack::pushLogs(const QList<LokiLine> &entries, Stop stop) {
    QMap<QByteArray, QJsonArray> valuesByLabels;
    for (const LokiLine &entry : entries) {
        TextMap labels = entry.labels;
        labels.insert("job", "fleet");
        labels.removeIf([](const auto &label) { return label.value().isEmpty(); });
        valuesByLabels[json::encode(labels)].append(
            QJsonArray{nanoseconds(entry.at), QString::fromUtf8(compactJson(entry.line))});
    }
    QJsonArray streams;
    for (auto stream = valuesByLabels.cbegin(); stream != valuesByLabels.cend(); ++stream) {
        streams.append(QJsonObject{{"stream", QJsonDocument::fromJson(stream.key()).object()}, {"values", *stream}});
    }
    FLEET_TRY(send(m_settings.lokiUrl, {"POST", "/loki/api/v1/push", compactJson({{"streams", streams}})}, stop));
    return {};
}

Result<> GrafanaStack::pushTraces(const QJsonObject &otlp, Stop stop) {
    FLEET_ASSIGN(const HttpResponse response,
                 send(m_settings.tempoUrl, {"POST", kTracesPath, compactJson(otlp)}, stop));
    const QJsonValue partial = QJsonDocument::fromJson(response.body)[u"partialSuccess"];
    if (partial[u"rejectedSpans"].toVariant().toLongLong() > 0) {
        return Error{ErrorKind::Rejected,
                     Tr::tr("Some spans were refused: %1").arg(partial[u"errorMessage"].toString().left(200)),
                     {}};
    }
    return {};
}

Result<QJsonArray> GrafanaStack::query(const QString &url, const QString &path, const TextMap &parameters, Stop stop) {
    FLEET_ASSIGN(const HttpResponse response,
                 send(url, {.path = path + u'?' + formOf(parameters), .timeout = 5s}, stop));
    const QJsonValue result = QJsonDocument::fromJson(response.body)[u"data"][u"result"];
    if (!result.isArray()) {
        return Error{
            ErrorKind::Rejected, Tr::tr("%1 did not answer the query.").arg(QUrl(url).authority()),
            Tr::tr("Check the address, tenant and secret under grafana in hub.yaml, and that server's limits.")};
    }
    return result.toArray();
}

Result<QList<Trace>> GrafanaStack::readTraces(const QStringList &deviceIds, Metric metric, Instant from, Instant to,
                                              Duration step, Stop stop) {
    const bool isCounter = traitsOf(metric).kind == MetricKind::Counter;
    const auto window = std::chrono::ceil<std::chrono::seconds>(std::max(step, 2 * m_settings.interval));
    QList<Trace> traces;
    qsizetype atOnce = std::min(kDevicesAQuery, deviceIds.size());
    for (qsizetype first = 0; first < deviceIds.size();) {
        QStringList patterns = deviceIds.mid(first, atOnce);
        std::ranges::transform(patterns, patterns.begin(),
                               [](const QString &id) { return QRegularExpression::escape(id); });
        const QString expression = QString(R"(max by (device, part, part_id) (%1_over_time(%2{device=~"%3"}[%4s])))")
                                       .arg(isCounter ? "last" : "max", seriesNameOf(metric),
                                            escaped(patterns.join(u'|')), number(window.count()));
        const auto found = query(m_settings.metricsQueryUrl, "/api/v1/query_range",
                                 {{"query", expression},
                                  {"start", seconds(from.time_since_epoch())},
                                  {"end", seconds(to.time_since_epoch())},
                                  {"step", seconds(step)}},
                                 stop);
        if (found.failedWith(ErrorKind::Mismatch) && atOnce > 1) {
            atOnce /= 2;
            continue;
        }
        FLEET_TRY(found);
        first += atOnce;
        for (const auto &series : *found) {
            traces.append(traceOf(series, isCounter));
        }
    }
    return traces;
}

Result<QList<LogLine>> GrafanaStack::readLogs(const QString &deviceId, const QString &name, Instant from, Instant to,
                                              Stop stop) {
    QList<std::pair<QString, QString>> selectors{
        {QString(R"({job="fleet"} |= "%1")").arg(escaped(deviceId)), deviceId}};
    if (!m_settings.nodeLogs.isEmpty() && !name.isEmpty()) {
        selectors.emplace_back(QString(m_settings.nodeLogs).replace("{name}", escaped(name)), QString());
    }
    // Outwards from the middle, so that a flood loses what is furthest from it.
    const Instant middle = from + ((to - from) / 2);
    QList<LogLine> lines;
    for (const auto &[selector, ownId] : selectors) {
        for (const auto &[start, end, direction] :
             {std::tuple(from, middle, "backward"), std::tuple(middle, to + 1ms, "forward")}) {
            FLEET_ASSIGN(const QJsonArray streams, query(m_settings.lokiUrl, "/loki/api/v1/query_range",
                                                         {{"query", selector},
                                                          {"start", nanoseconds(start)},
                                                          {"end", nanoseconds(end)},
                                                          {"direction", direction},
                                                          {"limit", number(LogLine::kMost / 2)}},
                                                         stop));
            lines += linesOf(streams, ownId);
        }
    }
    return lines;
}

} // namespace fleet
