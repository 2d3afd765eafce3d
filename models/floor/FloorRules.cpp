#include "models/floor/FloorRules.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"
#include "models/fleet/Identifiers.h"
#include "models/floor/Facts.h"
#include "models/floor/PartLedger.h"
#include "models/health/IncidentBook.h"

namespace fleet {

namespace {

constexpr int kMaxFacts = 24;
constexpr int kMaxFactLength = 8000;

Error wrongFacts(const QString &cause, const QString &remedy) {
    return {ErrorKind::Usage, cause, remedy};
}

Result<> checkPartFacts(const ActionRequest &request) {
    const TextMap &facts = request.facts;
    const QString old = facts.value(fact::kOld);
    const QString serial = facts.value(fact::kSerial);
    for (const QString &given : {old, serial}) {
        if (!given.isEmpty() && !isRealSerial(given)) {
            return wrongFacts(Tr::tr("\"%1\" is a placeholder, not a serial.").arg(given),
                              Tr::tr("Scan the part's own label."));
        }
    }
    const bool isSwap = request.kind == ActionKind::SwapPart;
    if (isSwap ? facts.value(fact::kSlot).isEmpty() || equalsIgnoringCase(old, serial) : serial.isEmpty()) {
        return wrongFacts(Tr::tr("A part needs its serial, and a swap its slot and two different parts."),
                          Tr::tr("Scan the part's own label."));
    }
    if (request.kind != ActionKind::MovePart && !partKinds().contains(facts.value(fact::kKind))) {
        return wrongFacts(Tr::tr("\"%1\" is not a kind of part.").arg(facts.value(fact::kKind)),
                          Tr::tr("Use one of: %1.").arg(partKinds().join(", ")));
    }
    if (facts.contains(fact::kPlace) &&
        parseEnum<PartPlace>(facts.value(fact::kPlace)).value_or(PartPlace::Fitted) == PartPlace::Fitted) {
        return wrongFacts(Tr::tr("\"%1\" is not a place for a part.").arg(facts.value(fact::kPlace)),
                          Tr::tr("Use one of: %1.").arg(namesOf<PartPlace>().mid(1).join(", ")));
    }
    return {};
}

Result<> checkBoardFacts(const TextMap &facts) {
    const QString address = facts.value(fact::kAddress);
    const QString pin = facts.value(fact::kFingerprint);
    FLEET_ASSIGN(const QString normalAddress, normalBmcAddress(address));
    FLEET_ASSIGN(const QString normalPin, pin.isEmpty() ? Result<QString>() : normalFingerprint(pin));
    if (normalAddress != address || normalPin != pin ||
        (facts.contains(fact::kSerial) && !isRealSerial(facts.value(fact::kSerial)))) {
        return wrongFacts(Tr::tr("The board's address, fingerprint or serial is not in its usual form."),
                          Tr::tr("Check them at the machine."));
    }
    return {};
}

Ruling checkNewBoard(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    const QString serial = action.facts.value(fact::kSerial);
    for (const auto &other : fleet.devices()) {
        if (other->id != device.id && other->lifecycle != Lifecycle::Retired &&
            (other->bmc.address == action.facts.value(fact::kAddress) ||
             (!serial.isEmpty() && equalsIgnoringCase(other->serial, serial)))) {
            return {Verdict::Refuse, Guard::State, Tr::tr("%1 has that address or serial.").arg(other->label()),
                    Tr::tr("Check them at the machine.")};
        }
    }
    if (action.approvedBy.isEmpty() && settings.roleOf(action.actor) < Role::Operator) {
        return {Verdict::Wait, Guard::Approval, factText(action),
                Tr::tr("A lead other than %1 must approve.").arg(action.actor)};
    }
    return {};
}

/// A node with another part in it has not been tested. Power supplies and fans are swapped while it runs.
void holdAfterSwap(Ledger &ledger, const Action &swap, const Settings &settings) {
    Device device = ledger.fleet().devices().value(swap.deviceId);
    const Action *test = ledger.fleet().latestBurnIn(device.id);
    const QString kind = swap.facts.value(fact::kKind);
    if (!device.isServer() || kind == u"psu" || kind == u"fan" || device.lifecycle == Lifecycle::Retired ||
        (test != nullptr && test->status == ActionStatus::Done && test->startedAt > swap.createdAt)) {
        return;
    }
    device.clearance.alteredAt = ledger.now();
    const bool isNewHold =
        device.hold(HoldKind::Work) == nullptr && canRunTests(settings, ledger.fleet().siteOf(device).name, device);
    if (isNewHold) {
        device.holds.append({HoldKind::Work, swap.actor, factText(swap), ledger.now()});
    }
    ledger.update(device);
    if (isNewHold) {
        tellScheduler(ledger, settings, device, kFloorRule, factText(swap));
    }
}

/// So that no open incident stays with somebody who has gone home.
void takeOverIncidents(Ledger &ledger, const Action &acceptance) {
    const QStringList present = acceptance.facts.value(fact::kCrew).split(u'\n') << acceptance.actor << QString();
    QList<Incident> orphans;
    for (const Incident *incident : ledger.fleet().openIncidents()) {
        if (!present.contains(incident->owner(), Qt::CaseInsensitive) &&
            (acceptance.siteId.isEmpty() || incident->siteId == acceptance.siteId)) {
            orphans.append(*incident);
        }
    }
    for (Incident &incident : orphans) {
        const QString text = Tr::tr("Taken over from %1 at the change of shift.").arg(incident.owner());
        incident.handling.assignee = acceptance.actor;
        noteAndSave(ledger, incident, "assign", {.actor = acceptance.actor, .text = text});
    }
}

} // namespace

Result<WorkTerms> WorkTerms::parse(const QString &text) {
    const QStringList words = text.toLower().split(u' ', Qt::SkipEmptyParts);
    WorkTerms terms{words.value(0) != u"on"};
    const auto length = parseDuration(words.value(1, "1h"));
    if (words.size() > 2 || !QStringList{"on", "off"}.contains(words.value(0, "off")) || !length || *length <= 0s) {
        return Error{
            ErrorKind::Usage, Tr::tr("\"%1\" does not say what the job needs.").arg(text),
            Tr::tr("Write \"off\" or \"on\" for its power, and then how long it will take, such as \"off 2h\".")};
    }
    terms.length = words.size() == 2 ? std::optional(*length) : std::nullopt;
    return terms;
}

QString permitKey(const Hold &permit) {
    return number(permit.since.time_since_epoch().count());
}

Result<> checkFacts(const ActionRequest &request) {
    const auto isLong = [](const QString &text) { return text.size() > kMaxFactLength; };
    if (request.facts.size() > kMaxFacts ||
        std::ranges::any_of(request.facts.keys() + request.facts.values(), isLong)) {
        return wrongFacts(Tr::tr("What was entered is too long."), Tr::tr("Shorten it."));
    }
    using enum ActionKind;
    if (request.kind == SwapPart || request.kind == StockPart || request.kind == MovePart) {
        return checkPartFacts(request);
    }
    return request.kind == ReplaceBoard ? checkBoardFacts(request.facts) : Result<>();
}

Ruling checkFloorWork(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    const Hold *permit = device.hold(HoldKind::Permit);
    switch (action.kind) {
    case ActionKind::PrepareWork:
        if (!device.isServer()) {
            return {Verdict::Refuse, Guard::State, Tr::tr("It is not a server."),
                    Tr::tr("Take a permit to touch without preparing it.")};
        }
        if (device.isSchedulable() && action.approvedBy.isEmpty() && settings.roleOf(action.actor) < Role::Operator &&
            settings.schedulerFor(fleet.siteOf(device).name, device) == nullptr) {
            return {Verdict::Wait, Guard::Approval, Tr::tr("It has no scheduler, so work may still be running on it."),
                    Tr::tr("A lead other than %1 must approve.").arg(action.actor)};
        }
        return {};
    case ActionKind::EndPermit:
        if (permit != nullptr && action.facts.value(fact::kPermit, permitKey(*permit)) != permitKey(*permit)) {
            return {Verdict::Refuse,
                    Guard::Moved,
                    Tr::tr("That permit has ended, and another has been granted since."),
                    {}};
        }
        return {};
    case ActionKind::ReplaceBoard:
        return checkNewBoard(action, device, fleet, settings);
    case ActionKind::OpenTerminal:
        if (device.isWithCustomer()) {
            return {Verdict::Refuse, Guard::Custody, Tr::tr("It is in a customer's custody."),
                    Tr::tr("Commands run only on our own machines.")};
        }
        if (permit != nullptr && permit->owner != action.actor) {
            return {Verdict::Refuse, Guard::Permit,
                    Tr::tr("%1 holds a permit to touch it (%2).").arg(permit->owner, permit->reason),
                    Tr::tr("Speak to them first.")};
        }
        if (permit == nullptr && settings.roleOf(action.actor) < Role::Operator) {
            return {Verdict::Refuse, Guard::Role, Tr::tr("A technician opens a terminal only under their own permit."),
                    Tr::tr("Ask for a permit first.")};
        }
        return {};
    default:
        return {};
    }
}

QString factText(const Action &action) {
    const auto said = [&action](const QString &key) { return action.facts.value(key, "—"); };
    switch (action.kind) {
    case ActionKind::ScanIn:
        return (action.facts.contains(fact::kTyped) ? Tr::tr("Hands in; \"%1\" was typed, not scanned.")
                                                    : Tr::tr("Hands in; \"%1\" was scanned."))
            .arg(said(fact::kScanned));
    case ActionKind::WrongScan:
        return Tr::tr("\"%1\" was scanned, which is not this node.").arg(said(fact::kScanned));
    case ActionKind::SwapPart:
        return Tr::tr("%1: %2 out, %3 in.").arg(said(fact::kSlot), said(fact::kOld), said(fact::kSerial));
    case ActionKind::StockPart:
    case ActionKind::MovePart:
        return Tr::tr("%1: %2").arg(said(fact::kSerial),
                                    labelOf(parseEnum<PartPlace>(said(fact::kPlace)).value_or(PartPlace::Shelf)));
    case ActionKind::ReplaceBoard:
        return Tr::tr("New board: address %1, serial %2, certificate %3.")
            .arg(said(fact::kAddress), said(fact::kSerial), said(fact::kFingerprint));
    case ActionKind::CheckDone:
        return Tr::tr("%1: %2").arg(said(fact::kItem), said(fact::kResult));
    default:
        return action.facts.contains(fact::kPhoto) ? Tr::tr("Photo: %1.").arg(said(fact::kPhoto)) : QString();
    }
}

Result<> applyFloorFact(Ledger &ledger, const Action &action, const Settings &settings) {
    FLEET_ASSIGN(const QByteArray picture,
                 action.facts.contains(fact::kPhoto) ? ledger.store().attachment(action.id) : Result<QByteArray>());
    ledger.finish(action, ActionStatus::Done, factText(action));
    if (!picture.isEmpty() && picture.size() <= Photo::kMaxBytes) {
        ledger.put(Photo{action.id, QString::fromLatin1(picture.toBase64())});
    }
    if (action.kind == ActionKind::SwapPart) {
        holdAfterSwap(ledger, action, settings);
    } else if (action.kind == ActionKind::AcceptShift) {
        takeOverIncidents(ledger, action);
    }
    return {};
}

ActionRequest retestOf(const FleetState &fleet, const Device &device, const QString &actor) {
    bool hasNewBoard = false;
    for (const Action *action : fleet.actionsOn(device.id)) {
        if (action->status == ActionStatus::Done) {
            hasNewBoard =
                action->kind == ActionKind::ReplaceBoard || (hasNewBoard && action->kind != ActionKind::BurnIn);
        }
    }
    return {.kind = ActionKind::BurnIn,
            .actor = actor,
            .reason = Tr::tr("Re-test after work"),
            .facts = {{fact::kAfter, hasNewBoard ? "board" : "work"}}};
}

void queueRetest(Ledger &ledger, const QString &deviceId, const Settings &settings) {
    const FleetState &fleet = ledger.fleet();
    Device device = fleet.devices().value(deviceId);
    const bool awaitsBoard = std::ranges::any_of(fleet.openActions(), [&deviceId](const Action *action) {
        return action->deviceId == deviceId && action->kind == ActionKind::ReplaceBoard;
    });
    if (device.hold(HoldKind::Work) == nullptr || device.hold(HoldKind::Permit) != nullptr || awaitsBoard) {
        return;
    }
    if (!canRunTests(settings, fleet.siteOf(device).name, device)) {
        const QString why = Tr::tr("It has been worked on, and no load test can reach it.");
        device.lift(HoldKind::Work);
        device.holds.append({HoldKind::Inspection, kFloorRule, why, ledger.now()});
        ledger.begin("device.held", device.siteId, device.id, kFloorRule, why);
        ledger.update(device);
        return;
    }
    Action retest = makeIntent(retestOf(fleet, device, kFloorRule), &device, ledger.now());
    if (const TenantPolicy policy = fleet.tenantOf(device).policy;
        device.isWithCustomer() && policy == TenantPolicy::Drain) {
        retest.approvedBy = approvalByPolicy(policy);
    }
    ledger.record(retest, "queued", Tr::tr("Queued."));
}

} // namespace fleet
