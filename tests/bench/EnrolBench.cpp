#include "tests/bench/Benchmark.h"
#include "tests/bench/Usage.h"
#include "tests/support/ServedHall.h"

#include <QElapsedTimer>

namespace fleet::bench {
namespace {

Result<double> enrol(int servers, double &simulatorSeconds) {
    test::ServedHall hall({.servers = servers, .isHealthy = true}, 100ms);
    hall.ctl({"settings", "set", "burn_in.automatic", "false"});
    hall.importInventory();
    QElapsedTimer timer;
    timer.start();
    simulatorSeconds = -cpuSecondsOf(QCoreApplication::applicationPid());
    hall.ctl({"enroll", "--all", "--yes"});
    hall.ctl({"run", "--until-idle"});
    const double seconds = secondsOf(timer);
    simulatorSeconds += cpuSecondsOf(QCoreApplication::applicationPid());
    const qsizetype enrolled =
        hall.ctl({"node", "list", "--filter", "role:server lifecycle:validating"}).json.toArray().size();
    if (enrolled != servers) {
        return Error{
            ErrorKind::Mismatch, QString("Only %1 of %2 servers were enrolled.").arg(enrolled).arg(servers), {}};
    }
    return seconds;
}

} // namespace

Result<Measurement> measureEnrolment() {
    Measurement result{.baselineName = "one such server alone",
                       .work = QString("enrolling %L1 servers whose BMCs take 100 ms a request").arg(sized(1000))};
    FLEET_ASSIGN(result.baseline, enrol(1, result.details["simulator_cpu_s"]));
    FLEET_ASSIGN(result.ours, enrol(sized(1000), result.details["simulator_cpu_s"]));
    return result;
}

} // namespace fleet::bench
