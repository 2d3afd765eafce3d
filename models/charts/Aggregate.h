#pragma once

#include "models/charts/Plot.h"

namespace fleet {

/// Folds any number of traces onto one grid of times, in memory that depends only on the grid.
/// Devices are read at different moments, so a reading stands until the next: a total does not dip between two polls.
class Aggregate {
public:
    static constexpr qint64 kMaxSteps = 25'000;

    /// A step is `interval`, or as many of them as keep the grid within kMaxSteps.
    Aggregate(TimeSpan span, Duration interval, Duration staleAfter);

    /// With `isCount`, points are events, and are counted once.
    void add(const TracePoints &points, bool isCount = false);
    [[nodiscard]] int size() const { return m_traces; }
    [[nodiscard]] Instant newest() const { return m_newest; }

    /// For Lowest and Highest, `owners` gives the traces in the order that they were added.
    [[nodiscard]] PlotLine line(PlotLine::Role role) const;
    /// From the first reading on, when no trace had one.
    [[nodiscard]] QList<TimeSpan> gaps() const;
    /// When some had and some had not.
    [[nodiscard]] QList<TimeSpan> shortfalls() const;

private:
    struct Step {
        double low = std::numeric_limits<double>::infinity();
        double high = -std::numeric_limits<double>::infinity();
        double sumOfMeans = 0;
        double total = 0;
        int heard = 0;
        int lowOwner = 0;
        int highOwner = 0;
    };
    /// One trace's readings in one step.
    struct Share {
        double low;
        double high;
        double sum;
        int readings = 1;
    };

    [[nodiscard]] qint64 stepOf(Instant at) const;
    [[nodiscard]] Instant startOf(qint64 step) const { return m_start + (step * m_step); }
    void fold(qint64 step, const Share &share, bool isCount);
    [[nodiscard]] QList<TimeSpan> spansWhere(const std::function<bool(const Step &)> &test) const;

    Duration m_step;
    Duration m_staleAfter;
    Instant m_start;
    Instant m_end;
    Instant m_newest;
    std::vector<Step> m_steps;
    int m_traces = 0;
};

} // namespace fleet
