#include "models/charts/Stragglers.h"

#include "models/base/Text.h"
#include "models/charts/Slowdowns.h"

#include <map>
#include <numeric>

namespace fleet {
namespace {

using Standing = GpuStanding::State;

constexpr double kIdlePercent = 5;
constexpr double kLeastClockShortfall = 0.05;
constexpr double kLeastUtilisationPoints = 25;
constexpr double kDeviations = 6;
constexpr qsizetype kFewestToCompare = 3;
/// With fewer, a job may well have left one GPU of its node unused.
constexpr qsizetype kFewestToMissAnIdleOne = 8;

double middleOf(QList<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The median, and the median distance from it: neither is moved by the straggler itself.
struct Norm {
    double usual = 0;
    double spread = 0;

    [[nodiscard]] bool isBelow(double value, double least) const {
        return usual - value > std::max(least, kDeviations * spread);
    }
};

std::optional<Norm> normOf(const QList<GpuStanding *> &gpus, std::optional<double> GpuStanding::*figure) {
    QList<double> values;
    for (const GpuStanding *gpu : gpus) {
        if (const std::optional<double> &value = gpu->*figure) {
            values.append(*value);
        }
    }
    if (values.size() < kFewestToCompare) {
        return std::nullopt;
    }
    const double usual = middleOf(values);
    std::ranges::transform(values, values.begin(), [usual](double value) { return std::abs(value - usual); });
    return Norm{usual, middleOf(values)};
}

bool isSlowed(const GpuStanding *gpu) {
    return isSlowdown(gpu->throttleBits.value_or(0));
}

void markOdd(GpuStanding &gpu, double shortfall, const QString &difference) {
    gpu.state = Standing::Odd;
    gpu.shortfall = shortfall;
    gpu.difference = difference;
}

void compareWorking(const QList<GpuStanding *> &working) {
    const auto clock = normOf(working, &GpuStanding::clockMhz);
    const auto load = normOf(working, &GpuStanding::peakUtilisation);
    const bool areFewSlowed = std::ranges::count_if(working, isSlowed) * 2 <= working.size();
    for (GpuStanding *gpu : working) {
        const std::optional<double> mhz = gpu->clockMhz;
        const std::optional<double> peak = gpu->peakUtilisation;
        if (clock && mhz && clock->isBelow(*mhz, clock->usual * kLeastClockShortfall)) {
            const double shortfall = 1 - (*mhz / clock->usual);
            markOdd(
                *gpu, shortfall,
                Tr::tr("runs at %1, %2% below its peers' %3")
                    .arg(amountText(*mhz, "MHz"), number(qRound(shortfall * 100)), amountText(clock->usual, "MHz")));
        } else if (isSlowed(gpu) && areFewSlowed) {
            markOdd(*gpu, kLeastClockShortfall, Tr::tr("is being slowed, and its peers are not"));
        } else if (load && peak && load->isBelow(*peak, kLeastUtilisationPoints)) {
            // GPUs that wait for a slow one are less busy too, so this never outranks a low clock.
            markOdd(*gpu, (1 - (*peak / load->usual)) * kLeastClockShortfall,
                    Tr::tr("is at most %1% busy, and its peers %2%").arg(qRound(*peak)).arg(qRound(load->usual)));
        }
    }
}

void compareModel(const QList<GpuStanding *> &gpus) {
    QList<GpuStanding *> working;
    QList<GpuStanding *> idle;
    for (GpuStanding *gpu : gpus) {
        const bool isIdle = gpu->peakUtilisation && gpu->peakUtilisation < kIdlePercent && !isSlowed(gpu);
        gpu->state = isIdle ? Standing::Idle : Standing::Normal;
        (isIdle ? idle : working).append(gpu);
    }
    compareWorking(working);
    if (idle.size() == 1 && gpus.size() >= kFewestToMissAnIdleOne) {
        markOdd(*idle.first(), 1, Tr::tr("is idle while all its peers work"));
    }
}

using GpuTraces = std::map<Metric, TracePoints>;

std::optional<double> meanOf(const TracePoints &points) {
    const auto add = [](double sum, const TracePoint &point) { return sum + point.value; };
    if (points.empty()) {
        return std::nullopt;
    }
    return std::accumulate(points.begin(), points.end(), 0.0, add) / static_cast<double>(points.size());
}

void summarise(GpuStanding &gpu, GpuTraces &readings) {
    const TracePoints &load = readings[Metric::GpuUtilisation];
    // Nodes are read at different moments, and one that was caught in a pause has not been slow.
    TracePoints working = readings[Metric::GpuClock];
    std::erase_if(working, [&load](const TracePoint &clock) {
        const auto then = std::ranges::find(load, clock.at, &TracePoint::at);
        return then != load.end() && then->value < kIdlePercent;
    });
    gpu.clockMhz = meanOf(working.empty() ? readings[Metric::GpuClock] : working);
    gpu.celsius = meanOf(readings[Metric::GpuTemperature]);
    gpu.watts = meanOf(readings[Metric::GpuPower]);
    gpu.utilisation = meanOf(load);
    if (!load.empty()) {
        gpu.peakUtilisation = std::ranges::max(load, {}, &TracePoint::value).value;
    }
    for (const TracePoint &point : readings[Metric::GpuThrottle]) {
        gpu.throttleBits = gpu.throttleBits.value_or(0) | throttleBitsOf(point.value);
    }
}

Duration halfWindow(const TelemetrySettings &settings) {
    return 2 * settings.interval;
}

} // namespace

std::span<const EnumEntry<Standing>> entriesOf(Standing /*tag*/) {
    static constexpr EnumEntry<Standing> kEntries[] = {
        {Standing::Odd, "differs", QT_TRANSLATE_NOOP("Fleet", "Differs")},
        {Standing::Unknown, "unknown", QT_TRANSLATE_NOOP("Fleet", "No readings")},
        {Standing::Normal, "normal", QT_TRANSLATE_NOOP("Fleet", "Like its peers")},
        {Standing::Idle, "idle", QT_TRANSLATE_NOOP("Fleet", "Idle")},
    };
    return kEntries;
}

QString GpuStanding::name() const {
    return joinFilled({node, part.label}, " ");
}

QString GpuStanding::throttleReason() const {
    if (!throttleBits) {
        return Tr::tr("not reported");
    }
    const QString text = slowdownText(*throttleBits);
    return text.isEmpty() ? Tr::tr("none") : text;
}

const GpuStanding *JobAnalysis::straggler() const {
    return !gpus.isEmpty() && gpus.first().state == Standing::Odd ? &gpus.first() : nullptr;
}

int JobAnalysis::count(Standing state) const {
    return static_cast<int>(std::ranges::count(gpus, state, &GpuStanding::state));
}

Badge JobAnalysis::verdict() const {
    if (const GpuStanding *odd = straggler()) {
        return {Tr::tr("%1 %2.").arg(odd->name(), odd->difference), Tone::Warning};
    }
    if (count(Standing::Unknown) == gpus.size()) {
        return {Tr::tr("There are no readings of its GPUs at that time."), Tone::Unknown};
    }
    if (count(Standing::Normal) == 0) {
        return {Tr::tr("Its GPUs are idle."), Tone::Quiet};
    }
    if (count(Standing::Normal) < kFewestToCompare) {
        return {Tr::tr("Too few of its GPUs are working to compare them."), Tone::Quiet};
    }
    return count(Standing::Unknown) > 0 ? Badge{Tr::tr("No GPU that was heard differs from its peers."), Tone::Unknown}
                                        : Badge{Tr::tr("No GPU differs from its peers."), Tone::Normal};
}

QString JobAnalysis::detail() const {
    QStringList sentences;
    if (const GpuStanding *odd = straggler()) {
        sentences.append(Tr::tr("Throttle reason: %1.").arg(odd->throttleReason()));
        if (count(Standing::Odd) > 1) {
            sentences.append(Tr::tr("Others that differ: %L1.").arg(count(Standing::Odd) - 1));
        }
    } else if (const auto slowed = std::ranges::find_if(gpus, [](const GpuStanding &gpu) { return isSlowed(&gpu); });
               slowed != gpus.end()) {
        sentences.append(Tr::tr("Most are being slowed alike: %1.").arg(slowed->throttleReason()));
    }
    QStringList unheard;
    for (const GpuStanding &gpu : gpus) {
        if (gpu.state == Standing::Unknown) {
            unheard.append(gpu.node);
        }
    }
    unheard.removeDuplicates();
    if (!unheard.isEmpty()) {
        sentences.append(Tr::tr("Readings are missing from %n node(s).", nullptr, static_cast<int>(unheard.size())));
    }
    return sentences.join(u' ');
}

void compareGpus(QList<GpuStanding> &gpus) {
    QMap<QString, QList<GpuStanding *>> models;
    for (GpuStanding &gpu : gpus) {
        if (gpu.clockMhz || gpu.peakUtilisation) {
            models[gpu.part.model].append(&gpu);
        }
    }
    std::ranges::for_each(models, compareModel);
    std::ranges::stable_sort(gpus, [](const GpuStanding &left, const GpuStanding &right) {
        if (left.state != right.state || left.shortfall != right.shortfall) {
            return left.state != right.state ? left.state < right.state : left.shortfall > right.shortfall;
        }
        const int byNode = compareNaturally(left.node, right.node);
        return (byNode != 0 ? byNode : compareNaturally(left.part.label, right.part.label)) < 0;
    });
}

Result<JobAnalysis> analyseJob(const ChartSource &source, const QStringList &deviceIds, Instant at) {
    using enum Metric;
    const Duration half = halfWindow(source.settings());
    const Instant end = std::min(at + half, source.snapshot.now);
    JobAnalysis analysis{{end - (2 * half), end}};
    std::map<QString, std::map<QString, std::pair<WatchedPart, GpuTraces>>> heard;
    const TraceQuery query{
        deviceIds, {GpuClock, GpuTemperature, GpuPower, GpuUtilisation, GpuThrottle}, analysis.window.from, end};
    FLEET_TRY(source.traces(query, [&](Metric metric, const QList<Trace> &traces) {
        for (const Trace &trace : traces) {
            auto &[part, readings] = heard[trace.deviceId][trace.part.id];
            part = trace.part;
            std::ranges::copy_if(trace.points, std::back_inserter(readings[metric]), [&](const TracePoint &point) {
                return !isGap(point) && analysis.window.contains(point.at);
            });
        }
    }));
    for (const QString &id : deviceIds) {
        const GpuStanding blank{id, source.snapshot.fleet.devices().value(id).label()};
        if (heard[id].empty()) {
            analysis.gpus.append(blank);
        }
        for (auto &entry : heard[id]) {
            GpuStanding &gpu = analysis.gpus.emplace_back(blank);
            gpu.part = entry.second.first;
            summarise(gpu, entry.second.second);
        }
    }
    compareGpus(analysis.gpus);
    return analysis;
}

bool isJobRunning(const JobSighting &job, const Snapshot &snapshot) {
    return snapshot.now - job.lastSeenAt <= std::max<Duration>(3 * snapshot.settings->telemetry.interval, 2min);
}

Instant lastMomentOf(const JobSighting &job, const Snapshot &snapshot) {
    return isJobRunning(job, snapshot)
               ? snapshot.now
               : std::max(job.startedAt, job.lastSeenAt - halfWindow(snapshot.settings->telemetry));
}

} // namespace fleet
