#include "app/hub/Api.h"

#include "models/base/Digest.h"
#include "models/base/Text.h"

#include <QScopeGuard>

namespace fleet::hub {
namespace {

constexpr int kStrangersPerSecond = 20;
constexpr qsizetype kMaxAllowances = 50'000;

/// What stood for `{id}`, if the path fits.
std::optional<QString> match(const Route &route, const QStringList &segments) {
    const QStringList pattern = QString(route.path).split(u'/');
    QString id;
    for (qsizetype index = 0; index < pattern.size() && pattern.size() == segments.size(); ++index) {
        if (pattern[index] == u"{id}" && !segments[index].isEmpty()) {
            id = QUrl::fromPercentEncoding(segments[index].toUtf8());
        } else if (pattern[index] != segments[index]) {
            return std::nullopt;
        }
    }
    return pattern.size() == segments.size() ? std::optional(id) : std::nullopt;
}

std::optional<ServerReply> checkRights(const Route &route, const Grant &grant) {
    if (route.audience == Audience::Tenant && !grant.isTenant()) {
        return problem(403, Tr::tr("Radar is for tenants' tokens."), Tr::tr("Use the routes under /v1."));
    }
    if (route.audience >= Audience::Staff && grant.isSatellite != (route.audience == Audience::Satellite)) {
        return problem(403,
                       Tr::tr("A satellite's token opens only its exchange with the hub, and no other token does."),
                       Tr::tr("Ask an admin."));
    }
    if (route.audience != Audience::Staff) {
        return std::nullopt;
    }
    if (grant.isTenant()) {
        return problem(403, Tr::tr("A tenant's token opens only Radar."), Tr::tr("Use the routes under /radar/v1."));
    }
    if (grant.role < route.leastRole) {
        return problem(
            403,
            Tr::tr("%1 has the role %2, and this needs %3.").arg(grant.name, grant.roleName(), nameOf(route.leastRole)),
            Tr::tr("Ask somebody with that role, or have an admin change yours."));
    }
    if (route.needsEverySite && !grant.sites.isEmpty()) {
        return problem(403, Tr::tr("This bears on every site, and the token has only: %1.").arg(grant.sites.join(", ")),
                       Tr::tr("Ask somebody whose token has every site."));
    }
    return std::nullopt;
}

ServerReply problemFor(const Error &error, const Grant &grant) {
    static const QMap<ErrorKind, int> kStatuses{{ErrorKind::Usage, 400},   {ErrorKind::Input, 400},
                                                {ErrorKind::Refused, 403}, {ErrorKind::Storage, 500},
                                                {ErrorKind::Busy, 503},    {ErrorKind::Cancelled, 503}};
    const int status = kStatuses.value(error.kind, 502);
    if ((status == 500 || error.kind == ErrorKind::Input) &&
        (grant.isTenant() || grant.id.isEmpty())) { // It names our files.
        return problem(500, Tr::tr("The hub cannot answer just now."), Tr::tr("Try again later."));
    }
    return problem(status, error.cause, error.remedy);
}

} // namespace

const QList<Route> &routes() {
    static const QList<Route> kRoutes =
        syncRoutes() + accessRoutes() + fleetRoutes() + radarRoutes() + webhookRoutes() + scaleRoutes();
    return kRoutes;
}

Result<std::optional<Grant>> Api::authenticate(const ServerRequest &request) {
    const QByteArray header = request.headers.value("authorization");
    if (header.left(7).toLower() != "bearer ") {
        return std::optional<Grant>();
    }
    FLEET_ASSIGN(const std::optional<Grant> grant, m_hub.store().grantOf(header.mid(7).trimmed()));
    return grant && grant->isLiveAt(m_hub.now()) ? grant : std::nullopt;
}

Api::Entry Api::enter(const ServerRequest &request) {
    Entry entry;
    const auto grant = authenticate(request);
    if (!grant) {
        return {.refusal = problemFor(grant.error(), {})};
    }
    entry.grant = grant->value_or(Grant{});
    const QStringList segments = request.path.split(u'/');
    QByteArrayList methods;
    for (const Route &route : routes()) {
        const auto id = match(route, segments);
        if (id && request.method == route.method) {
            entry.route = &route;
            entry.id = *id;
            break;
        }
        if (id) {
            methods.append(route.method);
        }
    }
    if (!*grant && (entry.route == nullptr || entry.route->audience != Audience::Anybody)) {
        entry.refusal = problem(401, Tr::tr("The token is missing, unknown, expired or revoked."),
                                Tr::tr("Sign in again, or ask the hub's admin for a token."));
        entry.refusal->headers.insert("WWW-Authenticate", "Bearer");
    } else if (entry.route != nullptr) {
        entry.refusal = checkRights(*entry.route, entry.grant);
    } else if (methods.isEmpty()) {
        entry.refusal = problem(404, Tr::tr("There is no such route."), Tr::tr("See /v1/openapi.yaml."));
    } else {
        entry.refusal = problem(405, Tr::tr("The route does not take that method."), Tr::tr("See /v1/openapi.yaml."));
        entry.refusal->headers.insert("Allow", methods.join(", "));
    }
    return entry;
}

bool Api::isWithinRate(const QString &client, int perSecond) {
    const std::scoped_lock lock(m_mutex);
    if (m_allowances.size() > kMaxAllowances) {
        m_allowances.clear();
    }
    const Instant now = m_hub.now();
    Allowance &allowance = m_allowances[client];
    const double earned = std::chrono::duration<double>(now - std::exchange(allowance.at, now)).count() * perSecond;
    allowance.left = std::min(allowance.left + std::max(earned, 0.0), 4.0 * perSecond);
    const bool isWithin = allowance.left >= 1;
    allowance.left -= isWithin ? 1 : 0;
    return isWithin;
}

std::variant<qint64, ServerReply> Api::admit(const ServerRequest &head) {
    const Entry entry = enter(head);
    const HubLimits &limits = m_hub.settings().limits;
    const bool isStranger = entry.grant.id.isEmpty();
    // By address too, so that one token can serve a room of wall screens.
    if (!isWithinRate(entry.grant.id + head.peer, isStranger ? std::min(kStrangersPerSecond, limits.requestsPerSecond)
                                                             : limits.requestsPerSecond)) {
        return refuse(429);
    }
    if (entry.refusal) {
        return counted(head, entry.grant, *entry.refusal);
    }
    const bool mayBeLarge =
        entry.route->maxBodyBytes > 0 && (entry.grant.role >= Role::Technician || entry.grant.isSatellite);
    return mayBeLarge ? entry.route->maxBodyBytes : qint64{limits.bodyKib} << 10;
}

ServerReply Api::refuse(int status) {
    ServerReply reply = problem(status, Tr::tr("The request is not HTTP that the hub can read."),
                                Tr::tr("Keep its head under 16 KiB."));
    if (status == 413) {
        reply = problem(413, Tr::tr("The request's body is too large."), Tr::tr("Send less at a time."));
    } else if (status == 429) {
        reply =
            problem(429, Tr::tr("There are too many requests or connections."), Tr::tr("Wait a second, and retry."));
        reply.headers.insert("Retry-After", "1");
    }
    const std::scoped_lock lock(m_mutex);
    ++m_replies[status];
    return reply;
}

ServerReply Api::handle(const ServerRequest &request) {
    const Entry entry = enter(request); // Again: a token may have been revoked while its request waited.
    if (entry.refusal) {
        return counted(request, entry.grant, *entry.refusal);
    }
    const Call call{*this, m_hub, request, entry.grant, entry.id};
    const bool hasKey =
        request.method == "POST" && !entry.grant.id.isEmpty() && request.headers.contains("idempotency-key");
    const Reply reply = hasKey ? handleOnce(*entry.route, call) : entry.route->handle(call);
    return counted(request, entry.grant, reply ? *reply : problemFor(reply.error(), entry.grant));
}

Reply Api::handleOnce(const Route &route, const Call &call) {
    const ServerRequest &request = call.request;
    const QString id = sha256Hex((call.grant.actor() + u'\n' + call.grant.tenant + u'\n').toUtf8() +
                                 request.headers["idempotency-key"]);
    const QString digest = sha256Hex(request.path.toUtf8() + '\n' + request.body);
    {
        const std::scoped_lock lock(m_mutex);
        if (m_keysInUse.contains(id)) {
            return problem(409, Tr::tr("A request with this idempotency key is being handled."),
                           Tr::tr("Retry in a moment."));
        }
        m_keysInUse.insert(id);
    }
    const auto release = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        m_keysInUse.remove(id);
    });
    FLEET_ASSIGN(const QList<KeptReply> kept, m_hub.store().all<KeptReply>(id));
    if (!kept.isEmpty() && kept[0].requestDigest != digest) {
        return problem(422, Tr::tr("This idempotency key was used for another request."), Tr::tr("Use a new key."));
    }
    if (!kept.isEmpty()) {
        return kept[0].body.isEmpty()
                   ? problem(409, Tr::tr("This was done before, and its secret is shown only once."),
                             Tr::tr("Remove what it made, and make another."))
                   : jsonReply(QJsonDocument::fromJson(kept[0].body.toUtf8()).object(), kept[0].status);
    }
    FLEET_ASSIGN(const ServerReply reply, route.handle(call));
    if (reply.status < 300) {
        const QJsonObject body = QJsonDocument::fromJson(reply.body).object();
        const bool isSecret = body.contains(u"token") || body.contains(u"secret");
        FLEET_TRY(m_hub.store().put(
            KeptReply{id, digest, reply.status, isSecret ? QString() : QString::fromUtf8(reply.body), m_hub.now()}));
    }
    return reply;
}

ServerReply Api::counted(const ServerRequest &request, const Grant &grant, ServerReply reply) {
    reply.headers.insert("Cache-Control", "no-store");
    reply.headers.insert("X-Content-Type-Options", "nosniff");
    if (reply.hasNews && !reply.more) {
        return reply;
    }
    if (reply.status >= 400 ||
        (request.method != "GET" && request.path != u"/v1/sync/questions" && !grant.isSatellite)) {
        log(QString("%1 %2 %3 %4 %5")
                .arg(request.peer, grant.id.isEmpty() ? "-" : grant.actor(),
                     QString::fromLatin1(request.method.left(10)), request.path.left(200), number(reply.status)));
    }
    const std::scoped_lock lock(m_mutex);
    ++m_replies[reply.status];
    return reply;
}

QMap<int, qint64> Api::repliesByStatus() {
    const std::scoped_lock lock(m_mutex);
    return m_replies;
}

} // namespace fleet::hub
