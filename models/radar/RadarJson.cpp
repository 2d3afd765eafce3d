#include "models/radar/RadarJson.h"

#include "models/base/Ids.h"
#include "models/base/TimeText.h"
#include "models/health/IncidentBook.h"
#include "models/reports/Reports.h"

namespace fleet::radar {
namespace {

double hoursOf(Duration duration) {
    return std::round(std::chrono::duration<double, std::ratio<3600>>(duration).count() * 1000) / 1000;
}

/// The tenant's rows of the shift report, so that both sides read the same figures.
QJsonObject reportJson(const Snapshot &snapshot, const QString &tenantId, TimeWindow window) {
    QJsonObject report;
    for (const Section &section : reportOf(ReportKind::Shift, snapshot, window).sections) {
        for (const auto &row : section.key.endsWith(u"by_tenant") ? section.json() : QJsonArray()) {
            if (Tenant::idOf(row.toObject().value(u"tenant").toString()) == tenantId) {
                report.insert(section.key == u"by_tenant" ? "service" : "gpus", row);
            }
        }
    }
    return report;
}

} // namespace

QJsonValue orNull(const QString &text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(Instant time) {
    return time == Instant{} ? QJsonValue() : QJsonValue(isoTimeText(time));
}

bool isDeliveredTo(const Device &device, const QString &tenantId) {
    return device.isWithCustomer() && device.lifecycle != Lifecycle::Retired && Tenant::idOf(device.tenant) == tenantId;
}

QJsonObject identityOf(const FleetState &fleet, const Device &device) {
    return {{"node_id", device.id},
            {"node", orNull(device.name)},
            {"site", orNull(fleet.siteOf(device).name)},
            {"model", orNull(fleet.typeOf(device).model)}};
}

QJsonObject nodeJson(const Snapshot &snapshot, const Chronicle &chronicle, const Device &device,
                     const BusyNodes &busy) {
    const Told told = chronicle.of(device.id);
    QJsonObject json = identityOf(snapshot.fleet, device);
    json.insert("serial", orNull(device.serial));
    json.insert("cluster", orNull(device.cluster));
    json.insert("gpus", device.observed.gpuCount ? QJsonValue(*device.observed.gpuCount) : QJsonValue());
    json.insert("health", nameOf(snapshot.scope().healthOf(device)));
    json.insert("schedulable", device.isSchedulable());
    json.insert("in_repair", told.hasBeenInRepair);
    json.insert("in_use", busy ? QJsonValue(busy->contains(device.id)) : QJsonValue());
    json.insert("delivered", orNull(told.leases.isEmpty() ? Instant{} : told.leases.last().from));
    json.insert("in_production", orNull(told.inProductionAt));
    return json;
}

QJsonObject capacityJson(const Snapshot &snapshot, const QString &tenantId, const BusyNodes &busy) {
    QMap<QString, std::pair<int, int>> counts{
        {"delivered", {}}, {"healthy", {}}, {"in_use", {}}, {"in_repair", {}}, {"upcoming", {}}};
    for (const auto &device : snapshot.fleet.devices()) {
        if (device->tenant.isEmpty() || Tenant::idOf(device->tenant) != tenantId || !device->isServer() ||
            device->lifecycle == Lifecycle::Retired) {
            continue;
        }
        const auto count = [&](const char *name, bool applies) {
            counts[name].first += applies ? 1 : 0;
            counts[name].second += applies ? device->observed.gpuCount.value_or(0) : 0;
        };
        const bool isDelivered = device->isWithCustomer();
        count("upcoming", device->custody == Custody::Provider);
        count("delivered", isDelivered);
        count("healthy", isDelivered && device->lifecycle != Lifecycle::Repair &&
                             snapshot.scope().healthOf(*device) == Health::Ok);
        count("in_use", isDelivered && busy && busy->contains(device->id));
        count("in_repair", isDelivered && device->lifecycle == Lifecycle::Repair);
    }
    QJsonObject json;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        json.insert(count.key(), count.key() == u"in_use" && !busy
                                     ? QJsonValue()
                                     : QJsonValue(QJsonObject{{"nodes", count->first}, {"gpus", count->second}}));
    }
    return json;
}

QString stateOf(const Incident &incident) {
    switch (incident.stage) {
    case IncidentStage::Resolved:
        return "resolved";
    case IncidentStage::Repair:
        return "repair";
    default: // Once it has begun, however often it waits in between.
        return incident.ladder.isHeld ? "remediating" : "open";
    }
}

QJsonObject incidentJson(const FleetState &fleet, const Incident &incident) {
    const Remedy action = std::max(incident.ladder.done, incident.ladder.isHeld ? Remedy::Cordon : Remedy::None);
    QJsonObject json = identityOf(fleet, fleet.devices().value(incident.deviceId));
    json.insert("node_id", orNull(incident.deviceId));
    json.insert("id", incident.id);
    json.insert("ticket", shortId(incident.id));
    json.insert("title", incident.title);
    json.insert("category", incident.lead().rule.name);
    json.insert("severity", nameOf(incident.severity()));
    json.insert("state", stateOf(incident));
    json.insert("part", orNull(incident.lead().part));
    json.insert("action", action == Remedy::None ? QJsonValue() : QJsonValue(nameOf(action)));
    json.insert("opened", orNull(incident.openedAt));
    json.insert("updated", orNull(incident.notes.isEmpty() ? incident.openedAt : incident.notes.last().at));
    json.insert("due", orNull(incident.dueAt));
    json.insert("closed", orNull(incident.resolvedAt));
    return json;
}

QJsonObject maintenanceJson(const FleetState &fleet, const Maintenance &window) {
    QJsonObject json = identityOf(fleet, fleet.devices().value(window.deviceId));
    json.insert("id", window.id);
    json.insert("tenant", window.tenant);
    json.insert("from", orNull(window.from));
    json.insert("to", orNull(window.to));
    json.insert("reason", window.reason);
    json.insert("state", nameOf(window.state));
    return json;
}

QJsonObject availabilityJson(const Snapshot &snapshot, const Chronicle &chronicle, const QString &tenantId,
                             Instant from, Instant to) {
    const FleetState &fleet = snapshot.fleet;
    QHash<QString, QList<TimeWindow>> outages;
    int incidents = 0;
    int late = 0;
    fleet.visitIncidents(fleet.briefs().incidentsWhere([=](const IncidentBrief &one) { return one.touches(from, to); }),
                         [&](const Incident &incident) {
                             const Instant end = incident.isOpen() ? snapshot.now : incident.resolvedAt;
                             if (end >= from && isOutage(incident) && chronicle.audienceOf(incident) == tenantId) {
                                 outages[incident.deviceId].append({incident.openedAt, end});
                                 ++incidents;
                                 late += incident.dueAt != Instant{} && end > incident.dueAt ? 1 : 0;
                             }
                         });
    Duration delivered{};
    Duration lost{};
    for (const auto &device : fleet.devices()) {
        for (const Lease &lease : device->isServer() ? chronicle.of(device->id).leases : QList<Lease>()) {
            const TimeWindow span{std::max(lease.from, from), lease.to == Instant{} ? to : std::min(lease.to, to)};
            if (lease.tenantId == tenantId && span.from < span.to) {
                delivered += span.to - span.from;
                lost += coveredBy(outages.value(device->id), span);
            }
        }
    }
    const double unknownDays =
        ServiceRecord::of(snapshot, {from, to})
            .tallies([](const ServedNode &, const QString &tenant) { return Tenant::idOf(tenant); })
            .value(tenantId)
            .unknown;
    const Duration unknown = std::min(delivered - lost, Duration(std::llround(unknownDays * Duration(24h).count())));
    return {{"from", isoTimeText(from)},
            {"report", reportJson(snapshot, tenantId, {from, to})},
            {"node_hours_unknown", hoursOf(unknown)},
            {"to", isoTimeText(to)},
            {"node_hours", hoursOf(delivered)},
            {"node_hours_lost", hoursOf(lost)},
            {"availability", delivered > 0s
                                 ? QJsonValue(1 - (std::chrono::duration<double>(lost + unknown) / delivered))
                                 : QJsonValue()},
            {"sla_hours", hoursOf(slaOf(fleet.tenants.value(tenantId), *snapshot.settings))},
            {"outages", incidents},
            {"outages_past_sla", late}};
}

} // namespace fleet::radar
