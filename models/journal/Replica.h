#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/Store.h"

namespace fleet {

/// A reader's copy of the fleet, which follows the journal. Intents still in the outbox show as queued actions.
class Replica {
public:
    explicit Replica(Store &store) : m_store(store) {}

    /// Blocks. Returns whether the store had been written to.
    Result<bool> catchUp();

    [[nodiscard]] const FleetState &fleet() const { return m_fleet; }

private:
    Store &m_store;
    FleetState m_fleet;
    qint64 m_cursor = 0;
    std::optional<qint64> m_stamp;
};

} // namespace fleet
