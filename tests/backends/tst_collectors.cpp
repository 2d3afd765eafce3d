#include "app/sim/Systems.h"
#include "backends/listeners/Listeners.h"
#include "backends/metrics/MetricsCollectors.h"
#include "models/collectors/BmcCollector.h"
#include "models/collectors/Syslog.h"
#include "models/telemetry/PageReader.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Rig.h"
#include "tests/support/Schedulers.h"
#include "tests/support/Signals.h"
#include "tests/support/StandIn.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

using namespace fleet;
using namespace fleet::test;

namespace {

SignalReport readPage(const QByteArray &page) {
    PageReader reader(SignalSource::GpuExporter);
    reader.feed(page);
    return reader.finish({});
}

quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

QByteArray exchange(quint16 port, const QByteArray &bytes, bool awaitsReply = true) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write(bytes);
    while (socket.waitForBytesWritten()) {
    }
    if (awaitsReply) {
        socket.waitForReadyRead();
    }
    return socket.readLine().trimmed();
}

/// One simulated BMC, watched.
struct BmcRig {
    BmcRig(const QString &node, const sim::HallOptions &hall) : simulator({.folder = rig.path("hall")}, rig.clock) {
        must(simulator.serveHall(hall));
        simulator.with(node, [](sim::Simulator::Node &one) { one.bmc().quirks.mustChangePassword = false; });
        rig.add(node, {}, [&](Device &device) {
            device.bmc = {.address = simulator.addressOf(node), .pin = simulator.fingerprintOf(node)};
        });
        usePassword(simulator.factoryPassword());
    }
    ~BmcRig() { rig.restart(); }
    Q_DISABLE_COPY_MOVE(BmcRig)

    void usePassword(const QString &password) {
        const QString file = save(rig.path("password"), password.toUtf8());
        rig.edit([&](Settings &settings) {
            settings.telemetry = {.readsBmcs = true, .bmcInterval = 20s};
            settings.credentials = {{.name = "factory", .user = sim::kFactoryUser, .password = "file:" + file}};
        });
    }

    CollectorRig rig{makeBmcCollector};
    sim::Simulator simulator;
};

class TestCollectors : public QObject {
    Q_OBJECT

private slots:
    void readsAPageAsExportersReallyWriteIt_data() {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QString>("readings");
        const auto row = [](const char *name, const QByteArray &page, const char *readings) {
            QTest::newRow(name) << page << readings;
        };
        const QByteArray one = R"({gpu="0",UUID="GPU-a"})";
        row("timestamp, CRLF and no last line feed", "# HELP x\r\n\r\nDCGM_FI_DEV_GPU_TEMP" + one + " 4.1e1 1700000000",
            "GPU 0 gpu-temperature=41");
        row("blank markers",
            "DCGM_FI_DEV_GPU_TEMP" + one + " 41\nDCGM_FI_DEV_ECC_DBE_VOL_TOTAL" + one +
                " 9223372036854775794\nDCGM_FI_DEV_SM_CLOCK" + one + " 2147483634\nDCGM_FI_DEV_POWER_USAGE" + one +
                " NaN\nDCGM_FI_DEV_GPU_UTIL" + one + " \n",
            "GPU 0 gpu-temperature=41");
        row("MIG", R"(DCGM_FI_DEV_FB_USED{gpu="0",UUID="GPU-a",GPU_I_ID="1"} 10
DCGM_FI_DEV_FB_USED{gpu="0",UUID="GPU-a",GPU_I_ID="2"} 20
DCGM_FI_DEV_POWER_USAGE{gpu="0",UUID="GPU-a",GPU_I_ID="1"} 300
DCGM_FI_DEV_POWER_USAGE{gpu="0",UUID="GPU-a",GPU_I_ID="2"} 300
)",
            "GPU 0 gpu-power=300, GPU 0 gpu-memory-used=30");
        row("escapes and a broken line", R"(DCGM_FI_DEV_SM_CLOCK{gpu="0
DCGM_FI_DEV_GPU_TEMP{pod="a\"} 9,\\",gpu="0",UUID="GPU-a",} 41
)",
            "GPU 0 gpu-temperature=41");
    }
    void readsAPageAsExportersReallyWriteIt() {
        QFETCH(const QByteArray, page);
        QFETCH(const QString, readings);
        QCOMPARE(readingsOf(readPage(page)).join(", "), readings);
        PageReader reader(SignalSource::GpuExporter);
        for (const char &byte : page) {
            reader.feed({&byte, 1});
        }
        QCOMPARE(readingsOf(reader.finish({})).join(", "), readings);
    }

    void staysBoundedWhateverThePage() {
        QByteArray endless;
        for (int gpu = 0; gpu < 20'000; ++gpu) {
            endless += "DCGM_FI_DEV_GPU_TEMP{gpu=\"" + QByteArray::number(gpu) + "\"} 40\n";
        }
        QVERIFY(readPage(endless).parts.size() <= SignalReport::kMaxParts);
        QVERIFY(!readPage("<html>" + QByteArray(1 << 20, 'x')).failure.isEmpty());
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            QByteArray page = endless.left(400);
            for (int damage = 0; damage < 20; ++damage) {
                page[random.bounded(400)] = "\"\\{}=,\n 9e-"[random.bounded(11)];
            }
            const SignalReport report = readPage(page);
            QVERIFY(std::ranges::all_of(report.measures, [&](const Measure &one) {
                return std::isfinite(one.value) && one.part < report.parts.size();
            }));
        }
    }

    void saysWhyAnExporterCannotBeRead() {
        CollectorRig rig(makeExporterCollector);
        rig.add("n1", "127.0.0.1:22");
        rig.edit([](Settings &settings) {
            settings.telemetry = {.metrics = MetricsRoute::Direct,
                                  .gpuExporter = QString("http://ann:hunter2@{host}:%1/metrics").arg(freePort()),
                                  .nodeExporter = {}};
        });
        rig.tick();
        const QString failure = rig.takeReports().value(0).failure;
        VERIFY_HAS(failure, "cannot be read");
        QVERIFY(!failure.contains(u"hunter2"));
    }

    void readsSyslog_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("read");
        const auto row = [](const char *name, const QByteArray &bytes, const char *read) {
            QTest::newRow(name) << bytes << read;
        };
        row("RFC 3164", "<4>Mar  1 10:00:00 n1 kernel: [ 12.345678] NVRM: Xid 79\n", "n1|NVRM: Xid 79");
        row("rsyslog's forward format", "<3>2026-03-01T10:00:00.123+01:00 n1.example.net kernel: NVRM: Xid 79",
            "n1.example.net|NVRM: Xid 79");
        row("no host", "<3>Mar 11 10:00:00 kernel: NVRM: Xid 79", "|NVRM: Xid 79");
        row("RFC 5424", "<4>1 2026-03-01T10:00:00Z n1 kernel - - [a b=\"c\\]\"][d] \xEF\xBB\xBFNVRM: Xid 79",
            "n1|NVRM: Xid 79");
        row("a user's program", "<13>Mar  1 10:00:00 n1 kernel: NVRM: Xid 79", "");
    }
    void readsSyslog() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, read);
        const auto message = readKernelSyslog(bytes, FakeClock().now());
        QCOMPARE(message ? message->host + u'|' + message->text : QString(), read);
        QVERIFY(!message || message->stamp);
    }

    void cutsAStreamWhereverItBreaks() {
        const QByteArray stream =
            "5 <4>a\n<4>b\n70000 " + QByteArray(70'000, 'x') + QByteArray(140'000, 'y') + "\n4 <4>c";
        for (const qsizetype step : {1000, 7, 65'537, 1 << 20}) {
            SyslogFramer framer;
            QByteArrayList messages;
            for (qsizetype from = 0; from < stream.size(); from += step) {
                messages += framer.feed(stream.mid(from, step));
            }
            QCOMPARE(messages, QByteArrayList({"<4>a\n", "<4>b", "<4>c"}));
        }
    }

    void keepsTheAgeOfABacklogFromAClockThatIsOff() {
        const Instant now = FakeClock().now();
        SenderClock clock;
        QVERIFY(clock.timeOf(now + 3h, now) == now);
        QVERIFY(clock.timeOf(now + 3h + 1min, now + 20min) == now + 1min);
        QVERIFY(clock.timeOf(now + 3h + 20min, now + 20min) == now + 20min);
    }

    void takesSyslogOverUdpAndTcp() {
        CollectorRig rig(makeSyslogCollector);
        const quint16 port = freePort();
        rig.add("n1", {});
        rig.add("n2", {});
        rig.edit([port](Settings &settings) { settings.telemetry.syslog = QString("127.0.0.1:%1").arg(port); });
        rig.tick();
        AWAIT_EQUAL(rig.state(), "works");
        exchange(port,
                 QByteArray("<4>Mar  1 10:00:00 n1 kernel: Xid 95\n").repeated(20'000) +
                     "<4>Mar  1 10:00:00 stranger kernel: Xid 79\n",
                 false);
        QUdpSocket().writeDatagram("<4>Mar  1 10:00:00 n2 kernel: Xid 79", QHostAddress::LocalHost, port);
        QMap<QString, qint64> counts;
        const auto total = [&] {
            for (const SignalReport &report : rig.takeReports()) {
                QCOMPARE(report.lines.size(), 1);
                counts[report.deviceId] += report.lines.first().count;
            }
        };
        AWAIT((total(), counts == QMap<QString, qint64>{{"n1", 20'000}, {"n2", 1}}));

        CollectorRig second(makeSyslogCollector);
        second.edit([port](Settings &settings) { settings.telemetry.syslog = QString("127.0.0.1:%1").arg(port); });
        second.tick();
        AWAIT(second.state().contains(u"Choose another address or port"));
    }

    void takesAlertsOnlyWithTheirToken() {
        CollectorRig rig(makeAlertCollector);
        const quint16 port = freePort();
        rig.add("n1", {});
        rig.edit([&](Settings &settings) {
            settings.telemetry.alerts = QString("127.0.0.1:%1").arg(port);
            settings.telemetry.alertsToken = "file:" + save(rig.path("token"), "sesame\n");
        });
        rig.tick();
        AWAIT_EQUAL(rig.state(), "works");
        const auto post = [port](const QByteArray &token, const QByteArray &body, qsizetype length = -1) {
            return exchange(port, "POST /alerts HTTP/1.1\r\nAuthorization: Bearer " + token + "\r\nContent-Length: " +
                                      QByteArray::number(length < 0 ? body.size() : length) + "\r\n\r\n" + body)
                .mid(9, 3);
        };
        const QByteArray body =
            R"({"alerts": [{"status": "firing", "labels": {"alertname": "Hot", "instance": "n1:9400", "severity": "critical"}}]})";
        QCOMPARE(post("guess", body), "401");
        QCOMPARE(post("sesame", "{}"), "400");
        QCOMPARE(post("sesame", {}, 1 << 30), "413");
        QCOMPARE(rig.takeLines().size(), 0);
        QCOMPARE(post("sesame", body), "200");
        QCOMPARE(rig.takeLines().value(0).level, "critical");
        QVERIFY(QFile::remove(rig.path("token")));
        QCOMPARE(post("sesame", body), "503");
        QCOMPARE(rig.takeLines().size(), 0);
    }

    void endsAnAlertOnlyWithTheLastOfItsName_data() {
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("levels");
        QTest::newRow("alone") << "resolved critical" << "ok";
        QTest::newRow("its like fires") << "firing warning,resolved warning" << "warning";
        QTest::newRow("a worse one fires") << "firing critical,resolved warning" << "critical";
        QTest::newRow("a milder one fires") << "firing warning,resolved critical" << "ok warning";
    }
    void endsAnAlertOnlyWithTheLastOfItsName() {
        QFETCH(const QString, sent);
        CollectorRig rig(makeAlertCollector);
        const quint16 port = freePort();
        rig.add("n1", {});
        rig.edit([port](Settings &settings) { settings.telemetry.alerts = QString("127.0.0.1:%1").arg(port); });
        rig.tick();
        AWAIT_EQUAL(rig.state(), "works");
        QJsonArray alerts;
        for (const QString &alert : sent.split(u',')) {
            const QJsonObject labels{{"alertname", "LinkDown"},
                                     {"node", "n1"},
                                     {"port", QString::number(alerts.size())},
                                     {"severity", alert.section(u' ', 1)}};
            alerts.append(QJsonObject{{"status", alert.section(u' ', 0, 0)}, {"labels", labels}});
        }
        const QByteArray body = compactJson({{"alerts", alerts}});
        exchange(port, "POST / HTTP/1.1\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QStringList levels;
        for (const SignalLine &line : rig.takeLines()) {
            levels.append(line.level);
        }
        QTEST(levels.join(u' '), "levels");
    }

    void blamesPrometheusForAsLongAsItDoesNotScrapeOurCluster() {
        CollectorRig rig(makePrometheusCollector);
        std::atomic<int> ourAge = 0; // Below 0, none is found.
        std::atomic<int> othersAge = 0;
        const StandIn server([&](const sim::Request &request) {
            const QByteArray query = QByteArray::fromPercentEncoding(request.target);
            const int age = query.contains(R"(up{cluster="a"})") ? ourAge.load() : othersAge.load();
            QJsonArray result;
            if (query.endsWith("=time()")) {
                result = {std::chrono::duration<double>(rig.clock.now().time_since_epoch()).count(), "0"};
            } else if (query.contains("timestamp(up") && age >= 0) {
                result.append(QJsonObject{{"value", QJsonArray{0, QString::number(age)}}});
            }
            return StandIn::json({{"status", "success"}, {"data", QJsonObject{{"result", result}}}});
        });
        rig.edit([&](Settings &settings) {
            settings.telemetry.metrics = MetricsRoute::Prometheus;
            settings.telemetry.prometheus = {.url = server.url(), .selector = R"(cluster="a")"};
        });
        QStringList states;
        for (const auto &[ours, others] : {std::pair(-1, -1), {-1, 200}, {5, 5}, {200, 5}, {5, 5}, {-1, 5}, {5, 5}}) {
            ourAge = ours;
            othersAge = others;
            rig.tickAfter(1min);
            states.append(rig.state().contains(u"stopped scraping") ? "stopped" : rig.state());
        }
        QCOMPARE(states.join(u' '), "works stopped works stopped works stopped works");
    }

    void passesOnWhyPrometheusGivesLittleOrNothing() {
        CollectorRig rig(makePrometheusCollector);
        rig.add("n1", "127.0.0.1:22");
        std::atomic<int> status = 200;
        const StandIn server([&](const sim::Request &request) {
            QJsonObject body{{"status", "success"}, {"data", QJsonObject{{"result", QJsonArray()}}}};
            if (request.target.contains("__name__")) {
                body.insert("warnings", QJsonArray{"remote_read: connection refused"});
            }
            return status == 200 ? StandIn::json(body) : sim::Response{status};
        });
        rig.edit([&](Settings &settings) {
            settings.telemetry.metrics = MetricsRoute::Prometheus;
            settings.telemetry.prometheus = {.url = server.url()};
        });
        rig.tick();
        VERIFY_HAS(rig.takeReports().value(0).failure, "remote_read: connection refused");
        for (const int busy : {429, 503}) {
            status = busy;
            rig.tickAfter(1min);
            VERIFY_HAS(rig.state(), QString("starting or overloaded (status %1)").arg(busy));
        }
    }

    void watchesEachStyleOfBmcOverOneLogin_data() {
        QTest::addColumn<QString>("node");
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            QTest::newRow(qPrintable(node)) << node;
        }
    }
    void watchesEachStyleOfBmcOverOneLogin() {
        QFETCH(const QString, node);
        BmcRig bmc(node, {.servers = 3, .isHealthy = true});
        bmc.rig.tick();
        QVERIFY(bmc.rig.takeLines().isEmpty()); // What was logged before.
        must(bmc.simulator.systems().inject(node, sim::LiveFault::Fan));
        AWAIT((bmc.rig.tickAfter(20s),
               std::ranges::any_of(bmc.rig.reports(), [](const SignalReport &one) { return !one.lines.isEmpty(); })));
        QVERIFY(readingsOf(bmc.rig.reports().last()).contains("Fan 2 fan-fault=1"));
        QVERIFY(readingsOf(bmc.rig.reports().last()).contains("PSU2 psu-fault=0"));
        bmc.simulator.with(node, [](sim::Simulator::Node &one) { QCOMPARE(one.bmc().openSessions(), 1); });
        bmc.rig.restart();
        bmc.simulator.with(node, [](sim::Simulator::Node &one) { QCOMPARE(one.bmc().openSessions(), 0); });
        bmc.rig.tickAfter(20s);
        QCOMPARE(textsOf(bmc.rig.takeLines()), QStringList{"Fan or pump 2 has failed."});
    }

    void hearsOfALeakBetweenPolls() {
        BmcRig bmc("cdu-a01-1", {.servers = 18, .isHealthy = true, .hasCoolingUnit = true});
        bmc.rig.tick();
        VERIFY_HAS(readingsOf(bmc.rig.takeReports().value(0)).join(", "), "coolant-flow=1");
        bmc.rig.clock.advance(2s);
        must(bmc.simulator.systems().inject("cdu-a01-1", sim::LiveFault::Leak));
        AWAIT((bmc.rig.tick(), !bmc.rig.reports().isEmpty()));
        QVERIFY(readingsOf(bmc.rig.reports().first()).contains("Floor rope leak detector leak=1"));
    }

    void triesAWrongPasswordOnlyOnce() {
        BmcRig bmc(kAmiNode, {.servers = 1, .isHealthy = true});
        bmc.usePassword("wrong");
        for (int poll = 0; poll < 6; ++poll) {
            bmc.rig.tickAfter(20s);
        }
        VERIFY_HAS(bmc.rig.takeReports().last().failure, "refused the password");
        bmc.usePassword(bmc.simulator.factoryPassword());
        bmc.rig.tickAfter(20s);
        QCOMPARE(bmc.rig.takeReports().last().failure, "");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestCollectors)
#include "tst_collectors.moc"
