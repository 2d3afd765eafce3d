#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Polls each BMC's sensors and logs over one kept login, and at once when its event stream speaks. It never writes.
std::unique_ptr<Collector> makeBmcCollector(const CollectorContext &context);

} // namespace fleet
