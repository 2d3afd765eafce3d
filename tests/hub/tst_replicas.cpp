#include "backends/sql/Chain.h"
#include "tests/support/HubbedHall.h"

using namespace fleet;
using namespace fleet::test;

namespace {

QString submit(const HubbedHall &hall, const QString &replica, const QString &token, const QStringList &words) {
    return hall.on(replica, token, QStringList{"action", "submit"} + words + QStringList{"--reason", "a test", "--yes"})
        .json[0][u"id"]
        .toString();
}

QJsonValue actionOn(const HubbedHall &hall, const QString &replica, const QString &token, const QString &id) {
    return hall.on(replica, token, {"action", "show", id}).json;
}

void copyStore(const QString &from, const QString &to) {
    QDir(to).removeRecursively();
    QCOMPARE(QProcess::execute("cp", {"-r", from, to}), 0);
}

/// Runs SQL on a store, and with `rebuilds` then makes every hash and head agree with what is left.
void tamper(const QString &store, const char *statement, bool rebuilds) {
    sql::Database database(store + "/fleet.db");
    must(database.open(":/migrations/store"));
    must(database.write([&] {
        database.execute(statement);
        QHash<QString, ChainHead> heads;
        for (auto rows = database.prepare("SELECT position, site, body FROM journal ORDER BY position");
             rebuilds && rows.step();) {
            ChainHead &head = heads[rows.text(1)];
            head.extend(rows.bytes(2));
            database.prepare("UPDATE journal SET hash = ? WHERE position = ?").run(head.hash, rows.integer(0));
            database.prepare("INSERT OR REPLACE INTO heads VALUES (?, ?, ?)")
                .run(rows.text(1), head.sequence, head.hash);
        }
    }));
}

/// Real processes throughout.
class TestReplicas : public QObject {
    Q_OBJECT

private slots:
    void threeReplicasOutliveKillsAndARestore() {
        HubbedHall hall;
        QCOMPARE(hall.admin({"token", "create", "--name", "noc", "--role", "lead"}), 0);
        const TextMap tokens{
            {"noc", hall.said}, {"laptop", hall.token("laptop", "operator")}, {"desk", hall.token("desk", "operator")}};
        const auto sync = [&](const char *name) { return hall.on(name, tokens[name], {"sync"}); };
        const auto ask = [&](const char *name, const QStringList &words) {
            return submit(hall, name, tokens[name], words);
        };
        const auto shown = [&](const char *name, const QString &id) { return actionOn(hall, name, tokens[name], id); };
        for (const char *name : {"noc", "laptop", "desk"}) {
            QVERIFY(sync(name).json[u"received"].toInt() > 10);
        }
        QCOMPARE(hall.admin({"backup", "--output", hall.path("backup")}), 0);

        hall.killHub();
        const QString cordon = ask("laptop", {"cordon", kAmiNode});
        const QString stale = ask("laptop", {"power-off", kIdracNode, "--expires", "1ms"});
        const QString withdrawn = ask("laptop", {"reboot", kIdracNode});
        const QString second = ask("desk", {"power-cycle", kIdracNode});
        const QString cycle = ask("noc", {"power-cycle", kIdracNode});
        QCOMPARE(hall.on("laptop", tokens["laptop"], {"action", "cancel", withdrawn}).json[0][u"status"], "cancelled");
        const Ran offline = hall.on("laptop", tokens["laptop"], {"node", "list"});
        QVERIFY(offline.status == 0 && offline.json.toArray().size() > 3);
        VERIFY_HAS(offline.err, "Offline since");
        QCOMPARE(sync("laptop").status, 3);

        // The hub and the sender are both killed once the reset has left, and before its reply.
        std::atomic<bool> wasSent = false;
        hall.simulator.with(kIdracNode, [&](sim::Simulator::Node &node) {
            node.bmc().quirks.bootTime = 4s;
            node.intercept = [&wasSent](const sim::Request &request, sim::SimulatedBmc &bmc) {
                sim::Response response = bmc.handle(request);
                response.delay = isReset(request) ? 1h : 0ms;
                wasSent = wasSent || isReset(request);
                return response;
            };
        });
        hall.startHub();
        QProcess sender;
        sender.setEnvironment({"FLEET_TOKEN=" + tokens["noc"], "LC_ALL=C.UTF-8"});
        sender.start(programPath("fleetctl"), {"--store", hall.path("noc"), "run"});
        AWAIT(wasSent.load());
        hall.killHub();
        sender.kill();
        sender.waitForFinished();
        hall.startHub();
        AWAIT_EQUAL(shown("noc", cycle)[u"status"].toString(), "done");
        QCOMPARE(sync("laptop").json[u"sent"], 3);
        AWAIT_EQUAL(shown("laptop", cordon)[u"status"].toString(), "done");
        QCOMPARE(shown("laptop", stale)[u"status"], "expired");
        QCOMPARE(shown("noc", withdrawn)[u"status"], "cancelled");
        VERIFY_HAS(shown("desk", second)[u"cause"].toString(), "noc got there first");

        hall.killHub();
        const QString older = ask("desk", {"power-cycle", kIdracNode});
        QVERIFY(QDir(hall.path("store")).removeRecursively());
        QCOMPARE(hall.admin({"restore", "--from", hall.path("backup")}), 0);
        hall.startHub();
        VERIFY_HAS(shown("desk", older)[u"cause"].toString(), "before the hub was restored");
        VERIFY_HAS(shown("noc", cycle)[u"cause"].toString(), "stood as \"done\"");
        QCOMPARE(hall.on("noc", tokens["noc"], {"site", "list"}).json[0][u"breaker_tripped"], true);
        AWAIT_EQUAL(shown("laptop", cordon)[u"status"].toString(), "done");
        for (const char *name : {"noc", "laptop", "desk"}) {
            AWAIT_EQUAL(hall.on(name, tokens[name], {"action", "list"}).json, hall.ctl({"action", "list"}).json);
            QCOMPARE(sync(name).json[u"queued"], 0);
            QVERIFY(hall.on(name, tokens[name], {"hub", "status"}).json[u"orphaned_events"].toInt() > 0);
            QCOMPARE(hall.on(name, tokens[name], {"journal", "verify"}).json[u"signed"], true);
        }
        const auto effects = hall.effects()[kIdracNode];
        QVERIFY(effects["power-cycle"] == 1 && effects["power-off"] == 0 && effects["reboot"] == 0);
    }

    void verifyFindsEveryKindOfTampering() {
        HubbedHall hall;
        const QString token = hall.token("auditor", "auditor");
        hall.process.terminate();
        hall.process.waitForFinished();
        // The last event then carries no record, so nothing but a signature shows that it was there.
        must(must(LocalWorkspace::openDatabase(hall.path("store")))
                 ->commit({.events = {{.time = systemClock().now(), .kind = "test.last"}}}));
        save(hall.path("store/site.yaml"), "banner: [");
        QCOMPARE(hall.admin({}), 2);
        save(hall.path("store/site.yaml"), "");
        hall.startHub();
        AWAIT_EQUAL(hall.on("audit", token, {"sync"}).json[u"received"], QJsonValue(0));
        hall.process.terminate();
        hall.process.waitForFinished();

        const QList<std::pair<const char *, bool>> crimes{
            {"UPDATE journal SET body = replace(body, 'Adopted', 'Adapted')", false},
            {"DELETE FROM journal WHERE position = 9", false},
            {"UPDATE journal SET position = -position WHERE position = 20", false},
            {"DELETE FROM journal WHERE position = (SELECT max(position) FROM journal)", false},
            {"DELETE FROM journal WHERE site = '' AND position >= (SELECT position FROM journal WHERE body LIKE "
             "'%test.last%');"
             "DELETE FROM records WHERE kind = 'blind-spell' AND " // A slow restart records one.
             "NOT EXISTS (SELECT 1 FROM journal WHERE instr(journal.body, records.id));"
             "DELETE FROM records WHERE kind = 'settings'; INSERT INTO records SELECT 'settings', 'site.yaml', "
             "json_extract(body, "
             "'$.records[0].body'), '' FROM journal WHERE body LIKE '%settings.changed%' ORDER BY position DESC LIMIT "
             "1",
             true},
            {"UPDATE journal SET body = replace(body, 'Imported from', 'Smuggled from')", true}};
        for (const char *store : {"store", "audit"}) {
            const auto verify = [&] { return fleetctl(hall.path("copy"), {"journal", "verify", "--json"}); };
            copyStore(hall.path(store), hall.path("copy"));
            QCOMPARE(verify().status, 0);
            for (const auto &[statement, rebuilds] : crimes) {
                copyStore(hall.path(store), hall.path("copy"));
                tamper(hall.path("copy"), statement, rebuilds);
                QVERIFY2(verify().status == 1 && verify().json[u"intact"] == false, statement);
                QVERIFY2(!rebuilds || verify().json[u"problem"].toString().contains(u"signed"),
                         qPrintable(verify().out));
            }
            QFile::remove(hall.path("copy/checkpoints.json"));
            QCOMPARE(verify().status, 1);
        }
        tamper(hall.path("store"), crimes.last().first, true);
        QCOMPARE(hall.admin({"--listen", "127.0.0.1:0"}), 2);
        VERIFY_HAS(hall.said, "rebuilt");
    }

    void aReplicaHasOnlyItsSitesAndNoPassword() {
        HubbedHall hall;
        const QString lead = hall.token("lead", "lead");
        const QString annex = hall.token("annex", "operator", {"annex"});
        QCOMPARE(hall.on("annex", annex, {"node", "list"}).json.toArray().size(), 1);
        QCOMPARE(hall.on("lead", lead, {"hub", "follow", "Annex"}).status, 0);
        QCOMPARE(hall.on("lead", lead, {"node", "list"}).json.toArray().size(), 1);
        QCOMPARE(hall.on("lead", lead, {"hub", "follow", "Nowhere"}).status, 2);
        QCOMPARE(hall.on("lead", lead, {"hub", "follow"}).status, 0);
        QCOMPARE(hall.on("lead", lead, {"node", "password", kIdracNode}).status, 1);
        QCOMPARE(hall.on("lead", lead, {"settings", "set", "banner", "mine"}).status, 1);
        QCOMPARE(hall.on("lead", lead, {"rule", "mode", "fan", "observe"}).status, 0);
        QCOMPARE(hall.ctl({"rule", "show", "fan"}).json[u"mode"], "observe");
        const QString admin = hall.token("admin", "admin");
        QCOMPARE(hall.on("admin", admin, {"settings", "set", "banner", "mine"}).status, 0);
        QCOMPARE(hall.on("admin", admin, {"settings", "set", "telemetry.prometheus.token", "store:journal/signing-key"})
                     .status,
                 1);

        const Ran imported =
            hall.on("lead", lead,
                    {"inventory", "import",
                     save(hall.path("new.csv"), "name,site,serial,bmc_password\nannex-2,Annex,SN1234567,hunter2-x\n")});
        QCOMPARE(imported.json[u"created"], 1);
        QCOMPARE(must(must(LocalWorkspace::open(hall.path("store")))->secrets().get(factoryPasswordName("SN1234567")))
                     .reveal(),
                 "hunter2-x");
        QCOMPARE(QProcess::execute(
                     "grep", {"-rqa", "-e", "hunter2-x", "-e", hall.simulator.factoryPassword(), hall.path("lead")}),
                 1);

        const QString viewer = hall.token("viewer", "viewer");
        const QString refused = submit(hall, "viewer", viewer, {"cordon", kIdracNode});
        VERIFY_HAS(actionOn(hall, "viewer", viewer, refused)[u"cause"].toString(), "needs technician");
        hall.simulator.systems().addCustomerJob({kIdracNode});
        VERIFY_HAS(hall.on("lead", lead, {"action", "preview", "power-cycle", kIdracNode}).out, "llm-train");
        const QStringList chart{"telemetry", "chart", "gpu-temperature", kIdracNode};
        AWAIT(hall.on("viewer", viewer, chart).out.contains(u"GPU 7"));
        AWAIT(hall.on("viewer", viewer, {"telemetry", "latest", kIdracNode}).out.contains(u"gpu-power"));
        QCOMPARE(hall.on("viewer", viewer, {"rehearse", "--last", "1h"}).status, 0);
        QCOMPARE(hall.admin({"token", "revoke", "lead"}), 0);
        QCOMPARE(hall.on("lead", lead, {"sync"}).status, 3);
        hall.killHub();
        VERIFY_HAS(hall.on("viewer", viewer, chart).out, "GPU 7");

        // Two people share a laptop offline. Neither's action may go out in the other's name.
        const QString viewers = submit(hall, "viewer", viewer, {"cordon", kAmiNode});
        const QString admins = submit(hall, "viewer", admin, {"cordon", kSupermicroNode});
        hall.startHub();
        VERIFY_HAS(actionOn(hall, "viewer", admin, viewers)[u"cause"].toString(), "somebody else has signed in");
        AWAIT_EQUAL(actionOn(hall, "viewer", admin, admins)[u"status"].toString(), "done");
        QCOMPARE(actionOn(hall, "viewer", admin, admins)[u"actor"], "admin");
    }

    void aLongJournalIsJoinedFromASnapshot() {
        const HubbedHall hall;
        QByteArray csv = "name,site\n";
        for (int index = 0; index < 21'000; ++index) {
            csv += "far-" + QByteArray::number(index) + ",Far\n";
        }
        const QString token = hall.token("desk", "operator");
        QCOMPARE(hall.on("first", token, {"inventory", "import", save(hall.path("far.csv"), csv)}).json[u"created"],
                 21'000);
        QVERIFY(hall.on("desk", token, {"sync"}).json[u"received"].toInt() < 1000);
        QCOMPARE(hall.on("desk", token, {"node", "list", "--filter", "site:Far"}).json.toArray().size(), 21'000);
        submit(hall, "desk", token, {"cordon", "far-7"});
        const QJsonArray history = hall.on("desk", token, {"node", "show", "far-7"}).json[u"history"].toArray();
        QVERIFY(history.size() == 2 && history[0][u"kind"] == "device.imported");
        QCOMPARE(hall.on("desk", token, {"journal", "verify"}).status, 0);
        QCOMPARE(hall.on("desk", token, {"hub", "follow", "--whole-history"}).status, 0);
        QVERIFY(hall.on("desk", token, {"journal", "verify"}).json[u"events"].toInt() > 21'000);
    }

    void aStandaloneSiteMovesInWithItsHistory() {
        HubbedHall hall;
        const QString lone = hall.path("lone");
        fleetctl(lone,
                 {"inventory", "import",
                  save(hall.path("lone.csv"), "name,site,serial,bmc_password\nlone-1,Island,SN7654321,island-pw\n")});
        fleetctl(lone, {"action", "submit", "cordon", "lone-1", "--reason", "before the move", "--yes", "--wait"});
        const QString token = hall.token("desk", "admin");
        QCOMPARE(hall.on("lone", token, {"sync"}).status, 2);
        QCOMPARE(hall.on("desk", token, {"sync"}).status, 0);
        QCOMPARE(hall.admin({"move-in", "--from", lone}), 2);
        hall.killHub();
        QCOMPARE(hall.admin({"move-in", "--from", lone}), 0);
        QCOMPARE(hall.admin({"move-in", "--from", lone}), 2);
        hall.startHub();
        VERIFY_HAS(hall.on("desk", token, {"node", "show", "lone-1"}).out, "Imported from lone.csv");
        QCOMPARE(hall.on("desk", token, {"journal", "verify"}).status, 0);
        QCOMPARE(hall.ctl({"journal", "verify"}).status, 0);
        QCOMPARE(fleetctl(lone, {"run", "--until-idle"}).status, 2);
        QCOMPARE(must(must(LocalWorkspace::open(hall.path("store")))->secrets().get(factoryPasswordName("SN7654321")))
                     .reveal(),
                 "island-pw");
    }

    void aCopyPutBackByHandCountsAsARestore() {
        HubbedHall hall;
        const QString token = hall.token("desk", "operator");
        QCOMPARE(hall.on("desk", token, {"sync"}).status, 0);
        hall.killHub();
        const QString id = submit(hall, "desk", token, {"power-cycle", kIdracNode});
        copyStore(hall.path("store"), hall.path("copy"));
        copyStore(hall.path("copy"), hall.path("store"));
        hall.startHub();
        QCOMPARE(actionOn(hall, "desk", token, id)[u"status"], "refused");
    }

    void aReplicaWarnsOfAJournalThatHasSilentlyShrunk() {
        HubbedHall hall;
        const QString token = hall.token("desk", "operator");
        QCOMPARE(hall.admin({"backup", "--output", hall.path("backup")}), 0);
        const QString id = submit(hall, "desk", token, {"power-cycle", kIdracNode, "--wait"});
        hall.killHub();
        QFile::remove(hall.path("store/fleet.db-wal"));
        QCOMPARE(QProcess::execute(
                     "cp", {hall.path("backup/fleet.db"), hall.path("backup/checkpoints.json"), hall.path("store")}),
                 0);
        hall.startHub();
        VERIFY_HAS(hall.on("desk", token, {"sync"}).err, "may have been altered");
        QCOMPARE(actionOn(hall, "desk", token, id)[u"status"], "refused");
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 1);
        QCOMPARE(hall.on("desk", token, {"hub", "follow"}).status, 0);
        QCOMPARE(hall.on("desk", token, {"sync"}).err, "");
    }

    void aHubAtAnotherPathOnlyReadsUntilItIsConfirmed() {
        HubbedHall hall;
        const QString token = hall.token("desk", "operator");
        hall.killHub();
        QVERIFY(QDir().rename(hall.path("store"), hall.path("elsewhere")) &&
                QFile::link(hall.path("elsewhere"), hall.path("store")));
        hall.startHub();
        QCOMPARE(hall.ask({}, "GET", "/healthz").status, 503);
        const QString id = submit(hall, "desk", token, {"cordon", kIdracNode});
        QCOMPARE(hall.on("desk", token, {"sync"}).status, 3);
        QCOMPARE(hall.ctl({"store", "confirm", "--yes"}).status, 0);
        AWAIT_EQUAL(actionOn(hall, "desk", token, id)[u"status"].toString(), "done");
        QCOMPARE(hall.ask({}, "GET", "/healthz").status, 200);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestReplicas)
#include "tst_replicas.moc"
