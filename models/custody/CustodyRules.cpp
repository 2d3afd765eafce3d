#include "models/custody/CustodyRules.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/firmware/Campaigns.h"
#include "models/floor/FloorRules.h"
#include "models/health/IncidentBook.h"

namespace fleet {

namespace {

Ruling refuse(Guard guard, const QString &cause, const QString &remedy) {
    return {Verdict::Refuse, guard, cause, remedy};
}

HandoverEvidence burnInEvidence(const FleetState &fleet, const Device &device) {
    HandoverEvidence evidence{"burn_in", Tr::tr("Burn-in")};
    const Action *test = fleet.latestBurnIn(device.id);
    // A remedy's short load test leaves the network out, so it only keeps an earlier burn-in good.
    if (test != nullptr && test->status == ActionStatus::Done && !test->incidentId.isEmpty()) {
        test = nullptr;
        for (const Action *action : fleet.actionsOn(device.id)) {
            if (action->kind == ActionKind::BurnIn && action->incidentId.isEmpty() && action->hasStarted()) {
                test = action;
            }
        }
    }
    if (test == nullptr || test->status != ActionStatus::Done || device.lifecycle != Lifecycle::Available) {
        evidence.text = Tr::tr("It has not passed a burn-in.");
    } else if (test->startedAt <
               std::max({device.clearance.erasedAt, device.clearance.alteredAt, device.clearance.handedOverAt})) {
        evidence.text = Tr::tr("It has not passed a burn-in since it was last erased, repaired or used.");
    } else {
        evidence.at = test->endedAt;
        evidence.text = test->cause;
    }
    return evidence;
}

HandoverEvidence sanitisationEvidence(const FleetState &fleet, const Device &device) {
    HandoverEvidence evidence{
        "sanitisation", Tr::tr("Sanitisation"), {}, Tr::tr("Its disks have not been erased since they were used.")};
    const Action *enrolment = fleet.latestEnrolment(device.id);
    if (!device.needsErasing() && device.clearance.erasedAt != Instant{}) {
        evidence.at = device.clearance.erasedAt;
        evidence.text = Tr::tr("Its disks were erased, and read back.");
    } else if (!device.needsErasing() && enrolment != nullptr) {
        evidence.at = enrolment->startedAt;
        evidence.text = Tr::tr("It was enrolled as new, and no tenant has had it.");
    }
    return evidence;
}

Ruling checkHandover(const Action &action, const Device &device, const FleetState &fleet) {
    if (device.custody != Custody::Provider) {
        return refuse(Guard::Custody, Tr::tr("Its custody is \"%1\".").arg(labelOf(device.custody)),
                      Tr::tr("Only a device in our own custody is handed over."));
    }
    if (action.argument.isEmpty() && device.tenant.isEmpty()) {
        return refuse(Guard::State, Tr::tr("It is allocated to nobody."), Tr::tr("Allocate it, or name the tenant."));
    }
    if (!action.argument.isEmpty() && !device.tenant.isEmpty() &&
        Tenant::idOf(action.argument) != Tenant::idOf(device.tenant)) {
        return refuse(Guard::State, Tr::tr("It is allocated to %1.").arg(device.tenant),
                      Tr::tr("Free it first, by allocating it to \"none\"."));
    }
    const QString obstacle = handoverObstacle(fleet, device);
    return obstacle.isEmpty() ? Ruling{}
                              : refuse(Guard::State, Tr::tr("%1: %2").arg(device.label(), obstacle),
                                       Tr::tr("Mend that, and ask again."));
}

bool hasOtherLead(const Settings &settings, const QString &actor) {
    for (auto role = settings.roles.begin(); role != settings.roles.end(); ++role) {
        if (*role >= Role::Lead && role.key() != actor) {
            return true;
        }
    }
    return false;
}

void liftTestedHolds(Ledger &ledger, const Action &test, const Settings &settings) {
    const Device before = ledger.fleet().devices().value(test.deviceId);
    Device device = before;
    const auto isTested = [&](HoldKind kind) {
        return device.hold(kind) != nullptr && device.hold(kind)->since <= test.startedAt;
    };
    if (isTested(HoldKind::Work) && device.clearance.alteredAt <= test.startedAt) {
        device.lift(HoldKind::Work);
    }
    const Clearance &dates = device.clearance;
    const bool isClean =
        !device.needsErasing() && dates.reclaimedAt > dates.handedOverAt && dates.erasedAt <= test.startedAt;
    if (const auto next = stateAfter(device.custody, Trigger::Revalidated); next && isClean) {
        device.custody = *next;
        // Its cluster chooses its scheduler, which must not be the last tenant's.
        device.tenant.clear();
        device.cluster.clear();
    }
    if (device.custody == Custody::Provider && isTested(HoldKind::Reclaim)) {
        device.lift(HoldKind::Reclaim);
    }
    if (device != before) {
        const QString text = device.custody != before.custody ? Tr::tr("Erased and tested, it is ours again.")
                                                              : Tr::tr("It has passed its tests again.");
        ledger.begin("device.revalidated", device.siteId, device.id, test.actor, text);
        ledger.update(device);
        tellScheduler(ledger, settings, ledger.fleet().devices().value(device.id), kFloorRule, text);
    }
}

} // namespace

QList<HandoverEvidence> handoverEvidence(const FleetState &fleet, const Device &device) {
    const HandoverEvidence burnIn = burnInEvidence(fleet, device);
    HandoverEvidence firmware{
        "firmware", Tr::tr("Firmware"), {}, device.findings.value(0, {Tr::tr("Its BMC has not been read.")}).text};
    if (device.findings.isEmpty() && device.observed.at != Instant{}) {
        firmware.at = device.observed.at;
        firmware.text = Tr::tr("BIOS %1, BMC %2; no finding against its profile.")
                            .arg(device.observed.biosVersion, device.observed.bmcFirmware);
    }
    const Hookup &hookup = fleet.hookups.value(device.id);
    QString network = Tr::tr("Its links have not been validated.");
    if (burnIn.isMet()) {
        network = hookup.segment.isEmpty() || hookup.isMoving
                      ? Tr::tr("Its links passed validation. Its VLANs were not checked.")
                      : Tr::tr("Its links passed validation. %1").arg(hookup.placement);
    }
    return {burnIn,
            firmware,
            {"network", Tr::tr("Network"), burnIn.isMet() ? std::max(burnIn.at, hookup.placedAt) : Instant{}, network},
            sanitisationEvidence(fleet, device)};
}

QString handoverObstacle(const FleetState &fleet, const Device &device) {
    if (!device.isServer()) {
        return Tr::tr("It is not a server.");
    }
    QStringList obstacles;
    for (const HandoverEvidence &evidence : handoverEvidence(fleet, device)) {
        obstacles.append(evidence.isMet() || QLatin1String(evidence.key) == u"network" ? QString() : evidence.text);
    }
    for (const Hold &hold : device.holds) {
        obstacles.append(Tr::tr("%1 (%2).").arg(labelOf(hold.kind), hold.owner));
    }
    if (device.watch.health > Health::Ok) {
        obstacles.append(Tr::tr("It has an open incident: %1.").arg(device.watch.concern));
    }
    return joinFilled(obstacles, " ");
}

Ruling checkCustodyChange(const Action &action, const Device &device, const FleetState &fleet,
                          const Settings &settings) {
    if (action.kind == ActionKind::Handover) {
        return checkHandover(action, device, fleet);
    }
    if (action.kind != ActionKind::Reclaim && action.kind != ActionKind::Erase) {
        return {};
    }
    const bool isReclaim = action.kind == ActionKind::Reclaim;
    if (device.custody == Custody::Quarantine || isReclaim == (device.custody == Custody::Provider)) {
        return refuse(Guard::Custody, Tr::tr("Its custody is \"%1\".").arg(labelOf(device.custody)),
                      Tr::tr("A tenant's node is reclaimed, and our own is erased. Neither is done in quarantine."));
    }
    if (!device.isServer() || !isReachableOverSsh(settings, device)) {
        return refuse(Guard::State, Tr::tr("There is no way to reach its system."),
                      Tr::tr("Set up SSH under Settings, and give the device a name or a host address."));
    }
    // Where nobody else could approve, the custody guard would keep a node with its tenant for ever.
    if (device.isWithCustomer() && action.approvedBy.isEmpty() && hasOtherLead(settings, action.actor)) {
        return {Verdict::Wait, Guard::Approval, Tr::tr("It would erase the disks of %1.").arg(device.tenant),
                Tr::tr("A lead other than %1 must approve.").arg(action.actor)};
    }
    return {};
}

Badge sanitisationAtRetirement(const Device &device, const QString &disposal) {
    if (disposal == u"destroyed") {
        return {Tr::tr("Its disks were destroyed, by the word of whoever retired it."), Tone::Done};
    }
    if (device.needsErasing()) {
        return {Tr::tr("NOT sanitised: its disks were used, and have not been erased."), Tone::Critical};
    }
    return {device.clearance.erasedAt == Instant{}
                ? Tr::tr("No tenant has had it.")
                : Tr::tr("Its disks were erased at %1, and read back.").arg(localTimeText(device.clearance.erasedAt)),
            Tone::Done};
}

void followUp(Ledger &ledger, const Action &done, const Settings &settings) {
    if (done.kind == ActionKind::BurnIn) {
        liftTestedHolds(ledger, done, settings);
    } else if (done.kind == ActionKind::ReplaceBoard) {
        queueRetest(ledger, done.deviceId, settings);
    } else if (done.kind == ActionKind::UpdateFirmware ||
               (done.kind == ActionKind::Provision && (done.argument.isEmpty() || done.argument == u"deploy"))) {
        queueTestsAfter(ledger, done, settings);
    } else if (done.kind == ActionKind::Reclaim) {
        const Action test = makeIntent(
            {.kind = ActionKind::BurnIn, .actor = kReclaimRule, .reason = Tr::tr("Re-validation after a reclaim")},
            ledger.fleet().devices().find(done.deviceId), ledger.now());
        ledger.record(test, "queued", Tr::tr("Queued."));
    }
}

Result<QStringList> chooseForAllocation(const FleetState &fleet, const Allocation &wanted) {
    struct Lot {
        QStringList ids;
        bool isFree = true;
        bool isReady = true;
        bool isDomain = false;
    };
    QMap<QString, Lot> lots;
    for (const auto &device : fleet.devices()) {
        const bool isInDomain = !device->nvlinkDomain.isEmpty();
        if (!device->isServer() || device->lifecycle == Lifecycle::Retired ||
            (wanted.needsWholeDomains && !isInDomain)) {
            continue;
        }
        Lot &lot = lots[device->siteId +
                        (wanted.needsWholeDomains ? device->nvlinkDomain : fleet.rackOf(*device).name + device->id)];
        lot.ids.append(device->id);
        lot.isDomain = isInDomain;
        lot.isFree = lot.isFree && device->isSchedulable() && device->custody == Custody::Provider &&
                     device->tenant.isEmpty() && device->watch.health <= Health::Ok &&
                     (wanted.siteId.isEmpty() || device->siteId == wanted.siteId) &&
                     (wanted.model.isEmpty() || matchesWildcard(fleet.typeOf(*device).model, wanted.model));
        lot.isReady = lot.isReady && lot.isFree && handoverObstacle(fleet, *device).isEmpty();
    }
    QList<Lot> ranked = lots.values();
    // Single nodes break up a domain only when there are no others.
    std::ranges::stable_sort(ranked, {}, [](const Lot &lot) { return std::pair(!lot.isReady, lot.isDomain); });
    QStringList chosen;
    for (const Lot &lot : std::as_const(ranked)) {
        if (lot.isFree && chosen.size() < wanted.nodes) {
            chosen += lot.ids;
        }
    }
    if (wanted.nodes < 1 || chosen.size() < wanted.nodes) {
        return Error{ErrorKind::Refused,
                     (wanted.needsWholeDomains
                          ? Tr::tr("%1 servers were asked for, and %2 are free in whole NVLink domains.")
                          : Tr::tr("%1 servers were asked for, and %2 are free."))
                         .arg(number(wanted.nodes), number(chosen.size())),
                     Tr::tr("Ask for fewer, or for another model or site.")};
    }
    return chosen;
}

} // namespace fleet
