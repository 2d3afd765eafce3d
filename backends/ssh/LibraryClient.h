#pragma once

#include "backends/ssh/Client.h"
#include "backends/ssh/IdleSessions.h"
#include "backends/ssh/PasswordGuard.h"
#include "backends/ssh/Turnstile.h"

namespace fleet::ssh {

/// libssh2, with connections that are kept. Unsupported means that no command was sent, and that the ssh program may
/// do better.
class LibraryClient final : public Client {
public:
    LibraryClient(SecretStore &secrets, Clock &clock, KnownHosts &hosts, const KeepLimits &limits)
        : m_secrets(secrets), m_hosts(hosts), m_guard(secrets, clock), m_idle(limits) {}

    Result<SshReply> run(const Route &route, const SshCommand &command, Patience &patience) override;
    Result<PublicKey> offeredKey(const Route &route, Patience &patience) override;
    void closeKept() { m_idle.clear(); }

private:
    using SessionPointer = std::unique_ptr<Session>;

    /// Signed in, with a channel open.
    Result<SessionPointer> ready(const Route &route, Patience &patience);
    SessionPointer revive(const Route &route, Patience &patience);
    /// Connected, before any handshake.
    Result<SessionPointer> reach(const Route &route, Patience &patience);
    Result<SessionPointer> signInToJump(const Route &hop, Patience &patience);
    Result<> signIn(Session &session, const Patience &patience);
    Result<Login> loginFor(const SshSettings &settings);

    SecretStore &m_secrets;
    KnownHosts &m_hosts;
    Turnstile m_turnstile;
    Turnstile m_jumpTurnstile; ///< Apart, since a jump host may also be a target.
    PasswordGuard m_guard;
    IdleSessions m_idle;
};

} // namespace fleet::ssh
