#pragma once

#include "backends/http/NetworkThread.h"
#include "models/ports/Scheduler.h"
#include "models/ports/Secrets.h"

#include <mutex>

namespace fleet {

/// SSH, the schedulers and the runners of test jobs, for one store. It must outlive what it gives.
class HostAdapters final : public HostConnector {
public:
    HostAdapters(SecretStore &secrets, const QString &storeFolder, Clock &clock);

    Ssh &ssh() override { return *m_ssh; }
    std::shared_ptr<Scheduler> scheduler(const SchedulerSetting &setting, const SshSettings &ssh) override;
    std::shared_ptr<JobRunner> jobs(const SchedulerSetting *setting, const SshSettings &ssh) override;

private:
    /// They are kept, because they hold connections and what they have learnt of their server.
    struct Adapters {
        SchedulerSetting setting;
        SshSettings ssh;
        std::shared_ptr<Scheduler> scheduler;
        std::shared_ptr<JobRunner> jobs;
    };

    Adapters adaptersFor(const SchedulerSetting &setting, const SshSettings &ssh);

    SecretStore &m_secrets;
    Clock &m_clock;
    std::unique_ptr<Ssh> m_ssh;
    std::mutex m_mutex;
    std::unique_ptr<NetworkThread> m_network; ///< Started for the first scheduler.
    std::vector<Adapters> m_adapters;
};

} // namespace fleet
