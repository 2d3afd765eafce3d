#pragma once

#include "models/engine/Engine.h"
#include "models/telemetry/WatchList.h"

#include "models/telemetry/Signals.h"
#include <condition_variable>

namespace fleet::hub {

/// Hands signals from another thread to the engine, and says when what came of them is in the journal.
class SignalDoor {
public:
    /// Each report's `deviceId` is a node's name, address or id. It blocks. Returns how many named no node that is
    /// watched, or nothing if the engine did not take them.
    std::optional<int> pass(QList<SignalReport> reports, const std::function<void()> &wakeEngine,
                            const std::stop_token &stop);
    /// On the engine's thread, after each tick. Returns whether it needs another.
    bool afterTick(const Engine &engine, const SettingsPointer &settings);
    void engineStopped();

private:
    enum class Stage { Empty, Offered, Taken, Journalled };

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Stage m_stage = Stage::Empty;
    QList<SignalReport> m_reports;
    int m_strangers = 0;
    WatchListPointer m_list;
    RecordTable<Device> m_listedDevices; ///< As of the last time that the list was known to fit.
};

} // namespace fleet::hub
