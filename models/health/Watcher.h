#pragma once

#include "models/engine/Mailbox.h"
#include "models/health/Warden.h"
#include "models/ports/Collector.h"

namespace fleet {

/// The live side of watching: the collectors, the monitor that they feed, and the history that it fills.
/// All its functions belong to the engine's thread.
class Watcher {
public:
    Watcher(Ledger &ledger, Warden &warden, const Services &services, Executor &executor,
            const std::function<void()> &wake);

    Result<> load();
    /// Hands what has been found to the warden.
    Result<> advance(const SettingsPointer &settings, const RulesPointer &rules);
    /// After the commit: starts the polls that are due.
    void launch();
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] SignalSink &sink() { return m_monitor; }

    void interrupt();
    /// Once the executor is done.
    void stop();

private:
    void follow(const SettingsPointer &settings, const RulesPointer &rules);
    void forgetSight();
    void writeStatus();
    void noteFlushes();

    Ledger &m_ledger;
    Warden &m_warden;
    Services m_services;
    Executor &m_executor;
    Monitor m_monitor;
    std::vector<std::unique_ptr<Collector>> m_collectors;
    WatchListPointer m_list;
    RecordTable<Device> m_listedDevices; ///< As of the last time that the list was known to fit.
    RulesPointer m_rules;
    Instant m_statusAt;
    bool m_hasNewTallies = false;
    Mailbox<QString> m_flushed{[] {}}; ///< Why each flush failed, or nothing.
    QString m_historyProblem;
    bool m_isFlushing = false;
    Instant m_flushedAt;
};

} // namespace fleet
