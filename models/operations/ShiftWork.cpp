#include "models/operations/ShiftWork.h"

#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/operations/FloorWork.h"
#include "models/operations/HubWork.h"
#include "models/operations/Intents.h"
#include "models/ports/HubLink.h"
#include "models/shift/Checklists.h"
#include "models/shift/ShiftHandover.h"
#include "models/shift/ShiftLists.h"

#include <QJsonArray>

namespace fleet {

Result<> pauseRack(Workspace &workspace, const Rack &rack, const QString &length, const QString &reason) {
    FLEET_ASSIGN(const Duration duration, parseDuration(length));
    FLEET_TRY(recordFact(workspace,
                         {.kind = ActionKind::PauseRack,
                          .reason = reason,
                          .argument = durationText(duration),
                          .facts = {{fact::kRack, rack.id}}},
                         nullptr, rack.siteId));
    return {};
}

Result<> reviewBreaker(Workspace &workspace, const Snapshot &snapshot, const QString &siteId,
                       const QStringList &releasedIds, const QString &reason) {
    FLEET_TRY(checkedRequest({.kind = ActionKind::ResetBreaker, .reason = reason}));
    if (snapshot.settings->roleOf(workspace.actor()) < Role::Lead &&
        workspace.hub() == nullptr) { // Before anything is dropped.
        return Error{ErrorKind::Refused, Tr::tr("Approving this needs the role %1.").arg(nameOf(Role::Lead)),
                     Tr::tr("Ask a lead.")};
    }
    QStringList dropped;
    for (const Row &row : heldByBreaker(snapshot, siteId).rows) {
        if (!releasedIds.contains(row.key)) {
            dropped.append(row.key);
        }
    }
    FLEET_TRY(decideAbout(workspace, ActionKind::Cancel, dropped));
    return resetBreaker(workspace, siteId, reason);
}

QString homeSiteOf(const Workspace &workspace, const FleetState &fleet) {
    const bool isLimited = workspace.hub() != nullptr && !workspace.hub()->status().me.sites.isEmpty();
    return isLimited && !fleet.sites.isEmpty() ? fleet.sites.at(0).id : QString();
}

Result<> acceptShift(Workspace &workspace, const Snapshot &snapshot, const QStringList &crew, const QString &note) {
    const QString siteId = homeSiteOf(workspace, snapshot.fleet);
    FLEET_TRY(recordFact(workspace, shiftAcceptance(crew, note), nullptr, siteId));
    for (const Check &check : checksOf(snapshot)) {
        if (check.isAutomatic && check.done == nullptr) {
            FLEET_TRY(recordFact(workspace, check.signOff({}), nullptr, siteId));
        }
    }
    return {};
}

QString TicketStatus::text(Instant now) const {
    return waiting == 0 ? QString()
                        : Tr::tr("Deliveries waiting for a ticket system: %1. The oldest is %2 old.")
                              .arg(waiting)
                              .arg(roughDurationText(now - oldestAt));
}

TicketStatus TicketStatus::fetch(Workspace &workspace, const FleetState &fleet, const std::stop_token &stop) {
    HubLink *hub = workspace.hub();
    const auto tickets = hub != nullptr && hub->status().state == LinkState::Connected
                             ? hubList("tickets").fetch(*hub, stop)
                             : Result<QJsonArray>();
    TicketStatus status{.oldestAt = workspace.services().clock.now()};
    for (const auto &entry : tickets ? *tickets : QJsonArray()) {
        const QJsonObject ticket = entry.toObject();
        const QString incidentId = ticket[u"incident"].toString();
        status.numbers.insert(incidentId, ticket[u"number"].toString());
        if (ticket[u"state"] == "opening" || !ticket[u"problem"].toString().isEmpty()) {
            const Incident *incident = fleet.incidents().find(incidentId);
            ++status.waiting;
            status.oldestAt = incident != nullptr ? std::min(status.oldestAt, incident->openedAt) : status.oldestAt;
        }
    }
    status.numbers.remove({});
    return status;
}

} // namespace fleet
