#pragma once

#include "app/sim/server/SshServer.h"
#include "app/sim/tools/Loads.h"

#include <QMap>

namespace fleet::sim {

class Hosts;

/// What resources/burnin/job.sh keeps in one folder.
struct TestJob {
    enum class State { Running, Ended, Lost };

    State state = State::Running;
    QMap<QString, QString> variables;
    Load load;
    LoadTool tool = nullptr;
    Instant startedAt;
    Instant endsAt = Instant::max(); ///< A partner never ends.
    QString output;                  ///< All of it, from the start.

    [[nodiscard]] QString outputAt(Instant now) const;
};

/// A server's own system. Nothing in it runs by itself: each call first works out what has happened since the last.
class SimulatedHost {
public:
    SimulatedHost(Unit unit, Hosts &hosts);

    /// Which boot it is in; nothing while it is down.
    std::optional<int> boot();
    /// When it last stopped answering, or never.
    Instant lastOutage();
    CommandResult run(const QString &text);
    /// As a scheduler runs a batch script. Gives the test job that it began, if any.
    std::shared_ptr<TestJob> runBatch(const QString &script, int &status);
    /// Ends a job's processes, and leaves its folder.
    void stop(TestJob &job);

    void powerOff();
    /// From off, or as a reset.
    void restart(Duration bootTime);
    /// A dead host stays down whatever its BMC does. A revived one has booted afresh.
    void setDead(bool isDead);
    void setFault(Fault fault, int slot);
    void refit(const Unit &unit) { m_unit = unit; }

    // HostFaults.cpp
    void inject(LiveFault fault, Cure cure, int slot);
    /// Ends the live faults that the remedy is enough for.
    void cure(Cure remedy);
    void logKernel(const QString &message, qint64 count = 1);
    void logXid(int slot, int code, const QString &text);
    void setXidGauge(int slot, int code) { m_lastXids.insert(slot, code); }
    /// Nothing while that exporter is down.
    std::optional<QByteArray> exporterPage(bool isOfGpus, int job);
    bool isRebootRefused = false;

    /// By folder.
    const QMap<QString, std::shared_ptr<TestJob>> &jobs();
    /// What its GPUs draw above idling.
    double loadWatts();
    Machine machine();

private:
    // SimulatedHost.cpp
    void catchUp();
    void goDown(Instant when);
    void comeUp(Instant when);
    /// Whether the boot numbered `boot` ended before `limit`.
    [[nodiscard]] bool wentDown(int boot, Instant limit) const;

    // HostFaults.cpp
    std::optional<CommandResult> runRemedy(const QStringList &words);

    // JobScript.cpp
    CommandResult jobScript(const QStringList &arguments);
    void start(const QString &folder, const QString &script);
    void endJobsDue(Instant now);
    QString outputOf(const TestJob &job);

    Unit m_unit;
    Hosts &m_hosts;
    bool m_isOff;
    bool m_isDead = false;
    bool m_isHung = false;
    int m_boot = 0;
    Instant m_upAt;
    Instant m_downAt;
    Instant m_crashesAt = Instant::max();
    double m_claimedSeconds = 0;
    QList<double> m_loads;
    QMap<QString, std::shared_ptr<TestJob>> m_jobs;
    std::shared_ptr<TestJob> m_lastStarted;
    Ailments m_ailments;
    Instant m_gpusResetAt;
    QList<KernelLine> m_kernelLines;
    QMap<int, int> m_lastXids;
    QByteArray m_frozenPage;
};

} // namespace fleet::sim
