#include "models/health/Remediation.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/BatchRecords.h"
#include "models/engine/Remedial.h"
#include "models/health/IncidentBook.h"
#include "models/health/LadderPlan.h"

namespace fleet {
namespace {

using Stage = IncidentStage;

constexpr Duration kRetryPause = 1min;

class Remediation {
public:
    Remediation(Round &round, Incident incident) : m_round(round), m_incident(std::move(incident)) {}

    Result<> advance() {
        if (const Action *action = awaited(); action != nullptr && !action->isOpen()) {
            FLEET_TRY(takeOutcome(Action(*action)));
        }
        if (awaited() == nullptr || !awaited()->hasStarted()) {
            FLEET_TRY(creditPeople());
        }
        followHold();
        if (m_incident.stage != Stage::Stuck || (isHeld() && hasClearedItself(m_round, m_incident))) {
            if (const Climb needed = neededRung(m_round, m_incident); !needed.why.isEmpty() && !isRemedyUnderWay()) {
                climb(needed.rung, needed.why);
            }
            if (const Move move = nextMove(m_round, m_incident); move.stage != Stage::Resolved || isRemedyUnderWay()) {
                make(move);
            } else {
                resolve(m_round.ledger, m_incident, m_incident.actor, outcomeText());
                return {};
            }
        }
        if (const auto due = m_round.clearsAt(remedialSymptoms(m_incident), device())) {
            m_round.wakeAt(*due);
        }
        m_round.wakeAt(m_incident.nextAt);
        m_round.update(m_incident);
        return {};
    }

private:
    [[nodiscard]] const Device &device() const { return m_round.deviceOf(m_incident); }
    Ladder &ladder() { return m_incident.ladder; }
    [[nodiscard]] bool isHeld() const { return isHeldBy(device(), m_incident.actor); }
    [[nodiscard]] const Action *awaited() const { return m_round.fleet().actions().find(m_incident.ladder.actionId); }
    /// A fault that comes meanwhile is judged when it ends, since only then is it known which came first.
    [[nodiscard]] bool isRemedyUnderWay() const {
        const Action *action = awaited();
        return action != nullptr && action->hasStarted() &&
               (endsWork(action->kind) || action->kind == ActionKind::BurnIn);
    }

    void note(const QString &text, const QString &actionId = {}) {
        addNote(m_incident, {.actor = m_incident.actor, .text = text, .actionId = actionId}, m_round.now);
    }

    void giveUp(const QString &why, const QString &actionId = {}) {
        m_incident.stage = Stage::Stuck;
        m_incident.next = why;
        m_incident.nextAt = {};
        ladder().isOut = false;
        ladder().approvedBy.clear();
        note(why, actionId);
    }

    void climb(Remedy rung, const QString &why) {
        ladder().rung = rung;
        ladder().done = std::min(ladder().done, Remedy::PowerCycle);
        ladder().failures = 0;
        ladder().approvedBy.clear(); // It was for something lighter.
        m_incident.nextAt = {};
        note(Tr::tr("The remedy is now \"%1\". %2").arg(labelOf(rung), why));
    }

    void noteRemedy(Remedy remedy, const QString &text, const QString &actionId) {
        ladder().done = remedy;
        ladder().rung = std::max(ladder().rung, remedy);
        ladder().needsTest = true;
        note(text, actionId);
        if (remedy != Remedy::Repair) {
            Device changed = device();
            changed.watch.lastRemedy = remedy;
            changed.watch.lastRemedyAt = changed.watch.resetAt;
            m_round.ledger.begin("device.remedied", changed.siteId, changed.id, m_incident.actor, text);
            m_round.ledger.update(changed);
        }
    }

    /// The tests of the failed component that the device's last run did not pass.
    [[nodiscard]] Result<QStringList> missingProof() const {
        FLEET_ASSIGN(const TestSheet sheet, storedSheet(m_round.ledger.store(), device().testSheetId));
        QStringList tests = proofOf(m_incident);
        tests.removeIf([&sheet](const QString &test) {
            const TestResult *result = sheet.result(test);
            return result != nullptr && result->hasPassed() && !result->isCarried;
        });
        return tests;
    }

    void noteTested(const Action &test) {
        ladder().needsTest = false;
        ladder().testedAt = test.endedAt;
        note(Tr::tr("Load test: %1").arg(test.cause), test.id);
    }

    Result<> takeSuccess(const Action &action) {
        const QString text =
            Tr::tr("%1: %2").arg(labelOf(action.kind), action.cause.isEmpty() ? Tr::tr("Done.") : action.cause);
        if (action.kind == ActionKind::BurnIn) {
            FLEET_ASSIGN(const QStringList missing, missingProof());
            if (missing.isEmpty()) {
                noteTested(action);
            } else {
                giveUp(
                    Tr::tr("The load test proves nothing about the fault, because these did not run: %1. Put them in "
                           "the rule's plan, or test the node by hand.")
                        .arg(missing.join(", ")),
                    action.id);
            }
            return {};
        }
        for (const Remedy remedy : {Remedy::GpuReset, Remedy::Reboot, Remedy::PowerCycle, Remedy::Repair}) {
            if (action.kind == actionOf(remedy)) {
                ladder().failures = 0;
                noteRemedy(remedy, text, action.id);
                return {};
            }
        }
        ladder().isDrained = action.kind == ActionKind::Drain;
        ladder().isHeld = action.kind != ActionKind::Uncordon;
        note(text, action.id);
        return {};
    }

    void retry(const Action &action, const QString &text) {
        if (++ladder().failures >= m_round.settings.remediation.attempts) {
            giveUp(joinFilled({Tr::tr("After %n attempt(s): %1", nullptr, ladder().failures).arg(text), action.remedy},
                              " "),
                   action.id);
        } else {
            note(text, action.id);
            m_incident.nextAt = m_round.now + kRetryPause;
        }
    }

    void takeFailure(const Action &action) {
        using enum ErrorKind;
        const QString text = Tr::tr("%1 did not succeed. %2").arg(labelOf(action.kind), action.cause);
        const ErrorKind kind = action.failure.value_or(Refused);
        const bool isOfHost = action.kind == ActionKind::GpuReset || action.kind == ActionKind::Reboot;
        if (action.guard == Guard::Work) {
            ladder().isDrained = false;
            retry(action, text);
        } else if (action.guard == Guard::Moved || action.status == ActionStatus::Expired ||
                   (kind == Refused && blockingHold(device()) != nullptr) ||
                   (action.kind == ActionKind::Cordon && isHeld())) {
            note(text, action.id); // What is next is worked out afresh.
        } else if (action.kind == ActionKind::BurnIn && kind == Mismatch) {
            climb(ladder().done == Remedy::None ? Remedy::Repair : rungAbove(ladder().done),
                  Tr::tr("It failed its load test. %1").arg(action.cause));
        } else if ((isOfHost && (kind == Unreachable || kind == Mismatch)) ||
                   (action.kind == ActionKind::GpuReset && kind == Rejected)) {
            climb(std::max(ladder().rung, action.kind == ActionKind::GpuReset ? Remedy::Reboot : Remedy::PowerCycle),
                  text);
        } else if (endsWork(action.kind) && (kind == Rejected || kind == Busy || kind == Unreachable)) {
            retry(action, text);
        } else {
            giveUp(joinFilled({text, action.remedy}, " "), action.id);
        }
    }

    Result<> takeOutcome(const Action &action) {
        ladder().actionId.clear();
        ladder().isOut = ladder().isOut || action.hasDisruptedService;
        // Going to repair is in force from its start, whether or not the scheduler could be told.
        if (action.status == ActionStatus::Done || (action.kind == ActionKind::Replace && action.hasStarted())) {
            return takeSuccess(action);
        }
        if (m_incident.stage == Stage::Stuck || action.cancelledBy == action.actor) {
            return {};
        }
        if (action.status == ActionStatus::Cancelled) {
            giveUp(Tr::tr("%1 cancelled \"%2\", so automation has stopped. Approve to go on, or resolve the incident.")
                       .arg(action.cancelledBy, labelOf(action.kind)),
                   action.id);
        } else {
            takeFailure(action);
        }
        return {};
    }

    /// What people have done by hand is not done again.
    Result<> creditPeople() {
        const Watch watch = device().watch;
        const Instant repairedAt = watch.repairs.value(watch.repairs.size() - 1);
        const Stage stage = m_incident.stage;
        const auto goOn = [this, stage] { m_incident.stage = stage == Stage::Stuck && isHeld() ? Stage::Open : stage; };
        const bool isUntouched = ladder().done == Remedy::None && !ladder().needsTest;
        if (device().lifecycle == Lifecycle::Repair && ladder().done != Remedy::Repair &&
            (isUntouched || repairedAt >= std::max(m_incident.openedAt, ladder().testedAt))) {
            noteRemedy(Remedy::Repair, Tr::tr("It is in repair."), {});
            goOn();
        }
        const bool isResetSince = watch.resetAt != watch.lastRemedyAt && device().observed.power != PowerState::Off &&
                                  std::ranges::all_of(remedialSymptoms(m_incident), [&watch](const Symptom &symptom) {
                                      return symptom.rule.remedy < Remedy::GpuReset || symptom.raisedAt < watch.resetAt;
                                  });
        if (isResetSince && watch.resetAt > m_incident.openedAt && ladder().rung >= Remedy::GpuReset &&
            ladder().rung < Remedy::Repair && ladder().done < ladder().rung) {
            noteRemedy(ladder().rung,
                       Tr::tr("A person restarted it at %1, which covers the fault.").arg(localTimeText(watch.resetAt)),
                       {});
            goOn();
        }
        const Action *run = m_round.fleet().latestRun(m_incident.deviceId);
        if (ladder().needsTest && run != nullptr && run->kind == ActionKind::BurnIn && !isRemedial(*run) &&
            run->status == ActionStatus::Done &&
            run->endedAt > std::max({watch.resetAt, repairedAt, m_incident.openedAt, ladder().testedAt})) {
            FLEET_ASSIGN(const QStringList missing, missingProof());
            if (missing.isEmpty()) {
                noteTested(*run);
                goOn();
            }
        }
        return {};
    }

    void followHold() {
        if (isHeld()) {
            ladder().isHeld = true;
        } else if (ladder().isHeld && m_incident.outcome.isEmpty()) {
            ladder().isHeld = ladder().isDrained = false;
            const QString why = Tr::tr("A person has lifted its cordon, so automation has stopped.");
            if (const Action *action = awaited()) {
                withdraw(m_round.ledger, *action, why);
            }
            giveUp(why + u' ' + Tr::tr("Approve to start again, or resolve the incident."));
        }
    }

    [[nodiscard]] QString outcomeText() const {
        const Ladder &state = m_incident.ladder;
        if (state.testedAt == Instant{}) {
            return Tr::tr("The fault ended by itself.");
        }
        return state.done == Remedy::None
                   ? Tr::tr("It passed its load test, and is back in service.")
                   : Tr::tr("After \"%1\" it passed its load test, and is back in service.").arg(labelOf(state.done));
    }

    /// A run that has begun is broken off only where that is safe and it is no longer wanted at all.
    static bool mayWithdraw(const Action &action, const Move &move) {
        const StepRecord *step = action.currentStep();
        return !action.hasStarted() || (action.kind == ActionKind::Drain && move.kind == ActionKind::Uncordon) ||
               (endsWork(action.kind) && step != nullptr && step->memo.isEmpty());
    }

    void queue(const Move &move, ActionKind kind) {
        Action action = remedialAction(m_incident, kind, device(), m_round.now);
        action.approvedBy = move.approvedBy;
        action.argument = kind == ActionKind::BurnIn ? loadTestPlan(m_incident) : QString();
        if (kind == ActionKind::Uncordon) {
            action.reason = m_incident.outcome = outcomeText();
            action.grounds.append(action.reason);
        } else {
            const Remedy first = m_incident.lead().rule.remedy;
            action.grounds.append(ladder().rung == first
                                      ? Tr::tr("The rule's remedy is \"%1\".").arg(labelOf(first))
                                      : Tr::tr("The rule's remedy is \"%1\", and the ladder has climbed to \"%2\".")
                                            .arg(labelOf(first), labelOf(ladder().rung)));
        }
        if (kind == ActionKind::Cordon) {
            ladder().isHeld = ladder().isDrained = false;
            m_incident.outcome.clear();
        }
        ladder().actionId = action.id;
        m_round.ledger.record(action, "queued", Tr::tr("Queued."));
    }

    void make(const Move &move) {
        if (const Action *action = awaited(); action != nullptr && action->kind != move.kind) {
            if (!mayWithdraw(*action, move)) {
                return;
            }
            withdraw(m_round.ledger, *action, Tr::tr("Its incident no longer asks for it."));
            if (awaited()->isOpen()) {
                return;
            }
            ladder().actionId.clear();
        }
        const bool isPausing = move.kind && ladder().failures > 0 && m_incident.nextAt > m_round.now;
        m_incident.stage = move.stage;
        m_incident.nextAt = isPausing ? m_incident.nextAt : move.at;
        if (!move.kind) {
            ladder().isOut = false;
        } else if (awaited() == nullptr && !isPausing) {
            queue(move, *move.kind);
        }
        const Action *action = awaited();
        m_incident.next = action != nullptr && action->status == ActionStatus::Waiting
                              ? Tr::tr("%1 Next: %2").arg(action->cause, move.text)
                              : move.text;
    }

    Round &m_round;
    Incident m_incident;
};

} // namespace

Result<> advanceLadder(Round &round, Incident incident) {
    return Remediation(round, std::move(incident)).advance();
}

} // namespace fleet
