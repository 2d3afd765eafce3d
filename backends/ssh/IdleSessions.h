#pragma once

#include "backends/ssh/Session.h"

#include <list>
#include <thread>

namespace fleet::ssh {

struct KeepLimits {
    size_t sessions = 512;
    /// Each holds a login at the jump host.
    qsizetype behindJump = 64;
    Duration idle = 1min;
    /// After this a host's key and our login are checked again, however busy the connection is.
    Duration age = 15min;
};

/// Connections between commands. A thread of its own closes those that are not used.
class IdleSessions {
public:
    explicit IdleSessions(const KeepLimits &limits) : m_limits(limits) {}

    /// The one last used, or nothing.
    std::unique_ptr<Session> take(const Route &route);
    /// The one longest unused behind the route's jump host, once there are as many as may be kept.
    std::unique_ptr<Session> takeSpareBehindJump(const Route &route);
    void keep(std::unique_ptr<Session> session);
    void clear();

private:
    struct Kept {
        std::unique_ptr<Session> session;
        std::chrono::steady_clock::time_point until;
    };
    using List = std::list<Kept>;

    std::unique_ptr<Session> remove(List::iterator kept);
    void closeUnused(const std::stop_token &stop);

    KeepLimits m_limits;
    std::mutex m_mutex;
    List m_kept; ///< Newest first.
    std::jthread m_closer;
};

} // namespace fleet::ssh
