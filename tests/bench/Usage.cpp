#include "tests/bench/Usage.h"

#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <cmath>
#include <ctime>

namespace fleet::bench {
namespace {

double megabytesIn(qint64 process, const QString &line) {
    const QString status = test::contentsOf(QString("/proc/%1/status").arg(process));
    return status.section(line, 1).simplified().section(u' ', 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace

double cpuSecondsOf(qint64 process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process), &clock) != 0 || clock_gettime(clock, &time) != 0) {
        return NAN;
    }
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

double residentMegabytesOf(qint64 process) {
    return megabytesIn(process, "VmRSS:");
}

double peakMegabytesOf(qint64 process) {
    return megabytesIn(process, "VmHWM:");
}

} // namespace fleet::bench
