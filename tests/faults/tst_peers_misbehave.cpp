#include "backends/http/SchedulerClient.h"
#include "backends/metrics/PrometheusClient.h"
#include "backends/netbox/NetBox.h"
#include "backends/redfish/RedfishConnector.h"
#include "tests/support/StandIn.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>
#include <thread>

using namespace fleet;
using namespace fleet::test;

namespace {

using sim::Request;
using sim::Response;

constexpr qint64 kMib = 1 << 20;
/// What the sockets at both ends may hold beyond what has been read.
constexpr qint64 kInTransit = 24 * kMib;

/// Single quotes stand for double ones.
Response json(QByteArray text, int status = 200) {
    return {status, text.replace('\'', '"')};
}

/// Answers each request with `head`, and then repeats `piece` for as long as it is read, up to `most` bytes.
class Flood {
public:
    Flood(const QByteArray &head, const QByteArray &piece, qint64 most = 256 * kMib)
        : m_thread([=, this](const std::stop_token &stop) {
              QTcpServer server;
              server.listen(QHostAddress::LocalHost);
              m_port.set_value(server.serverPort());
              while (!stop.stop_requested()) {
                  if (server.hasPendingConnections() || server.waitForNewConnection(20)) {
                      serve(*server.nextPendingConnection(), head, piece, most, stop);
                  }
              }
          }),
          url(QString("http://127.0.0.1:%1").arg(m_port.get_future().get())) {}

    std::atomic<qint64> sent = 0;
    std::atomic<bool> wasHungUpOn = false;

private:
    void serve(QTcpSocket &socket, const QByteArray &head, const QByteArray &piece, qint64 most,
               const std::stop_token &stop) {
        socket.waitForReadyRead();
        // Only the root and the event service are ordinary.
        if (const QByteArray asked = socket.readAll();
            asked.startsWith("GET /redfish/v1/ ") || asked.startsWith("GET /events ")) {
            socket.write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" +
                         json("{'Systems': '/flood', 'EventService': '/events', 'ServerSentEventUri': '/flood'}").body);
            socket.waitForBytesWritten();
            socket.close();
            return;
        }
        socket.write(head);
        while (socket.state() == QAbstractSocket::ConnectedState && !stop.stop_requested()) {
            if (socket.bytesToWrite() > 0) {
                socket.waitForBytesWritten(20);
            } else if (sent < most) {
                sent += socket.write(piece);
            } else if (head.contains("Connection: close")) {
                socket.close();
            } else {
                socket.waitForDisconnected(20);
            }
        }
        wasHungUpOn = true;
    }

    std::promise<int> m_port;
    std::jthread m_thread;

public:
    const QString url;
};

/// A peer on TLS, played by a function, that counts its requests.
class Scripted {
public:
    explicit Scripted(const std::function<Response(const Request &)> &answer) {
        m_endpoint->identity = identity();
        m_endpoint->handler = [this, answer](const Request &request) {
            ++requests;
            return answer(request);
        };
        url = "https://127.0.0.1:" + QByteArray::number(must(m_server.listen(0, m_endpoint)));
    }

    /// All share one, so that it is never the certificate that keeps a request from the wrong peer.
    static const sim::TlsIdentity &identity() {
        static const sim::TlsIdentity kIdentity = sim::TlsIdentity::make("peer");
        return kIdentity;
    }

    std::atomic<int> requests = 0;
    QByteArray url;

private:
    std::shared_ptr<sim::Endpoint> m_endpoint = std::make_shared<sim::Endpoint>();
    sim::HttpServer m_server;
};

class Secrets final : public SecretStore {
public:
    Result<Secret> get(const QString & /*name*/) override { return Secret(); }
    Result<> put(const QMap<QString, Secret> & /*secrets*/) override { return {}; }
    Result<Secret> resolve(const QString & /*reference*/) override { return Secret("the-secret"); }
};

QByteArray chunkOf(const QByteArray &bytes) {
    return QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
}

class PeersMisbehaveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BmcConnection> connectTo(const QString &url) {
        return m_bmcs.connect({.address = url,
                               .pin = url.startsWith(u"https") ? Scripted::identity().fingerprint() : QString(),
                               .isReadOnly = false});
    }

    std::atomic<int> m_strayRequests = 0;
    FakeClock m_clock;
    Secrets m_secrets;
    NetworkThread m_network;
    RedfishConnector m_bmcs{m_clock, nullptr};
    const Credential m_credential{"admin", Secret("the-secret")};

private slots:
    void anEndlessBodyIsCutOff_data() {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("piece");
        const QByteArray spaces(64 << 10, ' ');
        QTest::addRow("chunked") << QByteArray("200 OK\r\nTransfer-Encoding: chunked") << chunkOf(spaces);
        QTest::addRow("no length") << QByteArray("200 OK\r\nConnection: close") << spaces;
        QTest::addRow("a huge length") << QByteArray("200 OK\r\nContent-Length: 999999999999") << spaces;
        QTest::addRow("an error") << QByteArray("500 Oops\r\nTransfer-Encoding: chunked") << chunkOf(spaces);
        QTest::addRow("a redirect") << QByteArray("302 Found\r\nLocation: /flood\r\nConnection: close") << spaces;
    }
    void anEndlessBodyIsCutOff() {
        QFETCH(const QByteArray, head);
        QFETCH(const QByteArray, piece);
        const Flood bmc("HTTP/1.1 " + head + "\r\n\r\n", piece);
        VERIFY_HAS(connectTo(bmc.url)->reader().readIdentity({}).error().cause, "more than 32 MiB");
        QTRY_VERIFY(bmc.wasHungUpOn);
        QVERIFY2(bmc.sent < HttpPeer{}.maxReplyBytes + kInTransit, qPrintable(QString::number(bmc.sent)));
    }

    /// Qt shows nothing of a 401 until it is whole, so only time can limit it.
    void anEndlessRefusalEndsAtTheTimeOut() {
        const Flood bmc("HTTP/1.1 401 No\r\nTransfer-Encoding: chunked\r\n\r\n", chunkOf("x"), 1000);
        HttpClient client(m_network, {.origin = QUrl(bmc.url), .timeout = 200ms});
        QVERIFY(client.send({.path = "/flood"}, {}).failedWith(ErrorKind::Unreachable));
        QTRY_VERIFY(bmc.wasHungUpOn);
    }

    void anEventWithNoEndClosesItsStream_data() {
        QTest::addColumn<QByteArray>("piece");
        QTest::addRow("no line break") << QByteArray(64 << 10, 'x');
        QTest::addRow("no blank line") << "data: " + QByteArray(64 << 10, 'x') + '\n';
    }
    void anEventWithNoEndClosesItsStream() {
        QFETCH(const QByteArray, piece);
        const Flood bmc("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\ndata: {\"MessageId\": \"A\"}\n\n",
                        piece);
        const auto events = std::make_shared<std::atomic<int>>();
        const auto connection = connectTo(bmc.url);
        const auto stream = must(connection->reader().followEvents([events](const LogEntry &) { ++*events; }, {}));
        QTRY_VERIFY(!stream->isOpen() && bmc.wasHungUpOn);
        QCOMPARE(events->load(), 1);
        QVERIFY2(bmc.sent < (16 * kMib) + kInTransit, qPrintable(QString::number(bmc.sent)));
    }

    void aStreamOfKeepAlivesStaysOpen() {
        const Flood bmc("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n",
                        ':' + QByteArray(64 << 10, 'x') + '\n', (16 * kMib) + kInTransit);
        const auto connection = connectTo(bmc.url);
        const auto stream = must(connection->reader().followEvents([](const LogEntry &) {}, {}));
        QTRY_VERIFY(bmc.sent >= (16 * kMib) + kInTransit);
        QVERIFY(stream->isOpen());
    }

    void aLargeReplyWithinTheLimitComesWhole() {
        const QByteArray piece(64 << 10, 'x');
        for (const int status : {200, 302, 500}) {
            const Scripted peer([&](const Request &) { return Response{status, piece.repeated(80)}; });
            HttpClient client(m_network, {QUrl(peer.url), Scripted::identity().fingerprint(), {}, 10s});
            QCOMPARE(must(client.send({.path = "/"}, {})).body.size(), 5 * kMib);
            QCOMPARE(must(client.send({"POST", "/", "{}"}, {})).body.size(), 5 * kMib);
        }
        const Flood chunked("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n",
                            chunkOf(piece).repeated(320) + chunkOf({}), 1);
        QCOMPARE(must(HttpClient(m_network, {QUrl(chunked.url), {}, {}, 10s}).send({.path = "/"}, {})).body.size(),
                 20 * kMib);
        const Flood closing("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n", piece, 20 * kMib);
        QCOMPARE(must(HttpClient(m_network, {QUrl(closing.url), {}, {}, 10s}).send({.path = "/"}, {})).body.size(),
                 20 * kMib);
    }

    void manyLargeRepliesAreRefusedTogether() {
        const Scripted bmc([](const Request &) { return Response{.body = QByteArray(kMib, ' ')}; });
        HttpClient client(m_network,
                          {.origin = QUrl(bmc.url), .pin = Scripted::identity().fingerprint(), .maxReplyBytes = kMib});
        QVERIFY(client.sendAll(QList<HttpRequest>(100, {.path = "/"}), {}).last().failedWith(ErrorKind::Mismatch));
        QCOMPARE(bmc.requests.load(), 5);
    }

    void aCompressedBodyIsNotUnpacked() {
        const QByteArray bomb = qCompress(QByteArray(8 * kMib, ' ') + R"({"Systems": "/systems"})", 1).mid(4);
        const Scripted bmc([&](const Request &) { return Response{200, bomb, {{"Content-Encoding", "deflate"}}}; });
        HttpClient client(m_network, {.origin = QUrl(bmc.url), .pin = Scripted::identity().fingerprint()});
        QCOMPARE(must(client.send({.path = "/"}, {})).body.size(), bomb.size());
        VERIFY_HAS(connectTo(bmc.url)->reader().readIdentity({}).error().cause, "not JSON");
    }

    void aWalkWithNoEndIsEnded_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("reply"); // A star is the number of the request.
        QTest::addColumn<int>("mostRequests");
        QTest::addRow("endless pages") << 200 << QByteArray("{'Members': [], 'Members@odata.nextLink': '/all?page=*'}")
                                       << 202;
        QTest::addRow("pages in a circle")
            << 200 << QByteArray("{'Members': [], 'Members@odata.nextLink': '/all'}") << 3;
        QTest::addRow("links in a circle")
            << 200
            << QByteArray("{'Members': [{'@odata.id': '/all'}], 'Processors': '/all', 'Memory': '/all', "
                          "'Storage': '/all', 'Drives': ['/all'], 'Links': {'Chassis': ['/all']}}")
            << 30;
        QTest::addRow("endless redirects") << 307 << QByteArray("/all?hop=*") << 5;
        QTest::addRow("redirects in a circle") << 308 << QByteArray("/all") << 5;
    }
    void aWalkWithNoEndIsEnded() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, reply);
        QFETCH(const int, mostRequests);
        const Scripted bmc([&, count = 0](const Request &request) mutable {
            const QByteArray text = QByteArray(reply).replace("*", QByteArray::number(++count));
            if (request.target == "/redfish/v1/") {
                return json("{'Systems': '/all'}");
            }
            return status == 200 ? json(text) : Response{status, {}, {{"Location", text}}};
        });
        std::ignore = connectTo(bmc.url)->reader().readParts({});
        QVERIFY2(bmc.requests > 1 && bmc.requests <= mostRequests, qPrintable(QString::number(bmc.requests)));
    }

    void aListThatBreaksOffIsNotTakenForMissingParts() {
        for (const QByteArray next : {"/gone", "/cpus", "https://other.invalid/cpus"}) {
            const Scripted bmc([next](const Request &request) {
                const QMap<QByteArray, QByteArray> tree{
                    {"/redfish/v1/", "{'Systems': '/all'}"},
                    {"/all", "{'Members': [{'@odata.id': '/host', 'Id': 'a', 'Name': 'a', 'Processors': '/cpus'}]}"},
                    {"/host", "{'Processors': '/cpus'}"},
                    {"/cpus", "{'Members': [], 'Members@odata.count': 8, 'Members@odata.nextLink': '" + next + "'}"}};
                return tree.contains(request.target) ? json(tree.value(request.target)) : Response{404};
            });
            const auto parts = connectTo(bmc.url)->reader().readParts({});
            QVERIFY2(!parts && parts.error().cause.contains(u"breaks off"), next.constData());
        }
    }

    void aBmcCannotLeadUsElsewhere_data() {
        QTest::addColumn<QByteArray>("form");
        for (const char *form : {"https://HOST/x", "//HOST/x", "/\\\\HOST/x", "@HOST/x", "OWN@HOST/x", "OWN//HOST/x"}) {
            QTest::newRow(form) << QByteArray(form);
        }
    }
    void aBmcCannotLeadUsElsewhere() {
        QFETCH(const QByteArray, form);
        const Scripted elsewhere([](const Request &) { return json("{}"); });
        std::atomic<int> resets = 0;
        const Scripted bmc([&](const Request &request) {
            const QByteArray away = QByteArray(form)
                                        .replace("HOST", elsewhere.url.mid(8))
                                        .replace("OWN", "https://" + request.headers["host"]);
            resets += request.target == "/reset" ? 1 : 0;
            if (request.method == "POST") { // It names the session, or a task.
                return Response{
                    request.target == "/login" ? 201 : 202, {}, {{"X-Auth-Token", "t"}, {"Location", away}}};
            }
            const QMap<QByteArray, QByteArray> tree{
                {"/redfish/v1/", "{'Links': {'Sessions': '/login'}, 'Systems': '/systems', 'Chassis': 'AWAY', "
                                 "'EventService': '/events', 'AccountService': '/moved', 'UpdateService': '/updates'}"},
                {"/systems", "{'Members': [{'@odata.id': '/host'}]}"},
                {"/host", "{'Bios': 'AWAY', 'Actions': {'#ComputerSystem.Reset': {'target': '/reset'}}}"},
                {"/updates", "{'FirmwareInventory': '/pages'}"},
                {"/pages", "{'Members': [{'@odata.id': 'AWAY'}], 'Members@odata.nextLink': 'AWAY'}"},
                {"/events", "{'ServerSentEventUri': 'AWAY'}"}};
            return tree.contains(request.target)
                       ? json(tree.value(request.target).replace("AWAY", away))
                       : Response{request.target == "/moved" ? 307 : 404, {}, {{"Location", away}}};
        });
        auto connection = connectTo(bmc.url);
        must(connection->login(m_credential, {}));
        QVERIFY(!connection->reader().readBios({}));
        QVERIFY(!connection->reader().readPasswordPolicy({}));
        std::ignore = connection->reader().readFirmware({});
        auto stream = must(connection->reader().followEvents([](const LogEntry &) {}, {}));
        QTRY_VERIFY(!stream || !stream->isOpen());
        stream.reset();
        must(connection->writer().sendPower(PowerCommand::On, {}));
        connection.reset();
        QCOMPARE(resets.load(), 1);
        QCOMPARE(elsewhere.requests.load(), 0);
    }

    void aLoginIsNotSentElsewhere() {
        const Scripted elsewhere([](const Request &) { return json("{}"); });
        const Scripted linking(
            [&](const Request &) { return json("{'Links': {'Sessions': '" + elsewhere.url + "/login'}}"); });
        std::ignore = connectTo(linking.url)->login(m_credential, {});
        const Scripted redirecting([&](const Request &request) {
            return request.method == "GET" ? json("{'Links': {'Sessions': '/login'}}")
                                           : Response{307, {}, {{"Location", elsewhere.url + "/login"}}};
        });
        // And the password is not blamed.
        QVERIFY(connectTo(redirecting.url)->login(m_credential, {}).failedWith(ErrorKind::Rejected));
        QCOMPARE(elsewhere.requests.load(), 0);
    }

    void noOtherClientFollowsARedirect_data() {
        QTest::addColumn<int>("status");
        for (const int status : {301, 302, 303, 307, 308}) {
            QTest::addRow("%d", status) << status;
        }
    }
    void noOtherClientFollowsARedirect() {
        QFETCH(const int, status);
        const StandIn elsewhere([this](const Request &) {
            ++m_strayRequests;
            return json("{}");
        });
        std::atomic<int> signedRequests = 0;
        const StandIn peer([&](const Request &request) {
            signedRequests += request.headers.contains("authorization") ? 1 : 0;
            return Response{status, {}, {{"Location", elsewhere.url().toUtf8() + request.target}}};
        });
        SchedulerClient scheduler(m_network, m_secrets,
                                  {.kind = SchedulerKind::Kubernetes, .url = peer.url(), .token = "store:any"});
        SystemAccess access(m_secrets, m_clock);
        SystemClient system(access, {.url = peer.url(), .user = "fleet", .secret = "store:any"});
        must(system.useBasicLogin());
        WebClient web;
        for (const auto &[method, body] : {std::pair<QByteArray, QByteArray>("GET", ""), {"POST", "{}"}}) {
            QCOMPARE(must(scheduler.send({method, "/x", body}, {})).status, status);
            QVERIFY(
                !system.send({method, "/x", body.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonObject()}, {}));
            QCOMPARE(
                must(web.send(QUrl(peer.url()), {method, "/x", body, {{"Authorization", "Bearer t"}}}, {}, {})).status,
                status);
        }
        QVERIFY(!PrometheusClient(m_network, m_secrets, {.url = peer.url(), .token = "store:any"}, 5s).query("up", {}));
        QCOMPARE(signedRequests.load(), 7);
        QCOMPARE(m_strayRequests.load(), 0);
    }

    void noLinkLeadsAnotherClientElsewhere() {
        const StandIn elsewhere([this](const Request &) {
            ++m_strayRequests;
            return json("{}");
        });
        std::atomic<int> laterPages = 0;
        const StandIn peer([&](const Request &request) {
            const bool isLater = request.target.endsWith("offset=1");
            laterPages += isLater ? 1 : 0;
            return StandIn::json({{"results", QJsonArray()}, {"next", isLater ? "" : elsewhere.url() + "/?offset=1"}});
        });
        SystemAccess access(m_secrets, m_clock);
        std::ignore = NetBox(access, {.url = peer.url(), .secret = "store:any"}).pull({});
        QVERIFY(laterPages > 0);

        // Names from a peer's replies become parts of paths.
        HttpClient client(m_network, {.origin = QUrl(peer.url()), .timeout = 5s});
        const QString host = QUrl(elsewhere.url()).authority();
        for (const QString &path : QStringList{elsewhere.url(), "//" + host + "/", '@' + host + '/'}) {
            std::ignore = client.send({.path = path, .headers = {{"Authorization", "Bearer t"}}}, {});
        }
        QCOMPARE(m_strayRequests.load(), 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, PeersMisbehaveTest)
#include "tst_peers_misbehave.moc"
