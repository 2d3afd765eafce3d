#pragma once

#include "models/inventory/ImportPlan.h"
#include "models/ports/Workspace.h"

namespace fleet {

/// What an import would do. It writes nothing.
ImportReport previewImport(const FleetState &fleet, ImportRequest request);

/// Puts the rows' factory passwords into the secret store, and has the authority import the rest.
Result<ImportReport> runImport(Workspace &workspace, ImportRequest request);

} // namespace fleet
