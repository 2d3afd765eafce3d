#pragma once

#include "models/base/Clock.h"
#include "models/base/Result.h"

#include <functional>

namespace fleet::ssh {

/// Closes a file descriptor with itself.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor &operator=(Descriptor &&other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();
    Q_DISABLE_COPY(Descriptor)

    [[nodiscard]] int number() const { return m_number; }

private:
    int m_number;
};

/// How long one call may still wait: until its time is up, or it is stopped.
class Patience {
public:
    Patience(Duration timeout, const std::stop_token &stop);
    ~Patience() = default;
    Q_DISABLE_COPY_MOVE(Patience)

    /// Starts counting again, for the next stage of the call.
    void renew(Duration timeout);
    [[nodiscard]] Duration left() const;
    [[nodiscard]] bool isOver() const { return isStopped() || left() <= 0ms; }
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    [[nodiscard]] const std::stop_token &stop() const { return m_stop; }
    /// Sleeps in poll(). False if the descriptor did not become ready.
    [[nodiscard]] bool await(int descriptor, short events, Duration atMost = Duration::max()) const;

    /// "no answer in 20s"
    [[nodiscard]] QString silence() const;
    /// A failure that the stop caused is no fault of the host.
    [[nodiscard]] Error unlessStopped(const Error &error) const;

private:
    Duration m_timeout{};
    std::chrono::steady_clock::time_point m_deadline;
    std::stop_token m_stop;
    Descriptor m_bell;
    std::stop_callback<std::function<void()>> m_ringer;
};

} // namespace fleet::ssh
