#pragma once

#include "models/fleet/FleetState.h"

#include <QRandomGenerator>

namespace fleet::test {

/// What somebody asks for on seeing the fleet so: mostly a sensible next step for some server, and otherwise anything.
/// The two leads are "ann" and "bo". They mostly keep to the `favourite` row, so that one server gets far.
Action nextWish(const FleetState &fleet, const QString &actor, Instant now, QRandomGenerator &random, int favourite);

} // namespace fleet::test
