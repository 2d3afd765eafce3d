#pragma once

#include "backends/slurm/SlurmRest.h"
#include "backends/slurm/Submission.h"
#include "models/ports/Scheduler.h"

#include <condition_variable>
#include <mutex>

namespace fleet::slurm {

/// What can be read from and done to one Slurm cluster: through REST where its version can, and otherwise with
/// `scontrol` over SSH. Any number of threads may call it.
class Cluster {
public:
    Cluster(NetworkThread &network, Clock &clock, SecretStore &secrets, Ssh &ssh, const SchedulerSetting &setting,
            SshSettings sshSettings)
        : m_clock(clock), m_ssh(ssh), m_sshSettings(std::move(sshSettings)), m_rest(network, clock, secrets, setting) {}

    Result<QString> describe(Stop stop);

    Result<Node> node(const QString &name, Stop stop);
    Result<QList<Node>> nodes(Stop stop);
    Result<> drain(const Node &node, const QString &reason, Stop stop);
    Result<> undrain(const Node &node, Stop stop);

    // Each is about our own reservation of that node.
    Result<bool> isReserved(const QString &node, Stop stop);
    Result<QStringList> reservedNodes(Stop stop);
    Result<> reserve(const QString &node, Stop stop);
    Result<> unreserve(const QString &node, Stop stop);

    Result<BatchJob> job(qint64 id, Stop stop);
    /// A listing that began after this call did. Callers that come together share one.
    Result<QList<BatchJob>> jobs(Stop stop);
    /// Returns the job's id. It is sent at most once.
    Result<qint64> submit(const Submission &submission, Stop stop);
    /// Reaches the batch shell and the tasks of every step. With no signal, it cancels.
    Result<> signalJob(const BatchJob &job, const QString &signal, Stop stop);
    Result<> requeue(const BatchJob &job, Stop stop);

    [[nodiscard]] const SchedulerSetting &setting() const { return m_rest.client().setting(); }
    [[nodiscard]] QString title() const { return m_rest.client().title(); }
    [[nodiscard]] Clock &clock() const { return m_clock; }

private:
    // `what` says what is being done, for errors.
    Result<Reply> demand(const QByteArray &method, const QString &path, const QJsonObject &body, const QString &what,
                         Stop stop);
    Result<> runOnControlHost(const QStringList &command, const QString &what, Stop stop);
    Result<> setState(const Node &node, const QString &state, const QString &reason, Stop stop);
    /// The node or reservation with this name, or nothing.
    Result<QJsonObject> find(const QString &kind, const QString &name, Stop stop);
    Result<QList<BatchJob>> listJobs(Stop stop);

    Clock &m_clock;
    Ssh &m_ssh;
    SshSettings m_sshSettings;
    Rest m_rest;

    std::mutex m_listingMutex;
    std::condition_variable_any m_listingEnded;
    bool m_isListing = false;
    qint64 m_listingsBegun = 0;
    qint64 m_listingNumber = 0; ///< Which of them m_listing is.
    Result<QList<BatchJob>> m_listing;
};

} // namespace fleet::slurm
