#pragma once

#include "app/sim/server/SshServer.h"

#include <libssh/callbacks.h>
#include <libssh/server.h>

#include <map>

namespace fleet::sim {

struct SshAccount {
    QByteArray user;
    QByteArray password;
    ssh_key key = nullptr;
};

/// One client's session. It never blocks.
class SshConnection {
public:
    /// Takes the socket.
    SshConnection(int socket, ssh_bind bind, const SshAccount &account, const SshEndpoint &endpoint, int boot);
    ~SshConnection();
    Q_DISABLE_COPY_MOVE(SshConnection)

    /// Does all that the socket allows just now. False once the connection is over.
    bool advance();
    [[nodiscard]] bool wantsToWrite() const;

private:
    struct Channel {
        std::optional<QString> line; ///< Asked for, and not yet run.
        std::optional<int> status;   ///< Once it has run.
        QByteArray out;
        QByteArray err;
        bool hasTerminal = false;
        bool isInteractive = false;
        QByteArray keys;  ///< That have yet to be echoed.
        QByteArray typed; ///< The line so far.
    };

    void setCallbacks();
    ssh_channel openChannel();
    /// False once the channel is finished with.
    bool serve(ssh_channel handle, Channel &channel);
    int begin(ssh_channel handle, const char *line);
    void takeKeys(Channel &channel);
    [[nodiscard]] QByteArray prompt() const;

    const SshAccount &m_account;
    const SshEndpoint &m_endpoint;
    int m_boot;
    bool m_isSignedIn = false;
    bool m_isOnSerial = false;
    ssh_session m_session = ssh_new();
    ssh_event m_event = nullptr;
    ssh_server_callbacks_struct m_serverCallbacks{};
    ssh_channel_callbacks_struct m_channelCallbacks{}; // For all channels: libssh keeps one past its being freed.
    std::map<ssh_channel, Channel> m_channels;
    /// Counts what the client has asked for. A write can read, so a request may arrive while others are served.
    quint64 m_requests = 0;
};

} // namespace fleet::sim
