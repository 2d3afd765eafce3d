#pragma once

#include "backends/slurm/SlurmCluster.h"
#include "backends/ssh/SshJobs.h"

#include <QHash>
#include <QSet>

namespace fleet {

/// Runs tests as batch jobs, in a reservation that keeps everybody else off the node. A job keeps its output in a
/// folder on its node, as one started over SSH does, so no shared file system is needed.
class SlurmJobs final : public JobRunner {
public:
    SlurmJobs(std::shared_ptr<slurm::Cluster> cluster, std::shared_ptr<SshJobs> files)
        : m_cluster(std::move(cluster)), m_files(std::move(files)) {}

    Result<> reserve(const Host &host, Stop stop) override;
    Result<> release(const Host &host, Stop stop) override;
    Result<> start(const Job &job, Stop stop) override;
    Result<JobStatus> poll(const Job &job, Stop stop) override;
    Result<QByteArray> output(const Job &job, Stop stop) override { return m_files->output(job, stop); }
    Result<> remove(const Job &job, Stop stop) override;

private:
    /// Fails for a node that Slurm does not have.
    Result<slurm::Node> knownNode(const Host &host, Stop stop);
    /// Also fails if somebody else has cordoned it.
    Result<slurm::Node> availableNode(const Host &host, Stop stop);
    /// The newest job of ours with this name that we have not removed.
    Result<slurm::BatchJob> find(const QString &name, Stop stop);
    Result<QList<slurm::BatchJob>> ourJobs(Stop stop);
    void forget(const slurm::BatchJob &job);

    std::shared_ptr<slurm::Cluster> m_cluster;
    std::shared_ptr<SshJobs> m_files;

    std::mutex m_mutex;
    QHash<QString, qint64> m_ids;
    /// Slurm lists a job for MinJobAge after its end, and cannot tell our cancelling from somebody else's.
    QSet<qint64> m_removed;
};

} // namespace fleet
