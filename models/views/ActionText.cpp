#include "models/views/ActionText.h"

#include "models/base/Text.h"
#include "models/views/IncidentText.h"
#include "models/workflows/Catalogue.h"

namespace fleet {

QString targetText(const FleetState &fleet, const Action &action) {
    if (const Device *device = fleet.devices().find(action.deviceId)) {
        return device->label();
    }
    if (const Incident *incident = fleet.incidents().find(action.incidentId)) {
        return subjectText(fleet, *incident);
    }
    return action.kind == ActionKind::ResetBreaker ? fleet.sites.value(action.siteId).name : action.argument;
}

QString progressText(const Action &action) {
    if (const StepRecord *step = action.currentStep(); step != nullptr && action.status == ActionStatus::Running) {
        if (action.cancelledBy.isEmpty() && (step->id == u"validate" || step->id == u"burn-in") &&
            !step->note.isEmpty()) {
            return step->note; // It names the test.
        }
        const QString doing = action.cancelledBy.isEmpty() ? stepLabel(step->id) : Tr::tr("Cancelling");
        return joinFilled({doing, step->note}, ": ");
    }
    return action.cause.isEmpty() ? action.reason : action.cause;
}

} // namespace fleet
