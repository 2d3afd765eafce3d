#pragma once

#include "app/common/LocalWorkspace.h"
#include "models/views/LiveFleet.h"

namespace fleet {

/// Runs the store's engine on a thread for as long as it lives. While another program has the lock it waits, and takes
/// over when that one ends.
class EngineHost {
public:
    EngineHost(LocalWorkspace &workspace, LiveFleet &live);

private:
    std::jthread m_thread;
};

} // namespace fleet
