#include "backends/nats/JetStream.h"
#include "backends/secrets/SealedSecrets.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/Peer.h"
#include "tests/support/WatchedRig.h"

#include <QTcpSocket>

using namespace fleet;
using namespace fleet::test;

namespace {

/// One request in NATS's own text protocol, so that the test shares no code with the hub.
QJsonValue request(const Peer &nats, const QByteArray &subject, const QByteArray &body = {},
                   const QByteArray &messageId = {}) {
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", QUrl(nats["NATS_URL"]).port());
    const QByteArray head = "NATS/1.0\r\n" + (messageId.isEmpty() ? "" : "Nats-Msg-Id: " + messageId + "\r\n") + "\r\n";
    const QByteArray inbox = "_INBOX." + newId().toLatin1();
    socket.write(
        "CONNECT " +
        compactJson(
            {{"auth_token", nats["NATS_TOKEN"]}, {"headers", true}, {"no_responders", true}, {"verbose", false}}) +
        "\r\nSUB " + inbox + " 1\r\nHPUB " + subject + ' ' + inbox + ' ' + QByteArray::number(head.size()) + ' ' +
        QByteArray::number(head.size() + body.size()) + "\r\n" + head + body + "\r\n");
    QByteArray said;
    while (!(said.contains("MSG ") && (said.endsWith("}\r\n") || said.contains("NATS/1.0 503"))) &&
           socket.waitForReadyRead(10'000)) {
        said += socket.readAll();
    }
    return QJsonDocument::fromJson(said.mid(said.indexOf('{', said.indexOf("MSG ")))).object();
}

/// By subject and id.
QStringList publishedEvents(const Peer &nats) {
    QStringList events;
    const int count = request(nats, "$JS.API.STREAM.INFO.FLEET_EVENTS")[u"state"][u"messages"].toInt();
    for (int sequence = 1; sequence <= count; ++sequence) {
        const QJsonValue message =
            request(nats, "$JS.API.STREAM.MSG.GET.FLEET_EVENTS", compactJson({{"seq", sequence}}))[u"message"];
        events.append(
            message[u"subject"].toString() + u' ' +
            QJsonDocument::fromJson(QByteArray::fromBase64(message[u"data"].toString().toLatin1()))[u"id"].toString());
    }
    return events;
}

QByteArray signalOf(const QString &node, QJsonObject rest) {
    rest.insert("node", node);
    rest.insert("time", isoTimeText(systemClock().now()));
    return compactJson(rest);
}

class TestNats : public QObject {
    Q_OBJECT

    [[nodiscard]] QByteArray settings() const {
        qputenv("FLEET_TEST_NATS_TOKEN", m_nats["NATS_TOKEN"].toUtf8());
        return "nats: {url: '" + m_nats["NATS_URL"].toUtf8() + "', secret: 'env:FLEET_TEST_NATS_TOKEN'}";
    }

    Peer m_nats{"nats", 22840};

private slots:
    void initTestCase() { SKIP_WITHOUT(m_nats); }

    void noRestartLosesOrRepeatsAnEvent() {
        HubbedHall hall(settings());
        const QString token = hall.token("desk", "admin");
        const auto act = [&](const QString &kind, const QString &node) {
            const QString id = hall.submit(token, kind, node);
            AWAIT_EQUAL(hall.statusOf(token, id), "done");
        };
        const auto idsAtHub = [&] {
            QStringList ids;
            for (const auto &notice : hall.ask(token, "GET", "/v1/events?limit=1000").items()) {
                ids.append(notice.toObject().value(u"id").toString());
            }
            return ids;
        };
        const auto idsInNats = [this] {
            return publishedEvents(m_nats).replaceInStrings(QRegularExpression("^.* "), "");
        };
        act("report-fault", kAmiNode);
        AWAIT_EQUAL(idsInNats(), idsAtHub());
        const qsizetype before = idsAtHub().size();

        m_nats.stop();
        act("report-fault", kSupermicroNode);
        act("report-fault", kIdracNode);
        AWAIT_EQUAL(hall.service(token, "NATS events", "state"), "failing");
        // It also forgets how far it had come, as after a crash between publishing and noting that.
        hall.killHub();
        HubStore store(hall.path("store"));
        must(store.open());
        must(store.remove("bookmark", "nats"));
        hall.startHub();
        m_nats.start();
        AWAIT_EQUAL(idsInNats(), idsAtHub());
        QVERIFY(idsAtHub().size() >= before + 2);
        for (const char *subject : {"fleet.events.acme.incident.opened", "fleet.events.borealis.incident.opened",
                                    "fleet.events._.incident.opened"}) {
            QCOMPARE(publishedEvents(m_nats).filter(subject).size(), 1);
        }
        QVERIFY(!hall.log().contains(m_nats["NATS_TOKEN"].toUtf8()));
    }

    void signalsWaitThroughBothRestartsAndCountOnce() {
        HubbedHall hall(settings());
        const QString token = hall.token("desk", "admin");
        AWAIT_EQUAL(hall.service(token, "NATS signals", "state"), "active");
        const auto incidents = [&hall] { return hall.ctl({"incident", "list", "--all"}).out; };
        const auto publish = [this](const QByteArray &body, const QByteArray &id) {
            return request(m_nats, "fleet.signals.test", body, id);
        };

        hall.killHub();
        const QByteArray fault = signalOf(kAmiNode, {{"kernel", xidLine(79)}});
        publish(fault, "one");
        QCOMPARE(publish(fault, "one")[u"duplicate"], true);
        publish("not JSON", "two");
        publish(signalOf("no-such-node", {{"kernel", xidLine(79)}}), "three");
        publish(signalOf(kSupermicroNode, {{"metric", "DCGM_FI_DEV_ROW_REMAP_FAILURE"}, {"gpu", 3}, {"value", 1}}),
                "four");
        m_nats.stop();
        m_nats.start();
        hall.startHub();
        AWAIT(incidents().contains("gpu-off-bus") && incidents().contains("row-remap-failure"));
        AWAIT(hall.service(token, "NATS signals", "detail").startsWith("Taken: 2. Passed over: 2."));
        QVERIFY2(!incidents().contains("missing"), qPrintable(incidents()));
        const QJsonValue consumer = request(m_nats, "$JS.API.CONSUMER.INFO.FLEET_SIGNALS.fleet-hub");
        QCOMPARE(consumer[u"num_ack_pending"].toInt() + consumer[u"num_pending"].toInt(), 0);

        m_nats.stop();
        m_nats.start();
        publish(signalOf(kIdracNode, {{"kernel", xidLine(48)}}), "five");
        AWAIT(hall.service(token, "NATS signals", "detail").startsWith("Taken: 3."));
        VERIFY_HAS(hall.ctl({"telemetry", "logs", kAmiNode}).out, "79");
    }

    void makesItsConsumerAgainWhenThatIsDeleted() {
        qputenv("FLEET_TEST_NATS_TOKEN", m_nats["NATS_TOKEN"].toUtf8());
        HubSettings hub;
        hub.nats = {.url = m_nats["NATS_URL"], .secret = "env:FLEET_TEST_NATS_TOKEN", .prefix = "other"};
        const QTemporaryDir folder;
        SealedSecrets secrets(folder.path());
        JetStream stream(secrets, hub);
        QVERIFY(must(stream.fetchSignals({})).isEmpty());
        QCOMPARE(request(m_nats, "$JS.API.CONSUMER.DELETE.OTHER_SIGNALS.fleet-hub")[u"success"], true);
        request(m_nats, "other.signals.test", "one");
        QByteArray body;
        for (int fetches = 0; fetches < 20 && body.isEmpty(); ++fetches) {
            const auto messages = stream.fetchSignals({});
            body = messages ? messages->value(0).body : QByteArray();
        }
        QCOMPARE(body, "one");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestNats)
#include "tst_nats.moc"
