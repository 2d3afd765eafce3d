#pragma once

#include "models/engine/Ledger.h"

namespace fleet {

/// Carries out an action that the guards have allowed and that changes only our records, and ends it.
Result<> applyRecordAction(Ledger &ledger, const Action &action, const Settings &settings);

/// The device as such an action leaves it.
Device changedDevice(Device device, const Action &action, Instant now);

} // namespace fleet
