#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Surveys each scheduler once a telemetry interval, for other people's cordons and for where jobs run.
std::unique_ptr<Collector> makeSchedulerCollector(const CollectorContext &context);

} // namespace fleet
