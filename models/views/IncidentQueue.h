#pragma once

#include "models/views/Snapshot.h"

// The break-fix queue, as the console and fleetctl both show it.

namespace fleet {

enum class QueuePart { Queue, Shelf, Resolved };

/// An incident, and what it costs.
struct QueueEntry {
    const Incident *incident = nullptr; ///< In the fleet that it was made from.
    QStringList deviceIds;
    int gpusLost = 0;   ///< On the nodes that it keeps from work, each counted whole.
    int gpusUnseen = 0; ///< On the nodes that it hides from us, which may well be working.
    QStringList tenants;

    static QueueEntry of(const FleetState &fleet, const Incident &incident);
};

/// The open shared cause that speaks for the incident, or for a resolved one the cause that it ended under.
const Incident *causeOf(const FleetState &fleet, const Incident &incident);
/// A leak is never on the shelf.
QueuePart partOf(const Incident &incident, Instant now);

/// Leaks first; then by GPUs lost, a tenant's before ours, and SLA time left. Resolved ones come newest first.
/// What a shared cause has taken over is left out.
QList<QueueEntry> entriesIn(const FleetState &fleet, QueuePart part, Instant now);
/// The resolved part of entriesIn(), as rows of FleetState::incidents(), with nothing unpacked.
QList<int> resolvedRows(const FleetState &fleet);
/// A node that several of the incidents keep from work counts once.
int gpusLostTo(const FleetState &fleet, const QList<QueueEntry> &entries);

struct IncidentFilter {
    enum class Kind { All, Critical, Unacknowledged, NeedsPerson, Mine };

    Kind kind = Kind::All;
    /// Each word must be in its title, id, rules, parts, nodes, racks, tenants or owner.
    QString text;
    QString me;

    /// An open leak passes every filter.
    [[nodiscard]] bool accepts(const FleetState &fleet, const QueueEntry &entry) const;
};
std::span<const EnumEntry<IncidentFilter::Kind>> entriesOf(IncidentFilter::Kind tag);

} // namespace fleet
