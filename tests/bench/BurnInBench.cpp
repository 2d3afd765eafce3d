#include "tests/bench/Benchmark.h"
#include "tests/support/ServedHall.h"

#include <QElapsedTimer>

namespace fleet::bench {
namespace {

Result<double> bringUp(int servers) {
    test::ServedHall hall({.servers = servers, .isHealthy = true});
    hall.importInventory();
    QElapsedTimer timer;
    timer.start();
    hall.ctl({"enroll", "--all"});
    hall.ctl({"run", "--until-idle"});
    const double seconds = secondsOf(timer);
    const qsizetype available =
        hall.ctl({"node", "list", "--filter", "role:server lifecycle:available"}).json.toArray().size();
    if (available != servers) {
        return Error{
            ErrorKind::Mismatch, Tr::tr("Only %1 of %2 servers became available.").arg(available).arg(servers), {}};
    }
    return seconds;
}

} // namespace

Result<Measurement> measureBurnIn() {
    FLEET_ASSIGN(Measurement result, compare([] { return bringUp(64); }, [] { return bringUp(2); }));
    result.baselineName = "two servers alone";
    result.work = "64 simulated servers from planned to available, with the standard plan through Slurm";
    return result;
}

} // namespace fleet::bench
