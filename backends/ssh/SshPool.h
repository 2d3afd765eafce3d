#pragma once

#include "backends/ssh/LibraryClient.h"
#include "backends/ssh/ProgramClient.h"

namespace fleet {

/// SSH through libssh2, whose connections are kept, and through the ssh program for what libssh2 cannot do.
class SshPool final : public Ssh {
public:
    /// Relative paths in the settings start from the folder of `knownHostsPath`, the store's own file.
    SshPool(SecretStore &secrets, const QString &knownHostsPath, Clock &clock = systemClock(),
            const ssh::KeepLimits &limits = {});

    Result<SshReply> run(const QString &address, const SshSettings &settings, const SshCommand &command,
                         const std::stop_token &stop) override;
    Result<HostKey> hostKey(const QString &address, const SshSettings &settings, const std::stop_token &stop) override;
    Result<> trust(const QString &address, const SshSettings &settings, const QString &fingerprint,
                   const std::stop_token &stop) override;
    Result<std::shared_ptr<TerminalSession>> openTerminal(const QString &address, const SshSettings &settings,
                                                          const TerminalRequest &request,
                                                          const std::stop_token &stop) override;

private:
    template <typename Value>
    Result<Value> withClient(const SshSettings &settings, const std::stop_token &stop,
                             const std::function<Result<Value>(ssh::Client &, ssh::Patience &)> &work);
    Result<ssh::PublicKey> offeredKey(const ssh::Route &route, const std::stop_token &stop);

    QString m_folder;
    ssh::KnownHosts m_hosts;
    ssh::LibraryClient m_library;
    ssh::ProgramClient m_program;
};

} // namespace fleet
