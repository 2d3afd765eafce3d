#include "models/operations/Importing.h"
#include "models/ports/History.h"
#include "tests/bench/Benchmark.h"
#include "tests/support/Inventory.h"
#include "tests/support/Prometheus.h"
#include "tests/support/ServedHall.h"

#include <QDir>

#include <ctime>

namespace fleet::bench {
namespace {

using test::must;

constexpr int kServers = 100;
constexpr Duration kWarmUp = 8s;
constexpr Duration kSpan = 20s;

double cpuSecondsOf(qint64 process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process), &clock) != 0 || clock_gettime(clock, &time) != 0) {
        return NAN;
    }
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

double peakMibOf(qint64 process) {
    const QString status = test::contentsOf(QString("/proc/%1/status").arg(process));
    return status.section("VmHWM:", 1).simplified().section(u' ', 0, 0).toDouble() / 1024;
}

double ask(const test::Peer &prometheus, const QString &query) {
    const QString reply = prometheus.shell(
        "curl -fs --noproxy '*' $PROMETHEUS_URL/api/v1/query --data-urlencode 'query=" + query + u'\'');
    return QJsonDocument::fromJson(reply.toUtf8())[u"data"][u"result"][0][u"value"][1].toString().toDouble();
}

} // namespace

Result<Measurement> measureIngest() {
    const test::Peer prometheus("prometheus", 22600);
    if (!prometheus.problem().isEmpty()) {
        return Error{ErrorKind::Usage, prometheus.problem(), Tr::tr("Run tests/peers/install.")};
    }
    const test::ServedHall hall({.servers = kServers, .isHealthy = true});
    const auto workspace = must(LocalWorkspace::open(hall.path("store")));
    Settings settings = *must(workspace->services().settings.load());
    settings.schedulers.clear();
    settings.telemetry.interval = 1s;
    settings.telemetry.readsBmcs = settings.telemetry.readsKernelLog = false;
    must(workspace->services().settings.save(settings));
    must(runImport(*workspace,
                   {.tables = {test::tableOf(test::contentsOf(hall.path("hall/inventory.csv")))}, .areRunning = true}));
    TextMap servers;
    for (const sim::Unit &unit : hall.simulator.hall().units) {
        if (unit.isServer()) {
            servers.insert(unit.name, unit.name);
        }
    }
    test::scrapeHall(prometheus, hall.path("hall"), servers);
    QProcess engine;
    engine.start(test::programPath("fleetctl"), {"--store", hall.path("store"), "run"});
    const qint64 theirProcess = prometheus.shell("sed -n 2p $0/pids").toLongLong();

    // Both scrape at once, so that both meet the same machine.
    systemClock().sleep(kWarmUp, {});
    const Instant from = systemClock().now();
    double ourSeconds = -cpuSecondsOf(engine.processId());
    double theirSeconds = -cpuSecondsOf(theirProcess);
    systemClock().sleep(kSpan, {});
    ourSeconds += cpuSecondsOf(engine.processId());
    theirSeconds += cpuSecondsOf(theirProcess);
    const Instant to = systemClock().now();
    const QMap<QString, double> peaks{{"ours_peak_mib", peakMibOf(engine.processId())},
                                      {"baseline_peak_mib", peakMibOf(theirProcess)}};
    const double theirSamples =
        ask(prometheus, QString("sum(sum_over_time(scrape_samples_scraped[%1s]))").arg(kSpan / 1s));
    const double samplesPerPage = ask(prometheus, "avg(scrape_samples_scraped)");
    engine.terminate();
    engine.waitForFinished();

    double pages = 0;
    FLEET_TRY(workspace->services().history.replay(from, to, [&pages](const SignalReport &report) {
        pages += report.measures.isEmpty() ? 0 : 1;
        return true;
    }));
    if (pages == 0 || !(theirSamples > 0)) {
        return Error{ErrorKind::Mismatch, Tr::tr("One of the two scraped nothing."), {}};
    }
    return Measurement{
        ourSeconds * 1e6 / (pages * samplesPerPage),
        theirSeconds * 1e6 / theirSamples,
        "Prometheus scraping the same targets",
        "CPU for each sample scraped, judged and stored: 100 servers' two exporters, every second for 20 s",
        "µs",
        false,
        peaks};
}

} // namespace fleet::bench
