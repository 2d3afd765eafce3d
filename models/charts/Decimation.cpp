#include "models/charts/Decimation.h"

#include <array>

namespace fleet {
namespace {

using Column = std::span<const TracePoint>;

void keep(TracePoints &kept, const TracePoint &point) {
    if (!isGap(point) || kept.empty() || !isGap(kept.back())) {
        kept.push_back(point);
    }
}

void keepBroken(TracePoints &kept, Column column, const TracePoint *lowest, const TracePoint *highest) {
    const TracePoint *firstGap = &*std::ranges::find_if(column, isGap);
    const TracePoint *lastGap = &*std::ranges::find_if(column.rbegin(), column.rend(), isGap);
    for (const TracePoint &point : column) {
        const bool isEdge =
            &point == &column.front() || &point == &column.back() || &point + 1 == firstGap || &point == lastGap + 1;
        if (isGap(point) || isEdge || &point == lowest || &point == highest) {
            keep(kept, point);
        }
    }
}

void keepColumn(TracePoints &kept, Column column, bool endsRun) {
    const TracePoint *lowest = nullptr;
    const TracePoint *highest = nullptr;
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    bool isBroken = false;
    for (const TracePoint &point : column) {
        if (point.value < low) {
            low = point.value;
            lowest = &point;
        }
        if (point.value > high) {
            high = point.value;
            highest = &point;
        }
        isBroken |= isGap(point);
    }
    if (isBroken) {
        keepBroken(kept, column, lowest, highest);
        return;
    }
    const bool startsRun = kept.empty() || isGap(kept.back());
    const TracePoint *previous = nullptr;
    for (const TracePoint *point : std::array{startsRun ? &column.front() : nullptr, std::min(lowest, highest),
                                              std::max(lowest, highest), endsRun ? &column.back() : nullptr}) {
        if (point != nullptr && std::exchange(previous, point) != point) {
            kept.push_back(*point);
        }
    }
}

} // namespace

TracePoints decimate(const TracePoints &points, TimeSpan span, int columns) {
    TracePoints kept;
    if (span.length() <= 0ms || columns <= 0) {
        return kept;
    }
    auto first = std::ranges::lower_bound(points, span.from, {}, &TracePoint::at);
    const auto end = std::ranges::upper_bound(points, span.to, {}, &TracePoint::at);
    kept.reserve(std::min(static_cast<size_t>(end - first), 2 * static_cast<size_t>(columns)) + 4);
    if (first != points.begin()) {
        kept.push_back(*(first - 1));
    }
    const qint64 length = span.length().count() + 1;
    while (first != end) {
        const qint64 column = (first->at - span.from).count() * columns / length;
        const Instant next = span.from + Duration((((column + 1) * length) + columns - 1) / columns);
        const auto last = std::ranges::lower_bound(first, end, next, {}, &TracePoint::at);
        keepColumn(kept, {first, last}, last == end || isGap(*last));
        first = last;
    }
    if (end != points.end()) {
        keep(kept, *end);
    }
    return kept;
}

std::vector<std::span<const TracePoint>> runsOf(const TracePoints &points) {
    std::vector<std::span<const TracePoint>> runs;
    for (auto first = std::ranges::find_if_not(points, isGap); first != points.end();) {
        const auto last = std::find_if(first, points.end(), isGap);
        runs.emplace_back(first, last);
        first = std::find_if_not(last, points.end(), isGap);
    }
    return runs;
}

} // namespace fleet
