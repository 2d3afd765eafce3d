#include "app/sim/server/Ports.h"

#include <cerrno>

namespace fleet::sim {
namespace {

constexpr int kLowestFreePort = 10'000;
constexpr int kHighestPort = 65'535;

} // namespace

Result<int> Ports::take(const std::function<Result<int>(int port)> &listen) {
    if (m_isFixed && m_next > kHighestPort) {
        return Error{ErrorKind::Usage, Tr::tr("The hall needs more ports than there are above %1.").arg(m_first),
                     Tr::tr("Choose a lower --port, or fewer --nodes.")};
    }
    // Asking the system each time would do for a small hall, but its search takes minutes once thousands are taken.
    for (int triesLeft = m_isFixed ? 0 : kHighestPort - kLowestFreePort;; --triesLeft) {
        m_next = m_next > kHighestPort ? kLowestFreePort : m_next;
        const Result<int> taken = listen(m_next++);
        if (taken) {
            m_next = *taken + 1;
            return *taken;
        }
        if (triesLeft == 0 || !taken.failedWith(ErrorKind::Busy)) {
            return Error{ErrorKind::Usage, taken.error().cause, taken.error().remedy};
        }
    }
}

Error portError(int port, int cause) {
    return {cause == EADDRINUSE ? ErrorKind::Busy : ErrorKind::Usage,
            Tr::tr("Port %1 cannot be used: %2.").arg(QString::number(port), qt_error_string(cause)),
            cause == EMFILE ? Tr::tr("Raise the limit on open files (ulimit -n), or choose fewer --nodes.")
                            : Tr::tr("Choose another --port, or 0 for any free ones.")};
}

} // namespace fleet::sim
