#pragma once

#include "models/engine/Action.h"

namespace fleet {

class FleetState;

/// Where a step lies in its run.
struct Span {
    StepRecord step;
    Instant from;
    Instant to;
    double left = 0; ///< Both from 0 to 1.
    double right = 0;
};

/// One for each step. One that has not begun has no times.
QList<Span> waterfallOf(const QList<StepRecord> &steps, Instant end);

/// The action's UUID, as the 32 digits that a trace is known by.
QString traceIdOf(const Action &action);

/// Runs that have ended, as the body of an OTLP/HTTP request: a trace each, with a span for each step.
QJsonObject otlpOf(const FleetState &fleet, const QList<Action> &runs);

} // namespace fleet
