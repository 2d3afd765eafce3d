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

Result<QUrl> OidcClient::endpointNamed(const QString &name, Stop stop) {
    if (m_oidc.issuer.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("This hub has no single sign-on."), Tr::tr("Ask its admin for a token.")};
    }
    FLEET_ASSIGN(const HttpResponse found,
                 m_web.send(QUrl(m_oidc.issuer), {.path = "/.well-known/openid-configuration"}, m_caFile, stop));
    const QJsonObject provider = QJsonDocument::fromJson(found.body).object();
    const QUrl endpoint(provider[name].toString());
    if (provider[u"issuer"] != m_oidc.issuer || !isSafeUrl(endpoint)) {
        return oddProvider(Tr::tr("%1 names another issuer, or has no usable %2.").arg(m_oidc.issuer, name));
    }
    return endpoint;
}

Result<QJsonObject> OidcClient::post(const QString &endpointName, TextMap form, Stop stop) {
    FLEET_ASSIGN(const QUrl endpoint, endpointNamed(endpointName, stop));
    form.insert("client_id", m_oidc.clientId);
    if (!m_oidc.clientSecret.isEmpty()) {
        FLEET_ASSIGN(const Secret secret, m_secrets.resolve(m_oidc.clientSecret));
        form.insert("client_secret", secret.reveal());
    }
    HttpRequest request{"POST",
                        {},
                        formOf(form),
                        {{"Content-Type", "application/x-www-form-urlencoded"}, {"Accept", "application/json"}}};
    FLEET_ASSIGN(HttpResponse response, m_web.send(endpoint, request, m_caFile, stop));
    // Basic is the one way that every provider must take (RFC 6749 2.3.1), and a client may be registered for it alone.
    if (form.contains("client_secret") && (response.status == 401 || response.body.contains("\"invalid_client\""))) {
        const QByteArray login =
            QUrl::toPercentEncoding(m_oidc.clientId) + ':' + QUrl::toPercentEncoding(form.take("client_secret"));
        request.headers.insert("Authorization", "Basic " + login.toBase64());
        request.body = formOf(form);
        FLEET_ASSIGN(response, m_web.send(endpoint, request, m_caFile, stop));
    }
    return QJsonDocument::fromJson(response.body).object();
}

Result<QJsonObject> OidcClient::completed(QJsonObject claims, const QString &accessToken, Stop stop) {
    static const QRegularExpression kToken(R"(\A[!-~]+\z)");
    if (claims.contains(m_oidc.groupsClaim) || !accessToken.contains(kToken)) {
        return claims;
    }
    const auto endpoint = endpointNamed("userinfo_endpoint", stop);
    if (endpoint.failedWith(ErrorKind::Rejected)) { // A provider need not have one.
        return claims;
    }
    FLEET_TRY(endpoint);
    FLEET_ASSIGN(
        const HttpResponse response,
        m_web.send(*endpoint,
                   {.headers = {{"Authorization", "Bearer " + accessToken.toLatin1()}, {"Accept", "application/json"}}},
                   m_caFile, stop));
    const QJsonObject told = QJsonDocument::fromJson(response.body).object();
    if (!response.isSuccess() || told[u"sub"] != claims.value(u"sub")) { // OpenID Connect Core 5.3.2.
        return claims;
    }
    claims.insert(m_oidc.groupsClaim, told[m_oidc.groupsClaim]);
    if (!claims.contains(u"email")) {
        claims.insert("email", told[u"email"]);
        claims.insert("email_verified", told[u"email_verified"]);
    }
    return claims;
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
    FLEET_ASSIGN(const QJsonObject all,
                 completed(QJsonDocument::fromJson(claims).object(), reply[u"access_token"].toString(), stop));
    FLEET_ASSIGN(const Grant grant, grantFor(all, now));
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
