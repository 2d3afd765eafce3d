#include "app/hub/Api.h"
#include "app/hub/HubMetrics.h"
#include "app/hub/Tokens.h"
#include "backends/api/Oidc.h"
#include "backends/files/Files.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"

namespace fleet::hub {
namespace {

constexpr Duration kUsualLife = 24h * 90;

Reply health(const Call &call) {
    if (!call.hub.feed().tip() || !call.hub.isAuthority() || !call.hub.services().settings.load()) {
        return problem(503, Tr::tr("The hub's engine is off, or its store or settings cannot be read."),
                       Tr::tr("See the hub's log."));
    }
    return jsonReply({{"status", "ok"}, {"version", QCoreApplication::applicationVersion()}});
}

Reply description(const Call & /*call*/) {
    FLEET_ASSIGN(const QByteArray bytes, readFile(":/api/openapi.yaml", 1 << 20));
    return ServerReply{200, bytes, {{"Content-Type", "application/yaml"}}};
}

Reply metrics(const Call &call) {
    FLEET_ASSIGN(const QList<MetricFamily> families, hubMetrics(call.hub, call.api));
    return ServerReply{200, prometheusPage(families), {{"Content-Type", "text/plain; version=0.0.4"}}};
}

Reply beginSignIn(const Call &call) {
    Hub &hub = call.hub;
    FLEET_ASSIGN(const QJsonObject begun,
                 OidcClient(hub.web(), hub.services().secrets, hub.settings()).begin(hub.stopping.get_token()));
    return jsonReply(begun);
}

Reply finishSignIn(const Call &call) {
    Hub &hub = call.hub;
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(auto progress, OidcClient(hub.web(), hub.services().secrets, hub.settings())
                                    .poll(body[u"device_code"].toString(), hub.now(), hub.stopping.get_token()));
    if (!progress.grant) {
        return jsonReply({{"status", progress.mustSlowDown ? "slow-down" : "pending"}});
    }
    progress.grant->issuedBy = hub.settings().oidc.issuer;
    FLEET_ASSIGN(const Secret token, hub.store().issue(*progress.grant, hub.settings().oidc.session, true, hub.now()));
    return jsonReply({{"status", "signed-in"}, {"token", token.reveal()}});
}

Reply me(const Call &call) {
    return jsonReply(grantJson(call.grant, call.hub.now()));
}

Reply signOut(const Call &call) {
    const Instant now = call.hub.now();
    FLEET_ASSIGN(const QList<Grant> ended,
                 call.hub.store().changeGrants(call.grant.id, [now](Grant &grant) { grant.expiresAt = now; }));
    return jsonReply(grantJson(ended.value(0), now));
}

Reply listTokens(const Call &call) {
    FLEET_ASSIGN(const QList<Grant> grants, call.hub.store().grants());
    return pageOf(call, grants, [now = call.hub.now()](const Grant &grant) { return grantJson(grant, now); });
}

Reply addToken(const Call &call) {
    FLEET_ASSIGN(const QJsonObject wish, call.body());
    FLEET_ASSIGN(const QJsonObject made, createToken(call.hub.store(), wish, call.grant.name, call.hub.now()));
    return jsonReply(made, 201);
}

Reply revokeToken(const Call &call) {
    FLEET_ASSIGN(const QList<Grant> revoked, revokeTokens(call.hub.store(), call.id, call.hub.now()));
    return revoked.isEmpty() ? notFound() : jsonReply(grantJson(revoked.last(), call.hub.now()));
}

} // namespace

QJsonObject grantJson(const Grant &grant, Instant now) {
    const QString ended = grant.revokedAt != Instant{} ? "revoked" : "expired";
    return {{"id", grant.id},
            {"name", grant.name},
            {"role", grant.roleName()},
            {"tenant", radar::orNull(grant.tenant)},
            {"sites", QJsonArray::fromStringList(grant.sites)},
            {"issued", isoTimeText(grant.issuedAt)},
            {"expires", isoTimeText(grant.expiresAt)},
            {"state", grant.isLiveAt(now) ? "live" : ended}};
}

Result<QJsonObject> createToken(HubStore &store, const QJsonObject &wish, const QString &issuer, Instant now) {
    if (!wish[u"sites"].isArray() && !wish[u"sites"].isUndefined()) { // Ignoring it would grant every site.
        return Error{ErrorKind::Usage, Tr::tr("\"sites\" is not a list."),
                     Tr::tr("Give a list of names, or leave it out.")};
    }
    FLEET_ASSIGN(Grant grant, Grant::of(wish[u"name"].toString().trimmed(), wish[u"role"].toString(),
                                        wish[u"tenant"].toString(), json::decode<QStringList>(wish[u"sites"])));
    const QString expires = wish[u"expires"].toVariant().toString();
    FLEET_ASSIGN(const Duration life, expires.isEmpty() ? Result<Duration>(kUsualLife) : parseDuration(expires));
    grant.issuedBy = issuer;
    FLEET_ASSIGN(const Secret token, store.issue(grant, life, false, now));
    QJsonObject json = grantJson(grant, now);
    json.insert("token", token.reveal());
    return json;
}

Result<QList<Grant>> revokeTokens(HubStore &store, const QString &which, Instant now) {
    return store.changeGrants(
        which, [now](Grant &grant) { grant.revokedAt = grant.revokedAt == Instant{} ? now : grant.revokedAt; });
}

QList<Route> accessRoutes() {
    using enum Audience;
    return {{"GET", "/healthz", Anybody, health},
            {"GET", "/metrics", Staff, metrics, Role::Viewer, true},
            {"GET", "/v1/openapi.yaml", Anybody, description},
            {"POST", "/v1/auth/device", Anybody, beginSignIn},
            {"POST", "/v1/auth/token", Anybody, finishSignIn},
            {"GET", "/v1/me", Holder, me},
            {"DELETE", "/v1/me", Holder, signOut},
            {"GET", "/v1/tokens", Staff, listTokens, Role::Admin, true},
            {"POST", "/v1/tokens", Staff, addToken, Role::Admin, true},
            {"DELETE", "/v1/tokens/{id}", Staff, revokeToken, Role::Admin, true}};
}

} // namespace fleet::hub
