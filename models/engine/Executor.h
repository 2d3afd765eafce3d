#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>

namespace fleet {

/// Work of one lane never waits behind another's: a power cycle does not queue behind a hall being enrolled.
enum class Lane { Urgent, Bulk, Probe, Tests, Metrics, Logs, Sensors, Systems };

class Executor {
public:
    virtual ~Executor() = default;
    virtual void run(Lane lane, std::function<void()> work) = 0;
    virtual void waitForDone() = 0;

    /// Lets go of something whose destructor blocks, such as a login.
    void destroy(Lane lane, std::shared_ptr<void> owned) {
        if (owned) {
            run(lane, [holder = std::make_shared<std::shared_ptr<void>>(std::move(owned))] { *holder = nullptr; });
        }
    }
};

class PoolExecutor final : public Executor {
public:
    PoolExecutor();
    void run(Lane lane, std::function<void()> work) override;
    void waitForDone() override;

private:
    std::array<QThreadPool, 8> m_pools;
};

} // namespace fleet
