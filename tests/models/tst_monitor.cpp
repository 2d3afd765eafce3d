#include "backends/yaml/SettingsFile.h"
#include "models/base/Text.h"
#include "models/health/Monitor.h"
#include "models/health/Rules.h"
#include "tests/models/MonitorBench.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <thread>

using namespace fleet;
using namespace fleet::test;

namespace {

using Source = SignalSource;

const TelemetrySettings kScraping{.metrics = MetricsRoute::Direct};

class TestMonitor : public QObject {
    Q_OBJECT

private slots:
    void readsKernelLines_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("rules");
        const auto row = [](const QString &line, const QString &rules) {
            QTest::newRow(qPrintable(line)) << line << rules;
        };
        row(xidLine(48), "double-bit-ecc");
        row(xidLine(62), "xid-reset");
        row(xidLine(79, 0, "GPU has fallen off the bus."), "gpu-off-bus");
        row(xidLine(45), "xid-application");
        row(xidLine(94), "xid-watch");
        row(xidLine(74), "xid-diagnose");
        row(xidLine(999), "xid-unknown");
        row(xidLine(149, 0, "NETIR Fatal XC0"), "xid-nvlink");
        row(xidLine(145, 0, "RLW Nonfatal XC0"), "xid-watch");
        row(xidLine(154, 0, "changed from 0x1 (GPU Reset Required) to 0x0 (None)"), "xid-driver");
        row(xidLine(154, 0, "changed from 0x0 (None) to 0x2 (Node Reboot Required)"), "xid-reboot xid-reset");
        row("nvidia-nvswitch1: SXid (PCI:0000:06:00.0): 20034, Fatal, Link 48 LTSSM Fault Up", "sxid-fatal");
        row("nvidia-nvswitch1: SXid (PCI:0000:06:00.0): 23005, Fatal, Link 2", "sxid-fabric sxid-fatal");
        row("nvidia-nvswitch1: SXid (PCI:0000:06:00.0): 20001, Non-fatal, Link 2 replay", "");
        row("pcieport 0000:00:01.0: AER: Uncorrected (Fatal) error received: 0000:10:00.0", "pcie-fatal");
        row("nvidia 0000:10:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer", "");
        row("mlx5_core 0000:5c:00.0: poll_health:971: device's health compromised - reached miss count",
            "nic-firmware");
        row("mlx5_core 0000:5c:00.0: Port module event[error]: module 0, Cable error, High Temperature", "nic-warning");
        row("mce: [Hardware Error]: CPU 3: Machine Check: 0 Bank 7: be00000000800400", "machine-check");
        row("critical medium error, dev nvme2n1, sector 1", "drive-errors");
        row("python[12]: segfault at 0 ip 00007f", "");
    }
    void readsKernelLines() {
        QFETCH(const QString, line);
        QFETCH(const QString, rules);
        QCOMPARE(rulesIn(MonitorBench().log(line)).join(u' '), rules);
    }

    void followsTheCatalogueOfXids() {
        const QString path = corpusFolder() + "/../facts/xid.csv";
        if (!QFile::exists(path)) {
            QSKIP("The catalogue, ../shared/facts/xid.csv, is not there.");
        }
        const QMap<QByteArray, Remedy> remedies{
            {"reset-gpu", Remedy::GpuReset}, {"reboot", Remedy::Reboot}, {"drain-and-diagnose", Remedy::Drain}};
        for (const QByteArray &row : contentsOf(path).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = row.trimmed().split(',');
            const QList<Detection> found = MonitorBench().log(xidLine(cells.first().toInt()));
            QVERIFY2(found.size() == 1 && found[0].symptom.rule.name != "xid-unknown", row);
            QVERIFY2(found[0].symptom.rule.remedy == remedies.value(cells.last(), Remedy::None), row);
        }
    }

    void addsUpAFloodAndServesOthers() {
        MonitorBench bench;
        const Instant start = bench.now;
        std::jthread flood([&] {
            SignalReport report{.deviceId = "a", .source = Source::KernelLog, .at = start + 2s};
            for (int row = 0; row < 200; ++row) {
                report.lines.append({start + row * 10ms, xidLine(95, 0, number(row % 29)), {}, {}, {}, 40});
            }
            for (int batch = 0; batch < 100; ++batch) {
                bench.monitor->take(report);
            }
        });
        bench.monitor->take(
            SignalReport{.deviceId = "b", .source = Source::KernelLog, .at = start, .lines = {{start, xidLine(79)}}});
        QList<Detection> found = bench.news().detections;
        QCOMPARE(std::ranges::count(found, "b", &Detection::deviceId), 1);
        flood.join();
        found += bench.news().detections;
        found.removeIf([](const Detection &detection) { return detection.deviceId == "b"; });
        QVERIFY(found.size() <= 2);
        QCOMPARE(found.first().symptom.count + (found.size() == 2 ? found.last().symptom.count : 0), 800'000);
        QCOMPARE(found.first().symptom.firstAt, start);
        QCOMPARE(found.last().symptom.lastAt, start + 1990ms);
        QVERIFY(bench.wakes <= 2);
        QVERIFY(bench.monitor->takeMemory().value_or(QByteArray(2000, ' ')).size() < 1000);
    }

    void keepsABoundedNumberOfParts() {
        MonitorBench bench;
        for (int address = 0; address < 2000; ++address) {
            const QString line = QString("NVRM: Xid (PCI:%1:00:00): 48, x").arg(address, 4, 16, QChar('0'));
            bench.monitor->take(SignalReport{
                .deviceId = "a", .source = Source::KernelLog, .at = bench.now, .lines = {{bench.now, line}}});
        }
        const QList<Detection> found = bench.news().detections;
        QCOMPARE(found.size(), 65);
        QCOMPARE(found.first().symptom.count, 2000 - 64);
    }

    void countsOnlyHardwareRepeats() {
        MonitorBench bench;
        QStringList rules;
        for (int round = 0; round < 100; ++round) {
            bench.now += 10min;
            rules += rulesIn(bench.log(xidLine(45)));
            rules += rulesIn(bench.log(xidLine(94, 1), round * 10min)); // One burst, however often it is told.
        }
        QVERIFY(!rules.contains("xid-repeated"));
        bench.log(xidLine(92, 1));
        bench.now += 10min;
        QVERIFY(rulesIn(bench.log(xidLine(63, 1))).contains("xid-repeated"));
    }

    void takesTheXidGaugeForACode() {
        MonitorBench bench;
        QVERIFY(bench.scrape().detections.isEmpty()); // No series at all, as some exporters have it.
        QList<Detection> found = bench.read(Metric::GpuXid, 62);
        QCOMPARE(rulesIn(found), {"xid-reset"});
        QVERIFY(!found[0].symptom.isUndated && !found[0].symptom.isOngoing);
        QVERIFY(bench.read(Metric::GpuXid, 62).isEmpty());
        bench.restart();
        QVERIFY(bench.read(Metric::GpuXid, 62).isEmpty());
        QVERIFY(bench.read(Metric::GpuXid, 0).isEmpty());
        bench.restart();
        found = bench.read(Metric::GpuXid, 62);
        QCOMPARE(rulesIn(found), {"xid-reset"});
        QVERIFY(!found[0].symptom.isUndated);
    }

    void doesNotDateWhatWasAlreadySo() {
        MonitorBench bench;
        QList<Detection> found = bench
                                     .scrape({{Metric::GpuXid, 0, 79},
                                              {Metric::GpuXid, 1, 13},
                                              {Metric::EccUncorrected, 2, 3},
                                              {Metric::RdmaLinkDowned, 0, 7},
                                              {Metric::EccCorrected, 0, 9000}})
                                     .detections;
        found += bench.log(xidLine(62, 3), 24h);
        QCOMPARE(rulesIn(found), (QStringList{"double-bit-ecc", "gpu-off-bus", "xid-reset"}));
        QVERIFY(std::ranges::all_of(found, [](const Detection &each) { return each.symptom.isUndated; }));
        QCOMPARE(found.last().symptom.lastAt, bench.now - 24h);
    }

    void findsNoLineTwiceAcrossARestart() {
        MonitorBench bench;
        bench.now += 1h;
        QCOMPARE(bench.log(xidLine(48), 20min).size() + bench.log(xidLine(62)).size(), 2);
        bench.now += 5min;
        bench.restart();
        QVERIFY(bench.log(xidLine(48), 25min).isEmpty());
        QVERIFY(bench.log(xidLine(62), 5min - 1s).isEmpty());
        QCOMPARE(rulesIn(bench.log(xidLine(79), 5min - 1s)), {"gpu-off-bus"});
        const QList<Detection> meanwhile = bench.log(xidLine(62), 2min);
        QVERIFY(meanwhile.size() == 1 && !meanwhile[0].symptom.isUndated);
    }

    void countsAFaultSeenTwiceOnce() {
        MonitorBench bench;
        WatchedPart fromBmc{"GPU_SXM_3", "GPU_SXM_3", gpu(2).pciAddress, {}, "SXM3", "1650123"};
        bench.monitor->take(SignalReport{.deviceId = "a", .source = Source::Bmc, .at = bench.now, .parts = {fromBmc}});
        bench.scrape({{Metric::EccUncorrected, 2, 0}});
        const QList<Detection> found = bench.log(xidLine(48, 2));
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].symptom.partId, "GPU-2");
        QCOMPARE(found[0].symptom.part, "GPU 2 (slot SXM3, serial 1650123, 0000:12:00.0)");
        QCOMPARE(found[0].symptom.reading, xidLine(48, 2));
        QVERIFY(bench.scrape({{Metric::EccUncorrected, 2, 1}, {Metric::GpuXid, 2, 48}}).detections.isEmpty());
        QCOMPARE(bench.scrape({{Metric::EccUncorrected, 2, 2}}).detections.size(), 1);
        QVERIFY(std::ranges::all_of(bench.log(xidLine(48, 2), 10s),
                                    [](const Detection &echo) { return echo.symptom.count == 0; }));
    }

    void namesAGpuThatTheKernelBlamesFirst() {
        MonitorBench bench;
        bench.history.knownParts = {gpu(1)};
        QCOMPARE(bench.log(xidLine(62, 1)).value(0).symptom.partId, "GPU-1");
        const QString key = bench.log(xidLine(62, 2)).value(0).symptom.partId;
        bench.scrape();
        QCOMPARE(bench.log(xidLine(62, 2)).value(0).symptom.partId, key);
    }

    void countsRisesAcrossResetsAndRestarts() {
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            MonitorBench bench;
            bench.read(Metric::EccUncorrected, 0);
            qint64 total = 0;
            qint64 counted = 0;
            int value = 0;
            for (int step = 0; step < 40; ++step) {
                const int rise = random.bounded(3);
                value = value > rise && random.bounded(4) == 0 ? rise : value + rise;
                total += rise;
                if (random.bounded(5) == 0) {
                    bench.restart();
                }
                for (const Detection &detection : bench.read(Metric::EccUncorrected, value)) {
                    counted += detection.symptom.isUndated ? -1000 : detection.symptom.count;
                }
            }
            QVERIFY2(counted == total, qPrintable("Seed " + number(seed)));
        }
    }

    void judgesARateAndNeverATotal() {
        MonitorBench bench;
        for (int step = 0; step < 300; ++step) { // 60 an hour.
            QVERIFY(bench.read(Metric::EccCorrected, 5000 + std::floor(step / 2.0)).isEmpty());
        }
        QCOMPARE(rulesIn(bench.read(Metric::EccCorrected, 5250)), {"single-bit-trend"});
    }

    void givesAStateItsBeginningAndItsEnd() {
        MonitorBench bench;
        QVERIFY(bench.read(Metric::GpuThrottle, 0x4).isEmpty());
        const Symptom begun = bench.read(Metric::GpuThrottle, 0x48).value(0).symptom;
        QCOMPARE(begun.rule.name, "thermal-throttle");
        QVERIFY(begun.isOngoing && begun.count == 1);
        bench.restart();
        bench.monitor->resume("a", begun);
        const Symptom going = bench.read(Metric::GpuThrottle, 0x48).value(0).symptom;
        QVERIFY(going.isOngoing && going.count == 0);
        const QList<Detection> ended = bench.read(Metric::GpuThrottle, 0x88);
        QCOMPARE(rulesIn(ended), (QStringList{"power-throttle", "thermal-throttle ended"}));
        QCOMPARE(ended.last().symptom.lastAt, bench.now);
        bench.useRules("rules: [{name: power-throttle, mode: off}]");
        QCOMPARE(rulesIn(bench.read(Metric::GpuThrottle, 0x88)), {"power-throttle ended"});
    }

    void waitsOutABriefExcursion() {
        MonitorBench bench;
        for (const double celsius : {99, 99, 99, 80, 99, 99, 99, 99}) {
            QVERIFY(bench.read(Metric::GpuMemoryTemperature, celsius).isEmpty());
        }
        const Symptom found = bench.read(Metric::GpuMemoryTemperature, 99).value(0).symptom;
        QCOMPARE(found.firstAt, bench.now - 2min);
    }

    void judgesPcieWidthUnderLoad() {
        MonitorBench bench;
        const auto widths = [&](double first, double second, double load) {
            return rulesIn(bench
                               .scrape({{Metric::PcieWidth, 0, first},
                                        {Metric::PcieWidth, 1, second},
                                        {Metric::GpuUtilisation, 0, load}})
                               .detections);
        };
        QVERIFY(widths(8, 8, 100).isEmpty()); // Some boards are wired so.
        QVERIFY(widths(8, 16, 0).isEmpty());
        QCOMPARE(widths(8, 16, 100), {"pcie-width"});
        QCOMPARE(widths(8, 16, 0), {"pcie-width"});
        QCOMPARE(widths(16, 16, 0), {"pcie-width ended"});
    }

    void passesOverUncabledPortsAndBoots() {
        MonitorBench bench;
        const auto port = [&](double isDown, double drops, double bootTime) {
            return bench
                .scrape({{Metric::RdmaDown, 0, isDown},
                         {Metric::RdmaLinkDowned, 0, drops},
                         {Metric::BootTime, -1, bootTime}})
                .detections;
        };
        QVERIFY(port(1, 3, 1000).isEmpty() && port(1, 3, 1000).isEmpty() && port(0, 3, 1000).isEmpty());
        QVERIFY(port(1, 1, 9000).isEmpty() && port(0, 1, 9000).isEmpty());
        const QList<Detection> dropped = port(1, 2, 9000);
        QVERIFY(dropped.size() == 1 && dropped[0].symptom.isOngoing && dropped[0].symptom.count == 1);
        QCOMPARE(rulesIn(port(0, 2, 9000)), {"link-flap ended"});
        QCOMPARE(port(0, 3, 9000).value(0).symptom.count, 1);
    }

    void missesAGpu() {
        MonitorBench bench;
        bench.scrape();
        QVERIFY(bench.scrape({}, 3).detections.isEmpty() && bench.scrape({}, 3).detections.isEmpty());
        const Symptom missing = bench.scrape({}, 3).detections.value(0).symptom;
        QCOMPARE(missing.rule.name, "gpu-off-bus");
        QVERIFY(missing.partId == "GPU-3" && !missing.isUndated);
        bench.restart();
        bench.monitor->resume("a", missing);
        QVERIFY(bench.scrape({}, 3).detections.isEmpty());
        QCOMPARE(rulesIn(bench.scrape().detections), {"gpu-off-bus ended"});
    }

    void distrustsFrozenReadings() {
        MonitorBench bench(kScraping);
        QCOMPARE(bench.scrape().visibility.size(), 2);
        bench.scrape({}, 4, true);
        QVERIFY(bench.scrape({}, 4, true).detections.isEmpty());
        MonitorNews news = bench.scrape({{Metric::GpuThrottle, 0, 0x40}}, 4, true);
        QCOMPARE(rulesIn(news.detections), {"frozen-exporter"});
        QVERIFY(news.visibility.size() == 1 && !news.visibility[0].isSeen);
        QCOMPARE(bench.history.stale, 1);
        news = bench.scrape();
        QCOMPARE(rulesIn(news.detections), {"frozen-exporter ended"});
        QVERIFY(news.visibility.value(0).isSeen);
    }

    void noticesSilenceWithinThreeIntervals() {
        MonitorBench bench(kScraping);
        bench.scrape();
        const Instant heardAt = bench.now;
        bench.monitor->take(SignalReport{.deviceId = "a", .at = heardAt + 30s, .failure = "Connection refused"});
        MonitorNews news;
        while (news.visibility.isEmpty() && bench.now < heardAt + 1h) {
            bench.now = bench.monitor->nextWake().value_or(heardAt + 1h);
            bench.feed("b", {}, 4, static_cast<double>(bench.now.time_since_epoch().count()));
            news = bench.news();
        }
        QVERIFY(bench.now > heardAt + 60s && bench.now <= heardAt + 90s);
        QCOMPARE(rulesIn(news.detections), {"silent-node"});
        VERIFY_HAS(news.visibility.value(0).cause, "Connection refused");
        QVERIFY(rulesIn(bench.scrape().detections).contains("silent-node ended"));
    }

    void blamesADeadCollectorOnce() {
        MonitorBench bench({.metrics = MetricsRoute::Prometheus});
        bench.scrape();
        QList<Detection> found;
        QList<Visibility> unseen;
        for (int round = 0; round < 10; ++round) {
            bench.now += 30s;
            for (const Source source : {Source::GpuExporter, Source::NodeExporter}) {
                bench.monitor->take(SignalReport{.source = source, .at = bench.now, .failure = "Prometheus is down."});
            }
            const MonitorNews news = bench.news();
            found += news.detections;
            unseen += news.visibility;
        }
        found.removeIf([](const Detection &detection) { return detection.symptom.count == 0; });
        QCOMPARE(rulesIn(found), {"collector-down"});
        QVERIFY(found[0].deviceId.isEmpty());
        QVERIFY(unseen.size() == 2 && std::ranges::none_of(unseen, &Visibility::isSeen));
        bench.monitor->take(SignalReport{.at = bench.now});
        bench.now += 30s;
        QCOMPARE(rulesIn(bench.news().detections), {"collector-down ended"});
        const MonitorNews back = bench.scrape();
        QVERIFY(back.detections.isEmpty() && back.visibility.size() == 2);
    }

    void watchesLeakSensors() {
        MonitorBench bench({.readsBmcs = true});
        const auto poll = [&](const QList<Measure> &measures) {
            bench.now += 1min;
            for (const QString id : {"a", "b"}) {
                bench.monitor->take(SignalReport{.deviceId = id,
                                                 .source = Source::Bmc,
                                                 .at = bench.now,
                                                 .parts = {{"front", "front"}, {"rear", "rear"}},
                                                 .measures = id == "a" ? measures : QList<Measure>()});
            }
            return rulesIn(bench.news().detections);
        };
        QCOMPARE(poll({{Metric::Leak, 0, 1}, {Metric::Leak, 1, 0}}), {"leak"});
        bench.monitor->take(SignalReport{.deviceId = "a",
                                         .source = Source::Bmc,
                                         .at = bench.now,
                                         .lines = {{bench.now, "The supply valve has been closed.", {}, {}, "ok"}}});
        VERIFY_HAS(bench.news().leakResponses.value("a"), "valve has been closed");
        QCOMPARE(poll({{Metric::Leak, 0, 0}}), {"leak ended"});
        QVERIFY(poll({{Metric::Leak, 0, 0}}).isEmpty());
        QCOMPARE(poll({{Metric::Leak, 0, 0}}), {"leak-sensor-silent"});
        QVERIFY(poll({{Metric::Leak, 0, 0}, {Metric::Leak, 1, 0}}).contains("leak-sensor-silent ended"));
    }

    void followsAlertsAndBmcEvents() {
        MonitorBench bench;
        bench.useRules("rules: [{name: raid, when: {alert: 'Raid*'}}]");
        const auto tell = [&](Source source, const QString &code, const QString &level) {
            return rulesIn(bench.tell(source, {bench.now, "Text", code, {}, level})).join(u' ');
        };
        QCOMPARE(tell(Source::Alerts, "RaidDegraded", "critical"), "raid");
        QCOMPARE(tell(Source::Alerts, "DiskFull", "critical"), "alert-critical");
        QCOMPARE(tell(Source::Alerts, "Swapping", "critical"), "alert-critical");
        QCOMPARE(tell(Source::Alerts, "DiskFull", "ok"), "alert-critical ended");
        QCOMPARE(tell(Source::Bmc, "Base.1.0.Oops", "warning"), "");
        QCOMPARE(tell(Source::Bmc, "Base.1.0.Oops", "critical"), "bmc-critical");
        QCOMPARE(tell(Source::Bmc, "Environmental.1.1.LeakDetectedNormal", "ok"), "");
        QCOMPARE(tell(Source::Bmc, "Environmental.1.1.LeakDetectedCritical", "critical"), "leak");
    }

    void actsOnlyOnWhatFollowsANewRule() {
        MonitorBench bench;
        bench.useRules("rules: [{name: double-bit-ecc, mode: off}]");
        bench.read(Metric::EccUncorrected, 0);
        QVERIFY(bench.read(Metric::EccUncorrected, 2).isEmpty() && bench.log(xidLine(48)).isEmpty());
        bench.useRules({});
        QVERIFY(bench.read(Metric::EccUncorrected, 2).isEmpty());
        QCOMPARE(bench.read(Metric::EccUncorrected, 3).value(0).symptom.count, 1);
    }

    void passesSchedulersOnAndDropsStrangers() {
        MonitorBench bench;
        bench.monitor->take(SchedulerReport{"slurm", bench.now, {}, {JobSighting{.id = "1"}}});
        bench.monitor->take(SchedulerReport{"slurm", bench.now - 1s});
        bench.feed("stranger", {{Metric::RowRemapFailure, 0, 1}}, 1, 100);
        const MonitorNews news = bench.news();
        QCOMPARE(news.schedulers.value(0).askedAt, bench.now);
        QVERIFY(news.detections.isEmpty() && bench.history.fresh == 0 && bench.history.jobCount == 1);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestMonitor)
#include "tst_monitor.moc"
