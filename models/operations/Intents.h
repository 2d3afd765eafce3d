#pragma once

#include "models/ports/Workspace.h"

// What the console and fleetctl both do with actions.

namespace fleet {

/// The request in its stored form, or what it lacks.
Result<ActionRequest> checkedRequest(ActionRequest request);

/// The devices that "enrol all" or "adopt all" takes: the planned or the running ones that have a BMC address.
QStringList candidatesFor(ActionKind kind, const FleetState &fleet);

/// Has the authority decide one intent that changes only records. A refusal is an error.
Result<Action> decideOne(Workspace &workspace, const Action &intent, const QByteArray &attachment = {});

/// Cancels or approves actions. Returns the requests as decided, in the same order.
Result<QList<Action>> decideAbout(Workspace &workspace, ActionKind kind, const QStringList &actionIds);
/// The same, with the first refusal as an error.
Result<> decideAll(Workspace &workspace, ActionKind kind, const QStringList &actionIds);

Result<> resetBreaker(Workspace &workspace, const QString &siteId, const QString &reason);

/// A new request like a finished one. Its steps run from the top, and skip what is already so.
ActionRequest retryOf(const Action &action, const QString &actor);

/// Journals the request, then gives the login of the device's BMC, or of an account that we added to it.
Result<Credential> revealPassword(Workspace &workspace, const FleetState &fleet, const Device &device,
                                  const QString &addedUser = {});

} // namespace fleet
