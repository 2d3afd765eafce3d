#include "models/views/RackSummary.h"

#include "models/base/Text.h"

#include <bitset>
#include <cmath>
#include <numeric>

namespace fleet {

RackSummary RackSummary::of(const Rack &rack, const QueryScope &scope) {
    constexpr int kUsualHeight = 42;
    RackSummary summary{.drawnUnits = rack.heightUnits.value_or(kUsualHeight)};
    std::bitset<512> halves;
    for (const int row : scope.fleet.deviceRowsIn(rack.id)) {
        const Device &device = scope.fleet.devices().at(row);

        ++summary.devices;
        summary.toEnrol += static_cast<int>(isReadyFor(ActionKind::Enrol, device));
        summary.toAdopt += static_cast<int>(isReadyFor(ActionKind::Adopt, device));
        summary.needingAttention += static_cast<int>(needsAttention(device, scope.healthOf(device)));
        if (!device.place.position) {
            continue;
        }
        const double top = *device.place.position + scope.fleet.typeOf(device).heightUnits.value_or(1);
        for (auto half = static_cast<size_t>(*device.place.position * 2);
             half < std::min(static_cast<size_t>(top * 2), halves.size()); ++half) {
            halves.set(half);
        }
        summary.drawnUnits = std::max(summary.drawnUnits, static_cast<int>(std::ceil(top)) - rack.firstUnit);
    }
    summary.usedUnits = static_cast<double>(halves.count()) / 2;
    return summary;
}

QList<int> racksInWalkingOrder(const FleetState &fleet) {
    QList<int> rows(fleet.racks.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, [&fleet](int leftRow, int rightRow) {
        const Rack &left = fleet.racks.at(leftRow);
        const Rack &right = fleet.racks.at(rightRow);
        if (left.siteId != right.siteId) {
            return compareNaturally(fleet.sites.value(left.siteId).name, fleet.sites.value(right.siteId).name) < 0;
        }
        const int byLocation = compareNaturally(left.location, right.location);
        return (byLocation != 0 ? byLocation : compareNaturally(left.name, right.name)) < 0;
    });
    return rows;
}

} // namespace fleet
