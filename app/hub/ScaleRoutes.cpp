#include "app/hub/Answers.h"
#include "app/hub/Api.h"
#include "app/hub/Duties.h"
#include "app/hub/Keeping.h"
#include "models/base/Digest.h"
#include "models/base/PeerTime.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"

namespace fleet::hub {
namespace {

constexpr qsizetype kIntentsAReply = 1000;
constexpr qint64 kMaxReportBytes = 256 << 20;

Result<Company> companyFor(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    Company company{.roles = snapshot.settings->roles, .automation = snapshot.fleet.automation};
    company.automation.racks.clear();
    FLEET_ASSIGN(company.rules, call.hub.services().settings.rulesText());
    FLEET_ASSIGN(company.tokens, call.hub.store().grantsByDigest());
    const auto isOurs = [&call](const QString &site) { return call.grant.sites.contains(site, Qt::CaseInsensitive); };
    company.tokens.removeIf([&](const auto &token) {
        const Grant &grant = token.value();
        return grant.isTenant() || grant.isSatellite ||
               (!grant.sites.isEmpty() && std::ranges::none_of(grant.sites, isOurs));
    });
    for (const auto &tenant : snapshot.fleet.tenants) {
        company.tenants.append(*tenant);
    }
    company.version = sha256Hex(json::encode(company)).left(24);
    return company;
}

/// Returns why its events were not taken.
Result<QString> takeReport(const Call &call, const SatelliteReport &report) {
    Hub &hub = call.hub;
    const QString &name = call.grant.name;
    const bool hasNews = !report.events.isEmpty() || !report.forks.isEmpty() || !report.types.isEmpty();
    const Result<> taken = hasNews ? hub.mirror().take(call.grant, report, hub.now()) : Result<>();
    if (taken.failedWith(ErrorKind::Storage)) {
        return taken.error();
    }
    FLEET_TRY(taken && !report.forks.isEmpty() ? hub.saveCheckpoints() : Result<>());
    if (taken && report.status) {
        WatchStatus status = *report.status;
        const Duration offset = status.at == Instant{} ? 0ms : call.request.receivedAt - plausible(report.time);
        status.at += offset;
        status.validUntil += offset;
        FLEET_TRY(hub.mirror().noteWatch(name, status));
    }
    FLEET_TRY(deliver(hub, name, report.replies));

    FLEET_ASSIGN(const QList<SatelliteRecord> known, hub.store().all<SatelliteRecord>(name));
    const SatelliteRecord before = known.value(0);
    const SatelliteRecord record{
        name,     report.version.left(40), report.share, report.backlog, taken ? QString() : taken.error().text(),
        hub.now()};
    if (std::chrono::abs(record.at - before.at) > SatelliteRecord::kSilentAfter / 3 ||
        std::tie(record.share, record.backlog, record.problem) !=
            std::tie(before.share, before.backlog, before.problem)) {
        FLEET_TRY(hub.store().put(record));
    }
    return record.problem;
}

Reply exchange(const Call &call) {
    Hub &hub = call.hub;
    FLEET_TRY(hub.checkAuthority());
    FLEET_ASSIGN(const QJsonObject body, call.body());
    const auto report = json::decode<SatelliteReport>(body);
    SatelliteOrders orders{.siteNames = call.grant.sites};
    FLEET_ASSIGN(orders.problem, takeReport(call, report));
    FLEET_ASSIGN(orders.errands, errandsFor(hub, call.grant.name));

    Store &store = hub.services().store;
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(store));
    FLEET_ASSIGN(const auto heads, hub.feed().heads());
    const QStringList ids = sites.idsOf(call.grant.name);
    for (const QString &id : ids) {
        orders.heads.append({id, heads[id].sequence, QString::fromLatin1(heads[id].hash.toHex())});
    }
    orders.lostSiteIds = sites.takenOver.keys(call.grant.name);

    FLEET_ASSIGN(const QList<Action> queued, store.outbox());
    for (const Action &intent : queued) {
        // A cancel is never left for a later reply, by when its action would have started.
        if (ids.contains(intent.siteId) &&
            (orders.intents.size() < kIntentsAReply || intent.kind == ActionKind::Cancel)) {
            FLEET_ASSIGN(const QByteArray attachment, store.attachment(intent.id));
            orders.intents.append({intent, QString::fromLatin1(attachment.toBase64())});
        }
    }
    // Fresh for an intent, whose author may be new, or may just have been revoked.
    FLEET_ASSIGN(const qint64 stamp, orders.intents.isEmpty() ? 0 : hub.store().changeStamp());
    FLEET_ASSIGN(const auto company,
                 call.api.shared<Company>("company " + call.grant.id, stamp, [&call] { return companyFor(call); }));
    if (company->version != report.companyVersion) {
        orders.company = *company;
    }
    orders.time = hub.now();
    return ServerReply{200, json::encode(orders), {{"Content-Type", "application/json"}}};
}

Reply satellites(const Call &call) {
    Hub &hub = call.hub;
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    FLEET_ASSIGN(const QList<SatelliteRecord> records, hub.satellites());
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(hub.services().store));
    FLEET_ASSIGN(const QList<Action> queued, hub.services().store.outbox());
    return pageOf(call, records, [&](const SatelliteRecord &record) {
        const QStringList ids = sites.idsOf(record.id);
        QStringList names;
        for (const QString &id : ids) {
            names.append(snapshot.fleet.sites.value(id).name);
        }
        QStringList share;
        std::ranges::transform(record.share, std::back_inserter(share), nameOf<Shared>);
        QString state = record.backlog > 0 ? "catching-up" : "active";
        state = record.problem.isEmpty() ? state : "failing";
        return QJsonObject{{"id", record.id},
                           {"name", record.id},
                           {"sites", QJsonArray::fromStringList(names)},
                           {"state", record.isConnectedAt(snapshot.now) ? state : "silent"},
                           {"last_heard", radar::orNull(record.at)},
                           {"backlog", record.backlog},
                           {"waiting", static_cast<qint64>(std::ranges::count_if(
                                           queued, [&ids](const Action &one) { return ids.contains(one.siteId); }))},
                           {"shares", QJsonArray::fromStringList(share)},
                           {"version", radar::orNull(record.version)},
                           {"problem", radar::orNull(record.problem)}};
    });
}

Reply takeOverRoute(const Call &call) {
    FLEET_ASSIGN(const QList<SatelliteRecord> records, call.hub.satellites());
    const auto record = std::ranges::find(records, call.id, &SatelliteRecord::id);
    if (record == records.end()) {
        return notFound();
    }
    if (record->isConnectedAt(call.hub.now())) {
        return problem(400, Tr::tr("The satellite %1 is still running.").arg(call.id),
                       Tr::tr("Switch it off, wait a moment, and retry."));
    }
    const std::scoped_lock lock(call.api.door);
    FLEET_ASSIGN(const QStringList names, takeOver(call.hub, call.id, call.grant.actor()));
    return jsonReply({{"sites", QJsonArray::fromStringList(names)}});
}

Reply services(const Call &call) {
    FLEET_ASSIGN(QList<ServiceState> states, call.hub.store().all<ServiceState>());
    std::ranges::sort(states, {}, &ServiceState::id);
    return pageOf(call, states, [now = call.hub.now()](const ServiceState &state) {
        return QJsonObject{{"id", state.id},
                           {"name", state.id.section(u'@', 0, 0)},
                           {"member", state.member},
                           {"state", state.stateAt(now)},
                           {"detail", state.detail},
                           {"problem", radar::orNull(state.problem)},
                           {"last_heard", isoTimeText(state.at)}};
    });
}

} // namespace

QList<Route> scaleRoutes() {
    using enum Audience;
    return {{"POST", "/v1/satellite/exchange", Satellite, exchange, Role::Viewer, false, kMaxReportBytes},
            {"GET", "/v1/satellites", Staff, satellites, Role::Viewer, true},
            {"POST", "/v1/satellites/{id}/take-over", Staff, takeOverRoute, Role::Admin, true},
            {"GET", "/v1/services", Staff, services, Role::Viewer, true}};
}

} // namespace fleet::hub
