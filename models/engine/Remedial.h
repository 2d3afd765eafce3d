#pragma once

#include "models/engine/Action.h"
#include "models/fleet/Tenant.h"

#include <algorithm>

// What tells an incident's own actions from the rest.

namespace fleet {

inline bool isRemedial(const Action &action) {
    return action.isAutomatic() && !action.incidentId.isEmpty();
}

/// Stands in an action's `approvedBy` where its tenant's policy has taken the place of a lead.
inline QString approvalByPolicy(TenantPolicy policy) {
    return "policy:" + nameOf(policy);
}

inline bool isApprovedByPolicy(const Action &action) {
    return action.approvedBy.startsWith(u"policy:");
}

/// A drain that only waits for the work to end by itself.
inline bool isPassiveDrain(const Action &action) {
    return action.kind == ActionKind::Drain && action.approvedBy == approvalByPolicy(TenantPolicy::WhenIdle);
}

inline bool isHeldBy(const Device &device, const QString &owner, HoldKind kind = HoldKind::Cordon) {
    return std::ranges::any_of(device.holds,
                               [&](const Hold &hold) { return hold.kind == kind && hold.owner == owner; });
}

} // namespace fleet
