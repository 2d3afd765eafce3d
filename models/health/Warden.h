#pragma once

#include "models/health/SchedulerView.h"
#include "models/health/SharedCauses.h"
#include "models/health/Triage.h"

namespace fleet {

/// Keeps the incidents: opens them from what the rules find, and moves each on. It only writes to the ledger, so the
/// engine and a rehearsal run the very same code.
class Warden {
public:
    explicit Warden(Ledger &ledger) : m_ledger(ledger) {}

    /// With no news, nobody is watching: ladders go on, and nothing is taken to have cleared.
    Result<> advance(const SettingsPointer &settings, const RulesPointer &rules, const MonitorNews *news);
    /// An action that an incident waits for has ended since.
    [[nodiscard]] bool hasNews() const;
    [[nodiscard]] std::optional<Instant> nextWake() const { return hasNews() ? m_ledger.now() : m_nextWake; }
    bool takeTallyChange() { return m_triage.takeTallyChange(); }

private:
    /// The open incidents that this round looks at, shared causes last, since they follow their nodes.
    QStringList dueIncidents(Round &round, const SettingsPointer &settings, const RulesPointer &rules);
    void take(Round &round, const MonitorNews &news);
    void see(const Round &round, const Visibility &visibility);

    Ledger &m_ledger;
    Sightings m_sight;
    Triage m_triage;
    SharedCauses m_sharedCauses;
    SchedulerView m_schedulers;
    std::optional<Instant> m_nextWake;
    SettingsPointer m_settings;
    RulesPointer m_rules;
    Instant m_wholeRoundAt;
};

} // namespace fleet
