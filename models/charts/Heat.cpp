#include "models/charts/Heat.h"

#include "models/base/Text.h"
#include "models/charts/Ticks.h"
#include "models/telemetry/WatchList.h"

namespace fleet {
namespace {

constexpr double kNearSlowdownCelsius = 5;

DeviceHeat heatOf(const QList<Trace> &traces, Instant at, Duration staleAfter) {
    DeviceHeat heat;
    for (const Trace &trace : traces) {
        HeatCell cell{trace.part.label};
        if (const auto index = indexAt(trace.points, at, staleAfter)) {
            cell.value = trace.points[*index].value;
            heat.readAt = std::max(heat.readAt, trace.points[*index].at);
        }
        heat.cells.append(cell);
    }
    std::ranges::stable_sort(heat.cells,
                             [](const HeatCell &a, const HeatCell &b) { return compareNaturally(a.part, b.part) < 0; });
    return heat;
}

void judge(DeviceHeat &heat, const DeviceHeat &limits) {
    for (HeatCell &cell : heat.cells) {
        const auto limit = std::ranges::find(limits.cells, cell.part, &HeatCell::part);
        const std::optional<double> slowdown = limit == limits.cells.end() ? std::nullopt : limit->value;
        if (cell.value && slowdown && *cell.value >= *slowdown - kNearSlowdownCelsius) {
            cell.tone = *cell.value >= *slowdown ? Tone::Critical : Tone::Warning;
        }
    }
}

void chooseScale(Heat &heat) {
    QList<double> values;
    for (const DeviceHeat &device : std::as_const(heat.devices)) {
        for (const HeatCell &cell : device.cells) {
            if (cell.value) {
                values.append(*cell.value);
            }
        }
    }
    if (!values.isEmpty()) {
        const auto [low, high] = std::ranges::minmax(values);
        const ValueTicks ticks = valueTicks(low, high, traitsOf(heat.metric).unit, 8);
        heat.low = ticks.low;
        heat.high = ticks.high;
    }
}

/// A device that has given the metric before and gives nothing now is unknown, not absent.
Result<> addSilent(const ChartSource &source, const QStringList &deviceIds, Heat &heat) {
    QStringList missing = deviceIds;
    missing.removeIf([&heat](const QString &id) { return heat.devices.contains(id); });
    if (missing.isEmpty()) {
        return {};
    }
    FLEET_ASSIGN(const auto latest, source.history.latest(missing));
    for (const QString &id : std::as_const(missing)) {
        const Device &device = source.snapshot.fleet.devices().value(id);
        const bool hasGiven = std::ranges::any_of(latest.value(id), [&heat](const LatestReport &one) {
            return std::ranges::count(one.report.measures, heat.metric, &Measure::metric) > 0;
        });
        if (hasGiven || (device.isServer() && device.watch.isWatched && !device.watch.isSeen)) {
            heat.devices.insert(id, {});
        }
    }
    return {};
}

} // namespace

const HeatCell *DeviceHeat::worst(Metric metric) const {
    const HeatCell *found = nullptr;
    for (const HeatCell &cell : cells) {
        if (cell.value &&
            (found == nullptr || (isLessWorse(metric) ? cell.value < found->value : cell.value > found->value))) {
            found = &cell;
        }
    }
    return found;
}

QList<Metric> heatMetrics() {
    using enum Metric;
    return {GpuTemperature, GpuMemoryTemperature, GpuPower,      GpuClock,    GpuUtilisation,  GpuMemoryUsed,
            Power,          InletTemperature,     CoolantReturn, OpticMargin, OpticTemperature};
}

bool isLessWorse(Metric metric) {
    return metric == Metric::GpuClock || metric == Metric::OpticMargin || metric == Metric::OpticPower;
}

QStringList worstFirst(const Heat &heat) {
    QStringList ids = heat.devices.keys();
    std::ranges::sort(ids, {}, [&heat](const QString &id) {
        const HeatCell *worst = heat.devices.constFind(id)->worst(heat.metric);
        return std::pair(worst == nullptr ? -HUGE_VAL : worst->value.value_or(0) * (isLessWorse(heat.metric) ? 1 : -1),
                         id);
    });
    return ids;
}

Result<Heat> readHeat(const ChartSource &source, Metric metric, Instant at, QStringList deviceIds) {
    if (deviceIds.isEmpty()) {
        for (const auto &device : source.snapshot.fleet.devices()) {
            // A PDU's power would take the top of the scale from the servers that it feeds.
            if (WatchList::isWanted(*device) && (metric != Metric::Power || device->isServer())) {
                deviceIds.append(device->id);
            }
        }
    }
    const Duration staleAfter = staleAfterFor(metric, source.settings());
    TraceQuery query{deviceIds, {metric}, at - (2 * staleAfter), at};
    if (metric == Metric::GpuTemperature) {
        query.metrics.append(Metric::GpuSlowdownTemperature);
    }
    Heat heat{metric, at};
    QHash<QString, DeviceHeat> limits;
    FLEET_TRY(source.traces(query, [&](Metric given, const QList<Trace> &traces) {
        (given == metric ? heat.devices : limits).insert(traces.first().deviceId, heatOf(traces, at, staleAfter));
    }));
    for (auto device = heat.devices.begin(); device != heat.devices.end(); ++device) {
        judge(*device, limits.value(device.key()));
    }
    chooseScale(heat);
    FLEET_TRY(addSilent(source, deviceIds, heat));
    return heat;
}

} // namespace fleet
