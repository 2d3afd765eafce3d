#pragma once

#include "backends/kubernetes/KubeApi.h"
#include "models/ports/Scheduler.h"

namespace fleet {

/// Cordons and drains the nodes of a Kubernetes cluster.
class KubeScheduler final : public Scheduler {
public:
    explicit KubeScheduler(std::shared_ptr<kube::Api> api) : m_api(std::move(api)) {}

    Result<QString> describe(Stop stop) override;
    Result<NodeStanding> readNode(const QString &node, Stop stop) override;
    Result<SchedulerSurvey> survey(Stop stop) override;
    Result<NodeStanding> cordon(const QString &node, const QString &reason, Stop stop) override;
    Result<NodeStanding> uncordon(const QString &node, Stop stop) override;
    Result<QList<Workload>> workloads(const QString &node, Stop stop) override;
    Result<> signalCheckpoint(const QString &workloadId, Stop stop) override;
    Result<QString> evict(const QString &workloadId, Stop stop) override;

private:
    /// Applies the patch that `patchFor` makes of the node as it is, and starts again if the node changes meanwhile.
    Result<NodeStanding> change(const QString &node, const std::function<QJsonObject(const QJsonObject &)> &patchFor,
                                Stop stop);
    /// Empty if that very pod has gone, has finished or is leaving.
    Result<QJsonObject> livePod(const QString &workloadId, Stop stop);

    std::shared_ptr<kube::Api> m_api;
};

} // namespace fleet
