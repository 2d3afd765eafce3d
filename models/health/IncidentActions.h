#pragma once

#include "models/engine/Ledger.h"

namespace fleet {

/// Carries out a person's handling of an incident, or refuses it, and ends the action.
Result<> applyToIncident(Ledger &ledger, const Action &action, const Settings &settings);

} // namespace fleet
