#include "models/views/FleetCounts.h"

#include <algorithm>

namespace fleet {

FleetCounts FleetCounts::of(const QueryScope &scope) {
    FleetCounts counts;
    QList<std::pair<Tone, int>> attention;
    for (int row = 0; row < scope.fleet.devices().size(); ++row) {
        const Device &device = scope.fleet.devices().at(row);
        const Health health = scope.healthOf(device);
        if (device.isServer()) {
            ++counts.servers;
            ++counts.serversByLifecycle.at(static_cast<size_t>(device.lifecycle));
            counts.gpus += device.observed.gpuCount.value_or(0);
            counts.schedulableServers += static_cast<int>(device.isSchedulable());
        }
        if (health != Health::Unknown || isReadingExpected(device)) {
            ++counts.byHealth.at(static_cast<size_t>(health));
        }
        counts.toAdopt += static_cast<int>(isReadyFor(ActionKind::Adopt, device) && device.findings.isEmpty() &&
                                           scope.fleet.openRun(device.id) == nullptr);
        if (needsAttention(device, health)) {
            attention.append({headline(device, scope).tone, row});
        }
    }
    std::ranges::stable_sort(attention, std::greater(), &std::pair<Tone, int>::first);
    for (const auto &[tone, row] : std::as_const(attention)) {
        counts.attention.append(row);
    }
    return counts;
}

QString FleetCounts::queryFor(Health health) {
    return Query::term("health", nameOf(health)) +
           (health == Health::Unknown ? " monitored:yes -lifecycle:planned,retired" : "");
}

} // namespace fleet
