#pragma once

#include "models/engine/Conductor.h"
#include "models/engine/Executor.h"
#include "models/engine/Ledger.h"
#include "models/engine/Mailbox.h"

#include <QSet>

#include <map>

namespace fleet {

class TestBench;

/// It asks decide() what each run does next, has the steps run on pools or by a conductor, and journals the outcomes.
/// All its functions belong to the engine's thread.
class Runner {
public:
    Runner(Ledger &ledger, const Services &services, Executor &executor, const TestBench &bench,
           std::function<void()> wake);

    void conductWith(std::unique_ptr<Conductor> conductor) { m_conductor = std::move(conductor); }
    /// Pins the action's workflow and journals its start.
    Result<> start(Action action, const Settings &settings);
    /// Journals what steps have returned.
    Result<> collect();
    /// Ends the runs that are over. With `mayLaunch`, readies the next step of the others.
    Result<> advance(const SettingsPointer &settings, bool mayLaunch);
    /// Sends off the steps that advance() readied. Call it only after a commit: an intent must be durable first.
    Result<> launch();
    /// Interrupts steps, waits for them, collects them and signs out of every BMC.
    Result<> stop();

    [[nodiscard]] int bulkRuns() const;
    /// The earliest timer, if any is set.
    [[nodiscard]] std::optional<Instant> nextWake() const { return m_nextWake; }
    static Lane laneOf(ActionKind kind);

private:
    struct Run {
        std::shared_ptr<BmcConnection> bmc;
        std::stop_source stop;
        bool isInFlight = false;
        bool mayFire = false;
        bool isCleaningUp = false;
        bool isDue = false; ///< It waits only for its conductor.
        /// A poll that learns nothing is not journalled, so its timer lives here.
        Instant pollAt;
    };

    Result<Workflow> workflowOf(const Action &action);
    Result<> advanceRun(Action action, const SettingsPointer &settings, bool mayLaunch);
    void ready(const Action &action, const Workflow &workflow, int step, const SettingsPointer &settings);
    /// Ends the run, unless it has to clean up first.
    void fail(Action action, const Workflow &workflow, int step, const Error &error);
    void beginCleanUp(Action &action, int step);
    /// Returns whether the run may go on, which it may not while it waits for trust or automation is paused.
    bool resume(Action &action, bool isAboutToWrite);
    void keepEvidence(const Action &action, const TextMap &evidence);
    void journalStep(const Action &action, const QString &text, const StepContext &context, const Device &device);
    Result<> applyAll(const std::vector<StepCall> &calls);
    void apply(const StepCall &call, const Workflow &workflow);
    void end(Action action, const Workflow &workflow, ActionStatus status);

    Ledger &m_ledger;
    Services m_services;
    Executor &m_executor;
    const TestBench &m_bench;
    Mailbox<StepCall> m_returned;
    std::vector<StepCall> m_ready;
    std::map<QString, Run> m_runs;
    QHash<QString, Workflow> m_workflows;
    /// Devices with a step in flight that talks to their scheduler. Two at once could leave the older one's word.
    QSet<QString> m_atScheduler;
    std::optional<Instant> m_nextWake;
    std::unique_ptr<Conductor> m_conductor;
};

} // namespace fleet
