#include "app/sim/server/HttpServer.h"
#include "backends/http/SchedulerClient.h"
#include "backends/slurm/SlurmRest.h"
#include "models/base/TimeText.h"
#include "tests/support/Schedulers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kToken = "a-token-that-is-secret";

/// A server that answers as the test says, and keeps every request.
class Scripted {
public:
    explicit Scripted(const std::function<sim::Response(const sim::Request &)> &answer) {
        m_endpoint->identity = sim::TlsIdentity::make("scheduler");
        m_endpoint->handler = [this, answer](const sim::Request &request) {
            m_requests.append(request);
            return answer(request);
        };
        m_port = must(m_server.listen(0, m_endpoint));
    }

    [[nodiscard]] SchedulerSetting setting(SchedulerKind kind = SchedulerKind::Slurm, Duration timeout = 30s) const {
        return {.name = "test",
                .kind = kind,
                .url = "https://127.0.0.1:" + QString::number(m_port),
                .fingerprint = m_endpoint->identity.fingerprint(),
                .timeout = timeout};
    }
    QList<sim::Request> requests() {
        QList<sim::Request> seen;
        m_server.call([&] { seen = m_requests; });
        return seen;
    }

private:
    std::shared_ptr<sim::Endpoint> m_endpoint = std::make_shared<sim::Endpoint>();
    QList<sim::Request> m_requests;
    int m_port = 0;
    sim::HttpServer m_server;
};

/// Single quotes stand for double ones.
sim::Response json(QByteArray text, int status = 200) {
    return {status, text.replace('\'', '"')};
}

/// A slurmrestd that has only this version, one idle node and no job.
sim::Response slurmrestd(int version, const sim::Request &request) {
    if (!request.target.startsWith("/slurm/v0.0." + QByteArray::number(version) + '/')) {
        return {404, "Unable find requested URL. Please view /openapi/v3 for API reference."};
    }
    return json("{'errors': [], 'meta': {'slurm': {'release': '24.05.1'}}, 'job_id': 7, 'jobs': [], 'reservations': [],"
                "'nodes': [{'name': 'gpu-01', 'state': ['IDLE'], 'gres': 'gpu:h100:8', 'partitions': ['a', 'b']}]}");
}

const sim::Response kNoPods = json("{'kind': 'PodList', 'items': []}");

/// What the schedulers' adapters send, and what they make of replies that no server here can be made to give.
class TestSchedulerHttp : public QObject {
    Q_OBJECT

private slots:
    void keepsTheTokenOffPlainHttp_data() {
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("allowsHttp");
        QTest::addColumn<bool>("isAccepted");
        QTest::newRow("https") << "https://slurm.invalid" << false << true;
        QTest::newRow("http") << "http://slurm.invalid" << false << false;
        QTest::newRow("allowed") << "http://slurm.invalid" << true << true;
        QTest::newRow("loopback") << "http://127.0.0.1:6820" << false << true;
        QTest::newRow("IPv6 loopback") << "http://[::1]:6820" << false << true;
        QTest::newRow("localhost") << "http://localhost:6820" << false << true;
        QTest::newRow("a name like loopback") << "http://127.0.0.1.invalid" << false << false;
        QTest::newRow("a user like loopback") << "http://localhost@slurm.invalid" << false << false;
        QTest::newRow("no scheme") << "slurm.invalid:6820" << true << false;
    }
    void keepsTheTokenOffPlainHttp() { // This only reads the text.
        QFETCH(const QString, url);
        QFETCH(const bool, allowsHttp);
        QTEST(static_cast<bool>(checkSchedulerUrl({.url = url, .allowsHttp = allowsHttp})), "isAccepted");
    }

    void sendsNothingWithAnUnsafeSetting() {
        Scripted server([](const sim::Request &) { return kNoPods; });
        SchedulerSetting setting = server.setting();
        VERIFY_HAS(failureOf(SchedulerRig(setting, "one\r\nX-Two: 2").scheduler->describe({})), "usage: The token");
        setting.url.replace("https", "http");
        VERIFY_HAS(failureOf(SchedulerRig(setting, kToken).scheduler->describe({})), "no certificate to compare");
        QVERIFY(server.requests().isEmpty());
    }

    void blanksATokenThatIsEchoed() {
        Scripted server([](const sim::Request &request) {
            return json("{'kind': 'Status', 'message': 'not " + request.headers.value("authorization") + "'}", 403);
        });
        SchedulerSetting setting = server.setting(SchedulerKind::Kubernetes);
        setting.url += "/clusters/c1/";
        VERIFY_HAS(failureOf(SchedulerRig(setting, kToken).scheduler->readNode("gpu-01", {})), "not Bearer [token]");
        QCOMPARE(server.requests().value(0).target, "/clusters/c1/api/v1/nodes/gpu-01");
    }

    void takesNoStrangersReplyForAnEmptyNode_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("a web page") << 200 << QByteArray("<html>Sign in</html>");
        QTest::newRow("other JSON") << 200 << QByteArray("{}");
        QTest::newRow("a redirect") << 302 << QByteArray();
        QTest::newRow("a wrong path") << 404 << QByteArray("{'kind': 'Status', 'reason': 'NotFound', 'details': {}}");
        QTest::newRow("a gateway") << 502 << QByteArray("Bad Gateway");
    }
    void takesNoStrangersReplyForAnEmptyNode() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        const Scripted server([&](const sim::Request &) { return json(body, status); });
        for (const SchedulerKind kind : {SchedulerKind::Slurm, SchedulerKind::Kubernetes}) {
            const SchedulerRig rig(server.setting(kind), kToken);
            QVERIFY(!rig.scheduler->describe({}));
            QVERIFY(!rig.scheduler->readNode("gpu-01", {}));
            QVERIFY(!rig.scheduler->workloads("gpu-01", {}));
            QVERIFY(!rig.jobs->poll({"fleet-one", {"gpu-01", {}}}, {}));
        }
    }

    void countsNoWaitForATurnAsTimeOut() {
        // Eleven turns of 300 ms outlast the time-out.
        const Scripted server([](const sim::Request &) { return sim::Response{.body = kNoPods.body, .delay = 300ms}; });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes, 2500ms), kToken);
        QCOMPARE(allAtOnce(64, [&](int) { return failureOf(rig.scheduler->workloads("gpu-01", {})); }),
                 QStringList(64, "no failure"));
    }

    void failsTheQueueWhenThePeerIsSilent() {
        Scripted server([](const sim::Request &) { return sim::Response{.delay = 1h}; });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes, 1s), kToken);
        for (const QString &failure :
             allAtOnce(64, [&](int) { return failureOf(rig.scheduler->workloads("gpu-01", {})); })) {
            QVERIFY2(failure.contains("unreachable: Kubernetes \"test\""), qPrintable(failure));
            QVERIFY(!failure.contains("BMC"));
        }
        QVERIFY(server.requests().size() < 64);
    }

    void stopsWhatIsWaitingForItsTurn() {
        Scripted server([](const sim::Request &) { return sim::Response{.delay = 1h}; });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes, 1h), kToken);
        const auto ask = [&rig](const std::stop_token &stop) {
            std::ignore = rig.scheduler->workloads("gpu-01", stop);
        };
        std::vector<std::jthread> holders(6);
        std::ranges::generate(holders, [&] { return std::jthread(ask); });
        QTRY_COMPARE(server.requests().size(), 6);
        const std::stop_source source;
        const std::jthread stopper([source] {
            systemClock().sleep(100ms, {}); // Sooner or later, the result must be the same.
            source.request_stop();
        });
        VERIFY_HAS(failureOf(rig.scheduler->workloads("gpu-01", source.get_token())), "cancelled: ");
        QCOMPARE(server.requests().size(), 6);
    }

    void sharesAListingOfJobs() {
        Scripted server([](const sim::Request &request) {
            sim::Response response = slurmrestd(43, request);
            response.delay = 300ms;
            return response;
        });
        const SchedulerRig rig(server.setting(), kToken);
        QCOMPARE(allAtOnce(64, [&](int) { return failureOf(rig.scheduler->workloads("gpu-01", {})); }),
                 QStringList(64, "no failure"));
        QVERIFY(server.requests().size() < 10);
    }

    void followsAnUpgradeOfSlurm() {
        std::atomic<int> version = 40;
        Scripted server([&](const sim::Request &request) { return slurmrestd(version, request); });
        const SchedulerRig rig(server.setting(), kToken);
        QCOMPARE(must(rig.scheduler->describe({})), "Slurm 24.05.1, REST v0.0.40");
        const qsizetype before = server.requests().size();
        QVERIFY(rig.workloads("gpu-01").isEmpty());
        QCOMPARE(server.requests().size(), before + 1);
        version = 45;
        QCOMPARE(must(rig.scheduler->describe({})), "Slurm 24.05.1, REST v0.0.45");
        version = 37;
        VERIFY_HAS(failureOf(rig.scheduler->describe({})), "unsupported: ");
    }

    void speaksEachVersionOfSlurm_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("gpus");
        QTest::addColumn<bool>("hasScriptInJob");
        QTest::newRow("23.02") << 39 << "gres:gpu:8" << false;
        QTest::newRow("23.11") << 40 << "gres/gpu:8" << false;
        QTest::newRow("24.11") << 42 << "gres/gpu:8" << true;
    }
    void speaksEachVersionOfSlurm() {
        QFETCH(const int, version);
        Scripted server([&](const sim::Request &request) { return slurmrestd(version, request); });
        const SchedulerRig rig(server.setting(), kToken);
        must(rig.jobs->start({"fleet-one", {"gpu-01", {}}, "true", 61s, 8}, {}));
        const QJsonObject job = QJsonDocument::fromJson(server.requests().back().body).object().value("job").toObject();
        QTEST(job["tres_per_node"].toString(), "gpus");
        QTEST(job.contains("script"), "hasScriptInJob");
        QCOMPARE(job["required_nodes"].toArray(), QJsonArray{"gpu-01"});
        QCOMPARE(job["shared"].toArray(), QJsonArray{"none"});
        QCOMPARE(job["partition"].toString(), "a,b");
        QCOMPARE(job["time_limit"]["number"].toInt(), 2);
        QVERIFY(job["memory_per_node"]["set"].toBool() && job["memory_per_node"]["number"] == 0);

        must(rig.scheduler->cordon("gpu-01", "hot", {}));
        const QByteArray drain = json("{'reason':'fleet-console: hot','state':['DRAIN']}").body;
        QVERIFY(
            std::ranges::any_of(server.requests(), [&](const sim::Request &request) { return request.body == drain; }));
        VERIFY_HAS(failureOf(rig.jobs->reserve({"gpu-01", {}}, {})), "control_host");
    }

    void readsNewerErrorsOfSlurm() {
        const Scripted server([](const sim::Request &request) {
            if (request.target.endsWith("node/gpu-99")) {
                return json("{'errors': [{'description': 'Failure to query node gpu-99', 'error_number': 0}]}");
            }
            if (request.method == "DELETE") {
                return json(
                    "{'errors': [], 'status': [{'error': {'code': 2002, 'string': 'Access/permission denied'}}]}");
            }
            if (request.target.contains("/job")) {
                return json("{'errors': [], 'jobs': [{'job_id': 7, 'job_state': ['RUNNING'], 'nodes': 'gpu-01'},"
                            "{'job_id': 8, 'job_state': ['CANCELLED', 'COMPLETING'], 'nodes': 'gpu-[01-02]'},"
                            "{'job_id': 9, 'job_state': ['SUSPENDED'], 'nodes': 'gpu-01', 'batch_flag': false},"
                            "{'job_id': 10, 'job_state': ['COMPLETED'], 'nodes': 'gpu-01'}]}");
            }
            return slurmrestd(43, request);
        });
        const SchedulerRig rig(server.setting(), kToken);
        QVERIFY(!must(rig.scheduler->readNode("gpu-99", {})).isKnown);
        const QList<Workload> found = rig.workloads("gpu-01");
        QCOMPARE(found.size(), 3);
        QVERIFY(!found[0].isLeaving && found[1].isLeaving);
        VERIFY_HAS(found[2].obstacle, "interactive");
        VERIFY_HAS(failureOf(rig.scheduler->signalCheckpoint(found[0].id, {})), "does not permit root");
    }

    void tellsWhetherASignalMayHaveArrived_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char *name, int status, int code, ErrorKind kind) {
            QTest::newRow(name) << status << code << nameOf(kind);
        };
        row("no connection", 500, 1800, ErrorKind::Unreachable);
        row("a backup in standby", 422, 2027, ErrorKind::Unreachable);
        row("a primary in standby", 422, 2131, ErrorKind::Unreachable);
        row("dropped by its rate limit", 422, 1805, ErrorKind::Unreachable);
        row("a job in transition", 422, 2020, ErrorKind::Busy);
        row("a full queue", 422, 2007, ErrorKind::Busy);
        row("a gateway's rate limit", 429, 0, ErrorKind::Busy);
        row("a socket's time-out", 500, 5004, ErrorKind::OutcomeUnknown);
        row("nothing received", 500, 1802, ErrorKind::OutcomeUnknown);
        row("a gateway's time-out", 504, 0, ErrorKind::OutcomeUnknown);
        row("a lost reply", 0, 0, ErrorKind::OutcomeUnknown);
        row("a refusal", 422, 2036, ErrorKind::Rejected);
    }
    void tellsWhetherASignalMayHaveArrived() {
        QFETCH(const int, status);
        QFETCH(const int, code);
        const Scripted server([&](const sim::Request &request) {
            if (request.method != "DELETE") {
                return json("{'errors': [], 'jobs': [{'job_id': 7, 'job_state': ['RUNNING'], 'nodes': 'gpu-01'}]}");
            }
            return code == 0 ? sim::Response{.status = status, .isLost = status == 0}
                             : json("{'errors': [{'error_number': " + QByteArray::number(code) + "}]}", status);
        });
        const SchedulerRig rig(server.setting(), kToken);
        QTEST(failureOf(rig.scheduler->signalCheckpoint("7:0:gpu-01", {})).section(u':', 0, 0), "kind");
    }

    void tellsWhetherScontrolMayHaveActed() {
        QVERIFY(slurm::outageIn("Socket timed out on send/recv operation") == ErrorKind::OutcomeUnknown);
        QVERIFY(slurm::outageIn("Unable to contact slurm controller (receive failure)") == ErrorKind::OutcomeUnknown);
        QVERIFY(slurm::outageIn("Unable to contact slurm controller (connect failure)") == ErrorKind::Unreachable);
        QVERIFY(slurm::outageIn("Slurm backup controller in standby mode") == ErrorKind::Unreachable);
        QVERIFY(!slurm::outageIn("Invalid node state specified"));
    }

    void waitsForAnEvictionThatIsPutOff_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("said");
        QTest::newRow("its namespace is going")
            << 403 << QByteArray("'details': {'causes': [{'reason': 'NamespaceTerminating', 'message': 'a is going'}]}")
            << "waits: a is going.";
        QTest::newRow("an operator is moving it")
            << 429 << QByteArray("'message': 'admission webhook vm denied the request: migrating'")
            << "waits: admission webhook vm";
        QTest::newRow("the server is busy") << 429 << QByteArray("'message': 'Too many requests'") << "busy: ";
        QTest::newRow("no right") << 403 << QByteArray("'message': 'forbidden'") << "rejected: ";
    }
    void waitsForAnEvictionThatIsPutOff() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, fields);
        QFETCH(const QString, said);
        const Scripted server([&](const sim::Request &request) {
            return request.method == "POST" ? json("{'kind': 'Status', " + fields + '}', status)
                                            : json("{'metadata': {'namespace': 'a', 'name': 'web', 'uid': 'u1'}}");
        });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes), kToken);
        const auto evicted = rig.scheduler->evict("a/web/u1", {});
        VERIFY_HAS(evicted ? QString("waits: " + *evicted) : failureOf(evicted), said);
    }

    void saysWhyADeletedPodLingers() {
        FakeClock clock;
        const QByteArray deleted = "{'metadata': {'deletionTimestamp': '" + isoTimeText(clock.now()).toUtf8() + '\'';
        const Scripted server([&](const sim::Request &) {
            return json("{'kind': 'PodList', 'items': [" + deleted + "}}, " + deleted + ", 'finalizers': ['a/b']}}]}");
        });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes), kToken, {}, clock);
        QCOMPARE(rig.workloads("gpu-01").value(0).obstacle, "");
        clock.advance(10min);
        const QList<Workload> found = rig.workloads("gpu-01");
        VERIFY_HAS(found.value(0).obstacle, "The node may be down");
        VERIFY_HAS(found.value(1).obstacle, "finalizer a/b");
    }

    void surveysAsManyPodsAsAClusterMayHave() {
        int pagesLeft = 150'000 / 500;
        const Scripted server([&](const sim::Request &request) {
            const bool hasMore = request.target.startsWith("/api/v1/pods?limit=500&") && --pagesLeft > 0;
            return hasMore ? json("{'kind': 'PodList', 'metadata': {'continue': 'more'}, 'items': []}") : kNoPods;
        });
        const SchedulerRig rig(server.setting(SchedulerKind::Kubernetes), kToken);
        QCOMPARE(failureOf(rig.scheduler->survey({})), "no failure");
    }

    void staysDrainedUntilTheReservationHasBegun() {
        Scripted server([](const sim::Request &) {
            return json("{'errors': [], 'reservations': [{'name': 'fleet-gpu-01', 'node_list': 'gpu-01'}],"
                        "'nodes': [{'name': 'gpu-01', 'state': ['IDLE', 'DRAIN'], 'reason': 'fleet-console: tests'}]}");
        });
        FakeClock clock;
        const SchedulerRig rig(server.setting(), kToken, {}, clock);
        VERIFY_HAS(failureOf(rig.jobs->reserve({"gpu-01", {}}, {})), "busy: The reservation of gpu-01");
        QVERIFY(std::ranges::all_of(server.requests(),
                                    [](const sim::Request &request) { return request.method == "GET"; }));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSchedulerHttp)
#include "tst_scheduler_http.moc"
