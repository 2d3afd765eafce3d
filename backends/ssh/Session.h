#pragma once

#include "backends/ssh/KnownHosts.h"
#include "backends/ssh/Patience.h"
#include "models/base/Secret.h"
#include "models/ports/Ssh.h"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): libssh2's own names.
struct _LIBSSH2_SESSION;
struct _LIBSSH2_CHANNEL;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace fleet::ssh {

class PasswordGuard;

struct Login {
    QString keyFile;
    Secret passphrase;
    bool usesAgent = false;
    Secret password;
};

/// One libssh2 connection, used by one thread at a time. Unsupported means that nothing has been tried that the ssh
/// program should not try again, and that it may do better.
class Session {
public:
    /// libssh2 sends a request as one packet.
    static constexpr qsizetype kMaxCommandBytes = 32'000;

    Session(Route route, Descriptor socket);
    /// Through a jump host that has opened a tunnel.
    Session(Route route, std::unique_ptr<Session> carrier);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Asks first for the types of key that are known.
    Result<PublicKey> shakeHands(const KnownKeys &known, const Patience &patience);
    Result<> signIn(const Login &login, PasswordGuard &guard, const Patience &patience);
    Result<> openTunnel(const Endpoint &target, const Patience &patience);
    /// Ends this session, and gives its jump host's for another tunnel. Nothing if that has failed.
    std::unique_ptr<Session> takeCarrier(const Patience &patience);

    /// Proves that the connection is alive, and starts nothing.
    Result<> openChannel(const Patience &patience);
    /// On the channel just opened.
    Result<SshReply> execute(const SshCommand &command, const Patience &patience);

    [[nodiscard]] const Route &route() const { return m_route; }
    [[nodiscard]] bool isReusable() const { return m_channel == nullptr && m_loss.isEmpty(); }
    [[nodiscard]] auto openedAt() const { return m_openedAt; }

private:
    class Call;

    void start();
    void end();
    /// Repeats a libssh2 call for as long as it would block.
    int finish(const std::function<int()> &call);
    int finishOpening(const std::function<_LIBSSH2_CHANNEL *()> &open);
    bool awaitInput();
    [[nodiscard]] QString problem() const;

    ssize_t send(int descriptor, const char *bytes, size_t size);
    ssize_t receive(int descriptor, char *bytes, size_t size);
    [[nodiscard]] int descriptor() const { return (m_carrier ? m_carrier->m_socket : m_socket).number(); }

    Result<bool> tryKeyFile(const Login &login);
    bool tryAgent(bool &hasOtherKeys);
    Result<bool> tryPassword(const Secret &password, bool isInteractive, PasswordGuard &guard);

    Route m_route;
    Descriptor m_socket;
    std::unique_ptr<Session> m_carrier;
    _LIBSSH2_SESSION *m_session = nullptr;
    _LIBSSH2_CHANNEL *m_channel = nullptr;
    std::chrono::steady_clock::time_point m_openedAt = std::chrono::steady_clock::now();

    const Patience *m_patience = nullptr; ///< That of the call in progress.
    /// libssh2 queues whatever a server sends, so each call may receive only so much.
    qsizetype m_allowance = 0;
    /// libssh2 may hold input that poll() would not tell of.
    bool m_hasReceived = false;
    QString m_loss;      ///< Why the connection is of no more use.
    QByteArray m_answer; ///< For the first hidden prompt of a keyboard-interactive login.
};

/// Lends a session, and its jump host's, the patience of one call.
class Session::Call {
public:
    Call(Session &session, const Patience &patience, qsizetype outputBytes = 0);
    ~Call();
    Q_DISABLE_COPY_MOVE(Call)

private:
    Session &m_session;
};

} // namespace fleet::ssh
