#include "app/common/HostAdapters.h"

#include "backends/kubernetes/KubeJobs.h"
#include "backends/kubernetes/KubeScheduler.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmScheduler.h"
#include "backends/ssh/SshJobs.h"
#include "backends/ssh/SshPool.h"

namespace fleet {

HostAdapters::HostAdapters(SecretStore &secrets, const QString &storeFolder, Clock &clock)
    : m_secrets(secrets), m_clock(clock),
      m_ssh(std::make_unique<SshPool>(secrets, storeFolder + "/known_hosts", clock)) {}

HostAdapters::Adapters HostAdapters::adaptersFor(const SchedulerSetting &setting, const SshSettings &ssh) {
    const std::scoped_lock lock(m_mutex);
    for (const Adapters &kept : m_adapters) {
        if (kept.setting == setting && kept.ssh == ssh) {
            return kept;
        }
    }
    if (!m_network) {
        m_network = std::make_unique<NetworkThread>();
    }
    Adapters made{setting, ssh};
    if (setting.kind == SchedulerKind::Slurm) {
        const auto cluster = std::make_shared<slurm::Cluster>(*m_network, m_clock, m_secrets, *m_ssh, setting, ssh);
        made.scheduler = std::make_shared<SlurmScheduler>(cluster);
        made.jobs = std::make_shared<SlurmJobs>(cluster, std::make_shared<SshJobs>(*m_ssh, ssh));
    } else {
        const auto api = std::make_shared<kube::Api>(*m_network, m_clock, m_secrets, setting);
        made.scheduler = std::make_shared<KubeScheduler>(api);
        made.jobs = std::make_shared<KubeJobs>(api);
    }
    return m_adapters.emplace_back(made);
}

std::shared_ptr<Scheduler> HostAdapters::scheduler(const SchedulerSetting &setting, const SshSettings &ssh) {
    return adaptersFor(setting, ssh).scheduler;
}

std::shared_ptr<JobRunner> HostAdapters::jobs(const SchedulerSetting *setting, const SshSettings &ssh) {
    return setting == nullptr ? std::make_shared<SshJobs>(*m_ssh, ssh) : adaptersFor(*setting, ssh).jobs;
}

} // namespace fleet
