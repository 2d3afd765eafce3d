#include "app/sim/Systems.h"
#include "models/operations/Preflight.h"
#include "tests/support/Rig.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A hall whose hosts and Slurm the engine can reach.
class Hall : public Rig {
public:
    /// In a small hall a test lasts long enough for something to happen in the middle of it.
    explicit Hall(const sim::HallOptions &options, bool areRunning = false)
        : Rig(options, areRunning, options.servers <= 4 ? 800ms : 100ms) {
        connectHosts();
        for (const sim::Unit &unit : simulator().hall().units) {
            if (unit.port != 0) {
                submit(areRunning ? ActionKind::Adopt : ActionKind::Enrol, unit.name);
            }
            if (unit.fault == sim::Fault::SlowBmc) { // Its delay is in real time.
                withBmc(unit.name, [](sim::SimulatedBmc &bmc) { bmc.quirks.latency = {}; });
            }
            if (unit.isServer()) {
                servers.append(unit.name);
            }
        }
    }

    sim::Systems &systems() { return simulator().systems(); }
    Store &store() { return workspace().services().store; }
    Action burnInOf(const QString &node) { return *fleet().latestRun(device(node).id); }
    QString findingOf(const QString &node) { return device(node).findings.value(0).text; }

    TestSheet sheetOf(const QString &node) {
        const Device one = device(node);
        const auto sheets = must(loadBatch(store(), fleet().batches.value(batchIdOf(one.testSheetId)))).sheets;
        const auto found = std::ranges::find(sheets, one.id, &TestSheet::deviceId);
        return one.testSheetId.isEmpty() || found == sheets.end() ? TestSheet{} : *found;
    }

    /// Until the node's job for the test has been running for a few polls.
    void runUntilIn(const QString &test, const QString &node = kAmiNode) {
        Instant since = Instant::max();
        run([&] {
            const TestSheet sheet = sheetOf(node);
            const TestResult *result = sheet.result(test);
            const bool isOn = result != nullptr && result->state == TestState::Running &&
                              systems().testJobs(node).values().contains(sim::TestJob::State::Running);
            since = isOn ? std::min(since, clock.now()) : Instant::max();
            return isOn && clock.now() - since >= 300ms;
        });
        if (!burnInOf(node).isOpen()) {
            qFatal("%s was never seen in the test %s.", qPrintable(node), qPrintable(test));
        }
    }

    void runFor(Duration duration) {
        run([this, end = clock.now() + duration] { return clock.now() >= end; });
    }

    QStringList in(Lifecycle lifecycle) {
        QStringList names = servers;
        names.removeIf([&](const QString &name) { return device(name).lifecycle != lifecycle; });
        return names;
    }

    /// Jobs, files and reservations.
    qsizetype leftBehind() {
        qsizetype left = systems().reservations().size();
        for (const QString &name : std::as_const(servers)) {
            left += systems().testJobs(name).size();
        }
        return left + std::ranges::count_if(systems().slurmJobs(), [](const sim::SlurmJob &job) {
                   return job.name.startsWith(u"fleet-") && job.state <= sim::SlurmJob::State::Running;
               });
    }

    QStringList servers;
};

const sim::HallOptions kFour{.servers = 4, .isHealthy = true};

class TestBurnIn : public QObject {
    Q_OBJECT

private slots:
    void healthyNodesBecomeAvailable_data() {
        QTest::addColumn<bool>("isOverSsh");
        QTest::newRow("through Slurm") << false;
        QTest::newRow("over SSH") << true;
    }

    void healthyNodesBecomeAvailable() {
        QFETCH(const bool, isOverSsh);
        Hall hall({.servers = 6, .isHealthy = true});
        hall.editSettings(
            [&](Settings &settings) { settings.burnIn.route = isOverSsh ? TestRoute::Ssh : TestRoute::Scheduler; });
        hall.run();
        QCOMPARE(hall.in(Lifecycle::Available), hall.servers);
        QCOMPARE(hall.leftBehind(), 0);
        QCOMPARE(hall.fleet().batches.size(), 1);
        for (const QString &name : std::as_const(hall.servers)) {
            QCOMPARE(outcomeName(hall.sheetOf(name)), "pass");
            QCOMPARE(hall.count(name, "reserve"), isOverSsh ? 0 : 1);
            QVERIFY(!hall.systems().slurmNode(name).isDrained && hall.device(name).isSchedulable());
        }
        const TestSheet sheet = hall.sheetOf(kAmiNode);
        const Evidence gemm = must(Evidence::load(hall.store(), sheet.result("gemm")->trialIds.last(), sheet.rackId));
        QVERIFY(gemm.output.contains("Tested 8 GPUs") && !gemm.isAltered);
        QCOMPARE(gemm.gpuReadings.size(), 8);
        QCOMPARE(gemm.rackPower.keys(), QStringList({"pdu-a01-a", "pdu-a01-b"}));
        QCOMPARE(hall.openSessions("pdu-a01-a"), 0);
        QCOMPARE(must(hall.store().verify()).problem, "");
    }

    void everyFaultyNodeAndNoHealthyOneEndsInRepair_data() {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    void everyFaultyNodeAndNoHealthyOneEndsInRepair() {
        QFETCH(const quint32, seed);
        Hall hall(
            {.servers = qEnvironmentVariableIsSet("FLEET_NODES") ? qEnvironmentVariableIntValue("FLEET_NODES") : 16,
             .seed = seed});
        hall.run();
        for (const sim::Unit &unit : hall.simulator().hall().units) {
            if (!unit.isServer()) {
                continue;
            }
            const bool isFaulty = unit.fault != sim::Fault::None && unit.fault != sim::Fault::SlowBmc;
            const QString finding = hall.findingOf(unit.name);
            const QByteArray why = QString("%1, %2: %3").arg(unit.name, sim::faultName(unit.fault), finding).toUtf8();
            QVERIFY2(hall.device(unit.name).lifecycle == (isFaulty ? Lifecycle::Repair : Lifecycle::Available), why);
            if (sim::isHostFault(unit.fault)) {
                QVERIFY2(!finding.isEmpty() && finding.contains(unit.faultyPart()), why);
                QVERIFY2(hall.systems().slurmNode(unit.name).reason.contains(u"repair"), why);
            }
        }
        QCOMPARE(hall.leftBehind(), 0);
    }

    void aBadLinkIsNamed() {
        Hall hall({.servers = 8, .isHealthy = true});
        hall.systems().setBadLink(kSupermicroNode, "gpu-a02-2");
        hall.run();
        QCOMPARE(hall.in(Lifecycle::Repair), QStringList({kSupermicroNode, "gpu-a02-2"}));
        VERIFY_HAS(hall.findingOf(kSupermicroNode), "link from gpu-a01-2 to gpu-a02-2");
    }

    void customersWorkLandsOnlyOnceANodeHasPassed() {
        Hall hall(kFour);
        hall.systems().setFault(kIdracNode, sim::Fault::GemmErrors);
        hall.runUntilIn("sweep", kIdracNode);
        hall.systems().addCustomerJob({kIdracNode});
        hall.runUntilIn("dcgm");
        hall.systems().addCustomerJob({kAmiNode});
        bool hasLandedEarly = false;
        hall.run([&] {
            hasLandedEarly =
                hall.count(kAmiNode, "customer-job") > 0 && hall.device(kAmiNode).lifecycle != Lifecycle::Available;
            return hasLandedEarly;
        });
        QVERIFY(!hasLandedEarly);
        QCOMPARE(hall.count(kAmiNode, "customer-job"), 1);
        QCOMPARE(hall.count(kIdracNode, "customer-job"), 0);
    }

    void aRestartAtAnyWriteFindsItsJobsAgain() {
        const auto jobsWith = [](quint32 seed) {
            QRandomGenerator random(seed);
            const auto writesToNextCrash = [&] { return seed == 0 ? -1 : random.bounded(1, 14); };
            Hall hall({.servers = 2, .isHealthy = true});
            hall.editSettings([](Settings &settings) { settings.burnIn.plan = "quick"; });
            hall.run([&] { return !hall.device(kSupermicroNode).testSheetId.isEmpty(); });
            for (hall.fuse.blowAfter(writesToNextCrash()); !hall.run(); hall.fuse.blowAfter(writesToNextCrash())) {
                hall.restart();
            }
            const bool isGood = hall.in(Lifecycle::Available) == hall.servers && hall.leftBehind() == 0;
            return isGood ? hall.count(kAmiNode, "test-job") + hall.count(kSupermicroNode, "test-job") : -1;
        };
        const int undisturbed = jobsWith(0);
        QVERIFY(undisturbed > 10);
        for (const quint32 seed : {1, 2, 3}) {
            QCOMPARE(jobsWith(seed), undisturbed);
        }
    }

    void cancellingLeavesNothingBehind_data() {
        QTest::addColumn<QString>("test");
        for (const char *test : {"sweep", "gemm", "ib-write", "fabric"}) {
            QTest::newRow(test) << test;
        }
    }

    void cancellingLeavesNothingBehind() {
        QFETCH(const QString, test);
        Hall hall(kFour);
        hall.runUntilIn(test);
        hall.restart();
        hall.decide(ActionKind::Cancel, hall.burnInOf(kAmiNode).id, "ann");
        QCOMPARE(hall.burnInOf(kAmiNode).status, ActionStatus::Cancelled);
        QCOMPARE(hall.in(Lifecycle::Validating), {kAmiNode});
        QCOMPARE(hall.in(Lifecycle::Available).size(), 3);
        QCOMPARE(hall.leftBehind(), 0);
        QVERIFY(hall.systems().slurmNode(kAmiNode).isDrained);
    }

    void anOutageIsExplainedAndWaitedOut_data() {
        QTest::addColumn<bool>("isToken");
        QTest::addColumn<QString>("words");
        QTest::newRow("scheduler down") << false << "does not answer";
        QTest::newRow("token expired") << true << "token";
    }

    void anOutageIsExplainedAndWaitedOut() {
        QFETCH(const bool, isToken);
        QFETCH(const QString, words);
        for (const bool isMended : {true, false}) {
            Hall hall(kFour);
            hall.runUntilIn("gemm");
            isToken ? hall.systems().expireToken() : hall.systems().setSlurmDown(true);
            hall.runFor(4s);
            VERIFY_HAS(hall.burnInOf(kAmiNode).currentStep()->note, words);
            VERIFY_HAS(hall.burnInOf(kAmiNode).currentStep()->note, "Trying again");
            if (!isMended) {
                hall.run();
                QCOMPARE(hall.in(Lifecycle::Validating), hall.servers);
                VERIFY_HAS(hall.findingOf(kAmiNode), words);
            }
            must(hall.systems().renewToken());
            hall.systems().setSlurmDown(false);
            for (const QString &name : isMended ? QStringList() : hall.servers) {
                hall.submit(ActionKind::BurnIn, name, Plan::kFailedOnly);
            }
            hall.run();
            QCOMPARE(hall.in(Lifecycle::Available), hall.servers);
            QCOMPARE(hall.leftBehind(), 0);
        }
    }

    void aNodeThatDiesIsRetriedAndNeverPasses_data() { healthyNodesBecomeAvailable_data(); }

    void aNodeThatDiesIsRetriedAndNeverPasses() {
        QFETCH(const bool, isOverSsh);
        Hall hall(kFour);
        hall.editSettings(
            [&](Settings &settings) { settings.burnIn.route = isOverSsh ? TestRoute::Ssh : TestRoute::Scheduler; });
        hall.runUntilIn("gemm");
        hall.systems().killHost(kAmiNode);
        hall.run();
        QCOMPARE(hall.in(Lifecycle::Repair), {kAmiNode});
        QCOMPARE(hall.in(Lifecycle::Available).size(), 3);
        QCOMPARE(hall.sheetOf(kAmiNode).result("gemm")->trialIds.size(), 2);
        VERIFY_HAS(hall.findingOf(kAmiNode), "Sustained GEMM: The node did not get through it in 2 tries");
        QCOMPARE(hall.systems().reservations().size(), 0);
    }

    void ourOwnSilenceSendsNobodyToRepair() {
        Hall hall(kFour);
        hall.editSettings([](Settings &settings) { settings.burnIn.route = TestRoute::Ssh; });
        hall.runUntilIn("gemm");
        for (const QString &name : std::as_const(hall.servers)) {
            hall.systems().killHost(name);
        }
        hall.run();
        QCOMPARE(hall.in(Lifecycle::Validating), hall.servers);
    }

    void reRunningFailedRunsOnlyWhatDidNotPass() {
        Hall hall(kFour);
        hall.systems().setFault(kAmiNode, sim::Fault::FioFailure);
        hall.run();
        QCOMPARE(hall.perform(ActionKind::BurnIn, kAmiNode, Plan::kFailedOnly).status, ActionStatus::Failed);
        hall.systems().setFault(kAmiNode, sim::Fault::None);
        const int before = hall.count(kAmiNode, "test-job");
        QCOMPARE(hall.perform(ActionKind::BurnIn, kAmiNode, Plan::kFailedOnly).status, ActionStatus::Done);
        QCOMPARE(hall.count(kAmiNode, "test-job") - before, 3); // fio and the two sweeps.
        const TestSheet sheet = hall.sheetOf(kAmiNode);
        QVERIFY(sheet.result("gemm")->isCarried);
        QCOMPARE(outcomeName(*sheet.result("fabric")), "not-run");
        QCOMPARE(outcomeName(sheet), "warn");
        QVERIFY(hall.device(kAmiNode).findings.isEmpty() && !hall.systems().slurmNode(kAmiNode).isDrained);
    }

    void testsDoNotTakeANodePastItsEnrolment() {
        Hall hall({.servers = 3});
        hall.run();
        const auto &units = hall.simulator().hall().units;
        const QString name = std::ranges::find(units, sim::Fault::MissingGpu, &sim::Unit::fault)->name;
        VERIFY_HAS(hall.perform(ActionKind::BurnIn, name).cause, "enrolment did not finish");
    }

    void anotherMachineAtTheAddressIsNotTested() {
        Hall hall(kFour);
        const QByteArray address = hall.device(kIdracNode).hostAddress.toUtf8();
        hall.editSettings([](Settings &settings) {
            settings.burnIn.isAutomatic = false;
            settings.burnIn.route = TestRoute::Ssh;
        });
        hall.run();
        hall.importCsv("name,host_address\n" + kAmiNode.toUtf8() + ',' + address + '\n');
        QCOMPARE(hall.perform(ActionKind::BurnIn, kAmiNode).status, ActionStatus::Failed);
        QCOMPARE(hall.device(kAmiNode).lifecycle, Lifecycle::Validating);
        QCOMPARE(outcomeName(*hall.sheetOf(kAmiNode).result("dcgm")), "not-run");
    }

    void aHoldPlacedUnderTestOutlastsIt() {
        Hall hall(kFour);
        hall.runUntilIn("gemm");
        hall.perform(ActionKind::Cordon, kAmiNode, {}, "bob");
        QCOMPARE(hall.in(Lifecycle::Available), hall.servers);
        VERIFY_HAS(hall.systems().slurmNode(kAmiNode).reason, "cordon by bob: a test");
        QVERIFY(!must(Preflight::make(hall.store(), hall.fleet(), {}, {hall.device(kAmiNode).id}, {})).isReady());
    }

    void theLocatorAndReadsGoOnBesideTheTestsAndLoseNoFinding() {
        Hall hall(kFour);
        hall.systems().setFault(kAmiNode, sim::Fault::FioFailure);
        hall.runUntilIn("dcgm");
        const QString locate = hall.submit(ActionKind::LocateOn, kAmiNode);
        const QString second = hall.submit(ActionKind::BurnIn, kAmiNode, "quick");
        const QString cycle = hall.submit(ActionKind::PowerCycle, kAmiNode);
        hall.run([&] { return hall.action(locate).status == ActionStatus::Done; });
        QVERIFY(hall.burnInOf(kAmiNode).kind == ActionKind::BurnIn && hall.burnInOf(kAmiNode).isOpen());
        QCOMPARE(hall.action(second).status, ActionStatus::Refused);
        QCOMPARE(hall.action(cycle).guard, Guard::Busy);
        hall.decide(ActionKind::Cancel, cycle, "ann");
        QCOMPARE(hall.perform(ActionKind::Refresh, kAmiNode).status, ActionStatus::Done);
        VERIFY_HAS(hall.findingOf(kAmiNode), "Storage write and verify");
    }

    void nodesInServiceAreDrainedWithinTheirBudget() {
        Hall hall(kFour, true);
        hall.run();
        hall.systems().addCustomerJob({kAmiNode});
        for (const QString &name : std::as_const(hall.servers)) {
            hall.submit(ActionKind::BurnIn, name, "quick");
        }
        qsizetype fewest = 4;
        hall.run([&] {
            fewest = std::min(fewest, hall.in(Lifecycle::Available).size());
            return false;
        });
        QCOMPARE(fewest, 2);
        QCOMPARE(hall.in(Lifecycle::Available), hall.servers);
        QCOMPARE(hall.count(kAmiNode, "requeue"), 1);
    }

    void cordonsAreIdempotentAndEachOwnerLiftsTheirOwn() {
        Hall hall(kFour, true);
        hall.run();
        for (const char *owner : {"ann", "ann", "bob"}) {
            QCOMPARE(hall.perform(ActionKind::Cordon, kAmiNode, {}, owner).status, ActionStatus::Done);
        }
        hall.perform(ActionKind::Uncordon, kAmiNode, {}, "ann");
        QCOMPARE(hall.systems().slurmNode(kAmiNode).reason, "fleet-console: cordon by bob: a test");
        hall.perform(ActionKind::Uncordon, kAmiNode, {}, "bob");
        QVERIFY(!hall.systems().slurmNode(kAmiNode).isDrained);
    }

    void S7_somebodyElsesCordonStays() {
        Hall hall(kFour, true);
        hall.run();
        hall.systems().drainAsSomebodyElse(kAmiNode, "fan swap");
        hall.perform(ActionKind::Cordon, kAmiNode);
        VERIFY_HAS(hall.perform(ActionKind::Uncordon, kAmiNode).cause, "fan swap");
        VERIFY_HAS(hall.perform(ActionKind::BurnIn, kAmiNode).cause, "fan swap");
        QCOMPARE(hall.systems().slurmNode(kAmiNode).reason, "fan swap");
        QCOMPARE(hall.count(kAmiNode, "uncordon") + hall.count(kAmiNode, "test-job"), 0);
    }

    void aHoldIsInForceWhileTheSchedulerIsDown() {
        Hall hall(kFour, true);
        hall.run();
        hall.systems().setSlurmDown(true);
        const QString id = hall.submit(ActionKind::Cordon, kAmiNode);
        hall.runFor(2s);
        QVERIFY(!hall.device(kAmiNode).isSchedulable());
        VERIFY_HAS(hall.action(id).currentStep()->note, "Trying again");
        hall.systems().setSlurmDown(false);
        hall.run();
        QVERIFY(hall.systems().slurmNode(kAmiNode).isDrained);
    }

    void aDrainSignalsOnceWaitsAndRequeues() {
        Hall hall(kFour, true);
        hall.editSettings([](Settings &settings) { settings.schedulers[0].grace = 30s; });
        hall.run();
        hall.systems().addCustomerJob({kAmiNode, kIdracNode});
        const QString id = hall.submit(ActionKind::Drain, kAmiNode);
        hall.runFor(10s);
        hall.restart();
        hall.runFor(10s);
        VERIFY_HAS(hall.action(id).currentStep()->note, "may checkpoint until");
        QCOMPARE(hall.count(kAmiNode, "requeue"), 0);
        hall.run();
        QCOMPARE(hall.action(id).status, ActionStatus::Done);
        QCOMPARE(hall.count(kAmiNode, "checkpoint"), 1);
        QCOMPARE(hall.count(kAmiNode, "requeue"), 1);
        QVERIFY(hall.systems().slurmNode(kAmiNode).isDrained && !hall.device(kAmiNode).isSchedulable());
    }

    void S4_aCancelledDrainMovesNothing() {
        Hall hall(kFour, true);
        hall.editSettings([](Settings &settings) { settings.schedulers[0].grace = 30s; });
        hall.run();
        hall.systems().addCustomerJob({kAmiNode});
        const QString id = hall.submit(ActionKind::BurnIn, kAmiNode);
        hall.runFor(10s);
        hall.decide(ActionKind::Cancel, id, "ann");
        QCOMPARE(hall.action(id).status, ActionStatus::Cancelled);
        QCOMPARE(hall.count(kAmiNode, "requeue"), 0);
        QVERIFY(hall.device(kAmiNode).isSchedulable() && !hall.systems().slurmNode(kAmiNode).isDrained);
    }

    void workThatCannotBeRequeuedIsLeftAndNamed() {
        Hall hall(kFour, true);
        hall.editSettings([](Settings &settings) { settings.schedulers[0].drainTimeout = 20s; });
        hall.run();
        const int job = hall.systems().addCustomerJob({kAmiNode}, false);
        const Action drain = hall.perform(ActionKind::Drain, kAmiNode);
        QCOMPARE(drain.status, ActionStatus::Failed);
        VERIFY_HAS(drain.cause, QString("job %1").arg(job));
        QCOMPARE(hall.count(kAmiNode, "checkpoint"), 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestBurnIn)
#include "tst_burn_in.moc"
