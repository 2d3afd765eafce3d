#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Printing.h"
#include "app/hub/Api.h"
#include "app/hub/TicketDesk.h"
#include "models/audit/Pack.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/health/IncidentBook.h"
#include "models/radar/RadarJson.h"
#include "models/views/TenantList.h"

namespace fleet::hub {
namespace {

using Item = std::optional<QJsonObject>;
using radar::orNull;

constexpr qsizetype kMaxNodesARequest = 10'000;

/// By id, name or serial, among the token's sites.
const Device *deviceFor(const Call &call, const FleetState &fleet, const QString &name) {
    const auto found = fleet.findDevice(name);
    return found && call.grant.covers(fleet, (*found)->siteId) ? *found : nullptr;
}

Reply queued(const Call &call, const Snapshot &snapshot, const QList<Action> &intents,
             const QByteArray &attachment = {}) {
    FLEET_ASSIGN(const auto outcome, submitThroughDoor(call, snapshot, intents, attachment));
    if (const auto *refusal = std::get_if<ServerReply>(&outcome)) {
        return *refusal;
    }
    QJsonArray items;
    for (const Action &action : std::get<QList<Action>>(outcome)) {
        items.append(cli::actionJson(snapshot.fleet, action));
    }
    return jsonReply({{"items", items}, {"next", QJsonValue()}}, 202);
}

Reply sites(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    return pageOf(call, snapshot.fleet.sites, [&](const Site &site) -> Item {
        return call.grant.covers(snapshot.fleet, site.id)
                   ? Item(QJsonObject{
                         {"id", site.id}, {"name", site.name}, {"breaker_tripped", site.isBreakerTripped()}})
                   : std::nullopt;
    });
}

Reply nodes(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    FLEET_ASSIGN(const Query query, Query::parse(call.query("filter")));
    const QueryScope scope = snapshot.scope();
    return pageOf(call, snapshot.fleet.devices(), [&](const Device &device) -> Item {
        return call.grant.covers(snapshot.fleet, device.siteId) && query.matches(device, scope)
                   ? Item(cli::nodeJson(scope, device))
                   : std::nullopt;
    });
}

Reply node(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const Device *device = deviceFor(call, snapshot.fleet, call.id);
    return device == nullptr ? notFound() : jsonReply(cli::nodeJson(snapshot.scope(), *device));
}

Reply incidents(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const bool wantsAll = call.query("state") == u"all";
    return pageOf(
        call, snapshot.fleet.incidents(),
        [&](const Incident &incident) -> Item {
            return call.grant.covers(snapshot.fleet, incident.siteId)
                       ? Item(cli::incidentJson(snapshot, QueueEntry::of(snapshot.fleet, incident)))
                       : std::nullopt;
        },
        [&](int row) { return wantsAll || snapshot.fleet.briefs().incident(row).isOpen; });
}

Reply actions(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const bool wantsOpen = call.query("state") == u"open";
    return pageOf(
        call, snapshot.fleet.actions(),
        [&](const Action &action) -> Item {
            return call.grant.covers(snapshot.fleet, action.siteId) ? Item(cli::actionJson(snapshot.fleet, action))
                                                                    : std::nullopt;
        },
        [&](int row) { return !wantsOpen || snapshot.fleet.briefs().action(row).isOpen; });
}

Reply action(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const Action *found = snapshot.fleet.actions().find(call.id);
    return found == nullptr || !call.grant.covers(snapshot.fleet, found->siteId)
               ? notFound()
               : jsonReply(cli::actionJson(snapshot.fleet, *found));
}

Reply submit(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const auto kind = parseEnum<ActionKind>(body[u"kind"].toString());
    const auto names = json::decode<QStringList>(body[u"nodes"]);
    if (!kind || !traitsOf(*kind).isOffered || names.isEmpty() || names.size() > kMaxNodesARequest) {
        return problem(400, Tr::tr("The body needs a \"kind\" of action, and 1 to 10,000 \"nodes\"."),
                       Tr::tr("See /v1/openapi.yaml."));
    }
    ActionRequest request{*kind, call.grant.actor(), body[u"reason"].toString(), body[u"value"].toString()};
    if (body.contains(u"expires")) {
        FLEET_ASSIGN(request.expiresAfter, parseDuration(body[u"expires"].toVariant().toString()));
    }
    QList<Action> intents;
    QSet<QString> taken;
    for (const QString &name : names) {
        const Device *device = deviceFor(call, snapshot.fleet, name);
        if (device == nullptr) {
            return problem(404, Tr::tr("\"%1\" is not one node of this token's sites.").arg(name.left(100)),
                           Tr::tr("Give its id."));
        }
        if (!taken.contains(device->id)) {
            taken.insert(device->id);
            intents.append(makeIntent(request, device, snapshot.now));
        }
    }
    return queued(call, snapshot, intents);
}

template <ActionKind Kind>
Reply decide(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const Action *target = snapshot.fleet.actions().find(call.id);
    if (target == nullptr || !call.grant.covers(snapshot.fleet, target->siteId)) {
        return notFound();
    }
    return queued(call, snapshot, {makeIntent({.kind = Kind, .argument = call.id}, nullptr, snapshot.now)});
}

Reply tenants(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    RecordTable<Tenant> table;
    QHash<QString, TenantSummary> summaries;
    for (TenantSummary summary : tenantsOf(snapshot.fleet)) {
        summary.tenant.id = Tenant::idOf(summary.tenant.name);
        summaries.insert(summary.tenant.id, summary);
        table.put(summary.tenant);
    }
    return pageOf(call, table, [&](const Tenant &tenant) {
        return QJsonObject{{"id", tenant.id},
                           {"name", tenant.name},
                           {"policy", nameOf(tenant.policy)},
                           {"sla", durationText(slaOf(tenant, *snapshot.settings))},
                           {"contact", orNull(tenant.contact)},
                           {"servers", summaries[tenant.id].servers},
                           {"gpus", summaries[tenant.id].gpus}};
    });
}

Reply setTenant(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    Tenant tenant = tenantNamed(snapshot.fleet, call.id.left(100)).tenant;
    if (body.contains(u"policy")) {
        FLEET_ASSIGN(tenant.policy, cli::choice<TenantPolicy>(body[u"policy"].toString()));
    }
    if (body.contains(u"sla")) {
        FLEET_ASSIGN(tenant.sla, parseSla(body[u"sla"].toVariant().toString()));
    }
    tenant.contact = body[u"contact"].toString(tenant.contact).left(500);
    return queued(call, snapshot,
                  {makeIntent({.kind = ActionKind::SetTenant, .argument = tenant.name}, nullptr, snapshot.now)},
                  json::encode(tenant));
}

Reply clusters(const Call &call) {
    struct Cluster {
        QString id;
        int servers = 0;
        int schedulable = 0;
    };
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    QMap<QString, Cluster> byName;
    for (const auto &device : snapshot.fleet.devices()) {
        if (!device->cluster.isEmpty() && device->isServer() && call.grant.covers(snapshot.fleet, device->siteId)) {
            Cluster &cluster = byName[device->cluster];
            cluster = {device->cluster, cluster.servers + 1, cluster.schedulable + (device->isSchedulable() ? 1 : 0)};
        }
    }
    return pageOf(call, byName.values(), [](const Cluster &cluster) {
        return QJsonObject{{"name", cluster.id}, {"servers", cluster.servers}, {"schedulable", cluster.schedulable}};
    });
}

Reply maintenance(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    return pageOf(call, snapshot.fleet.maintenance, [&](const Maintenance &window) -> Item {
        return call.grant.covers(snapshot.fleet, window.siteId) ? Item(radar::maintenanceJson(snapshot.fleet, window))
                                                                : std::nullopt;
    });
}

Reply cancelMaintenance(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    for (const auto &window : snapshot.fleet.maintenance) {
        if (call.id.size() >= 8 && window->id.endsWith(call.id) && call.grant.covers(snapshot.fleet, window->siteId)) {
            return queued(call, snapshot,
                          {makeIntent({.kind = ActionKind::AnswerMaintenance, .argument = window->id + " cancelled"},
                                      snapshot.fleet.devices().find(window->deviceId), snapshot.now)});
        }
    }
    return notFound();
}

Reply tickets(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    FLEET_ASSIGN(const QList<Ticket> all, call.hub.store().all<Ticket>());
    return pageOf(call, all, [&](const Ticket &ticket) -> Item {
        if (!call.grant.covers(snapshot.fleet, ticket.siteId)) {
            return std::nullopt;
        }
        return QJsonObject{{"id", ticket.id},
                           {"system", ticket.system},
                           {"number", orNull(ticket.ref.number)},
                           {"incident", orNull(ticket.incidentId)},
                           {"node", orNull(snapshot.fleet.devices().value(ticket.deviceId).name)},
                           {"title", ticket.title},
                           {"state", nameOf(ticket.state)},
                           {"problem", orNull(ticket.problem)}};
    });
}

Reply verification(const Call &call) {
    // A connection of its own, or every other request would wait for it.
    FLEET_ASSIGN(const auto store, LocalWorkspace::openDatabase(call.hub.workspace().folder()));
    FLEET_ASSIGN(const Verification result, store->verify());
    return jsonReply(
        {{"events", result.events}, {"intact", result.problem.isEmpty()}, {"problem", orNull(result.problem)}});
}

Reply auditPack(const Call &call) {
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    const Site *site = snapshot.fleet.sites.find(call.id);
    if (site == nullptr || !call.grant.covers(snapshot.fleet, site->id)) {
        return notFound();
    }
    FLEET_ASSIGN(const QByteArray pack, Pack::make(call.hub.services(), snapshot.fleet, *site, call.grant.actor()));
    return jsonReply({{"pack", QString::fromUtf8(pack)}});
}

} // namespace

QList<Route> fleetRoutes() {
    using enum Audience;
    return {{"GET", "/v1/sites", Staff, sites},
            {"GET", "/v1/sites/{id}/audit-pack", Staff, auditPack, Role::Auditor},
            {"GET", "/v1/nodes", Staff, nodes},
            {"GET", "/v1/nodes/{id}", Staff, node},
            {"GET", "/v1/incidents", Staff, incidents},
            {"GET", "/v1/actions", Staff, actions},
            {"POST", "/v1/actions", Staff, submit, Role::Technician},
            {"GET", "/v1/actions/{id}", Staff, action},
            {"POST", "/v1/actions/{id}/cancel", Staff, decide<ActionKind::Cancel>, Role::Technician},
            {"POST", "/v1/actions/{id}/approve", Staff, decide<ActionKind::Approve>, Role::Operator},
            {"GET", "/v1/tenants", Staff, tenants, Role::Viewer, true},
            {"PUT", "/v1/tenants/{id}", Staff, setTenant, Role::Lead, true},
            {"GET", "/v1/clusters", Staff, clusters},
            {"GET", "/v1/maintenance", Staff, maintenance},
            {"DELETE", "/v1/maintenance/{id}", Staff, cancelMaintenance, Role::Operator},
            {"GET", "/v1/tickets", Staff, tickets},
            {"GET", "/v1/events", Staff, pageOfNotices},
            {"GET", "/v1/events/stream", Staff, streamOfNotices},
            {"GET", "/v1/journal/verification", Staff, verification, Role::Auditor, true}};
}

} // namespace fleet::hub
