#include "models/base/Clock.h"

#include <condition_variable>
#include <mutex>

namespace fleet {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] Instant now() const override {
        return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
    }

    bool sleep(Duration duration, const std::stop_token &stop) override {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
        return !stop.stop_requested();
    }
};

} // namespace

Clock &systemClock() {
    static SystemClock clock;
    return clock;
}

} // namespace fleet
