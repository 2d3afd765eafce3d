#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

namespace fleet {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
/// UTC. A default-constructed Instant means "never".
using Instant = std::chrono::sys_time<Duration>;

/// Of those that are set.
inline std::optional<Instant> earliest(std::initializer_list<std::optional<Instant>> timers) {
    std::optional<Instant> first;
    for (const auto &timer : timers) {
        if (timer && (!first || *timer < *first)) {
            first = timer;
        }
    }
    return first;
}

class Clock {
public:
    virtual ~Clock() = default;
    [[nodiscard]] virtual Instant now() const = 0;
    /// Blocks; returns false if it was stopped early.
    virtual bool sleep(Duration duration, const std::stop_token &stop) = 0;
};

Clock &systemClock();

} // namespace fleet
