#include "models/charts/ChartScope.h"

#include "models/base/Text.h"
#include "models/rules/RuleWords.h"

#include <QSet>

namespace fleet {
namespace {

Tone markToneOf(const Incident &incident) {
    if (incident.lead().rule.subject == RuleSubject::Monitoring) {
        return Tone::Unknown;
    }
    if (incident.severity() == Severity::Info) {
        return Tone::Normal;
    }
    return incident.severity() == Severity::Critical ? Tone::Critical : Tone::Warning;
}

bool isWorthAMark(const Action &action) {
    return action.hasStarted() && !isAboutIncident(action.kind) && action.kind != ActionKind::TellScheduler &&
           (bearsOnScheduling(action.kind) || traitsOf(action.kind).reach >= Reach::Writes);
}

} // namespace

std::span<const EnumEntry<ChartScope::Kind>> entriesOf(ChartScope::Kind /*tag*/) {
    using enum ChartScope::Kind;
    static constexpr EnumEntry<ChartScope::Kind> kEntries[] = {
        {Gpu, "gpu", QT_TRANSLATE_NOOP("Fleet", "GPU")},
        {Node, "node", QT_TRANSLATE_NOOP("Fleet", "Node")},
        {Rack, "rack", QT_TRANSLATE_NOOP("Fleet", "Rack")},
        {Cluster, "cluster", QT_TRANSLATE_NOOP("Fleet", "Cluster")},
        {Job, "job", QT_TRANSLATE_NOOP("Fleet", "Job")},
        {Selection, "selection", QT_TRANSLATE_NOOP("Fleet", "Selection")},
    };
    return kEntries;
}

ChartScope ChartScope::ofNode(const Device &device) {
    return {Kind::Node, device.id, device.label(), {device.id}};
}

ChartScope ChartScope::ofGpu(const Device &device, const QString &part) {
    return {Kind::Gpu, device.id, device.label(), {device.id}, part, device.id};
}

ChartScope ChartScope::ofRack(const FleetState &fleet, const Rack &rack) {
    ChartScope scope{Kind::Rack, rack.id, rack.name};
    for (const Device *device : fleet.devicesIn(rack.id)) {
        scope.deviceIds.append(device->id);
    }
    return scope;
}

ChartScope ChartScope::ofCluster(const FleetState &fleet, const QString &name) {
    ChartScope scope{Kind::Cluster, name, name.isEmpty() ? Tr::tr("All servers") : name};
    for (const auto &device : fleet.devices()) {
        if ((name.isEmpty() || device->cluster == name) && device->isServer()) {
            scope.deviceIds.append(device->id);
        }
    }
    return scope;
}

ChartScope ChartScope::ofJob(const JobSighting &job) {
    return {Kind::Job, job.id, joinFilled({job.id, job.name, job.user}, " · "), job.deviceIds};
}

ChartScope ChartScope::ofDevices(const FleetState &fleet, const QStringList &deviceIds) {
    const Device &first = fleet.devices().value(deviceIds.value(0));
    if (deviceIds.size() == 1) {
        return ofNode(first);
    }
    const QSet<QString> wanted(deviceIds.begin(), deviceIds.end());
    if (const Rack *rack = fleet.racks.find(first.place.rackId)) {
        const auto devices = fleet.devicesIn(rack->id);
        const auto isWanted = [&wanted](const Device *device) { return wanted.contains(device->id); };
        if (std::ranges::count_if(devices, isWanted) == wanted.size() &&
            std::ranges::all_of(devices, [&](const Device *one) { return isWanted(one) || !one->isServer(); })) {
            return ofRack(fleet, *rack);
        }
    }
    return {Kind::Selection, {}, Tr::tr("%n device(s)", nullptr, static_cast<int>(wanted.size())), deviceIds};
}

Result<> ChartSource::traces(const TraceQuery &query,
                             const std::function<void(Metric, const QList<Trace> &)> &take) const {
    if (!query.deviceIds.isEmpty() && !query.metrics.isEmpty() && query.from <= query.to) {
        FLEET_TRY(history.traces(query, [&](Metric metric, const QList<Trace> &ofOneDevice) {
            if (!ofOneDevice.isEmpty()) {
                take(metric, ofOneDevice);
            }
            return !stop.stop_requested();
        }));
    }
    return stop.stop_requested() ? Error{ErrorKind::Cancelled, Tr::tr("The reading was stopped."), {}} : Result<>();
}

QList<ChartSection> chartSections(ChartScope::Kind kind) {
    using enum Metric;
    return {
        {Tr::tr("Overview"), kind == ChartScope::Kind::Job ? QList{GpuClock, GpuTemperature, GpuPower, GpuUtilisation}
                                                           : QList{GpuTemperature, GpuPower, GpuClock, GpuUtilisation,
                                                                   GpuMemoryUsed, InletTemperature}},
        {Tr::tr("Temperature"), {GpuTemperature, GpuMemoryTemperature}},
        {Tr::tr("Power", "watts"), {GpuPower, Power}},
        {Tr::tr("Clocks"), {GpuClock, GpuMemoryClock, GpuThrottle}},
        {Tr::tr("Utilisation"), {GpuUtilisation, GpuPower}},
        {Tr::tr("Memory"), {GpuMemoryUsed, GpuMemoryTemperature}},
        {Tr::tr("ECC"), {EccCorrected, EccUncorrected, RowsRemapped, DimmCorrected}},
        {Tr::tr("PCIe"), {PcieTraffic, PcieReplays, PcieWidth, PcieGeneration}},
        {Tr::tr("NVLink"), {NvlinkTraffic, NvlinkErrors, NvlinkRecoveries}},
        {Tr::tr("InfiniBand"),
         {RdmaTraffic, RdmaSymbolErrors, RdmaLinkDowned, RdmaRecoveries, RdmaReceiveErrors, RdmaDiscards}},
        {Tr::tr("Optics"), {OpticPower, OpticMargin, OpticTemperature}},
        {Tr::tr("Inlet and coolant"), {InletTemperature, CoolantSupply, CoolantReturn, CoolantFlow}},
    };
}

QStringList clusterNames(const FleetState &fleet) {
    QSet<QString> found;
    for (const auto &device : fleet.devices()) {
        found.insert(device->cluster);
    }
    found.remove({});
    QStringList names = found.values();
    std::ranges::sort(names, [](const QString &a, const QString &b) { return compareNaturally(a, b) < 0; });
    return names;
}

QList<PlotMark> marksOf(const FleetState &fleet, const QStringList &deviceIds, TimeSpan span) {
    const QSet<QString> wanted(deviceIds.begin(), deviceIds.end());
    const auto named = [&](const QString &deviceId, const QString &text) {
        return wanted.size() == 1 ? text : Tr::tr("%1: %2").arg(fleet.devices().value(deviceId).label(), text);
    };
    QList<PlotMark> marks;
    const Briefs &briefs = fleet.briefs();
    const auto isShown = [&](Instant at, int deviceId) {
        return span.contains(at) && wanted.contains(briefs.text(deviceId));
    };
    for (const int row :
         briefs.incidentsWhere([&](const IncidentBrief &one) { return isShown(one.openedAt, one.deviceId); })) {
        const auto incident = fleet.incidents().borrow(row);
        marks.append({incident->openedAt, markToneOf(*incident), named(incident->deviceId, ruleWords(incident->title)),
                      incident->id});
    }
    for (const int row :
         briefs.actionsWhere([&](const ActionBrief &one) { return isShown(one.startedAt, one.deviceId); })) {
        if (const auto action = fleet.actions().borrow(row); isWorthAMark(*action)) {
            marks.append(
                {.at = action->startedAt,
                 .tone = Tone::Active,
                 .text = named(action->deviceId, Tr::tr("%1, by %2").arg(labelOf(action->kind), action->actor)),
                 .actionId = action->id});
        }
    }
    std::ranges::stable_sort(marks, {}, &PlotMark::at);
    return marks;
}

} // namespace fleet
