#include "app/console/EngineHost.h"

#include "models/ports/HubLink.h"

namespace fleet {
namespace {

void host(LocalWorkspace &workspace, LiveFleet &live, const std::stop_token &stop) {
    if (HubLink *hub = workspace.hub()) {
        hub->follow(stop);
        return;
    }
    for (Duration pause = 0ms; systemClock().sleep(pause, stop);) {
        pause = 500ms;
        if (const auto isHome = workspace.isAtHome(); isHome && !*isHome) {
            live.reportEngine(EngineState::Moved);
            continue;
        }
        bool hasReported = false;
        const auto ran = workspace.tryRunEngine(stop, [&](const Engine &) {
            if (!std::exchange(hasReported, true)) {
                live.reportEngine(EngineState::Ours);
            }
            return true;
        });
        if (!ran) { // A full disk, say. It starts afresh from the store, as after a crash.
            live.reportEngine(EngineState::Stopped, ran.error());
            pause = 10s;
        } else if (!*ran) {
            live.reportEngine(EngineState::Elsewhere);
        }
    }
}

} // namespace

EngineHost::EngineHost(LocalWorkspace &workspace, LiveFleet &live)
    : m_thread([&workspace, &live](const std::stop_token &stop) { host(workspace, live, stop); }) {}

} // namespace fleet
