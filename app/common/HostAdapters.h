#pragma once

#include "models/ports/Scheduler.h"
#include "models/ports/Secrets.h"

namespace fleet {

/// SSH, the schedulers and the runners of test jobs, for one store.
class HostAdapters final : public HostConnector {
public:
    HostAdapters(SecretStore &secrets, const QString &storeFolder, Clock &clock);

    Ssh &ssh() override { return *m_ssh; }
    std::shared_ptr<Scheduler> scheduler(const SchedulerSetting &setting, const SshSettings &ssh) override;
    std::shared_ptr<JobRunner> jobs(const SchedulerSetting *setting, const SshSettings &ssh) override;

private:
    std::unique_ptr<Ssh> m_ssh;
};

} // namespace fleet
