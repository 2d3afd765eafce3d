#include "app/sim/Systems.h"
#include "backends/http/SchedulerClient.h"
#include "models/engine/EngineLoop.h"
#include "models/operations/Importing.h"
#include "models/telemetry/Signals.h"
#include "tests/bench/Benchmark.h"
#include "tests/support/Inventory.h"
#include "tests/support/ServedHall.h"
#include "tests/support/WatchedRig.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QUdpSocket>

#include <thread>
#include <unistd.h>

namespace fleet::bench {
namespace {

using test::must;

double millisecondsOf(const QElapsedTimer &timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The least that makes a record durable.
class DurableLog {
public:
    explicit DurableLog(const QString &path) : m_file(path) {
        m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    }
    void append(const QByteArray &record) {
        m_file.write(record);
        ::fsync(m_file.handle());
    }

private:
    QFile m_file;
};

/// So that the limits let every fault through.
void lift(Settings &settings) {
    constexpr int kMany = 100'000;
    settings.breaker.limit = settings.breaker.minOut = settings.remediation.sharedNodes = kMany;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

bool waitFor(const std::function<bool()> &condition) {
    const QDeadlineTimer deadline(30s);
    while (!condition() && !deadline.hasExpired()) {
        std::this_thread::sleep_for(50us);
    }
    return condition();
}

/// Faults a second, from the signal to a journalled incident and cordon.
double judgeFaults(int nodes, int atOnce) {
    const QTemporaryDir folder;
    const auto workspace = must(LocalWorkspace::open(folder.filePath("store")));
    Settings settings;
    lift(settings);
    must(workspace->services().settings.save(settings));
    QByteArray csv = "name,site,role,status\n";
    for (int node = 0; node < nodes; ++node) {
        csv += 'n' + QByteArray::number(node) + ",Hall,server,active\n";
    }
    must(runImport(*workspace, {{test::tableOf(csv)}}));
    PoolExecutor executor;
    Engine engine(workspace->services(), executor);
    must(engine.load());
    must(engine.startWatching());
    must(engine.tick());

    QElapsedTimer timer;
    timer.start();
    for (int node = 0; node < nodes; ++node) {
        const Instant now = systemClock().now();
        engine.sink().take(SignalReport{.deviceId = engine.fleet().devices().at(node).id,
                                        .source = SignalSource::KernelLog,
                                        .at = now,
                                        .lines = {{now, test::xidLine(79)}}});
        if ((node + 1) % atOnce == 0) {
            must(engine.tick());
        }
    }
    const double seconds = millisecondsOf(timer) / 1000;
    const auto held =
        std::ranges::count_if(engine.fleet().devices(), [](const auto &device) { return !device->holds.isEmpty(); });
    return static_cast<double>(held) / seconds;
}

} // namespace

Result<Measurement> measureRules() {
    constexpr int kNodes = 2000;
    constexpr int kAtOnce = 100;
    const auto bare = [] {
        const QTemporaryDir folder;
        DurableLog log(folder.filePath("log"));
        QElapsedTimer timer;
        timer.start();
        for (int fault = 0; fault < kNodes; ++fault) {
            log.append(test::xidLine(79).toUtf8());
        }
        return kNodes * 1000 / millisecondsOf(timer);
    };
    FLEET_ASSIGN(Measurement result, compare([] { return judgeFaults(kNodes, kAtOnce); }, bare));
    result.unit = "faults/s";
    result.isMoreBetter = true;
    result.baselineName = "one append and fsync a fault";
    result.work = "Xid 79 on each of 2,000 nodes, 100 to a tick, each to a journalled incident and hold";
    return result;
}

Result<Measurement> measureFaultToCordon() {
    constexpr int kFaults = 200;
    test::ServedHall hall({.servers = 2 * kFaults, .isHealthy = true});
    const auto workspace = must(LocalWorkspace::open(hall.path("store")));
    const Services &services = workspace->services();
    QTcpServer finder;
    finder.listen(QHostAddress::LocalHost);
    const quint16 port = finder.serverPort();
    finder.close();
    Settings settings = *must(services.settings.load());
    lift(settings);
    settings.telemetry = {.interval = 1h, .syslog = QString("127.0.0.1:%1").arg(port)};
    must(services.settings.save(settings));
    must(services.settings.saveRules("rules: [{name: gpu-off-bus, remedy: cordon}]"));
    must(runImport(*workspace,
                   {.tables = {test::tableOf(test::contentsOf(hall.path("hall/inventory.csv")))}, .areRunning = true}));

    std::atomic<bool> isIdle = false;
    const std::jthread engine([&](const std::stop_token &stop) {
        std::ignore = workspace->tryRunEngine(stop, [&isIdle](const Engine &running) {
            isIdle = running.isIdle();
            return true;
        });
    });
    waitFor(
        [&] { return isIdle && !QUdpSocket().bind(QHostAddress::LocalHost, port, QAbstractSocket::DontShareAddress); });

    DurableLog log(hall.path("log"));
    QStringList nodes;
    for (const sim::Unit &unit : hall.simulator.hall().units) {
        if (unit.isServer()) {
            nodes.append(unit.name);
        }
    }
    NetworkThread network;
    SchedulerClient slurm(network, services.secrets, settings.schedulers.first());
    QUdpSocket syslog;
    std::vector<double> ours;
    std::vector<double> bare;
    for (int fault = 0; fault < kFaults; ++fault) {
        const QString &node = nodes.at(fault);
        QElapsedTimer timer;
        timer.start();
        syslog.writeDatagram(QString("<3>Mar  1 10:00:00 %1 kernel: %2").arg(node, test::xidLine(79)).toUtf8(),
                             QHostAddress::LocalHost, port);
        if (!waitFor([&] { return hall.simulator.systems().slurmNode(node).isDrained; })) {
            return Error{ErrorKind::Mismatch, Tr::tr("%1 was not cordoned.").arg(node), {}};
        }
        ours.push_back(millisecondsOf(timer));
        waitFor([&] { return isIdle.load(); });
        timer.start();
        log.append(node.toUtf8());
        FLEET_TRY(slurm.send(
            {"POST", "/slurm/v0.0.43/node/" + nodes[kFaults + fault], R"({"state": ["DRAIN"], "reason": "bare"})"},
            {}));
        bare.push_back(millisecondsOf(timer));
    }
    return Measurement{percentile(ours, 0.5),
                       percentile(bare, 0.5),
                       "one fsync and a bare cordon request",
                       "the median of 200 faults, from a syslog datagram to the node drained in the simulated Slurm",
                       "ms",
                       false,
                       {{"ours_p99", percentile(ours, 0.99)}, {"baseline_p99", percentile(bare, 0.99)}}};
}

} // namespace fleet::bench
