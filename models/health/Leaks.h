#pragma once

#include "models/health/Round.h"

namespace fleet {

/// Holds what a leak may have reached, at once and whatever the switch and the breaker say, and ends the incident
/// when the sensor is dry and every held node has been inspected.
void advanceLeak(Round &round, Incident incident);

/// The devices that the leak still holds.
QStringList uninspected(const FleetState &fleet, const Incident &incident);

} // namespace fleet
