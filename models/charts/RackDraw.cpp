#include "models/charts/RackDraw.h"

#include "models/base/Text.h"
#include "models/telemetry/WatchList.h"
#include "models/views/RackSummary.h"

namespace fleet {
namespace {

/// By device id.
using Totals = QHash<QString, TracePoint>;

/// The device's own reading, or else those of all its parts.
std::optional<TracePoint> totalOf(const QList<Trace> &traces, Instant at, Duration staleAfter) {
    std::optional<TracePoint> total;
    for (const Trace &trace : traces) {
        const auto index = indexAt(trace.points, at, staleAfter);
        if (index && trace.part.id.isEmpty()) {
            return trace.points[*index];
        }
        if (index) {
            total = {trace.points[*index].at, trace.points[*index].value + (total ? total->value : 0)};
        }
    }
    return total;
}

DrawBasis basisOf(const Device &device) {
    const QString role = foldedKey(device.role);
    if (!device.isServer() && role.contains(u"pdu")) {
        return DrawBasis::Pdus;
    }
    return !device.isServer() && role.contains(u"power") ? DrawBasis::Shelves : DrawBasis::Devices;
}

RackDraw drawBy(DrawBasis basis, const QList<const Device *> &devices, const Totals &totals) {
    RackDraw draw{.basis = basis};
    for (const Device *device : devices) {
        const auto total = totals.constFind(device->id);
        const bool isHeard = total != totals.cend();
        // A switch that has no BMC is not missed.
        const bool isCounted = basis <= DrawBasis::Shelves
                                   ? basisOf(*device) == basis
                                   : basisOf(*device) == DrawBasis::Devices && (isHeard || device->isServer());
        if (!isCounted) {
            continue;
        }
        draw.deviceIds.append(device->id);
        if (isHeard) {
            draw.readAt = draw.heard++ == 0 ? total->at : std::min(draw.readAt, total->at);
            draw.watts = draw.watts.value_or(0) + total->value;
        }
    }
    return draw;
}

RackDraw drawOf(const QList<const Device *> &devices, const QMap<Metric, Totals> &totals) {
    QList<RackDraw> ways;
    for (const auto &entry : entriesOf(DrawBasis{})) {
        ways.append(
            drawBy(entry.value, devices, totals[entry.value == DrawBasis::Gpus ? Metric::GpuPower : Metric::Power]));
    }
    auto best = std::ranges::find_if(ways, [](const RackDraw &way) { return way.watts && !way.isPartial(); });
    if (best == ways.end()) { // Each is too low, so the highest is the nearest.
        best = std::ranges::max_element(ways, {}, &RackDraw::watts);
    }
    if (!best->watts) {
        best = std::ranges::find_if(ways, [](const RackDraw &way) { return !way.deviceIds.isEmpty(); });
    }
    RackDraw draw = best == ways.end() ? RackDraw{} : *best;
    for (const DrawBasis meters : {DrawBasis::Shelves, DrawBasis::Pdus}) {
        if (const RackDraw rated = drawBy(meters, devices, totals[Metric::PowerCapacity]);
            rated.watts > 0.0 && !rated.isPartial()) {
            draw.budgetWatts = rated.watts;
        }
    }
    return draw;
}

QList<const Device *> watchedIn(const FleetState &fleet, const QString &rackId) {
    QList<const Device *> devices = fleet.devicesIn(rackId);
    devices.removeIf([](const Device *device) { return !WatchList::isWanted(*device); });
    return devices;
}

/// What NetBox's primary feeds may carry.
int fedWatts(const FleetState &fleet, const Rack &rack) {
    int watts = 0;
    for (const SourceEntry &feed : fleet.sourceBooks.value(rack.siteId).feeds) {
        watts += feed.owner == rack.name ? feed.figure : 0;
    }
    return watts;
}

} // namespace

std::span<const EnumEntry<DrawBasis>> entriesOf(DrawBasis /*tag*/) {
    static constexpr EnumEntry<DrawBasis> kEntries[] = {
        {DrawBasis::Pdus, "pdus", QT_TRANSLATE_NOOP("Fleet", "by its PDUs")},
        {DrawBasis::Shelves, "power-shelves", QT_TRANSLATE_NOOP("Fleet", "by its power shelves")},
        {DrawBasis::Devices, "bmcs", QT_TRANSLATE_NOOP("Fleet", "by its servers' BMCs")},
        {DrawBasis::Gpus, "gpus", QT_TRANSLATE_NOOP("Fleet", "of its GPUs alone")},
    };
    return kEntries;
}

std::optional<double> RackDraw::share() const {
    return watts && budgetWatts && *budgetWatts > 0 ? std::optional(*watts / *budgetWatts) : std::nullopt;
}

Badge RackDraw::badge() const {
    if (!watts) {
        return {Tr::tr("No reading"), Tone::Unknown};
    }
    if (share() > 1.0) {
        return {Tr::tr("Over budget"), Tone::Critical};
    }
    if (share() >= kNearBudget) {
        return {Tr::tr("Near budget"), Tone::Warning};
    }
    if (isPartial()) {
        return {Tr::tr("Partly measured"), Tone::Unknown};
    }
    return share() ? Badge{Tr::tr("Within budget"), Tone::Normal} : Badge{Tr::tr("No budget"), Tone::Quiet};
}

Result<QList<RackDraw>> readRackDraws(const ChartSource &source, QStringList rackIds, Instant at) {
    const FleetState &fleet = source.snapshot.fleet;
    if (rackIds.isEmpty()) {
        for (const int row : racksInWalkingOrder(fleet)) {
            rackIds.append(fleet.racks.at(row).id);
        }
    }
    const Duration lead =
        std::max(staleAfterFor(Metric::Power, source.settings()), staleAfterFor(Metric::GpuPower, source.settings()));
    TraceQuery query{{}, {Metric::Power, Metric::PowerCapacity, Metric::GpuPower}, at - lead, at};
    for (const QString &rackId : std::as_const(rackIds)) {
        for (const Device *device : watchedIn(fleet, rackId)) {
            query.deviceIds.append(device->id);
        }
    }
    QMap<Metric, Totals> totals;
    FLEET_TRY(source.traces(query, [&](Metric metric, const QList<Trace> &traces) {
        if (const auto total = totalOf(traces, at, staleAfterFor(metric, source.settings()))) {
            totals[metric].insert(traces.first().deviceId, *total);
        }
    }));
    QList<RackDraw> draws;
    for (const QString &rackId : std::as_const(rackIds)) {
        RackDraw draw = drawOf(watchedIn(fleet, rackId), totals);
        const Rack &rack = fleet.racks.value(rackId);
        draw.rackId = rackId;
        if (const auto set =
                source.snapshot.settings->rackSettingFor(fleet.sites.value(rack.siteId).name, rack.name).powerKw) {
            draw.budgetWatts = *set * 1000;
            draw.isBudgetSet = true;
        } else if (const int fed = fedWatts(fleet, rack); fed > 0) {
            draw.budgetWatts = fed;
            draw.isBudgetSet = true;
        }
        if (!draw.deviceIds.isEmpty()) {
            draws.append(draw);
        }
    }
    return draws;
}

} // namespace fleet
