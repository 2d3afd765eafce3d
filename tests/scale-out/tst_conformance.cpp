#include "tests/support/ConductedHall.h"
#include "tests/support/Peer.h"

using namespace fleet;
using namespace fleet::test;

namespace {

bool isOfPower(const sim::Request &request) {
    return request.method == "GET" && request.target.contains("/Systems/");
}

/// What the engine promises, whoever runs its steps.
class TestConformance : public QObject {
    Q_OBJECT

    [[nodiscard]] QByteArray runner() {
        QFETCH_GLOBAL(const bool, onTemporal);
        return onTemporal
                   ? QString("temporal: {address: '%1', task_queue: q%2, hub_runs_steps: false, steps_at_once: 4}")
                         .arg(m_temporal["TEMPORAL_ADDRESS"])
                         .arg(++m_queues)
                         .toUtf8()
                   : QByteArray();
    }

    /// The second runner must end as the first did.
    void agree(const QString &ending) {
        QString &first = m_endings[QTest::currentTestFunction()];
        first = first.isEmpty() ? ending : first;
        QCOMPARE(ending, first);
    }

    Peer m_temporal{"temporal", 22820};
    int m_queues = 0;
    TextMap m_endings;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("onTemporal");
        QTest::newRow("embedded") << false;
        if (m_temporal.problem().isEmpty()) {
            QTest::newRow("Temporal") << true;
        } else {
            qInfo("SKIP   : the half on Temporal. %s", qPrintable(m_temporal.problem()));
        }
    }

    void everyVendorIsEnrolledAndBurntIn() {
        ConductedHall hall(runner());
        QStringList ids;
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            ids.append(hall.begin("enroll", node));
        }
        QStringList endings;
        for (const QString &id : ids) {
            endings.append(hall.endOf(id));
        }
        agree(endings.join(u'\n'));
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            AWAIT_EQUAL(hall.node(node)[u"lifecycle"], "available");
            QVERIFY(hall.cycles(node) <= 1 && hall.node(node)[u"parts"].toArray().size() > 8);
        }
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
    }

    void aLostReplyIsReadBackAndNeverSentAgain() {
        ConductedHall hall(runner());
        hall.enrol(kAmiNode);
        const int before = hall.cycles(kAmiNode);
        hall.intercept(kAmiNode, [](const sim::Request &request, sim::SimulatedBmc &bmc) {
            sim::Response response = bmc.handle(request);
            response.isLost = isReset(request);
            return response;
        });
        const QString ending = hall.endOf(hall.begin("power-cycle", kAmiNode));
        QVERIFY2(ending.startsWith(u"done"), qPrintable(ending));
        agree(ending);
        QCOMPARE(hall.cycles(kAmiNode), before + 1);

        std::atomic<int> resets = 0;
        hall.intercept(kAmiNode, [&resets](const sim::Request &request, sim::SimulatedBmc &bmc) {
            resets += static_cast<int>(isReset(request));
            return isReset(request) ? sim::Response{.isLost = true} : bmc.handle(request);
        });
        hall.ctl({"settings", "set", "bmc.boot_timeout", "2s"});
        const QString unknown = hall.begin("power-cycle", kAmiNode);
        VERIFY_HAS(hall.endOf(unknown), "not known");
        QCOMPARE(resets.load(), 1);
        QVERIFY(hall.action(unknown).failure == ErrorKind::OutcomeUnknown);
        hall.intercept(kAmiNode, {});
    }

    void aSilentBmcIsTriedAgainAndThenGivenUp() {
        ConductedHall hall(runner());
        hall.enrol(kAmiNode);
        hall.intercept(kAmiNode,
                       [](const sim::Request &, sim::SimulatedBmc &) { return sim::Response{.isLost = true}; });
        const QString failed = hall.begin("power-off", kAmiNode);
        agree(hall.endOf(failed).section(u':', 0, 0));
        QCOMPARE(hall.action(failed).status, ActionStatus::Failed);
        QCOMPARE(hall.action(failed).currentStep()->failures, 3);

        hall.ctl({"settings", "set", "bmc.retry_delay", "2s"});
        const QString id = hall.begin("power-off", kAmiNode);
        const int step = hall.action(failed).passedSteps();
        AWAIT(hall.action(id).steps.value(step).failures > 0);
        const Instant retryAt = hall.action(id).steps[step].wakeAt;
        hall.intercept(kAmiNode, {});
        VERIFY_HAS(hall.endOf(id), QRegularExpression("^done"));
        QVERIFY(hall.action(id).steps[step].endedAt >= retryAt);
    }

    void aCancelEndsARunThatSleepsOrIsBlocked() {
        ConductedHall hall(runner());
        hall.ctl({"settings", "set", "bmc.retry_delay", "5m"});
        std::atomic<bool> isBlocked = false;
        hall.intercept(kAmiNode,
                       [](const sim::Request &, sim::SimulatedBmc &) { return sim::Response{.isLost = true}; });
        hall.intercept(kIdracNode, [&isBlocked](const sim::Request &request, sim::SimulatedBmc &bmc) {
            isBlocked = isBlocked || isOfPower(request);
            return isOfPower(request) ? sim::Response{.delay = 10min} : bmc.handle(request);
        });
        const QString asleep = hall.begin("enroll", kAmiNode);
        const QString blocked = hall.begin("enroll", kIdracNode);
        AWAIT(isBlocked && hall.action(asleep).currentStep() != nullptr &&
              hall.action(asleep).currentStep()->failures > 0);
        hall.cancel(asleep);
        hall.cancel(blocked);
        agree(hall.endOf(asleep) + hall.endOf(blocked));
        QCOMPARE(hall.action(asleep).status, ActionStatus::Cancelled);
        QCOMPARE(hall.action(blocked).status, ActionStatus::Cancelled);
        QCOMPARE(hall.action(blocked).currentStep()->failures, 0); // It was interrupted, and did not time out.
        hall.intercept(kIdracNode, {});
    }

    void theGuardsSpeakAgainBeforeAWriteAndAHoldOutlivesAStep() {
        ConductedHall hall(runner());
        hall.enrol(kAmiNode);
        const int before = hall.cycles(kAmiNode);
        std::atomic<bool> isHeld = false;
        hall.ctl({"settings", "set", "telemetry.bmcs", "false"});
        hall.intercept(kAmiNode, [&isHeld](const sim::Request &request, sim::SimulatedBmc &bmc) {
            sim::Response response = bmc.handle(request);
            response.delay = isOfPower(request) && !isHeld.exchange(true) ? 4s : 0s;
            return response;
        });
        const QString refresh = hall.begin("refresh", kAmiNode);
        AWAIT(isHeld.load());
        const QString cordon = hall.begin("cordon", kAmiNode);
        VERIFY_HAS(hall.endOf(refresh), QRegularExpression("^done"));
        VERIFY_HAS(hall.endOf(cordon), QRegularExpression("^done"));
        QCOMPARE(hall.node(kAmiNode)[u"holds"].toArray().size(), 1);

        isHeld = false;
        const QString id = hall.begin("power-cycle", kAmiNode);
        AWAIT(isHeld.load());
        hall.ctl({"settings", "set", "read_only", "true"});
        agree(hall.endOf(id));
        QCOMPARE(hall.action(id).guard, Guard::ReadOnly);
        QCOMPARE(hall.cycles(kAmiNode), before);
        hall.intercept(kAmiNode, {});
    }

    void whoeverRunsTheStepIsKilledMidEnrolment() {
        const QByteArray temporal = runner();
        ConductedHall hall(temporal);
        HubProcess &victim = temporal.isEmpty() ? static_cast<HubProcess &>(hall) : hall.worker;
        std::atomic<int> resets = 0;
        hall.simulator.with(kIdracNode, [&](sim::Simulator::Node &node) {
            sim::SimulatedBmc &own = node.bmc();
            own.tree.merge(own.hostUri(), {{"PowerState", "On"}});
            own.tree.merge(own.hostUri() + "/Bios", {{"Attributes", QJsonObject{{"BootRetries", 0}}}});
            node.intercept = [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
                if (isReset(request) && ++resets == 1) {
                    victim.signalHub(SIGKILL);
                }
                return bmc.handle(request);
            };
        });
        const QString id = hall.begin("enroll", kIdracNode);
        AWAIT(resets > 0);
        victim.killHub();
        victim.startHub(temporal.isEmpty() ? QStringList() : QStringList{"worker"});
        agree(hall.endOf(id));
        QCOMPARE(hall.action(id).status, ActionStatus::Done);
        QCOMPARE(resets.load(), 1);
        QCOMPARE(hall.cycles(kIdracNode), 1);
        hall.intercept(kIdracNode, {});
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestConformance)
#include "tst_conformance.moc"
