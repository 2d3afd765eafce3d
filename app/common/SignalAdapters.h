#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Every collector that there is.
std::unique_ptr<SignalSources> makeSignalSources();

} // namespace fleet
