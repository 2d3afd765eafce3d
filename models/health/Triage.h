#pragma once

#include "models/health/Monitor.h"
#include "models/health/Round.h"

namespace fleet {

/// Turns what the rules find into incidents. Every finding ends somewhere: in a new incident, in an open one, or in
/// the journal as covered by a reset that came after it.
class Triage {
public:
    /// Returns the ids of the incidents that it opened.
    QStringList take(Round &round, const QList<Detection> &detections);
    /// Whether repeats have been counted outside the journal since the last call.
    bool takeTallyChange() { return std::exchange(m_hasTallied, false); }

private:
    void noteCovered(const Round &round, const Device &device, const Symptom &symptom);
    void repeat(const Round &round, Incident incident, const Symptom &found);

    QHash<std::pair<QString, QString>, Instant> m_coveredAt; ///< By device and rule, the reset that was last named.
    bool m_hasTallied = false;
};

} // namespace fleet
