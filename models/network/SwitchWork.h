#pragma once

#include "models/engine/Ledger.h"
#include "models/engine/Step.h"
#include "models/network/SwitchPlan.h"
#include "models/ports/Systems.h"

// Reading and changing switches, for steps and chores alike.
namespace fleet {

/// A switch that has no trusted certificate yet is an Outage, since a person can mend that while we wait.
Result<std::unique_ptr<Switch>> openSwitch(const Services &services, const FleetState &fleet, const Settings &settings,
                                           const Device &device);

Result<SwitchState> readSwitch(Switch &remote, const QString &deviceId, Stop stop);

/// Applies under a rollback timer, reads back, and only then confirms. Gives the configuration as it then is.
Result<TextMap> changeSwitch(Switch &remote, const Device &device, const TextMap &changes, Duration rollback,
                             Stop stop);

/// The InfiniBand switches of a site that the subnet manager reports, each with its neighbours.
QList<SwitchState> statesOf(const QList<InfinibandLink> &links, const FleetState &fleet, const SystemSetting &manager);

/// Journals a reading, if it differs from the last.
void noteSwitch(Ledger &ledger, SwitchState state);

} // namespace fleet
