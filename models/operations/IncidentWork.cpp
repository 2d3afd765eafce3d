#include "models/operations/IncidentWork.h"

#include "models/health/Incident.h"
#include "models/operations/Intents.h"

namespace fleet {
namespace {

Result<> decideRequest(Workspace &workspace, ActionRequest request, const QString &incidentId = {},
                       const QByteArray &attachment = {}) {
    request.actor = workspace.actor();
    FLEET_ASSIGN(const ActionRequest checked, checkedRequest(request));
    Action intent = makeIntent(checked, nullptr, workspace.services().clock.now());
    intent.incidentId = incidentId;
    FLEET_TRY(decideOne(workspace, intent, attachment));
    return {};
}

} // namespace

Result<> handleIncident(Workspace &workspace, const QString &incidentId, const IncidentRequest &request) {
    if (request.attachment.size() > IncidentEvidence::kMaxBytes || request.attachment.contains('\0')) {
        return Error{ErrorKind::Input,
                     Tr::tr("%1 is not a text of at most %2 KiB.")
                         .arg(request.value, QString::number(IncidentEvidence::kMaxBytes >> 10)),
                     Tr::tr("Attach the part of the log that matters, as UTF-8.")};
    }
    return decideRequest(workspace, {.kind = request.kind, .reason = request.text, .argument = request.value},
                         incidentId, request.attachment);
}

Result<> setAutomationPaused(Workspace &workspace, bool isPaused, const QString &reason) {
    return decideRequest(
        workspace, {.kind = isPaused ? ActionKind::PauseAutomation : ActionKind::ResumeAutomation, .reason = reason});
}

Result<> saveTenant(Workspace &workspace, const Tenant &tenant) {
    return decideRequest(workspace, {.kind = ActionKind::SetTenant, .argument = tenant.name}, {}, json::encode(tenant));
}

} // namespace fleet
