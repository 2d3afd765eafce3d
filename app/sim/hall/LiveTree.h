#pragma once

#include "app/sim/bmc/Tree.h"
#include "app/sim/hall/Hall.h"
#include "app/sim/hall/LiveFaults.h"

namespace fleet::sim {

/// What a BMC can sense at one moment.
struct Surroundings {
    Instant now;
    Ailments ailments;
    double ownWatts = 0;  ///< What a server's GPUs draw above idling.
    double rackWatts = 0; ///< What all the servers of its rack draw.
    QList<std::pair<QString, QString>> swaps;
};

/// How many fans, power supplies or leak sensors the fault could strike in the unit.
int partsFor(const Unit &unit, LiveFault fault);

/// Keeps one BMC's tree up with its surroundings. It writes only what has changed, so a test's own edits stay.
class LiveTree {
public:
    explicit LiveTree(Unit unit) : m_unit(std::move(unit)) {}

    void refresh(Tree &tree, const Surroundings &around, bool withReadings);

private:
    void showFault(Tree &tree, const Ailment &ailment, bool isActive, Instant now) const;
    void showReadings(Tree &tree, const Surroundings &around);

    Unit m_unit;
    QList<bool> m_shown; ///< By ailment, whether it is shown as active.
    int m_addedWatts = 0;
    Instant m_readAt;
};

} // namespace fleet::sim
