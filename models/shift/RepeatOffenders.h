#pragma once

#include "models/floor/WorkList.h"

namespace fleet {

/// Nodes, slots and parts that failed again soon after a repair.
Section repeatOffenders(const Snapshot &snapshot, const PartLedger &parts);

} // namespace fleet
