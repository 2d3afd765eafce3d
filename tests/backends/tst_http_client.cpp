#include "backends/http/HttpClient.h"
#include "backends/http/WebClient.h"
#include "tests/backends/RedfishBench.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestHttpClient : public QObject {
    Q_OBJECT

private slots:
    void aWriteIsSentOnceWhenItsReplyIsLost() {
        RedfishBench bench(sim::kDell);
        bench.intercept([](const sim::Request &request, sim::SimulatedBmc &) {
            return sim::Response{.body = "{}", .isLost = request.method != "GET"};
        });
        NetworkThread network;
        for (const bool isKeptAlive : {false, true}) {
            for (const char *method : {"POST", "PATCH"}) {
                HttpClient client(network, {QUrl(bench.target.address), bench.target.pin});
                if (isKeptAlive) {
                    must(client.send({.path = "/"}, {}));
                }
                QVERIFY(client.send({method, "/reset", "{}"}, {}).failedWith(ErrorKind::OutcomeUnknown));
                must(client.send({.path = "/"}, {}));
                QCOMPARE(bench.takeRequests(method).size(), 1);
            }
            HttpClient client(network, {QUrl(bench.target.address), bench.target.pin});
            if (isKeptAlive) {
                must(client.send({.path = "/"}, {}));
            }
            const HttpRequest signal{.method = "DELETE", .path = "/job/1?signal=USR1", .isUnrepeatable = true};
            QVERIFY(client.send(signal, {}).failedWith(ErrorKind::OutcomeUnknown));
            must(client.send({.path = "/"}, {}));
            QCOMPARE(bench.takeRequests("DELETE").size(), 1);
        }
    }

    void retryAfterIsSecondsOrADate_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<int>("seconds");
        QTest::newRow("seconds") << QByteArray("120") << 120;
        QTest::newRow("a date") << QByteArray("Sun, 06 Nov 1994 08:49:37 GMT") << 37;
        QTest::newRow("RFC 850") << QByteArray("Sunday, 06-Nov-94 08:49:37 GMT") << 37;
        QTest::newRow("asctime") << QByteArray("Sun Nov  6 08:49:37 1994") << 37;
        QTest::newRow("past") << QByteArray("Sun, 06 Nov 1994 08:00:00 GMT") << 0;
        QTest::newRow("next year") << QByteArray("Mon, 06 Nov 1995 08:49:37 GMT") << 86'400;
        QTest::newRow("negative") << QByteArray("-5") << 0;
        QTest::newRow("words") << QByteArray("soon") << 0;
        QTest::newRow("none") << QByteArray() << 0;
    }
    void retryAfterIsSecondsOrADate() {
        QFETCH(const QByteArray, header);
        QFETCH(const int, seconds);
        const HttpResponse response{503, {{"retry-after", header}, {"date", "Sun, 06 Nov 1994 08:49:00 GMT"}}};
        QCOMPARE(retryAfterOf(response) / 1s, seconds);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestHttpClient)
#include "tst_http_client.moc"
