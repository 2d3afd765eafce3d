#pragma once

#include "models/engine/Step.h"
#include "models/fleet/FleetState.h"
#include "models/ports/Scheduler.h"

// Asking schedulers, for previews and for people. These only read.

namespace fleet {

struct NodeWork {
    QString scheduler;
    NodeStanding standing;
    QList<Workload> workloads;
};

Result<NodeWork> readNodeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                              const Device &device, const std::stop_token &stop);

/// A person should see what is running before confirming it.
bool bearsOnWork(ActionKind kind);
/// By device, a line on what it is running. What could not be asked is unknown, never none.
TextMap describeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                     const QStringList &deviceIds, const std::stop_token &stop);

} // namespace fleet
