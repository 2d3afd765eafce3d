#pragma once

#include "models/views/Badge.h"
#include "models/views/IncidentQueue.h"

// What the console and fleetctl both say of an incident.

namespace fleet {

/// Its title, in the tone of its severity.
Badge titleBadge(const Incident &incident);
Badge stageBadge(const Incident &incident);
/// Time left, or overdue. Empty without an SLA.
Badge slaBadge(const Incident &incident, Instant now);

/// Its node, or how many it has.
QString subjectText(const FleetState &fleet, const Incident &incident);
/// The names of the devices: each of a few, and ranges for many.
QString namesText(const FleetState &fleet, const QStringList &deviceIds);
/// "8 GPUs lost", "144 GPUs unseen", or nothing.
QString costText(const QueueEntry &entry);
/// With its zone, and without its date if that is today's.
QString clockText(Instant instant, Instant now);
/// How often, first and last.
QString countText(const Symptom &symptom, Instant now);
/// What automation does next, and when; or how it ended.
QString nextText(const Incident &incident, Instant now);
/// Who has acknowledged it, has it and has shelved it, a line each.
QStringList handlingLines(const Incident &incident, Instant now);
/// Its spare, and whether the node is proposed for retirement.
QStringList repairLines(const FleetState &fleet, const Incident &incident);

/// The nodes that an approval lets automation act on.
QStringList approvedDevices(const FleetState &fleet, const Incident &incident);
/// Exactly what an approval lets automation do, and to whom.
QString approvalText(const FleetState &fleet, const Incident &incident);
/// What resolving it by hand does, and leaves undone.
QString resolutionText(const FleetState &fleet, const Incident &incident);

/// Why an action was asked for and let through or held, a line each: the rule, the readings, the guards.
QStringList whyLines(const Action &action);

} // namespace fleet
