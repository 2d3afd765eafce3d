#pragma once

#include "models/engine/AutoEnroller.h"
#include "models/engine/Guards.h"
#include "models/engine/Runner.h"

namespace fleet {

class SignalSink;
class Steward;

/// The authority: the one writer of a store's journal. Its caller holds the store's engine lock.
/// It has no thread of its own, so a test can drive it tick by tick on a fake clock.
class Engine {
public:
    /// `wake` is called from any thread when a tick would have something to do.
    Engine(const Services &services, Executor &executor, const std::function<void()> &wake = [] {});
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    Result<> load();
    /// Call it before the first tick.
    void conductWith(std::unique_ptr<Conductor> conductor) { m_runner.conductWith(std::move(conductor)); }
    /// From the next tick on, collects the signals that the settings ask for and judges them.
    Result<> startWatching();
    /// For signals from anywhere but the collectors. Call startWatching() first.
    [[nodiscard]] SignalSink &sink() const;
    /// Takes in what is new, moves every run on as far as it can without blocking, and commits once.
    /// After an error the engine must not be used again.
    Result<> tick();
    /// Decides just these intents, which change only records, and leaves all other work as it is.
    Result<> settle(const QStringList &intentIds);
    /// Leaves every run ready to be resumed, and no session open.
    Result<> stop();
    /// For a store that has been moved or restored: its unfinished actions may have been done elsewhere since.
    Result<> abandonOpenActions(const QString &actor);

    /// No action is queued or running.
    [[nodiscard]] bool isIdle() const;
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] const FleetState &fleet() const { return m_ledger.fleet(); }
    /// While site.yaml cannot be read, no step is run: we could not tell whether a site is read-only.
    [[nodiscard]] const std::optional<Error> &settingsProblem() const { return m_settingsProblem; }

private:
    struct Watching;

    Result<> refreshSettings();
    /// With `awaitsCancel`, even a change of records is only queued.
    Result<> take(const Action &intent, std::optional<Guards> &guards, bool awaitsCancel = false);
    void queueBurnIns();
    Result<> admit();

    Services m_services;
    Ledger m_ledger;
    std::unique_ptr<TestBench> m_bench;
    Runner m_runner;
    AutoEnroller m_autoEnroller;
    std::unique_ptr<Steward> m_steward;
    std::unique_ptr<Watching> m_watching;
    SettingsPointer m_settings;
    std::optional<Error> m_settingsProblem;
    bool m_isBroken = false;
};

} // namespace fleet
