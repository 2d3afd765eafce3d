#pragma once

#include "models/engine/Guards.h"
#include "models/engine/Ledger.h"
#include "models/views/Badge.h"

// Who may be given a node, and what follows when it comes back.
namespace fleet {

inline constexpr auto kReclaimRule = "rule:reclaim";

struct HandoverEvidence {
    const char *key;
    QString title;
    Instant at; ///< Never, if it is lacking.
    QString text;

    [[nodiscard]] bool isMet() const { return at != Instant{}; }
};

/// Burn-in, firmware, network and sanitisation.
QList<HandoverEvidence> handoverEvidence(const FleetState &fleet, const Device &device);
/// Why the device cannot be handed over as it stands. Empty if it can.
QString handoverObstacle(const FleetState &fleet, const Device &device);
/// For a handover, a reclaim or an erase.
Ruling checkCustodyChange(const Action &action, const Device &device, const FleetState &fleet,
                          const Settings &settings);
/// What became of the data on a device that is being retired. `disposal` is what the person states, if anything.
Badge sanitisationAtRetirement(const Device &device, const QString &disposal);
/// Lifts the holds that only a passed burn-in lifts, and queues what follows a reclaim or a new board.
void followUp(Ledger &ledger, const Action &done, const Settings &settings);

struct Allocation {
    int nodes = 1;
    bool needsWholeDomains = false;
    QString model; ///< A wildcard.
    QString siteId;
};

/// Free servers, those that are ready to hand over first. With whole domains it rounds up to the last one's end.
Result<QStringList> chooseForAllocation(const FleetState &fleet, const Allocation &wanted);

} // namespace fleet
