#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Remedial.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

#include <algorithm>

namespace fleet::steps {
namespace {

/// A drain's memory, which survives a crash: no work is signalled twice, and none that a signal killed is forgotten.
class DrainMemo {
public:
    explicit DrainMemo(TextMap &memo) : m_memo(memo) {}

    [[nodiscard]] QStringList list(const QString &key) const {
        return m_memo.value(key).split(u'\n', Qt::SkipEmptyParts);
    }
    void set(const QString &key, const QStringList &ids) {
        if (ids.isEmpty()) {
            m_memo.remove(key);
        } else {
            m_memo.insert(key, ids.join(u'\n'));
        }
    }
    [[nodiscard]] Instant signalledAt() const { return Instant(Duration(m_memo.value("signalled-at").toLongLong())); }
    void setSignalledAt(Instant now) { m_memo.insert("signalled-at", number(now.time_since_epoch().count())); }

private:
    TextMap &m_memo;
};

QString firstFew(const QStringList &texts) {
    constexpr int kShown = 3;
    const QString shown = texts.mid(0, kShown).join("; ");
    return texts.size() > kShown ? Tr::tr("%1; and %2 more").arg(shown, QString::number(texts.size() - kShown)) : shown;
}

Result<> sendSignals(StepContext &context, Scheduler &scheduler, DrainMemo &memo) {
    QStringList unsent = memo.list("to-signal");
    memo.set("to-signal", {});
    // After a crash a signal may have gone, and a second could spoil the checkpoint that the first began.
    for (; context.mayFire && !unsent.isEmpty(); unsent.removeFirst()) {
        if (const auto sent = scheduler.signalCheckpoint(unsent.first(), context.stop); !sent) {
            QStringList signalled = memo.list("signalled");
            signalled.removeIf([&, first = sent.failedWith(ErrorKind::OutcomeUnknown) ? 1 : 0](const QString &id) {
                return unsent.indexOf(id) >= first;
            });
            memo.set("signalled", signalled);
            return sent.error();
        }
        memo.setSignalledAt(context.now());
    }
    return {};
}

/// Returns, by workload, what forbids moving it.
Result<TextMap> move(const StepContext &context, Scheduler &scheduler, DrainMemo &memo, const QStringList &ids) {
    TextMap obstacles;
    for (const QString &id : ids) {
        FLEET_ASSIGN(const QString obstacle, scheduler.evict(id, context.stop));
        if (obstacle.isEmpty()) {
            memo.set("moved", memo.list("moved") << id);
        } else {
            obstacles.insert(id, obstacle);
        }
    }
    return obstacles;
}

QString waitingText(const QList<Workload> &workloads, const TextMap &obstacles, const QString &otherwise) {
    QStringList texts;
    for (const Workload &workload : workloads) {
        const QString obstacle = obstacles.value(workload.id, workload.obstacle);
        const QString state = workload.isLeaving ? Tr::tr("ending") : otherwise;
        texts.append(Tr::tr("%1: %2").arg(workload.label, obstacle.isEmpty() ? state : obstacle));
    }
    return Tr::tr("Waiting for %1").arg(firstFew(texts.isEmpty() ? obstacles.values() : texts));
}

Outcome cordonWith(StepContext &context, HoldKind kind) {
    const Hold hold{kind, context.action.actor, context.action.reason, context.now()};
    const auto isSame = [hold](const Hold &other) { return other.kind == hold.kind && other.owner == hold.owner; };
    // An incident has placed its own hold, which is the one that it will lift.
    if (!isRemedial(context.action) && std::ranges::none_of(context.device.holds, isSame) &&
        (kind == HoldKind::Cordon || context.device.lifecycle == Lifecycle::Available)) {
        context.changeDevice([hold](Device &device) { device.holds.append(hold); });
    }
    FLEET_ASSIGN(const NodeStanding standing, matchCordon(context));
    return standing.isKnown ? StepOutcome::done(standingText(context, standing))
                            : StepOutcome::skipped(standingText(context, standing));
}

} // namespace

Outcome tellScheduler(StepContext &context) {
    const auto scheduler = schedulerOf(context);
    if (!scheduler || context.policy().isReadOnly) {
        return StepOutcome::skipped(Tr::tr("No scheduler was told: it has none, or its site is read-only."));
    }
    if (context.isBeingBurntIn) {
        FLEET_ASSIGN(const NodeStanding before, scheduler->readNode(context.device.name, context.stop));
        if (before.isReserved) {
            return StepOutcome::skipped(
                Tr::tr("It is reserved for its tests, and stays cordoned after them if it is still held."));
        }
    }
    FLEET_ASSIGN(const NodeStanding standing, matchCordon(context));
    if (standing.isReserved) { // Left by a burn-in that ended while the scheduler was down.
        const Host host{context.device.name, context.settings->hostAddressOf(context.device)};
        FLEET_TRY(context.services.hosts.jobs(schedulerSettingOf(context), context.settings->ssh)
                      ->release(host, context.stop));
    }
    return StepOutcome::done(standingText(context, standing));
}

Outcome cordonForDrain(StepContext &context) {
    FLEET_ASSIGN(const StepOutcome outcome, cordonWith(context, HoldKind::Cordon));
    if (outcome.kind == StepOutcome::Kind::Skipped) {
        return Error{ErrorKind::Usage, outcome.note, Tr::tr("Its name here must be its name there.")};
    }
    return outcome;
}

Outcome cordonForTests(StepContext &context) {
    context.bmc.reset(); // A drain can outlast the session.
    return cordonWith(context, HoldKind::BurnIn);
}

Outcome cordonInOwnName(StepContext &context) {
    context.bmc.reset();
    return cordonWith(context, HoldKind::Cordon);
}

void keepOutUnder(StepContext &context, HoldKind kind) {
    const Hold hold{kind, context.action.actor, context.action.reason, context.now()};
    context.changeDevice([hold, begunAt = context.action.startedAt](Device &device) {
        device.holds.removeIf([&](const Hold &own) {
            return own.kind == HoldKind::Cordon && own.owner == hold.owner && own.since >= begunAt;
        });
        if (device.hold(hold.kind) == nullptr) {
            device.holds.append(hold);
        }
    });
}

Outcome moveWorkOff(StepContext &context) {
    const SchedulerSetting *setting = schedulerSettingOf(context);
    if (setting == nullptr) {
        return StepOutcome::skipped(Tr::tr("It has no scheduler, so its work is unknown."));
    }
    const auto scheduler = schedulerOf(context);
    const StepRecord step = *context.action.currentStep();
    DrainMemo memo(context.memo);
    FLEET_TRY(sendSignals(context, *scheduler, memo));
    FLEET_ASSIGN(const QList<Workload> workloads, scheduler->workloads(context.device.name, context.stop));

    if (isPassiveDrain(context.action) && !workloads.isEmpty()) {
        return StepOutcome::wait(waitingText(workloads, {}, Tr::tr("may run to its end")),
                                 context.settings->burnIn.pollInterval);
    }

    QStringList fresh;
    QSet<QString> present;
    for (const Workload &workload : workloads) {
        present.insert(workload.id);
        if (workload.obstacle.isEmpty() && !workload.isLeaving && !memo.list("signalled").contains(workload.id)) {
            fresh.append(workload.id);
        }
    }
    if (!fresh.isEmpty()) {
        memo.set("to-signal", fresh);
        memo.set("signalled", memo.list("signalled") + fresh);
        memo.setSignalledAt(context.now());
        return StepOutcome::intend(Tr::tr("Telling its work to checkpoint."));
    }

    const Instant graceEnd = memo.signalledAt() + setting->grace;
    QStringList due = memo.list("signalled");
    due.removeIf([&](const QString &id) {
        return memo.list("moved").contains(id) || (present.contains(id) && context.now() < graceEnd);
    });
    if (!due.isEmpty() && !context.mayFire) {
        return StepOutcome::intend(step.note);
    }
    FLEET_ASSIGN(const TextMap obstacles, move(context, *scheduler, memo, due));
    if (workloads.isEmpty() && obstacles.isEmpty()) {
        const int moved = static_cast<int>(memo.list("moved").size());
        return moved == 0 ? StepOutcome::done(Tr::tr("Nothing was running on it."))
                          : StepOutcome::done(Tr::tr("Drained of %n job(s) or pod(s).", nullptr, moved));
    }
    const QString waiting = waitingText(
        workloads, obstacles,
        context.now() < graceEnd ? Tr::tr("may checkpoint until %1").arg(localTimeText(graceEnd)) : Tr::tr("ending"));
    if (context.now() - step.startedAt > setting->drainTimeout) {
        return Error{ErrorKind::Usage,
                     Tr::tr("It was not drained in %1. %2").arg(roughDurationText(setting->drainTimeout), waiting),
                     Tr::tr("Ask the owners of that work to end it, and retry.")};
    }
    return StepOutcome::wait(waiting, context.settings->burnIn.pollInterval);
}

} // namespace fleet::steps
