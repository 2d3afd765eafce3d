#include "models/engine/Executor.h"

#include <QtConcurrentRun>

namespace fleet {

PoolExecutor::PoolExecutor() {
    // The threads wait on BMCs, not on the processor, so their number has nothing to do with cores.
    for (QThreadPool &pool : m_pools) {
        pool.setMaxThreadCount(64);
    }
    // Here bmc.devices_at_once is the limit.
    m_pools.at(static_cast<size_t>(Lane::Bulk)).setMaxThreadCount(1024);
}

void PoolExecutor::run(Lane lane, std::function<void()> work) {
    std::ignore = QtConcurrent::run(&m_pools.at(static_cast<size_t>(lane)), std::move(work));
}

void PoolExecutor::waitForDone() {
    for (QThreadPool &pool : m_pools) {
        pool.waitForDone();
    }
}

} // namespace fleet
