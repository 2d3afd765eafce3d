#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/History.h"
#include "models/ports/SettingsSource.h"

namespace fleet {

/// Gives reports in the order of their times, until `take` returns false.
using SignalFeed = std::function<Result<>(const std::function<bool(const SignalReport &)> &take)>;

struct RehearsalSetup {
    /// Its devices start with no holds, and its incidents and actions are left behind.
    FleetState fleet;
    Settings settings;
    RulesPointer rules;
    /// The signals are all that the collectors heard, so a device that they leave out was silent.
    bool judgesSilence = false;
};

/// Runs the engine's own rules, incidents and guards over recorded signals, on a clock that follows them, and touches
/// nothing. A cordon takes effect; no drain or remedy ever completes. Returns the fleet as that leaves it: its
/// incidents, its actions (those that started, and those that guards held back) and its sites' breakers.
Result<FleetState> rehearse(const RehearsalSetup &setup, const SignalFeed &feed, const std::stop_token &stop = {});

} // namespace fleet
