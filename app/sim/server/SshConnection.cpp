#include "app/sim/server/SshConnection.h"

#include <unistd.h>

namespace fleet::sim {
namespace {

constexpr size_t kMaxChannels = 10; // As OpenSSH's MaxSessions.

SshConnection &connectionOf(void *data) {
    return *static_cast<SshConnection *>(data);
}

/// Sends as much as the client's window takes. False if the channel is broken.
bool send(ssh_channel channel, QByteArray &bytes, decltype(ssh_channel_write) write) {
    while (!bytes.isEmpty() && ssh_channel_window_size(channel) > 0) {
        const int sent = write(channel, bytes.constData(),
                               std::min(static_cast<uint32_t>(bytes.size()), ssh_channel_window_size(channel)));
        if (sent <= 0) {
            return sent == 0;
        }
        bytes.remove(0, sent);
    }
    return true;
}

} // namespace

SshConnection::SshConnection(int socket, ssh_bind bind, const SshAccount &account, const SshEndpoint &endpoint,
                             int boot)
    : m_account(account), m_endpoint(endpoint), m_boot(boot) {
    if (ssh_bind_accept_fd(bind, m_session, socket) != SSH_OK) {
        if (ssh_get_fd(m_session) != socket) {
            close(socket);
        }
        return;
    }
    setCallbacks();
    ssh_set_auth_methods(m_session, SSH_AUTH_METHOD_PASSWORD | SSH_AUTH_METHOD_PUBLICKEY);
    ssh_set_blocking(m_session, 0);
    if (ssh_handle_key_exchange(m_session) != SSH_ERROR) { // It only begins here.
        m_event = ssh_event_new();
        ssh_event_add_session(m_event, m_session);
    }
}

SshConnection::~SshConnection() {
    if (m_event != nullptr) {
        ssh_event_remove_session(m_event, m_session);
        ssh_event_free(m_event);
    }
    ssh_free(m_session); // With its channels and its socket, and no goodbye: a host that dies sends none.
}

void SshConnection::setCallbacks() {
    m_serverCallbacks.size = sizeof m_serverCallbacks;
    m_serverCallbacks.userdata = this;
    m_serverCallbacks.auth_password_function = [](ssh_session, const char *user, const char *password, void *data) {
        SshConnection &self = connectionOf(data);
        self.m_isOnSerial = self.m_endpoint.isBmcLogin && self.m_endpoint.isBmcLogin(user, password);
        self.m_isSignedIn = self.m_isOnSerial || (self.m_account.user == user && self.m_account.password == password);
        return static_cast<int>(self.m_isSignedIn ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED);
    };
    m_serverCallbacks.auth_pubkey_function = [](ssh_session, const char *user, ssh_key key, char signature,
                                                void *data) {
        SshConnection &self = connectionOf(data);
        const bool isKnown =
            self.m_account.user == user && ssh_key_cmp(key, self.m_account.key, SSH_KEY_CMP_PUBLIC) == 0;
        self.m_isSignedIn = isKnown && signature == SSH_PUBLICKEY_STATE_VALID;
        // With no signature, the client only asks whether the key would do.
        const bool isWelcome = self.m_isSignedIn || (isKnown && signature == SSH_PUBLICKEY_STATE_NONE);
        return static_cast<int>(isWelcome ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED);
    };
    m_serverCallbacks.channel_open_request_session_function = [](ssh_session, void *data) {
        return connectionOf(data).openChannel();
    };
    ssh_set_server_callbacks(m_session, &m_serverCallbacks);

    m_channelCallbacks.size = sizeof m_channelCallbacks;
    m_channelCallbacks.userdata = this;
    m_channelCallbacks.channel_exec_request_function = [](ssh_session, ssh_channel handle, const char *line,
                                                          void *data) {
        return connectionOf(data).begin(handle, line);
    };
    m_channelCallbacks.channel_shell_request_function = [](ssh_session, ssh_channel handle, void *data) {
        return connectionOf(data).begin(handle, nullptr);
    };
    m_channelCallbacks.channel_pty_request_function = [](ssh_session, ssh_channel handle, const char *, int, int, int,
                                                         int, void *data) {
        const auto found = connectionOf(data).m_channels.find(handle);
        if (found != connectionOf(data).m_channels.end()) {
            found->second.hasTerminal = true;
        }
        return 0;
    };
    m_channelCallbacks.channel_data_function = [](ssh_session, ssh_channel handle, void *bytes, uint32_t size, int,
                                                  void *data) {
        SshConnection &self = connectionOf(data);
        if (const auto found = self.m_channels.find(handle);
            found != self.m_channels.end() && found->second.isInteractive) {
            found->second.keys.append(static_cast<const char *>(bytes), size);
            ++self.m_requests;
        }
        return static_cast<int>(size);
    };
}

int SshConnection::begin(ssh_channel handle, const char *line) {
    const auto found = m_channels.find(handle);
    if (found == m_channels.end() || found->second.line || found->second.status) {
        return 1;
    }
    Channel &channel = found->second;
    channel.isInteractive = m_isOnSerial ? QByteArray(line) == "console 1" : line == nullptr;
    if (channel.isInteractive ? !channel.hasTerminal : m_isOnSerial) {
        return 1;
    }
    if (channel.isInteractive) {
        channel.out = (m_isOnSerial ? "Connected to the serial console (simulated).\r\n"
                                    : "A simulated host. Try nvidia-smi, dmesg or uptime.\r\n") +
                      prompt();
    } else {
        channel.line = QString::fromUtf8(line);
    }
    ++m_requests;
    return 0;
}

QByteArray SshConnection::prompt() const {
    return "\x1b[1;32m" + m_endpoint.hostName.toUtf8() + "\x1b[0m:~$ ";
}

void SshConnection::takeKeys(Channel &channel) {
    for (const char key : std::exchange(channel.keys, {})) {
        if (key == '\r' || key == '\n') {
            const QString line = QString::fromUtf8(std::exchange(channel.typed, {})).trimmed();
            const CommandResult result = m_endpoint.run(line);
            channel.status = line == u"exit" ? std::optional(0) : channel.status;
            channel.out += "\r\n" + QString(result.out + result.err).replace(u'\n', "\r\n").toUtf8() +
                           (channel.status ? "" : prompt());
        } else if (key == '\x7f' && !channel.typed.isEmpty()) {
            channel.typed.chop(1);
            channel.out += "\b \b";
        } else if (key >= ' ' && key != '\x7f') {
            channel.typed += key;
            channel.out += key;
        }
    }
}

ssh_channel SshConnection::openChannel() {
    ssh_channel handle = m_isSignedIn && m_channels.size() < kMaxChannels ? ssh_channel_new(m_session) : nullptr;
    if (handle != nullptr) {
        ssh_set_channel_callbacks(handle, &m_channelCallbacks);
        m_channels[handle] = {};
    }
    return handle;
}

bool SshConnection::serve(ssh_channel handle, Channel &channel) {
    if (ssh_channel_is_closed(handle) != 0) {
        return false;
    }
    if (channel.line) {
        const CommandResult result = m_endpoint.run(*channel.line);
        channel = {{}, result.status, result.out.toUtf8(), result.err.toUtf8()};
    }
    takeKeys(channel);
    if (!channel.status) {
        return send(handle, channel.out, ssh_channel_write);
    }
    const int status = *channel.status;
    if (!send(handle, channel.err, ssh_channel_write_stderr) || !send(handle, channel.out, ssh_channel_write)) {
        return false;
    }
    if (!channel.out.isEmpty() || !channel.err.isEmpty()) {
        return true;
    }
    ssh_channel_request_send_exit_status(handle, status);
    return false;
}

bool SshConnection::advance() {
    if (m_event == nullptr || m_endpoint.boot() != m_boot || ssh_event_dopoll(m_event, 0) == SSH_ERROR) {
        return false;
    }
    for (bool isFresh = true; isFresh;) {
        const quint64 requests = m_requests;
        for (auto entry = m_channels.begin(); entry != m_channels.end();) {
            if (serve(entry->first, entry->second)) {
                ++entry;
                continue;
            }
            ssh_channel handle = entry->first;
            entry = m_channels.erase(entry);
            ssh_channel_free(handle); // It sends the end of the output, and closes.
        }
        isFresh = requests != m_requests;
    }
    return (ssh_get_status(m_session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0 && ssh_get_fd(m_session) >= 0;
}

bool SshConnection::wantsToWrite() const {
    return (ssh_get_status(m_session) & SSH_WRITE_PENDING) != 0 ||
           std::ranges::any_of(m_channels, [](const auto &entry) {
               return (entry.second.status || !entry.second.out.isEmpty()) && ssh_channel_window_size(entry.first) > 0;
           });
}

} // namespace fleet::sim
