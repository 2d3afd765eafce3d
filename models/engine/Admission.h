#pragma once

#include "models/engine/Guards.h"
#include "models/engine/Ledger.h"

namespace fleet {

/// Journals a refusal or a new reason to wait, and trips the breaker if that is the reason.
void holdBack(Ledger &ledger, Action action, const Ruling &ruling);

/// Judges every action that has not started, oldest first, and hands those that may to `start`.
/// At most `bulkRoom` of them are of the bulk lane.
Result<> admitQueued(Ledger &ledger, const Settings &settings, int bulkRoom,
                     const std::function<Result<>(const Action &)> &start);

} // namespace fleet
