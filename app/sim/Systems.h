#pragma once

#include "app/sim/hall/HallFiles.h"
#include "app/sim/hall/LiveFaults.h"
#include "app/sim/hall/LiveTree.h"
#include "app/sim/slurm/RestApi.h"

#include <QRandomGenerator>

#include <atomic>
#include <mutex>

class QUrlQuery;

namespace fleet::sim {

/// The servers' own systems and the Slurm that schedules them. Any thread may call.
class Systems {
public:
    Systems(const Hall &hall, QString folder, const Pace &pace, const QString &password, const Clock &clock,
            Hosts::EffectSink onEffect);

    /// Each returns the port that it took.
    Result<int> serveHost(const QString &node, int port);
    Result<int> serveControlHost(int port);
    /// Also writes the token's file.
    Result<int> serveSlurm(HttpServer &server, int port);
    /// Every server's two exporters, and the requests that inject faults.
    Result<int> serveExporters(HttpServer &server, int port);
    [[nodiscard]] const HostAccess &access() const { return m_access; }

    // What the BMCs tell and ask.
    void powerOff(const QString &node);
    void restart(const QString &node, Duration bootTime);
    /// Its serial console takes the BMC's login.
    void noteBmcPassword(const QString &node, const QString &password);
    void setSerial(const QString &node, const QString &serial);
    [[nodiscard]] Surroundings surroundingsOf(const Unit &unit, bool withReadings);

    /// Gives the fault to a device in service that has not lately had one, if possible one at work. Returns its name.
    Result<QString> injectSomewhere(LiveFault fault);
    std::atomic<bool> isFaultTimerOn = true;

    // The rest is for tests.

    /// Only the host changes, not its BMC. `slot` is the number of the GPU, adapter, drive or DIMM.
    void setFault(const QString &node, Fault fault, int slot = 1);
    /// Multi-node NCCL is slow in any group that holds both.
    void setBadLink(const QString &one, const QString &other, bool isBad = true);
    /// It drops every connection, and its jobs are lost.
    void killHost(const QString &node);
    void reviveHost(const QString &node);
    /// Every job that has been started and not removed, by its id.
    [[nodiscard]] QMap<QString, TestJob::State> testJobs(const QString &node);

    /// `slot` counts from 0: the GPU, adapter, DIMM, drive, fan, power supply or leak sensor. With no `cure`, the fault
    /// has its natural one. What the BMC shows can also be given to a PDU, a power shelf or a cooling unit. An error
    /// says that there is no such device, or that it has no such part.
    Result<> inject(const QString &node, LiveFault fault, std::optional<Cure> cure = {}, int slot = 1);
    /// Ends all its live faults, as a repair would. What has been logged or counted stays.
    void clear(const QString &node);
    /// What a technician's hands do: the part's serial changes, and the node's faults end.
    void swapPart(const QString &node, const QString &oldSerial, const QString &newSerial);
    void logKernel(const QString &node, const QString &message, qint64 count = 1);
    /// It stays until the next Xid or the next boot.
    void setXidGauge(const QString &node, int slot, int code);
    /// `systemctl reboot` fails. The BMC can still cycle the power.
    void setRebootRefused(const QString &node, bool isRefused);
    /// Every exporter of the hall drops its connections.
    void setExportersDown(bool areDown);
    /// The job fails, and each of its nodes logs Xid 45.
    void crashJob(int jobId);

    /// While it is down it drops every connection. Jobs go on.
    void setSlurmDown(bool isDown);
    /// The token in the hall's file is refused from now on.
    void expireToken();
    /// Writes a new one to that file.
    Result<> renewToken();
    /// It starts as soon as Slurm would let it: on these nodes, or with none on any one node. Returns its id.
    int addCustomerJob(const QStringList &nodes = {}, bool isRequeueable = true, bool trapsCheckpoint = true);
    /// As an administrator would with scontrol.
    void drainAsSomebodyElse(const QString &node, const QString &reason);
    /// With those that have lately ended.
    [[nodiscard]] QList<SlurmJob> slurmJobs();
    [[nodiscard]] QList<SlurmReservation> reservations();
    [[nodiscard]] SlurmNode slurmNode(const QString &node);

private:
    /// Slurm is brought up to the present both before and after `work`.
    void change(const std::function<void()> &work);
    Result<QString> control(const QString &verb, const QUrlQuery &query);
    /// Under the lock.
    int jobOn(const QString &node);

    QString m_folder;
    QMap<QString, Unit> m_units;
    bool m_isLivedIn;
    HostAccess m_access;
    HttpServer *m_server = nullptr;
    std::shared_ptr<Endpoint> m_endpoint;
    std::mutex m_mutex; ///< For all below, but the server.
    Hosts m_hosts;
    SlurmController m_slurm;
    SlurmRestApi m_rest{m_slurm};
    bool m_isSlurmDown = false;
    bool m_areExportersDown = false;
    QHash<QString, Ailments> m_chassisAilments;
    QStringList m_struck;
    QHash<QString, QString> m_bmcPasswords;
    QRandomGenerator m_random;
    SshServer m_ssh; // Last, so that it stops before what its handlers use is gone.
};

} // namespace fleet::sim
