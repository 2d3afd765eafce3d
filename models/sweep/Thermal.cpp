#include "models/sweep/Thermal.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/base/Tr.h"
#include "models/judges/GpuReport.h"
#include "models/sweep/GpuReadings.h"

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

using Readings = QList<GpuReading>;

QString timeText(double seconds) {
    return roughDurationText(Duration(std::llround(seconds * 1000)));
}

QString coolingRemedy() {
    return Tr::tr("Check the fans, the airflow or coolant, and the heat sink.");
}

QList<double> valuesOf(const Readings &readings, std::optional<double> GpuReading::*member) {
    QList<double> values;
    for (const GpuReading &reading : readings) {
        if (const std::optional<double> value = reading.*member) {
            values.append(*value);
        }
    }
    return values;
}

void findThrottling(const QString &part, const Readings &readings, Judgement &judgement) {
    constexpr quint64 kSlowdown = 0x8;
    constexpr quint64 kSoftwareThermal = 0x20;
    constexpr quint64 kHardwareThermal = 0x40;
    constexpr quint64 kPowerBrake = 0x80;
    quint64 seen = 0;
    double first = 0;
    double seconds = 0;
    const double interval = intervalSeconds(readings);
    for (const GpuReading &reading : readings) {
        if (const quint64 bits = reading.clockEvents & (kSlowdown | kSoftwareThermal | kHardwareThermal | kPowerBrake);
            bits != 0) {
            first = seen == 0 ? reading.seconds : first;
            seen |= bits;
            seconds += interval;
        }
    }
    if (seen == 0) {
        return;
    }
    const bool isBraked = (seen & kPowerBrake) != 0;
    QString cause = Tr::tr("software thermal slowdown");
    if (isBraked) {
        cause = Tr::tr("hardware power brake");
    } else if ((seen & kHardwareThermal) != 0) {
        cause = Tr::tr("hardware thermal slowdown");
    } else if ((seen & kSlowdown) != 0) {
        cause = Tr::tr("hardware slowdown");
    }
    judgement.find(TestVerdict::Fail,
                   Tr::tr("%1 throttled (%2) %3 into the test, and for %4 in all.")
                       .arg(part, cause, timeText(first), timeText(seconds)),
                   part, isBraked ? Tr::tr("Check the chassis's power supplies and their feeds.") : coolingRemedy());
}

/// The readings that have a temperature, without those from before the load began and after it ended: a GPU that is
/// cooling down would hide a rise.
Readings underLoad(Readings readings, double seconds) {
    constexpr quint64 kIdle = 0x1;
    readings.removeIf([](const GpuReading &reading) { return !reading.celsius; });
    QList<double> watts = valuesOf(readings, &GpuReading::watts);
    std::ranges::sort(watts);
    const double loadedWatts = watts.value(watts.size() * 9 / 10) / 2;
    const auto isLoaded = [loadedWatts](const GpuReading &reading) {
        return (reading.clockEvents & kIdle) == 0 && reading.watts.value_or(loadedWatts) >= loadedWatts;
    };
    readings.remove(0, std::ranges::find_if(readings, isLoaded) - readings.begin());
    while (!readings.isEmpty() &&
           (!isLoaded(readings.last()) || readings.last().seconds > readings.first().seconds + seconds)) {
        readings.removeLast();
    }
    return readings;
}

/// The median of the slopes between pairs of readings, which a few wild ones cannot move, over their whole time.
double riseOf(const Readings &readings) {
    constexpr qsizetype kMaxPoints = 60;
    const qsizetype stride = (readings.size() / kMaxPoints) + 1;
    QList<std::pair<double, double>> points;
    QList<double> slopes;
    for (qsizetype start = 0; start < readings.size(); start += stride) {
        const Readings group = readings.mid(start, stride);
        const double time = (group.first().seconds + group.last().seconds) / 2;
        const double celsius = medianOf(valuesOf(group, &GpuReading::celsius));
        for (const auto &[earlierTime, earlierCelsius] : std::as_const(points)) {
            if (time > earlierTime) {
                slopes.append((celsius - earlierCelsius) / (time - earlierTime));
            }
        }
        points.append({time, celsius});
    }
    return medianOf(slopes) * (readings.last().seconds - readings.first().seconds);
}

/// How much of a rise over `count` readings the sensor's jitter could explain: two and a half standard errors.
double noiseAllowance(const Readings &readings, qsizetype count) {
    const QList<double> celsius = valuesOf(readings, &GpuReading::celsius);
    QList<double> bends; // These are blind to a steady climb.
    for (qsizetype middle = 1; middle + 1 < celsius.size(); ++middle) {
        bends.append(std::abs(celsius[middle - 1] - (2 * celsius[middle]) + celsius[middle + 1]));
    }
    const double jitter = medianOf(bends) * 1.48 / std::sqrt(6.0);
    return 2.5 * jitter * std::sqrt(12.0 / static_cast<double>(count));
}

void judgeGpu(const QString &part, const Readings &all, const ThermalLimits &limits, double seconds,
              Judgement &judgement) {
    constexpr qsizetype kFewestSteadyReadings = 3;
    findThrottling(part, all, judgement);
    if (const QList<double> celsius = valuesOf(all, &GpuReading::celsius); !celsius.isEmpty()) {
        const double hottest = std::ranges::max(celsius);
        judgement.figures.insert("max_gpu_temp_c",
                                 std::max(hottest, judgement.figures.value(u"max_gpu_temp_c").toDouble()));
        if (limits.maxCelsius && hottest > *limits.maxCelsius) {
            judgement.find(TestVerdict::Fail,
                           Tr::tr("%1 reached %2 °C, over the limit of %3.")
                               .arg(part, number(hottest), number(*limits.maxCelsius)),
                           part, coolingRemedy());
        }
    }

    const Readings load = underLoad(all, seconds);
    const double span = load.isEmpty() ? 0 : load.last().seconds - load.first().seconds;
    Readings steady = load;
    steady.removeIf([&](const GpuReading &reading) { return load.last().seconds - reading.seconds > span / 3; });
    if (steady.size() < kFewestSteadyReadings || span + intervalSeconds(all) < seconds * 0.75) {
        judgement.find(TestVerdict::Incomplete,
                       Tr::tr("%1 has too few readings under load: %2, over %3 of %4.")
                           .arg(part, number(load.size()), timeText(span), timeText(seconds)),
                       part, Tr::tr("Check that the load runs for its whole time, and that nvidia-smi answers."));
        return;
    }
    if (const double rise = riseOf(steady); rise > limits.maxRiseCelsius + noiseAllowance(load, steady.size())) {
        judgement.find(TestVerdict::Fail,
                       Tr::tr("%1 never reached thermal equilibrium: it rose by %2 °C over the last %3, to %4 °C.")
                           .arg(part, QString::number(rise, 'f', 1), timeText(span / 3),
                                number(steady.last().celsius.value_or(0))),
                       part, coolingRemedy());
    }
    for (const auto &[figure, member] :
         {std::pair{"steady_temp_c", &GpuReading::celsius}, std::pair{"steady_clock_mhz", &GpuReading::clockMhz},
          std::pair{"steady_power_watts", &GpuReading::watts}}) {
        if (const QList<double> values = valuesOf(steady, member); !values.isEmpty()) {
            judgement.samples.append({figure, part, medianOf(values)});
        }
    }
}

} // namespace

Judgement judgeThermal(const QByteArray &samples, const ThermalLimits &limits, Duration duration, int gpus) {
    GpuTrace trace = readGpuTrace(samples);
    Judgement judgement;
    judgement.tool = "thermal";
    judgement.figures = {{"gpu_count", trace.readings.size()}, {"max_gpu_temp_c", QJsonValue()}};

    GpuReport errors = readGpuReport(trace.errors);
    for (const int gpu : std::as_const(trace.lostGpus)) {
        errors.lost.append(GpuMention{gpu, {}});
    }
    findGpuFaults(errors, judgement);
    if (trace.readings.isEmpty()) {
        const QString said = trace.errors.trimmed().section(u'\n', 0, 0);
        judgement.find(TestVerdict::Incomplete,
                       said.isEmpty() ? Tr::tr("No temperatures were recorded.")
                                      : Tr::tr("No temperatures were recorded: %1").arg(said),
                       {}, Tr::tr("Check that nvidia-smi works on the node."));
        return judgement;
    }
    for (int gpu = 0; gpu < std::min(gpus, kMaxGpusDescribed); ++gpu) {
        trace.readings.insert(gpu, trace.readings.value(gpu));
    }
    const double seconds = std::chrono::duration<double>(duration).count();
    for (auto gpu = trace.readings.cbegin(); gpu != trace.readings.cend(); ++gpu) {
        judgeGpu(gpuPart(gpu.key()), *gpu, limits, seconds, judgement);
    }
    if (!trace.givesClockEvents) {
        judgement.find(TestVerdict::Warn, Tr::tr("The GPUs do not say whether they throttle."), {},
                       Tr::tr("Compare their clocks with those of other nodes."));
    }
    return judgement;
}

} // namespace fleet
