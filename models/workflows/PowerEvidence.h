#pragma once

#include "models/ports/Bmc.h"

namespace fleet {

/// True if `after` shows that a reset has happened since `before`. A restart may never read as off.
inline bool showsReset(const PowerReading &before, const PowerReading &after) {
    return after.state != before.state || after.resetMarker != before.resetMarker ||
           (after.isBooting && !before.isBooting);
}

inline PowerState stateAfter(PowerCommand command) {
    return command == PowerCommand::Off ? PowerState::Off : PowerState::On;
}

/// A machine that is off is switched on: some BMCs refuse to restart it.
inline PowerCommand commandFor(PowerCommand wanted, PowerState state) {
    return wanted == PowerCommand::Restart && state == PowerState::Off ? PowerCommand::On : wanted;
}

} // namespace fleet
