#include "app/sim/Systems.h"
#include "tests/support/ServedHall.h"

using namespace fleet;
using namespace fleet::test;

namespace {

qsizetype serversIn(ServedHall &hall, const QString &lifecycle) {
    return hall.ctl({"node", "list", "--filter", "role:server lifecycle:" + lifecycle}).json.toArray().size();
}

class TestBurnInCommands : public QObject {
    Q_OBJECT

private slots:
    void aHallGoesFromTheDockToAReport() {
        ServedHall hall({.servers = 8, .isHealthy = true});
        hall.simulator.systems().setFault(kIdracNode, sim::Fault::SlowGpu, 3);
        hall.importInventory();
        QCOMPARE(hall.ctl({"burn-in", "status"}).status, 2);
        hall.ctl({"enroll", "--all"});
        QCOMPARE(hall.ctl({"run", "--until-idle"}).status, 0);
        QCOMPARE(serversIn(hall, "available"), 7);

        const Ran status = hall.ctl({"burn-in", "status"});
        QCOMPARE(status.json[u"passed"], 7);
        QCOMPARE(status.json[u"nodes"][2][u"findings"][0][u"part"], "GPU 3");
        VERIFY_HAS(hall.ctl({"node", "show", kIdracNode}).json[u"findings"][0][u"text"].toString(), "serial");
        const Ran output = hall.ctl({"burn-in", "output", kIdracNode, "gemm"});
        VERIFY_HAS(output.json[u"output"].toString(), "Gflop/s");
        QVERIFY(output.json[u"readings"][u"GPU 3"].toArray().size() > 50);
        QCOMPARE(hall.ctl({"burn-in", "output", kIdracNode, "gem"}).status, 2);

        const QStringList preflight{"burn-in",     "preflight", "--filter",
                                    "role:server", "--output",  hall.path("report.pdf")};
        const Ran notReady = hall.ctl(preflight);
        QCOMPARE(notReady.status, 1);
        QCOMPARE(notReady.json[u"gpus_ready"], 56);
        QCOMPARE(notReady.json[u"tests"][3][u"figures"][1][u"outliers"][0][u"name"], kIdracNode + " GPU 3");
        QVERIFY(contentsOf(hall.path("report.pdf")).startsWith("%PDF"));

        // Still slow, it does not pass by being alone; mended, it does.
        QCOMPARE(hall.ctl({"burn-in", "rerun", "--yes", "--wait"}).status, 1);
        hall.simulator.systems().setFault(kIdracNode, sim::Fault::None);
        QCOMPARE(hall.ctl({"burn-in", "rerun", "--yes", "--wait"}).status, 0);
        QCOMPARE(hall.ctl(preflight).status, 0);
        QCOMPARE(hall.ctl({"burn-in", "list"}).json.toArray().size(), 3);
        QCOMPARE(hall.ctl({"journal", "verify"}).status, 0);
    }

    void aSitesOwnTestNeedsOnlyYaml() {
        ServedHall hall({.servers = 1, .isHealthy = true});
        save(hall.path("store/plans/own.yaml"),
             "tests:\n  - {name: hello, command: echo rate 4, duration: 1s, judge: patterns,\n"
             "     patterns: {figures: {rate: 'rate (\\d+)'}}, limits: {figure: rate, min: 5}}\n");
        QCOMPARE(hall.ctl({"burn-in", "plans"}).json.toArray().size(), 6);
        hall.ctl({"settings", "set", "burn_in.plan", "own"});
        hall.importInventory();
        hall.ctl({"enroll", "--all"});
        hall.ctl({"run", "--until-idle"});
        VERIFY_HAS(hall.ctl({"burn-in", "show", kAmiNode}).json[u"findings"][0][u"text"].toString(),
                   "rate 4, under the limit of 5");
        VERIFY_HAS(
            hall.ctl({"burn-in", "start", kAmiNode, "--plan", "nope", "--yes", "--wait"}).json[0][u"cause"].toString(),
            "no burn-in plan");
    }

    void aSchedulerIsSetUpAndAsked() {
        ServedHall hall({.servers = 1, .isHealthy = true});
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        const QJsonValue known = hall.ctl({"settings", "show"}).json[u"schedulers"][0];
        QCOMPARE(hall.ctl({"scheduler", "remove", "slurm"}).status, 0);
        VERIFY_HAS(hall.ctl({"action", "preview", "drain", kAmiNode}).json[0][u"cause"].toString(), "No scheduler");
        const QStringList add{"scheduler", "add", "main", "url=" + known[u"url"].toString(),
                              "fingerprint=" + known[u"fingerprint"].toString()};
        const Ran refused = hall.ctl(add + QStringList{"token=hunter2"});
        QVERIFY(refused.status == 2 && !refused.err.contains(u"hunter2"));
        QCOMPARE(hall.ctl(add + QStringList{"token=" + known[u"token"].toString()}).status, 0);
        VERIFY_HAS(hall.ctl({"scheduler", "test"}).json[0][u"answer"].toString(), "Slurm");
        hall.simulator.systems().addCustomerJob({kAmiNode});
        QCOMPARE(hall.ctl({"scheduler", "node", kAmiNode}).json[u"workloads"].toArray().size(), 1);
        VERIFY_HAS(hall.ctl({"action", "preview", "drain", kAmiNode}).json[0][u"running"].toString(), "job ");
        hall.simulator.systems().expireToken();
        QCOMPARE(hall.ctl({"scheduler", "test"}).status, 3);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestBurnInCommands)
#include "tst_burn_in_commands.moc"
