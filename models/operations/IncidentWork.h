#pragma once

#include "models/fleet/Tenant.h"
#include "models/ports/Workspace.h"

// What the console and fleetctl both do with incidents, tenants and the switch. Each is journalled and decided at once;
// a refusal is an error.

namespace fleet {

struct IncidentRequest {
    /// Acknowledge, Assign, Note, Snooze, ApproveRemedy or Resolve.
    ActionKind kind = ActionKind::Acknowledge;
    QString text; ///< The note, or the reason, which Snooze and Resolve need.
    /// Assign: the user, or nobody. Snooze: a duration of at most 7d, or `0s` to end it. Note: the attachment's name.
    QString value;
    QByteArray attachment; ///< For a Note: a text of at most IncidentEvidence::kMaxBytes.
};

Result<> handleIncident(Workspace &workspace, const QString &incidentId, const IncidentRequest &request);
Result<> setAutomationPaused(Workspace &workspace, bool isPaused, const QString &reason);
/// Creates or replaces the record of the tenant with that name.
Result<> saveTenant(Workspace &workspace, const Tenant &tenant);

} // namespace fleet
