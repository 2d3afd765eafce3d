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
/// Nodes, slots and parts that failed again soon after a repair.
Section repeatOffenders(const Snapshot &snapshot, const PartLedger &parts);
Section maintenanceWindows(const Snapshot &snapshot);

/// Something that a lead must look at or choose between.
struct Dispute {
    QString subject;
    QString deviceId;
    /// Each side: what it says, and the id of its observation. The second may have none, where it is the records.
    std::array<std::pair<QString, QString>, 2> sides;

    /// Records that one side is right. Nothing else is changed.
    [[nodiscard]] ActionRequest settlement(int side, const QString &reason) const;
};
QList<Dispute> disputesOf(const Snapshot &snapshot, const PartLedger &parts);
Section disputeList(const QList<Dispute> &disputes);

} // namespace fleet
