#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/Store.h"
#include "models/ports/Tickets.h"

namespace fleet {

/// Where it is, what was found, the evidence, and what automation has tried.
Result<TicketText> ticketFor(const FleetState &fleet, Store &store, const Incident &incident);
/// For a device that is in repair without an incident: it has failed its enrolment or its tests.
TicketText ticketFor(const FleetState &fleet, const Device &device);

/// The incident's timeline after that time, less what ticket systems added to it.
QString newsSince(const Incident &incident, Instant time);

} // namespace fleet
