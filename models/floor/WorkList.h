#pragma once

#include "models/floor/PartLedger.h"
#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// What a repair waits for.
enum class Awaited { Technician, Approval, Drain, Tenant, Part, Vendor, Hands, Test };
std::span<const EnumEntry<Awaited>> entriesOf(Awaited tag);

/// One node that needs a person. Its pointers are into the snapshot.
struct Repair {
    const Device *device = nullptr;
    const Incident *incident = nullptr;
    const Hold *permit = nullptr;
    const Action *request = nullptr;     ///< For a permit, and not yet granted.
    const Action *preparation = nullptr; ///< The one that granted the permit.
    const Action *scan = nullptr;        ///< The holder's latest under this permit.
    QString assignedTo;                  ///< By a note, for a repair that has no incident.
    QString fault;
    PartFault culprit;
    QString partKind;
    QStringList spares;
    Awaited awaited = Awaited::Technician;
    Badge readiness;

    [[nodiscard]] QString assignee() const;
    [[nodiscard]] bool hasHandsIn() const { return scan != nullptr; }
};

/// In walking order: site, room, rack, and from the top down.
QList<Repair> repairsOf(const Snapshot &snapshot, const PartLedger &parts);
/// Those that are the person's or nobody's. With no name, all.
Section workList(const Snapshot &snapshot, const QList<Repair> &repairs, const QString &person);
/// A person's permit, granted or as last heard of.
const Device *permitOf(const FleetState &fleet, const QString &person, const QString &preferredId = {});

/// What scanning a label at the rack comes to.
struct ScanVerdict {
    bool isAccepted = false;
    QString headline;
    QString detail;
    const Device *device = nullptr; ///< Of the permit.
    std::optional<ActionRequest> record;
};
ScanVerdict judgeScan(const Snapshot &snapshot, const QString &person, const QString &text, bool isTyped,
                      const QString &preferredId = {});
/// Ends the person's own permit. It may wait a week for a hub, and ends no later permit.
ActionRequest scanOutOf(const Hold &permit);

/// For a repair that has no incident, such as a failed burn-in. It holds until the node passes one.
ActionRequest assignmentTo(const QString &person);

} // namespace fleet
