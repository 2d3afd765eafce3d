#pragma once

#include "models/floor/WorkList.h"

// What a shift lead works through.
namespace fleet {

/// By the time left to each one's SLA. `tickets` gives a ticket's number by its incident.
Section repairQueue(const Snapshot &snapshot, const QList<Repair> &repairs, const TextMap &tickets = {});
Section workload(const Snapshot &snapshot, const QList<Repair> &repairs);
/// Actions, and incidents, that wait for a second person. A row's key is its action's id.
Section approvals(const Snapshot &snapshot);
/// What a tripped breaker holds back, each judged afresh as if it had been reset.
Section heldByBreaker(const Snapshot &snapshot, const QString &siteId);
/// Permits first. A row's key is the hold's kind, a space and its owner.
Section permitsAndHolds(const Snapshot &snapshot, const QList<Repair> &repairs);
Section maintenanceWindows(const Snapshot &snapshot);

} // namespace fleet
