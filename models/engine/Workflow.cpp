#include "models/engine/Workflow.h"

#include "models/base/JsonCodec.h"

#include <QCryptographicHash>

#include <algorithm>

namespace fleet {

Workflow Workflow::sealed() const {
    Workflow copy = *this;
    copy.id.clear();
    copy.id = QCryptographicHash::hash(json::encode(copy), QCryptographicHash::Sha256).toHex();
    return copy;
}

Decision decide(const Workflow &workflow, const QList<StepRecord> &history, bool isCancelled, Instant now) {
    for (int index = 0; index < workflow.steps.size(); ++index) {
        const StepRecord step = history.value(index);
        if (step.hasPassed()) {
            continue;
        }
        if (step.status == StepStatus::Failed) {
            return {.step = index, .status = ActionStatus::Failed};
        }
        if (isCancelled) {
            return {.step = index, .status = ActionStatus::Cancelled};
        }
        return {.kind = step.wakeAt > now ? Decision::Kind::Sleep : Decision::Kind::RunStep,
                .step = index,
                .until = step.wakeAt};
    }
    return {.status = ActionStatus::Done};
}

std::optional<Instant> retryTime(const StepDefinition &definition, const StepRecord &step, ErrorKind error,
                                 Duration baseDelay, Instant now) {
    const Duration backOff = baseDelay * (1 << std::clamp(step.failures - 1, 0, 10));
    // A BMC with no free session frees one only when it times out, so this waits longer, and until the deadline.
    if (error == ErrorKind::Busy && now - step.startedAt < definition.deadline) {
        return now + std::min<Duration>(backOff * 4, 5min);
    }
    // A refused login is never repeated: a few in a row lock the account.
    const bool mayPass = error == ErrorKind::Unreachable || error == ErrorKind::OutcomeUnknown;
    if (mayPass && step.failures < definition.attempts) {
        return now + std::min<Duration>(backOff, 5min);
    }
    return std::nullopt;
}

} // namespace fleet
