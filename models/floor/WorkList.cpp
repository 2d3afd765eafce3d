#include "models/floor/WorkList.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/floor/Scans.h"
#include "models/health/IncidentBook.h"
#include "models/rules/RuleWords.h"

namespace fleet {

namespace {

QString kindOfPart(const QString &words) {
    static const std::pair<const char *, const char *> kHints[] = {{"gpu", "gpu"},    {"mlx", "nic"}, {"dimm", "dimm"},
                                                                   {"nvme", "drive"}, {"fan", "fan"}, {"psu", "psu"},
                                                                   {"supply", "psu"}};
    for (const auto &[hint, kind] : kHints) {
        if (words.contains(hint, Qt::CaseInsensitive)) {
            return kind;
        }
    }
    return {};
}

Awaited awaitedBy(const Repair &repair, const Snapshot &snapshot, const PartLedger &parts) {
    const Action *run = snapshot.fleet.latestRun(repair.device->id);
    const bool isRunning = run != nullptr && run->isOpen();
    if (repair.permit != nullptr) {
        return Awaited::Hands;
    }
    if (isRunning && run->kind == ActionKind::BurnIn) {
        return Awaited::Test;
    }
    if (isRunning && (run->kind == ActionKind::Drain || run->kind == ActionKind::PrepareWork)) {
        return Awaited::Drain;
    }
    if ((repair.request != nullptr && repair.request->awaitsApproval()) ||
        (repair.incident != nullptr && repair.incident->awaitsApproval())) {
        return repair.device->isWithCustomer() ? Awaited::Tenant : Awaited::Approval;
    }
    if (const TrackedPart *part = parts.find(repair.culprit.serial);
        part != nullptr && part->place == PartPlace::Shipped && repair.spares.isEmpty()) {
        return Awaited::Vendor;
    }
    if (repair.device->hold(HoldKind::Work) != nullptr && repair.device->lifecycle != Lifecycle::Repair) {
        return Awaited::Test;
    }
    return !repair.partKind.isEmpty() && repair.spares.isEmpty() ? Awaited::Part : Awaited::Technician;
}

Badge readinessOf(const Repair &repair, const Snapshot &snapshot) {
    const Device &device = *repair.device;
    if (repair.permit == nullptr) {
        if (repair.request != nullptr && repair.request->status == ActionStatus::Queued) {
            return {Tr::tr("Requested, NOT granted: automation does not know you are here"), Tone::Warning};
        }
        if (repair.request != nullptr && repair.request->status == ActionStatus::Waiting) {
            return {Tr::tr("NOT granted yet. %1").arg(repair.request->cause), Tone::Warning};
        }
        if (repair.request != nullptr) {
            const StepRecord *step = repair.request->currentStep();
            return {
                joinFilled({Tr::tr("Being prepared."), repair.request->cause, step != nullptr ? step->note : QString()},
                           " "),
                Tone::Active};
        }
        return {repair.awaited == Awaited::Technician ? Tr::tr("Needs a permit")
                                                      : Tr::tr("Waits for: %1").arg(labelOf(repair.awaited)),
                Tone::Quiet};
    }
    if (repair.permit->until != Instant{} && repair.permit->until < snapshot.now) {
        return {Tr::tr("Permit of %1 is overdue").arg(repair.permit->owner), Tone::Critical};
    }
    const bool hasScheduler = snapshot.settings->schedulerFor(snapshot.fleet.siteOf(device).name, device) != nullptr;
    if (repair.preparation == nullptr || (!hasScheduler && device.observed.power != PowerState::Off)) {
        return {Tr::tr("Permit of %1; work may still be running").arg(repair.permit->owner), Tone::Warning};
    }
    return {repair.hasHandsIn() ? Tr::tr("%1 has hands in").arg(repair.permit->owner) : Tr::tr("Ready to touch"),
            repair.hasHandsIn() ? Tone::Active : Tone::Done};
}

void notePermitAction(Repair &repair, const Action &action) {
    if (action.kind == ActionKind::PrepareWork && action.status == ActionStatus::Done &&
        action.startedAt <= repair.permit->since && repair.permit->since <= action.endedAt) {
        repair.preparation = &action;
    } else if (action.facts.value(fact::kPermit) == permitKey(*repair.permit) && action.actor == repair.permit->owner &&
               action.status != ActionStatus::Refused) {
        repair.scan = &action;
    }
}

void noteActions(Repair &repair, const FleetState &fleet) {
    for (const Action *action : fleet.actionsOn(repair.device->id)) {
        if (repair.permit != nullptr &&
            (action->kind == ActionKind::PrepareWork || action->kind == ActionKind::ScanIn)) {
            notePermitAction(repair, *action);
        }
        const bool assigns = action->kind == ActionKind::FloorNote && action->facts.contains(fact::kAssignee);
        if (action->status == ActionStatus::Done && (assigns || action->kind == ActionKind::BurnIn)) {
            repair.assignedTo = action->facts.value(fact::kAssignee);
        }
    }
}

void describeFault(Repair &repair, const FleetState &fleet, const PartLedger &parts) {
    const Device &device = *repair.device;
    for (const Incident *incident : fleet.openIncidentsOn(device.id)) {
        if (incident->lead().rule.subject == RuleSubject::Hardware && incident->permitHolder.isEmpty() &&
            (repair.incident == nullptr || incident->hasLadder())) {
            repair.incident = incident;
        }
    }
    if (repair.incident == nullptr) {
        const Hold *hold = repair.permit != nullptr ? repair.permit : device.hold(HoldKind::Work);
        const QString asked = repair.request != nullptr ? repair.request->reason : QString();
        repair.fault = device.findings.value(0, {hold != nullptr ? hold->reason : asked}).text;
        repair.partKind = device.findings.value(0).isFromTests ? kindOfPart(repair.fault) : QString();
    } else {
        repair.fault = ruleWords(repair.incident->title);
        repair.culprit = parts.faultsOf(*repair.incident).value(0);
        repair.partKind = kindOfPart(repair.incident->lead().part + repair.incident->lead().rule.name);
    }
    for (const TrackedPart *spare : parts.sparesFor(device.siteId, repair.partKind, {})) {
        repair.spares.append(joinFilled({spare->serial, spare->model, spare->shelf}, ", "));
    }
}

/// The number on the chassis where a source has given it, and otherwise the PCI address.
QString slotText(const PartFault &fault) {
    return fault.symptom != nullptr && !fault.symptom->slot.isEmpty() ? fault.symptom->slot : fault.slot;
}

QString placeText(const Device &device) {
    return device.place.position ? Tr::tr("U%1").arg(*device.place.position) : device.place.bay;
}

} // namespace

std::span<const EnumEntry<Awaited>> entriesOf(Awaited /*tag*/) {
    using enum Awaited;
    static constexpr EnumEntry<Awaited> kEntries[] = {
        {Technician, "technician", QT_TRANSLATE_NOOP("Fleet", "Technician")},
        {Approval, "approval", QT_TRANSLATE_NOOP("Fleet", "Approval")},
        {Drain, "drain", QT_TRANSLATE_NOOP("Fleet", "Its work to move")},
        {Tenant, "tenant", QT_TRANSLATE_NOOP("Fleet", "Tenant")},
        {Part, "part", QT_TRANSLATE_NOOP("Fleet", "Spare part")},
        {Vendor, "vendor", QT_TRANSLATE_NOOP("Fleet", "Vendor")},
        {Hands, "hands", QT_TRANSLATE_NOOP("Fleet", "Work under way")},
        {Test, "test", QT_TRANSLATE_NOOP("Fleet", "Re-test")}};
    return kEntries;
}

QString Repair::assignee() const {
    if (permit != nullptr) {
        return permit->owner;
    }
    return incident != nullptr ? incident->handling.assignee : assignedTo;
}

QList<Repair> repairsOf(const Snapshot &snapshot, const PartLedger &parts) {
    const FleetState &fleet = snapshot.fleet;
    QHash<QString, Repair> byDevice;
    const auto add = [&byDevice](const Device &device) -> Repair & {
        Repair &repair = byDevice[device.id];
        repair.device = &device;
        repair.permit = device.hold(HoldKind::Permit);
        return repair;
    };
    for (const auto &device : fleet.devices()) {
        if (device->lifecycle == Lifecycle::Repair) {
            add(*device);
        }
    }
    for (const Device *device : fleet.devicesInHand()) {
        add(*device);
    }
    for (const Incident *incident : fleet.openIncidents()) {
        const bool needsHands =
            incident->ladder.rung == Remedy::Repair || incident->stage == IncidentStage::Stuck ||
            (!incident->handling.assignee.isEmpty() && incident->lead().rule.subject == RuleSubject::Hardware);
        if (const Device *device = fleet.devices().find(incident->deviceId); device != nullptr && needsHands) {
            add(*device);
        }
    }
    for (const Action *action : fleet.openActions()) {
        if (const Device *device = fleet.devices().find(action->deviceId);
            device != nullptr && (action->kind == ActionKind::PrepareWork || action->kind == ActionKind::Permit)) {
            add(*device).request = action;
        }
    }

    QList<Repair> repairs = byDevice.values();
    for (Repair &repair : repairs) {
        noteActions(repair, fleet);
        describeFault(repair, fleet, parts);
        repair.awaited = awaitedBy(repair, snapshot, parts);
        repair.readiness = readinessOf(repair, snapshot);
    }
    const auto path = [&fleet](const Device &device) {
        return QStringList{fleet.siteOf(device).name, fleet.rackOf(device).location, fleet.rackOf(device).name,
                           number(qRound(10'000 - (2 * device.place.position.value_or(0)))), device.id}
            .join(u'\n');
    };
    std::ranges::sort(repairs, [&path](const Repair &left, const Repair &right) {
        return compareNaturally(path(*left.device), path(*right.device)) < 0;
    });
    return repairs;
}

Section workList(const Snapshot &snapshot, const QList<Repair> &repairs, const QString &person) {
    using enum TableColumn::Style;
    Section list{"jobs",
                 Tr::tr("My work"),
                 {{"node", Tr::tr("Node"), 112, Identifier},
                  {"where", Tr::tr("Where"), 190},
                  {"state", Tr::tr("State")},
                  {"fault", Tr::tr("Fault"), 220},
                  {"slot", Tr::tr("Slot"), 110, Identifier},
                  {"spare", Tr::tr("Spare to bring"), 180},
                  {"assignee", Tr::tr("Assignee"), 90}},
                 Tr::tr("Nothing needs hands. Repairs, and nodes with a permit, are listed here in walking order.")};
    for (const Repair &repair : repairs) {
        const Device &device = *repair.device;
        const Rack &rack = snapshot.fleet.rackOf(device);
        if (person.isEmpty() || repair.assignee().isEmpty() || equalsIgnoringCase(repair.assignee(), person)) {
            list.rows.append(
                {{device.label(),
                  joinFilled({rack.location, rack.name, placeText(device), labelOf(device.place.face)}, ", "),
                  repair.readiness, repair.fault, slotText(repair.culprit), repair.spares.value(0), repair.assignee()},
                 device.id,
                 repair.incident != nullptr ? repair.incident->id : QString()});
        }
    }
    return list;
}

const Device *permitOf(const FleetState &fleet, const QString &person, const QString &preferredId) {
    const Device *found = nullptr;
    for (const Device *device : fleet.devicesInHand()) {
        const Hold *permit = device->hold(HoldKind::Permit);
        if (permit != nullptr && permit->owner == person && (found == nullptr || device->id == preferredId)) {
            found = device;
        }
    }
    return found;
}

ScanVerdict judgeScan(const Snapshot &snapshot, const QString &person, const QString &text, bool isTyped,
                      const QString &preferredId) {
    const FleetState &fleet = snapshot.fleet;
    const Scanned scanned = identifyScan(fleet, text, snapshot.settings->floor.labelPrefixes);
    const Device *own = permitOf(fleet, person, scanned.device != nullptr ? scanned.device->id : preferredId);
    own = own == scanned.device ? own : permitOf(fleet, person, preferredId);
    const auto at = [&fleet](const Device &device) {
        return Tr::tr("%1 at %2").arg(device.label(), joinFilled({fleet.rackOf(device).name, placeText(device)}, " "));
    };
    QString what = scanned.problem;
    if (scanned.device != nullptr) {
        what = Tr::tr("This is %1.").arg(at(*scanned.device));
    } else if (scanned.rack != nullptr) {
        what = Tr::tr("This is the label of the rack %1, not of a node.").arg(scanned.rack->name);
    }
    if (own == nullptr) {
        return {false, Tr::tr("No permit: do not touch"),
                Tr::tr("%1 You hold no permit, so automation does not know you are here.").arg(what), scanned.device};
    }
    const Hold &permit = *own->hold(HoldKind::Permit);
    ActionRequest record{.kind = own == scanned.device ? ActionKind::ScanIn : ActionKind::WrongScan,
                         .actor = person,
                         .facts = {{fact::kScanned, scanned.text}}};
    if (isTyped) {
        record.facts.insert(fact::kTyped, "yes");
    }
    if (own != scanned.device) {
        return {false, Tr::tr("Wrong node: do not touch"), Tr::tr("%1 Your permit is for %2.").arg(what, at(*own)), own,
                record};
    }
    record.facts.insert(fact::kPermit, permitKey(permit));
    return {true, Tr::tr("Hands in: %1").arg(own->label()),
            Tr::tr("Power: %1. This is not an electrical lock-out.").arg(labelOf(own->observed.power)), own, record};
}

ActionRequest assignmentTo(const QString &person) {
    const QString name = person.simplified();
    return {.kind = ActionKind::FloorNote,
            .reason = name.isEmpty() ? Tr::tr("Assigned to nobody.") : Tr::tr("Assigned to %1.").arg(name),
            .facts = {{fact::kAssignee, name}}};
}

ActionRequest scanOutOf(const Hold &permit) {
    return {.kind = ActionKind::EndPermit,
            .actor = permit.owner,
            .reason = Tr::tr("Scanned out"),
            .expiresAfter = 24h * 7,
            .facts = {{fact::kPermit, permitKey(permit)}}};
}

} // namespace fleet
