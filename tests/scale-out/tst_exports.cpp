#include "backends/grafana/GrafanaStack.h"
#include "backends/kusto/KustoClient.h"
#include "backends/remotewrite/RemoteWrite.h"
#include "backends/secrets/SealedSecrets.h"
#include "backends/yaml/HubFile.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/Peer.h"
#include "tests/support/StandIn.h"

#include <QUrlQuery>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kShipped = FLEET_SOURCE_DIR "/installer/grafana";

QUrlQuery queryOf(const QByteArray &encoded) {
    return QUrlQuery(QString::fromLatin1(encoded).replace(u'+', "%20"));
}

/// Loki's push and query_range, and Tempo's OTLP receiver, after their API references.
class LokiAndTempo {
public:
    struct Line {
        QJsonObject labels;
        qint64 nanoseconds = 0;
        QString text;
    };

    QList<Line> lines;
    QMap<QString, QJsonObject> spans;
    int refusal = 0;
    int refused = 0;
    StandIn server{[this](const sim::Request &request) { return answer(request); }};

private:
    sim::Response answer(const sim::Request &request) {
        if (request.headers.value("x-scope-orgid") != "gpu-team" ||
            request.headers.value("authorization") != "Basic " + QByteArray("7:s3cret").toBase64()) {
            return {401, "no org id"};
        }
        if (refusal != 0) {
            ++refused;
            return {refusal};
        }
        const QJsonDocument body = QJsonDocument::fromJson(request.body);
        if (request.target == "/loki/api/v1/push") {
            return push(body[u"streams"].toArray());
        }
        if (request.target == "/v1/traces") {
            return takeSpans(body[u"resourceSpans"][0][u"scopeSpans"][0][u"spans"].toArray());
        }
        return request.target.startsWith("/loki/api/v1/query_range?")
                   ? select(queryOf(request.target.mid(request.target.indexOf('?') + 1)))
                   : sim::Response{404};
    }

    sim::Response push(const QJsonArray &streams) {
        for (const auto &stream : streams) {
            for (const auto &value : stream.toObject().value(u"values").toArray()) {
                if (!value.toArray().at(0).isString() || !value.toArray().at(1).isString()) {
                    return {400};
                }
                lines.append({stream.toObject().value(u"stream").toObject(),
                              value.toArray().at(0).toString().toLongLong(), value.toArray().at(1).toString()});
            }
        }
        return {204};
    }

    sim::Response takeSpans(const QJsonArray &given) {
        for (const auto &entry : given) {
            const QJsonObject span = entry.toObject();
            if (!(span[u"traceId"].toString() + u' ' + span[u"spanId"].toString() + u' ' +
                  span[u"startTimeUnixNano"].toString())
                     .contains(QRegularExpression(R"(^[\da-f]{32} [\da-f]{16} \d{19}$)"))) {
                return {400};
            }
            spans.insert(span[u"traceId"].toString() + span[u"spanId"].toString(), span);
        }
        return StandIn::json({});
    }

    [[nodiscard]] sim::Response select(const QUrlQuery &query) const {
        const auto parsed = QRegularExpression(R"re(^\{(\w+)="([^"]*)"\}(?: \|= "([^"]*)")?$)re")
                                .match(query.queryItemValue("query", QUrl::FullyDecoded));
        QJsonArray result;
        for (const Line &line : lines) {
            if (line.labels[parsed.captured(1)] == parsed.captured(2) && line.text.contains(parsed.captured(3)) &&
                line.nanoseconds >= query.queryItemValue("start").toLongLong() &&
                line.nanoseconds < query.queryItemValue("end").toLongLong()) {
                QJsonArray values;
                values.append(QJsonArray{number(line.nanoseconds), line.text});
                result.append(QJsonObject{{"stream", line.labels}, {"values", values}});
            }
        }
        return parsed.hasMatch() ? StandIn::json({{"status", "success"},
                                                  {"data", QJsonObject{{"resultType", "streams"}, {"result", result}}}})
                                 : sim::Response{400};
    }
};

/// Entra ID's client credentials and Azure Data Explorer's streaming ingestion, after their references.
class Kusto {
public:
    QList<QJsonObject> rows;
    QStringList columns;
    int losesReplies = 0;
    int throttles = 0;
    QByteArray token = "t1";
    StandIn server{[this](const sim::Request &request) { return answer(request); }};

    /// As the function of the schema gives them.
    QStringList current() {
        return server.with([this] {
            QMap<QString, QJsonObject> newest;
            for (const QJsonObject &row : rows) {
                QJsonObject &known = newest[row[u"node_id"].toString()];
                known = row[u"as_of"].toString() > known.value(u"as_of").toString() ? row : known;
            }
            QStringList held;
            for (const QJsonObject &row : newest) {
                if (row[u"is_held"].toBool()) {
                    held.append(row[u"node"].toString() + (row[u"schedulable"].toBool() ? "" : " cordoned"));
                }
            }
            held.sort();
            return held;
        });
    }

private:
    sim::Response answer(const sim::Request &request) {
        if (request.target == "/directory/oauth2/v2.0/token") {
            const QUrlQuery form = queryOf(request.body);
            const bool isRight = form.queryItemValue("grant_type") == u"client_credentials" &&
                                 form.queryItemValue("client_secret", QUrl::FullyDecoded) == u"a+b&c" &&
                                 form.queryItemValue("scope", QUrl::FullyDecoded) == server.url() + "/.default";
            return isRight ? StandIn::json({{"access_token", QString(token)}, {"expires_in", 3599}})
                           : StandIn::json({{"error", "invalid_client"}}, 401);
        }
        if (request.headers.value("authorization") != "Bearer " + token) {
            return {401};
        }
        if (request.target != "/v1/rest/ingest/Acme%20Fleet/Inventory?streamFormat=Json&mappingName=fleet_inventory") {
            return {404};
        }
        if (throttles-- > 0) {
            return StandIn::json({{"error", QJsonObject{{"message", "Throttled"}, {"@permanent", false}}}}, 429);
        }
        for (const QByteArray &line : request.body.trimmed().split('\n')) {
            rows.append(QJsonDocument::fromJson(line).object());
            columns += rows.last().keys();
        }
        return {.status = 200, .body = "{}", .isLost = losesReplies-- > 0};
    }
};

class TestExports : public QObject {
    Q_OBJECT

private slots:
    void prometheusTakesOurMetricsAndRulesAndGivesHistoryBack() {
        const Peer prometheus("prometheus", 22860);
        SKIP_WITHOUT(prometheus);
        HubbedHall hall(
            QString("grafana: {metrics_write_url: '%1', metrics_query_url: '%2', tenant: gpu-team, interval: 1s}")
                .arg(prometheus["PROMETHEUS_WRITE_URL"], prometheus["PROMETHEUS_URL"])
                .toUtf8());
        const QString token = hall.token("desk", "admin");
        WebClient web;
        const auto query = [&](const QString &expression) {
            return QJsonDocument::fromJson(
                       must(web.send(QUrl(prometheus["PROMETHEUS_URL"]),
                                     {.path = "/api/v1/query?" + formOf({{"query", expression}})}, {}, {}))
                           .body)
                .object();
        };
        const auto count = [&](const QString &expression) {
            return query(expression)[u"data"].toObject().value(u"result").toArray().size();
        };
        AWAIT_EQUAL(count(R"(fleet_gpu_temperature{site="Sim Hall 1"})"), 24);
        AWAIT_EQUAL(count(R"(fleet_service_up{service="Mimir"} == 1)"), 1);

        // Every query of every dashboard runs, and what it names exists.
        const QByteArray page =
            must(web.send(QUrl(hall.url()),
                          {.path = "/metrics", .headers = {{"Authorization", "Bearer " + token.toUtf8()}}}, {}, {}))
                .body;
        QCOMPARE(prometheus.shell("promtool check metrics < " + save(hall.path("page"), page) + " && echo good"),
                 "good");
        int queries = 0;
        for (const QFileInfo &dashboard : QDir(kShipped).entryInfoList({"*.json"})) {
            for (const auto &panel : QJsonDocument::fromJson(contentsOf(dashboard.filePath()))[u"panels"].toArray()) {
                for (const auto &target : panel.toObject().value(u"targets").toArray()) {
                    const QString expression = target.toObject()
                                                   .value(u"expr")
                                                   .toString()
                                                   .replace("$site", ".*")
                                                   .replace("$__rate_interval", "1m");
                    const QString name = QRegularExpression(R"(fleet_\w+)").match(expression).captured();
                    QVERIFY2(query(expression)[u"status"] == "success" &&
                                 (count(name) > 0 || page.contains("TYPE " + name.toUtf8() + ' ')),
                             qPrintable(expression));
                    ++queries;
                }
            }
        }
        QVERIFY(queries > 12);
        VERIFY_HAS(prometheus.shell("cd " + kShipped +
                                    " && promtool check rules alerts.yaml && promtool test rules " FLEET_SOURCE_DIR
                                    "/tests/scale-out/alerts-test.yaml && echo good"),
                   QRegularExpression("good$"));

        // What the hub has never kept comes back into its charts.
        const QString id = hall.ctl({"node", "show", kAmiNode}).json[u"id"].toString();
        QList<SeriesSample> old;
        for (Duration age = 40min; age > 20min; age -= 1s) {
            old.append({seriesNameOf(Metric::GpuTemperature),
                        {{"device", id}, {"part", "GPU 9"}, {"part_id", "GPU-long-gone"}},
                        99.5,
                        systemClock().now() - age});
        }
        SealedSecrets secrets(hall.path("store"));
        must(
            GrafanaStack(web, secrets, must(readHubSettings(hall.path("store")))).writeMetrics(remoteWriteOf(old), {}));
        const QStringList chart{"telemetry", "chart", "gpu-temperature", kAmiNode, "--last", "30d"};
        QVERIFY(!hall.ctl(chart).out.contains("99.5"));
        const QString shown =
            hall.on("desk", token, {"telemetry", "chart", "gpu-temperature", kAmiNode, "--last", "1h"}).out;
        QVERIFY2(shown.contains("99.5") && shown.contains("GPU 9") && shown.contains("GPU 0"),
                 qPrintable(shown.left(600)));
        VERIFY_HAS(hall.on("desk", token, chart).out, "99.5");
        QVERIFY(!hall.on("annex", hall.token("annex", "viewer", {"Annex"}),
                         {"telemetry", "chart", "gpu-temperature", id, "--last", "1h"})
                     .out.contains("99.5"));

        prometheus.stop();
        AWAIT_EQUAL(hall.service(token, "Mimir", "state"), "failing");
        VERIFY_HAS(hall.on("desk", token, chart).out, "GPU 0");
        const Instant inOutage = systemClock().now();
        prometheus.start();
        AWAIT(count(QString("fleet_engine_leader @ %1").arg(inOutage.time_since_epoch().count() / 1000)) == 1);
    }

    void logsAndTracesArriveThroughAnOutageAndLogsComeBack() {
        LokiAndTempo stack;
        qputenv("FLEET_TEST_GRAFANA", "s3cret");
        HubbedHall hall(QString("grafana: {loki_url: '%1', tempo_url: '%1', tenant: gpu-team, user: '7', secret: "
                                "'env:FLEET_TEST_GRAFANA', node_logs: '{host=\"{name}\"}'}")
                            .arg(stack.server.url())
                            .toUtf8());
        const QString token = hall.token("desk", "admin");
        AWAIT_EQUAL(hall.service(token, "Tempo", "state") + hall.service(token, "Loki", "state"), "activeactive");

        stack.server.with([&stack] { return stack.refusal = 503; });
        const QString id = hall.submit(token, "power-cycle", kIdracNode);
        AWAIT_EQUAL(hall.service(token, "Tempo", "state") + hall.service(token, "Loki", "state"), "failingfailing");
        stack.server.with([&stack] { return stack.refusal = 0; });
        const QJsonValue own =
            hall.on("desk", token, {"action", "trace", id}).json[u"resourceSpans"][0][u"scopeSpans"][0][u"spans"];
        QVERIFY(own.toArray().size() > 1);
        AWAIT(stack.server.with([&] {
            return std::ranges::all_of(
                own.toArray(), [&stack](const auto &span) { return stack.spans.values().contains(span.toObject()); });
        }));
        QCOMPARE(own[0][u"traceId"], QString(id).remove(u'-'));
        QCOMPARE(own[1][u"parentSpanId"], own[0][u"spanId"]);

        stack.server.with([&stack] {
            stack.lines.append({{{"host", kIdracNode}, {"job", "journald"}},
                                systemClock().now().time_since_epoch().count() * 1'000'000,
                                "slurmd: <b>started</b>"});
            return true;
        });
        const auto logs = [&](const QString &node) { return hall.on("desk", token, {"telemetry", "logs", node}).out; };
        AWAIT(logs(kIdracNode).contains("Read back as on"));
        VERIFY_HAS(logs(kIdracNode), "slurmd: <b>started</b>");
        QVERIFY(!logs(kAmiNode).contains("slurmd") && !logs(kAmiNode).contains("Read back"));
        const auto hasLine = [&stack](const QString &source, const QString &part) {
            return stack.server.with([&] {
                return std::ranges::any_of(stack.lines, [&](const auto &line) {
                    return line.labels[u"source"] == source && line.text.contains(part);
                });
            });
        };
        AWAIT(hasLine("hub", "POST /v1/actions"));
        must(hall.simulator.systems().inject(kAmiNode, sim::LiveFault::GpuOffBus));
        AWAIT(hasLine("kernel-log", "Xid"));
        AWAIT(logs(kAmiNode).contains("fallen off"));
        // The hub's own history reaches its disk a little later than Loki does.
        AWAIT_EQUAL(logs(kAmiNode).count("\"kernel-log\""),
                    hall.ctl({"telemetry", "logs", kAmiNode}).out.count("\"kernel-log\""));
    }

    void eachTenantsTableFollowsItsNodes() {
        Kusto kusto;
        kusto.throttles = 1;
        kusto.losesReplies = 1;
        qputenv("FLEET_TEST_KUSTO", "a+b&c");
        HubbedHall hall(
            QString("kusto: [{tenant: acme, url: '%1', database: Acme Fleet, token_url: "
                    "'%1/directory/oauth2/v2.0/token', client_id: c, secret: 'env:FLEET_TEST_KUSTO', interval: 1s}]")
                .arg(kusto.server.url())
                .toUtf8());
        const QString token = hall.token("desk", "admin");
        AWAIT_EQUAL(kusto.current(), QStringList{kAmiNode});
        AWAIT_EQUAL(hall.service(token, "Kusto acme", "state"), "active");

        kusto.server.with([&kusto] { return kusto.token = "t2"; });
        hall.submit(token, "cordon", kAmiNode);
        AWAIT_EQUAL(kusto.current(), QStringList{kAmiNode + " cordoned"});
        hall.ctl({"inventory", "import", save(hall.path("sold.csv"), "name,site,tenant\ngpu-a01-3,Sim Hall 1,Acme\n")});
        AWAIT_EQUAL(kusto.current(), (QStringList{kAmiNode + " cordoned", kIdracNode}));
        const QString reclaim = hall.submit(token, "reclaim", kIdracNode);
        hall.ask(hall.token("lead", "lead"), "POST", "/v1/actions/" + reclaim + "/approve");
        AWAIT_EQUAL(kusto.current(), QStringList{kAmiNode + " cordoned"});

        hall.killHub();
        QCOMPARE(hall.admin({"kusto-schema"}), 0);
        for (const QString &column : std::as_const(kusto.columns)) {
            VERIFY_HAS(hall.said, "\"$." + column + u'"');
        }
        for (const QJsonObject &row : std::as_const(kusto.rows)) {
            QVERIFY(row[u"node"] != kSupermicroNode && row[u"sequence"].toInt() > 0 && row[u"site"] == "Sim Hall 1");
        }
    }

    void sendsAgainOnlyWhatMayYetBeTaken() {
        std::atomic<int> status = 500;
        const StandIn gateway([&status](const sim::Request &) { return sim::Response{status}; });
        HubSettings hub;
        hub.grafana = {.metricsWriteUrl = gateway.url(), .lokiUrl = gateway.url(), .tempoUrl = gateway.url()};
        const QTemporaryDir folder;
        SealedSecrets secrets(folder.path());
        WebClient web;
        GrafanaStack stack(web, secrets, hub);
        QVERIFY(stack.pushLogs({LokiLine{}}, {}).failedWith(ErrorKind::Outage));
        QVERIFY(stack.writeMetrics("samples", {}).failedWith(ErrorKind::Outage));
        QVERIFY(stack.pushTraces({}, {}).failedWith(ErrorKind::Rejected));
        status = 409;
        QVERIFY(stack.writeMetrics("samples", {}).failedWith(ErrorKind::Rejected));
    }

    void asksForFewerDevicesWhenTheirHistoryIsTooLarge() {
        const StandIn mimir([](const sim::Request &request) {
            const QString query = QUrl::fromPercentEncoding(request.target);
            QJsonArray result;
            for (const QString &id : query.section(u'"', 1, 1).split(u'|')) {
                result.append(QJsonObject{{"metric", QJsonObject{{"device", id}}}});
            }
            sim::Response response = StandIn::json({{"data", QJsonObject{{"result", result}}}});
            response.body += QByteArray(result.size() << 20, ' ');
            return response;
        });
        HubSettings hub;
        hub.grafana.metricsQueryUrl = mimir.url();
        const QTemporaryDir folder;
        SealedSecrets secrets(folder.path());
        WebClient web;
        const QStringList ids{"a", "b", "c", "d", "e"};
        QStringList found;
        for (const Trace &trace :
             must(GrafanaStack(web, secrets, hub).readTraces(ids, Metric::GpuTemperature, {}, Instant(1h), 15s, {}))) {
            found.append(trace.deviceId);
        }
        QCOMPARE(found, ids);
    }

    void saysWhyKustosSignInFailed() {
        const StandIn entra([](const sim::Request &) {
            return StandIn::json({{"error", "invalid_client"}, {"error_description", "AADSTS7000222: expired"}}, 401);
        });
        qputenv("FLEET_TEST_KUSTO", "old");
        const QTemporaryDir folder;
        SealedSecrets secrets(folder.path());
        WebClient web;
        KustoClient client(web, secrets,
                           {.url = entra.url(), .tokenUrl = entra.url(), .secret = "env:FLEET_TEST_KUSTO"}, {});
        const Result<> sent = client.ingest({}, {});
        QVERIFY(!sent);
        VERIFY_HAS(sent.error().cause, "invalid_client: AADSTS7000222");
    }

    void hubYamlSaysWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("said");
        QTest::newRow("a secret in the file") << QByteArray("grafana: {secret: hunter2}") << "not a reference";
        QTest::newRow("a password in a url")
            << QByteArray("nats: {url: 'nats://a:hunter2@n.test'}") << "without a password";
        QTest::newRow("a password in a query")
            << QByteArray("postgres: {url: 'postgresql://a@db.test/f?password=hunter2'}") << "postgres.password";
        QTest::newRow("a token in clear")
            << QByteArray("nats: {url: 'nats://n.test', secret: 'env:X'}") << "unencrypted";
        QTest::newRow("plain HTTP") << QByteArray("grafana: {loki_url: 'http://loki.test'}") << "allow_http";
        QTest::newRow("a url for an address") << QByteArray("temporal: {address: 'http://t.test'}") << "HOST:PORT";
        QTest::newRow("a slip") << QByteArray("satellite: {share: [chart]}") << "charts";
        QTest::newRow("a table with a quote")
            << QByteArray("kusto: [{tenant: a, url: 'https://k.test', token_url: 'https://l.test', database: d, "
                          "client_id: c, secret: 'env:X', table: \"a']\"}]")
            << "plain name";
    }

    void hubYamlSaysWhatIsWrong() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QString, said);
        const QTemporaryDir folder;
        save(folder.filePath("hub.yaml"), yaml);
        const auto read = readHubSettings(folder.path());
        QVERIFY(!read && !read.error().text().contains("hunter2"));
        VERIFY_HAS(read.error().text(), said);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestExports)
#include "tst_exports.moc"
