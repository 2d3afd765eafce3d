#pragma once

#include "models/engine/Ledger.h"

namespace fleet {

/// Carries out an action that the guards have allowed and that changes only our records, and ends it.
Result<> applyRecordAction(Ledger &ledger, const Action &action, const Settings &settings);

struct ImportPlan;
void journalImport(Ledger &ledger, const ImportPlan &plan, const QString &actor, const QString &source);

/// Changes the device as such an action asks, within the event that has just been begun for it.
void changeRecords(Ledger &ledger, const Action &action, const Settings &settings);

} // namespace fleet
