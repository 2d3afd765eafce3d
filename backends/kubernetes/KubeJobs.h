#pragma once

#include "backends/kubernetes/KubeApi.h"
#include "models/ports/Scheduler.h"

namespace fleet {

/// Runs tests as Kubernetes Jobs. They name their node, and so pass by the scheduler and the cordon.
class KubeJobs final : public JobRunner {
public:
    explicit KubeJobs(std::shared_ptr<kube::Api> api) : m_api(std::move(api)) {}

    Result<> reserve(const Host &host, Stop stop) override;
    Result<> release(const Host &host, Stop stop) override;
    Result<> start(const Job &job, Stop stop) override;
    Result<JobStatus> poll(const Job &job, Stop stop) override;
    Result<QByteArray> output(const Job &job, Stop stop) override;
    Result<> remove(const Job &job, Stop stop) override;

private:
    [[nodiscard]] QString jobsPath() const;
    [[nodiscard]] QString jobPath(const QString &name) const;
    [[nodiscard]] QString podPath(const QJsonObject &pod) const;
    /// Empty if the Job has none.
    Result<QJsonObject> podOf(const QJsonObject &job, Stop stop);
    JobStatus statusWithoutPod(const QJsonObject &job, Stop stop);

    std::shared_ptr<kube::Api> m_api;
};

} // namespace fleet
