#pragma once

#include "models/telemetry/WatchList.h"

#include <QSet>

#include <mutex>

namespace fleet {

/// Gives each target a turn once an interval, spread evenly over it. One whose last turn has not ended is passed over,
/// so a slow device holds one thread at most.
class Rota {
public:
    /// From the engine's thread. Call finish() for each.
    QList<const WatchTarget *> takeDue(const WatchList &list, Duration interval, Instant now);
    /// From any thread.
    void finish(const QString &deviceId);
    [[nodiscard]] std::optional<Instant> nextWake() const { return m_nextWake; }

private:
    Instant m_roundStart;
    qsizetype m_next = 0;
    std::optional<Instant> m_nextWake;
    std::mutex m_mutex;
    QSet<QString> m_inFlight;
};

} // namespace fleet
