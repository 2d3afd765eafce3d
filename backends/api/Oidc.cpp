#include "backends/api/Oidc.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fleet {
namespace {

Error oddProvider(const QString &cause) {
    return {ErrorKind::Rejected, cause, Tr::tr("Have the hub's admin check oidc in hub.yaml.")};
}

QStringList stringsOf(const QJsonValue &value) {
    return value.toVariant().toStringList();
}

} // namespace

Result<QJsonObject> OidcClient::post(const QString &endpointName, TextMap form, Stop stop) {
    if (m_oidc.issuer.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("This hub has no single sign-on."), Tr::tr("Ask its admin for a token.")};
    }
    FLEET_ASSIGN(const HttpResponse found,
                 m_web.send(QUrl(m_oidc.issuer), {.path = "/.well-known/openid-configuration"}, m_caFile, stop));
    const QJsonObject provider = QJsonDocument::fromJson(found.body).object();
    const QUrl endpoint(provider[endpointName].toString());
    if (provider[u"issuer"] != m_oidc.issuer || !isSafeUrl(endpoint)) {
        return oddProvider(Tr::tr("%1 names another issuer, or has no usable %2.").arg(m_oidc.issuer, endpointName));
    }
    form.insert("client_id", m_oidc.clientId);
    if (!m_oidc.clientSecret.isEmpty()) {
        FLEET_ASSIGN(const Secret secret, m_secrets.resolve(m_oidc.clientSecret));
        form.insert("client_secret", secret.reveal());
    }
    FLEET_ASSIGN(const HttpResponse response,
                 m_web.send(endpoint,
                            {"POST",
                             {},
                             formOf(form),
                             {{"Content-Type", "application/x-www-form-urlencoded"}, {"Accept", "application/json"}}},
                            m_caFile, stop));
    return QJsonDocument::fromJson(response.body).object();
}

Result<QJsonObject> OidcClient::begin(Stop stop) {
    FLEET_ASSIGN(const QJsonObject reply, post("device_authorization_endpoint", {{"scope", m_oidc.scope}}, stop));
    if (!reply[u"device_code"].isString()) {
        return oddProvider(
            Tr::tr("The provider did not start a sign-in (%1).").arg(reply[u"error"].toString().left(100)));
    }
    return QJsonObject{{"device_code", reply[u"device_code"]},
                       {"user_code", reply[u"user_code"].toString()},
                       {"verification_uri", reply[u"verification_uri"].toString(reply[u"verification_url"].toString())},
                       {"expires_in", reply[u"expires_in"].toInt()},
                       {"interval", reply[u"interval"].toInt(5)}};
}

Result<OidcClient::Progress> OidcClient::poll(const QString &deviceCode, Instant now, Stop stop) {
    FLEET_ASSIGN(const QJsonObject reply,
                 post("token_endpoint",
                      {{"grant_type", "urn:ietf:params:oauth:grant-type:device_code"}, {"device_code", deviceCode}},
                      stop));
    const QString error = reply[u"error"].toString();
    if (error == u"authorization_pending" || error == u"slow_down") {
        return Progress{.mustSlowDown = error == u"slow_down"};
    }
    if (!reply[u"id_token"].isString()) {
        return Error{ErrorKind::Refused, Tr::tr("The sign-in did not succeed (%1).").arg(error.left(100)),
                     Tr::tr("Start it again.")};
    }
    // It came straight from the token endpoint over TLS, which stands in for its signature (OpenID Connect
    // Core 3.1.3.7).
    const QByteArray claims = QByteArray::fromBase64(reply[u"id_token"].toString().section(u'.', 1, 1).toLatin1(),
                                                     QByteArray::Base64UrlEncoding);
    FLEET_ASSIGN(const Grant grant, grantFor(QJsonDocument::fromJson(claims).object(), now));
    return Progress{grant};
}

Result<Grant> OidcClient::grantFor(const QJsonObject &claims, Instant now) const {
    if (claims[u"iss"] != m_oidc.issuer || !stringsOf(claims[u"aud"]).contains(m_oidc.clientId) ||
        claims[u"exp"].toDouble() * 1000 < static_cast<double>(now.time_since_epoch().count()) ||
        claims[u"sub"].toString().isEmpty()) {
        return oddProvider(Tr::tr("The provider's token is not for this hub, or has expired."));
    }
    const QStringList groups = stringsOf(claims[m_oidc.groupsClaim]);
    QList<GroupRole> held = m_oidc.groups;
    held.removeIf([&groups](const GroupRole &entry) { return !groups.contains(entry.group); });
    if (held.isEmpty()) {
        return Error{ErrorKind::Refused, Tr::tr("None of your groups has a role on this hub."),
                     Tr::tr("Ask its admin.")};
    }
    // The highest role, at just the sites for which that role was given.
    const Role role = std::ranges::max(held, {}, &GroupRole::role).role;
    held.removeIf([role](const GroupRole &entry) { return entry.role != role; });
    QStringList sites;
    for (const GroupRole &entry : std::as_const(held)) {
        sites += entry.sites;
    }
    if (std::ranges::any_of(held, [](const GroupRole &entry) { return entry.sites.isEmpty(); })) {
        sites.clear();
    }
    // An address that its owner merely typed could be somebody else's.
    QString name = claims[u"email"].toString().toLower();
    if (!name.contains(u'@') || !claims[u"email_verified"].toVariant().toBool()) {
        name = claims[u"sub"].toString().replace(QRegularExpression("[^\\w.-]"), "-").left(70) + "@sso";
    }
    return Grant::of(name, nameOf(role), {}, sites);
}

} // namespace fleet
