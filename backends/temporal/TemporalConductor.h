#pragma once

#include "backends/hub/HubStore.h"
#include "backends/temporal/Client.h"
#include "models/engine/Conductor.h"

namespace fleet::temporal {

/// The actor of a cancel that was asked for in Temporal.
inline constexpr auto kActor = "temporal:";

/// The engine's half: it starts a workflow for each run, and answers their journal activities. `wake` makes it tick.
std::unique_ptr<Conductor> makeConductor(std::shared_ptr<Client> client, const Services &services, HubStore &tickets,
                                         std::function<void()> wake);

} // namespace fleet::temporal
