#include "app/common/HostAdapters.h"

#include "backends/ssh/SshJobs.h"
#include "backends/ssh/SshPool.h"

namespace fleet {

HostAdapters::HostAdapters(SecretStore &secrets, const QString &storeFolder, Clock &clock)
    : m_ssh(std::make_unique<SshPool>(secrets, storeFolder + "/known_hosts", clock)) {}

std::shared_ptr<Scheduler> HostAdapters::scheduler(const SchedulerSetting & /*setting*/, const SshSettings & /*ssh*/) {
    return nullptr;
}

std::shared_ptr<JobRunner> HostAdapters::jobs(const SchedulerSetting *setting, const SshSettings &ssh) {
    return setting == nullptr ? std::make_shared<SshJobs>(*m_ssh, ssh) : nullptr;
}

} // namespace fleet
