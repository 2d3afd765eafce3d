#pragma once

#include "models/engine/Ledger.h"

namespace fleet {

/// Sends the action's device to repair, gives its place in its cluster to a spare if there is one, and proposes its
/// retirement if it has been there too often.
void sendToRepair(Ledger &ledger, const Action &action, const Settings &settings);

} // namespace fleet
