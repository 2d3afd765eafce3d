#include "models/base/Text.h"
#include "models/burnin/TestBench.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

#include <algorithm>

namespace fleet::steps {
namespace {

constexpr int kMaxFindingsOnDevice = 5;

Host hostOf(const StepContext &context) {
    return {context.device.label(), context.settings->hostAddressOf(context.device)};
}

/// From the engine while its batch is open, and afterwards from the store. None before it has joined a batch.
Result<std::shared_ptr<const TestProgress>> progressOf(const StepContext &context) {
    if (context.tests) {
        return context.tests;
    }
    Store &store = context.services.store;
    FLEET_ASSIGN(const TestSheet sheet, storedSheet(store, context.device.testSheetId));
    if (sheet.actionId != context.action.id) {
        return std::shared_ptr<const TestProgress>();
    }
    FLEET_ASSIGN(const QByteArray batch, store.record(TestBatch::kRecordKind, batchIdOf(sheet.id)));
    return std::make_shared<const TestProgress>(TestProgress{json::decodeBytes<TestBatch>(batch).plan, sheet});
}

QString progressText(const TestProgress &progress) {
    const QList<TestResult> &results = progress.sheet.results;
    const auto current = std::ranges::find_if(results, [](const TestResult &result) {
        return result.state == TestState::Waiting || result.state == TestState::Running;
    });
    if (current == results.end()) {
        return progress.sheet.isDecided() ? Tr::tr("Removing its jobs.") : Tr::tr("Waiting for its peers.");
    }
    const qsizetype index = current - results.begin();
    return joinFilled(
        {Tr::tr("%1 (%2 of %3).").arg(progress.plan.tests[index].label(), number(index + 1), number(results.size())),
         current->note},
        " ");
}

/// A node that failed goes to repair. One whose tests proved nothing is neither trusted nor blamed.
StepOutcome stopWithFindings(StepContext &context, const TestProgress &progress) {
    const TestVerdict verdict = progress.sheet.verdict();
    QList<Finding> findings;
    for (const TestFinding &found : progress.sheet.findings(progress.plan)) {
        const bool isCause =
            verdict == TestVerdict::Fail ? found.verdict == verdict : found.verdict != TestVerdict::Warn;
        if (isCause && findings.size() < kMaxFindingsOnDevice) {
            findings.append({found.text, found.remedy, true});
        }
    }
    context.changeDevice([findings](Device &device) { device.findings = findings; });
    context.pull(verdict == TestVerdict::Fail ? Trigger::TestsFailed : Trigger::TestsAbandoned);
    const Finding first = findings.value(0, {Tr::tr("Its tests were broken off."), Tr::tr("Run them again.")});
    return StepOutcome::abort(
        {verdict == TestVerdict::Fail ? ErrorKind::Mismatch : ErrorKind::Usage, first.text, first.remedy});
}

Outcome awaitTests(StepContext &context, bool isSweepEnough) {
    const Duration pause = context.settings->burnIn.pollInterval;
    FLEET_ASSIGN(const auto progress, progressOf(context));
    if (!progress) {
        FLEET_TRY(checkPlan(context));
        return StepOutcome::wait(Tr::tr("Joining a batch."), pause);
    }
    const TestSheet &sheet = progress->sheet;
    if (const TestResult *sweep = sheet.result(PlannedTest::kOpeningSweep);
        isSweepEnough && sweep != nullptr && sweep->hasPassed()) {
        context.pull(Trigger::ValidationPassed);
        return StepOutcome::done(sweep->findings.isEmpty()
                                     ? Tr::tr("It matches its profile, and shows no fault.")
                                     : Tr::tr("Passed, with a warning. %1").arg(sweep->findings.first().text));
    }
    if (!sheet.isOver()) {
        return StepOutcome::wait(progressText(*progress), pause);
    }
    if (!sheet.hasPassed()) {
        return stopWithFindings(context, *progress);
    }
    context.pull(Trigger::TestsPassed);
    const int warnings = static_cast<int>(sheet.findings(progress->plan).size());
    return StepOutcome::done(
        warnings == 0
            ? Tr::tr("It passed the plan %1.").arg(progress->plan.name)
            : Tr::tr("It passed the plan %1, with %n warning(s).", nullptr, warnings).arg(progress->plan.name));
}

void liftTestHold(StepContext &context) {
    if (context.device.hold(HoldKind::BurnIn) != nullptr) {
        context.changeDevice([](Device &device) {
            device.holds.removeIf([](const Hold &hold) { return hold.kind == HoldKind::BurnIn; });
        });
    }
}

bool hasBegun(const Action &action, QStringView stepId) {
    return std::ranges::any_of(action.steps, [stepId](const StepRecord &step) {
        return step.id == stepId && step.status != StepStatus::Pending;
    });
}

} // namespace

Outcome checkPlan(StepContext &context) {
    FLEET_ASSIGN(const Plan plan, planFor(context.services, *context.settings, context.action, context.device));
    return StepOutcome::done(
        Tr::tr("%1, with %n test(s).", nullptr, static_cast<int>(plan.tests.size())).arg(plan.name));
}

Outcome takeOutOfService(StepContext &context) {
    context.pull(Trigger::ValidationStarted);
    liftTestHold(context);
    context.changeDevice([](Device &device) { device.findings.clear(); });
    return StepOutcome::done();
}

Outcome reserveForTests(StepContext &context) {
    context.bmc.reset(); // The tests take hours.
    const QString schedulerName = testSchedulerOf(*context.settings, context.siteName, context.device);
    if (schedulerName.isEmpty()) {
        return StepOutcome::skipped(Tr::tr("Its tests run over SSH."));
    }
    FLEET_ASSIGN(const NodeStanding standing, schedulerOf(context)->readNode(context.device.name, context.stop));
    if (!standing.isKnown) {
        return Error{ErrorKind::Usage, standingText(context, standing),
                     Tr::tr("Add the node there, or set burn_in.through to ssh, and retry.")};
    }
    FLEET_ASSIGN(const auto runner, jobRunnerFor(context.services, *context.settings, schedulerName));
    FLEET_TRY(runner->reserve(hostOf(context), context.stop));
    return StepOutcome::done(Tr::tr("Only our tests can run on it in %1.").arg(schedulerName));
}

Outcome awaitSweep(StepContext &context) {
    return awaitTests(context, true);
}

Outcome awaitBurnIn(StepContext &context) {
    return awaitTests(context, false);
}

Outcome releaseFromTests(StepContext &context) {
    liftTestHold(context);
    if (!hasBegun(context.action, u"cordon-for-tests")) {
        return StepOutcome::skipped();
    }
    FLEET_ASSIGN(const auto progress, progressOf(context));
    if (progress && !progress->sheet.isOver()) {
        return StepOutcome::wait(Tr::tr("Ending its jobs."), context.settings->burnIn.pollInterval);
    }
    if (context.device.lifecycle == Lifecycle::BurnIn) { // So that its scheduler is given the state that it is left in.
        context.pull(Trigger::TestsAbandoned);
    }
    if (hasBegun(context.action, u"reserve")) {
        // A node that is to stay out is cordoned before its reservation goes, so that no work lands in between.
        if (!cordonReasonOf(context.device).isEmpty()) {
            FLEET_TRY(matchCordon(context));
        }
        FLEET_ASSIGN(const auto runner,
                     jobRunnerFor(context.services, *context.settings,
                                  progress ? progress->sheet.scheduler
                                           : testSchedulerOf(*context.settings, context.siteName, context.device)));
        const auto released = runner->release(hostOf(context), context.stop);
        const bool isPlainSsh = progress && progress->sheet.scheduler.isEmpty();
        // A node that failed by dying cannot be purged, and its jobs have time limits of their own.
        if (!released && !(isPlainSsh && context.action.failure)) {
            return released.error();
        }
    }
    FLEET_ASSIGN(const NodeStanding standing, matchCordon(context));
    return StepOutcome::done(standingText(context, standing));
}

} // namespace fleet::steps
