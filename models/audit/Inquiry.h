#pragma once

#include "models/audit/Past.h"

// Questions that an auditor puts to a journal.
namespace fleet {

/// Every action on the device, refused ones too, in the journal's order. A row's key is its action's id.
Section trailOf(const FleetState &fleet, const QString &deviceId);
/// Who or what asked, what they were shown, who approved, what the guards said, and what was sent and read back.
Document accountOf(const FleetState &fleet, const Action &action);
/// Changes of tenant and part swaps with their evidence. The same seed picks the same ones.
Document sampleOf(const Past &state, const QString &seed, int size);

} // namespace fleet
