#pragma once

#include "models/engine/Guards.h"

namespace fleet {

/// Whether an action of this kind makes sense for a device in this state.
Ruling checkPreconditions(const Action &action, const Device &device, const FleetState &fleet,
                          const Settings &settings);

/// Whose hold an uncordon or the end of a permit is meant to lift: the actor's own, unless it names another.
QString holdOwnerOf(const Action &action);

bool canRunTests(const Settings &settings, const QString &siteName, const Device &device);
bool isReachableOverSsh(const Settings &settings, const Device &device);

} // namespace fleet
