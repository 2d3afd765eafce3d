#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/Store.h"

#include <mutex>

namespace fleet {

struct LoadedFleet {
    FleetState fleet;  ///< Without the outbox.
    qint64 cursor = 0; ///< Where Store::readSince() goes on from.
};

/// A store's latest load, kept for a while, so that an engine and the views beside it read and hold the records once.
/// Any thread may call.
class SharedLoad {
public:
    /// Up to date with the journal.
    Result<std::shared_ptr<const LoadedFleet>> of(Store &store);
    /// Lets go of a load that the journal has left far behind, since it keeps the records of its time in memory.
    void noteEvents(qint64 count);

private:
    std::mutex m_loading;
    QByteArray m_generation;
    std::mutex m_keeping;
    std::shared_ptr<const LoadedFleet> m_kept;
    qint64 m_eventsSince = 0;
};

} // namespace fleet
