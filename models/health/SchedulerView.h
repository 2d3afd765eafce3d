#pragma once

#include "models/health/Round.h"
#include "models/telemetry/Signals.h"

namespace fleet {

/// Compares schedulers' surveys with our holds. Somebody else's cordon becomes a hold with an outside owner, and a
/// held node that its scheduler would give work is cordoned again. It never uncordons.
class SchedulerView {
public:
    /// At every tick: a survey says nothing of a node that we were changing while it was taken.
    void noteRuns(const Round &round);
    void take(const Round &round, const SchedulerReport &report);

private:
    QHash<QString, Instant> m_touchedAt;
    QHash<QString, Instant> m_toldAt;
};

} // namespace fleet
