#pragma once

#include "models/telemetry/Signals.h"

namespace fleet {

/// Hands in the report with its lines in the order of their times, as several reports if one cannot hold them.
void handIn(SignalSink &sink, SignalReport report);

/// Says that the collector itself works, or why it does not.
void reportCollector(SignalSink &sink, SignalSource source, Instant now, const QString &failure = {});

} // namespace fleet
