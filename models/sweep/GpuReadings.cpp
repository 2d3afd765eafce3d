#include "models/sweep/GpuReadings.h"

#include <QDate>
#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

/// Nothing for N/A, [Not Supported] and the like.
std::optional<double> readCell(QStringView cell) {
    bool isNumber = false;
    const double value = cell.trimmed().toDouble(&isNumber);
    return isNumber && std::abs(value) < 1e6 ? std::optional(value) : std::nullopt;
}

/// nvidia-smi stamps readings with local time, which can step. A step counts as one usual interval, and so does a long
/// silence: time without readings is not time observed.
void countFromFirst(QList<GpuReading> &readings) {
    const double interval = intervalSeconds(readings);
    double previous = readings.first().seconds;
    double elapsed = 0;
    for (GpuReading &reading : readings) {
        const double step = reading.seconds - previous;
        previous = reading.seconds;
        elapsed += step < 0 || step > interval * 10 ? interval : step;
        reading.seconds = elapsed;
    }
}

} // namespace

double medianOf(QList<double> values) {
    if (values.isEmpty()) {
        return 0;
    }
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double intervalSeconds(const QList<GpuReading> &readings) {
    QList<double> steps;
    for (qsizetype next = 1; next < readings.size(); ++next) {
        if (const double step = readings[next].seconds - readings[next - 1].seconds; step > 0) {
            steps.append(step);
        }
    }
    return medianOf(steps);
}

GpuTrace readGpuTrace(const QByteArray &samples) {
    constexpr qsizetype kMaxBytes = qsizetype{64} << 20;
    constexpr qsizetype kMaxLine = 300;
    constexpr qsizetype kMaxErrors = 4096;
    static const QRegularExpression kReading(R"(^(\d{4})/(\d\d)/(\d\d) (\d\d):(\d\d):(\d\d(?:\.\d++)?), *+(\d{1,3}),)"
                                             R"(([^,]*+),([^,]*+),([^,]*+), *+(?:0x([[:xdigit:]]{1,16})$)?)");
    GpuTrace trace;
    const QString text = QString::fromUtf8(samples.left(kMaxBytes));
    for (const QStringView untrimmed : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const QString line = untrimmed.trimmed().left(kMaxLine).toString();
        const auto match = kReading.match(line);
        const auto whole = [&match](int group) { return match.capturedView(group).toInt(); };
        const QDate date(whole(1), whole(2), whole(3));
        if (!date.isValid()) {
            if (trace.errors.size() < kMaxErrors) {
                trace.errors += line + u'\n';
            }
            continue;
        }
        const double seconds = (static_cast<double>(QDate(2000, 1, 1).daysTo(date)) * 86400) + (whole(4) * 3600) +
                               (whole(5) * 60) + match.capturedView(6).toDouble();
        trace.readings[whole(7)].append({seconds, readCell(match.capturedView(8)), readCell(match.capturedView(9)),
                                         readCell(match.capturedView(10)),
                                         match.capturedView(11).toULongLong(nullptr, 16)});
        trace.givesClockEvents = trace.givesClockEvents || match.capturedLength(11) > 0;
        if ((line.contains(u"GPU is lost") || line.contains(u"GPU requires reset")) &&
            !trace.lostGpus.contains(whole(7))) {
            trace.lostGpus.append(whole(7));
        }
    }
    std::ranges::for_each(trace.readings, countFromFirst);
    return trace;
}

QMap<int, QList<GpuReading>> readGpuReadings(const QByteArray &samples) {
    return readGpuTrace(samples).readings;
}

} // namespace fleet
