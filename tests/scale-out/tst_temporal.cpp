#include "models/engine/StepTicket.h"
#include "tests/support/ConductedHall.h"
#include "tests/support/RealPostgres.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestTemporal : public QObject {
    Q_OBJECT

    [[nodiscard]] QByteArray settings(const QString &queue) const {
        return QString("temporal: {address: '%1', task_queue: %2, hub_runs_steps: false, steps_at_once: 2}\n")
            .arg(m_temporal["TEMPORAL_ADDRESS"], queue)
            .toUtf8();
    }

    [[nodiscard]] QString cli(const QString &arguments) const { return m_temporal.shell("$TEMPORAL_CLI " + arguments); }

    Peer m_temporal{"temporal", 22830};

private slots:
    void initTestCase() { SKIP_WITHOUT(m_temporal); }

    void temporalsOwnToolsReadAndSteerRuns() {
        ConductedHall hall(settings("tools"));
        hall.enrol(kAmiNode);
        const QString done = hall.begin("power-cycle", kAmiNode);
        hall.endOf(done);
        AWAIT(cli("workflow describe -w " + done).contains(u"COMPLETED"));
        const QString shown = cli("workflow describe -w " + done) + cli("workflow show --detailed -w " + done);
        for (const QString &part : {QString("power-cycle"), kAmiNode, QString("TimerFired"), QString("Read back as on"),
                                    hall.action(done).steps[0].id}) {
            VERIFY_HAS(shown, part);
        }

        // A reset in Temporal plays the run again, and the journal says that it is over.
        const int cycles = hall.cycles(kAmiNode);
        VERIFY_HAS(cli("workflow reset --type FirstWorkflowTask --reason test -w " + done), "Resetting");
        AWAIT(cli("workflow describe -w " + done).contains(u"COMPLETED"));
        QCOMPARE(hall.cycles(kAmiNode), cycles);

        hall.ctl({"settings", "set", "bmc.retry_delay", "4s"});
        const auto silent = [](const sim::Request &, sim::SimulatedBmc &) { return sim::Response{.isLost = true}; };
        hall.intercept(kSupermicroNode, silent);
        hall.intercept(kIdracNode, silent);
        const QString cancelled = hall.begin("enroll", kSupermicroNode);
        const QString terminated = hall.begin("enroll", kIdracNode);
        AWAIT(cli("workflow show -w " + cancelled).contains(u"TimerStarted") &&
              cli("workflow show -w " + terminated).contains(u"TimerStarted"));
        std::ignore = cli("workflow cancel -w " + cancelled) + cli("workflow terminate -w " + terminated);
        hall.intercept(kIdracNode, {});
        VERIFY_HAS(hall.endOf(cancelled), QRegularExpression("^cancelled"));
        QCOMPARE(hall.action(cancelled).cancelledBy, "temporal:");
        AWAIT(cli("workflow describe -w " + cancelled).contains(u"CANCELED"));
        VERIFY_HAS(hall.endOf(terminated), QRegularExpression("^done"));

        const QString token = hall.token("wall", "viewer");
        m_temporal.stop();
        auto restart = qScopeGuard([this] { m_temporal.start(); }); // So that a failure here fails no other test.
        const QString meanwhile = hall.begin("power-off", kAmiNode);
        AWAIT_EQUAL(hall.service(token, "Temporal", "state"), "failing");
        AWAIT_EQUAL(hall.action(meanwhile).status, ActionStatus::Running);
        restart.dismiss();
        m_temporal.start();
        VERIFY_HAS(hall.endOf(meanwhile), QRegularExpression("^done"));
    }

    void aTicketForAWriteIsClaimedOnceAndOnlyWhileFresh() {
        const Instant now = systemClock().now();
        QVERIFY((StepTicket{.writes = true, .at = now}.mayBeClaimedAt(now)));
        QVERIFY(!(StepTicket{.writes = true, .claimedBy = "a", .at = now}.mayBeClaimedAt(now)));
        QVERIFY(!(StepTicket{.writes = true, .at = now}.mayBeClaimedAt(now + 1min)));
        QVERIFY((StepTicket{.claimedBy = "a", .at = now}.mayBeClaimedAt(now + 1min)));

        const auto parse = [](const char *text) { return QJsonValue(QJsonDocument::fromJson(text).object()); };
        QCOMPARE(withChanges(parse(R"({"custody":"quarantine","holds":[1,3],"bmc":{"pin":"a","user":"x"}})"),
                             parse(R"({"custody":"provider","holds":[1],"bmc":{"pin":"a"}})"),
                             parse(R"({"custody":"customer","holds":[2],"bmc":{"pin":"b"},"serial":"s"})")),
                 parse(R"({"custody":"quarantine","holds":[3,2],"bmc":{"pin":"b","user":"x"},"serial":"s"})"));
    }

    void aRunThatPollsForLongKeepsItsHistoryShort() {
        ConductedHall hall(settings("long"));
        hall.enrol(kAmiNode);
        hall.ctl({"settings", "set", "bmc.boot_timeout", "10m"});
        hall.ctl({"settings", "set", "bmc.poll_interval", "10ms"});
        hall.intercept(kAmiNode, [](const sim::Request &request, sim::SimulatedBmc &bmc) {
            return isReset(request) ? sim::Response{204} : bmc.handle(request);
        });
        const QString id = hall.begin("power-off", kAmiNode);
        AWAIT(cli("workflow list").contains(u"ContinuedAsNew"));
        hall.simulator.with(kAmiNode, [](sim::Simulator::Node &node) {
            node.bmc().tree.merge(node.bmc().hostUri(), {{"PowerState", "Off"}});
        });
        VERIFY_HAS(hall.endOf(id), QRegularExpression("^done"));
    }

    void runsOutliveTheirHubOnWorkersWithFoldersOfTheirOwn() {
        RealPostgres postgres(22850);
        SKIP_WITHOUT(postgres);
        HubbedHall hall(sim::HallOptions{.servers = 3, .isHealthy = true});
        const QString token = hall.token("desk", "admin");
        hall.killHub();
        save(hall.path("store/hub.yaml"), settings("shared") + postgres.newDatabase());
        QCOMPARE(hall.admin({"move-to-postgres"}), 0);
        hall.startHub();
        const auto folder = [&hall](const QString &name) {
            return RealPostgres::join(hall.path("store"), hall.path(name));
        };
        HubProcess second(folder("second"));
        HubProcess one(folder("one"));
        HubProcess other(folder("other"));
        AWAIT(hall.service(token, "Hub", "detail").startsWith(u"Runs the engine"));
        second.startHub();
        one.startHub({"worker"});
        other.startHub({"worker"});

        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            second.submit(token, "enroll", node);
        }
        AWAIT(hall.effects().value(kIdracNode).size() > 1);
        hall.killHub();
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            AWAIT_EQUAL(second.ask(token, "GET", "/v1/nodes/" + node).json[u"lifecycle"], "available");
            QVERIFY(hall.effects().value(node).value("power-cycle") <= 1);
        }
        int busyWorkers = 0;
        for (const auto &item : second.ask(token, "GET", "/v1/services").items()) {
            const QJsonObject service = item.toObject();
            busyWorkers += service[u"name"] == "Worker" && !service[u"detail"].toString().endsWith(u" 0.") ? 1 : 0;
        }
        QCOMPARE(busyWorkers, 2);
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestTemporal)
#include "tst_temporal.moc"
