#include "models/base/Ids.h"
#include "models/base/JsonCodec.h"
#include "models/journal/SharedLoad.h"
#include "tests/bench/LargeFleet.h"
#include "tests/bench/Usage.h"
#include "tests/support/HubProcess.h"

#include <QElapsedTimer>
#include <QProcess>
#include <thread>

namespace fleet::bench {

// Whole consoles and hubs on a generated fleet, each in a process of its own.
namespace {

class ConsoleProcess {
public:
    ConsoleProcess() = default;
    ~ConsoleProcess() {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ConsoleProcess)

    /// The seconds from launch until it is usable.
    Result<double> start(const QString &store, const QString &role) {
        QElapsedTimer timer;
        timer.start();
        m_process.start(QCoreApplication::applicationFilePath(), {"--console", store, role});
        FLEET_TRY(answer());
        return secondsOf(timer);
    }
    /// The longest stall, in milliseconds, from asking for the view until `span` later.
    Result<double> stallIn(const QString &view, Duration span) {
        m_process.write(view.toUtf8() + '\n');
        FLEET_TRY(answer());
        systemClock().sleep(span, {});
        m_process.write(view.toUtf8() + '\n');
        return answer();
    }
    [[nodiscard]] qint64 id() const { return m_process.processId(); }

private:
    Result<double> answer() {
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(600'000)) {
                return Error{ErrorKind::Mismatch, "The console ended.", m_process.readAllStandardError().right(400)};
            }
        }
        return m_process.readLine().trimmed().toDouble();
    }

    QProcess m_process;
};

/// Journals so many changes to devices a second, as an engine in another program would.
class Churn {
public:
    Churn(const QString &store, int perSecond)
        : m_store(test::must(LocalWorkspace::openDatabase(store))),
          m_devices(test::must(m_store->load())->fleet.devices()) {
        m_since.start();
        m_thread = std::jthread([this, perSecond](const std::stop_token &stop) {
            for (Duration due = 0ms; systemClock().sleep(std::max(0ms, due - Duration(m_since.elapsed())), stop);
                 due += 100ms) {
                commit(perSecond / 10);
            }
        });
    }
    [[nodiscard]] double rate() const {
        return static_cast<double>(m_made) * 1000 / static_cast<double>(m_since.elapsed());
    }

private:
    void commit(int changes) {
        constexpr qint64 kRack = 10;
        constexpr qint64 kStride = 7919 * kRack; // By a prime, so that the racks that change are all over the fleet.
        Batch batch;
        while (batch.events.size() < changes) {
            const qint64 made = m_made++;
            Device device =
                m_devices.at(static_cast<int>(((made / kRack * kStride) + (made % kRack)) % m_devices.size()));
            device.observed.at = systemClock().now();
            batch.events.append({.siteId = device.siteId,
                                 .time = device.observed.at,
                                 .deviceId = device.id,
                                 .kind = "bench",
                                 .records = {StoredRecord::of(device)}});
        }
        test::must(m_store->commit(batch));
    }

    std::unique_ptr<SqlStore> m_store;
    RecordTable<Device> m_devices;
    QElapsedTimer m_since;
    std::atomic<qint64> m_made = 0;
    std::jthread m_thread;
};

/// Waits until the process has loaded all that it loads. Then gives its share of a core, in percent.
double idlePercentOf(qint64 process) {
    const auto percentOver = [process](std::chrono::seconds span) {
        const double before = cpuSecondsOf(process);
        systemClock().sleep(span, {});
        return (cpuSecondsOf(process) - before) * 100 / static_cast<double>(span.count());
    };
    for (int waited = 0; waited < 120 && percentOver(1s) > 30; ++waited) {
    }
    return percentOver(15s);
}

QString fleetText() {
    return QString("%L1 servers with a year of history").arg(sized(100'000));
}

} // namespace

Result<Measurement> measureStartup() {
    FLEET_ASSIGN(const QString large, largeStore());
    FLEET_ASSIGN(const QString small, generatedStore(sized(1000)));
    FLEET_ASSIGN(Measurement result, compare([&] { return ConsoleProcess().start(large, "engine"); },
                                             [&] { return ConsoleProcess().start(small, "engine"); }));
    result.baselineName = QString("the same with %L1").arg(sized(1000));
    result.work = "from launch to a painted overview of " + fleetText();
    return result;
}

Result<Measurement> measureConsoleAtRest() {
    FLEET_ASSIGN(const QString store, largeStore());
    Measurement result{
        .baseline = 600, .baselineName = "the goal", .work = "a standalone console on " + fleetText(), .unit = "MB"};
    for (const QString role : {"follower", "engine"}) {
        ConsoleProcess console;
        FLEET_TRY(console.start(store, role));
        result.details[role + "_idle_percent"] = idlePercentOf(console.id());
        result.ours = result.details[role + "_mb"] = residentMegabytesOf(console.id());
    }
    return result;
}

Result<Measurement> measureHubAtRest() {
    FLEET_ASSIGN(const QString store, largeStore());
    test::HubProcess hub(store);
    hub.startHub();
    hub.ask(hub.token(newId(), "viewer"), "GET", "/v1/nodes?limit=1");
    const double idle = idlePercentOf(hub.process.processId());
    return Measurement{residentMegabytesOf(hub.process.processId()),
                       1000,
                       "the goal",
                       "a hub on " + fleetText(),
                       "MB",
                       false,
                       {{"idle_percent", idle}}};
}

Result<Measurement> measureStalls() {
    FLEET_ASSIGN(const QString store, largeStore());
    ConsoleProcess console;
    FLEET_TRY(console.start(store, "follower"));
    const Churn churn(store, sized(10'000));
    Measurement result{.baseline = 50,
                       .baselineName = "the goal",
                       .work = "the GUI thread's longest stall in any view of " + fleetText(),
                       .unit = "ms"};
    for (const QString view : {"overview",   "racks",         "nodes",          "incidents",        "telemetry",
                               "burn-in",    "actions",       "floor",          "floor/receive",    "floor/parts",
                               "shift",      "shift/holds",   "shift/repeats",  "shift/checklists", "shift/handover",
                               "custody",    "site",          "site/discovery", "site/switches",    "site/cabling",
                               "site/vlans", "site/firmware", "site/systems",   "reports",          "audit",
                               "wall"}) {
        FLEET_ASSIGN(result.details[view], console.stallIn(view, 2s));
        result.ours = std::max(result.ours, result.details[view]);
    }
    result.details["changes_a_second"] = churn.rate();
    result.details["mb_afterwards"] = residentMegabytesOf(console.id());
    return result;
}

Result<Measurement> measureSoak() {
    FLEET_ASSIGN(const QString store, largeStore());
    ConsoleProcess console;
    FLEET_TRY(console.start(store, "follower"));
    const Churn churn(store, sized(1000));
    const Duration span = std::chrono::seconds(sized(3600));
    // By then every device has changed, so the allocator has reached its working size.
    systemClock().sleep(span / 3, {});
    Measurement result{.baseline = residentMegabytesOf(console.id()),
                       .baselineName = "after a third of it",
                       .work = QString("a console after %1 s of %2 changes a second").arg(span / 1s).arg(sized(1000)),
                       .unit = "MB"};
    systemClock().sleep(span * 2 / 3, {});
    result.ours = residentMegabytesOf(console.id());
    FLEET_TRY(console.stallIn("overview", 0s)); // One that has ended uses no memory.
    return result;
}

} // namespace fleet::bench
