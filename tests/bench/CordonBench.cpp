#include "backends/http/SchedulerClient.h"
#include "models/operations/Importing.h"
#include "tests/bench/Benchmark.h"
#include "tests/bench/DurableLog.h"
#include "tests/support/Inventory.h"
#include "tests/support/Kubelet.h"
#include "tests/support/Programs.h"
#include "tests/support/WatchedRig.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <thread>

namespace fleet::bench {
namespace {

using test::must;

constexpr int kFaults = 100;
constexpr int kLoadASecond = 200;
constexpr int kLoadNodes = 8000;

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

/// A syslog connection to the engine, once it listens.
class FaultLine {
public:
    explicit FaultLine(quint16 port) {
        for (const QDeadlineTimer deadline(60s); !deadline.hasExpired(); systemClock().sleep(20ms, {})) {
            m_socket.connectToHost(QHostAddress::LocalHost, port);
            if (m_socket.waitForConnected()) {
                break;
            }
        }
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }
    void fail(const QString &node) {
        m_socket.write(QString("<3>Mar  1 10:00:00 %1 kernel: %2\n").arg(node, test::xidLine(79)).toUtf8());
        m_socket.waitForBytesWritten();
    }

private:
    QTcpSocket m_socket;
};

/// Hears of each cordon as the scheduler itself would.
class CordonWatch {
public:
    explicit CordonWatch(const test::Peer &cluster) {
        const QString header =
            test::save(cluster.folder() + "/header", "Authorization: Bearer " + cluster["KUBE_TOKEN"].toUtf8());
        m_curl.start("curl", {"-sN", "--noproxy", "*", "--cacert", cluster["KUBE_CA_FILE"], "-H", u'@' + header,
                              cluster["KUBE_URL"] + "/api/v1/nodes?watch=1&fieldSelector=spec.unschedulable%3Dtrue"});
    }
    ~CordonWatch() {
        m_curl.kill();
        m_curl.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(CordonWatch)

    /// The milliseconds from `begin` until so many more nodes are cordoned.
    Result<double> time(int nodes, const std::function<void()> &begin) {
        QElapsedTimer timer;
        timer.start();
        for (begin(); nodes > 0; nodes -= m_curl.readLine().startsWith(R"({"type":"ADDED")") ? 1 : 0) {
            while (!m_curl.canReadLine()) {
                if (!m_curl.waitForReadyRead(60'000)) {
                    return Error{ErrorKind::Mismatch, QString("%1 nodes were not cordoned.").arg(nodes), {}};
                }
            }
        }
        return millisecondsOf(timer);
    }

private:
    QProcess m_curl;
};

/// Nodes n0 and up are in the cluster. Those of the load are at a site with no scheduler.
Settings prepare(LocalWorkspace &workspace, const test::Peer &cluster, int nodes, quint16 port) {
    Settings settings;
    liftLimits(settings);
    SchedulerSetting &scheduler = settings.schedulers.emplace_back(test::Kubelet::settingFor(cluster));
    scheduler.site = "Cluster";
    scheduler.token = "file:" + test::save(cluster.folder() + "/bench.token", cluster["KUBE_TOKEN"].toUtf8());
    settings.telemetry = {.interval = 1h, .syslog = QString("127.0.0.1:%1").arg(port)};
    must(workspace.services().settings.save(settings));
    must(workspace.services().settings.saveRules("rules: [{name: gpu-off-bus, remedy: cordon}]"));
    QByteArray csv = "name,site,role,status\n";
    for (int node = 0; node < nodes + kLoadNodes; ++node) {
        csv += 'n' + QByteArray::number(node) + (node < nodes ? ",Cluster" : ",Load") + ",server,active\n";
    }
    must(runImport(workspace, {{test::tableOf(csv)}}));
    return settings;
}

QString nodeNamed(int index) {
    return u'n' + QString::number(index);
}

} // namespace

Result<Measurement> measureFaultToCordon() {
    const int burst = sized(1000);
    const int nodes = burst + (2 * kFaults);
    const test::Peer cluster("kubernetes", 22920);
    if (!cluster.problem().isEmpty()) {
        return Error{ErrorKind::Usage, cluster.problem(), Tr::tr("Run tests/peers/install.")};
    }
    const QTemporaryDir folder;
    const auto workspace = must(LocalWorkspace::open(folder.filePath("store")));
    QTcpServer finder;
    finder.listen(QHostAddress::LocalHost);
    const quint16 port = finder.serverPort();
    finder.close();
    NetworkThread network;
    SchedulerClient api(network, workspace->services().secrets,
                        prepare(*workspace, cluster, nodes, port).schedulers.first());
    for (int node = 0; node < nodes; ++node) {
        FLEET_TRY(api.send(
            {"POST", "/api/v1/nodes",
             QString(R"({"metadata": {"name": "%1", "labels": {"bench": "yes"}}})").arg(nodeNamed(node)).toUtf8()},
            {}));
    }
    CordonWatch cordons(cluster);
    const std::jthread engine([&workspace](const std::stop_token &stop) {
        std::ignore = workspace->tryRunEngine(stop, [](const Engine &) { return true; });
    });
    FaultLine line(port);

    Measurement result{
        .baselineName = "one fsync and a bare cordon request",
        .work = "the median of 100 faults, from syslog to cordoned in Kubernetes, under 200 other faults a second",
        .unit = "ms"};
    FLEET_ASSIGN(result.details["burst_ms"], cordons.time(burst, [&] {
        for (int node = 0; node < burst; ++node) {
            line.fail(nodeNamed(node));
        }
    }));
    systemClock().sleep(3s, {}); // The burst's runs read back and end.

    const std::jthread load([port, nodes](const std::stop_token &stop) {
        FaultLine own(port);
        for (int node = 0; node < kLoadNodes && systemClock().sleep(1000ms / kLoadASecond, stop); ++node) {
            own.fail(nodeNamed(nodes + node));
        }
    });
    DurableLog log(folder.filePath("log"));
    std::vector<double> ours;
    std::vector<double> bare;
    for (int node = burst; node < nodes; node += 2) {
        FLEET_ASSIGN(ours.emplace_back(), cordons.time(1, [&] { line.fail(nodeNamed(node)); }));
        FLEET_ASSIGN(bare.emplace_back(), cordons.time(1, [&] {
            log.append(nodeNamed(node + 1).toUtf8());
            must(api.send({"PATCH",
                           "/api/v1/nodes/" + nodeNamed(node + 1),
                           R"({"spec": {"unschedulable": true}})",
                           {{"Content-Type", "application/merge-patch+json"}}},
                          {}));
        }));
    }
    result.ours = percentile(ours, 0.5);
    result.baseline = percentile(bare, 0.5);
    result.details["ours_p99"] = percentile(ours, 0.99);
    result.details["baseline_p99"] = percentile(bare, 0.99);
    return result;
}

} // namespace fleet::bench
