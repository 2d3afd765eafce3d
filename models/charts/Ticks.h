#pragma once

#include "models/charts/Plot.h"

// Round numbers and round times for axes, and times as people type them.

namespace fleet {

/// In the metric's own unit.
struct ValueTicks {
    double low = 0;
    double high = 1;
    double step = 1;
    ShownUnit unit;

    [[nodiscard]] int steps() const { return static_cast<int>(std::lround((high - low) / step)); }
};
/// Holds `low` and `high` in about `most` steps, and is never so tight that noise fills it.
ValueTicks valueTicks(double low, double high, const QString &unit, int most);

struct TimeTick {
    Instant at;
    QString label;
};
/// On round local times. Midnight is given as its date.
QList<TimeTick> timeTicks(TimeSpan span, int most);

/// Local, with its zone, and with its date unless that is today's.
QString momentText(Instant at, Instant now);
/// Reads `02:10` (the latest that has been), `2026-03-01 02:10`, ISO 8601, and `10m` for ten minutes ago.
Result<Instant> parseMoment(const QString &text, Instant now);

} // namespace fleet
