#include "models/custody/CustodyDocuments.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/custody/CustodyRules.h"
#include "models/floor/Facts.h"
#include "models/workflows/Catalogue.h"

namespace fleet {

namespace {

using enum TableColumn::Style;
constexpr int kMaxEvents = 20'000;

Badge runState(const Action &action) {
    const StepRecord *step = action.currentStep();
    const bool isRunning = action.status == ActionStatus::Running && step != nullptr;
    return {Tr::tr("%1: %2").arg(labelOf(action.kind), isRunning
                                                           ? joinFilled({stepLabel(step->id), step->note}, ". ")
                                                           : joinFilled({labelOf(action.status), action.cause}, ". ")),
            badgeOf(action.status).tone};
}

Badge blockOf(const FleetState &fleet, const Device &device, const Action *pending) {
    if (pending != nullptr) {
        return runState(*pending);
    }
    if (device.custody == Custody::Provider) {
        const QString obstacle = handoverObstacle(fleet, device);
        return obstacle.isEmpty() ? Badge{Tr::tr("Ready to hand over"), Tone::Done} : Badge{obstacle, Tone::Warning};
    }
    if (const Action *run = fleet.latestRun(device.id); run != nullptr && run->status == ActionStatus::Failed) {
        return runState(*run);
    }
    const bool isErased = !device.needsErasing() && device.clearance.reclaimedAt > device.clearance.handedOverAt;
    return {isErased ? Tr::tr("It needs a burn-in.") : Tr::tr("It needs \"Reclaim and erase\"."), Tone::Warning};
}

struct Holder {
    Custody custody = Custody::Provider;
    QString tenant;

    [[nodiscard]] QString text() const { return joinFilled({labelOf(custody), tenant}, ", "); }
    [[nodiscard]] bool matches(const Holder &other) const {
        return custody == other.custody && Tenant::idOf(tenant) == Tenant::idOf(other.tenant);
    }
};

bool hasPassed(const Action &action, QStringView stepId) {
    return std::ranges::any_of(action.steps,
                               [stepId](const StepRecord &step) { return step.id == stepId && step.hasPassed(); });
}

/// Who holds the device after the action. Nothing if it did not bear on custody.
std::optional<Holder> holderAfter(const Action &action, Custody beforeQuarantine, bool hasRevalidated) {
    Holder holder{action.seen.custody, action.seen.tenant};
    const bool tookEffect =
        action.status == ActionStatus::Done || (bearsOnScheduling(action.kind) && action.hasStarted());
    switch (action.kind) {
    case ActionKind::Reclaim:
        return hasPassed(action, u"take-back") ? std::optional(Holder{Custody::Reclaim, holder.tenant}) : std::nullopt;
    case ActionKind::BurnIn:
        return tookEffect && hasRevalidated ? std::optional(Holder{}) : std::nullopt;
    case ActionKind::Allocate:
        holder.tenant = equalsIgnoringCase(action.argument, u"none") ? QString() : action.argument;
        break;
    case ActionKind::Handover:
        holder = {Custody::Customer, holder.tenant.isEmpty() ? action.argument : holder.tenant};
        break;
    case ActionKind::Quarantine:
        holder.custody = Custody::Quarantine;
        break;
    case ActionKind::Release:
        holder.custody = beforeQuarantine;
        break;
    case ActionKind::Erase:
    case ActionKind::Retire:
        break;
    default:
        return std::nullopt;
    }
    return tookEffect ? std::optional(holder) : std::nullopt;
}

Instant timeOf(const QString &iso) {
    return iso.isEmpty() ? Instant{}
                         : Instant(Duration(QDateTime::fromString(iso, Qt::ISODateWithMs).toMSecsSinceEpoch()));
}

/// Its key is that of its certificate, if it has one.
Row linkOf(const Action &action, Instant when, const Holder &after) {
    const bool isAttested = hasPassed(action, u"certify") || hasPassed(action, u"erase");
    const QString result =
        action.facts.value(fact::kResult, action.kind == ActionKind::Allocate ? QString() : action.cause);
    return {.values = {Value::time(when), Value::named(action.kind, isAttested ? Tone::Done : Tone::None), after.text(),
                       joinFilled({action.actor, action.approvedBy}, ", "), joinFilled({action.reason, result}, ". ")},
            .key = isAttested ? action.id : QString()};
}

} // namespace

Section inTransit(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    Section section{"in_transit",
                    Tr::tr("In transit"),
                    {{"node", Tr::tr("Node"), 122, Identifier},
                     {"direction", Tr::tr("Direction"), 120},
                     {"tenant", Tr::tr("Tenant"), 130},
                     {"domain", Tr::tr("NVLink domain"), 110},
                     {"state", Tr::tr("What it waits for")}},
                    Tr::tr("Nothing is on its way to a tenant, or back. Allocate servers to begin.")};
    QHash<QString, const Action *> pending;
    for (const Action *action : fleet.openActions()) {
        if (action->kind == ActionKind::Handover || action->kind == ActionKind::Reclaim ||
            action->kind == ActionKind::Erase || action->kind == ActionKind::BurnIn) {
            pending.insert(action->deviceId, action);
        }
    }
    for (const auto &device : fleet.devices()) {
        const Action *action = pending.value(device->id);
        const bool isComing =
            device->custody == Custody::Reclaim || (action != nullptr && action->kind == ActionKind::Reclaim);
        if (device->isServer() && device->lifecycle != Lifecycle::Retired &&
            (isComing || (device->custody == Custody::Provider && !device->tenant.isEmpty()))) {
            section.rows.append(
                {{device->label(),
                  isComing ? Value(Badge{Tr::tr("Coming back")}, "back") : Value(Badge{Tr::tr("Going out")}, "out"),
                  device->tenant, device->nvlinkDomain, blockOf(fleet, *device, action)},
                 device->id});
        }
    }
    return section;
}

Section evidenceList(const FleetState &fleet, const Device &device) {
    Section section{"evidence",
                    Tr::tr("Evidence for a handover"),
                    {{"item", Tr::tr("Evidence"), 130}, {"at", Tr::tr("When"), 190}, {"text", Tr::tr("Result")}}};
    for (const HandoverEvidence &evidence : handoverEvidence(fleet, device)) {
        section.rows.append(
            {{Value(Badge{evidence.title, evidence.isMet() ? Tone::Done : Tone::Critical}, evidence.key),
              Value::time(evidence.at), evidence.text}});
    }
    return section;
}

Result<Section> chainOfCustody(Store &store, const FleetState &fleet, const Device &device) {
    Section chain{"chain",
                  Tr::tr("Chain of custody"),
                  {{"at", Tr::tr("When"), 190},
                   {"change", Tr::tr("Change"), 150},
                   {"holder", Tr::tr("Held by"), 190},
                   {"by", Tr::tr("By"), 120},
                   {"note", Tr::tr("Note")}},
                  Tr::tr("Nothing has been recorded of it.")};
    FLEET_ASSIGN(const QList<Event> events, store.history(device.id, kMaxEvents));
    QSet<qint64> revalidations;
    QList<Event> imports;
    for (const Event &event : events) {
        if (event.kind == u"device.revalidated") {
            revalidations.insert(event.time.time_since_epoch() / 1min);
        } else if (event.kind == u"device.imported") {
            imports.prepend(event);
        }
    }
    std::optional<Holder> last;
    Instant lastAt;
    // Only an import changes hands without an action, so a gap is closed by one or is a break.
    const auto arriveAt = [&](const Holder &holder, Instant before) {
        if (last && last->matches(holder)) {
            return;
        }
        const auto import = std::ranges::find_if(
            imports, [&](const Event &event) { return event.time >= lastAt && event.time <= before; });
        chain.rows.append({import != imports.end()
                               ? QList<Value>{Value::time(import->time), labelOf(ActionKind::Import), holder.text(),
                                              import->actor, import->text}
                               : QList<Value>{Value(),
                                              Badge{last ? Tr::tr("Break in the chain") : Tr::tr("First on record"),
                                                    last ? Tone::Critical : Tone::None},
                                              holder.text()}});
        if (import != imports.end()) {
            imports.erase(import);
        }
    };
    Custody beforeQuarantine = device.custodyBeforeQuarantine;
    for (const Action *action : fleet.actionsOn(device.id)) {
        const qint64 minute = action->endedAt.time_since_epoch() / 1min;
        const bool hasRevalidated =
            action->seen.custody == Custody::Reclaim &&
            (action->actor == kReclaimRule || revalidations.contains(minute) || revalidations.contains(minute + 1));
        const auto after = holderAfter(*action, beforeQuarantine, hasRevalidated);
        if (!after) {
            continue;
        }
        const Instant when = action->isOpen() ? action->startedAt : action->endedAt;
        arriveAt({action->seen.custody, action->seen.tenant}, when);
        beforeQuarantine = action->kind == ActionKind::Quarantine ? action->seen.custody : beforeQuarantine;
        chain.rows.append(linkOf(*action, when, *after));
        last = after;
        lastAt = when;
    }
    arriveAt({device.custody, device.tenant}, Instant::max());
    return chain;
}

Result<SignedText> readAttestation(Store &store, const QString &id) {
    FLEET_ASSIGN(const QByteArray stored, store.record(Attestation::kRecordKind, id));
    if (stored.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is no such certificate."),
                     Tr::tr("A handover and an erase each make one.")};
    }
    return json::decodeBytes<Attestation>(stored).statement;
}

std::optional<SignedText> attestationIn(const QByteArray &file) {
    const auto sealed = json::decodeBytes<SignedText>(file);
    return sealed.purpose == Attestation::kHandover || sealed.purpose == Attestation::kErasure ? std::optional(sealed)
                                                                                               : std::nullopt;
}

Document certificateOf(const SignedText &sealed, bool isGenuine) {
    const auto statement = json::decodeBytes<Statement>(sealed.text.toUtf8());
    const bool isHandover = sealed.purpose == Attestation::kHandover;
    Section lines =
        isHandover
            ? Section{"evidence",
                      Tr::tr("Evidence"),
                      {{"item", Tr::tr("Evidence"), 110}, {"at", Tr::tr("When"), 190}, {"text", Tr::tr("Result")}}}
            : Section{"disks",
                      Tr::tr("Disks"),
                      {{"disk", Tr::tr("Disk"), 130, Identifier},
                       {"serial", Tr::tr("Serial"), 150, Identifier},
                       {"bytes", Tr::tr("Bytes"), 130, Number},
                       {"method", Tr::tr("Method")},
                       {"samples", Tr::tr("Places read back"), 120, Number}},
                      Tr::tr("Its system has no disk."),
                      statement.remark};
    const TextMap titles{{"burn_in", Tr::tr("Burn-in")},
                         {"firmware", Tr::tr("Firmware")},
                         {"network", Tr::tr("Network")},
                         {"sanitisation", Tr::tr("Sanitisation")}};
    for (const TextMap &line : statement.lines) {
        lines.rows.append(
            {isHandover ? QList<Value>{Value(Badge{titles.value(line["item"], line["item"])}, line["item"]),
                                       Value::time(timeOf(line["at"])), line["text"]}
                        : QList<Value>{line["disk"], line["serial"], line["bytes"], line["method"], line["samples"]}});
    }
    return {isHandover ? Tr::tr("Handover certificate") : Tr::tr("Sanitisation record"),
            {{"node", Tr::tr("Node"), statement.node},
             {"serial", Tr::tr("Serial"), statement.serial},
             {"model", Tr::tr("Model"), statement.model},
             {"site", Tr::tr("Site"), statement.site},
             {"tenant", Tr::tr("Tenant"), statement.tenant},
             {"by", Tr::tr("By"), statement.by},
             {"at", Tr::tr("When"), Value::time(timeOf(statement.at))},
             {"intact", Tr::tr("Signature"),
              Value(isGenuine ? Badge{Tr::tr("Valid"), Tone::Done} : Badge{Tr::tr("NOT valid"), Tone::Critical},
                    isGenuine)},
             {"fingerprint", Tr::tr("Key fingerprint"), sealed.fingerprint()}},
            {},
            {lines}};
}

} // namespace fleet
