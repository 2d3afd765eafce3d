#pragma once

#include "models/engine/Executor.h"
#include "models/engine/Step.h"
#include "models/telemetry/Signals.h"
#include "models/telemetry/WatchList.h"

#include <vector>

namespace fleet {

/// One way that signals come in. It reads its own settings from the list, and does nothing while they say off.
/// All its functions belong to the engine's thread, and none blocks: polls go to the executor, and are timed by the
/// services' clock, so that a test can drive them. It is destroyed only once the executor is done.
class Collector {
public:
    virtual ~Collector() = default;
    /// Called at every tick, so it is cheap when nothing is due.
    virtual void advance(const WatchListPointer &list, Instant now) = 0;
    [[nodiscard]] virtual std::optional<Instant> nextWake() const = 0;
    /// Ends what is in flight, and stops listening.
    virtual void interrupt() = 0;
};

/// All of it outlives the collector.
struct CollectorContext {
    Services services;
    Executor &executor;
    SignalSink &sink;
};

class SignalSources {
public:
    virtual ~SignalSources() = default;
    virtual std::vector<std::unique_ptr<Collector>> makeCollectors(const CollectorContext &context) = 0;
};

} // namespace fleet
