#include "models/operations/IncidentWork.h"
#include "tests/support/WatchedRig.h"

using namespace fleet;
using namespace fleet::test;
using sim::LiveFault;
using Stage = IncidentStage;

namespace {

const QString &kNode = kAmiNode;

void leaseTo(WatchedRig &rig, const QString &node, TenantPolicy policy) {
    rig.importCsv(("name,site,tenant\n" + node + ",Sim Hall 1,Acme\n").toUtf8());
    must(saveTenant(rig.workspace(), {.name = "Acme", .policy = policy, .sla = 4h}));
    rig.runFor(1s);
}

void switchAutomation(WatchedRig &rig, ActionKind kind) {
    QCOMPARE(rig.handle(kind, {}).status, ActionStatus::Done);
}

class TestRemediation : public QObject {
    Q_OBJECT

private slots:
    void takesAFailedGpuRoundTheLadderAndSaysWhy() {
        WatchedRig rig;
        rig.systems().addCustomerJob({kNode});
        must(rig.systems().inject(kNode, LiveFault::DoubleBitEcc));
        QVERIFY(rig.reaches(kNode, Stage::Test));
        QCOMPARE(rig.health(kNode), Health::Failed);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.deeds(kNode), QStringList({"cordon", "drain", "gpu-reset", "burn-in", "uncordon"}));
        QVERIFY(rig.count(kNode, "checkpoint") == 1 && rig.count(kNode, "requeue") == 1);
        QVERIFY(rig.device(kNode).isSchedulable() && !rig.systems().slurmNode(kNode).isDrained);
        QCOMPARE(rig.health(kNode), Health::Ok);

        const Incident incident = rig.incidentOn(kNode);
        VERIFY_HAS(incident.lead().part, "serial 165");
        const auto captured =
            std::ranges::find_if(incident.notes, [](const IncidentNote &note) { return !note.evidenceId.isEmpty(); });
        VERIFY_HAS(must(rig.workspace().services().store.record("evidence", captured->evidenceId)), "double bit error");
        const QString why = rig.action(captured->actionId).grounds.join(u'\n');
        for (const char *part :
             {"Rule double-bit-ecc, version ", "Reading at", "Budget of rack A01: 1 of 2", "Circuit breaker"}) {
            VERIFY_HAS(why, part);
        }
        QCOMPARE(must(rig.workspace().services().store.verify()).problem, "");
    }

    void climbsOnEachRepeatAndEndsInRepairWithASpare() {
        WatchedRig rig({.servers = 4, .isHealthy = true});
        rig.importCsv("name,site,cluster\ngpu-a01-1,Sim Hall 1,train\ngpu-a01-4,Sim Hall 1,spare-pool\n");
        rig.editSettings([](Settings &settings) { settings.remediation.retireAfter = 1; });
        for (const char *effect : {"gpu-reset", "reboot", "power-cycle"}) {
            rig.runFor(1min);
            rig.hear(kNode, xidLine(62));
            QVERIFY(rig.reaches(kNode, Stage::Cordon) && rig.reaches(kNode, Stage::Resolved));
            QCOMPARE(rig.count(kNode, effect), 1);
        }
        rig.runFor(1min);
        rig.hear(kNode, xidLine(62));
        QVERIFY(rig.reaches(kNode, Stage::Repair));
        const Incident incident = rig.incidentOn(kNode);
        QCOMPARE(rig.device(kNode).lifecycle, Lifecycle::Repair);
        VERIFY_HAS(incident.next, "GPU 1");
        QVERIFY(incident.isRetirementProposed && incident.spareId == rig.device("gpu-a01-4").id);
        QCOMPARE(rig.device("gpu-a01-4").cluster, "train");

        rig.submit(ActionKind::BurnIn, kNode, "gpu-retest");
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QVERIFY(rig.device(kNode).isSchedulable());
    }

    void startsLowAgainAfterTheWindow() {
        WatchedRig rig;
        rig.editSettings([](Settings &settings) { settings.remediation.repeatWindow = 3min; });
        for (int round = 1; round <= 2; ++round) {
            rig.hear(kNode, xidLine(62));
            QVERIFY(rig.reaches(kNode, Stage::Cordon) && rig.reaches(kNode, Stage::Resolved));
            QCOMPARE(rig.count(kNode, "gpu-reset"), round);
            rig.runFor(4min);
        }
    }

    void goesPastARemedyThatCannotReachTheHost() {
        WatchedRig rig;
        must(rig.systems().inject(kNode, LiveFault::Silent));
        rig.hear(kNode, xidLine(62));
        QVERIFY(rig.reaches(kNode, Stage::Resolved, 1h));
        QCOMPARE(rig.count(kNode, "power-cycle"), 1);
    }

    void neverDisturbsANodeForSilence() {
        WatchedRig rig;
        must(rig.systems().inject(kNode, LiveFault::Silent));
        rig.runFor(90s);
        QCOMPARE(rig.health(kNode), Health::Unknown);
        rig.runFor(20min);
        QCOMPARE(rig.incidentOn(kNode).lead().rule.name, "silent-node");
        QVERIFY(rig.deeds(kNode).isEmpty());
    }

    void followsEachModeOfARule() {
        WatchedRig rig({.servers = 8, .isHealthy = true});
        rig.useRules(
            "rules: [{name: xid-reset, mode: off}, {name: gpu-off-bus, mode: observe}, {name: xid-reboot, mode: ask}]");
        rig.runFor(1s);
        rig.hear(kAmiNode, xidLine(62));
        rig.hear(kSupermicroNode, xidLine(79));
        rig.hear(kIdracNode, xidLine(151));
        rig.runFor(6min);
        QVERIFY(rig.incidentOn(kAmiNode).id.isEmpty());
        QCOMPARE(rig.incidentOn(kSupermicroNode).stage, Stage::Open);
        QCOMPARE(rig.incidentOn(kIdracNode).stage, Stage::Approval);
        QVERIFY(rig.incidentOn(kIdracNode).handling.escalatedAt != Instant{});
        QVERIFY(rig.deeds(kSupermicroNode).isEmpty() && rig.deeds(kIdracNode).isEmpty());
        rig.handle(ActionKind::ApproveRemedy, rig.incidentOn(kIdracNode).id);
        QVERIFY(rig.reaches(kIdracNode, Stage::Resolved));
    }

    void keepsToATenantsPolicy_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QStringList>("deeds");
        QTest::newRow("ask") << "ask" << QStringList{"cordon"};
        QTest::newRow("when idle") << "when-idle" << QStringList{"cordon", "drain:running"};
        QTest::newRow("drain") << "drain" << QStringList{"cordon", "drain", "reboot", "burn-in", "uncordon"};
    }
    void keepsToATenantsPolicy() {
        QFETCH(const QString, policy);
        QFETCH(const QStringList, deeds);
        WatchedRig rig;
        leaseTo(rig, kNode, parseEnum<TenantPolicy>(policy).value_or(TenantPolicy::Ask));
        const int job = rig.systems().addCustomerJob({kNode});
        rig.hear(kNode, xidLine(79));
        rig.runFor(4min);
        QCOMPARE(rig.deeds(kNode), deeds);
        QCOMPARE(rig.count(kNode, "checkpoint"), policy == u"drain" ? 1 : 0);
        QVERIFY(rig.incidentOn(kNode).dueAt - rig.incidentOn(kNode).openedAt == 4h);
        if (policy == u"when-idle") {
            rig.systems().crashJob(job);
            QVERIFY(rig.runFor(5min, [&] { return rig.count(kNode, "reboot") == 1; }));
        }
    }

    void letsOneSwitchStopEverything() {
        WatchedRig rig;
        rig.hear(kIdracNode, xidLine(79));
        QVERIFY(rig.reaches(kIdracNode, Stage::Remedy));
        switchAutomation(rig, ActionKind::PauseAutomation);
        rig.restart();
        rig.runFor(1s);
        rig.hear(kNode, xidLine(79));
        rig.runFor(5min);
        QVERIFY(rig.incidentOn(kNode).isOpen() && rig.deeds(kNode).isEmpty());
        QCOMPARE(rig.count(kIdracNode, "reboot"), 0);
        switchAutomation(rig, ActionKind::ResumeAutomation);
        QVERIFY(rig.reaches(kNode, Stage::Resolved) && rig.reaches(kIdracNode, Stage::Resolved));
    }

    void tripsTheBreakerOnATrickleAndKeepsItTripped() {
        WatchedRig rig({.servers = 5, .isHealthy = true});
        rig.editSettings([](Settings &settings) { settings.breaker.minOut = 2; });
        for (const QString &node : rig.servers().mid(0, 3)) {
            rig.hear(node, xidLine(74)); // Each stays held for a person.
            rig.runFor(11min);
            rig.restart();
            rig.runFor(1s);
        }
        QVERIFY(rig.fleet().sites.at(0).isBreakerTripped());
        QVERIFY(rig.deeds(kIdracNode).isEmpty());
        VERIFY_HAS(rig.incidentOn(kIdracNode).next, "out of service");
        rig.handle(ActionKind::Resolve, rig.incidentOn(kNode).id);
        rig.runFor(15min);
        QVERIFY(rig.deeds(kIdracNode).isEmpty() && !rig.systems().slurmNode(kNode).isDrained);

        Action reset = makeIntent({ActionKind::ResetBreaker, "ann", "reviewed"}, nullptr, rig.clock.now());
        reset.siteId = rig.fleet().sites.at(0).id;
        must(rig.workspace().submit({reset}));
        QVERIFY(rig.reaches(kIdracNode, Stage::Approval));
        rig.handle(ActionKind::ApproveRemedy, rig.incidentOn(kIdracNode).id);
        QVERIFY(rig.reaches(kIdracNode, Stage::Resolved));
        QCOMPARE(rig.deeds(kIdracNode), QStringList({"cordon", "drain", "burn-in", "uncordon"}));
    }

    void keepsARacksBudgetForTheWholeLadder() {
        WatchedRig rig;
        rig.editSettings([](Settings &settings) { settings.budgets.rack = 1; });
        rig.hear(kNode, xidLine(79));
        rig.hear(kIdracNode, xidLine(62));
        QVERIFY(rig.reaches(kNode, Stage::Test));
        QCOMPARE(rig.deeds(kIdracNode), QStringList{"cordon"});
        QVERIFY(rig.reaches(kIdracNode, Stage::Resolved));
    }

    void waitsWhileHandsAreInTheMachine() {
        WatchedRig rig;
        rig.perform(ActionKind::Permit, kNode);
        rig.hear(kNode, xidLine(79));
        rig.runFor(5min);
        QCOMPARE(rig.deeds(kNode), QStringList{"cordon"});
        rig.submit(ActionKind::EndPermit, kNode);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
    }

    void doesNotRebootWhatAPersonHasRebooted() {
        WatchedRig rig;
        rig.useRules("rules: [{name: gpu-off-bus, mode: ask}]");
        rig.runFor(1s);
        rig.hear(kNode, xidLine(79));
        rig.runFor(10s);
        QCOMPARE(rig.perform(ActionKind::Reboot, kNode).status, ActionStatus::Done);
        rig.handle(ActionKind::ApproveRemedy, rig.incidentOn(kNode).id);
        QVERIFY(rig.reaches(kNode, Stage::Resolved));
        QCOMPARE(rig.count(kNode, "reboot"), 1);
    }

    void holdsWhatALeakMayHaveReachedUntilItIsInspected() {
        WatchedRig rig({.servers = 18, .isHealthy = true, .hasCoolingUnit = true}, 1);
        rig.perform(ActionKind::Adopt, "cdu-a01-1");
        rig.editSettings([](Settings &settings) {
            settings.telemetry = {.readsBmcs = true, .bmcInterval = 20s, .followsBmcEvents = false};
        });
        switchAutomation(rig, ActionKind::PauseAutomation);
        rig.runFor(21s);
        must(rig.systems().inject("cdu-a01-1", LiveFault::Leak));
        QVERIFY(rig.reaches("cdu-a01-1", Stage::Repair));
        const Incident leak = rig.incidentOn("cdu-a01-1");
        QCOMPARE(leak.exposed.size(), 18);
        VERIFY_HAS(leak.protection, "valve was closed");
        QCOMPARE(rig.handle(ActionKind::Snooze, leak.id, "ann", "1h").status, ActionStatus::Refused);
        QCOMPARE(rig.perform(ActionKind::ClearInspection, "tray-a01-01").status, ActionStatus::Refused);
        rig.runFor(80s);
        QVERIFY(rig.systems().slurmNode("tray-a01-07").isDrained);
        QCOMPARE(rig.perform(ActionKind::PowerCycle, "tray-a01-01").status, ActionStatus::Refused);
        QCOMPARE(rig.handle(ActionKind::Resolve, leak.id).status, ActionStatus::Refused);
        for (const QString &node : rig.servers()) {
            rig.submit(ActionKind::ClearInspection, node);
        }
        QVERIFY(rig.reaches("cdu-a01-1", Stage::Resolved, 1min));
    }

    void survivesACrashAtAnyWrite() {
        // Each write of the ladder up to its load test, whose own crashes tst_burn_in covers.
        for (int writes = 1; writes <= 16; ++writes) {
            WatchedRig rig({.servers = 1, .isHealthy = true});
            rig.systems().addCustomerJob({kNode});
            must(rig.systems().inject(kNode, LiveFault::GpuOffBus));
            rig.fuse.blowAfter(writes);
            rig.runFor(5min);
            rig.restart();
            rig.fuse.mend();
            QVERIFY2(rig.reaches(kNode, Stage::Resolved), qPrintable(QString::number(writes)));
            QCOMPARE(rig.count(kNode, "reboot") + rig.count(kNode, "power-cycle"), 1);
            QVERIFY(rig.count(kNode, "checkpoint") <= 1 && rig.device(kNode).isSchedulable());
            QCOMPARE(rig.fleet().incidents().size(), 1);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRemediation)
#include "tst_remediation.moc"
