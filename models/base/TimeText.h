#pragma once

#include "models/base/Clock.h"
#include "models/base/Result.h"

namespace fleet {

/// Reads a number and `ms`, `s`, `m`, `h` or `d`, up to ten years.
Result<Duration> parseDuration(const QString &text);
/// The form that parseDuration() reads, in the largest unit that is exact.
QString durationText(Duration duration);
/// Rounded for people: "4 s", "12 min", "3 d".
QString roughDurationText(Duration duration);
/// "4 s ago", or "never".
QString ageText(Instant then, Instant now);
/// Local time with its zone.
QString localTimeText(Instant instant);
/// ISO 8601 in UTC.
QString isoTimeText(Instant instant);

} // namespace fleet
