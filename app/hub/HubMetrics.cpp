#include "app/hub/HubMetrics.h"

#include "app/hub/Courier.h"
#include "app/hub/Duties.h"
#include "models/base/Text.h"

namespace fleet::hub {
namespace {

MetricFamily single(const QString &name, const QString &help, qint64 value) {
    return {name, help, {{{}, value}}};
}

MetricFamily devicesOf(const Snapshot &snapshot) {
    QMap<std::pair<Lifecycle, Health>, qint64> counts;
    for (const auto &device : snapshot.fleet.devices()) {
        ++counts[{device->lifecycle, snapshot.scope().healthOf(*device)}];
    }
    MetricFamily devices{"fleet_devices", "Devices in the inventory."};
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        devices.samples.append(
            {{{"lifecycle", nameOf(count.key().first)}, {"health", nameOf(count.key().second)}}, *count});
    }
    return devices;
}

} // namespace

Result<QList<MetricFamily>> hubMetrics(Hub &hub, Api &api) {
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    FLEET_ASSIGN(const Cursor tip, hub.feed().tip());
    FLEET_ASSIGN(const QList<DeadLetter> letters, hub.store().all<DeadLetter>());
    FLEET_ASSIGN(const QList<SatelliteRecord> satellites, hub.satellites());
    FLEET_ASSIGN(const QList<ServiceState> services, hub.store().all<ServiceState>());
    const FleetState &fleet = snapshot.fleet;

    MetricFamily replies{"fleet_http_replies_total", "Replies since the hub started."};
    const QMap<int, qint64> byStatus = api.repliesByStatus();
    for (auto status = byStatus.begin(); status != byStatus.end(); ++status) {
        replies.samples.append({{{"code", number(status.key())}}, *status});
    }
    MetricFamily connected{"fleet_satellite_up", "1 while the satellite is heard and its events are taken."};
    MetricFamily backlog{"fleet_satellite_backlog", "Events that the satellite has yet to send."};
    for (const SatelliteRecord &satellite : satellites) {
        connected.samples.append({{{"satellite", satellite.id}},
                                  satellite.isConnectedAt(snapshot.now) && satellite.problem.isEmpty() ? 1 : 0});
        backlog.samples.append({{{"satellite", satellite.id}}, satellite.backlog});
    }
    MetricFamily working{"fleet_service_up", "1 while the service works."};
    for (const ServiceState &service : services) {
        if (!service.id.contains(u'@')) { // Programs come and go.
            working.samples.append({{{"service", service.id}}, service.stateAt(snapshot.now) == u"active" ? 1 : 0});
        }
    }
    const auto tripped = std::ranges::count_if(fleet.sites, [](const auto &site) { return site->isBreakerTripped(); });
    return QList{
        devicesOf(snapshot),
        single("fleet_open_incidents", "Incidents that are not resolved.", fleet.openIncidents().size()),
        single("fleet_open_actions", "Actions that are queued, waiting or running.", fleet.openActions().size()),
        single("fleet_tripped_breakers", "Sites whose circuit breaker has tripped.", tripped),
        single("fleet_journal_events_total", "Events in the journal.", tip.position),
        single("fleet_dead_letters", "Webhook deliveries that were given up.", letters.size()),
        single("fleet_engine_leader", "1 on the hub that runs the engine.", hub.isLeading() && hub.hasEngine() ? 1 : 0),
        single("fleet_automation_paused", "1 while automation is switched off.", fleet.automation.isPaused() ? 1 : 0),
        replies,
        connected,
        backlog,
        working};
}

QByteArray prometheusPage(const QList<MetricFamily> &families) {
    QString page;
    for (const MetricFamily &family : families) {
        page += QString("# HELP %1 %2\n# TYPE %1 %3\n")
                    .arg(family.name, family.help, family.name.endsWith(u"_total") ? "counter" : "gauge");
        for (const auto &[labels, value] : family.samples) {
            QStringList pairs;
            for (auto label = labels.begin(); label != labels.end(); ++label) {
                // In reverse, which is how fleet_devices has always had its two.
                pairs.prepend(label.key() + "=\"" +
                              QString(*label).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n") +
                              u'"');
            }
            page += family.name + (pairs.isEmpty() ? QString() : u'{' + pairs.join(u',') + u'}') + u' ' +
                    number(value) + u'\n';
        }
    }
    return page.toUtf8();
}

} // namespace fleet::hub
