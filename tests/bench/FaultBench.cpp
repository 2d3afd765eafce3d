#include "models/engine/EngineLoop.h"
#include "models/operations/Importing.h"
#include "models/telemetry/Signals.h"
#include "tests/bench/Benchmark.h"
#include "tests/bench/DurableLog.h"
#include "tests/support/Inventory.h"
#include "tests/support/WatchedRig.h"

#include <QElapsedTimer>

namespace fleet::bench {
namespace {

using test::must;

/// Faults a second, from the signal to a journalled incident and cordon.
double judgeFaults(int nodes, int atOnce) {
    const QTemporaryDir folder;
    const auto workspace = must(LocalWorkspace::open(folder.filePath("store")));
    Settings settings;
    liftLimits(settings);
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

void liftLimits(Settings &settings) {
    constexpr int kMany = 100'000;
    settings.breaker.limit = settings.breaker.minOut = settings.remediation.sharedNodes = kMany;
}

Result<Measurement> measureRules() {
    const int nodes = sized(2000);
    constexpr int kAtOnce = 100;
    const auto bare = [nodes] {
        const QTemporaryDir folder;
        DurableLog log(folder.filePath("log"));
        QElapsedTimer timer;
        timer.start();
        for (int fault = 0; fault < nodes; ++fault) {
            log.append(test::xidLine(79).toUtf8());
        }
        return nodes * 1000 / millisecondsOf(timer);
    };
    FLEET_ASSIGN(Measurement result, compare([nodes] { return judgeFaults(nodes, kAtOnce); }, bare));
    result.unit = "faults/s";
    result.isMoreBetter = true;
    result.baselineName = "one append and fsync a fault";
    result.work =
        QString("Xid 79 on each of %L1 nodes, 100 to a tick, each to a journalled incident and hold").arg(nodes);
    return result;
}

} // namespace fleet::bench
