#pragma once

#include "backends/temporal/Wire.h"

namespace fleet::temporal {

/// Answers a workflow task from its history alone, so any worker can. A run alternates between the journal activity
/// and what decide() makes of its result: a step, a timer, or the end.
wire::Commands commandsFor(const wire::History &history);

} // namespace fleet::temporal
