#include "backends/http/SchedulerClient.h"
#include "backends/secrets/Vaults.h"
#include "models/base/Digest.h"

namespace fleet {

namespace {

/// Vault locks a role out after five refusals, and forgets them after this long.
constexpr Duration kLockout = 15min;

/// Vault lists mounts and folders with a slash at the end, yet redirects or refuses a path with two in a row.
QString encodedPath(const QString &path) {
    return QString::fromLatin1(QUrl::toPercentEncoding(path.split(u'/', Qt::SkipEmptyParts).join(u'/'), "/"));
}

} // namespace

void Vault::keepToken(const QJsonValue &auth) {
    const Duration lease = std::chrono::seconds(auth[u"lease_duration"].toInteger(0));
    const Duration life = lease > 0s ? lease : 24h;
    const Instant now = m_client.access.clock.now();
    m_client.access.keep(m_tokenKey, {Secret(auth[u"client_token"].toString()),
                                      now + life,
                                      {{"renew_at", static_cast<qint64>((now + (life / 2)).time_since_epoch().count())},
                                       {"lease", auth[u"lease_duration"]}}});
}

Result<> Vault::logIn(const QByteArray &secretId, Stop stop) {
    const QString refusalKey = m_tokenKey + " refused";
    if (const QString cause = m_client.access.recall(refusalKey).details.value(u"cause").toString(); !cause.isEmpty()) {
        return Error{ErrorKind::Outage, cause, Tr::tr("Check its user and its secret.")};
    }
    m_client.headers.remove("X-Vault-Token");
    const SystemClient::Call call{
        "POST",
        "/v1/auth/approle/login",
        QJsonObject{{"role_id", m_client.system.user}, {"secret_id", QString::fromUtf8(secretId)}},
        {400, 403}};
    FLEET_ASSIGN(const JsonReply reply, m_client.send(call, stop));
    if (reply.status != 200) {
        const QString cause = m_client.errorOf(call, reply).cause;
        m_client.access.keep(refusalKey, {{}, m_client.access.clock.now() + kLockout, {{"cause", cause}}});
        return Error{ErrorKind::Outage, cause, Tr::tr("Check its user and its secret.")};
    }
    keepToken(reply[u"auth"]);
    return {};
}

Result<> Vault::signIn(Stop stop) {
    SystemAccess &access = m_client.access;
    if (!m_client.system.vaultNamespace.isEmpty()) {
        m_client.headers.insert("X-Vault-Namespace", m_client.system.vaultNamespace.simplified().toUtf8());
    }
    FLEET_ASSIGN(QByteArray token, m_client.secret());
    m_tokenKey = "vault " + m_client.system.url + m_client.system.user + sha256Hex(token);
    if (!m_client.system.user.isEmpty()) {
        const auto turn = access.takeTurn(m_tokenKey);
        const SystemAccess::Kept kept = access.recall(m_tokenKey);
        bool isGood = !kept.secret.isEmpty();
        if (isGood && access.clock.now().time_since_epoch().count() >= kept.details[u"renew_at"].toInteger()) {
            m_client.headers.insert("X-Vault-Token", kept.secret.reveal().toUtf8());
            const auto renewed = m_client.send({"POST", "/v1/auth/token/renew-self", QJsonObject()}, stop);
            // A lease that shrinks has met its role's limit.
            isGood =
                renewed && (*renewed)[u"auth"][u"lease_duration"].toInteger() >= kept.details[u"lease"].toInteger();
            if (isGood) {
                keepToken((*renewed)[u"auth"]);
            }
        }
        FLEET_TRY(isGood ? Result<>() : logIn(token, stop));
        token = access.recall(m_tokenKey).secret.reveal().toUtf8();
        m_client.hide(token);
    }
    m_client.headers.insert("X-Vault-Token", token);
    return {};
}

Result<JsonReply> Vault::send(SystemClient::Call call, Stop stop) {
    FLEET_TRY(signIn(stop));
    call.accepted << 403 << 412;
    FLEET_ASSIGN(JsonReply reply, m_client.send(call, stop));
    if (reply.status == 403 && !m_client.system.user.isEmpty() && !m_client.get("/v1/auth/token/lookup-self", stop)) {
        m_client.access.keep(m_tokenKey, {}); // It has been revoked.
        FLEET_TRY(signIn(stop));
        FLEET_ASSIGN(reply, m_client.send(call, stop));
    }
    if (reply.status == 403 || reply.status == 412) {
        return Error{ErrorKind::Outage, m_client.errorOf(call, reply).cause, Tr::tr("Check the policy of its role.")};
    }
    return reply;
}

Result<QString> Vault::describe(Stop stop) {
    FLEET_ASSIGN(const JsonReply health, m_client.send({.path = "/v1/sys/health", .accepted = {429, 473}}, stop));
    FLEET_TRY(send({.path = "/v1/auth/token/lookup-self"}, stop));
    return "Vault " + health[u"version"].toString().left(20);
}

Result<Secret> Vault::read(const QString &reference, Stop stop) {
    const QString field = reference.contains(u'#') ? reference.section(u'#', 1) : QString("password");
    FLEET_ASSIGN(const JsonReply reply,
                 send({.path = "/v1/" + encodedPath(m_client.system.mount + "/data/" + reference.section(u'#', 0, 0)),
                       .accepted = {404}},
                      stop));
    return Secret(textOf(reply[u"data"][u"data"][field]));
}

Result<> Vault::write(const QString &path, const Credential &credential, Stop stop) {
    const QString address = "/v1/" + encodedPath(m_client.system.mount + "/data/" + path);
    FLEET_ASSIGN(const JsonReply old, send({.path = address, .accepted = {404}}, stop));
    QJsonObject data = old[u"data"][u"data"].toObject(); // A write replaces every key.
    data.insert("username", credential.user);
    data.insert("password", credential.password.reveal());
    if (old[u"data"][u"data"] == data) {
        return {};
    }
    m_client.hide(credential.password.reveal().toUtf8());
    const SystemClient::Call call{
        "POST",
        address,
        QJsonObject{{"options", QJsonObject{{"cas", old[u"data"][u"metadata"][u"version"].toInt()}}}, {"data", data}},
        {400}};
    FLEET_ASSIGN(const JsonReply written, send(call, stop));
    return written.status == 400 ? Error{ErrorKind::Outage, m_client.errorOf(call, written).cause, {}} : Result<>();
}

} // namespace fleet
