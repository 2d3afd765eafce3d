#pragma once

#include "models/base/Secret.h"
#include "models/settings/HostSettings.h"
#include <memory>

#include <functional>

namespace fleet {

/// A server's own system.
struct Host {
    QString name;    ///< As its scheduler knows it.
    QString address; ///< `host[:port]`, with an IPv6 address in brackets.
};

struct SshCommand {
    /// Given to the remote shell as it is. Build it with shellLine().
    QString line;
    /// For the command itself. Connecting has the time-out of the settings.
    Duration timeout = 1min;
    /// Of both streams together. Past it the command is cut off, and the reply says so.
    qsizetype maxOutputBytes = 1 << 20;
    /// Gets both streams as they arrive, on the calling thread.
    std::function<void(QByteArrayView)> onOutput;
};

struct SshReply {
    int exitStatus = 0; ///< -1 if it was cut off or died of a signal.
    QByteArray out;
    QByteArray err;
    bool isTruncated = false;
};

struct HostKey {
    QString type;
    QString fingerprint; ///< `SHA256:` and base64, as OpenSSH prints it.
    bool isTrusted = false;
};

struct TerminalRequest {
    /// In place of the settings' user and key. With no password, the other side asks for one in the terminal.
    Credential login;
    QString command; ///< With none, a shell.
    int columns = 80;
    int rows = 24;
    // Both are called on another thread.
    std::function<void(const QByteArray &)> onOutput;
    std::function<void(int exitStatus)> onEnd;
};

/// It ends when it is destroyed. No call blocks.
class TerminalSession {
public:
    virtual ~TerminalSession() = default;
    virtual void write(const QByteArray &keys) = 0;
    virtual void resize(int columns, int rows) = 0;
};

/// Every call blocks, may come from any thread, and ends early when `stop` is requested.
/// No credential is sent before the host's key has passed.
class Ssh {
public:
    virtual ~Ssh() = default;
    /// The command is sent at most once. Unreachable means that it did not start; OutcomeUnknown, that it did, and
    /// then the connection was lost or its time ran out.
    virtual Result<SshReply> run(const QString &address, const SshSettings &settings, const SshCommand &command,
                                 const std::stop_token &stop) = 0;
    /// Shakes hands, and does not sign in to the host.
    virtual Result<HostKey> hostKey(const QString &address, const SshSettings &settings,
                                    const std::stop_token &stop) = 0;
    /// Pins the key that the host offers, in place of any earlier one, if it has this fingerprint.
    virtual Result<> trust(const QString &address, const SshSettings &settings, const QString &fingerprint,
                           const std::stop_token &stop) = 0;
    virtual Result<std::shared_ptr<TerminalSession>> openTerminal(const QString &address, const SshSettings &settings,
                                                                  const TerminalRequest &request,
                                                                  const std::stop_token &stop) = 0;
};

} // namespace fleet
