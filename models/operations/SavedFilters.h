#pragma once

#include "models/ports/Store.h"

namespace fleet {

/// Queries by name. They belong to the store, so the console and fleetctl share them.
Result<TextMap> savedFilters(Store &store);
/// An empty query removes the name. Returns the filters as they then are.
Result<TextMap> saveFilter(Store &store, const QString &name, const QString &query);

} // namespace fleet
