#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

struct TenantSummary {
    Tenant tenant; ///< Its record, or its name with the defaults.
    bool hasRecord = false;
    int servers = 0;
    int gpus = 0;
    int openIncidents = 0;
};

/// Every tenant that has a record or that a device names, by name.
QList<TenantSummary> tenantsOf(const FleetState &fleet);
/// The one of that name, whatever its case, or a new one with the defaults.
TenantSummary tenantNamed(const FleetState &fleet, const QString &name);
/// A duration; or nothing, `default` or `0s` for the site's own SLA.
Result<Duration> parseSla(const QString &text);

} // namespace fleet
