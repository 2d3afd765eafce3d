#include "models/operations/Importing.h"
#include "models/ports/History.h"
#include "tests/bench/Benchmark.h"
#include "tests/bench/Usage.h"
#include "tests/support/Inventory.h"
#include "tests/support/Prometheus.h"
#include "tests/support/ServedHall.h"

#include <QDir>

namespace fleet::bench {
namespace {

using test::must;

constexpr double kMegabytesInMib = 1.048576;
constexpr Duration kWarmUp = 8s;
constexpr Duration kSpan = 20s;

double ask(const test::Peer &prometheus, const QString &query) {
    const QString reply = prometheus.shell(
        "curl -fs --noproxy '*' $PROMETHEUS_URL/api/v1/query --data-urlencode 'query=" + query + u'\'');
    return QJsonDocument::fromJson(reply.toUtf8())[u"data"][u"result"][0][u"value"][1].toString().toDouble();
}

Result<Measurement> scrapeBoth() {
    const test::Peer prometheus("prometheus", 22600);
    if (!prometheus.problem().isEmpty()) {
        return Error{ErrorKind::Usage, prometheus.problem(), Tr::tr("Run tests/peers/install.")};
    }
    const test::ServedHall hall({.servers = sized(100), .isHealthy = true});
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
    const QMap<QString, double> peaks{{"ours_peak_mib", peakMegabytesOf(engine.processId()) / kMegabytesInMib},
                                      {"baseline_peak_mib", peakMegabytesOf(theirProcess) / kMegabytesInMib},
                                      {"series", ask(prometheus, "sum(scrape_samples_scraped)")}};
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
        QString("CPU for each sample scraped, judged and stored: %1 servers' two exporters, every second for 20 s")
            .arg(sized(100)),
        "µs",
        false,
        peaks};
}

} // namespace

Result<Measurement> measureIngest() {
    static const Result<Measurement> kOnce = scrapeBoth();
    return kOnce;
}

Result<Measurement> measureIngestMemory() {
    FLEET_ASSIGN(const Measurement scraped, measureIngest());
    const double bytesInMibEach = kMegabytesInMib * 1e6 / scraped.details["series"];
    return Measurement{scraped.details["ours_peak_mib"] * bytesInMibEach,
                       scraped.details["baseline_peak_mib"] * bytesInMibEach, scraped.baselineName,
                       "the process's peak memory for each series scraped, in the run of ingest", "bytes"};
}

} // namespace fleet::bench
