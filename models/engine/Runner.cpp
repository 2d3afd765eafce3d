#include "models/engine/Runner.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/TestBench.h"
#include "models/custody/CustodyRules.h"
#include "models/engine/Guards.h"
#include "models/health/IncidentBook.h"
#include "models/network/SwitchWork.h"
#include "models/workflows/Catalogue.h"

#include <algorithm>

namespace fleet {
namespace {

using Kind = StepOutcome::Kind;

/// Writes a call's outcome into its step. Returns the error that ends the run, if there is one.
std::optional<Error> noteOutcome(StepRecord &step, const StepDefinition &definition, const Result<StepOutcome> &outcome,
                                 const Settings &settings, Instant now) {
    if (outcome.failedWith(ErrorKind::Outage)) {
        step.note = Tr::tr("%1 It goes on by itself.").arg(outcome.error().text());
        return std::nullopt;
    }
    if (!outcome) {
        ++step.failures;
        const auto retryAt = retryTime(definition, step, outcome.error().kind, settings, now);
        if (!retryAt) {
            const Error &error = outcome.error();
            return Error{definition.usesScheduler ? ErrorKind::Usage : error.kind, error.cause, error.remedy};
        }
        step.wakeAt = *retryAt;
        step.note =
            Tr::tr("%1 Trying again in %2.").arg(outcome.error().cause, roughDurationText(*retryAt - now + 999ms));
        return std::nullopt;
    }
    step.note = outcome->note;
    if (definition.usesScheduler && outcome->kind == Kind::Wait) { // Patience is for one outage, not for a long drain.
        step.failures = 0;
    }
    if (outcome->kind == Kind::Abort) {
        return outcome->error;
    }
    if (outcome->kind == Kind::Done || outcome->kind == Kind::Skipped) {
        step.status = outcome->kind == Kind::Done ? StepStatus::Done : StepStatus::Skipped;
        step.endedAt = now;
        step.memo.clear();
    }
    // With a memo the step has written something, and it alone can say what a long silence means.
    if (outcome->kind == Kind::Wait && step.memo.isEmpty() && now - step.startedAt > definition.deadline) {
        return Error{
            ErrorKind::Mismatch,
            Tr::tr("The step passed its deadline of %1. %2").arg(roughDurationText(definition.deadline), step.note),
            Tr::tr("Look at the machine's console, then retry.")};
    }
    return std::nullopt;
}

/// A hold or a fault that came while a certificate was being signed still stops the handover.
std::optional<Error> lateObjection(const StepContext &context, const FleetState &fleet) {
    if (context.action.kind != ActionKind::Handover || context.records.isEmpty()) {
        return std::nullopt;
    }
    const Ruling ruling = Guards::recheck(context.action, fleet, *context.settings);
    return ruling.allows() ? std::nullopt : std::optional(Error{ErrorKind::Refused, ruling.cause, ruling.remedy});
}

/// A reclaim changes custody itself, which must not make its own later steps look stale. From then on the node is
/// nobody's, and leaves its budgets to the next.
void followOwnChange(Action &action, const Device &before, const Device &after) {
    if (action.kind == ActionKind::Reclaim && before.custody != after.custody &&
        action.seen.revision == before.revision) {
        action.seen.revision = before.revision + 1;
        action.hasDisruptedService = false;
    }
}

} // namespace

Runner::Runner(Ledger &ledger, const Services &services, Executor &executor, const TestBench &bench,
               std::function<void()> wake)
    : m_ledger(ledger), m_services(services), m_executor(executor), m_bench(bench), m_returned(std::move(wake)) {}

Lane Runner::laneOf(ActionKind kind) {
    if (kind == ActionKind::BurnIn) {
        return Lane::Tests;
    }
    // A slow switch or a long upload must not keep a thread from a remedy.
    if (kind >= ActionKind::ConfigureSwitch && kind <= ActionKind::Sweep) {
        return Lane::Systems;
    }
    return kind == ActionKind::Enrol || traitsOf(kind).reach == Reach::Reads ? Lane::Bulk : Lane::Urgent;
}

int Runner::bulkRuns() const {
    return static_cast<int>(std::ranges::count_if(m_ledger.fleet().openActions(), [](const Action *action) {
        return action->status == ActionStatus::Running && laneOf(action->kind) == Lane::Bulk;
    }));
}

Result<Workflow> Runner::workflowOf(const Action &action) {
    if (!m_workflows.contains(action.workflowId)) {
        FLEET_ASSIGN(const QByteArray stored, m_services.store.record(Workflow::kRecordKind, action.workflowId));
        if (stored.isEmpty()) {
            return Workflow{};
        }
        m_workflows.insert(action.workflowId, json::decodeBytes<Workflow>(stored));
    }
    return m_workflows.value(action.workflowId);
}

Result<> Runner::start(Action action, const Settings &settings) {
    const Workflow workflow = workflowFor(action, m_ledger.fleet(), settings);
    action.workflowId = workflow.id;
    FLEET_ASSIGN(const Workflow pinned, workflowOf(action));
    if (pinned.id.isEmpty()) {
        m_ledger.begin("workflow.defined", {}, {}, action.actor, workflow.name);
        m_ledger.put(workflow);
        m_workflows.insert(workflow.id, workflow);
    }
    action.status = ActionStatus::Running;
    action.guard = Guard::None;
    action.cause.clear();
    action.remedy.clear();
    action.startedAt = m_ledger.now();
    for (const StepDefinition &step : workflow.steps) {
        action.steps.append({.id = step.id});
    }
    action.beginStep(0, action.startedAt);
    m_ledger.record(action, "started",
                    action.reason.isEmpty() ? Tr::tr("Started.") : Tr::tr("Started. Reason: %1").arg(action.reason));

    Device device = m_ledger.fleet().devices().value(action.deviceId);
    device.pull(workflow.onStart);
    if (workflow.onStart != Trigger::None) {
        device.findings.clear();
    }
    m_ledger.update(device);
    return {};
}

Result<> Runner::collect() {
    FLEET_ASSIGN(const std::vector<StepCall> calls, m_conductor ? m_conductor->collect() : m_returned.takeAll());
    return applyAll(calls);
}

Result<> Runner::applyAll(const std::vector<StepCall> &calls) {
    for (const StepCall &call : calls) {
        FLEET_ASSIGN(const Workflow workflow, workflowOf(call.context->action));
        apply(call, workflow);
    }
    return {};
}

void Runner::apply(const StepCall &call, const Workflow &workflow) {
    StepContext &context = *call.context;
    const Instant now = m_ledger.now();
    const Action before = m_ledger.fleet().actions().value(context.action.id);
    Run &run = m_runs[before.id];
    run.isInFlight = false;
    run.bmc = std::move(context.bmc);
    if (workflow.steps[call.step].usesScheduler) {
        m_atScheduler.remove(before.deviceId);
    }

    Action action = before;
    StepRecord &step = action.steps[call.step];
    step.memo = context.memo;
    std::optional<Error> failure = lateObjection(context, m_ledger.fleet());
    if (failure) {
        context.deviceChanges.clear();
        context.records.clear();
    } else if (!call.outcome.failedWith(ErrorKind::Cancelled)) {
        failure = noteOutcome(step, workflow.steps[call.step], call.outcome, *context.settings, now);
    }
    const auto is = [&call](Kind kind) { return call.outcome && call.outcome->kind == kind; };
    run.mayFire = is(Kind::Intend);
    if (is(Kind::Wait)) {
        run.pollAt = now + call.outcome->pause.value_or(context.settings->bmc.pollInterval);
    }
    if (call.outcome.failedWith(ErrorKind::Outage)) {
        run.pollAt =
            now + std::max(std::min<Duration>((now - step.startedAt) / 4, 1min), context.settings->bmc.retryDelay);
    }
    if (is(Kind::AwaitTrust)) {
        action.status = ActionStatus::Waiting;
        action.guard = Guard::Certificate;
        action.cause = step.note;
        action.remedy = Tr::tr("Compare the fingerprint with the BMC's own, then approve.");
    }
    if (failure) {
        step.note = failure->cause;
        if (endsWork(action.kind) && failure->kind == ErrorKind::Refused) {
            action.guard = Guard::Work;
        }
    }
    const QString text = joinFilled({stepLabel(step.id) + u'.', step.note}, " ");
    if (step.hasPassed()) {
        action.beginStep(call.step + 1, now);
    }

    Device device = m_ledger.fleet().devices().value(action.deviceId);
    for (const auto &change : std::as_const(context.deviceChanges)) {
        change(device);
    }
    followOwnChange(action, m_ledger.fleet().devices().value(action.deviceId), device);
    if (action != before || !context.deviceChanges.isEmpty() || context.hardware || !context.hookupChanges.isEmpty()) {
        journalStep(action, text, context, device);
    }
    for (const SwitchState &state : std::as_const(context.switches)) {
        noteSwitch(m_ledger, state);
    }
    keepEvidence(action, context.evidence);
    if (context.readings) {
        m_ledger.setLocalValue(readingsKey(device.id), json::encode(*context.readings));
    }
    if (failure) {
        fail(action, workflow, call.step, *failure);
    }
}

void Runner::journalStep(const Action &action, const QString &text, const StepContext &context, const Device &device) {
    m_ledger.record(action, "step", text);
    m_ledger.update(device);
    if (context.hardware) {
        m_ledger.put(*context.hardware);
    }
    for (const StoredRecord &record : context.records) {
        m_ledger.putStored(record);
    }
    if (!context.hookupChanges.isEmpty()) {
        Hookup hookup = m_ledger.fleet().hookups.value(device.id);
        hookup.id = device.id;
        for (const auto &change : context.hookupChanges) {
            change(hookup);
        }
        m_ledger.put(hookup);
    }
}

void Runner::keepEvidence(const Action &action, const TextMap &evidence) {
    for (auto entry = evidence.begin(); entry != evidence.end() && !action.incidentId.isEmpty(); ++entry) {
        attachEvidence(m_ledger, m_ledger.fleet().incidents().value(action.incidentId),
                       {.actor = action.actor, .text = Tr::tr("Captured %1.").arg(entry.key()), .actionId = action.id},
                       {.name = entry.key(), .text = *entry});
    }
}

bool Runner::resume(Action &action, bool isAboutToWrite) {
    // A load test harms nobody, and stopping it halfway would leave its jobs running.
    const bool mayBePaused = isAboutToWrite && action.kind != ActionKind::BurnIn;
    const bool isPaused = action.status == ActionStatus::Waiting && action.guard == Guard::Paused;
    if (const Ruling ruling = Guards::checkSwitch(action, m_ledger.fleet(), m_ledger.now());
        mayBePaused && !ruling.allows()) {
        if (action.status != ActionStatus::Waiting) {
            action.status = ActionStatus::Waiting;
            action.guard = ruling.guard;
            action.cause = ruling.cause;
            action.remedy = ruling.remedy;
            m_ledger.record(action, "waiting", ruling.cause);
        }
        return false;
    }
    if (action.status != ActionStatus::Waiting) {
        return true;
    }
    if (!isPaused && !m_ledger.fleet().devices().value(action.deviceId).bmc.offeredPin.isEmpty()) {
        return false;
    }
    action.status = ActionStatus::Running;
    action.guard = Guard::None;
    action.cause.clear();
    action.remedy.clear();
    m_ledger.record(action, "resumed",
                    isPaused ? Tr::tr("Automation has been resumed.") : Tr::tr("The certificate is now trusted."));
    return true;
}

Result<> Runner::advance(const SettingsPointer &settings, bool mayLaunch) {
    m_nextWake.reset();
    QList<Action> started;
    for (const Action *action : m_ledger.fleet().openActions()) {
        if (action->hasStarted()) {
            started.append(*action);
        }
    }
    for (const Action &action : std::as_const(started)) {
        FLEET_TRY(advanceRun(action, settings, mayLaunch));
    }
    return {};
}

Result<> Runner::advanceRun(Action action, const SettingsPointer &settings, bool mayLaunch) {
    Run &run = m_runs[action.id]; // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++ 12.
    FLEET_ASSIGN(const Workflow workflow, workflowOf(action));
    const bool isCancelled = !action.cancelledBy.isEmpty() && !isPastRecall(workflow, action.steps);
    if (run.isInFlight) {
        if (isCancelled && !run.mayFire && !run.isCleaningUp) { // A write that has left is always waited for.
            run.stop.request_stop();
        }
        return {};
    }
    if (workflow.steps.size() != action.steps.size()) {
        action.cause = Tr::tr("The run's workflow is missing from the store.");
        action.remedy = Tr::tr("Verify the journal, then retry.");
        end(action, workflow, ActionStatus::Failed);
        return {};
    }
    const Instant now = m_ledger.now();
    const Decision decision = decide(workflow, action.steps, isCancelled, now);
    if (decision.kind == Decision::Kind::Finish) {
        end(action, workflow, decision.status);
        if (decision.status == ActionStatus::Done) {
            followUp(m_ledger, action, *settings);
        }
        return {};
    }
    const StepDefinition &definition = workflow.steps[decision.step];
    if (definition.isCleanUp && action.steps[decision.step].status == StepStatus::Pending) {
        action.status = ActionStatus::Running;
        beginCleanUp(action, decision.step);
    }
    if (!mayLaunch || (definition.usesScheduler && m_atScheduler.contains(action.deviceId))) {
        return {};
    }
    const bool isOnlyReadingBack = !run.mayFire && !action.steps[decision.step].memo.isEmpty();
    if (!resume(action, definition.writes && !isOnlyReadingBack)) {
        return {};
    }
    if (const Instant due = std::max(decision.until, run.pollAt); due > now) {
        m_nextWake = std::min(due, m_nextWake.value_or(due));
        return {};
    }
    if (definition.writes && !isOnlyReadingBack) {
        if (const Ruling ruling = Guards::recheck(action, m_ledger.fleet(), *settings); !ruling.allows()) {
            action.guard = ruling.guard;
            fail(action, workflow, decision.step, {ErrorKind::Refused, ruling.cause, ruling.remedy});
            return {};
        }
    }
    run.isDue = m_conductor && !m_conductor->isAsking(action.id);
    if (!run.isDue) {
        ready(action, workflow, decision.step, settings);
    }
    return {};
}

void Runner::ready(const Action &action, const Workflow &workflow, int step, const SettingsPointer &settings) {
    Run &run = m_runs[action.id];
    const FleetState &fleet = m_ledger.fleet();
    const Device &device = fleet.devices().value(action.deviceId);
    run.isInFlight = true;
    if (workflow.steps[step].isCleanUp && !std::exchange(run.isCleaningUp, true)) {
        run.stop = {}; // The cancel that led here has spent the last one.
        run.mayFire = false;
    }
    if (workflow.steps[step].usesScheduler) {
        m_atScheduler.insert(device.id);
    }
    auto context = std::make_shared<StepContext>(contextOfStep(m_services, settings, fleet, action, step));
    context->stop = run.stop.get_token();
    context->mayFire = run.mayFire;
    context->bmc = std::move(run.bmc);
    context->tests = m_bench.progressOf(action);
    m_ready.push_back({step, stepFunction(action.steps[step].id), std::move(context)});
}

Result<> Runner::launch() {
    if (m_conductor) {
        QList<RunState> runs;
        for (const Action *action : m_ledger.fleet().openActions()) {
            if (const auto run = m_runs.find(action->id); run != m_runs.end()) {
                runs.append({action, m_workflows.value(action->workflowId), run->second.pollAt,
                             std::exchange(run->second.isDue, false)});
            }
        }
        return m_conductor->launch(std::exchange(m_ready, {}), runs, m_ledger.fleet());
    }
    for (StepCall &call : std::exchange(m_ready, {})) {
        m_executor.run(laneOf(call.context->action.kind), [this, call]() mutable {
            call.outcome = call.function(*call.context);
            m_returned.post(std::move(call));
        });
    }
    return {};
}

Result<> Runner::stop() {
    for (auto &[id, run] : m_runs) {
        if (!run.mayFire) {
            run.stop.request_stop();
        }
    }
    m_executor.waitForDone();
    const auto calls = m_conductor ? m_conductor->stop() : m_returned.takeAll();
    auto collected = calls ? applyAll(*calls) : calls.error();
    for (auto &[id, run] : m_runs) {
        m_executor.destroy(Lane::Bulk, std::move(run.bmc));
    }
    m_executor.waitForDone();
    m_ready.clear();
    m_runs.clear();
    m_atScheduler.clear();
    return collected;
}

} // namespace fleet
