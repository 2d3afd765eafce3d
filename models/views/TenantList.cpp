#include "models/views/TenantList.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

#include <algorithm>

namespace fleet {

QList<TenantSummary> tenantsOf(const FleetState &fleet) {
    QHash<QString, TenantSummary> byId;
    for (const auto &tenant : fleet.tenants) {
        byId.insert(tenant->id, {.tenant = *tenant, .hasRecord = true});
    }
    for (const auto &device : fleet.devices()) {
        const QString id = Tenant::idOf(device->tenant);
        if (id.isEmpty() || device->lifecycle == Lifecycle::Retired) {
            continue;
        }
        TenantSummary &summary = byId[id];
        if (summary.tenant.id.isEmpty()) {
            summary.tenant = {.id = id, .name = device->tenant.simplified()};
        }
        summary.servers += static_cast<int>(device->isServer());
        summary.gpus += device->observed.gpuCount.value_or(0);
    }
    for (const Incident *incident : fleet.openIncidents()) {
        if (const auto found = byId.find(Tenant::idOf(incident->tenant));
            found != byId.end() && !incident->isShared()) {
            ++found->openIncidents;
        }
    }
    QList<TenantSummary> tenants = byId.values();
    std::ranges::sort(tenants, [](const TenantSummary &left, const TenantSummary &right) {
        return compareNaturally(left.tenant.name, right.tenant.name) < 0;
    });
    return tenants;
}

TenantSummary tenantNamed(const FleetState &fleet, const QString &name) {
    const QString id = Tenant::idOf(name);
    for (const TenantSummary &summary : tenantsOf(fleet)) {
        if (summary.tenant.id == id) {
            return summary;
        }
    }
    return {.tenant = {.id = id, .name = name.simplified()}};
}

Result<Duration> parseSla(const QString &text) {
    const QString word = text.trimmed();
    return word.isEmpty() || equalsIgnoringCase(word, u"default") ? Result(Duration{}) : parseDuration(word);
}

} // namespace fleet
