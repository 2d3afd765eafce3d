#pragma once

#include "models/ports/History.h"
#include "models/views/Badge.h"

#include <cmath>
#include <limits>

// What one chart shows, with nothing of how it is drawn.

namespace fleet {

using TracePoints = std::vector<TracePoint>;

inline constexpr double kGapValue = std::numeric_limits<double>::quiet_NaN();

inline bool isGap(const TracePoint &point) {
    return std::isnan(point.value);
}

struct TimeSpan {
    Instant from;
    Instant to;

    [[nodiscard]] Duration length() const { return to - from; }
    [[nodiscard]] bool contains(Instant at) const { return from <= at && at <= to; }
    bool operator==(const TimeSpan &) const = default;
};

struct PlotLine {
    enum class Role { Part, Mean, Total, Lowest, Highest, Standout };

    QString label;
    Role role = Role::Part;
    TracePoints points;
    /// For the edges of a band, whose each point is: an index into Plot::partNames.
    std::vector<int> owners;
    /// A part keeps its colour from chart to chart.
    int hue = 0;
};
std::span<const EnumEntry<PlotLine::Role>> entriesOf(PlotLine::Role tag);

struct PlotLimit {
    QString label;
    double value = 0;
};

/// A fault or an action, on the time axis.
struct PlotMark {
    Instant at;
    Tone tone = Tone::None;
    QString text;
    QString incidentId;
    QString actionId;
};

struct Plot {
    Metric metric = Metric::GpuTemperature;
    QString title;
    QString note; ///< What the lines are made of: "mean and range of 144 GPUs".
    QString unit;
    bool isCount = false; ///< Each point is how many things happened since the one before.
    QList<PlotLine> lines;
    QStringList partNames;
    QList<PlotLimit> limits;
    QList<TimeSpan> gaps;       ///< Nothing was heard.
    QList<TimeSpan> shortfalls; ///< Some of the parts behind a total or a band were not heard.
    Duration staleAfter = 90s;
    Instant newest; ///< Of its last reading.
};

/// Until when the reading at `index` stands: the next reading, or for the last before a silence a short while.
Instant heldUntil(const TracePoints &points, size_t index, Duration staleAfter);
/// The index of the reading that stands at that moment. None in a gap.
std::optional<size_t> indexAt(const TracePoints &points, Instant at, Duration staleAfter);
/// When readings were due from a source, and have been missed three times.
Duration staleAfterFor(Metric metric, const TelemetrySettings &settings);

struct ShownUnit {
    QString name;
    double divisor = 1;
};
/// Kilowatts for a rack, GiB for a GPU's memory.
ShownUnit shownUnit(const QString &unit, double magnitude);
/// With as many decimals as are worth reading.
QString amountText(double value);
/// "71 °C", "41.2 kW".
QString amountText(double value, const QString &unit);

struct ReadOutRow {
    qsizetype line = 0;
    std::optional<TracePoint> point; ///< None in a gap.
    QString label;                   ///< The line's, and for the edge of a band whose reading it is.
    QString value;
};
QList<ReadOutRow> readOut(const Plot &plot, Instant at);
/// All the lines in a few characters, such as "62–71 °C". Empty where none has a reading.
QString summaryAt(const Plot &plot, Instant at);
/// For a plot of counts.
double totalIn(const PlotLine &line, TimeSpan span);

} // namespace fleet
