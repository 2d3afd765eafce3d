#include "tests/support/HubbedHall.h"
#include "tests/support/TicketService.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestTickets : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TICKET_SECRET", "s3cret"); }

    void oneTicketFollowsAnIncidentBothWays_data() {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"servicenow", "jira", "pagerduty"}) {
            QTest::newRow(kind) << QString(kind);
        }
    }

    void oneTicketFollowsAnIncidentBothWays() {
        QFETCH(const QString, kind);
        TicketService service(kind);
        HubbedHall hall(service.yaml());
        const QString lead = hall.token("lead", "lead");
        const auto stateOf = [&](int index) {
            return hall.ask(lead, "GET", "/v1/tickets").items().at(index)[u"state"].toString();
        };
        const auto node = [&] { return hall.ask(lead, "GET", "/v1/nodes/" + kIdracNode).json; };
        AWAIT_EQUAL(node()[u"health"].toString(), "ok");
        must(hall.simulator.systems().inject(kIdracNode, sim::LiveFault::RowRemapFailure));
        AWAIT(!service.papers().isEmpty());
        hall.killHub();
        hall.startHub();
        AWAIT_EQUAL(stateOf(0), "open");
        AWAIT_EQUAL(node()[u"lifecycle"].toString(), "repair");
        for (const QString &words : QStringList{"Site: Sim Hall 1", "Rack: A01", "Unit: 18",
                                                node()[u"serial"].toString(), "Part: GPU 1", "Reading: ", "Cordon"}) {
            AWAIT(service.papers().at(0).text.contains(words));
        }
        hall.ctl({"incident", "note", hall.ask(lead, "GET", "/v1/incidents").items().at(0)[u"id"].toString(),
                  "the part is ordered"});
        AWAIT(service.papers().at(0).text.contains(u"the part is ordered"));

        hall.simulator.systems().clear(kIdracNode);
        service.close(0);
        AWAIT_EQUAL(node()[u"lifecycle"].toString(), "available");
        QCOMPARE(stateOf(0), "closed-there");
        QCOMPARE(service.papers().size(), 1);

        // A failed validation has a ticket too, which its server's coming online closes.
        hall.ctl({"rule", "mode", "row-remap-failure", "off"});
        hall.simulator.systems().setFault(kIdracNode, sim::Fault::RowRemap, 2);
        AWAIT(hall.ask(lead, "GET", "/v1/incidents").items().isEmpty());
        hall.submit(lead, "burn-in", kIdracNode, "quick");
        AWAIT_EQUAL(stateOf(1), "open");
        hall.simulator.systems().setFault(kIdracNode, sim::Fault::None);
        hall.submit(lead, "burn-in", kIdracNode, "quick");
        AWAIT_EQUAL(stateOf(1), "closed");
        QVERIFY(service.papers().size() == 2 && service.papers().at(1).isClosed);
        const QByteArray events = compactJson(hall.ask(lead, "GET", "/v1/events").json);
        QVERIFY(events.contains("node.validation-failed") && events.contains(R"("reason":"repaired")"));
        QVERIFY(!contentsOf(hall.path("hub.log")).contains("s3cret"));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestTickets)
#include "tst_tickets.moc"
