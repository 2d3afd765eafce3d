#include "app/sim/Systems.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"

using namespace fleet;
using namespace fleet::test;

namespace {

/// Three servers in service, the first of them a tenant's, under `fleetctl run`.
class TestIncidentCommands : public QObject {
    Q_OBJECT

    std::unique_ptr<ServedHall> m_hall;
    QProcess m_engine;

    QJsonArray queue(const QStringList &options = {}) {
        return m_hall->ctl(QStringList{"incident", "list"} + options).json.toArray();
    }
    QJsonValue done(const QStringList &words) {
        const Ran ran = m_hall->ctl(words);
        if (ran.status != 0) {
            qFatal("%s: %s", qPrintable(words.join(u' ')), qPrintable(ran.out));
        }
        return ran.json;
    }

private slots:
    void initTestCase() {
        m_hall = std::make_unique<ServedHall>(sim::HallOptions{.servers = 3, .isHealthy = true});
        done({"settings", "set", "telemetry.interval", "1s"});
        done({"inventory", "import",
              save(m_hall->path("running.csv"),
                   contentsOf(m_hall->path("hall/inventory.csv")).replace(",planned,", ",active,"))});
        done({"adopt", "--all", "--wait"});
        done({"inventory", "import",
              save(m_hall->path("lease.csv"), "name,site,tenant\n" + kAmiNode.toUtf8() + ",Sim Hall 1,Acme\n")});
        m_engine.start(programPath("fleetctl"), {"--store", m_hall->path("store"), "run"});
        AWAIT(m_hall->ctl({"telemetry", "latest", kAmiNode}).out.contains(u"gpu-temperature"));
    }
    void cleanupTestCase() {
        m_engine.terminate();
        m_engine.waitForFinished();
    }

    void worksAnIncidentFromItsFaultToItsEnd() {
        done({"tenant", "set", "Acme", "--policy", "drain", "--sla", "4h"});
        AWAIT(m_hall->ctl({"tenant", "list"}).out.contains(u"drain"));
        must(m_hall->simulator.systems().inject(kAmiNode, sim::LiveFault::RowRemapFailure));
        AWAIT_EQUAL(queue().at(0)[u"stage"].toString(), "repair");
        const QJsonValue found = queue().at(0);
        QCOMPARE(found[u"gpus_lost"], 8);
        QCOMPARE(found[u"tenants"], QJsonArray{"Acme"});
        VERIFY_HAS(found[u"part"].toString(), "GPU 1");
        const QString id = found[u"id"].toString().right(8);

        done({"incident", "ack", id});
        done({"incident", "assign", id, "night-shift"});
        done({"incident", "note", id, "=reseated", "--attach",
              save(m_hall->path("diag.txt"), "field diagnostic: FAIL")});
        done({"incident", "snooze", id, "--for", "1h", "--reason", "the part is on its way"});
        AWAIT_EQUAL(queue({"--shelved"}).at(0)[u"assignee"].toString(), "night-shift");
        QVERIFY(queue().isEmpty());
        VERIFY_HAS(m_hall->ctl({"incident", "show", id}).out, "=reseated");
        VERIFY_HAS(m_hall->ctl({"incident", "evidence", id}).out, "diag.txt");
        for (const auto &action : done({"action", "list"}).toArray()) {
            if (action.toObject().value(u"kind") == "drain") {
                VERIFY_HAS(m_hall->ctl({"action", "why", action.toObject().value(u"id").toString()}).out, "row-remap");
            }
        }

        QCOMPARE(m_hall->ctl({"incident", "snooze", id, "--for", "8d", "--reason", "for ever"}).status, 1);
        QCOMPARE(m_hall->ctl({"incident", "resolve", id, "--reason", "replaced"}).status, 2);
        m_hall->simulator.systems().clear(kAmiNode);
        // It is refused until a reading shows that the fault has gone.
        AWAIT_EQUAL(m_hall->ctl({"incident", "resolve", id, "--reason", "replaced", "--yes"}).status, 0);
        AWAIT_EQUAL(queue({"--resolved"}).size(), 1);
        QCOMPARE(m_hall->ctl({"journal", "verify"}).status, 0);
    }

    void aPauseHoldsBackWhatRulesAskFor() {
        done({"automation", "pause", "--reason", "a firmware night"});
        AWAIT(m_hall->ctl({"automation", "status"}).out.contains(u"a firmware night"));
        must(m_hall->simulator.systems().inject(kIdracNode, sim::LiveFault::RowRemapFailure));
        AWAIT(!queue({"--filter", kIdracNode}).isEmpty());
        QVERIFY(!m_hall->effects()[kIdracNode].contains("cordon"));
        done({"automation", "resume"});
        AWAIT_EQUAL(queue({"--filter", kIdracNode}).at(0)[u"stage"].toString(), "repair");
    }

    void readsTelemetryAndNamesAStraggler() {
        const QString job = QString::number(m_hall->simulator.systems().addCustomerJob({kSupermicroNode}));
        must(m_hall->simulator.systems().inject(kSupermicroNode, sim::LiveFault::Straggler, {}, 6));
        AWAIT(m_hall->ctl({"job", "show", job}).out.contains(u"thermal"));
        VERIFY_HAS(m_hall->ctl({"find", job}).out, "llm-train");
        VERIFY_HAS(m_hall->ctl({"telemetry", "chart", "gpu-temperature", kSupermicroNode}).out, "GPU 6");
        VERIFY_HAS(m_hall->ctl({"telemetry", "heat", "gpu-temperature"}).out, kSupermicroNode);
        VERIFY_HAS(m_hall->ctl({"telemetry", "power"}).out, "A01");
        const Ran wrong = m_hall->ctl({"telemetry", "chart", "heat"});
        QCOMPARE(wrong.status, 2);
        VERIFY_HAS(wrong.out, "gpu-temperature");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestIncidentCommands)
#include "tst_incident_commands.moc"
