#include "backends/ssh/Turnstile.h"

namespace fleet::ssh {

Turnstile::Turn::~Turn() {
    const std::scoped_lock lock(m_turnstile.m_mutex);
    Queue &queue = m_turnstile.m_queues[m_host];
    --queue.inside;
    queue.successes += m_hasSucceeded ? 1 : 0;
    queue.moved.notify_all();
    m_turnstile.dropIfEmpty(m_host);
}

Result<std::shared_ptr<Turnstile::Turn>> Turnstile::enter(const Route &route, Patience &patience) {
    const int places = route.settings.password.isEmpty() ? 6 : 1;
    const QString host = route.target.text();
    std::unique_lock lock(m_mutex);
    Queue &queue = m_queues[host];
    ++queue.waiting;
    for (quint64 seen = queue.successes; queue.inside >= places && !patience.isOver();) {
        queue.moved.wait_for(lock, patience.stop(), patience.left(), [&] { return queue.inside < places; });
        if (std::exchange(seen, queue.successes) != queue.successes) {
            patience.renew(route.settings.timeout);
        }
    }
    --queue.waiting;
    if (patience.isOver()) {
        dropIfEmpty(host);
        return unreachable(route.target, patience.silence());
    }
    ++queue.inside;
    patience.renew(route.settings.timeout);
    return std::make_shared<Turn>(*this, host);
}

void Turnstile::dropIfEmpty(const QString &host) {
    if (const Queue &queue = m_queues[host]; queue.inside == 0 && queue.waiting == 0) {
        m_queues.erase(host);
    }
}

} // namespace fleet::ssh
