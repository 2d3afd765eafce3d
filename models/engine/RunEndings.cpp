#include "models/base/Text.h"
#include "models/engine/Runner.h"
#include "models/workflows/Catalogue.h"

#include <algorithm>

// The part of the runner that fails, cleans up and ends runs.

namespace fleet {
namespace {

bool isDeviceAtFault(ErrorKind kind) {
    return kind != ErrorKind::Usage && kind != ErrorKind::Input && kind != ErrorKind::Storage &&
           kind != ErrorKind::Refused && kind != ErrorKind::Untrusted;
}

} // namespace

void Runner::fail(Action action, const Workflow &workflow, int step, const Error &error) {
    action.steps[step].status = StepStatus::Failed;
    action.steps[step].endedAt = m_ledger.now();
    // A clean-up that fails as well adds to the first cause.
    action.cause =
        joinFilled({action.failure ? action.cause : QString(),
                    workflow.steps[step].isCleanUp && action.kind == ActionKind::BurnIn
                        ? Tr::tr("Its test jobs or reservation may be left, until it is uncordoned or tested again.")
                        : QString(),
                    error.cause},
                   " ");
    if (!action.failure) {
        action.failure = error.kind;
        action.remedy = error.remedy;
    }
    const Decision next = decide(workflow, action.steps, !action.cancelledBy.isEmpty(), m_ledger.now());
    if (next.kind == Decision::Kind::Finish) {
        end(action, workflow, ActionStatus::Failed);
    } else {
        beginCleanUp(action, next.step);
    }
}

void Runner::beginCleanUp(Action &action, int step) {
    for (StepRecord &earlier : action.steps) {
        if (earlier.status == StepStatus::Running) {
            earlier.status = StepStatus::Cancelled;
            earlier.endedAt = m_ledger.now();
        }
    }
    action.beginStep(step, m_ledger.now());
    m_runs[action.id].pollAt = {};
    m_ledger.record(action, "cleaning-up", Tr::tr("Cleaning up."));
}

void Runner::end(Action action, const Workflow &workflow, ActionStatus status) {
    Device device = m_ledger.fleet().devices().value(action.deviceId);
    Error error{action.failure.value_or(ErrorKind::Usage), action.cause, action.remedy};
    if (status == ActionStatus::Cancelled) {
        StepRecord &step = *std::ranges::find_if_not(action.steps, &StepRecord::hasPassed);
        step.status = StepStatus::Cancelled;
        step.endedAt = step.endedAt == Instant{} ? m_ledger.now() : step.endedAt;
        error = {.cause =
                     joinFilled({Tr::tr("Cancelled by %1.").arg(action.cancelledBy),
                                 step.memo.isEmpty()
                                     ? QString()
                                     : Tr::tr("\"%1\" may already have reached the machine.").arg(stepLabel(step.id))},
                                " ")};
    } else if (status == ActionStatus::Done) {
        const qsizetype last = action.steps.size() - (workflow.steps.constLast().isCleanUp ? 2 : 1);
        error = {.cause = action.steps[last].note};
    }
    if (status != ActionStatus::Done) {
        device.pull(status == ActionStatus::Failed && isDeviceAtFault(error.kind) ? workflow.onFailure
                                                                                  : workflow.onAbandon);
    }
    if (status == ActionStatus::Failed) {
        const bool isAlreadyFound = std::ranges::any_of(
            device.findings, [&error](const Finding &found) { return error.cause.contains(found.text); });
        if (workflow.recordsFindings && !isAlreadyFound) {
            device.findings.prepend({error.cause, error.remedy});
        }
        if (error.kind == ErrorKind::OutcomeUnknown && traitsOf(action.kind).reach >= Reach::Writes &&
            device.mayBeInService()) {
            device.holds.append({HoldKind::Inspection, action.actor, error.cause, m_ledger.now()});
        }
    }
    if (const auto run = m_runs.find(action.id); run != m_runs.end()) {
        m_executor.destroy(laneOf(action.kind), std::move(run->second.bmc));
        m_runs.erase(run);
    }
    m_ledger.finish(std::move(action), status, error.cause, error.remedy);
    m_ledger.update(device);
}

} // namespace fleet
