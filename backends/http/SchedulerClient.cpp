#include "backends/http/SchedulerClient.h"

#include "models/base/TimeText.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace fleet {
namespace {

constexpr int kRequestsAtOnce = 6;
/// Slurm lists every job in one reply, at about 5 KB each.
constexpr qint64 kMaxJobListBytes = qint64{256} << 20;
constexpr qsizetype kMaxExcerptLength = 400;
/// Blanking a shorter one would mangle ordinary words.
constexpr qsizetype kShortestBlankedToken = 8;

QString titleOf(const SchedulerSetting &setting) {
    return QString("%1 \"%2\"").arg(setting.kind == SchedulerKind::Slurm ? "Slurm" : "Kubernetes", setting.name);
}

HttpPeer peerOf(const SchedulerSetting &setting) {
    return peerAt(setting.url, setting.fingerprint,
                  {.caFile = setting.caFile,
                   .timeout = setting.timeout,
                   .requestsAtOnce = kRequestsAtOnce,
                   .kind = PeerKind::Scheduler,
                   .maxReplyBytes = kMaxJobListBytes});
}

} // namespace

SchedulerClient::SchedulerClient(NetworkThread &network, SecretStore &secrets, SchedulerSetting setting)
    : m_secrets(secrets), m_setting(std::move(setting)), m_http(network, peerOf(m_setting)) {}

QString SchedulerClient::title() const {
    return titleOf(m_setting);
}

Error SchedulerClient::named(Error error) const {
    if (error.kind != ErrorKind::Cancelled) {
        error.cause = title() + ": " + error.cause;
    }
    return error;
}

Result<QByteArray> SchedulerClient::token() const {
    if (m_setting.token.isEmpty()) { // A proxy in front of it may sign for us.
        return QByteArray();
    }
    const auto secret = m_secrets.resolve(m_setting.token);
    if (!secret) {
        return named(secret.error());
    }
    QByteArray token = secret->reveal().trimmed().toUtf8();
    if (const QByteArrayView prefix = "SLURM_JWT="; token.startsWith(prefix)) { // As `scontrol token` prints it.
        token.remove(0, prefix.size());
    }
    if (!std::ranges::all_of(token, [](char byte) { return byte > ' ' && byte <= '~'; })) {
        return Error{ErrorKind::Usage, Tr::tr("The token of %1 holds a character that no token has.").arg(title()),
                     Tr::tr("Store the token alone, on one line.")};
    }
    return token;
}

std::optional<Instant> SchedulerClient::tokenExpiry() const {
    const auto text = token();
    const QByteArray claims =
        QByteArray::fromBase64(text ? text->split('.').value(1) : "", QByteArray::Base64UrlEncoding);
    const qint64 seconds = QJsonDocument::fromJson(claims).object().value(u"exp").toInteger();
    if (seconds <= 0 || seconds > (qint64{1} << 40)) {
        return std::nullopt;
    }
    return Instant(std::chrono::seconds(seconds));
}

bool SchedulerClient::hasTokenExpired(Instant now) const {
    return tokenExpiry().value_or(Instant::max()) <= now;
}

Error SchedulerClient::refusedToken(Instant now) const {
    if (m_setting.token.isEmpty()) {
        return {ErrorKind::Login, Tr::tr("%1 wants a token.").arg(title()), Tr::tr("Give its token in site.yaml.")};
    }
    const Instant expiry = tokenExpiry().value_or(Instant::max());
    return {ErrorKind::Login,
            expiry <= now ? Tr::tr("The token for %1 expired at %2.").arg(title(), isoTimeText(expiry))
                          : Tr::tr("%1 refused the token: it is wrong, revoked or expired.").arg(title()),
            Tr::tr("Put a new one in %1. It is read again at each call.").arg(m_setting.token)};
}

Result<HttpResponse> SchedulerClient::send(HttpRequest request, Stop stop) {
    FLEET_TRY(checkSchedulerUrl(m_setting));
    FLEET_ASSIGN(const QByteArray secret, token());
    if (!secret.isEmpty() && m_setting.kind == SchedulerKind::Slurm) {
        request.headers.insert(
            {{"X-SLURM-USER-NAME", m_setting.user.simplified().toUtf8()}, {"X-SLURM-USER-TOKEN", secret}});
    } else if (!secret.isEmpty()) {
        request.headers.insert("Authorization", "Bearer " + secret);
    }
    if (!request.headers.contains("Accept")) {
        request.headers.insert("Accept", "application/json");
    }
    if (!request.body.isEmpty() && !request.headers.contains("Content-Type")) {
        request.headers.insert("Content-Type", "application/json");
    }
    request.headers.insert("User-Agent", "fleet-console");
    const QString base = m_http.origin().path(QUrl::FullyEncoded);
    request.path.prepend(base.endsWith(u'/') ? base.chopped(1) : base);

    auto reply = m_http.send(request, stop);
    if (!reply) {
        return named(reply.error());
    }
    if (secret.size() >= kShortestBlankedToken && reply->body.contains(secret)) {
        reply->body.replace(secret, "[token]");
    }
    return reply;
}

Result<> checkSchedulerUrl(const SchedulerSetting &setting) {
    const QUrl url(setting.url);
    if (url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")) {
        return Error{ErrorKind::Usage, Tr::tr("%1 has no usable url.").arg(titleOf(setting)),
                     Tr::tr("Give one like https://host:port in site.yaml.")};
    }
    if (url.scheme() == u"https") {
        return {};
    }
    if (!setting.fingerprint.isEmpty()) {
        return Error{ErrorKind::Untrusted,
                     Tr::tr("%1 is on plain HTTP, so it has no certificate to compare.").arg(titleOf(setting)),
                     Tr::tr("Use its https:// address.")};
    }
    if (!setting.allowsHttp && url.host() != u"localhost" && !QHostAddress(url.host()).isLoopback()) {
        return Error{ErrorKind::Untrusted,
                     Tr::tr("%1 is on plain HTTP, so its token was not sent.").arg(titleOf(setting)),
                     Tr::tr("Use its https:// address, or set allow_http if that network can be trusted.")};
    }
    return {};
}

QString urlPart(const QString &text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString excerpt(const QString &text) {
    const QString line = text.left(kMaxExcerptLength).simplified();
    return line.endsWith(u'.') ? line.chopped(1) : line;
}

} // namespace fleet
