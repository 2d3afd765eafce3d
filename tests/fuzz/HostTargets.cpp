// What servers print: their exporters' pages, their tools' outputs and their logs.
#include "app/sim/host/Hosts.h"
#include "models/base/PrometheusText.h"
#include "models/collectors/KernelLog.h"
#include "models/collectors/Syslog.h"
#include "models/judges/Judges.h"
#include "models/sweep/Sweep.h"
#include "models/sweep/Thermal.h"
#include "models/telemetry/PageReader.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Testing.h"

namespace fleet::fuzz {
namespace {

struct OneHost {
    test::FakeClock clock;
    sim::Hosts hosts{{.units = {{.model = &sim::kComputeTray, .name = "n", .serial = "S1234"}}},
                     {1s, 1s, 0s},
                     clock,
                     [](const QString &, const QString &) {}};
    sim::SimulatedHost &host = hosts.at("n");
};

qsizetype measuresIn(const QByteArray &page, SignalSource source, qsizetype pieceBytes) {
    PageReader reader(source);
    for (qsizetype from = 0; from < page.size(); from += pieceBytes) {
        reader.feed(page.mid(from, pieceBytes));
    }
    return reader.finish({}).measures.size();
}

bool readPage(const QByteArray &input) {
    qsizetype measures = 0;
    for (const SignalSource source : {SignalSource::GpuExporter, SignalSource::NodeExporter}) {
        const qsizetype whole = measuresIn(input, source, input.size());
        if (whole != measuresIn(input, source, 37)) {
            qFatal("A page reads differently in pieces.");
        }
        measures += whole;
    }
    for (const QString &line : QString::fromUtf8(input).split(u'\n')) {
        std::ignore = parseMetricLine(line);
    }
    return measures > 0;
}

/// A line of each series, since small inputs fuzz faster.
QByteArrayList pages() {
    OneHost one;
    QByteArrayList found;
    for (const bool isOfGpus : {true, false}) {
        QMap<QByteArray, QByteArray> lines;
        for (const QByteArray &line : one.host.exporterPage(isOfGpus, 1).value_or(QByteArray()).split('\n')) {
            lines.insert(line.split('{').first().split(' ').first(), line);
        }
        found.append(lines.values().join('\n') + '\n');
    }
    return found;
}

bool readOutput(const QByteArray &input) {
    const QStringList tools = judgedTools();
    std::ignore = judgeOutput(input, tools[input.size() % tools.size()]); // Mostly another tool's judge.
    auto isUnderstood = static_cast<bool>(judgeOutput(input));
    if (input.contains("@@")) {
        isUnderstood = judgeSweep(input, {.serial = "S1234", .gpus = 4}, input.left(input.size() / 2)).facts.gpus > 0 ||
                       isUnderstood;
        std::ignore = judgeThermal(input.mid(input.indexOf("@@fleet samples")), {}, 1min, 4);
    }
    for (const QByteArray &message : SyslogFramer().feed(input.left(2000))) {
        isUnderstood = readKernelSyslog(message, {}) || isUnderstood;
    }
    return readKernelLogExcerpt(input) || isUnderstood;
}

QByteArrayList outputs() {
    OneHost one;
    one.host.inject(sim::LiveFault::DoubleBitEcc, sim::Cure::Never, 0);
    QByteArrayList found{"<3>Mar  1 10:00:00 n kernel: NVRM: Xid (PCI:0000:19:00): 79\n",
                         "<3>1 2026-03-01T10:00:00.5+01:00 n kernel - - [a b=\"c\"] mce: error\n"};
    for (const char *line : {"sh -c fleet-sweep", "dmesg", "nvidia-smi -q", "nvidia-smi -q -x", "ibstat",
                             "sh -c x fleet-kernel-log none 0"}) {
        found.append(one.host.run(line).out.toUtf8());
    }
    for (const char *command : {"dcgmi diag -r 3 -j", "gpu_burn -tc 60", "nvbandwidth", "all_reduce_perf", "stress-ng",
                                "fio", "ib_write_bw", "iperf3"}) {
        int status = 0;
        const QString script =
            QString("export FLEET_COMMAND='%1' FLEET_SECONDS=60 FLEET_SAMPLE_SECONDS=10").arg(command);
        found.append(
            one.host
                .runBatch(QString("sh -c x fleet-job run /w fleet-%1 \"%2\"").arg(found.size()).arg(script), status)
                ->output.toUtf8());
    }
    found.removeIf([](const QByteArray &output) { return !readOutput(output); });
    return found;
}

} // namespace

const Target kMetrics{"metrics", readPage, pages};
const Target kToolOutput{"tool-output", readOutput, outputs};

} // namespace fleet::fuzz
