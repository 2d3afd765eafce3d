#pragma once

#include "models/views/Snapshot.h"

namespace fleet {

struct Announcement {
    QString title;
    QString text;
    QString incidentId; ///< The worst that it speaks of.
};

/// Decides when to interrupt a person: for an incident that has become critical, and again when it escalates.
class Announcer {
public:
    /// After one is announced, others of its rule wait this long, in case a shared cause takes them over.
    static constexpr Duration kGrouping = 1min;

    /// All that is new, as one announcement. What the first snapshot holds is old, and is not announced.
    std::optional<Announcement> take(const Snapshot &snapshot);

private:
    bool m_hasStarted = false;
    /// Open critical incidents that need no more telling, and when each had escalated.
    QHash<QString, Instant> m_told;
    QHash<QString, Instant> m_lastOfRule;
};

} // namespace fleet
