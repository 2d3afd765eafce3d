#include "tests/support/ServedHall.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <csignal>

using namespace fleet;
using namespace fleet::test;

namespace {

const sim::HallOptions kSmall{.servers = 3, .isHealthy = true};

bool isError(const Ran &ran, int status) {
    const QJsonValue error = ran.json[u"error"];
    return ran.status == status && error[u"kind"].isString() && !error[u"cause"].toString().isEmpty() &&
           error[u"remedy"].isString() && !ran.err.isEmpty();
}

class TestFleetctl : public QObject {
    Q_OBJECT

private slots:
    void errorsHaveAStatusACauseAndARemedy() {
        ServedHall hall(kSmall);
        hall.ctl({"inventory", "import", save(hall.path("twins.csv"), "name,site\ntwin,A\ntwin,B\none,A\n")});
        for (const QStringList &arguments :
             QList<QStringList>{{},
                                {"frobnicate"},
                                {"node"},
                                {"node", "list", "--bogus"},
                                {"node", "show", "twin"},
                                {"node", "show", "ghost"},
                                {"node", "list", "--filter", "helth:ok"},
                                {"inventory", "import", "/no/such/file"},
                                {"enroll"},
                                {"settings", "set", "read_only", "true", "--site", "Z"},
                                {"action", "submit", "power-cycle", "one", "--reason", "no terminal"},
                                {"action", "submit", "power-cycle", "one", "--yes"},
                                {"action", "submit", "cordon", "one", "--reason", "r", "--yes", "--expires", "soon"},
                                {"node", "list", "--hub", "https://127.0.0.1"}}) {
            QVERIFY2(isError(hall.ctl(arguments), 2), qPrintable(arguments.join(u' ')));
        }
        QCOMPARE(hall.ctl({"action", "list"}).json, QJsonArray());

        const QString address = hall.simulator.addressOf(kAmiNode);
        QVERIFY(isError(hall.ctl({"bmc", "inspect", address}), 3));
        QVERIFY(isError(hall.ctl({"bmc", "inspect", address, "--fingerprint", QString(64, u'0')}), 3));
        QVERIFY(isError(
            fleetctl(hall.path("store"),
                     {"--json", "bmc", "inspect", address, "--fingerprint", hall.simulator.fingerprintOf(kAmiNode)},
                     {"FLEET_BMC_USER=admin", "FLEET_BMC_PASSWORD=wrong"}),
            3));
    }

    void importsWithAPreviewAndListsEveryField() {
        ServedHall hall(kSmall);
        const QString file =
            save(hall.path("in.csv"), "name,site,rack,position,serial\na,S,R1,2.5,007E10\nb,S,R1,2.5,\nc,S,,,\n");
        const Ran preview = hall.ctl({"inventory", "import", file, "--dry-run"});
        QCOMPARE(preview.json[u"created"], 2);
        QCOMPARE(hall.ctl({"node", "list"}).json, QJsonArray());
        const Ran imported = hall.ctl({"inventory", "import", file});
        QCOMPARE(imported.status, 1);
        QCOMPARE(imported.json[u"rejected"][0][u"row"], 3);
        QCOMPARE(imported.json[u"rejected"][0][u"file"], file);

        const Ran listed = fleetctl("/no/such/store", {"--json", "node", "--store", hall.path("store"), "list"});
        const QJsonObject wanted{
            {"name", "a"},         {"site", "S"},           {"rack", "R1"},         {"position", 2.5},
            {"serial", "007E10"},  {"model", QJsonValue()}, {"role", QJsonValue()}, {"lifecycle", "planned"},
            {"health", "unknown"}, {"custody", "provider"}, {"schedulable", false}};
        for (const QString &field : wanted.keys()) {
            QCOMPARE(listed.json[0][field], wanted[field]);
        }
        hall.ctl({"filter", "save", "racked", "rack:R*"});
        QCOMPARE(hall.ctl({"node", "list", "--filter", "@racked"}).json.toArray().size(), 1);
    }

    void queuesRunsAndCancels() {
        ServedHall hall(kSmall);
        hall.importInventory();
        hall.ctl({"settings", "set", "burn_in.automatic", "false"});
        const Ran queued = hall.ctl({"enroll", "--all"});
        QCOMPARE(queued.json.toArray().size(), 5);
        QCOMPARE(queued.json[0][u"status"], "queued");
        QCOMPARE(hall.ctl({"enroll", "--all"}).json, queued.json);
        QCOMPARE(hall.ctl({"action", "cancel", queued.json[0][u"id"].toString()}).json[0][u"status"], "cancelled");
        QCOMPARE(hall.effects(), Effects());

        QCOMPARE(hall.ctl({"run", "--until-idle"}).json[u"done"], 4);
        QVERIFY(!hall.effects().contains(kAmiNode));
        QCOMPARE(hall.ctl({"action", "retry", queued.json[0][u"id"].toString(), "--yes", "--wait"}).json[0][u"status"],
                 "done");
        const Ran shown = hall.ctl({"node", "show", kAmiNode});
        QCOMPARE(shown.json[u"lifecycle"], "validating");
        QVERIFY(shown.json[u"parts"].toArray().size() > 50 && shown.json[u"history"].toArray().size() > 10);
        QCOMPARE(hall.ctl({"action", "preview", "enroll", kAmiNode}).json[0][u"verdict"], "refuse");
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
    }

    void othersQueueAndFollowWhileOneRunsTheEngine() {
        ServedHall hall(kSmall);
        QProcess engine;
        engine.start(programPath("fleetctl"), {"--store", hall.path("store"), "run"});
        QCOMPARE(hall.importInventory().json[u"created"], 7);
        QCOMPARE(hall.ctl({"enroll", "--rack", "A01", "--wait"}).status, 0);
        engine.terminate();
        QVERIFY(engine.waitForFinished());
        QCOMPARE(engine.exitStatus(), QProcess::NormalExit);
        QCOMPARE(hall.effects().value(kIdracNode).value("password-change"), 1);
    }

    void powersOnlyWhatIsNotManaged() {
        ServedHall hall(kSmall);
        QVERIFY(isError(hall.bmc("power", kAmiNode, {"off"}), 2));
        for (const auto &[command, state] : {std::pair("off", "Off"), {"on", "On"}, {"restart", "On"}}) {
            QCOMPARE(hall.bmc("power", kAmiNode, {command, "--yes"}).json[u"power_state"], state);
        }
        hall.simulator.with(kAmiNode, [](sim::Simulator::Node &node) {
            node.intercept = [](const sim::Request &request, sim::SimulatedBmc &bmc) {
                sim::Response response = bmc.handle(request);
                response.isLost = isReset(request);
                return response;
            };
        });
        const Ran lost = hall.bmc("power", kAmiNode, {"restart", "--yes"});
        QCOMPARE(lost.status, 0);
        QCOMPARE(lost.err, "");
        QCOMPARE(hall.effects().value(kAmiNode).value("power-cycle"), 2);

        const Effects before = hall.effects();
        hall.ctl({"settings", "set", "read_only", "true"});
        QVERIFY(isError(hall.bmc("power", kAmiNode, {"off", "--yes"}), 2));
        hall.ctl({"settings", "set", "read_only", "false"});
        QCOMPARE(hall.bmc("add", kAmiNode, {"--name", "mine"}).status, 0);
        hall.ctl({"run", "--until-idle"});
        QCOMPARE(hall.ctl({"node", "show", "mine"}).json[u"lifecycle"], "available");
        VERIFY_HAS(hall.bmc("power", kAmiNode, {"off", "--yes"}).err, "action submit");
        QCOMPARE(hall.effects(), before);
    }

    void aSiteIsSetUpWithoutEditingYaml() {
        ServedHall hall(kSmall);
        QFile::remove(hall.path("store/site.yaml"));
        hall.importInventory();
        QCOMPARE(fleetctl(hall.path("store"), {"credential", "add", "factory", "--user", sim::kFactoryUser}, {},
                          hall.simulator.factoryPassword().toUtf8() + '\n')
                     .status,
                 0);
        QVERIFY(!contentsOf(hall.path("store/site.yaml")).contains(hall.simulator.factoryPassword().toUtf8()));
        const Ran waiting = hall.ctl({"adopt", kAmiNode, "--wait"});
        QCOMPARE(waiting.json[0][u"guard"], "certificate");
        QCOMPARE(hall.ctl({"action", "approve", waiting.json[0][u"id"].toString()}).status, 0);
        hall.ctl({"run", "--until-idle"});
        QCOMPARE(hall.ctl({"action", "list"}).json[0][u"status"], "done");
    }

    void theSimulatorServesWhatAStoreNeeds() {
        const QTemporaryDir folder;
        QProcess simulator;
        simulator.start(programPath("fleet-sim"), {"--dir", folder.path(), "--nodes", "20", "--port", "0", "--seed",
                                                   "3", "--healthy", "--end-with-input"});
        QVERIFY(simulator.waitForReadyRead(60'000));
        QCOMPARE(simulator.readLine(), "ready\n");
        QCOMPARE(fleetctl(folder.path(), {"inventory", "import", folder.filePath("inventory.csv")}).status, 0);
        QCOMPARE(fleetctl(folder.path(), {"node", "list", "--filter", "role:server", "--json"}).json.toArray().size(),
                 20);
        QCOMPARE(fleetctl(folder.path(), {"enroll", "tray-a02-18", "--wait"}).status, 0);
        simulator.closeWriteChannel();
        QVERIFY(simulator.waitForFinished());
    }

    void aGeneratedFleetHasItsYearAndOverwritesNothing() {
        const QTemporaryDir folder;
        const auto generate = [&folder] {
            return QProcess::execute(programPath("fleet-sim"),
                                     {"--generate", "--dir", folder.path(), "--nodes", "300"});
        };
        QCOMPARE(generate(), 0);
        QCOMPARE(generate(), 2);
        QCOMPARE(fleetctl(folder.path(), {"run", "--until-idle"}).status, 0);
        QCOMPARE(fleetctl(folder.path(), {"node", "list", "--filter", "lifecycle:available gpus=8", "--json"})
                     .json.toArray()
                     .size(),
                 300);
        const auto store = must(LocalWorkspace::openDatabase(folder.path()));
        QCOMPARE(must(store->records(Incident::kRecordKind, {})).size(), 450);
        QCOMPARE(must(store->verify()).problem, QString());
    }

    void sixtyFourNodesSurviveBeingKilledAgainAndAgain() {
        const quint32 seed = qEnvironmentVariableIntValue("FLEET_SEED");
        QRandomGenerator random(seed);
        ServedHall hall({.servers = 64, .seed = seed, .isHealthy = true});
        hall.importInventory();
        const Ran queued = hall.ctl({"enroll", "--all"});

        // The process is killed from inside a request, so that it dies with work in every state.
        std::atomic<qint64> victim = 0;
        std::atomic<int> requestsLeft = -1;
        for (const sim::Unit &unit : hall.simulator.hall().units) {
            if (unit.port == 0) {
                continue;
            }
            hall.simulator.with(unit.name, [&](sim::Simulator::Node &node) {
                node.intercept = [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
                    if (request.method != "GET" && --requestsLeft == 0) {
                        ::kill(static_cast<pid_t>(victim.load()), SIGKILL);
                    }
                    return bmc.handle(request);
                };
            });
        }
        int kills = 0;
        for (bool wasKilled = true; wasKilled && kills < 12; kills += static_cast<int>(wasKilled)) {
            QProcess engine;
            engine.start(programPath("fleetctl"), {"--store", hall.path("store"), "run", "--until-idle"});
            QVERIFY(engine.waitForStarted());
            victim = engine.processId();
            requestsLeft = random.bounded(1, 260);
            QVERIFY(engine.waitForFinished(240'000));
            requestsLeft = -1;
            wasKilled = engine.exitStatus() == QProcess::CrashExit;
        }
        QVERIFY(kills >= 3);
        QCOMPARE(hall.ctl({"run", "--until-idle"}).status, 0);

        const QJsonArray actions = hall.ctl({"action", "list"}).json.toArray();
        const Effects effects = hall.effects();
        for (const QJsonValue action : actions) {
            const QString node = action[u"node"].toString();
            const QByteArray why = QString("seed %1, %2: %3 (%4)")
                                       .arg(QString::number(seed), node, action[u"cause"].toString(),
                                            effects.value(node).keys().join(", "))
                                       .toUtf8();
            const auto done = effects.value(node);
            QVERIFY2(action[u"status"] == "done", why);
            QVERIFY2(done.value("power-cycle") + done.value("power-on") <= 1 && done.value("password-change") == 1 &&
                         done.value("lockout") == 0,
                     why);
        }
        QCOMPARE(actions.size(), queued.json.toArray().size() + 64); // And a burn-in for each server.
        QCOMPARE(hall.ctl({"node", "list", "--filter", "role:server lifecycle:available"}).json.toArray().size(), 64);
        QCOMPARE(hall.ctl({"journal", "verify"}).status, 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestFleetctl)
#include "tst_fleetctl.moc"
