#include "models/charts/PlotReader.h"

#include "models/base/Text.h"
#include "models/charts/Aggregate.h"
#include "models/charts/RackDraw.h"
#include "models/charts/Slowdowns.h"

#include <QSet>

#include <numeric>

namespace fleet {
namespace {

using Kind = ChartScope::Kind;
using Role = PlotLine::Role;

constexpr int kMostLinesOfANode = 16;
constexpr int kMostLinesOfAGroup = 8;

std::optional<Metric> limitOf(Metric metric) {
    switch (metric) {
    case Metric::GpuTemperature:
        return Metric::GpuSlowdownTemperature;
    case Metric::GpuPower:
        return Metric::GpuPowerLimit;
    case Metric::PcieWidth:
        return Metric::PcieMaxWidth;
    case Metric::Power:
        return Metric::PowerCapacity;
    default:
        return std::nullopt;
    }
}

bool isCount(Metric metric) {
    return traitsOf(metric).kind == MetricKind::Counter && metric != Metric::RdmaTraffic;
}

/// A job's GPUs are compared with each other, so only its errors add up.
bool isTotalled(Metric metric, const ChartScope &scope) {
    using enum Metric;
    const bool addsUp = metric == GpuPower || metric == Power || metric == PcieTraffic || metric == NvlinkTraffic ||
                        metric == RdmaTraffic;
    return metric == GpuThrottle ||
           (scope.deviceIds.size() > 1 && (isCount(metric) || (addsUp && scope.kind != Kind::Job)));
}

bool isPart(const WatchedPart &part, const QString &labelOrId) {
    return equalsIgnoringCase(part.id, labelOrId) || equalsIgnoringCase(part.label, labelOrId);
}

/// Traffic as a rate, and throttle reasons as slowed or not.
TracePoints plotted(Metric metric, const TracePoints &points) {
    TracePoints shown;
    shown.reserve(points.size());
    std::optional<Instant> previous;
    for (TracePoint point : points) {
        if (!isGap(point) && metric == Metric::GpuThrottle) {
            point.value = isSlowdown(throttleBitsOf(point.value)) ? 1 : 0;
        } else if (!isGap(point) && metric == Metric::RdmaTraffic) {
            const auto since = std::exchange(previous, point.at);
            if (!since || *since == point.at) {
                continue;
            }
            point.value /= std::chrono::duration<double>(point.at - *since).count();
        }
        shown.push_back(point);
    }
    return shown;
}

class PlotBuilder {
public:
    PlotBuilder(const ChartSource &source, const ChartScope &scope, Metric metric, TimeSpan span)
        : m_fleet(&source.snapshot.fleet), m_scope(&scope), m_isTotalled(isTotalled(metric, scope)),
          m_plot{.metric = metric,
                 .title = metric == Metric::GpuThrottle ? Tr::tr("GPUs slowed by heat or power") : labelOf(metric),
                 .unit = metric == Metric::RdmaTraffic ? "GB/s" : traitsOf(metric).unit,
                 .isCount = isCount(metric),
                 // Long history comes in about a thousand steps.
                 .staleAfter = std::max(staleAfterFor(metric, source.settings()), (span.to - span.from) / 400)},
          m_aggregate(span, m_plot.staleAfter / 3, m_plot.staleAfter) {}

    [[nodiscard]] Metric metric() const { return m_plot.metric; }

    void take(const QList<Trace> &ofOneDevice) {
        QList<const Trace *> traces = chosen(ofOneDevice);
        std::ranges::stable_sort(traces, [](const Trace *left, const Trace *right) {
            return compareNaturally(left->part.label, right->part.label) < 0;
        });
        for (const Trace *trace : std::as_const(traces)) {
            add(*trace);
        }
    }

    void takeLimits(const QList<Trace> &ofOneDevice) {
        for (const Trace *trace : chosen(ofOneDevice)) {
            const auto last = std::ranges::find_if_not(trace->points.rbegin(), trace->points.rend(), isGap);
            if (last != trace->points.rend()) {
                m_limits.append(last->value);
            }
        }
    }

    Plot finish() {
        m_plot.newest = std::max(m_plot.newest, m_aggregate.newest());
        m_plot.gaps = m_aggregate.gaps();
        const bool isFolded = m_aggregate.size() > 0 && (m_isTotalled || m_aggregate.size() > mostLines());
        if (isFolded) {
            fold();
        } else if (m_plot.isCount) {
            m_plot.note = Tr::tr("new at each reading");
        }
        if (m_standout) {
            m_plot.lines.append(*m_standout);
        }
        addLimit();
        return std::move(m_plot);
    }

private:
    [[nodiscard]] int mostLines() const {
        if (m_scope->kind == Kind::Job) {
            return 1;
        }
        return m_scope->deviceIds.size() == 1 ? kMostLinesOfANode : kMostLinesOfAGroup;
    }

    /// A device's own power already holds that of its supplies.
    [[nodiscard]] QList<const Trace *> chosen(const QList<Trace> &ofOneDevice) const {
        const auto isWhole = [](const Trace &trace) { return trace.part.id.isEmpty(); };
        const bool isWholeOnly = metric() == Metric::Power && std::ranges::any_of(ofOneDevice, isWhole);
        const bool isOneGpu = m_scope->kind == Kind::Gpu && isOfGpu(metric());
        QList<const Trace *> traces;
        for (const Trace &trace : ofOneDevice) {
            if ((!isWholeOnly || isWhole(trace)) && (!isOneGpu || isPart(trace.part, m_scope->partId)) &&
                !trace.points.empty()) {
                traces.append(&trace);
            }
        }
        return traces;
    }

    void add(const Trace &trace) {
        const QString device = m_fleet->devices().value(trace.deviceId).label();
        const bool isAlone = m_scope->deviceIds.size() == 1 && !trace.part.label.isEmpty();
        const QString label = isAlone ? trace.part.label : joinFilled({device, trace.part.label}, " ");
        TracePoints points = plotted(metric(), trace.points);
        if (m_scope->kind != Kind::Gpu && !m_isTotalled && trace.deviceId == m_scope->partDeviceId &&
            isPart(trace.part, m_scope->partId)) {
            m_standout = PlotLine{label, Role::Standout, std::move(points)};
            return;
        }
        m_aggregate.add(points, m_plot.isCount);
        m_plot.partNames.append(label);
        m_devices.insert(trace.deviceId);
        if (m_aggregate.size() <= mostLines()) {
            m_plot.lines.append({.label = label, .points = std::move(points), .hue = m_aggregate.size() - 1});
        }
    }

    void fold() {
        const int count = m_aggregate.size();
        QString parts = Tr::tr("%Ln part(s)", nullptr, count);
        if (isOfGpu(metric())) {
            parts = Tr::tr("%Ln GPU(s)", nullptr, count);
        } else if (m_devices.size() == count) {
            parts = Tr::tr("%Ln device(s)", nullptr, count);
        }
        m_plot.shortfalls = m_aggregate.shortfalls();
        if (m_isTotalled || m_plot.isCount) {
            m_plot.lines = {m_aggregate.line(Role::Total)};
            m_plot.note = Tr::tr("total of %1").arg(parts);
        } else {
            m_plot.lines = {m_aggregate.line(Role::Highest), m_aggregate.line(Role::Mean),
                            m_aggregate.line(Role::Lowest)};
            m_plot.note = Tr::tr("mean and range of %1").arg(parts);
        }
    }

    void addLimit() {
        const auto limit = limitOf(metric());
        if (!limit || m_limits.isEmpty()) {
            return;
        }
        const auto [lowest, highest] = std::ranges::minmax(m_limits);
        if (!m_isTotalled) {
            m_plot.limits.append(
                {lowest == highest ? labelOf(*limit) : Tr::tr("%1 (lowest)").arg(labelOf(*limit)), lowest});
        } else if (m_limits.size() == m_aggregate.size()) { // A total of some of the limits would mislead.
            m_plot.limits.append({labelOf(*limit), std::accumulate(m_limits.cbegin(), m_limits.cend(), 0.0)});
        }
    }

    const FleetState *m_fleet;
    const ChartScope *m_scope;
    bool m_isTotalled;
    Plot m_plot;
    Aggregate m_aggregate;
    std::optional<PlotLine> m_standout;
    QSet<QString> m_devices;
    QList<double> m_limits;
};

Result<> feed(const ChartSource &source, const QStringList &deviceIds, std::span<PlotBuilder> builders, TimeSpan span) {
    TraceQuery values{deviceIds, {}, span.from, span.to};
    TraceQuery limits = values;
    Duration lead{};
    for (const PlotBuilder &builder : builders) {
        values.metrics.append(builder.metric());
        if (const auto limit = limitOf(builder.metric())) {
            limits.metrics.append(*limit);
        }
        lead = std::max(lead, staleAfterFor(builder.metric(), source.settings()));
    }
    values.from -= lead; // The reading that stands at the left edge is from before it.
    limits.from = deviceIds.size() == 1 ? values.from : span.to - lead;
    FLEET_TRY(source.traces(values, [builders](Metric metric, const QList<Trace> &traces) {
        for (PlotBuilder &builder : builders) {
            if (builder.metric() == metric) {
                builder.take(traces);
            }
        }
    }));
    return source.traces(limits, [builders](Metric metric, const QList<Trace> &traces) {
        for (PlotBuilder &builder : builders) {
            if (limitOf(builder.metric()) == metric) {
                builder.takeLimits(traces);
            }
        }
    });
}

/// A rack's meters already hold what its servers draw, so only one kind of device is added up.
Result<Plot> readRackPlot(const ChartSource &source, const ChartScope &scope, TimeSpan span) {
    FLEET_ASSIGN(const QList<RackDraw> draws, readRackDraws(source, {scope.key}, span.to));
    const RackDraw draw = draws.value(0);
    PlotBuilder builder(source, scope, draw.basis == DrawBasis::Gpus ? Metric::GpuPower : Metric::Power, span);
    FLEET_TRY(feed(source, draw.deviceIds, {&builder, 1}, span));
    Plot plot = builder.finish();
    plot.metric = Metric::Power;
    plot.title = Tr::tr("Rack power");
    plot.note = labelOf(draw.basis);
    plot.limits.clear();
    if (draw.budgetWatts) {
        plot.limits.append({draw.isBudgetSet ? Tr::tr("Budget") : labelOf(Metric::PowerCapacity), *draw.budgetWatts});
    }
    return plot;
}

} // namespace

Result<QList<Plot>> readPlots(const ChartSource &source, const ChartScope &scope, const QList<Metric> &metrics,
                              TimeSpan span) {
    span.to = std::max(span.from, std::min(span.to, source.snapshot.now));
    const auto isRackPower = [&scope](Metric metric) { return scope.kind == Kind::Rack && metric == Metric::Power; };
    std::vector<PlotBuilder> builders;
    for (const Metric metric : metrics) {
        if (!isRackPower(metric)) {
            builders.emplace_back(source, scope, metric, span);
        }
    }
    FLEET_TRY(feed(source, scope.deviceIds, builders, span));
    QList<Plot> plots;
    auto builder = builders.begin();
    for (const Metric metric : metrics) {
        FLEET_ASSIGN(Plot plot, isRackPower(metric) ? readRackPlot(source, scope, span) : (builder++)->finish());
        plots.append(std::move(plot));
    }
    return plots;
}

Result<QStringList> readGpuLabels(const ChartSource &source, const QString &deviceId) {
    FLEET_ASSIGN(const auto latest, source.history.latest({deviceId}));
    QStringList labels;
    for (const LatestReport &one : latest.value(deviceId)) {
        for (const Measure &measure : one.report.measures) {
            if (isOfGpu(measure.metric)) {
                labels.append(one.report.parts.value(measure.part).label);
            }
        }
    }
    labels.removeDuplicates();
    labels.removeAll(QString());
    std::ranges::sort(labels, [](const QString &a, const QString &b) { return compareNaturally(a, b) < 0; });
    return labels;
}

} // namespace fleet
