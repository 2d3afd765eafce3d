#pragma once

#include "models/ports/Workspace.h"
#include "models/reports/Document.h"

namespace fleet {

class FleetState;

/// A zip archive for whoever helps with a fault: versions, the report, the settings and the latest actions that went
/// wrong. It has no secret, no journal and nothing that people typed into an action. It blocks.
Result<> writeSupportBundle(Workspace &workspace, const FleetState &fleet, const Document &report, const QString &path);

} // namespace fleet
