#pragma once

#include "models/health/Round.h"

namespace fleet {

/// Takes in what the ladder's last action came to, and queues its next. The guards judge that like anybody's.
Result<> advanceLadder(Round &round, Incident incident);

} // namespace fleet
