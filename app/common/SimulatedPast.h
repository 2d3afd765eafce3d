#pragma once

#include "models/engine/Ledger.h"
#include "models/ports/Workspace.h"

namespace fleet {

struct PastOptions {
    Duration length{};
    qsizetype faults = 0;
    QString note; ///< On every record, so that none is taken for real.
};

/// Puts these servers in service long ago, and gives them faults and repairs since. It commits as it goes.
Result<> addSimulatedPast(Ledger &ledger, SettingsSource &settings, const QList<Device> &servers,
                          const PastOptions &options);

/// Gives the demo's hall a simulated month, so that its reports have something to show. No engine may be running.
Result<> addSimulatedMonth(Workspace &workspace);

} // namespace fleet
