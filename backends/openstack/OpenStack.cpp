#include "backends/openstack/OpenStack.h"

#include "backends/http/SchedulerClient.h"
#include "models/base/Text.h"

#include <QDateTime>

namespace fleet {

namespace {

constexpr int kMaxPages = 100;

QString tokenKey(const SystemSetting &keystone) {
    return QStringList{"keystone", keystone.url, keystone.user, keystone.project, keystone.secret}.join(u' ');
}

QString withoutEnd(QString url, const QString &version) {
    while (url.endsWith(u'/')) {
        url.chop(1);
    }
    return url.endsWith(version) ? url.chopped(version.size()) : url;
}

/// Nova and Placement refuse system scope where it is enforced, and Ironic needs it.
bool hasScopeFor(const SystemSetting &keystone, const SystemSetting &system) {
    return keystone.project.isEmpty() == (system.kind == SystemKind::Ironic);
}

/// With no project it has system scope, without which Ironic hides other projects' nodes.
Result<SystemAccess::Kept> tokenFrom(SystemAccess &access, SystemSetting keystone, Stop stop) {
    const QString key = tokenKey(keystone);
    const auto turn = access.takeTurn(key);
    if (const auto kept = access.recall(key); !kept.secret.isEmpty()) {
        return kept;
    }
    keystone.url = withoutEnd(keystone.url, "/v3");
    SystemClient client(access, keystone);
    FLEET_ASSIGN(const QByteArray password, client.secret());
    const QJsonObject domain{{"name", keystone.domain}};
    QJsonObject body;
    setAt(body, {"auth", "identity", "methods"}, QJsonArray{"password"});
    setAt(body, {"auth", "identity", "password", "user"},
          QJsonObject{{"name", keystone.user}, {"domain", domain}, {"password", QString::fromUtf8(password)}});
    setAt(body, {"auth", "scope"},
          keystone.project.isEmpty()
              ? QJsonObject{{"system", QJsonObject{{"all", true}}}}
              : QJsonObject{{"project", QJsonObject{{"name", keystone.project}, {"domain", domain}}}});
    FLEET_ASSIGN(const JsonReply reply, client.send({"POST", "/v3/auth/tokens", body}, stop));
    const Instant expiry{
        Duration(QDateTime::fromString(reply[u"token"][u"expires_at"].toString(), Qt::ISODate).toMSecsSinceEpoch())};
    const SystemAccess::Kept kept{Secret(QString::fromUtf8(reply.headers.value("x-subject-token"))),
                                  expiry - 5min,
                                  {{"catalog", reply[u"token"][u"catalog"]}}};
    access.keep(key, kept);
    return kept;
}

QString endpointIn(const QJsonArray &catalogue, const SystemSetting &system, const QString &region) {
    static const QMap<SystemKind, QString> kTypes{
        {SystemKind::Ironic, "baremetal"}, {SystemKind::Placement, "placement"}, {SystemKind::Nova, "compute"}};
    for (const QJsonValue service : catalogue) {
        for (const QJsonValue endpoint :
             service[u"type"] == kTypes[system.kind] ? service[u"endpoints"].toArray() : QJsonArray()) {
            if (endpoint[u"interface"] == "public" && (region.isEmpty() || endpoint[u"region_id"] == region)) {
                return endpoint[u"url"].toString();
            }
        }
    }
    return {};
}

} // namespace

OpenStackService::OpenStackService(SystemAccess &access, const Settings &settings, const SystemSetting &system)
    : m_access(access), m_system(system) {
    for (const SystemSetting &other : settings.systems) {
        const bool isBetter = !m_keystone || (other.url == m_keystone->url && other.region == m_keystone->region &&
                                              hasScopeFor(other, system) && !hasScopeFor(*m_keystone, system));
        if (other.kind == SystemKind::Keystone && isBetter && system.secret.isEmpty() &&
            (other.site.isEmpty() || other.site == system.site)) {
            m_keystone = other;
        }
    }
}

Result<> OpenStackService::signIn(Stop stop) {
    FLEET_ASSIGN(const SystemAccess::Kept token,
                 m_keystone ? tokenFrom(m_access, *m_keystone, stop) : SystemAccess::Kept{});
    if (!m_client) {
        SystemSetting own = m_system;
        if (own.url.isEmpty() && m_keystone) {
            own.url = endpointIn(token.details[u"catalog"].toArray(), own, m_keystone->region);
        }
        own.url = withoutEnd(own.url, own.kind == SystemKind::Ironic ? "/v1" : "");
        m_client = std::make_unique<SystemClient>(m_access, own);
        m_client->headers = {
            {"X-OpenStack-Ironic-API-Version", "1.50"},
            {"OpenStack-API-Version", own.kind == SystemKind::Nova ? "compute 2.3" : "placement 1.23"}};
        m_client->headers.remove(own.kind == SystemKind::Ironic ? "OpenStack-API-Version"
                                                                : "X-OpenStack-Ironic-API-Version");
    }
    if (!m_system.user.isEmpty()) {
        return m_client->useBasicLogin();
    }
    FLEET_ASSIGN(const QByteArray secret, m_keystone ? token.secret.reveal().toUtf8() : m_client->secret());
    if (!secret.isEmpty()) {
        m_client->hide(secret);
        m_client->headers.insert("X-Auth-Token", secret);
    }
    return {};
}

Result<JsonReply> OpenStackService::send(const SystemClient::Call &call, Stop stop) {
    FLEET_TRY(signIn(stop));
    if (m_keystone) { // A token can be revoked early. What is turned away at the door had no effect.
        SystemClient::Call first = call;
        first.accepted.append(401);
        if (m_keystone->project.isEmpty() && !hasScopeFor(*m_keystone, m_system)) {
            first.accepted.append(403);
        }
        FLEET_ASSIGN(const JsonReply reply, m_client->send(first, stop));
        if (reply.status == 403) {
            return Error{ErrorKind::Outage, m_client->errorOf(call, reply).cause,
                         Tr::tr("It may refuse system scope. Add the same Keystone again, with a project.")};
        }
        if (reply.status != 401) {
            return reply;
        }
        m_access.keep(tokenKey(*m_keystone), {});
        FLEET_TRY(signIn(stop));
    }
    return m_client->send(call, stop);
}

Result<QString> describeOpenStack(SystemAccess &access, const Settings &settings, const SystemSetting &system,
                                  Stop stop) {
    if (system.kind == SystemKind::Keystone) {
        access.keep(tokenKey(system), {});
        FLEET_ASSIGN(const auto token, tokenFrom(access, system, stop));
        return Tr::tr("Signed in. Services in its catalogue: %1.").arg(token.details[u"catalog"].toArray().size());
    }
    static const QMap<SystemKind, QString> kProofs{{SystemKind::Ironic, "/v1/nodes?limit=1"},
                                                   {SystemKind::Placement, "/traits?name=in:CUSTOM_NONE"},
                                                   {SystemKind::Nova, "/servers?all_tenants=1&limit=1"}};
    FLEET_ASSIGN(const JsonReply reply,
                 OpenStackService(access, settings, system).send({.path = kProofs[system.kind]}, stop));
    const QByteArray version = reply.headers.value("x-openstack-ironic-api-maximum-version",
                                                   reply.headers.value("openstack-api-version").split(' ').last());
    return joinFilled(
        {labelOf(system.kind), version.isEmpty() ? QString() : "API " + QString::fromUtf8(version.left(10))}, ", ");
}

Result<std::optional<bool>> providerHasTrait(OpenStackService placement, const QString &nodeId, const QString &trait,
                                             Stop stop) {
    FLEET_ASSIGN(
        const JsonReply reply,
        placement.send({.path = "/resource_providers/" + urlPart(nodeId) + "/traits", .accepted = {404}}, stop));
    return reply.status == 404 ? std::nullopt : std::optional(reply[u"traits"].toArray().contains(trait));
}

Result<QStringList> serversOn(OpenStackService nova, const QString &nodeId, Stop stop) {
    QStringList names;
    QString marker;
    for (int page = 0; page < kMaxPages; ++page) {
        const auto reply = nova.send({.path = "/servers/detail?all_tenants=1&node=" + urlPart(nodeId) + marker}, stop);
        if (!reply) { // Whatever the error, the node may be occupied.
            return Error{reply.failedWith(ErrorKind::Cancelled) ? ErrorKind::Cancelled : ErrorKind::Outage,
                         reply.error().cause, reply.error().remedy};
        }
        const QJsonArray servers = (*reply)[u"servers"].toArray();
        for (const QJsonValue server : servers) {
            // Nova ignores the filter for whoever may not see hosts.
            const QJsonValue host = server[u"OS-EXT-SRV-ATTR:hypervisor_hostname"];
            if (host.isUndefined()) {
                return nova.client().error(ErrorKind::Outage, Tr::tr("It does not say where its instances run."),
                                           Tr::tr("Give our user the admin role."));
            }
            if (host == nodeId) {
                names.append(server[u"name"].toString().left(100));
            }
        }
        if ((*reply)[u"servers_links"].toArray().isEmpty() || servers.isEmpty()) {
            return names;
        }
        marker = "&marker=" + urlPart(servers.last()[u"id"].toString());
    }
    return nova.client().error(ErrorKind::Outage, Tr::tr("It does not say where its instances run."),
                               Tr::tr("Give our user the admin role."));
}

} // namespace fleet
