#include "models/engine/Conductor.h"

#include "models/fleet/FleetState.h"
#include "models/workflows/Catalogue.h"

namespace fleet {

StepContext contextOfStep(const Services &services, const SettingsPointer &settings, const FleetState &fleet,
                          const Action &action, int step) {
    const Device &device = fleet.devices().value(action.deviceId);
    const Action *run = fleet.openRun(device.id);
    return {.services = services,
            .settings = settings,
            .action = action,
            .device = device,
            .type = fleet.typeOf(device),
            .siteName = fleet.siteOf(device).name,
            .memo = action.steps[step].memo,
            .isBeingBurntIn = run != nullptr && run->kind == ActionKind::BurnIn,
            .fleet = needsFleet(action.steps[step].id) ? std::make_shared<const FleetState>(fleet) : nullptr,
            .hookup = fleet.hookups.value(device.id)};
}

} // namespace fleet
