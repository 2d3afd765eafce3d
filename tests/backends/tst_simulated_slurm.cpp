#include "tests/backends/SimulatorBench.h"

using namespace fleet;
using namespace fleet::test;

namespace {

QJsonObject nodeState(const char *state, const QString &reason = {}) {
    return {{"state", QJsonArray{state}}, {"reason", reason}};
}

class TestSimulatedSlurm : public QObject {
    Q_OBJECT

private slots:
    void slurmKeepsCustomersOffDrainedAndReservedNodes() {
        Bench bench({.servers = 1, .isHealthy = true});
        const QString node = "node/" + kAmiNode;
        QCOMPARE(bench.slurmError("POST", node, nodeState("DRAIN", "ours")), 0);
        const int customer = bench.systems().addCustomerJob();
        const QJsonObject reservation{{"name", "tests"},
                                      {"node_list", QJsonArray{kAmiNode}},
                                      {"users", QJsonArray{"root"}},
                                      {"duration", QJsonObject{{"set", true}, {"number", 60}}}};
        QCOMPARE(bench.slurmError("POST", "reservation", reservation), 0);
        const int test = bench.submit(bench.jobFor(planned("dcgm"), {kAmiNode}), "tests");
        QCOMPARE(bench.slurmState(test), "PENDING");
        QCOMPARE(bench.slurmBody("GET", node).value(u"nodes")[0][u"state"].toArray(),
                 (QJsonArray{"IDLE", "RESERVED", "DRAIN"}));

        QCOMPARE(bench.slurmError("POST", node, nodeState("RESUME")), 0);
        QCOMPARE(bench.slurmError("POST", node, nodeState("RESUME")), 2028);
        QCOMPARE(bench.slurmState(test), "RUNNING");
        QCOMPARE(bench.slurmError("DELETE", "reservation/tests"), 2055);
        bench.clock.advance(kTestTime);
        QCOMPARE(bench.slurmState(test), "COMPLETED");
        QCOMPARE(bench.systems().testJobs(kAmiNode).values(), QList{sim::TestJob::State::Ended});
        QCOMPARE(bench.slurmState(customer), "PENDING");

        QCOMPARE(bench.slurmError("DELETE", "reservation/tests"), 0);
        QCOMPARE(bench.effects()[kAmiNode], (QMap<QString, int>{{"cordon", 1},
                                                                {"reserve", 1},
                                                                {"uncordon", 1},
                                                                {"test-job", 1},
                                                                {"unreserve", 1},
                                                                {"customer-job", 1}}));
        bench.clock.advance(1min);
        QCOMPARE(must(bench.slurm("GET", QString("job/%1").arg(test))).status, 404);
    }

    void theHallsSettingsRunATestThroughSlurm() {
        Bench bench;
        const SchedulerSetting &setting = bench.settings.schedulers.first();
        const auto scheduler = bench.connector().scheduler(setting, bench.settings.ssh);
        bench.jobs = bench.connector().jobs(&setting, bench.settings.ssh);
        QVERIFY(must(scheduler->cordon(kAmiNode, "new", {})).isCordonedByUs);
        bench.systems().addCustomerJob({kAmiNode});
        must(bench.jobs->reserve(bench.host(kAmiNode), {}));
        QCOMPARE(bench.judge(planned("gemm"), {kAmiNode}).verdict(), TestVerdict::Pass);
        QCOMPARE(bench.systems().slurmJobs().last().state, sim::SlurmJob::State::Completed);

        must(scheduler->cordon(kAmiNode, "tested", {}));
        must(bench.jobs->release(bench.host(kAmiNode), {}));
        QVERIFY(bench.systems().reservations().isEmpty() && bench.systems().testJobs(kAmiNode).isEmpty());
        QCOMPARE(bench.effects()[kAmiNode]["customer-job"], 0);
        bench.systems().drainAsSomebodyElse(kIdracNode, "Fan noise");
        VERIFY_HAS(must(scheduler->readNode(kIdracNode, {})).otherCordon, "Fan noise");
    }

    void slurmSignalsAndRequeues() {
        Bench bench;
        const int careful = bench.systems().addCustomerJob({kAmiNode, kSupermicroNode});
        const int careless = bench.systems().addCustomerJob({kIdracNode}, false, false);
        QCOMPARE(bench.slurmJob(careful)[u"nodes"].toString(), "gpu-a01-[1-2]");
        const auto requeue = [&bench](int id) {
            return must(
                bench.sshTo(bench.settings.schedulers.first().controlHost, {QString("scontrol requeue %1").arg(id)}));
        };
        for (const int id : {careful, careless}) {
            QCOMPARE(bench.slurmError("DELETE", QString("job/%1?signal=USR1").arg(id)), 0);
        }
        QCOMPARE(bench.slurmState(careful), "RUNNING");
        QCOMPARE(bench.slurmState(careless), "FAILED");
        VERIFY_HAS(requeue(careless).err, "disabled");
        QCOMPARE(requeue(careful).exitStatus, 0);
        QCOMPARE(bench.slurmState(careful), "PENDING");
        bench.clock.advance(2min);
        QCOMPARE(bench.slurmState(careful), "RUNNING");
        QCOMPARE(bench.effects()[kSupermicroNode],
                 (QMap<QString, int>{{"customer-job", 2}, {"checkpoint", 1}, {"requeue", 1}}));
    }

    void slurmFailsTheJobOfADeadNode() {
        Bench bench;
        const int id = bench.submit(bench.jobFor(planned("hpl"), {kAmiNode}));
        bench.systems().killHost(kAmiNode);
        bench.clock.advance(1s);
        QCOMPARE(bench.slurmState(id), "RUNNING");
        bench.clock.advance(4s);
        QCOMPARE(bench.slurmState(id), "NODE_FAIL");
        QVERIFY(bench.systems().slurmNode(kAmiNode).hasTimedOut);
        bench.systems().reviveHost(kAmiNode);
        QCOMPARE(bench.slurmState(bench.submit(bench.jobFor(planned("hpl"), {kAmiNode}))), "RUNNING");
    }

    void slurmCanBeDownOrRefuseItsToken() {
        Bench bench;
        QCOMPARE(must(bench.slurm("GET", "ping", {}, "v0.0.42")).status, 404);
        QCOMPARE(bench.slurmError("GET", "node/nowhere"), 2018);
        bench.systems().expireToken();
        QCOMPARE(bench.slurmError("GET", "nodes"), 1007);
        must(bench.systems().renewToken());
        bench.systems().setSlurmDown(true);
        QVERIFY(bench.slurm("GET", "ping").failedWith(ErrorKind::Unreachable));
        bench.systems().setSlurmDown(false);
        QCOMPARE(bench.slurmBody("GET", "nodes").value(u"nodes").toArray().size(), 3);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSimulatedSlurm)
#include "tst_simulated_slurm.moc"
