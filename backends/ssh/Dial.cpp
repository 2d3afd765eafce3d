#include "backends/ssh/Dial.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <atomic>
#include <thread>

namespace fleet::ssh {
namespace {

struct Lookup {
    explicit Lookup(const Endpoint &endpoint)
        : host(endpoint.host.toLatin1()), port(QByteArray::number(endpoint.port)) {}

    void run(int flags) {
        const addrinfo hints{.ai_flags = flags | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
        addrinfo *first = nullptr;
        const int outcome = getaddrinfo(host.constData(), port.constData(), &hints, &first);
        found.reset(first);
        status = outcome;
    }

    QByteArray host;
    QByteArray port;
    std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> found{nullptr, freeaddrinfo};
    std::atomic<int> status = EAI_AGAIN;
    Descriptor bell;
};

Result<std::shared_ptr<Lookup>> resolve(const Endpoint &endpoint, const Patience &patience) {
    auto lookup = std::make_shared<Lookup>(endpoint);
    lookup->run(AI_NUMERICHOST);
    if (lookup->status != 0) {
        // getaddrinfo() cannot be interrupted, so it gets a thread that can be left behind.
        lookup->bell = Descriptor(eventfd(0, EFD_CLOEXEC));
        std::thread([lookup] {
            lookup->run(0);
            eventfd_write(lookup->bell.number(), 1);
        }).detach();
        if (!patience.await(lookup->bell.number(), POLLIN)) {
            return unreachable(endpoint, patience.silence());
        }
    }
    if (lookup->status != 0) {
        return unreachable(endpoint, QString::fromLocal8Bit(gai_strerror(lookup->status)));
    }
    return lookup;
}

/// Returns an errno, or 0.
int connectSocket(int socket, const addrinfo &address, const Patience &patience) {
    if (socket < 0 || (connect(socket, address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS)) {
        return errno;
    }
    // An address that swallows packets must leave time for the next.
    if (!patience.await(socket, POLLOUT, address.ai_next != nullptr ? patience.left() / 2 : patience.left())) {
        return ETIMEDOUT;
    }
    int problem = 0;
    socklen_t size = sizeof problem;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &problem, &size);
    return problem;
}

void setOption(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

} // namespace

Result<Descriptor> dial(const Endpoint &endpoint, const Patience &patience) {
    FLEET_ASSIGN(const auto lookup, resolve(endpoint, patience));
    int problem = ETIMEDOUT;
    for (const addrinfo *address = lookup->found.get(); address != nullptr && !patience.isOver();
         address = address->ai_next) {
        Descriptor made(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        problem = connectSocket(made.number(), *address, patience);
        if (problem == 0) {
            setOption(made.number(), IPPROTO_TCP, TCP_NODELAY, 1);
            // A node that dies under a long, quiet command is noticed in a minute.
            setOption(made.number(), SOL_SOCKET, SO_KEEPALIVE, 1);
            setOption(made.number(), IPPROTO_TCP, TCP_KEEPIDLE, 30);
            setOption(made.number(), IPPROTO_TCP, TCP_KEEPINTVL, 10);
            setOption(made.number(), IPPROTO_TCP, TCP_KEEPCNT, 3);
            return made;
        }
    }
    return unreachable(endpoint, problem == ETIMEDOUT ? patience.silence() : qt_error_string(problem));
}

} // namespace fleet::ssh
