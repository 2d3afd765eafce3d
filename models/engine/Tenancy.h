#pragma once

#include "models/engine/Guards.h"
#include "models/engine/Ledger.h"

// Allocations, clusters, maintenance windows and faults that people report.

namespace fleet {

bool isAboutTenancy(ActionKind kind);
Ruling checkTenancy(const Action &action, const Device &device, Instant now);
void applyTenancy(Ledger &ledger, Action action, const Settings &settings);

/// Who has approved a window that is open for the device now. Empty if nobody has.
QString windowApprover(const FleetState &fleet, const Device &device, Instant now);

} // namespace fleet
