#include "app/hub/SignalDoor.h"

namespace fleet::hub {

std::optional<int> SignalDoor::pass(QList<SignalReport> reports, const std::function<void()> &wakeEngine,
                                    const std::stop_token &stop) {
    std::unique_lock lock(m_mutex);
    m_reports = std::move(reports);
    m_stage = Stage::Offered;
    wakeEngine();
    m_changed.wait_for(lock, stop, 30s, [this] { return m_stage == Stage::Journalled || m_stage == Stage::Empty; });
    return std::exchange(m_stage, Stage::Empty) == Stage::Journalled ? std::optional(m_strangers) : std::nullopt;
}

bool SignalDoor::afterTick(const Engine &engine, const SettingsPointer &settings) {
    const std::scoped_lock lock(m_mutex);
    if (m_stage == Stage::Taken) {
        m_stage = Stage::Journalled;
        m_changed.notify_all();
    }
    if (m_stage != Stage::Offered) {
        return false;
    }
    if (!m_list || !m_list->describes(engine.fleet(), settings, m_listedDevices)) {
        m_list = std::make_shared<const WatchList>(engine.fleet(), settings);
    }
    m_listedDevices = engine.fleet().devices();
    m_strangers = 0;
    for (SignalReport &report : m_reports) {
        const WatchTarget *byId = m_list->find(report.deviceId);
        if (const WatchTarget *target = byId != nullptr ? byId : m_list->named(report.deviceId)) {
            report.deviceId = target->id;
            engine.sink().take(report);
        } else {
            ++m_strangers;
        }
    }
    m_stage = Stage::Taken;
    return true;
}

void SignalDoor::engineStopped() {
    const std::scoped_lock lock(m_mutex);
    m_stage = m_stage == Stage::Journalled ? m_stage : Stage::Empty;
    m_changed.notify_all();
}

} // namespace fleet::hub
