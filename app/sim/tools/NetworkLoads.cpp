#include "app/sim/tools/Loads.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace fleet::sim {
namespace {

constexpr double kSlowFabricGbps = 96;
constexpr int kMaxSizes = 40;

double bytesOf(const QString &size) {
    const qsizetype power = size.isEmpty() ? 0 : QStringView(u"KMG").indexOf(size.back().toUpper()) + 1;
    return std::clamp(size.chopped(power > 0 ? 1 : 0).toDouble() * std::pow(1024, power), 8.0, 1e12);
}

/// For large messages. A ring runs at the pace of its slowest member.
double busGbps(const Load &load, const QList<Machine> &members) {
    if (members.size() == 1) {
        return load.machine.about(load.machine.kind().nodeBusGbps, "nccl");
    }
    double slowest = load.crossesBadLink ? kSlowFabricGbps : std::numeric_limits<double>::max();
    for (const Machine &member : members) {
        slowest = std::min(
            slowest,
            member.about(member.has(Fault::SlowFabric) ? kSlowFabricGbps : member.kind().fabricBusGbps, "fabric"));
    }
    return slowest;
}

QString launchFailure(const QString &node) {
    const QString rule = QString(74, u'-') + u'\n';
    return QString("ssh: connect to host %1 port 22: No route to host\n").arg(node) + rule +
           "ORTE was unable to reliably start one or more daemons.\n" + rule;
}

/// Addresses set aside for benchmarks, which lead nowhere.
QString addressOf(const Machine &machine) {
    const quint64 bits = machine.bits("address");
    return QString::asprintf("198.18.%llu.%llu", bits % 256, 1 + ((bits >> 8U) % 254));
}

} // namespace

CommandResult ncclTest(const Load &load) {
    if (!load.lostNode.isEmpty()) {
        return {255, launchFailure(load.lostNode)};
    }
    const bool gathers = load.command.contains(u"all_gather_perf");
    const bool isWrong = load.anyHas(Fault::NcclWrongValues);
    const QList<Machine> members = QList{load.machine} + load.others;
    const double smallest = bytesOf(load.argument("-b", "32M"));
    const double largest = std::max(bytesOf(load.argument("-e", "32M")), smallest);
    const int factor = std::max(load.argument("-f").toInt(), 2);
    QString text =
        QString::asprintf("# nThread 1 nGpus %d minBytes %.0f maxBytes %.0f step: %d(factor) warmup iters: 5 iters: 20 "
                          "agg iters: 1 validation: 1 graph: 0\n#\n# Using devices\n",
                          members.size() == 1 ? load.machine.gpus() : 1, smallest, largest, factor);
    int ranks = 0;
    for (const Machine &member : members) {
        for (int gpu = 0; gpu < member.gpus(); ++gpu) {
            text += QString::asprintf("#  Rank %2d Group  0 Pid %6d on %10s device %2d [0000:%02x:00] %s\n", ranks++,
                                      41'200 + (members.size() == 1 ? 0 : gpu), qPrintable(member.unit.name), gpu,
                                      member.busOfGpu(gpu), member.kind().name);
        }
    }
    text += "#\n#                                                              out-of-place                       "
            "in-place\n"
            "#       size         count      type   redop    root     time   algbw   busbw #wrong     time   algbw   "
            "busbw #wrong\n"
            "#        (B)    (elements)                               (us)  (GB/s)  (GB/s)            (us)  (GB/s)  "
            "(GB/s)\n";
    const double peak = busGbps(load, members) * (gathers ? 0.82 : 1);
    const double busFactor = (gathers ? 1.0 : 2.0) * (ranks - 1) / ranks;
    double sum = 0;
    int sizes = 0;
    int wrongRuns = 0;
    for (; sizes < kMaxSizes && smallest * std::pow(factor, sizes) <= largest; ++sizes) {
        const double size = smallest * std::pow(factor, sizes);
        const double microseconds = 33 + (size * busFactor / (peak * 1000));
        const double algorithmGbps = size / microseconds / 1000;
        const int wrong = isWrong && size * factor > largest ? 1536 : 0;
        const QString half =
            QString::asprintf(" %8.1f %7.2f %7.2f %6d", microseconds, algorithmGbps, algorithmGbps * busFactor, wrong);
        text += QString::asprintf("%12.0f  %12.0f     float  %6s      -1", size,
                                  std::floor(size / 4 / (gathers ? ranks : 1)), gathers ? "none" : "sum") +
                half + half + u'\n';
        sum += algorithmGbps * busFactor;
        wrongRuns += wrong > 0 ? 2 : 0;
    }
    text += QString::asprintf("# Out of bounds values : %d %s\n# Avg bus bandwidth    : %g \n#\n\n", wrongRuns,
                              isWrong ? "FAILED" : "OK", sum / sizes);
    return {isWrong ? 1 : 0, text};
}

CommandResult ibWriteBandwidth(const Load &load) {
    const Machine &machine = load.machine;
    if (!load.lostNode.isEmpty() || load.others.isEmpty()) {
        return {1, QString("Couldn't connect to %1:18515\nUnable to open file descriptor for socket connection "
                           "Unable to init the socket connection\n")
                       .arg(load.lostNode)};
    }
    const Machine &peer = load.others.first();
    const QString rule = QString(87, u'-') + u'\n';
    QString text;
    for (int adapter = 0; adapter < std::min(machine.unit.model->infinibandPorts(), peer.unit.model->infinibandPorts());
         ++adapter) {
        if (machine.has(Fault::InfinibandDown, adapter) || peer.has(Fault::InfinibandDown, adapter)) {
            continue;
        }
        const auto rateOf = [adapter](const Machine &end) {
            return end.about(end.has(Fault::SlowInfiniband, adapter) ? 212 : 391, "rdma", adapter);
        };
        const double gbit = std::min(rateOf(machine), rateOf(peer));
        const double messages = gbit * 1e9 / 8 / 1'048'576;
        text += rule +
                QString::asprintf(
                    "                    RDMA_Write BW Test\n Dual-port       : OFF\t\tDevice         : mlx5_%d\n"
                    " Number of qps   : 1\t\tTransport type : IB\n Connection type : RC\t\tUsing SRQ      : OFF\n"
                    " TX depth        : 128\n Mtu             : 4096[B]\n Link type       : IB\n Data ex. method : "
                    "Ethernet\n",
                    adapter) +
                rule + " #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]\n" +
                QString::asprintf(" 1048576    %-10.0f       0.00               %-7.2f\t\t   %.6f\n", messages * 9,
                                  gbit, messages / 1e6) +
                rule;
    }
    return {0, text};
}

CommandResult iperf3(const Load &load) {
    if (!load.lostNode.isEmpty() || load.others.isEmpty()) {
        const QJsonObject report{{"start", QJsonObject{{"connected", QJsonArray()}, {"version", "iperf 3.16"}}},
                                 {"intervals", QJsonArray()},
                                 {"end", QJsonObject()},
                                 {"error", "unable to connect to server: No route to host"}};
        return {1, QJsonDocument(report).toJson()};
    }
    const Machine &peer = load.others.first();
    const bool isDead = load.anyHas(Fault::DeadEthernet);
    const int streams = std::clamp(load.argument("--parallel", load.argument("-P")).toInt(), 1, 128);
    const int seconds = std::max(load.seconds, 1);
    const double rate = isDead ? 0 : std::min(load.machine.about(182e9, "ethernet"), peer.about(182e9, "ethernet"));
    const auto span = [&](int share, bool isSender, QJsonObject more = {}) {
        // What a dead link's sender counts is only what filled its socket's buffer.
        const qint64 bytes = isDead && isSender ? 87'380LL * streams / share : qRound64(rate / 8 * seconds / share);
        more.insert("start", 0);
        more.insert("end", seconds);
        more.insert("seconds", seconds);
        more.insert("bytes", bytes);
        more.insert("bits_per_second", 8.0 * static_cast<double>(bytes) / seconds);
        more.insert("sender", true);
        if (isSender) {
            more.insert("retransmits", isDead ? 6 * streams / share : 0);
        }
        return more;
    };
    QJsonArray connected;
    QJsonArray ends;
    for (int stream = 0; stream < streams; ++stream) {
        const QJsonObject socket{{"socket", 5 + (2 * stream)}};
        connected.append(QJsonObject{{"socket", socket["socket"]},
                                     {"local_host", addressOf(load.machine)},
                                     {"local_port", 43'010 + stream},
                                     {"remote_host", addressOf(peer)},
                                     {"remote_port", 5201}});
        ends.append(QJsonObject{{"sender", span(streams, true, socket)}, {"receiver", span(streams, false, socket)}});
    }
    const QJsonObject start{{"connected", connected},
                            {"version", "iperf 3.16"},
                            {"connecting_to", QJsonObject{{"host", peer.unit.name}, {"port", 5201}}},
                            {"test_start", QJsonObject{{"protocol", "TCP"},
                                                       {"num_streams", streams},
                                                       {"blksize", 131'072},
                                                       {"duration", seconds},
                                                       {"reverse", 0}}}};
    // Qt would sort the members, and iperf3 begins with "start".
    const auto json = [](const auto &value) {
        return QString(QJsonDocument(value).toJson().trimmed().replace("    ", "\t").replace("\n", "\n\t"));
    };
    return {
        0,
        QString("{\n\t\"start\":\t%1,\n\t\"intervals\":\t%2,\n\t\"end\":\t%3\n}\n")
            .arg(json(start), json(QJsonArray{QJsonObject{{"sum", span(1, true)}}}),
                 json(QJsonObject{{"streams", ends}, {"sum_sent", span(1, true)}, {"sum_received", span(1, false)}}))};
}

} // namespace fleet::sim
