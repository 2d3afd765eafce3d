#include "models/operations/Intents.h"

#include "models/fleet/Query.h"
#include "models/floor/FloorRules.h"
#include "models/workflows/BmcAccess.h"

namespace fleet {

Result<ActionRequest> checkedRequest(ActionRequest request) {
    constexpr int kMaxReasonLength = 2000;
    request.reason = request.reason.trimmed();
    if ((needsReason(request.kind) && request.reason.isEmpty()) || request.reason.size() > kMaxReasonLength) {
        return Error{
            ErrorKind::Usage,
            Tr::tr("\"%1\" needs a reason, of at most %2 characters.").arg(labelOf(request.kind)).arg(kMaxReasonLength),
            Tr::tr("Say why, for whoever reads the journal (in fleetctl, --reason).")};
    }
    FLEET_TRY(checkFacts(request));
    FLEET_ASSIGN(request.argument, checkedArgument(request.kind, request.argument));
    return request;
}

QStringList candidatesFor(ActionKind kind, const FleetState &fleet) {

    QStringList ids;
    for (const auto &device : fleet.devices()) {
        if (isReadyFor(kind, *device)) {
            ids.append(device->id);
        }
    }
    return ids;
}

Result<Action> decideOne(Workspace &workspace, const Action &intent, const QByteArray &attachment) {
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide({intent}, attachment));
    if (decided.front().status != ActionStatus::Done && decided.front().status != ActionStatus::Queued) {
        return Error{ErrorKind::Refused, decided.front().cause, decided.front().remedy};
    }
    return decided.front();
}

Result<QList<Action>> decideAbout(Workspace &workspace, ActionKind kind, const QStringList &actionIds) {
    QList<Action> requests;
    for (const QString &id : actionIds) {
        requests.append(makeIntent({.kind = kind, .actor = workspace.actor(), .argument = id}, nullptr,
                                   workspace.services().clock.now()));
    }
    return workspace.decide(requests, {});
}

Result<> decideAll(Workspace &workspace, ActionKind kind, const QStringList &actionIds) {
    FLEET_ASSIGN(const QList<Action> requests, decideAbout(workspace, kind, actionIds));
    for (const Action &request : requests) {
        if (request.status != ActionStatus::Done && request.status != ActionStatus::Queued) {
            return Error{ErrorKind::Refused, request.cause, request.remedy};
        }
    }
    return {};
}

Result<> resetBreaker(Workspace &workspace, const QString &siteId, const QString &reason) {
    FLEET_ASSIGN(const ActionRequest request,
                 checkedRequest({.kind = ActionKind::ResetBreaker, .actor = workspace.actor(), .reason = reason}));
    Action intent = makeIntent(request, nullptr, workspace.services().clock.now());
    intent.siteId = siteId;
    FLEET_TRY(decideOne(workspace, intent));
    return {};
}

ActionRequest retryOf(const Action &action, const QString &actor) {
    return {.kind = action.kind,
            .actor = actor,
            .reason = action.reason,
            .argument = action.argument,
            .facts = action.facts};
}

Result<Credential> revealPassword(Workspace &workspace, const FleetState &fleet, const Device &device,
                                  const QString &addedUser) {
    const Services &services = workspace.services();
    FLEET_TRY(decideOne(
        workspace, makeIntent({.kind = ActionKind::RevealPassword, .actor = workspace.actor(), .argument = addedUser},
                              &device, services.clock.now())));
    if (!addedUser.isEmpty()) {
        FLEET_ASSIGN(const Secret password, services.secrets.resolve("store:" + bmcPasswordName(device.id, addedUser)));
        return Credential{addedUser, password};
    }
    FLEET_ASSIGN(const SettingsPointer settings, services.settings.load());
    return knownCredential(services, *settings, device, fleet.typeOf(device), fleet.siteOf(device).name);
}

} // namespace fleet
