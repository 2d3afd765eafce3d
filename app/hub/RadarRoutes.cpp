#include "app/hub/Api.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/ports/History.h"
#include "models/radar/RadarJson.h"

#include "app/hub/Answers.h"
#include <cmath>

namespace fleet::hub {
namespace {

using Item = std::optional<QJsonObject>;
using radar::orNull;

constexpr qsizetype kMaxOpenRequests = 200;

/// All that Radar's answers are made from.
struct Outlook {
    Chronicle chronicle;
    Snapshot snapshot;
    QString tenantId;

    static Result<Outlook> of(const Call &call) {
        FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
        FLEET_ASSIGN(const Chronicle chronicle, call.hub.chronicle());
        return Outlook{chronicle, snapshot, call.tenantId()};
    }

    /// By id or name, among the tenant's own, so that no answer depends on anybody else's.
    [[nodiscard]] const Device *node(const QString &name) const {
        const Device *found = nullptr;
        for (const auto &device : snapshot.fleet.devices()) {
            if ((device->id == name || equalsIgnoringCase(device->name, name)) && !name.isEmpty() &&
                radar::isDeliveredTo(*device, tenantId) && std::exchange(found, device.get()) != nullptr) {
                return nullptr;
            }
        }
        return found;
    }
};

Result<radar::BusyNodes> busyNodes(const Call &call, const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    QSet<QString> siteIds;
    for (const auto &device : fleet.devices()) {
        if (!fleet.satelliteSites.isEmpty() && radar::isDeliveredTo(*device, call.tenantId())) {
            siteIds.insert(device->siteId);
        }
    }
    Grant ofTenant; // So that only the satellites that have its nodes are asked.
    for (const QString &id : std::as_const(siteIds)) {
        ofTenant.sites.append(fleet.sites.value(id).name);
    }
    const bool isAtSatellite =
        std::ranges::any_of(siteIds, [&fleet](const QString &id) { return fleet.satelliteSites.contains(id); });
    if ((snapshot.settings->schedulers.isEmpty() || !fleet.isWatchedAt(snapshot.now)) && !isAtSatellite) {
        return radar::BusyNodes();
    }
    const Duration lately = 3 * snapshot.settings->telemetry.interval;
    const auto answer = answerFromAnywhere(
        call.hub, ofTenant, {.topic = Topic::Jobs, .from = snapshot.now - lately, .to = snapshot.now + lately});
    // With satellites, we cannot tell a site where nothing runs from one that has no scheduler.
    if (!answer || answer->isPartial || (isAtSatellite && answer->sightings.isEmpty())) {
        return radar::BusyNodes();
    }
    QSet<QString> ids;
    for (const JobSighting &job : answer->sightings) {
        ids.unite({job.deviceIds.begin(), job.deviceIds.end()});
    }
    return radar::BusyNodes(ids);
}

Result<Duration> spanOf(const Call &call, Duration usual, Duration longest) {
    FLEET_ASSIGN(const Duration span,
                 call.query("last").isEmpty() ? Result<Duration>(usual) : parseDuration(call.query("last")));
    if (span > longest) {
        return Error{ErrorKind::Usage, Tr::tr("\"last\" is too long."),
                     Tr::tr("Give at most %1.").arg(durationText(longest))};
    }
    return span;
}

Reply capacity(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    FLEET_ASSIGN(const radar::BusyNodes busy, busyNodes(call, snapshot));
    return jsonReply(radar::capacityJson(snapshot, call.tenantId(), busy));
}

Reply nodesOfTenant(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    FLEET_ASSIGN(const radar::BusyNodes busy, busyNodes(call, outlook.snapshot));
    return pageOf(call, outlook.snapshot.fleet.devices(), [&](const Device &device) -> Item {
        return radar::isDeliveredTo(device, outlook.tenantId) && device.isServer()
                   ? Item(radar::nodeJson(outlook.snapshot, outlook.chronicle, device, busy))
                   : std::nullopt;
    });
}

Reply nodeOfTenant(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    FLEET_ASSIGN(const radar::BusyNodes busy, busyNodes(call, outlook.snapshot));
    const Device *device = outlook.node(call.id);
    return device == nullptr ? notFound()
                             : jsonReply(radar::nodeJson(outlook.snapshot, outlook.chronicle, *device, busy));
}

Reply telemetry(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    const Device *device = outlook.node(call.id);
    const QList<Lease> leases = device == nullptr ? QList<Lease>() : outlook.chronicle.of(device->id).leases;
    if (leases.isEmpty() || leases.last().tenantId != outlook.tenantId) {
        return notFound();
    }
    const auto metric = parseEnum<Metric>(call.query("metric").isEmpty() ? "gpu-temperature" : call.query("metric"));
    if (!metric) {
        return problem(400, Tr::tr("There is no such metric."),
                       Tr::tr("Use one of: %1.").arg(namesOf<Metric>().join(", ")));
    }
    FLEET_ASSIGN(const Duration span, spanOf(call, 15min, 24h));
    const Instant now = outlook.snapshot.now;
    const Instant from = std::max(now - span, leases.last().from); // What came before was somebody else's work.
    QJsonArray series;
    const auto answer = answerFromAnywhere(call.hub, {}, {Topic::Traces, {device->id}, {*metric}, from, now});
    if (!answer && !answer.failedWith(ErrorKind::Usage)) { // That is a site that keeps its readings to itself.
        return problem(503, Tr::tr("The hub cannot answer just now."), Tr::tr("Try again later."));
    }
    for (const SentTrace &sent : answer ? answer->traces : QList<SentTrace>()) {
        // A point of the long history stands for the minutes before it.
        const Instant first = from == leases.last().from && !call.hub.settings().grafana.metricsQueryUrl.isEmpty()
                                  ? from + (2 * call.hub.settings().grafana.interval) + 2min
                                  : from;
        QJsonArray points;
        for (const TracePoint &point : sent.trace().points) {
            if (point.at >= first) {
                points.append(QJsonObject{{"time", isoTimeText(point.at)},
                                          {"value", std::isnan(point.value) ? QJsonValue() : point.value}});
            }
        }
        series.append(QJsonObject{{"part", orNull(sent.part.label)}, {"points", points}});
    }
    return jsonReply(
        {{"node_id", device->id}, {"metric", nameOf(*metric)}, {"unit", traitsOf(*metric).unit}, {"series", series}});
}

template <bool OnlyRepairs>
Reply incidentsOfTenant(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    return pageOf(call, outlook.snapshot.fleet.incidents(), [&](const Incident &incident) -> Item {
        const bool isWanted = !OnlyRepairs || incident.ladder.rung == Remedy::Repair;
        return isWanted && outlook.chronicle.audienceOf(incident) == outlook.tenantId
                   ? Item(radar::incidentJson(outlook.snapshot.fleet, incident))
                   : std::nullopt;
    });
}

Reply availability(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    FLEET_ASSIGN(const Duration span, spanOf(call, 24h * 30, 24h * 400));
    const Instant now = outlook.snapshot.now;
    return jsonReply(radar::availabilityJson(outlook.snapshot, outlook.chronicle, outlook.tenantId, now - span, now));
}

Reply maintenanceOfTenant(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    return pageOf(call, snapshot.fleet.maintenance, [&](const Maintenance &window) -> Item {
        return Tenant::idOf(window.tenant) == call.tenantId() ? Item(radar::maintenanceJson(snapshot.fleet, window))
                                                              : std::nullopt;
    });
}

QJsonObject requestJson(const Action &action) {
    const bool isAnswer = action.kind == ActionKind::AnswerMaintenance;
    const QString kind = action.argument.isEmpty() ? "fault" : "repair";
    const bool hasFailed = !action.isOpen() && action.status != ActionStatus::Done;
    const char *const ending = hasFailed ? "refused" : "accepted";
    return {{"id", action.id},
            {"kind", isAnswer ? "maintenance" : kind},
            {"node_id", action.deviceId},
            {"state", action.isOpen() ? "pending" : ending},
            // A change of custody names the next tenant.
            {"cause", hasFailed && action.guard != Guard::Moved ? orNull(action.cause) : QJsonValue()},
            {"incident", orNull(action.incidentId)}};
}

Reply accept(const Call &call, const Snapshot &snapshot, const ActionRequest &request, const Device &device) {
    if (std::ranges::count(snapshot.fleet.openActions(), call.grant.actor(), &Action::actor) >= kMaxOpenRequests) {
        return call.api.refuse(429);
    }
    FLEET_ASSIGN(const auto outcome, submitThroughDoor(call, snapshot, {makeIntent(request, &device, snapshot.now)}));
    const auto *refusal = std::get_if<ServerReply>(&outcome);
    return refusal != nullptr ? *refusal : jsonReply(requestJson(std::get<QList<Action>>(outcome).front()), 202);
}

template <MaintenanceState State>
Reply answerWindow(const Call &call) {
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    const Maintenance &window = outlook.snapshot.fleet.maintenance.value(call.id);
    const Device *device = Tenant::idOf(window.tenant) == outlook.tenantId ? outlook.node(window.deviceId) : nullptr;
    return device == nullptr
               ? notFound()
               : accept(call, outlook.snapshot,
                        {.kind = ActionKind::AnswerMaintenance, .argument = window.id + u' ' + nameOf(State)}, *device);
}

Reply ask(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const Outlook outlook, Outlook::of(call));
    const QString description = body[u"description"].toString().trimmed();
    if ((body[u"kind"] != "fault" && body[u"kind"] != "repair") || description.isEmpty() || description.size() > 2000) {
        return problem(
            400,
            Tr::tr("The body needs a \"kind\" of fault or repair, and a \"description\" of up to 2,000 characters."),
            Tr::tr("See /v1/openapi.yaml."));
    }
    const Device *device = outlook.node(body[u"node"].toString());
    return device == nullptr ? notFound()
                             : accept(call, outlook.snapshot,
                                      {.kind = ActionKind::ReportFault,
                                       .reason = description,
                                       .argument = body[u"kind"] == "repair" ? "repair" : ""},
                                      *device);
}

Reply request(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const Action &action = snapshot.fleet.actions().value(call.id);
    const bool isOwn = action.actor.startsWith(u"tenant:") && Tenant::idOf(action.seen.tenant) == call.tenantId();
    return isOwn ? jsonReply(requestJson(action)) : notFound();
}

} // namespace

QList<Route> radarRoutes() {
    constexpr Audience kTenant = Audience::Tenant;
    return {{"GET", "/radar/v1/capacity", kTenant, capacity},
            {"GET", "/radar/v1/nodes", kTenant, nodesOfTenant},
            {"GET", "/radar/v1/nodes/{id}", kTenant, nodeOfTenant},
            {"GET", "/radar/v1/nodes/{id}/telemetry", kTenant, telemetry},
            {"GET", "/radar/v1/events", kTenant, pageOfNotices},
            {"GET", "/radar/v1/events/stream", kTenant, streamOfNotices},
            {"GET", "/radar/v1/incidents", kTenant, incidentsOfTenant<false>},
            {"GET", "/radar/v1/repairs", kTenant, incidentsOfTenant<true>},
            {"GET", "/radar/v1/availability", kTenant, availability},
            {"GET", "/radar/v1/maintenance", kTenant, maintenanceOfTenant},
            {"POST", "/radar/v1/maintenance/{id}/approve", kTenant, answerWindow<MaintenanceState::Approved>},
            {"POST", "/radar/v1/maintenance/{id}/decline", kTenant, answerWindow<MaintenanceState::Declined>},
            {"POST", "/radar/v1/requests", kTenant, ask},
            {"GET", "/radar/v1/requests/{id}", kTenant, request}};
}

} // namespace fleet::hub
