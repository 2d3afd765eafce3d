#pragma once

#include "models/base/Result.h"

#include <functional>
#include <memory>
#include <optional>

namespace fleet::sim {

struct CommandResult {
    int status = 0;
    QString out;
    QString err;
};

/// One port. Both functions are called on the server's thread.
struct SshEndpoint {
    /// Which of its boots the host is in; nothing while it is down. A connection lasts no longer than one boot.
    std::function<std::optional<int>()> boot;
    std::function<CommandResult(const QString &line)> run;
    /// If given, the same port is also its BMC's way to its serial console.
    std::function<bool(const QString &user, const QString &password)> isBmcLogin;
    QString hostName;
};

/// SSH on any number of loopback ports, on one thread of its own. It takes commands, alone or a line at a time in a
/// terminal.
class SshServer {
public:
    /// Makes a host key and a client key. `user` signs in with that key or with `password`.
    SshServer(const QString &user, const QString &password);
    ~SshServer();
    Q_DISABLE_COPY_MOVE(SshServer)

    /// Port 0 takes any free one. Returns the port.
    Result<int> listen(int port, SshEndpoint endpoint);

    /// `ssh-ed25519` and base64.
    [[nodiscard]] QByteArray hostKey() const;
    /// The private key, in OpenSSH's format.
    [[nodiscard]] QByteArray clientKey() const;

private:
    struct Loop;
    std::unique_ptr<Loop> m_loop;
};

} // namespace fleet::sim
