#include "backends/ssh/Session.h"

#include "models/base/Tr.h"

#include <libssh2.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

// The connection itself. libssh2 does its I/O through send() and receive() here, so no wait outlasts a call's
// patience, and a session can run inside another's tunnel.

namespace fleet::ssh {
namespace {

// Left to itself, libssh2 also offers RC4, 3DES, MD5 and SHA-1.
constexpr const char *kExchanges = "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,"
                                   "ecdh-sha2-nistp384,ecdh-sha2-nistp521,diffie-hellman-group16-sha512,"
                                   "diffie-hellman-group14-sha256";
constexpr const char *kCiphers = "aes256-ctr,aes192-ctr,aes128-ctr";
constexpr const char *kMacs = "hmac-sha2-256,hmac-sha2-512";

QByteArray keyTypesFor(const KnownKeys &known) {
    QByteArrayList types{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521", "ssh-rsa"};
    std::ranges::stable_partition(types, [&known](const QByteArray &type) {
        return std::ranges::any_of(known.keys,
                                   [&](const PublicKey &key) { return key.type() == type && known.accept(key); });
    });
    return types.join(',');
}

} // namespace

Session::Call::Call(Session &session, const Patience &patience, qsizetype outputBytes) : m_session(session) {
    // Output that comes a byte at a time is some sixty times its size on the wire.
    constexpr qsizetype kOverhead = 256;
    constexpr qsizetype kSlack = 8 << 20;
    for (Session *one = &session; one != nullptr; one = one->m_carrier.get()) {
        one->m_patience = &patience;
        one->m_allowance = (outputBytes * kOverhead) + kSlack;
    }
}

Session::Call::~Call() {
    for (Session *one = &m_session; one != nullptr; one = one->m_carrier.get()) {
        one->m_patience = nullptr;
    }
}

Session::Session(Route route, Descriptor socket) : m_route(std::move(route)), m_socket(std::move(socket)) {
    start();
}

Session::Session(Route route, std::unique_ptr<Session> carrier)
    : m_route(std::move(route)), m_carrier(std::move(carrier)) {
    start();
}

Session::~Session() {
    end();
}

void Session::start() {
    [[maybe_unused]] static const int kStarted = libssh2_init(0);
    m_session = libssh2_session_init_ex(nullptr, nullptr, nullptr, this);
    Q_CHECK_PTR(m_session);
    libssh2_session_set_blocking(m_session, 0);
    const auto sender = +[](int socket, const void *bytes, size_t size, int /*flags*/, void **self) {
        return static_cast<Session *>(*self)->send(socket, static_cast<const char *>(bytes), size);
    };
    const auto receiver = +[](int socket, void *bytes, size_t size, int /*flags*/, void **self) {
        return static_cast<Session *>(*self)->receive(socket, static_cast<char *>(bytes), size);
    };
    libssh2_session_callback_set(m_session, LIBSSH2_CALLBACK_SEND, reinterpret_cast<void *>(sender));
    libssh2_session_callback_set(m_session, LIBSSH2_CALLBACK_RECV, reinterpret_cast<void *>(receiver));
}

void Session::end() {
    if (m_session == nullptr) {
        return;
    }
    if (m_loss.isEmpty() && libssh2_userauth_authenticated(m_session) != 0) {
        libssh2_session_disconnect(m_session, "");
    }
    // With no call in progress its I/O fails at once, so this does not wait for the host.
    libssh2_session_free(std::exchange(m_session, nullptr));
}

ssize_t Session::send(int descriptor, const char *bytes, size_t size) {
    const bool isTunnelled = m_carrier && descriptor == this->descriptor();
    // All or nothing, because libssh2 cannot put a half-sent packet aside to do something else.
    for (size_t sent = 0; sent < size;) {
        const ssize_t count = isTunnelled ? libssh2_channel_write(m_carrier->m_channel, bytes + sent, size - sent)
                                          : ::send(descriptor, bytes + sent, size - sent, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count > 0) {
            sent += count;
            continue;
        }
        const bool isFull = isTunnelled ? count == 0 || count == LIBSSH2_ERROR_EAGAIN : errno == EAGAIN;
        if (!isFull || m_patience == nullptr ||
            !(isTunnelled ? m_carrier->awaitInput() : m_patience->await(descriptor, POLLOUT))) {
            if (descriptor == this->descriptor()) {
                m_loss = Tr::tr("the connection was lost");
            }
            return -EPIPE;
        }
    }
    return static_cast<ssize_t>(size);
}

ssize_t Session::receive(int descriptor, char *bytes, size_t size) {
    if (m_patience == nullptr || m_patience->isOver()) {
        return -ECONNABORTED;
    }
    if (descriptor != this->descriptor()) {
        // libssh2 talks to the agent through here too.
        const ssize_t count = m_patience->await(descriptor, POLLIN) ? recv(descriptor, bytes, size, MSG_DONTWAIT) : 0;
        return count > 0 ? count : -ECONNABORTED;
    }
    if (m_allowance <= 0) {
        m_loss = Tr::tr("it sent far more than was asked for");
        return -ECONNABORTED;
    }
    const ssize_t count =
        m_carrier ? libssh2_channel_read(m_carrier->m_channel, bytes, size) : recv(descriptor, bytes, size, 0);
    if (count > 0) {
        m_allowance -= count;
        m_hasReceived = true;
        return count;
    }
    if (m_carrier ? count != LIBSSH2_ERROR_EAGAIN : count == 0 || errno != EAGAIN) {
        m_loss = Tr::tr("the connection was lost");
    }
    // Even then, so that libssh2 hands over what came before. The next wait reports the loss.
    return -EAGAIN;
}

// NOLINTNEXTLINE(misc-no-recursion): a jump host has none of its own.
bool Session::awaitInput() {
    if (m_patience == nullptr || m_patience->isOver()) {
        return false;
    }
    if (std::exchange(m_hasReceived, false)) {
        return true;
    }
    if (!m_loss.isEmpty()) {
        return false;
    }
    if (m_carrier) {
        return m_carrier->awaitInput();
    }
    // A server that waits for our acknowledgement before its next small packet would cost 40 ms a time.
    const int yes = 1;
    setsockopt(descriptor(), IPPROTO_TCP, TCP_QUICKACK, &yes, sizeof yes);
    return m_patience->await(descriptor(), POLLIN);
}

int Session::finish(const std::function<int()> &call) {
    int outcome = call();
    while (outcome == LIBSSH2_ERROR_EAGAIN && awaitInput()) {
        outcome = call();
    }
    if (outcome == LIBSSH2_ERROR_EAGAIN || outcome == LIBSSH2_ERROR_SOCKET_DISCONNECT ||
        (outcome < 0 && m_patience->isOver())) {
        m_loss = problem();
    }
    return outcome;
}

int Session::finishOpening(const std::function<LIBSSH2_CHANNEL *()> &open) {
    return finish([&] {
        m_channel = open();
        return m_channel != nullptr ? 0 : std::min(-1, libssh2_session_last_errno(m_session));
    });
}

QString Session::problem() const {
    if (m_patience->isOver()) {
        return m_patience->silence();
    }
    if (!m_loss.isEmpty()) {
        return m_loss;
    }
    char *message = nullptr;
    const int code = libssh2_session_last_error(m_session, &message, nullptr, 0);
    const bool isLost = code == LIBSSH2_ERROR_EAGAIN || code == LIBSSH2_ERROR_SOCKET_DISCONNECT;
    return isLost ? Tr::tr("the connection was lost") : QString::fromUtf8(message);
}

Result<PublicKey> Session::shakeHands(const KnownKeys &known, const Patience &patience) {
    const Call call(*this, patience);
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_KEX, kExchanges);
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_HOSTKEY, keyTypesFor(known).constData());
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_CRYPT_CS, kCiphers);
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_CRYPT_SC, kCiphers);
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_MAC_CS, kMacs);
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_MAC_SC, kMacs);
    const int outcome = finish([this] { return libssh2_session_handshake(m_session, descriptor()); });
    if (outcome == LIBSSH2_ERROR_KEX_FAILURE) {
        return Error{ErrorKind::Unsupported,
                     Tr::tr("%1 and the built-in SSH client have no algorithms in common.").arg(m_route.target.text()),
                     Tr::tr("Set ssh.client to automatic or openssh.")};
    }
    size_t size = 0;
    const char *blob = outcome == 0 ? libssh2_session_hostkey(m_session, &size, nullptr) : nullptr;
    if (blob == nullptr) {
        return unreachable(m_route.target, problem());
    }
    return PublicKey{QByteArray(blob, static_cast<qsizetype>(size))};
}

Result<> Session::openTunnel(const Endpoint &target, const Patience &patience) {
    const Call call(*this, patience);
    const QByteArray host = target.host.toLatin1();
    if (finishOpening([&] { return libssh2_channel_direct_tcpip(m_session, host.constData(), target.port); }) == 0) {
        return {};
    }
    return unreachable(target, Tr::tr("the jump host %1 opened no tunnel (%2)").arg(m_route.target.text(), problem()));
}

std::unique_ptr<Session> Session::takeCarrier(const Patience &patience) {
    end();
    std::unique_ptr<Session> carrier = std::move(m_carrier);
    const Call call(*carrier, patience);
    if (carrier->finish([&carrier] { return libssh2_channel_free(carrier->m_channel); }) == 0) {
        carrier->m_channel = nullptr;
    }
    return carrier->isReusable() ? std::move(carrier) : nullptr;
}

} // namespace fleet::ssh
