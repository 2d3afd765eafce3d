#pragma once

#include "models/engine/Ledger.h"
#include "models/health/Rules.h"

namespace fleet {

/// Since when devices have been in sight without a break.
struct Sightings {
    std::optional<Instant> since; ///< None in an engine that does not watch.
    QHash<QString, Instant> regainedAt;
};

/// What one pass over the incidents works with.
struct Round {
    Ledger &ledger;
    const Settings &settings;
    const RuleSet &rules;
    const Sightings &sight;
    Instant now;
    std::optional<Instant> wake;

    [[nodiscard]] const FleetState &fleet() const { return ledger.fleet(); }
    [[nodiscard]] const Device &deviceOf(const Incident &incident) const {
        return fleet().devices().value(incident.deviceId);
    }
    void wakeAt(Instant due) {
        if (due > now) {
            wake = earliest({wake, due});
        }
    }

    /// When the symptom will have ended by itself. None while it holds, or while its health cannot be seen.
    [[nodiscard]] std::optional<Instant> clearsAt(const Symptom &symptom, const Device &device) const;
    /// The same, for the last of them to end.
    [[nodiscard]] std::optional<Instant> clearsAt(const QList<Symptom> &symptoms, const Device &device) const;
    /// Journals the incident if it has changed, but not for each repeat that puts its end off a little.
    void update(Incident incident) const;
};

} // namespace fleet
