#include "backends/sql/EngineLock.h"
#include "models/base/Ids.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/RealPostgres.h"
#include "tests/support/StoreTests.h"

#include <QElapsedTimer>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A hall in service that has been moved to PostgreSQL, and a second hub, which stands by.
struct TwoHubs {
    explicit TwoHubs(RealPostgres &postgres) : token(first.token("desk", "admin")), second(first.path("second")) {
        first.killHub();
        save(first.path("store/hub.yaml"), postgres.newDatabase() + "limits: {requests_per_second: 1000}\n");
        if (first.admin({"move-to-postgres"}) != 0) {
            qFatal("%s", qPrintable(first.said));
        }
        first.startHub();
        AWAIT(leads(first));
        RealPostgres::join(first.path("store"), first.path("second"));
        second.startHub();
    }

    bool leads(HubProcess &hub) {
        return must(m_web.send(QUrl(hub.url()),
                               {.path = "/metrics", .headers = {{"Authorization", "Bearer " + token.toUtf8()}}}, {},
                               {}))
            .body.contains("\nfleet_engine_leader 1\n");
    }

    HubbedHall first;
    QString token;
    HubProcess second;

private:
    WebClient m_web;
};

/// Clients that write notes through both hubs, and take a failure to the other hub with the same key.
class Load {
public:
    explicit Load(const TwoHubs &hubs) {
        for (int client = 0; client < 4; ++client) {
            m_clients.emplace_back([this, client, urls = QStringList{hubs.first.url(), hubs.second.url()},
                                    token = hubs.token](const std::stop_token &stop) {
                WebClient web;
                for (int turn = client; !stop.stop_requested();) {
                    const QString key = newId();
                    const HttpRequest request{
                        "POST",
                        "/v1/actions",
                        compactJson(
                            {{"kind", "report-fault"}, {"nodes", QJsonArray{kSupermicroNode}}, {"reason", key}}),
                        {{"Authorization", "Bearer " + token.toUtf8()}, {"Idempotency-Key", key.toUtf8()}},
                        1s};
                    for (bool isTaken = false; !isTaken && systemClock().sleep(40ms, stop); ++turn) {
                        const auto reply = web.send(QUrl(urls[turn % 2]), request, {}, {});
                        isTaken = reply && reply->status == 202;
                        const std::scoped_lock lock(m_mutex);
                        m_acknowledged += isTaken ? QStringList{key} : QStringList();
                    }
                }
            });
        }
    }

    qsizetype count() {
        const std::scoped_lock lock(m_mutex);
        return m_acknowledged.size();
    }

    QStringList finish() {
        m_clients.clear();
        return m_acknowledged;
    }

private:
    std::mutex m_mutex;
    QStringList m_acknowledged;
    std::vector<std::jthread> m_clients;
};

/// How often an action with each reason has been journalled as done.
QHash<QString, int> timesDone(const QString &store) {
    QHash<QString, int> times;
    must(must(LocalWorkspace::openDatabase(store))->readJournal(std::nullopt, [&times](const JournalLine &line) {
        if (const auto event = json::decodeBytes<Event>(line.body); event.kind == u"action.done") {
            ++times[json::decodeBytes<Action>(event.records.first().body.bytes).reason];
        }
        return true;
    }));
    return times;
}

class TestPostgres : public StoreTests {
    Q_OBJECT

    void prepare(const QString &folder) override { save(folder + "/hub.yaml", m_postgres.newDatabase()); }

    RealPostgres m_postgres{22800};

private slots:
    void initTestCase() { SKIP_WITHOUT(m_postgres); }

    void aSqliteHubMovesOverAndItsConsolesCarryOn() {
        HubbedHall hall;
        const QString token = hall.token("desk", "admin");
        const QJsonValue nodes = hall.on("desk", token, {"node", "list"}).json;
        const QJsonValue password = hall.ctl({"node", "show", kAmiNode}).json[u"serial"];
        save(hall.path("store/hub.yaml"), m_postgres.newDatabase());
        QCOMPARE(hall.admin({"move-to-postgres"}), 2); // It is running.
        hall.killHub();
        VERIFY_HAS(hall.ctl({"node", "list"}).out, "move-to-postgres");
        QCOMPARE(hall.admin({"move-to-postgres", "--json"}), 0);
        QVERIFY(QJsonDocument::fromJson(hall.said.toUtf8())[u"rows"][u"journal"].toInt() > 10);
        QVERIFY(!QFile::exists(hall.path("store/fleet.db")));

        hall.startHub();
        QCOMPARE(
            hall.on("desk", token, {"action", "submit", "power-cycle", kIdracNode, "--reason", "x", "--yes", "--wait"})
                .status,
            0);
        QCOMPARE(hall.on("desk", token, {"hub", "status"}).json[u"orphaned_events"], 0);
        QCOMPARE(hall.on("desk", token, {"node", "list"}).json.toArray().size(), nodes.toArray().size());
        QCOMPARE(hall.on("desk", token, {"journal", "verify"}).json[u"intact"], true);
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
        QVERIFY(!hall.log().contains(m_postgres["PGPASSWORD"].toUtf8()));

        // A backup is SQLite again, and cannot be moved onto the live database.
        QCOMPARE(hall.admin({"backup", "--output", hall.path("backup")}), 0);
        HubProcess restored(hall.path("restored"));
        QCOMPARE(restored.admin({"restore", "--from", hall.path("backup")}), 0);
        QCOMPARE(fleetctl(hall.path("restored"), {"node", "show", kAmiNode, "--json"}).json[u"serial"], password);
        save(hall.path("restored/hub.yaml"), contentsOf(hall.path("store/hub.yaml")));
        QCOMPARE(restored.admin({"move-to-postgres"}), 2);
        VERIFY_HAS(restored.said, "already holds a store");
    }

    void aHubKeepsItsPasswordsAndSignaturesUnderANewKey() {
        TwoHubs hubs(m_postgres);
        HubbedHall &hall = hubs.first;
        const QByteArray old = contentsOf(hall.path("store/store.key"));
        QCOMPARE(hall.on("desk", hubs.token, {"node", "list"}).status, 0);
        VERIFY_HAS(hall.ctl({"store", "replace-key", "--yes"}).out, "An engine is still running");
        hubs.second.killHub();
        hall.killHub();
        AWAIT(hall.ctl({"store", "replace-key", "--yes"}).status == 0); // Once the lease has run out.
        QVERIFY(contentsOf(hall.path("store/store.key")) != old);

        hall.startHub();
        const QStringList cycle{"action", "submit", "power-cycle", kIdracNode, "--reason", "x", "--yes", "--wait"};
        QCOMPARE(hall.on("desk", hubs.token, cycle).status, 0);
        QCOMPARE(hall.on("desk", hubs.token, {"journal", "verify"}).json[u"intact"], true);
    }

    void aDumpLoadedElsewhereHasItsEngineOff() {
        const QTemporaryDir folder;
        prepare(folder.filePath("one"));
        filledStore(folder.filePath("one"));
        const QString original = m_postgres.name;
        prepare(folder.filePath("two"));
        m_postgres.shell(QString("$PG_BIN/pg_dump %1 | $PG_BIN/psql -q %2").arg(original, m_postgres.name));
        QVERIFY(must(must(LocalWorkspace::openDatabase(folder.filePath("one")))->isAtHome()));
        const auto copy = must(LocalWorkspace::openDatabase(folder.filePath("two")));
        QCOMPARE(must(copy->verify()).events, 6);
        QVERIFY(!must(copy->isAtHome()));
    }

    void everyKeptDumpOpensWhole() {
        const QFileInfoList dumps = QDir(FLEET_SOURCE_DIR "/tests/stores").entryInfoList({"postgres-*"}, QDir::Dirs);
        QVERIFY(!dumps.isEmpty());
        for (const QFileInfo &dump : dumps) {
            const QTemporaryDir folder;
            prepare(folder.path());
            m_postgres.shell(QString("$PG_BIN/psql -q %1 < %2/store.sql").arg(m_postgres.name, dump.filePath()));
            QFile::setPermissions(save(folder.filePath("store.key"), contentsOf(dump.filePath() + "/store.key")),
                                  QFile::ReadOwner);
            QCOMPARE(fleetctl(folder.path(), {"journal", "verify", "--json"}).json[u"intact"], true);
            const QJsonValue node = fleetctl(folder.path(), {"node", "show", kAmiNode, "--json"}).json;
            QCOMPARE(node[u"holds"][0][u"reason"], "kept for a test");
            QCOMPARE(must(SealedSecrets(folder.path()).get(bmcPasswordName(node[u"id"].toString()))).reveal().size(),
                     20);
            HubStore hub(folder.path());
            must(hub.open());
            QCOMPARE(must(hub.grants()).size(), 1);
        }
    }

    void anEarlierLeaseCommitsNothing() {
        const QTemporaryDir folder;
        prepare(folder.filePath("one"));
        const auto one = must(LocalWorkspace::openDatabase(folder.filePath("one")));
        const auto two =
            must(LocalWorkspace::openDatabase(RealPostgres::join(folder.filePath("one"), folder.filePath("two"))));
        EngineLock first(*one);
        QVERIFY(must(first.tryLock()));
        QVERIFY(!must(EngineLock(*two).tryLock()));
        tamper(one->path(), "UPDATE lease SET token = token + 1");
        VERIFY_HAS(one->commit({{{.kind = "late"}}}).error().cause, "taken over");
        AWAIT(first.isLost());
        QVERIFY(!Fence::check());
        QCOMPARE(must(two->verify()).events, 0);
    }

    void aWrongPasswordOrAddressSaysWhatToDo() {
        const QTemporaryDir folder;
        save(folder.filePath("hub.yaml"), m_postgres.newDatabase().replace("env:FLEET_TEST_PGPASSWORD", "env:HOME"));
        VERIFY_HAS(LocalWorkspace::open(folder.path()).error().text(), "postgres.password");
        save(folder.filePath("hub.yaml"), "postgres: {url: 'postgresql://fleet:hunter2@127.0.0.1:1/fleet'}");
        const QString refusal = LocalWorkspace::open(folder.path()).error().text();
        QVERIFY2(refusal.contains("env:NAME") && !refusal.contains("hunter2"), qPrintable(refusal));
    }

    void aDatabaseThatCannotHoldEveryNameIsRefusedAtTheStart() {
        const QTemporaryDir folder;
        save(folder.filePath("hub.yaml"), m_postgres.newDatabase("-T template0 -E LATIN1 -l C"));
        VERIFY_HAS(LocalWorkspace::open(folder.path()).error().text(), "ENCODING 'UTF8'");
    }

    void losingAHubUnderLoadLosesNothingAndDoublesNothing_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("killed") << SIGKILL;
        QTest::newRow("frozen, and woken") << SIGSTOP;
    }

    void losingAHubUnderLoadLosesNothingAndDoublesNothing() {
        QFETCH(const int, signal);
        TwoHubs hubs(m_postgres);
        HubbedHall &hall = hubs.first;
        QVERIFY(!hubs.leads(hubs.second));
        Load load(hubs);
        AWAIT(load.count() > 40);

        // It goes at the worst moment: the reset has been made, and its reply is on the way.
        hall.simulator.with(kIdracNode, [&](auto &node) {
            node.intercept = [&hall, signal](const sim::Request &request, sim::SimulatedBmc &bmc) {
                if (isReset(request)) {
                    hall.signalHub(signal);
                }
                return bmc.handle(request);
            };
        });
        const QString cycle = hubs.second.submit(hubs.token, "power-cycle", kIdracNode);
        AWAIT(hall.effects()[kIdracNode]["power-cycle"] == 1);
        QElapsedTimer away;
        away.start();
        AWAIT(hubs.leads(hubs.second));
        qInfo("Taken over after %lld ms.", away.elapsed());
        AWAIT_EQUAL(hubs.second.statusOf(hubs.token, cycle), "done");

        if (signal == SIGSTOP) {
            hall.signalHub(SIGCONT);
            const bool hasNoticed = QTest::qWaitFor([&] { return hall.log().contains("has lapsed"); }, 90'000);
            const QString seen =
                QString("%1 power cycles; %2; its log: %3")
                    .arg(hall.effects()[kIdracNode]["power-cycle"])
                    .arg(contentsOf(QString("/proc/%1/stat").arg(hall.process.processId())).left(40), hall.log());
            QVERIFY2(hasNoticed, qPrintable(seen));
        } else {
            hall.killHub();
            hall.startHub();
        }
        const qsizetype soFar = load.count();
        AWAIT(load.count() > soFar + 40);
        QVERIFY(!hubs.leads(hall));
        const QStringList acknowledged = load.finish();
        AWAIT(must(must(LocalWorkspace::openDatabase(hall.path("store")))->outbox()).isEmpty());
        const QHash<QString, int> times = timesDone(hall.path("store"));
        for (const QString &key : acknowledged) {
            QCOMPARE(times.value(key), 1);
        }
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 1);
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
        QStringList told;
        for (const auto &notice : hall.ask(hubs.token, "GET", "/v1/events?limit=1000").items()) {
            told.append(notice.toObject().value(u"id").toString());
        }
        QVERIFY(!told.isEmpty());
        QCOMPARE(told.removeDuplicates(), 0);
    }

    void aWriterThatFreezesInATransactionHoldsNobodyUp() {
        const QTemporaryDir folder;
        prepare(folder.path());
        const auto frozen = must(LocalWorkspace::openDatabase(folder.path()));
        const auto other = must(LocalWorkspace::openDatabase(folder.path()));
        QVERIFY(!frozen->exclusively([&other] { must(other->setLocalValue("meanwhile", "written")); }));
        QCOMPARE(must(frozen->localValue("meanwhile")), "written");
        must(frozen->setLocalValue("afterwards", "written"));
    }

    void aStandbyServesChartsAndSettingsAndBothOutliveTheDatabase() {
        TwoHubs hubs(m_postgres);
        const auto viaSecond = [&hubs](const QStringList &arguments) {
            return fleetctl(hubs.first.path("desk"), arguments + QStringList{"--json"},
                            {"FLEET_HUB=" + hubs.second.url(), "FLEET_TOKEN=" + hubs.token});
        };
        AWAIT(viaSecond({"telemetry", "latest", kAmiNode}).out.contains("gpu-temperature"));
        QCOMPARE(viaSecond({"settings", "set", "banner", "Saved on the second"}).status, 0);
        AWAIT(contentsOf(hubs.first.path("store/site.yaml")).contains("Saved on the second"));

        m_postgres.stop();
        QCOMPARE(hubs.second.ask(hubs.token, "GET", "/v1/nodes").status, 500);
        m_postgres.start();
        const QString id = hubs.second.submit(hubs.token, "cordon", kIdracNode);
        AWAIT_EQUAL(hubs.first.statusOf(hubs.token, id), "done");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestPostgres)
#include "tst_postgres.moc"
