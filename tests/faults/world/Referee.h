#pragma once

#include "models/fleet/FleetState.h"
#include "tests/faults/world/Floor.h"

namespace fleet::test {

/// Holds the engine to its promises. It goes by what was done to the servers and by what people really gave leave for,
/// and calls none of the guards.
class Referee {
public:
    explicit Referee(Floor &floor) : m_floor(floor) {}

    void witness(const Server &server, const QString &effect, const FleetState &fleet);
    /// After each commit.
    void review(const FleetState &fleet);
    /// Once all has come to rest.
    void conclude(const FleetState &fleet);
    void require(bool holds, const QString &otherwise);

    int rackBudget = 1;
    TenantPolicy policy = TenantPolicy::Ask;
    QSet<QString> acknowledged; ///< The intents that a store has said that it keeps.
    QSet<QString> approved;     ///< Actions and incidents, by somebody who may.
    QString breach;             ///< The first.

private:
    [[nodiscard]] bool hasLeave(const Action &action, const FleetState &fleet) const;

    Floor &m_floor;
    QHash<QString, QStringList> m_effects; ///< By action, step and kind.
    QHash<QString, bool> m_beganInService; ///< By action.
    QHash<QString, bool> m_wasWithTenant;  ///< By server.
};

} // namespace fleet::test
