#pragma once

#include "models/engine/Ledger.h"
#include "models/engine/Step.h"
#include "models/ports/Systems.h"

namespace fleet {

/// One round with one system, off the engine's thread.
struct ChoreContext {
    Services services;
    SettingsPointer settings;
    SystemSetting system;
    FleetState fleet;
    std::stop_token stop;
    Action sweep;           ///< If it is one, and no round.
    QStringList requestIds; ///< Of the people who wait for it.

    /// Made on the engine's thread afterwards, even if the round fails halfway.
    QList<std::function<void(Ledger &)>> changes;
    QStringList warnings;
    Result<QString> outcome;

    [[nodiscard]] bool serves(const Device &device) const { return system.serves(fleet.siteOf(device).name); }
    [[nodiscard]] bool mayWriteFor(const Device &device) const {
        return serves(device) && !settings->policyAt(fleet.siteOf(device).name).isReadOnly;
    }
    /// Journals it, if it changes anything.
    void changeHookup(const QString &deviceId, const QString &text, const std::function<void(Hookup &)> &change);
};

struct Chore {
    /// Gives a line on what it did.
    Result<QString> (*run)(ChoreContext &) = nullptr;
    Duration interval = 1min;
    /// It has a round after each change to the fleet, and contacts nothing unless that has left something to do.
    bool followsChanges = false;
};
Chore choreOf(SystemKind kind);

namespace chores {

Result<QString> discoverByLeases(ChoreContext &context);
Result<QString> discoverBySweep(ChoreContext &context);
Result<QString> readSwitches(ChoreContext &context);
Result<QString> readInfiniband(ChoreContext &context);
Result<QString> mirrorToIronic(ChoreContext &context);
Result<QString> syncNetBox(ChoreContext &context);
Result<QString> copyPasswords(ChoreContext &context);
Result<QString> publishTargets(ChoreContext &context);

} // namespace chores

/// The devices that an open action is about, beyond our records.
QSet<QString> devicesAtWork(const FleetState &fleet);

} // namespace fleet
