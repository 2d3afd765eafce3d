#include "models/charts/Aggregate.h"

namespace fleet {
namespace {

Duration stepFor(TimeSpan span, Duration interval) {
    const Duration least = std::max(interval, 1ms);
    return least * ((std::max(span.length(), 0ms) / least / Aggregate::kMaxSteps) + 1);
}

} // namespace

// The grid starts on a multiple of its step, so that a live chart does not shimmer as it moves.
Aggregate::Aggregate(TimeSpan span, Duration interval, Duration staleAfter)
    : m_step(stepFor(span, interval)), m_staleAfter(staleAfter),
      m_start(span.from - (span.from.time_since_epoch() % m_step)), m_end(span.to),
      m_steps(static_cast<size_t>(std::max<qint64>(stepOf(span.to) + 1, 0))) {}

qint64 Aggregate::stepOf(Instant at) const {
    return at < m_start ? -1 : (at - m_start) / m_step;
}

void Aggregate::fold(qint64 step, const Share &share, bool isCount) {
    if (step < 0 || step >= std::ssize(m_steps)) {
        return;
    }
    Step &into = m_steps[static_cast<size_t>(step)];
    if (share.low < into.low) {
        into.low = share.low;
        into.lowOwner = m_traces;
    }
    if (share.high > into.high) {
        into.high = share.high;
        into.highOwner = m_traces;
    }
    into.sumOfMeans += share.sum / share.readings;
    into.total += isCount ? share.sum : share.high; // The highest, so that a peak survives a wide step.
    ++into.heard;
}

void Aggregate::add(const TracePoints &points, bool isCount) {
    std::optional<Share> share;
    qint64 current = -1;
    for (size_t index = 0; index < points.size() && points[index].at <= m_end; ++index) {
        const TracePoint &point = points[index];
        if (isGap(point)) {
            continue;
        }
        m_newest = std::max(m_newest, point.at);
        const qint64 step = stepOf(point.at);
        if (share && step == current) {
            share = {std::min(share->low, point.value), std::max(share->high, point.value), share->sum + point.value,
                     share->readings + 1};
        } else {
            if (share) {
                fold(current, *share, isCount);
            }
            share = {point.value, point.value, point.value};
            current = step;
        }
        // The last reading also stands for the step in which it runs out: no later one can claim that step.
        const qint64 until = stepOf(heldUntil(points, index, m_staleAfter)) + (index + 1 == points.size() ? 1 : 0);
        const double held = isCount ? 0 : point.value;
        for (qint64 later = step + 1; later < std::min<qint64>(until, std::ssize(m_steps)); ++later) {
            fold(later, {held, held, held}, isCount);
        }
    }
    if (share) {
        fold(current, *share, isCount);
    }
    ++m_traces;
}

PlotLine Aggregate::line(PlotLine::Role role) const {
    using enum PlotLine::Role;
    PlotLine line{labelOf(role), role};
    for (qint64 index = 0; index <= stepOf(m_newest); ++index) {
        const Step &step = m_steps[static_cast<size_t>(index)];
        if (step.heard == 0 && (line.points.empty() || isGap(line.points.back()))) {
            continue;
        }
        double value = role == Total ? step.total : step.sumOfMeans / std::max(step.heard, 1);
        if (role == Lowest || role == Highest) {
            value = role == Lowest ? step.low : step.high;
            line.owners.push_back(role == Lowest ? step.lowOwner : step.highOwner);
        }
        line.points.push_back({startOf(index), step.heard == 0 ? kGapValue : value});
    }
    if (!line.points.empty()) { // It ends where the readings do, whatever the width of a step.
        line.points.back().at = m_newest;
    }
    return line;
}

QList<TimeSpan> Aggregate::spansWhere(const std::function<bool(const Step &)> &test) const {
    QList<TimeSpan> spans;
    const auto first = std::ranges::find_if(m_steps, [](const Step &step) { return step.heard > 0; });
    for (qint64 index = first - m_steps.begin(); index < std::ssize(m_steps); ++index) {
        if (!test(m_steps[static_cast<size_t>(index)])) {
            continue;
        }
        if (spans.isEmpty() || spans.last().to != startOf(index)) {
            spans.append({startOf(index), {}});
        }
        spans.last().to = std::min(startOf(index + 1), m_end);
    }
    return spans;
}

QList<TimeSpan> Aggregate::gaps() const {
    QList<TimeSpan> spans = spansWhere([](const Step &step) { return step.heard == 0; });
    if (m_traces > 0 && m_newest != Instant{} && m_newest + m_staleAfter < m_end) {
        spans.removeIf([this](const TimeSpan &span) { return span.from > m_newest; });
        spans.append({m_newest, m_end});
    }
    return spans;
}

QList<TimeSpan> Aggregate::shortfalls() const {
    return spansWhere([this](const Step &step) { return step.heard > 0 && step.heard < m_traces; });
}

} // namespace fleet
