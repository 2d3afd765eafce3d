#pragma once

#include "models/engine/Engine.h"

#include <condition_variable>

namespace fleet {

/// A short run collects none: it could judge neither silence nor a trend.
enum class Signals { Collected, Ignored };

/// Runs an Engine on the calling thread, on real pools, until told to stop.
class EngineLoop {
public:
    explicit EngineLoop(const Services &services) : m_services(services) {}

    /// `afterTick` returns false to stop. Either way the engine is wound down before this returns.
    Result<> run(const std::stop_token &stop, const std::function<bool(const Engine &)> &afterTick, Signals wanted);
    /// From any thread: there is something new in the outbox.
    void wake();

    /// Called with each new engine, before its first tick.
    std::function<void(Engine &)> prepare = [](Engine &) {};

private:
    Services m_services;
    std::mutex m_mutex;
    std::condition_variable_any m_woken;
    bool m_hasWork = false;
};

} // namespace fleet
