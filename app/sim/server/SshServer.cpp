#include "app/sim/server/SshServer.h"

#include "app/sim/server/Ports.h"
#include "app/sim/server/SshConnection.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <mutex>
#include <thread>

namespace fleet::sim {
namespace {

ssh_key makeKey() {
    ssh_key key = nullptr;
    ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key);
    return key;
}

QByteArray taken(char *text) {
    const QByteArray bytes(text);
    ssh_string_free_char(text);
    return bytes;
}

} // namespace

struct SshServer::Loop {
    Loop(const QString &user, const QString &password) : account{user.toUtf8(), password.toUtf8(), makeKey()} {
        const bool readsSystemSettings = false;
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &readsSystemSettings);
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, hostKey); // The bind now owns it.
        watch(EPOLL_CTL_ADD, stopper, EPOLLIN);
        thread = std::thread([this] { run(); });
    }

    ~Loop() {
        eventfd_write(stopper, 1);
        thread.join();
        connections.clear();
        for (const auto &[socket, endpoint] : listeners) {
            close(socket);
        }
        close(stopper);
        close(poller);
        ssh_bind_free(bind);
        ssh_key_free(account.key);
    }
    Q_DISABLE_COPY_MOVE(Loop)

    void watch(int operation, int socket, uint32_t events) const {
        epoll_event event{events, {.fd = socket}};
        epoll_ctl(poller, operation, socket, &event);
    }

    void run() {
        // One at a time: serving an event can close a socket, and the next accept would reuse its number.
        for (epoll_event event{};;) {
            if (epoll_wait(poller, &event, 1, -1) != 1) {
                continue;
            }
            const int socket = event.data.fd;
            if (socket == stopper) {
                return;
            }
            if (connections.contains(socket)) {
                advance(socket);
            } else {
                accept(socket);
            }
        }
    }

    void accept(int listener) {
        const int socket = accept4(listener, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(errno == EMFILE ? 10 : 0));
            return;
        }
        std::unique_lock lock(listenersMutex);
        const SshEndpoint &endpoint = listeners.at(listener);
        lock.unlock();
        const std::optional<int> boot = endpoint.boot();
        if (!boot) {
            close(socket);
            return;
        }
        const int yes = 1;
        setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        watch(EPOLL_CTL_ADD, socket, EPOLLIN);
        connections[socket] = std::make_unique<SshConnection>(socket, bind, account, endpoint, *boot);
        advance(socket);
    }

    void advance(int socket) {
        SshConnection &connection = *connections.at(socket);
        if (connection.advance()) {
            watch(EPOLL_CTL_MOD, socket, connection.wantsToWrite() ? EPOLLIN | EPOLLOUT : EPOLLIN);
        } else {
            watch(EPOLL_CTL_DEL, socket, 0);
            connections.erase(socket);
        }
    }

    SshAccount account;
    ssh_key hostKey = makeKey();
    ssh_bind bind = ssh_bind_new();
    int poller = epoll_create1(EPOLL_CLOEXEC);
    int stopper = eventfd(0, EFD_CLOEXEC);
    std::mutex listenersMutex;
    std::map<int, SshEndpoint> listeners;
    std::map<int, std::unique_ptr<SshConnection>> connections;
    std::thread thread;
};

SshServer::SshServer(const QString &user, const QString &password) : m_loop(std::make_unique<Loop>(user, password)) {}

SshServer::~SshServer() = default;

Result<int> SshServer::listen(int port, SshEndpoint endpoint) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    socklen_t size = sizeof address;
    const int yes = 1;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listener, generic, size) != 0 || ::listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, generic, &size) != 0) {
        const int cause = errno;
        if (listener >= 0) {
            close(listener);
        }
        return portError(port, cause);
    }
    const std::scoped_lock lock(m_loop->listenersMutex);
    m_loop->listeners[listener] = std::move(endpoint);
    m_loop->watch(EPOLL_CTL_ADD, listener, EPOLLIN);
    return ntohs(address.sin_port);
}

QByteArray SshServer::hostKey() const {
    char *text = nullptr;
    ssh_pki_export_pubkey_base64(m_loop->hostKey, &text);
    return "ssh-ed25519 " + taken(text);
}

QByteArray SshServer::clientKey() const {
    char *text = nullptr;
    ssh_pki_export_privkey_base64(m_loop->account.key, nullptr, nullptr, nullptr, &text);
    return taken(text);
}

} // namespace fleet::sim
