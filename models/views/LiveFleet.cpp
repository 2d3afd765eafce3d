#include "models/views/LiveFleet.h"

#include "models/journal/Replica.h"
#include "models/ports/HubLink.h"

namespace fleet {
namespace {

constexpr Duration kPoll = 80ms;
constexpr Duration kAgeRefresh = 3s;

} // namespace

LiveFleet::LiveFleet(Workspace &workspace) : m_workspace(workspace) {
    m_pool.setMaxThreadCount(8); // A slow BMC under test must not hold up a save.
    m_follower = std::jthread([this](const std::stop_token &stop) { follow(stop); });
}

LiveFleet::~LiveFleet() {
    m_follower.request_stop();
    m_pool.waitForDone();
}

void LiveFleet::reportEngine(EngineState state, const Error &error) {
    QMetaObject::invokeMethod(
        this,
        [this, state, error] {
            m_engineError = error;
            if (std::exchange(m_engineState, state) != state) {
                emit changed();
            }
        },
        Qt::QueuedConnection);
}

void LiveFleet::follow(const std::stop_token &stop) {
    const Services &services = m_workspace.services();
    Replica replica(services.store);
    Snapshot latest;
    LinkStatus link;
    do {
        if (m_isHandingOver) { // The GUI thread takes changes in batches, at its own pace.
            continue;
        }
        const auto changed = replica.catchUp();
        const auto settings = services.settings.load();
        const Instant now = services.clock.now();
        if (replica.hasRestarted()) {
            QMetaObject::invokeMethod(this, &LiveFleet::outdated, Qt::QueuedConnection);
            return;
        }
        const LinkStatus linkBefore =
            std::exchange(link, m_workspace.hub() != nullptr ? m_workspace.hub()->status() : link);
        const bool isNews = (changed && *changed) || (settings && *settings != latest.settings) || link != linkBefore;
        if (!isNews && std::chrono::abs(now - latest.now) < kAgeRefresh) {
            continue;
        }
        latest = {replica.fleet(), settings ? *settings : latest.settings, now};
        std::optional<Error> problem;
        if (!changed || !settings) {
            problem = changed ? settings.error() : changed.error();
        }
        m_isHandingOver = true;
        QMetaObject::invokeMethod(
            this,
            [this, latest, problem] {
                m_snapshot = latest;
                m_problem = problem;
                m_isLoaded = true;
                emit this->changed();
                m_isHandingOver = false;
            },
            Qt::QueuedConnection);
    } while (systemClock().sleep(kPoll, stop));
}

} // namespace fleet
