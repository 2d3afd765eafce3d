#pragma once

#include "models/burnin/BatchRun.h"

namespace fleet {

/// The part of the engine that runs burn-in tests. A node's burn-in is an action like any other, whose steps wait on
/// this: it gathers the nodes into batches, and carries out their trials on a pool.
/// All its functions belong to the engine's thread.
class TestBench {
public:
    TestBench(Ledger &ledger, const Services &services, Executor &executor, const std::function<void()> &wake);

    /// Takes up the batches that were open when the last engine ended.
    Result<> load();
    /// Journals what has come back and what is to start.
    Result<> advance(const SettingsPointer &settings);
    /// Sends off the work that advance() readied. Call it only after a commit: a trial must be durable before its jobs.
    void launch();
    /// Interrupts what is in flight. The jobs themselves run on.
    void interrupt();
    /// Call it once the executor is done.
    void stop();

    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] std::shared_ptr<const TestProgress> progressOf(const Action &action) const;

private:
    struct Return {
        TrialOrder order;
        Result<TrialNews> news;
        Result<> removal;
    };

    void collect(const BurnInSettings &settings);
    Result<> admit(const Settings &settings);
    Result<> join(const Action &action, const Plan &plan, const Settings &settings);

    Ledger &m_ledger;
    Services m_services;
    Executor &m_executor;
    Mailbox<Return> m_returned;
    RackMeters m_meters;
    std::map<QString, BatchRun> m_runs;
    std::vector<TrialOrder> m_ready;
    Instant m_lastAnswerAt;
    std::optional<Instant> m_nextSeal;
};

/// The plan that a burn-in's argument names: the site's usual one if it names none, or the device's last.
Result<Plan> planFor(const Services &services, const Settings &settings, const Action &action, const Device &device);
/// The scheduler that runs the device's tests. Empty for plain SSH.
QString testSchedulerOf(const Settings &settings, const QString &siteName, const Device &device);

} // namespace fleet
