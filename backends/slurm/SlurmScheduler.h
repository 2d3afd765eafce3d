#pragma once

#include "backends/slurm/SlurmCluster.h"

namespace fleet {

/// Cordons and drains the nodes of a Slurm cluster.
class SlurmScheduler final : public Scheduler {
public:
    explicit SlurmScheduler(std::shared_ptr<slurm::Cluster> cluster) : m_cluster(std::move(cluster)) {}

    Result<QString> describe(Stop stop) override { return m_cluster->describe(stop); }
    Result<NodeStanding> readNode(const QString &node, Stop stop) override;
    Result<SchedulerSurvey> survey(Stop stop) override;
    Result<NodeStanding> cordon(const QString &node, const QString &reason, Stop stop) override;
    Result<NodeStanding> uncordon(const QString &node, Stop stop) override;
    Result<QList<Workload>> workloads(const QString &node, Stop stop) override;
    Result<> signalCheckpoint(const QString &workloadId, Stop stop) override;
    Result<QString> evict(const QString &workloadId, Stop stop) override;

private:
    /// The job, if it is still on the run and the node that the id was made for.
    Result<slurm::BatchJob> sameRun(const QString &workloadId, Stop stop);

    std::shared_ptr<slurm::Cluster> m_cluster;
};

} // namespace fleet
