#pragma once

#include "models/engine/Step.h"
#include "models/ports/Scheduler.h"

// How a step reaches the scheduler of its device.

namespace fleet {

/// None if the device has no scheduler.
const SchedulerSetting *schedulerSettingOf(const StepContext &context);
std::shared_ptr<Scheduler> schedulerOf(const StepContext &context);

/// Why the device should take no work, with the owner of each hold. Empty if it may.
QString cordonReasonOf(const Device &device);

/// Cordons the device in its scheduler or lifts our cordon, as its holds and lifecycle call for.
Result<NodeStanding> matchCordon(const StepContext &context);
/// For the moment before a step ends whatever runs on the device. Refuses if there is work that the action's author
/// did not see, which for an incident is any, or if that cannot be told.
Result<> checkForNewWork(const StepContext &context);
/// What came of matchCordon(), for a step's note.
QString standingText(const StepContext &context, const NodeStanding &standing);

} // namespace fleet
