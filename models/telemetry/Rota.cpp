#include "models/telemetry/Rota.h"

#include <algorithm>

namespace fleet {

QList<const WatchTarget *> Rota::takeDue(const WatchList &list, Duration interval, Instant now) {
    // Turns come in this many groups a round, so that a large fleet does not wake the engine for each.
    constexpr qsizetype kGroups = 10;
    const QList<WatchTarget> &targets = list.targets();
    const auto turnOf = [&](qsizetype row) -> Instant {
        return m_roundStart +
               Duration(interval * (row < targets.size() ? row * kGroups / targets.size() : kGroups) / kGroups);
    };
    if (now < m_roundStart || now - m_roundStart >= 2 * interval) { // At the start, or the clock has jumped.
        m_roundStart = m_roundStart == Instant{} ? now : Instant(now - interval + 1ms);
        m_next = 0;
    }
    QList<const WatchTarget *> due;
    const std::scoped_lock lock(m_mutex);
    while (turnOf(m_next) <= now) {
        if (m_next >= targets.size()) {
            m_roundStart += interval;
            m_next = 0;
        } else if (const WatchTarget &target = targets[m_next++]; !m_inFlight.contains(target.id)) {
            m_inFlight.insert(target.id);
            due.append(&target);
        }
    }
    m_nextWake = turnOf(m_next);
    return due;
}

void Rota::finish(const QString &deviceId) {
    const std::scoped_lock lock(m_mutex);
    m_inFlight.remove(deviceId);
}

} // namespace fleet
