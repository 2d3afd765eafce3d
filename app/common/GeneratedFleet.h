#pragma once

#include "models/base/Result.h"

namespace fleet {

/// Makes a new store of servers in service, ten to a rack, with a year of faults and repairs. They have no addresses,
/// so nothing that opens the store connects anywhere.
Result<> generateFleet(const QString &folder, int servers, quint32 seed);

} // namespace fleet
