#pragma once

#include "models/fleet/Query.h"
#include "models/ports/SettingsSource.h"

namespace fleet {

/// What the views show: the fleet and its settings at one moment. A copy is cheap.
struct Snapshot {
    FleetState fleet;
    SettingsPointer settings = std::make_shared<const Settings>();
    Instant now;

    [[nodiscard]] QueryScope scope() const { return {fleet, now, settings->healthStaleAfter}; }
};

} // namespace fleet
