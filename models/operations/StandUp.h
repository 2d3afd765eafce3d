#pragma once

#include "models/ports/Bmc.h"
#include "models/ports/Workspace.h"
#include "models/views/Snapshot.h"

// What the console and fleetctl both do to stand a site up.
namespace fleet {

/// Signs in and says what answered; for switches, the first that the system matches. On a replica the hub does it, with
/// the system as it was saved. `typed` is a secret that has not been saved yet.
Result<QString> testSystem(const Services &services, const FleetState &fleet, const Settings &settings,
                           const SystemSetting &system, Stop stop, const Secret &typed = {});

/// A checked intent about a site. With no id, about all of them.
Result<Action> siteIntent(const Workspace &workspace, const QString &siteId, ActionRequest request);
/// What has these systems asked now, by their names or kinds with commas between; with none, all. A hub takes an intent
/// only for a site, so a replica's name one that each system serves.
Result<QList<Action>> syncIntents(const Workspace &workspace, const FleetState &fleet, const Settings &settings,
                                  const QString &which);
/// Has the authority decide one.
Result<Action> decideForSite(Workspace &workspace, const QString &siteId, const ActionRequest &request);

ActionRequest planRequest(ActionKind kind, const QString &racks, const QString &tenant);
Result<ActionRequest> sweepRequest(const QString &range, const QString &port);

} // namespace fleet
