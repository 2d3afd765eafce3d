#pragma once

#include "app/common/LocalWorkspace.h"
#include "backends/api/HubConnection.h"

namespace fleet {

/// A hub's replica if an address is given, or if the store has been one before. Otherwise a standalone store.
/// Nothing is contacted.
Result<std::unique_ptr<LocalWorkspace>> openWorkspace(const QString &folder, const HubAddress &address);

} // namespace fleet
