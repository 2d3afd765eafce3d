#pragma once

#include "models/firmware/Campaigns.h"
#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// A row a model and a column a component: how many are behind.
Section complianceByModel(const Snapshot &snapshot);
/// A row a server: its versions. Those that are behind come first.
Section complianceByNode(const Snapshot &snapshot);

/// Newest first, with each one's id as its key.
Section campaignTable(const Snapshot &snapshot);
/// A dry run, or one that has started: its waves, who is left out, and what each tenant is told.
Document campaignDocument(const FleetState &fleet, const Campaign &campaign);

} // namespace fleet
