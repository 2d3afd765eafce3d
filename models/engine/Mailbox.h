#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace fleet {

/// Carries results from pool threads to the engine's.
template <typename Item>
class Mailbox {
public:
    explicit Mailbox(std::function<void()> onArrival) : m_onArrival(std::move(onArrival)) {}

    void post(Item item) {
        {
            const std::scoped_lock lock(m_mutex);
            m_items.push_back(std::move(item));
        }
        m_onArrival();
    }

    std::vector<Item> takeAll() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_items, {});
    }

private:
    std::function<void()> m_onArrival;
    std::mutex m_mutex;
    std::vector<Item> m_items;
};

} // namespace fleet
