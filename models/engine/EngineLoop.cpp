#include "models/engine/EngineLoop.h"

#include <algorithm>

namespace fleet {
namespace {

/// How soon an intent queued by another process is noticed.
constexpr Duration kOutboxPoll = 200ms;

} // namespace

Result<> EngineLoop::run(const std::stop_token &stop, const std::function<bool(const Engine &)> &afterTick,
                         Signals wanted) {
    PoolExecutor executor;
    Engine engine(m_services, executor, [this] { wake(); });
    FLEET_TRY(engine.load());
    prepare(engine);
    if (wanted == Signals::Collected) {
        FLEET_TRY(engine.startWatching());
    }
    while (!stop.stop_requested()) {
        FLEET_TRY(engine.tick());
        if (!afterTick(engine)) {
            break;
        }
        const Instant now = m_services.clock.now();
        const Duration pause = std::clamp(engine.nextWake().value_or(now + kOutboxPoll) - now, 1ms, kOutboxPoll);
        std::unique_lock lock(m_mutex);
        m_woken.wait_for(lock, stop, pause, [this] { return m_hasWork; });
        m_hasWork = false;
    }
    return engine.stop();
}

void EngineLoop::wake() {
    {
        const std::scoped_lock lock(m_mutex);
        m_hasWork = true;
    }
    m_woken.notify_one();
}

} // namespace fleet
