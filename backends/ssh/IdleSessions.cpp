#include "backends/ssh/IdleSessions.h"

namespace fleet::ssh {

using Steady = std::chrono::steady_clock;

std::unique_ptr<Session> IdleSessions::take(const Route &route) {
    const std::scoped_lock lock(m_mutex);
    return remove(
        std::ranges::find_if(m_kept, [&](const Kept &kept) { return kept.session->route().sharesLoginWith(route); }));
}

std::unique_ptr<Session> IdleSessions::takeSpareBehindJump(const Route &route) {
    const std::scoped_lock lock(m_mutex);
    auto oldest = m_kept.end();
    qsizetype count = 0;
    for (auto kept = m_kept.begin(); kept != m_kept.end(); ++kept) {
        if (kept->session->route().settings == route.settings) {
            oldest = kept;
            ++count;
        }
    }
    return count >= m_limits.behindJump ? remove(oldest) : nullptr;
}

void IdleSessions::keep(std::unique_ptr<Session> session) {
    if (!session->isReusable() || Steady::now() - session->openedAt() > m_limits.age) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    m_kept.push_front({std::move(session), Steady::now() + m_limits.idle});
    if (m_kept.size() > m_limits.sessions) {
        m_kept.pop_back();
    }
    if (!m_closer.joinable()) {
        m_closer = std::jthread([this](const std::stop_token &stop) { closeUnused(stop); });
    }
}

void IdleSessions::clear() {
    const std::scoped_lock lock(m_mutex);
    m_kept.clear();
}

std::unique_ptr<Session> IdleSessions::remove(List::iterator kept) {
    if (kept == m_kept.end()) {
        return nullptr;
    }
    std::unique_ptr<Session> session = std::move(kept->session);
    m_kept.erase(kept);
    return session;
}

void IdleSessions::closeUnused(const std::stop_token &stop) {
    while (systemClock().sleep(m_limits.idle / 4, stop)) {
        const std::scoped_lock lock(m_mutex);
        m_kept.remove_if([now = Steady::now()](const Kept &kept) { return kept.until <= now; });
    }
}

} // namespace fleet::ssh
