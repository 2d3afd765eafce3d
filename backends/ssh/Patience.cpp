#include "backends/ssh/Patience.h"

#include "models/base/TimeText.h"
#include "models/base/Tr.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>

namespace fleet::ssh {

Descriptor::~Descriptor() {
    if (m_number >= 0) {
        close(m_number);
    }
}

Patience::Patience(Duration timeout, const std::stop_token &stop)
    : m_stop(stop), m_bell(stop.stop_possible() ? eventfd(0, EFD_CLOEXEC) : -1),
      m_ringer(stop, [this] { eventfd_write(m_bell.number(), 1); }) {
    renew(timeout);
}

void Patience::renew(Duration timeout) {
    m_timeout = timeout;
    m_deadline = std::chrono::steady_clock::now() + timeout;
}

Duration Patience::left() const {
    return std::max(0ms, std::chrono::ceil<Duration>(m_deadline - std::chrono::steady_clock::now()));
}

bool Patience::await(int descriptor, short events, Duration atMost) const {
    const Duration leftAtEnd = std::max(0ms, left() - atMost);
    while (!isStopped() && left() > leftAtEnd) {
        std::array<pollfd, 2> watched{{{descriptor, events, 0}, {m_bell.number(), POLLIN, 0}}};
        const Duration nap = std::clamp<Duration>(left() - leftAtEnd, 0ms, 1min);
        if (poll(watched.data(), watched.size(), static_cast<int>(nap.count())) > 0 && watched[0].revents != 0) {
            return true;
        }
    }
    return false;
}

QString Patience::silence() const {
    return Tr::tr("no answer in %1").arg(durationText(m_timeout));
}

Error Patience::unlessStopped(const Error &error) const {
    if (!isStopped()) {
        return error;
    }
    if (error.kind == ErrorKind::OutcomeUnknown) {
        return {ErrorKind::Cancelled, Tr::tr("It was stopped after the command was sent."), error.remedy};
    }
    return {ErrorKind::Cancelled, Tr::tr("It was stopped before any command was sent."), {}};
}

} // namespace fleet::ssh
