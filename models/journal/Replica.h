#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/Store.h"

#include <QSet>

namespace fleet {

/// A local value that changes whenever a store is filled afresh from its hub.
inline constexpr auto kGenerationKey = "hub/generation";

/// A reader's copy of the fleet, which follows the journal. Intents still in the outbox show as queued actions.
class Replica {
public:
    explicit Replica(Store &store) : m_store(store) {}

    /// Blocks. Returns whether the store had been written to.
    Result<bool> catchUp();

    [[nodiscard]] const FleetState &fleet() const { return m_fleet; }
    /// The fleet has had to start again, so its records are no longer in the rows that they had.
    [[nodiscard]] bool hasRestarted() const { return m_hasRestarted; }

private:
    using Intents = QHash<QString, std::shared_ptr<const Action>>;

    Result<> read();
    void takeIntent(const Action &intent, const Intents &before);

    Store &m_store;
    FleetState m_fleet;
    qint64 m_cursor = 0;
    std::optional<qint64> m_stamp;
    QByteArray m_generation;
    Intents m_inOutbox; ///< As they were put in the fleet, so that one from the journal is told from them.
    bool m_hasRestarted = false;
};

} // namespace fleet
