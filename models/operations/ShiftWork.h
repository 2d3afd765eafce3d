#pragma once

#include "models/ports/Workspace.h"
#include "models/views/Snapshot.h"

// What the console and fleetctl both do for a shift lead. These block.
namespace fleet {

Result<> pauseRack(Workspace &workspace, const Rack &rack, const QString &length, const QString &reason);
/// Cancels all that the breaker holds except `releasedIds`, and then resets it.
Result<> reviewBreaker(Workspace &workspace, const Snapshot &snapshot, const QString &siteId,
                       const QStringList &releasedIds, const QString &reason);
/// Also signs off, with what they find now, the checks that a machine does.
Result<> acceptShift(Workspace &workspace, const Snapshot &snapshot, const QStringList &crew, const QString &note);
/// The one site that a fact of no device belongs to, for somebody whose token does not cover all. Otherwise none.
QString homeSiteOf(const Workspace &workspace, const FleetState &fleet);

struct TicketStatus {
    TextMap numbers; ///< By incident.
    int waiting = 0;
    Instant oldestAt;

    /// Empty if nothing waits.
    [[nodiscard]] QString text(Instant now) const;
    /// Nothing without a hub, or while it is out of reach.
    static TicketStatus fetch(Workspace &workspace, const FleetState &fleet, const std::stop_token &stop);
};

} // namespace fleet
