#include "models/engine/Workflow.h"

#include "models/base/Digest.h"
#include "models/base/JsonCodec.h"

#include <algorithm>

namespace fleet {

Workflow Workflow::sealed() const {
    Workflow copy = *this;
    copy.id.clear();
    copy.id = sha256Hex(json::encode(copy));
    return copy;
}

bool isPastRecall(const Workflow &workflow, const QList<StepRecord> &history) {
    for (qsizetype index = 0; index < std::min(workflow.steps.size(), history.size()); ++index) {
        if (workflow.steps[index].commits && (!history[index].memo.isEmpty() || history[index].hasPassed())) {
            return true;
        }
    }
    return false;
}

Decision decide(const Workflow &workflow, const QList<StepRecord> &history, bool isCancelled, Instant now) {
    Decision ending{.status = ActionStatus::Done};
    for (int index = 0; index < workflow.steps.size(); ++index) {
        const StepRecord step = history.value(index);
        const bool isCleanUp = workflow.steps[index].isCleanUp;
        if (step.hasPassed() || (ending.status != ActionStatus::Done && !isCleanUp)) {
            continue;
        }
        if (step.status == StepStatus::Failed) {
            ending = {.step = index, .status = ActionStatus::Failed};
        } else if (isCancelled && !isCleanUp) {
            ending = {.step = index, .status = ActionStatus::Cancelled};
        } else {
            return {.kind = step.wakeAt > now ? Decision::Kind::Sleep : Decision::Kind::RunStep,
                    .step = index,
                    .until = step.wakeAt};
        }
    }
    return ending;
}

std::optional<Instant> retryTime(const StepDefinition &definition, const StepRecord &step, ErrorKind error,
                                 const Settings &settings, Instant now) {
    const auto backOff = [&settings](int failures, int factor = 1) {
        return std::min<Duration>(settings.bmc.retryDelay * factor * (1 << std::clamp(failures - 1, 0, 10)), 5min);
    };
    const bool mayPass = error == ErrorKind::Unreachable || error == ErrorKind::OutcomeUnknown;
    if (definition.usesScheduler) {
        Duration waited{};
        for (int failure = 1; failure < step.failures; ++failure) {
            waited += backOff(failure);
        }
        // A token is read anew at each try, and a wrong one locks nothing.
        const bool isWorthIt = mayPass || error == ErrorKind::Busy || error == ErrorKind::Login;
        return isWorthIt && waited < settings.burnIn.patience ? std::optional(now + backOff(step.failures))
                                                              : std::nullopt;
    }
    // A BMC with no free session frees one only when it times out, so this waits longer, and until the deadline.
    if (error == ErrorKind::Busy && now - step.startedAt < definition.deadline) {
        return now + backOff(step.failures, 4);
    }
    // A refused login is never repeated: a few in a row lock the account.
    if (mayPass && step.failures < definition.attempts) {
        return now + backOff(step.failures);
    }
    return std::nullopt;
}

} // namespace fleet
