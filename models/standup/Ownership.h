#pragma once

#include "models/engine/Ledger.h"

// Which of NetBox and us owns each field of a device. The owner's changes flow to the other; a change on the other
// side is drift, which stays until a person settles it.
namespace fleet {

/// The fields that both sides have, by the names of the import's columns.
TextMap sharedFieldsOf(const FleetState &fleet, const Device &device);

/// Its status and serial are ours once we have read or worked on it. All else is NetBox's.
bool isOurField(const Device &device, const QString &field);

/// From the next round on, the owners' values flow over the device's drift.
void settleDrift(Ledger &ledger, const Action &action);

} // namespace fleet
