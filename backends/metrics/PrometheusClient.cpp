#include "backends/metrics/PrometheusClient.h"

#include "backends/http/SchedulerClient.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QJsonObject>

namespace fleet {
namespace {

constexpr qint64 kMaxReplyBytes = qint64{100} << 20;

HttpPeer peerOf(const PrometheusSettings &settings, Duration timeout) {
    return peerAt(
        settings.url, settings.fingerprint,
        {.caFile = settings.caFile, .timeout = timeout, .kind = PeerKind::Metrics, .maxReplyBytes = kMaxReplyBytes});
}

} // namespace

PrometheusClient::PrometheusClient(NetworkThread &network, SecretStore &secrets, PrometheusSettings settings,
                                   Duration timeout)
    : m_secrets(secrets), m_settings(std::move(settings)), m_http(network, peerOf(m_settings, timeout)) {}

Result<HttpHeaders> PrometheusClient::headers() const {
    HttpHeaders headers{{"Accept", "application/json"}, {"User-Agent", "fleet-console"}};
    if (!m_settings.tenant.isEmpty()) {
        headers.insert("X-Scope-OrgID", m_settings.tenant.simplified().toUtf8());
    }
    if (m_settings.token.isEmpty()) {
        return headers;
    }
    const QUrl &url = m_http.origin();
    if (url.scheme() != u"https" && !m_settings.allowsHttp && url.host() != u"localhost" &&
        !QHostAddress(url.host()).isLoopback()) {
        return Error{ErrorKind::Untrusted, Tr::tr("Prometheus is on plain HTTP, so its token was not sent."),
                     Tr::tr("Use its https:// address, or set allow_http if that network can be trusted.")};
    }
    FLEET_ASSIGN(const Secret token, m_secrets.resolve(m_settings.token));
    const QByteArray secret = token.reveal().trimmed().toUtf8();
    headers.insert("Authorization", m_settings.user.isEmpty()
                                        ? "Bearer " + secret.simplified()
                                        : "Basic " + (m_settings.user.toUtf8() + ':' + secret).toBase64());
    return headers;
}

Result<QJsonArray> PrometheusClient::query(const QString &expression, Stop stop) {
    FLEET_ASSIGN(const HttpHeaders own, headers());
    QString base = m_http.origin().adjusted(QUrl::StripTrailingSlash).path(QUrl::FullyEncoded);
    base.chop(base.endsWith(u'/') ? 1 : 0);
    FLEET_ASSIGN(const HttpResponse reply,
                 m_http.send({.path = base + "/api/v1/query?query=" + urlPart(expression), .headers = own}, stop));
    const QJsonObject body = QJsonDocument::fromJson(reply.body).object();
    if (reply.isSuccess() && body[u"status"] == "success" && body[u"data"][u"result"].isArray()) {
        if (const QString warning = body[u"warnings"][0].toString(); !warning.isEmpty()) {
            m_warning = excerpt(warning);
        }
        return body[u"data"][u"result"].toArray();
    }
    const QString peer = m_http.origin().authority();
    if (reply.status == 401 || reply.status == 403) {
        return Error{ErrorKind::Login,
                     Tr::tr("%1 refused the query, with the status %2.").arg(peer, QString::number(reply.status)),
                     Tr::tr("Check token, user and tenant under telemetry.prometheus.")};
    }
    // As while it replays its log after a start, or sheds load. A query that times out is a 503 too, with an error.
    if (reply.status == 429 || (reply.status >= 502 && reply.status <= 504 && !body.contains(u"error"))) {
        return Error{ErrorKind::Outage,
                     Tr::tr("%1 is starting or overloaded (status %2).").arg(peer, QString::number(reply.status)),
                     Tr::tr("It is asked again at each interval. If this lasts, look at its log.")};
    }
    if (body.contains(u"error")) {
        return Error{ErrorKind::Rejected,
                     Tr::tr("%1 could not run the query (%2).").arg(peer, excerpt(body[u"error"].toString())),
                     Tr::tr("Check telemetry.prometheus.selector, and the server's limits.")};
    }
    return Error{ErrorKind::Rejected,
                 Tr::tr("%1 did not answer as Prometheus does (status %2).").arg(peer, QString::number(reply.status)),
                 Tr::tr("Check telemetry.prometheus.url. Mimir's ends in /prometheus.")};
}

} // namespace fleet
