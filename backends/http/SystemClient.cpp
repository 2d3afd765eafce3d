#include "backends/http/SystemClient.h"

#include "backends/http/SchedulerClient.h"
#include "backends/http/WebClient.h"
#include "models/base/Text.h"

#include <QHostAddress>
#include <QJsonDocument>

namespace fleet {

namespace {

constexpr qint64 kMaxReplyBytes = qint64{256} << 20;

HttpPeer peerOf(const SystemSetting &system) {
    return peerAt(system.url, system.fingerprint,
                  {.caFile = system.caFile,
                   .timeout = system.timeout,
                   .kind = PeerKind::System,
                   .maxReplyBytes = kMaxReplyBytes});
}

QJsonValue parsed(const QByteArray &bytes) {
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (document.isNull()) {
        return QString::fromUtf8(bytes.left(2000));
    }
    return document.isArray() ? QJsonValue(document.array()) : document.object();
}

/// Each system has its own place for them. Ironic's is JSON within a string.
QString wordsIn(const QJsonValue &body) {
    const QJsonValue inner = parsed(body[u"error_message"].toString().toUtf8());
    for (const QJsonValue &words :
         {inner[u"faultstring"], body[u"detail"], body[u"message"], body[u"errors"][0][u"detail"], body[u"errors"][0],
          body[u"error"][u"message"], body[u"error"], body[u"text"], body}) {
        if (!words.toString().isEmpty()) {
            return words.toString();
        }
    }
    return QString::fromUtf8(body.isArray() ? QJsonDocument(body.toArray()).toJson(QJsonDocument::Compact)
                                            : compactJson(body.toObject()));
}

} // namespace

NetworkThread &SystemAccess::network() {
    const std::scoped_lock lock(m_mutex);
    if (!m_network) {
        m_network = std::make_unique<NetworkThread>();
    }
    return *m_network;
}

SystemAccess::Kept SystemAccess::recall(const QString &key) {
    const std::scoped_lock lock(m_mutex);
    return m_kept.value(key).until > clock.now() ? m_kept.value(key) : Kept{};
}

void SystemAccess::keep(const QString &key, const Kept &kept) {
    const std::scoped_lock lock(m_mutex);
    m_kept.insert(key, kept);
}

std::unique_lock<std::mutex> SystemAccess::takeTurn(const QString &key) {
    std::unique_lock lock(m_mutex);
    std::mutex &turn = m_turns[key];
    lock.unlock();
    return std::unique_lock(turn);
}

SystemClient::SystemClient(SystemAccess &shared, SystemSetting setting)
    : access(shared), system(std::move(setting)), m_http(access.network(), peerOf(system)) {}

Error SystemClient::error(ErrorKind kind, const QString &cause, const QString &remedy) const {
    QString text = cause;
    for (const QByteArray &secret : m_hidden) {
        text.replace(secret.size() >= 4 ? QString::fromUtf8(secret) : QString("\n"), "[secret]");
    }
    return {kind, Tr::tr("%1: %2").arg(system.title(), text), remedy};
}

Result<QByteArray> SystemClient::secret() {
    if (system.secret.isEmpty()) {
        return QByteArray();
    }
    const auto found = access.secrets.resolve(system.secret);
    if (!found) {
        return error(ErrorKind::Outage, found.error().cause, found.error().remedy);
    }
    const QByteArray bytes = found->reveal().trimmed().toUtf8();
    if (std::ranges::any_of(bytes, [](char byte) { return byte >= 0 && byte < ' '; })) {
        return error(ErrorKind::Outage, Tr::tr("The token of %1 holds a character that no token has.").arg(system.name),
                     Tr::tr("Store the token alone, on one line."));
    }
    hide(bytes);
    return bytes;
}

Result<> SystemClient::useBasicLogin() {
    if (!system.user.isEmpty()) {
        FLEET_ASSIGN(const QByteArray password, secret());
        headers.insert("Authorization", "Basic " + (system.user.toUtf8() + ':' + password).toBase64());
    }
    return {};
}

Result<> SystemClient::checkUrl() const {
    const QUrl &url = m_http.origin();
    if (url.host().isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 has no usable url.").arg(system.title()),
                     Tr::tr("Give one like https://host:port in site.yaml.")};
    }
    if (url.scheme() != u"https" && !system.allowsHttp && url.host() != u"localhost" &&
        !QHostAddress(url.host()).isLoopback()) {
        return Error{ErrorKind::Outage, Tr::tr("%1 is on plain HTTP, so its token was not sent.").arg(system.title()),
                     Tr::tr("Use its https:// address, or set allow_http if that network can be trusted.")};
    }
    return {};
}

Error SystemClient::errorOf(const Call &call, const JsonReply &reply) const {
    const bool isLogin = reply.status == 401 || reply.status == 403;
    const bool mayPass = reply.status == 409 || reply.status == 429 || reply.status >= 500;
    Error found = error(isLogin || mayPass ? ErrorKind::Outage : ErrorKind::Usage, wordsIn(reply.body));
    found.cause = Tr::tr("%1 answered %2 to %3 %4: %5.")
                      .arg(system.title(), number(reply.status), call.method, call.path.section(u'?', 0, 0),
                           excerpt(found.cause.mid(error(found.kind, {}).cause.size())));
    if (!mayPass) {
        found.remedy = isLogin ? Tr::tr("Check its user and its secret.") : Tr::tr("Check that its url is right.");
    }
    return found;
}

Result<JsonReply> SystemClient::send(const Call &call, Stop stop) {
    FLEET_TRY(checkUrl());
    const QString quietKey = "quiet " + system.url;
    if (const QString asked = access.recall(quietKey).details.value(u"cause").toString(); !asked.isEmpty()) {
        return Error{ErrorKind::Outage, asked, {}};
    }
    const QString base = m_http.origin().path(QUrl::FullyEncoded);
    HttpRequest request{call.method,
                        (base.endsWith(u'/') ? base.chopped(1) : base) + call.path,
                        {},
                        {{"Accept", "application/json"}, {"User-Agent", "fleet-console"}}};
    if (!call.body.isUndefined()) {
        request.body = call.body.isArray() ? QJsonDocument(call.body.toArray()).toJson(QJsonDocument::Compact)
                                           : compactJson(call.body.toObject());
        request.headers.insert("Content-Type", "application/json");
    }
    request.headers.insert(headers);
    const auto response = m_http.send(request, stop);
    if (!response) {
        const Error &why = response.error();
        const bool isKept = why.kind == ErrorKind::Cancelled || (why.kind == ErrorKind::OutcomeUnknown && call.isOnce);
        return error(isKept ? why.kind : ErrorKind::Outage, why.cause,
                     why.kind == ErrorKind::Unreachable || why.kind == ErrorKind::OutcomeUnknown ? QString()
                                                                                                 : why.remedy);
    }
    const JsonReply reply{response->status, parsed(response->body), response->headers};
    if (call.accepted.contains(reply.status) || (response->isSuccess() && reply.body.toString().trimmed().isEmpty())) {
        return reply;
    }
    Error why = errorOf(call, reply);
    if (const Duration pause = retryAfterOf(*response); pause > 0s) {
        access.keep(quietKey, {{}, access.clock.now() + std::min<Duration>(pause, 1h), {{"cause", why.cause}}});
    }
    if (call.isOnce && (reply.status == 500 || reply.status == 502 || reply.status == 504)) {
        why.kind = ErrorKind::OutcomeUnknown;
    }
    return why;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own paths are long.
void setAt(QJsonObject &object, const QStringList &path, const QJsonValue &value) {
    QJsonObject inner = object.value(path.first()).toObject();
    if (path.size() > 1) {
        setAt(inner, path.mid(1), value);
    }
    object.insert(path.first(), path.size() > 1 ? inner : value);
}

QString textOf(const QJsonValue &value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 15) : value.toString();
}

} // namespace fleet
