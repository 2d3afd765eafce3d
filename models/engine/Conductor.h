#pragma once

#include "models/engine/Step.h"
#include "models/engine/Workflow.h"

namespace fleet {

/// One call of one step.
struct StepCall {
    int step = 0;
    StepFunction function = nullptr;
    std::shared_ptr<StepContext> context;
    Result<StepOutcome> outcome;
};

/// A run that has started, as of the last commit.
struct RunState {
    const Action *action = nullptr;
    Workflow workflow;
    Instant pollAt;
    /// It has a step to call, and its conductor has not asked for one.
    bool isDue = false;
};

/// Something outside the engine that says when each run takes its next step, and has it carried out. The guards and the
/// journal stay the engine's. All its functions belong to the engine's thread.
class Conductor {
public:
    virtual ~Conductor() = default;

    /// At the start of a tick: the calls that have come back. One that was lost has failed as Cancelled.
    virtual Result<std::vector<StepCall>> collect() = 0;
    /// Only then is its next step readied, so the guards' word is always fresh.
    [[nodiscard]] virtual bool isAsking(const QString &actionId) const = 0;
    /// After the commit. `runs` are those that are open.
    virtual Result<> launch(std::vector<StepCall> ready, const QList<RunState> &runs, const FleetState &fleet) = 0;
    /// Takes back every call that is out. It first waits a while for writes that may have left.
    virtual Result<std::vector<StepCall>> stop() = 0;
};

/// All that a step is given that follows from the fleet's records.
StepContext contextOfStep(const Services &services, const SettingsPointer &settings, const FleetState &fleet,
                          const Action &action, int step);

} // namespace fleet
