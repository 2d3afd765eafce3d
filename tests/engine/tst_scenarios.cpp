#include "tests/support/WatchedRig.h"

using namespace fleet;
using namespace fleet::test;
using sim::Cure;
using sim::LiveFault;
using Stage = IncidentStage;

namespace {

const QString &kNode = kAmiNode;

/// Things that have gone wrong for people who run fleets, each played on the whole engine and the simulator.
class TestScenarios : public QObject {
    Q_OBJECT

private slots:
    void s01OneJobDiesAnd77NodesComplain() {
        WatchedRig rig({.servers = 77, .isHealthy = true}, 1);
        const int job = rig.systems().addCustomerJob(rig.servers());
        rig.runFor(30s);
        rig.systems().crashJob(job);
        rig.systems().logKernel(kNode, xidLine(62));
        rig.runFor(31s);

        QCOMPARE(rig.queue().size(), 2);
        for (const Incident &incident : rig.queue()) {
            if (incident.isShared()) {
                QVERIFY(rig.fleet().devicesOf(incident).size() >= 76);
                VERIFY_HAS(incident.shared.value(0), QString("job %1").arg(job));
            } else {
                QCOMPARE(incident.lead().rule.name, "xid-reset");
            }
        }
        QCOMPARE(rig.deeds(kNode).value(0), "cordon");
        for (const QString &node : rig.servers().mid(1)) {
            QCOMPARE(rig.deeds(node), QStringList());
        }
    }

    void s02AFloodFromOneNode() {
        WatchedRig rig;
        rig.systems().addCustomerJob({kNode}, false); // It cannot be moved, so the flood goes on.
        const Instant start = rig.clock.now();
        const auto flood = [&rig](int rounds) {
            for (int round = 0; round < rounds; ++round) {
                for (int variant = 0; variant < 29; ++variant) {
                    rig.hear(kNode, xidLine(95) + QString::number(variant), {}, 138);
                }
                rig.runFor(50ms);
            }
        };
        flood(50);
        const qsizetype journalled = rig.events(kNode, {}).size();
        rig.hear(kIdracNode, xidLine(79));
        must(rig.engine().tick());
        QVERIFY(rig.device(kIdracNode).hold(HoldKind::Cordon) != nullptr);
        flood(150);
        rig.runFor(3s);

        QCOMPARE(rig.events(kNode, {}).size(), journalled);
        const QList<const Incident *> open = rig.fleet().openIncidentsOn(rig.device(kNode).id);
        QCOMPARE(open.size(), 1);
        QCOMPARE(open.first()->lead().count, 200 * 29 * 138);
        QVERIFY(open.first()->lead().firstAt == start && open.first()->lead().lastAt > start + 9s);
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain:running"}));
    }

    void s03AnOldEventComesBack() {
        WatchedRig rig;
        const Instant faultAt = rig.clock.now();
        must(rig.systems().inject(kNode, LiveFault::GpuOffBus));
        rig.systems().logKernel(kNode, xidLine(151));
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.incidentOn(kNode).symptoms.size(), 2);
        rig.systems().addCustomerJob({kNode});

        rig.restart();
        rig.runFor(1min);
        rig.hear(kNode, xidLine(119, 3), faultAt);
        rig.hear(kNode, xidLine(79), faultAt);
        rig.runFor(5min);
        QCOMPARE(rig.queue().size(), 0);
        QCOMPARE(rig.count(kNode, "reboot"), 1);
        QCOMPARE(rig.count(kNode, "requeue"), 0);
        VERIFY_HAS(rig.events(kNode, "signal.covered").join(u'\n'), "has covered it");
    }

    void s04CancelledIsNotFinished() {
        WatchedRig rig;
        rig.useRules(
            "rules: [{name: hot, remedy: reboot, clears_after: 1m, when: {metric: gpu-throttle, reasons: hw-thermal}},"
            " {name: thermal-throttle, mode: off}]");
        rig.systems().addCustomerJob({kNode}, false);
        must(rig.systems().inject(kNode, LiveFault::ThermalThrottle));
        QVERIFY(rig.reaches(kNode, Stage::Drain));
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        rig.runFor(5min);
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain:cancelled", "uncordon"}));
        QCOMPARE(rig.count(kNode, "reboot"), 0);
        QVERIFY(!rig.systems().slurmNode(kNode).isDrained);
    }

    void s04LooksAgainJustBeforeTheReboot() {
        WatchedRig rig;
        rig.hear(kNode, xidLine(79));
        QVERIFY(rig.reaches(kNode, Stage::Remedy));
        rig.submit(ActionKind::Uncordon, kNode, "rule:gpu-off-bus");
        QVERIFY(rig.reaches(kNode, Stage::Stuck));
        rig.runFor(5min);
        QCOMPARE(rig.count(kNode, "reboot"), 0);
        VERIFY_HAS(rig.incidentOn(kNode).next, "A person has lifted its cordon");
    }

    void s05InProgressForEver() {
        WatchedRig rig;
        rig.systems().setRebootRefused(kNode, true);
        rig.hear(kNode, xidLine(79));
        QVERIFY(rig.reaches(kNode, Stage::Stuck));
        rig.runFor(10min);
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain", "reboot:failed", "reboot:failed", "reboot:failed"}));
        VERIFY_HAS(rig.incidentOn(kNode).next, "Access denied");
        QVERIFY(rig.systems().slurmNode(kNode).isDrained);

        rig.systems().setRebootRefused(kNode, false);
        QCOMPARE(rig.handle(ActionKind::ApproveRemedy, rig.incidentOn(kNode).id).status, ActionStatus::Done);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
    }

    void s06ASecondFaultDuringTheFirstRepair() {
        WatchedRig rig;
        rig.hear(kNode, xidLine(79));
        QVERIFY(rig.runFor(5min, [&] { return rig.count(kNode, "reboot") == 1; }));
        rig.clock.advance(2s); // It is up again, and we have not yet looked.
        rig.hear(kNode, xidLine(79));
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain", "reboot", "power-cycle", "burn-in", "uncordon"}));
    }

    void s07SomebodyElsesCordon() {
        WatchedRig rig;
        rig.systems().drainAsSomebodyElse(kNode, "new cables");
        rig.perform(ActionKind::Cordon, kIdracNode, {}, "bob");
        for (const QString &node : {kNode, kIdracNode}) {
            must(rig.systems().inject(node, LiveFault::LinkFlap));
        }
        rig.useRules("rules: [{name: link-flap, clears_after: 2m}]");
        QVERIFY(rig.reaches(kNode, Stage::Resolved) && rig.reaches(kIdracNode, Stage::Resolved));

        QCOMPARE(rig.systems().slurmNode(kNode).reason, "new cables");
        const QList<Hold> holds = rig.device(kNode).holds;
        QVERIFY(holds.size() == 1 && holds.first().kind == HoldKind::Outside &&
                holds.first().reason.contains(u"new cables"));
        QCOMPARE(rig.device(kIdracNode).holds.value(0).owner, "bob");
        QVERIFY(rig.systems().slurmNode(kNode).isDrained && rig.systems().slurmNode(kIdracNode).isDrained);
    }

    void s08HealthyWhileIdle() {
        WatchedRig rig;
        must(rig.systems().inject(kNode, LiveFault::Xid95, Cure::Reboot));
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.deeds(kNode),
                 QStringList({"cordon", "drain", "gpu-reset", "burn-in:failed", "reboot", "burn-in", "uncordon"}));
    }

    void s08ATestThatDidNotRunIsNoPass() {
        WatchedRig rig;
        rig.editSettings([](Settings &settings) { settings.burnIn.plan = "host-retest"; });
        // Their rules name different plans, so the site's own is used, and that one never works a GPU.
        rig.hear(kNode, xidLine(62));
        rig.hear(kNode, "mce: Uncorrected hardware memory error in user-access at 3f8a21c7c0");
        QVERIFY(rig.reaches(kNode, Stage::Stuck));
        VERIFY_HAS(rig.incidentOn(kNode).next, "did not run: gemm");
        QVERIFY(rig.systems().slurmNode(kNode).isDrained);
    }

    void s09TheRackIsTheFault() {
        WatchedRig rig({.servers = 10, .isHealthy = true});
        const QStringList struck = rig.servers().mid(0, 3);
        for (const QString &node : struck) {
            rig.systems().addCustomerJob({node});
            rig.hear(node, "mlx5_core 0000:18:00.0: device's health compromised - reached miss count");
            rig.runFor(300ms);
        }
        rig.runFor(10min);
        QCOMPARE(rig.queue().size(), 1);
        const Incident cause = rig.queue().first();
        QCOMPARE(cause.shared.value(0), "rack A01");
        QCOMPARE(cause.stage, Stage::Approval);
        QCOMPARE(rig.fleet().devicesOf(cause).size(), 3);
        for (const QString &node : struck) {
            QCOMPARE(rig.count(node, "reboot"), 0);
            QVERIFY(rig.systems().slurmNode(node).isDrained);
        }

        rig.editSettings([](Settings &settings) { settings.roles = {{"ann", Role::Lead}, {"bob", Role::Operator}}; });
        QCOMPARE(rig.handle(ActionKind::ApproveRemedy, cause.id, "bob").status, ActionStatus::Refused);
        QCOMPARE(rig.handle(ActionKind::ApproveRemedy, cause.id).status, ActionStatus::Done);
        QVERIFY(rig.runFor(5min, [&] { return rig.count(struck.first(), "reboot") == 1; }));
    }

    void s10HarmlessManyTimesOver() {
        WatchedRig rig;
        rig.editSettings([](Settings &settings) { settings.telemetry = {}; });
        for (int round = 0; round < 224; ++round) {
            for (const QString &node : rig.servers()) {
                rig.hear(node, xidLine(45));
            }
            rig.runFor(48s);
        }
        QCOMPARE(rig.queue().size(), 1);
        for (const QString &node : rig.servers()) {
            QCOMPARE(rig.incidentOn(node).lead().count, 224);
            QVERIFY(rig.deeds(node).isEmpty() && rig.device(node).isSchedulable());
        }
    }

    void s11ALinkThatFlappedOnce() {
        WatchedRig rig;
        rig.useRules("rules: [{name: link-flap, clears_after: 5m}]");
        must(rig.systems().inject(kNode, LiveFault::LinkFlap));
        must(rig.systems().inject(kIdracNode, LiveFault::LinkFlap, Cure::Never));
        QVERIFY(rig.reaches(kNode, Stage::Settling));
        rig.runFor(4min);
        QVERIFY(rig.systems().slurmNode(kNode).isDrained);
        QVERIFY(rig.reaches(kNode, Stage::Resolved, 2min));
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain", "uncordon"}));
        QCOMPARE(rig.incidentOn(kNode).lead().part.left(6), "mlx5_1");
        rig.runFor(10min);
        QVERIFY(rig.incidentOn(kIdracNode).isOpen() && rig.systems().slurmNode(kIdracNode).isDrained);
    }

    void s12TheGaugeThatRemembers() {
        WatchedRig rig;
        rig.systems().setXidGauge(kNode, 1, 62);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        rig.runFor(3min);
        rig.restart();
        rig.runFor(3min);
        QCOMPARE(rig.fleet().incidents().size(), 1);
        QCOMPARE(rig.count(kNode, "gpu-reset"), 1);

        rig.useRules("rules: [{name: xid-reset, mode: ask}]");
        rig.systems().setXidGauge(kIdracNode, 1, 62);
        QVERIFY(rig.reaches(kIdracNode, Stage::Approval));
        rig.systems().setXidGauge(kIdracNode, 1, 0);
        rig.runFor(5min);
        QCOMPARE(rig.incidentOn(kIdracNode).stage, Stage::Approval);
    }

    void s13FreshRepliesFrozenNumbers() {
        WatchedRig rig;
        QCOMPARE(rig.health(kNode), Health::Ok);
        must(rig.systems().inject(kNode, LiveFault::ExporterFrozen, Cure::Never));
        rig.runFor(3min);
        QCOMPARE(rig.health(kNode), Health::Unknown);
        QCOMPARE(rig.incidentOn(kNode).lead().rule.name, "frozen-exporter");
        QVERIFY(rig.deeds(kNode).isEmpty());
        rig.systems().clear(kNode);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.health(kNode), Health::Ok);
    }

    void s14TheXidThatTheMetricMissed() {
        WatchedRig rig;
        rig.systems().logKernel(kNode, xidLine(62));
        rig.systems().logKernel(kNode, xidLine(45));
        rig.systems().setXidGauge(kNode, 1, 45);
        must(rig.systems().inject(kIdracNode, LiveFault::DoubleBitEcc)); // In the log, the gauge and the counter.
        QVERIFY(rig.runFor(5min, [&] { return rig.count(kNode, "gpu-reset") == 1; }));
        VERIFY_HAS(rig.events(kNode, "incident.opened").join(u'\n'), "Xid 62");
        QVERIFY(rig.reaches(kIdracNode, Stage::Resolved));
        QCOMPARE(rig.incidentOn(kIdracNode).symptoms.size(), 1);
        QCOMPARE(rig.incidentOn(kIdracNode).lead().count, 1);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestScenarios)
#include "tst_scenarios.moc"
