#pragma once

#include "app/common/LocalWorkspace.h"
#include "app/sim/Simulator.h"
#include "models/journal/Replica.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace fleet::test {

/// How often each effect was done to each node, from a simulator's effects.jsonl.
using Effects = QMap<QString, QMap<QString, int>>;
Effects effectsIn(const QString &hallFolder);

/// Lets a given number of durable writes through, and fails all after them: to the engine, a crash at that moment.
class Fuse {
public:
    void blowAfter(int writes) { m_left = writes; }
    void mend() { m_left = -1; }
    [[nodiscard]] bool isBlown() const { return m_left == 0; }
    Result<> spend();

private:
    int m_left = -1;
};

/// A real store and the real engine over a simulated hall, on one thread and a fake clock.
class Rig {
public:
    using Intercept = std::function<sim::Response(const sim::Request &, sim::SimulatedBmc &)>;

    /// With `areRunning`, the hall's devices are imported as in service.
    explicit Rig(const sim::HallOptions &hall = {.servers = 3, .isHealthy = true}, bool areRunning = false,
                 Duration testTime = 200ms);
    ~Rig();
    Q_DISABLE_COPY_MOVE(Rig)

    FakeClock clock;
    Fuse fuse;

    [[nodiscard]] LocalWorkspace &workspace() const { return *m_workspace; }
    [[nodiscard]] sim::Simulator &simulator() { return m_simulator; }
    void editSettings(const std::function<void(Settings &)> &edit);
    /// Lets the engine at the hall's own systems and its Slurm. Until then it knows only the BMCs.
    void connectHosts();
    /// The same, and lets it collect the hall's signals.
    void connectTelemetry();
    /// The whole of the hall's settings but its telemetry, and its cables.
    void connectSystems();
    [[nodiscard]] QString hallFile(const QString &name) const { return m_folder.filePath("hall/" + name); }
    void importCsv(const QByteArray &csv);

    /// Returns the action's id.
    QString submit(ActionKind kind, const QString &node, const QString &argument = {}, const QString &actor = "ann");
    /// Submits, runs, and returns the action as it then stands.
    Action perform(ActionKind kind, const QString &node, const QString &argument = {}, const QString &actor = "ann");
    /// Cancels or approves, and runs.
    Action decide(ActionKind kind, const QString &actionId, const QString &actor);
    /// Ticks, moving the clock to each timer, until the engine is idle or `isEnough`. False if the fuse blew.
    bool run(const std::function<bool()> &isEnough = {});
    /// Ticks through this much time, idle or not. With `isEnough`, returns whether that came true, and stops then.
    bool runFor(Duration duration, const std::function<bool()> &isEnough = {});
    Engine &engine();
    /// Drops the engine. The next run() starts another from the store.
    void restart() { m_engine.reset(); }

    const FleetState &fleet();
    Device device(const QString &name);
    Action action(const QString &id) { return fleet().actions().value(id); }
    [[nodiscard]] Effects effects() const { return effectsIn(m_folder.filePath("hall")); }
    [[nodiscard]] int count(const QString &node, const QString &effect) const {
        return effects().value(node).value(effect);
    }

    void withBmc(const QString &node, const std::function<void(sim::SimulatedBmc &)> &work);
    void intercept(const QString &node, const Intercept &handler);
    [[nodiscard]] qsizetype openSessions(const QString &node);
    /// Makes the node one that enrolment must reboot: on, with a BIOS flag to change.
    void needReboot(const QString &node);

private:
    struct Ports;

    QTemporaryDir m_folder;
    Settings m_hallSettings;
    sim::Simulator m_simulator;
    std::unique_ptr<LocalWorkspace> m_workspace;
    std::unique_ptr<Ports> m_ports;
    std::unique_ptr<Replica> m_replica;
    std::unique_ptr<Engine> m_engine;
};

/// The first three servers of any hall, one of each style.
inline const QString kAmiNode = "gpu-a01-1";
inline const QString kSupermicroNode = "gpu-a01-2";
inline const QString kIdracNode = "gpu-a01-3";

inline bool isReset(const sim::Request &request) {
    return request.method == "POST" && request.target.contains("ComputerSystem.Reset");
}

} // namespace fleet::test
