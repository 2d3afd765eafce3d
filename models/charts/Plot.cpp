#include "models/charts/Plot.h"

#include "models/base/Text.h"

#include <QLocale>

namespace fleet {

std::span<const EnumEntry<PlotLine::Role>> entriesOf(PlotLine::Role /*tag*/) {
    using enum PlotLine::Role;
    static constexpr EnumEntry<PlotLine::Role> kEntries[] = {
        {Part, "part"},
        {Mean, "mean", QT_TRANSLATE_NOOP("Fleet", "Mean")},
        {Total, "total", QT_TRANSLATE_NOOP("Fleet", "Total")},
        {Lowest, "lowest", QT_TRANSLATE_NOOP("Fleet", "Lowest")},
        {Highest, "highest", QT_TRANSLATE_NOOP("Fleet", "Highest")},
        {Standout, "standout"},
    };
    return kEntries;
}

Instant heldUntil(const TracePoints &points, size_t index, Duration staleAfter) {
    const Instant stale = points[index].at + staleAfter;
    if (index + 1 == points.size()) {
        return stale;
    }
    const TracePoint &next = points[index + 1];
    return isGap(next) ? std::min(next.at, stale) : next.at;
}

std::optional<size_t> indexAt(const TracePoints &points, Instant at, Duration staleAfter) {
    const auto after = std::ranges::upper_bound(points, at, {}, &TracePoint::at);
    if (after == points.begin()) {
        return std::nullopt;
    }
    const auto index = static_cast<size_t>(after - points.begin()) - 1;
    if (isGap(points[index]) || at > heldUntil(points, index, staleAfter)) {
        return std::nullopt;
    }
    return index;
}

Duration staleAfterFor(Metric metric, const TelemetrySettings &settings) {
    const bool isFromBmc = metric >= Metric::Power && metric <= Metric::Leak;
    return 3 * (isFromBmc ? settings.bmcInterval : settings.interval);
}

ShownUnit shownUnit(const QString &unit, double magnitude) {
    if (unit == u"W" && magnitude >= 2e6) {
        return {"MW", 1e6};
    }
    if (unit == u"W" && magnitude >= 2e3) {
        return {"kW", 1e3};
    }
    return unit == u"MiB" ? ShownUnit{"GiB", 1024} : ShownUnit{unit};
}

QString amountText(double value) {
    const double size = std::abs(value);
    const double shown = size < 10 ? std::round(value * 100) / 100 : std::round(value * 10) / 10;
    if (size >= 100 || shown == std::round(shown)) {
        return QLocale().toString(std::round(value) + 0.0, 'f', 0); // The sum turns -0 into 0.
    }
    return QLocale().toString(shown, 'g', 3);
}

QString amountText(double value, const QString &unit) {
    const ShownUnit shown = shownUnit(unit, std::abs(value));
    return joinFilled({amountText(value / shown.divisor), shown.name}, " ");
}

QList<ReadOutRow> readOut(const Plot &plot, Instant at) {
    QList<ReadOutRow> rows;
    for (const PlotLine &line : plot.lines) {
        ReadOutRow row{.line = rows.size(), .label = line.label, .value = "—"};
        if (const auto index = indexAt(line.points, at, plot.staleAfter)) {
            row.point = line.points[*index];
            row.value = amountText(line.points[*index].value, plot.unit);
            if (!line.owners.empty()) {
                row.label = Tr::tr("%1: %2").arg(line.label, plot.partNames.value(line.owners[*index]));
            }
        }
        rows.append(row);
    }
    return rows;
}

QString summaryAt(const Plot &plot, Instant at) {
    QList<double> values;
    for (const PlotLine &line : plot.lines) {
        if (const auto index = indexAt(line.points, at, plot.staleAfter)) {
            values.append(line.points[*index].value);
        }
    }
    if (values.isEmpty()) {
        return {};
    }
    const auto [low, high] = std::ranges::minmax(values);
    const ShownUnit unit = shownUnit(plot.unit, std::max(std::abs(low), std::abs(high)));
    const QString from = amountText(low / unit.divisor);
    const QString to = amountText(high / unit.divisor);
    const QString range = low < 0 ? Tr::tr("%1 to %2").arg(from, to) : from + "–" + to;
    return joinFilled({from == to ? from : range, unit.name}, " ");
}

double totalIn(const PlotLine &line, TimeSpan span) {
    double total = 0;
    for (const TracePoint &point : line.points) {
        total += !isGap(point) && span.contains(point.at) ? point.value : 0;
    }
    return total;
}

} // namespace fleet
