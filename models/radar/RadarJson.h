#pragma once

#include "models/radar/Chronicle.h"
#include "models/views/Snapshot.h"

// What a tenant is shown: no rack, address, person or other tenant. Fields may be added here, never renamed.

namespace fleet::radar {

QJsonValue orNull(const QString &text);
QJsonValue orNull(Instant time);

/// It is in the tenant's custody now.
bool isDeliveredTo(const Device &device, const QString &tenantId);
/// The ids of the nodes that run a job. None where no scheduler is watched.
using BusyNodes = std::optional<QSet<QString>>;

QJsonObject identityOf(const FleetState &fleet, const Device &device);
QJsonObject nodeJson(const Snapshot &snapshot, const Chronicle &chronicle, const Device &device, const BusyNodes &busy);
QJsonObject capacityJson(const Snapshot &snapshot, const QString &tenantId, const BusyNodes &busy);

/// `open`, `remediating`, `repair` or `resolved`.
QString stateOf(const Incident &incident);
QJsonObject incidentJson(const FleetState &fleet, const Incident &incident);
QJsonObject maintenanceJson(const FleetState &fleet, const Maintenance &window);

/// Node-hours in the tenant's custody between the two times, and how many of them a fault kept from work.
QJsonObject availabilityJson(const Snapshot &snapshot, const Chronicle &chronicle, const QString &tenantId,
                             Instant from, Instant to);

} // namespace fleet::radar
