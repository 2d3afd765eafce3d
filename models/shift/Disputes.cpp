#include "models/shift/Disputes.h"

#include "models/audit/Walk.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"

namespace fleet {
namespace {

using enum TableColumn::Style;

QString statementOf(const Action &action, const QString &what) {
    return Tr::tr("%1 (%2, %3)").arg(what, action.actor, localTimeText(action.createdAt)) +
           (action.isOpen() ? u' ' + Tr::tr("Not yet sent.") : QString());
}

} // namespace

ActionRequest Dispute::settlement(int side, const QString &reason) const {
    return {.kind = ActionKind::Settle,
            .reason = reason,
            .facts = {{fact::kKeep, sides.at(side).second}, {fact::kDrop, sides.at(1 - side).second}}};
}

QList<Dispute> disputesOf(const Snapshot &snapshot, const PartLedger &parts) {
    const FleetState &fleet = snapshot.fleet;
    QList<Dispute> disputes;
    for (const auto &[first, second] : parts.conflicts()) {
        const auto side = [&fleet](const Stay &stay) {
            return std::pair(
                statementOf(fleet.actions().value(stay.fittedBy),
                            Tr::tr("%1 is in %2, %3")
                                .arg(stay.serial, fleet.devices().value(stay.deviceId).label(), stay.slot)),
                stay.fittedBy);
        };
        disputes.append({equalsIgnoringCase(first.serial, second.serial) ? Tr::tr("One part in two slots")
                                                                         : Tr::tr("Two parts in one slot"),
                         first.deviceId,
                         {side(first), side(second)}});
    }
    QSet<QString> settled;
    const QList<const Action *> facts = fleet.floorFacts();
    for (const Action *action : facts) {
        if (action->kind == ActionKind::Settle) {
            settled << action->facts.value(fact::kKeep) << action->facts.value(fact::kDrop);
        }
    }
    for (const Action *action : facts) {
        if (action->kind == ActionKind::UnpermittedWork && !settled.contains(action->id)) {
            disputes.append({Tr::tr("Work without a permit on %1").arg(fleet.devices().value(action->deviceId).label()),
                             action->deviceId,
                             {std::pair(statementOf(*action, action->reason), action->id),
                              {Tr::tr("No such work was done."), {}}}});
        }
    }
    for (const HandedIn &sighting : handedInSightings(fleet)) {
        if (sighting.standing == Standing::Conflict && !settled.contains(sighting.id)) {
            disputes.append({Tr::tr("Audit: %1").arg(sighting.name),
                             sighting.deviceId,
                             {std::pair(sighting.seen, sighting.id), {sighting.recorded, {}}}});
        }
    }
    return disputes;
}

Section disputeList(const QList<Dispute> &disputes) {
    Section section{
        "conflicts",
        Tr::tr("Conflicts"),
        {{"subject", Tr::tr("About"), 240}, {"first", Tr::tr("One account")}, {"second", Tr::tr("The other")}},
        Tr::tr("No observation conflicts with another, or with the records.")};
    for (const Dispute &dispute : disputes) {
        section.rows.append({{Badge{dispute.subject, Tone::Warning}, dispute.sides[0].first, dispute.sides[1].first},
                             dispute.deviceId,
                             {},
                             dispute.sides[0].second});
    }
    return section;
}

} // namespace fleet
