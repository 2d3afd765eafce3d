#pragma once

#include "models/views/Badge.h"
#include "models/views/Snapshot.h"

// How far automation can be relied on just now, and what is said of a leak.

namespace fleet {

/// Whether an engine is judging signals.
Badge watchBadge(const Snapshot &snapshot);
Badge switchBadge(const Automation &automation);
/// Tripped if any site's is.
Badge breakerBadge(const FleetState &fleet);
/// The disruptions that the site's breaker is counting.
int recentDisruptions(const Site &site, const Snapshot &snapshot);
/// Who paused automation, when and why.
QString pauseText(const Automation &automation, Instant now);

/// Those of the leak's nodes whose inspection has yet to be recorded.
QStringList awaitingInspection(const FleetState &fleet, const Incident &leak);
/// Where and when.
QString leakHeadline(const Snapshot &snapshot, const Incident &leak);
/// Whom to call, what the rack's own protection reports, the nodes at risk, and who has hands in them.
QStringList leakLines(const Snapshot &snapshot, const Incident &leak);

} // namespace fleet
