#include "models/base/Fence.h"

#include "models/base/Tr.h"

#include <ctime>
#include <mutex>
#include <set>

namespace fleet {
namespace {

std::mutex &registryMutex() {
    static std::mutex mutex;
    return mutex;
}

std::multiset<Duration> &lapses() {
    static std::multiset<Duration> times;
    return times;
}

} // namespace

Duration Fence::uptime() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::floor<Duration>(std::chrono::nanoseconds(time.tv_nsec));
}

Fence::Fence(Duration lapsesAt) : m_lapsesAt(lapsesAt) {
    const std::scoped_lock lock(registryMutex());
    lapses().insert(m_lapsesAt);
}

Fence::~Fence() {
    const std::scoped_lock lock(registryMutex());
    lapses().extract(m_lapsesAt);
}

void Fence::extendTo(Duration lapsesAt) {
    const std::scoped_lock lock(registryMutex());
    if (uptime() < m_lapsesAt) {
        lapses().extract(std::exchange(m_lapsesAt, lapsesAt));
        lapses().insert(lapsesAt);
    }
}

bool Fence::hasLapsed() const {
    const std::scoped_lock lock(registryMutex());
    return uptime() >= m_lapsesAt;
}

Result<> Fence::check() {
    const std::scoped_lock lock(registryMutex());
    if (!lapses().empty() && uptime() >= *lapses().begin()) {
        return Error{
            ErrorKind::Cancelled, Tr::tr("Nothing was sent: another program may have taken over this work."), {}};
    }
    return {};
}

} // namespace fleet
