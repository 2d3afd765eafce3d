#include "app/hub/Courier.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/StandIn.h"

#include <QTcpSocket>

using namespace fleet;
using namespace fleet::test;

namespace {

QStringList valuesOf(const QJsonArray &items, const QString &key) {
    QStringList values;
    for (const auto &item : items) {
        values.append(item.toObject().value(key).toString());
    }
    return values;
}

class Stream {
public:
    Stream(const HubbedHall &hall, const QString &token, const QByteArray &moreHeaders = {}) {
        socket.connectToHost("127.0.0.1", QUrl(hall.url()).port());
        socket.write("GET /radar/v1/events/stream HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer " + token.toUtf8() +
                     "\r\n" + moreHeaders + "\r\n");
        AWAIT(text().contains("retry:"));
    }
    const QByteArray &text() { return m_text += socket.readAll(); }

    QTcpSocket socket;

private:
    QByteArray m_text;
};

class TestRadar : public QObject {
    Q_OBJECT

private slots:
    void signsAsStandardWebhooksDoes() {
        QByteArray key(32, 0);
        std::iota(key.begin(), key.end(), 0);
        QCOMPARE(hub::webhookSignature(Secret("whsec_" + key.toBase64()), "evt_1", "1772359200",
                                       R"({"type":"repair.opened"})"),
                 "v1,ynxXIyFE03/ZxcYHocq7a/kPn5BlIluxpz+anQAU8ZE=");
    }

    void allowsOnlyWhatLiesUnderAnEntry() {
        const WebhookSettings settings{{"https://hooks.test/acme", "http://127.0.0.1:9"}};
        for (const char *url :
             {"https://hooks.test/acme", "https://HOOKS.test:443/acme/x?y=1", "http://127.0.0.1:9/any"}) {
            QVERIFY2(settings.allows(url), url);
        }
        for (const char *url :
             {"https://hooks.test/acme2", "https://hooks.test.evil.test/acme", "https://hooks.test@evil.test/acme",
              "http://hooks.test/acme", "https://hooks.test/acme/../admin", "https://hooks.test/acme/%2e%2e/admin",
              "https://hooks.test:8443/acme", "http://127.0.0.1:90", ""}) {
            QVERIFY2(!settings.allows(url), url);
        }
    }

    void aTenantSeesOnlyItsOwnTimeWithANode() {
        const Instant start(1000h);
        Snapshot snapshot{.now = start + 100h};
        Chronicle chronicle;
        Chronicle::News news;
        const auto happen = [&](Duration at, const auto &record) {
            snapshot.fleet.put(record);
            chronicle.take(
                QJsonDocument::fromJson(json::encode(Event{.time = start + at, .records = {StoredRecord::of(record)}}))
                    .object(),
                snapshot.fleet, news);
        };
        const auto fail = [&](const char *id, Duration from, Duration to) {
            Incident incident{.id = id,
                              .deviceId = "d",
                              .symptoms = {{.rule = {.severity = Severity::Critical}}},
                              .openedAt = start + from,
                              .dueAt = start + from + 4h};
            happen(from, incident);
            incident.stage = IncidentStage::Resolved;
            incident.resolvedAt = start + to;
            happen(to, incident);
        };
        Device device{.id = "d",
                      .role = "server",
                      .tenant = "Acme",
                      .lifecycle = Lifecycle::Available,
                      .custody = Custody::Customer};
        happen(0h, device);
        fail("first", 10h, 15h);
        fail("overlapping", 14h, 16h);
        device.tenant = "Borealis";
        happen(60h, device);
        fail("later", 70h, 71h);

        const QJsonObject acme = radar::availabilityJson(snapshot, chronicle, "acme", start, snapshot.now);
        QCOMPARE(acme[u"node_hours"], 60);
        QCOMPARE(acme[u"node_hours_lost"], 6);
        QCOMPARE(acme[u"availability"].toDouble(), 0.9);
        QCOMPARE(acme[u"outages_past_sla"], 1);
        QCOMPARE(radar::availabilityJson(snapshot, chronicle, "borealis", start, snapshot.now)[u"node_hours_lost"], 1);
        QCOMPARE(std::ranges::count(news.notices, "acme", &Notice::tenantId), 4);
        QCOMPARE(std::ranges::count(news.notices, "borealis", &Notice::tenantId), 2);
    }

    void aFaultReachesItsTenantEveryWayAndInOrder() {
        QList<sim::Request> delivered;
        int failures = 2;
        StandIn receiver([&](const sim::Request &request) -> sim::Response {
            if (request.target == "/broken" || failures-- > 0) {
                return {.status = 500, .isLost = failures == 0};
            }
            delivered.append(request);
            return {204};
        });
        HubbedHall hall("webhooks: {allow: [" + receiver.url().toUtf8() + "], retries: [50ms, 50ms]}\n");
        const QString acme = hall.token("Acme", "tenant");
        const QString lead = hall.token("lead", "lead");
        const auto get = [&](const QString &path) { return hall.ask(acme, "GET", "/radar/v1/" + path); };
        QCOMPARE(hall.ask(acme, "POST", "/radar/v1/webhooks", {{"url", hall.url()}}).status, 422);
        const Secret secret(hall.ask(acme, "POST", "/radar/v1/webhooks", {{"url", receiver.url() + "/good"}})
                                .json[u"secret"]
                                .toString());
        hall.ask(acme, "POST", "/radar/v1/webhooks", {{"url", receiver.url() + "/broken"}});
        hall.ask(lead, "PUT", "/v1/tenants/Acme", {{"policy", "drain"}, {"sla", "4h"}});
        hall.submit(lead, "allocate", "annex-1", "Acme");
        hall.simulator.systems().addCustomerJob({kAmiNode});
        AWAIT_EQUAL(get("capacity").json[u"in_use"][u"gpus"].toInt(), 8);
        AWAIT_EQUAL(get("capacity").json[u"healthy"][u"nodes"].toInt(), 1);
        QCOMPARE(get("capacity").json[u"upcoming"][u"nodes"], 1);
        AWAIT_EQUAL(get("nodes/" + kAmiNode + "/telemetry").json[u"series"].toArray().size(), 8);

        Stream live(hall, acme);
        Stream other(hall, hall.token("Borealis", "tenant"));
        must(hall.simulator.systems().inject(kAmiNode, sim::LiveFault::RowRemapFailure));
        AWAIT(live.text().contains("event: repair.opened"));
        QVERIFY(!other.text().contains("event:"));
        const QJsonValue repair = get("repairs").items().at(0);
        VERIFY_HAS(repair[u"part"].toString(), "GPU 1");
        QCOMPARE(repair[u"action"], "repair");
        QCOMPARE(get("capacity").json[u"in_repair"][u"gpus"], 8);
        QVERIFY(get("availability").json[u"availability"].toDouble() < 1);

        const QJsonArray events = get("events").items();
        QCOMPARE(events.at(0)[u"type"], "incident.opened");
        AWAIT_EQUAL(get("dead-letters").items().size(), events.size());
        AWAIT_EQUAL(receiver.with([&] { return delivered.size(); }), events.size());
        for (qsizetype index = 0; index < events.size(); ++index) {
            const sim::Request request = receiver.with([&] { return delivered[index]; });
            QCOMPARE(QJsonDocument::fromJson(request.body).object(), events[index].toObject());
            QCOMPARE(request.headers["webhook-signature"],
                     hub::webhookSignature(secret, request.headers["webhook-id"], request.headers["webhook-timestamp"],
                                           request.body));
        }
        const QString letter = valuesOf(get("dead-letters").items(), "id").first();
        QCOMPARE(hall.ask(acme, "POST", "/radar/v1/dead-letters/" + letter + "/retry").json[u"retrying"], true);
        AWAIT_EQUAL(get("dead-letters").items().at(0)[u"retrying"], QJsonValue(false));

        hall.killHub();
        hall.startHub();
        Stream resumed(hall, acme, "Last-Event-ID: " + events.at(0)[u"cursor"].toString().toUtf8() + "\r\n");
        AWAIT_EQUAL(resumed.text().count("\nevent: "), events.size() - 1);
        QCOMPARE(valuesOf(get("events").items(), "id"), valuesOf(events, "id"));
        hall.admin({"token", "revoke", "Acme"});
        hall.submit(lead, "report-fault", kSupermicroNode);
        AWAIT_EQUAL(resumed.socket.state(), QAbstractSocket::UnconnectedState);
    }

    void aTenantReportsAFaultAndItsApprovalOpensAWindow() {
        HubbedHall hall;
        const QString acme = hall.token("Acme", "tenant");
        const QString noc = hall.token("noc", "operator");
        const QString asked = hall.ask(acme, "POST", "/radar/v1/requests",
                                       {{"kind", "repair"}, {"node", kAmiNode}, {"description", "NCCL times out"}})
                                  .json[u"id"]
                                  .toString();
        AWAIT_EQUAL(hall.ask(acme, "GET", "/radar/v1/requests/" + asked).json[u"state"].toString(), "accepted");
        AWAIT_EQUAL(hall.ask(noc, "GET", "/v1/incidents").items().at(0)[u"stage"].toString(), "approval");
        QCOMPARE(hall.ask(noc, "GET", "/v1/nodes/" + kAmiNode).json[u"schedulable"], true);

        const QString later =
            hall.submit(noc, "plan-maintenance", kAmiNode, isoTimeText(systemClock().now() + 1h) + "/1h");
        const QString now =
            hall.submit(noc, "plan-maintenance", kAmiNode, isoTimeText(systemClock().now() - 1min) + "/1h");
        const QString cycle = hall.submit(noc, "power-cycle", kAmiNode);
        AWAIT_EQUAL(hall.statusOf(noc, cycle), "waiting");
        hall.ask(acme, "POST", "/radar/v1/maintenance/" + later + "/approve");
        AWAIT_EQUAL(valuesOf(hall.ask(acme, "GET", "/radar/v1/maintenance").items(), "state"),
                    QStringList({"approved", "planned"}));
        QCOMPARE(hall.statusOf(noc, cycle), "waiting");
        hall.ask(acme, "POST", "/radar/v1/maintenance/" + now + "/approve");
        AWAIT_EQUAL(hall.statusOf(noc, cycle), "done");
        QCOMPARE(hall.ask(noc, "GET", "/v1/actions/" + cycle).json[u"approved_by"], "tenant:Acme");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRadar)
#include "tst_radar.moc"
