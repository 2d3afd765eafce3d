#include "backends/http/WebClient.h"

#include <QDateTime>
#include <QJsonDocument>

#include <curl/curl.h>

namespace fleet {

Result<HttpResponse> WebClient::send(const QUrl &url, HttpRequest request, const QString &caFile, Stop stop) {
    QString base = url.path(QUrl::FullyEncoded);
    if (!request.path.isEmpty() && base.endsWith(u'/')) {
        base.chop(1);
    }
    request.path = base + request.path + (url.hasQuery() ? u'?' + url.query(QUrl::FullyEncoded) : QString());
    if (!request.body.isEmpty() && !request.headers.contains("Content-Type")) {
        request.headers.insert("Content-Type", "application/json");
    }
    return HttpClient(m_network, {.origin = url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery),
                                  .caFile = caFile,
                                  .timeout = 20s,
                                  .kind = PeerKind::Service,
                                  .maxReplyBytes = 4 << 20})
        .send(request, stop);
}

Duration retryAfterOf(const HttpResponse &response) {
    const QByteArray asked = response.headers.value("retry-after").trimmed();
    bool isSeconds = false;
    qint64 seconds = asked.toLongLong(&isSeconds);
    if (const time_t until = isSeconds ? -1 : curl_getdate(asked.constData(), nullptr); until >= 0) {
        // By the peer's own clock if it tells it, since ours may differ.
        const time_t sent = curl_getdate(response.headers.value("date").constData(), nullptr);
        seconds = until - (sent >= 0 ? sent : QDateTime::currentSecsSinceEpoch());
    }
    return std::chrono::seconds(std::clamp<qint64>(seconds, 0, 86'400));
}

QByteArray formOf(const TextMap &values) {
    QByteArrayList pairs;
    for (auto value = values.begin(); value != values.end(); ++value) {
        pairs.append(QUrl::toPercentEncoding(value.key()) + '=' + QUrl::toPercentEncoding(*value));
    }
    return pairs.join('&');
}

QByteArray compactJson(const QJsonObject &object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace fleet
