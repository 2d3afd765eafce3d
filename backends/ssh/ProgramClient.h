#pragma once

#include "backends/ssh/Client.h"
#include "backends/ssh/Turnstile.h"

namespace fleet::ssh {

class ProgramRun;

/// OpenSSH's ssh program, run once for each command.
class ProgramClient final : public Client {
public:
    /// Linux passes no longer an argument, here or on the node.
    static constexpr qsizetype kMaxCommandBytes = 130'000;

    explicit ProgramClient(KnownHosts &hosts) : m_hosts(hosts) {}

    Result<SshReply> run(const Route &route, const SshCommand &command, Patience &patience) override;
    Result<PublicKey> offeredKey(const Route &route, Patience &patience) override;

private:
    Result<std::unique_ptr<ProgramRun>> prepare(const Route &route);
    Result<PublicKey> probe(const Route &route, Patience &patience);
    /// Judges the key of the route's target as the built-in client would. ssh itself names no fingerprint, and pins
    /// nothing. Unless `isSuspect`, a host that is known is left for ssh to check.
    Result<> vet(const Route &route, bool isSuspect, Patience &patience);
    Result<> vetBoth(const Route &route, bool isSuspect, Patience &patience);

    KnownHosts &m_hosts;
    Turnstile m_turnstile;
};

} // namespace fleet::ssh
