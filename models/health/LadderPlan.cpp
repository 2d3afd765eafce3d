#include "models/health/LadderPlan.h"

#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"

namespace fleet {
namespace {

using Stage = IncidentStage;

bool hasScheduler(const Round &round, const Device &device) {
    return round.settings.schedulerFor(round.fleet().siteOf(device).name, device) != nullptr;
}

/// A fault for which a remedy was carried out, and which that remedy did not end.
bool hasOutlivedRemedy(const Symptom &symptom, const Ladder &ladder, const Device &device) {
    if (symptom.rule.remedy < Remedy::GpuReset) {
        return false;
    }
    const bool holdsAfterTest = symptom.isOngoing && !ladder.needsTest && symptom.lastAt > ladder.testedAt;
    if (ladder.done ==
        Remedy::Repair) { // Hands on the hardware make faults of their own, and its burn-in sees the rest.
        return holdsAfterTest || (!ladder.needsTest && symptom.raisedAt > ladder.testedAt);
    }
    return holdsAfterTest || symptom.raisedAt > device.watch.resetAt;
}

/// How far the rules let automation go by itself.
Remedy automaticReach(const Round &round, const QList<Symptom> &symptoms) {
    Remedy reach = Remedy::None;
    for (const Symptom &symptom : symptoms) {
        const Rule *rule = round.rules.find(symptom.rule.name);
        if (rule != nullptr && std::min(rule->terms.mode, symptom.rule.mode) == RuleMode::Automatic &&
            !symptom.isUndated) {
            reach = std::max(reach, std::min(rule->terms.remedy, symptom.rule.remedy));
        }
    }
    return reach;
}

QString whyRulesAsk(const Round &round, const Incident &incident, ActionKind kind) {
    const QList<Symptom> symptoms = remedialSymptoms(incident);
    const Remedy reach = automaticReach(round, symptoms);
    if ((kind == ActionKind::Cordon && reach >= Remedy::Cordon) ||
        (kind == ActionKind::Drain && reach >= Remedy::Drain)) {
        return {};
    }
    for (const Symptom &symptom : symptoms) {
        if (symptom.rule.remedy > reach) {
            return symptom.isUndated ? Tr::tr("The fault was already there when the node was first watched, or is "
                                              "older than its last reset.")
                                     : Tr::tr("The rule %1 does not act by itself.").arg(symptom.rule.name);
        }
    }
    return {};
}

/// Empty if automation may go ahead.
QString whyPersonIsNeeded(const Round &round, const Incident &incident, ActionKind kind) {
    const Device &device = round.deviceOf(incident);
    if (QString why = whyRulesAsk(round, incident, kind); !why.isEmpty() || kind == ActionKind::Cordon) {
        return why;
    }
    if (const Incident *parent = round.fleet().incidents().find(incident.parentId);
        parent != nullptr && parent->isOpen()) {
        return Tr::tr("Other nodes of %1 have failed with it, so the cause may not be in the node.")
            .arg(parent->shared.value(0));
    }
    if (device.isWithCustomer() && round.fleet().tenantOf(device).policy == TenantPolicy::Ask) {
        return device.tenant.isEmpty()
                   ? Tr::tr("It is in a customer's custody.")
                   : Tr::tr("It is in the custody of %1, whose policy is to ask.").arg(device.tenant);
    }
    if (device.custody == Custody::Quarantine) {
        return Tr::tr("It is in quarantine.");
    }
    if (kind == ActionKind::Drain || kind == ActionKind::Replace) {
        return {};
    }
    if (const Hold *outside = device.hold(HoldKind::Outside)) {
        return Tr::tr("Somebody else has cordoned it, and may be working on it: %1").arg(outside->reason);
    }
    if (device.lifecycle == Lifecycle::Discovered) {
        return Tr::tr("It has not been adopted.");
    }
    return hasScheduler(round, device) ? QString() : Tr::tr("It has no scheduler, so work may still be running on it.");
}

Move act(const Round &round, const Incident &incident, Stage stage, ActionKind kind, const QString &text) {
    const Device &device = round.deviceOf(incident);
    const Ladder &ladder = incident.ladder;
    if (const Hold *hold = blockingHold(device); hold != nullptr && kind != ActionKind::Cordon) {
        return {Stage::Open,
                Tr::tr("Waiting for the %1 hold of %2 to end. Next: %3").arg(nameOf(hold->kind), hold->owner, text)};
    }
    if (!ladder.approvedBy.isEmpty() && ladder.approvedRevision == device.revision) {
        return {stage, text, kind, {}, ladder.approvedBy};
    }
    if (const QString why = whyPersonIsNeeded(round, incident, kind); !why.isEmpty()) {
        return {Stage::Approval, Tr::tr("%1 Once approved: %2").arg(why, text)};
    }
    const bool isByPolicy = device.isWithCustomer() && kind != ActionKind::Cordon;
    return {stage, text, kind, {}, isByPolicy ? approvalByPolicy(round.fleet().tenantOf(device).policy) : QString()};
}

QString remedyText(Remedy rung) {
    switch (rung) {
    case Remedy::GpuReset:
        return Tr::tr("Reset its GPUs, then run a load test.");
    case Remedy::Reboot:
        return Tr::tr("Reboot it, then run a load test.");
    case Remedy::PowerCycle:
        return Tr::tr("Power-cycle it, then run a load test.");
    default:
        return Tr::tr("Send it to repair, and put a spare in its place.");
    }
}

/// What is left once the node is held and emptied. None when it may go back to work.
std::optional<Move> cure(const Round &round, const Incident &incident) {
    const Device &device = round.deviceOf(incident);
    const Ladder &ladder = incident.ladder;
    if (ladder.rung >= Remedy::GpuReset && ladder.done < ladder.rung) {
        return act(round, incident, Stage::Remedy, actionOf(ladder.rung), remedyText(ladder.rung));
    }
    if (ladder.done == Remedy::Repair && device.lifecycle != Lifecycle::Available && ladder.actionId.isEmpty()) {
        const QString &part = incident.lead().part;
        return Move{Stage::Repair, part.isEmpty() ? Tr::tr("Repair it, then burn it in.")
                                                  : Tr::tr("Repair or replace %1, then burn the node in.").arg(part)};
    }
    if (ladder.needsTest) {
        return act(round, incident, Stage::Test, ActionKind::BurnIn,
                   Tr::tr("Run a load test, and return it to service if it passes."));
    }
    if (awaitsDiagnosis(incident)) {
        return Move{Stage::Approval, Tr::tr("It is held for a person to diagnose. Once approved: a load test, and its "
                                            "return to service if it passes.")};
    }
    QList<Symptom> waning = remedialSymptoms(incident);
    if (std::ranges::any_of(waning, &Symptom::isOngoing)) {
        return Move{Stage::Open, Tr::tr("It stays held until a reading shows that the fault has gone.")};
    }
    waning.removeIf([](const Symptom &symptom) {
        return symptom.rule.remedy >= Remedy::GpuReset || symptom.rule.clearsAfter <= 0s;
    });
    const auto due = round.clearsAt(waning, device);
    if (!due) {
        return Move{Stage::Open, Tr::tr("It stays held until its signals are back.")};
    }
    if (*due > round.now) {
        return Move{.stage = Stage::Settling, .text = Tr::tr("It returns to service if it stays well."), .at = *due};
    }
    return std::nullopt;
}

Move release(const Incident &incident) {
    return incident.ladder.isHeld ? Move{Stage::Settling, Tr::tr("Return it to service."), ActionKind::Uncordon}
                                  : Move{Stage::Resolved};
}

} // namespace

Remedy rungAbove(Remedy rung) {
    return std::clamp(static_cast<Remedy>(std::min(static_cast<int>(rung) + 1, static_cast<int>(Remedy::Repair))),
                      Remedy::GpuReset, Remedy::Repair);
}

ActionKind actionOf(Remedy rung) {
    static constexpr std::array kKinds{ActionKind::GpuReset, ActionKind::Reboot, ActionKind::PowerCycle,
                                       ActionKind::Replace};
    return kKinds.at(static_cast<size_t>(rung) - static_cast<size_t>(Remedy::GpuReset));
}

QList<Symptom> remedialSymptoms(const Incident &incident) {
    QList<Symptom> symptoms = incident.symptoms;
    // One whose rule has since been lowered still counts: it is why the node is held.
    symptoms.removeIf([](const Symptom &symptom) { return symptom.rule.subject != RuleSubject::Hardware; });
    return symptoms;
}

bool awaitsDiagnosis(const Incident &incident) {
    return incident.hasLadder() && !incident.ladder.needsTest &&
           std::ranges::any_of(remedialSymptoms(incident), [&incident](const Symptom &symptom) {
               return symptom.rule.remedy < Remedy::GpuReset && symptom.rule.clearsAfter <= 0s &&
                      symptom.raisedAt > incident.ladder.testedAt;
           });
}

bool hasClearedItself(const Round &round, const Incident &incident) {
    const auto due = round.clearsAt(remedialSymptoms(incident), round.deviceOf(incident));
    return due && *due <= round.now && incident.ladder.done == Remedy::None && !incident.ladder.needsTest;
}

const Hold *blockingHold(const Device &device) {
    for (const HoldKind kind : {HoldKind::Permit, HoldKind::Leak, HoldKind::Inspection, HoldKind::Work}) {
        if (const Hold *hold = device.hold(kind)) {
            return hold;
        }
    }
    return nullptr;
}

Climb neededRung(const Round &round, const Incident &incident) {
    const Device &device = round.deviceOf(incident);
    const Ladder &ladder = incident.ladder;
    Climb climb{ladder.rung};
    const auto raise = [&climb](Remedy rung, const auto &why) {
        if (rung > climb.rung) {
            climb = {rung, why()};
        }
    };
    for (const Symptom &symptom : remedialSymptoms(incident)) {
        if (symptom.rule.isRemedial()) {
            raise(symptom.rule.remedy, [&] { return Tr::tr("The rule %1 asks for it.").arg(symptom.rule.name); });
        }
        if (ladder.done != Remedy::None && hasOutlivedRemedy(symptom, ladder, device)) {
            QString why =
                Tr::tr("\"%1\" was reported after the last remedy (%2).").arg(symptom.rule.title, labelOf(ladder.done));
            if (ladder.done == Remedy::Repair) {
                return {Remedy::Repair, why};
            }
            raise(rungAbove(ladder.done), [&why] { return why; });
        }
    }
    const Watch &past = device.watch;
    if (ladder.done == Remedy::None && climb.rung >= Remedy::GpuReset && past.lastRemedy != Remedy::None &&
        incident.openedAt - past.lastRemedyAt < round.settings.remediation.repeatWindow) {
        raise(rungAbove(past.lastRemedy), [&] {
            return Tr::tr("It has failed again, %1 after its last remedy (%2).")
                .arg(roughDurationText(incident.openedAt - past.lastRemedyAt), labelOf(past.lastRemedy));
        });
    }
    if (climb.rung >= Remedy::GpuReset && ladder.done < climb.rung) {
        if (!isReachableOverSsh(round.settings, device)) {
            raise(Remedy::PowerCycle, [] { return Tr::tr("There is no way to reach its system."); });
        }
        if (climb.rung == Remedy::PowerCycle && device.bmc.address.isEmpty()) {
            raise(Remedy::Repair, [] { return Tr::tr("It has no BMC address, so it cannot be power-cycled."); });
        }
    }
    return climb;
}

Move nextMove(const Round &round, const Incident &incident) {
    const Device &device = round.deviceOf(incident);
    const Ladder &ladder = incident.ladder;
    const std::optional<Move> remaining = hasClearedItself(round, incident) ? std::nullopt : cure(round, incident);
    if (!remaining) {
        return release(incident);
    }
    if (!isHeldBy(device, incident.actor)) {
        return act(round, incident, Stage::Cordon, ActionKind::Cordon, Tr::tr("Cordon it."));
    }
    if (ladder.rung >= Remedy::Drain && !ladder.isDrained && ladder.done != Remedy::Repair &&
        hasScheduler(round, device)) {
        return act(round, incident, Stage::Drain, ActionKind::Drain,
                   ladder.rung >= Remedy::GpuReset && ladder.done < ladder.rung
                       ? Tr::tr("Move its work off. After that: %1").arg(remedyText(ladder.rung))
                       : Tr::tr("Move its work off."));
    }
    return *remaining;
}

QString loadTestPlan(const Incident &incident) {
    QSet<QString> plans;
    for (const Symptom &symptom : remedialSymptoms(incident)) {
        plans.insert(symptom.rule.plan);
    }
    return plans.size() == 1 ? *plans.cbegin() : QString();
}

QStringList proofOf(const Incident &incident) {
    QStringList tests;
    for (const Symptom &symptom : remedialSymptoms(incident)) {
        tests += symptom.rule.proof;
    }
    tests.removeDuplicates();
    return tests;
}

} // namespace fleet
