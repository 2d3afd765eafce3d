#include "models/collectors/Bookmarks.h"

#include <algorithm>

namespace fleet {

Bookmarks::Bookmarks(const CollectorContext &context, QString keyPrefix, Lane lane)
    : m_store(context.services.store), m_executor(context.executor), m_keyPrefix(std::move(keyPrefix)), m_lane(lane) {}

Bookmarks::~Bookmarks() {
    std::ranges::reverse(m_byAge); // So that the newest is put last.
    for (const Marks &marks : m_byAge) {
        m_ripe.insert(marks);
    }
    storeRipe();
}

Result<QByteArray> Bookmarks::stored(const QString &deviceId) const {
    return m_store.localValue(m_keyPrefix + deviceId);
}

void Bookmarks::set(const QString &deviceId, const QByteArray &mark) {
    const std::scoped_lock lock(m_mutex);
    m_byAge.front().insert(deviceId, mark);
}

void Bookmarks::advance() {
    {
        const std::scoped_lock lock(m_mutex);
        std::ranges::rotate(m_byAge, m_byAge.end() - 1);
        if (m_byAge.front().isEmpty()) {
            return;
        }
        m_ripe.insert(std::exchange(m_byAge.front(), {}));
    }
    m_executor.run(m_lane, [this] { storeRipe(); });
}

void Bookmarks::storeRipe() {
    const std::scoped_lock storing(m_storing);
    std::unique_lock lock(m_mutex);
    const Marks marks = std::exchange(m_ripe, {});
    lock.unlock();
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        if (!m_store.setLocalValue(m_keyPrefix + mark.key(), mark.value())) { // The engine reports a store that fails.
            const std::scoped_lock again(m_mutex);
            m_ripe.insert(mark.key(), m_ripe.value(mark.key(), mark.value()));
        }
    }
}

} // namespace fleet
