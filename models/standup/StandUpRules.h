#pragma once

#include "models/engine/Guards.h"

// What other systems add to the guards and the workflows.
namespace fleet {

inline constexpr auto kRotationRule = "rule:password-rotation";
inline constexpr auto kNetworkRule = "rule:network";

inline bool isScheduledRotation(const Action &action) {
    return action.kind == ActionKind::RotatePassword && action.actor == kRotationRule;
}

/// It needs no approval on a tenant's node: our own BMC password, or the way back from the quarantine VLAN.
bool leavesTenantAlone(const Action &action, const Device &device, const FleetState &fleet);
/// Its workflow may move the node to another VLAN.
bool movesNetwork(const Action &action);

Ruling checkStandUp(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings);

/// A workflow's steps, with those that the device's site and profile call for.
QStringList fitToSite(QStringList steps, const Action &action, const FleetState &fleet, const Settings &settings);

} // namespace fleet
