#pragma once

#include "app/hub/Api.h"
#include "app/hub/Duties.h"
#include "app/hub/SignalDoor.h"

// What needs gRPC, NATS or Snappy. In a build without them, each fails if hub.yaml asks for it.
namespace fleet::hub {

/// Starts a worker if hub.yaml names Temporal, and has `loop`'s engines conducted by it. The worker stops when what
/// is returned is let go. With no loop, it is a program of its own.
Result<std::shared_ptr<void>> startTemporal(Hub &hub, Duties &duties, EngineLoop *loop);
Result<> startNats(Hub &hub, Duties &duties, SignalDoor &door);
Result<> startRemoteWrite(Hub &hub, Duties &duties, Api &api);

} // namespace fleet::hub
