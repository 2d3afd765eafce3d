#include "app/hub/Api.h"
#include "app/hub/Courier.h"
#include "app/hub/Duties.h"
#include "app/hub/Tokens.h"
#include "models/base/Ids.h"
#include "models/base/TimeText.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/StandIn.h"

#include <QTcpSocket>

#include <yaml-cpp/yaml.h>

using namespace fleet;
using namespace fleet::test;

namespace {

QString textOf(const YAML::Node &node) {
    return node.IsDefined() && node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

QStringList textsOf(const YAML::Node &node) {
    QStringList texts;
    for (const YAML::Node &item : node.IsDefined() && node.IsSequence() ? node : YAML::Node(YAML::NodeType::Sequence)) {
        texts.append(textOf(item));
    }
    return textOf(node).isEmpty() ? texts : QStringList{textOf(node)};
}

/// The API's description, as the hub serves it.
class Description {
public:
    [[nodiscard]] QStringList operations() const {
        QStringList all;
        for (const auto &path : m_root["paths"]) {
            for (const auto &method : path.second) {
                all.append(textOf(method.first).toUpper() + u' ' + textOf(path.first));
            }
        }
        return all;
    }

    [[nodiscard]] YAML::Node operation(const hub::Route &route) const {
        return m_root["paths"][route.path][QString(route.method).toLower().toStdString()];
    }

    /// How the reply departs from it, or nothing. A member that it does not name is a departure.
    [[nodiscard]] QString check(const hub::Route &route, const ServerReply &reply) const {
        const YAML::Node responses = operation(route)["responses"];
        const YAML::Node response =
            reply.status >= 400 ? resolved(responses["default"]) : responses[std::to_string(reply.status)];
        const std::string type = reply.headers.value("Content-Type").split(';').first().toStdString();
        if (!response.IsDefined() || !response["content"][type].IsDefined()) {
            return "an undescribed status or content type";
        }
        const YAML::Node schema = response["content"][type]["schema"];
        return schema.IsDefined() ? departure(schema, QJsonDocument::fromJson(reply.body).object()) : QString();
    }

private:
    [[nodiscard]] YAML::Node resolved(const YAML::Node &node) const {
        const QStringList path = textOf(node["$ref"]).split(u'/');
        return path.size() < 4 ? node : m_root["components"][path[2].toStdString()][path[3].toStdString()];
    }

    // NOLINTNEXTLINE(misc-no-recursion): a schema is a tree.
    [[nodiscard]] QString departure(const YAML::Node &given, const QJsonValue &value) const {
        const YAML::Node schema = resolved(given);
        if (schema["oneOf"].IsDefined()) {
            return departure(schema["oneOf"][value.isNull() ? 1 : 0], value);
        }
        static const QMap<QJsonValue::Type, QString> kTypes{
            {QJsonValue::Null, "null"},     {QJsonValue::Bool, "boolean"}, {QJsonValue::Double, "number"},
            {QJsonValue::String, "string"}, {QJsonValue::Array, "array"},  {QJsonValue::Object, "object"}};
        const QStringList types = textsOf(schema["type"]);
        const bool isInteger = value.isDouble() && value.toInteger(-1) == value.toInteger(1);
        if (!types.contains(kTypes[value.type()]) && (!isInteger || !types.contains("integer"))) {
            return "a " + kTypes[value.type()];
        }
        if (schema["enum"].IsDefined() && !textsOf(schema["enum"]).contains(value.toString())) {
            return "the value " + value.toString();
        }
        QString found;
        for (const auto &item : value.toArray()) {
            found += departure(schema["items"], item);
        }
        const QJsonObject object = value.toObject();
        for (const QString &key :
             schema["properties"].IsDefined() ? object.keys() + textsOf(schema["required"]) : QStringList()) {
            const YAML::Node member = schema["properties"][key.toStdString()];
            const QString wrong =
                member.IsDefined() && object.contains(key) ? departure(member, object[key]) : "missing or undescribed";
            found += wrong.isEmpty() ? QString() : key + ": " + wrong + "; ";
        }
        return found;
    }

    const YAML::Node m_root = YAML::Load(contentsOf(":/api/openapi.yaml").toStdString());
};

/// What the hub answers to raw bytes.
QByteArray statusLineFor(const HubbedHall &hall, const QByteArray &bytes) {
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", QUrl(hall.url()).port());
    socket.write(bytes);
    while (!socket.canReadLine() && socket.waitForReadyRead(30'000)) {
    }
    return socket.readLine().mid(9, 3);
}

/// A hub with one of everything for Acme, whose routes are called without a socket.
class Walk {
public:
    Walk() {
        const QString admin = m_hall.token("admin", "admin");
        const QString acme = m_hall.token("Acme", "tenant");
        m_ids["actions"] = m_ids["maintenance"] =
            m_hall.submit(admin, "plan-maintenance", kAmiNode, isoTimeText(systemClock().now() + 1h) + "/2h");
        m_ids["requests"] = m_hall.ask(acme, "POST", "/radar/v1/requests", bodyFor("/requests")).json[u"id"].toString();
        AWAIT_EQUAL(m_hall.statusOf(admin, m_ids["requests"]), "done");
        m_ids["sites"] = m_hall.ask(admin, "GET", "/v1/sites").items().at(0)[u"id"].toString();
        m_hall.killHub();
        m_hub = must(hub::Hub::open(m_hall.path("store")));
        must(m_hub->becomeAuthority());
        m_api = std::make_unique<hub::Api>(*m_hub);
    }

    ServerReply call(const hub::Route &route, const QString &token) {
        m_ids["webhooks"] = m_ids["dead-letters"] = newId();
        must(m_hub->store().publish(
            {}, {StoredRecord::of(hub::Webhook{m_ids["webhooks"], "Acme", "https://hooks.test/acme"}),
                 StoredRecord::of(hub::DeadLetter{
                     m_ids["webhooks"], m_ids["webhooks"], "Acme", "https://hooks.test/acme", {.data = {"{}"}}}),
                 StoredRecord::of(SatelliteRecord{"far"}), StoredRecord::of(hub::ServiceState{"Loki"})}));
        std::ignore = m_hall.token("spare", "viewer");
        QString path = route.path;
        path.replace("{id}", m_ids.value(path.left(path.indexOf("/{id}")).section(u'/', -1)));
        ServerRequest request{.method = route.method,
                              .headers = {{"authorization", "Bearer " + token.toUtf8()}},
                              .body = compactJson(bodyFor(route.path)),
                              .peer = newId(),
                              .receivedAt = systemClock().now()};
        request.setTarget(path);
        const auto admitted = m_api->admit(request);
        const ServerReply reply = admitted.index() == 0 ? m_api->handle(request) : std::get<ServerReply>(admitted);
        for (const hub::Webhook &webhook : must(m_hub->store().all<hub::Webhook>())) {
            must(m_hub->store().remove(hub::Webhook::kRecordKind, webhook.id));
        }
        return reply;
    }

    [[nodiscard]] HubbedHall &hall() { return m_hall; }

private:
    [[nodiscard]] QJsonObject bodyFor(const QString &path) const {
        const QMap<QString, QJsonObject> bodies{
            {"/v1/actions", {{"kind", "cordon"}, {"nodes", QJsonArray{kIdracNode}}, {"reason", "a walk"}}},
            {"/sync/actions", {{"time", qint64{systemClock().now().time_since_epoch().count()}}}},
            {"/requests", {{"kind", "repair"}, {"node", kAmiNode}, {"description", "GPU 3 is slow"}}},
            {"/tokens", {{"name", "new"}, {"role", "viewer"}}},
            {"/auth/token", {{"device_code", "d-1"}}},
            {"/webhooks", {{"url", "https://hooks.test/new"}}},
            {"/settings", {{"text", QString::fromUtf8(contentsOf(m_hall.path("store/site.yaml")))}}},
            {"/rules", {{"text", ""}}},
            {"/secrets", {{"secrets", QJsonObject{{"factory/S1", "secret"}}}}}};
        const auto found = std::find_if(bodies.keyBegin(), bodies.keyEnd(),
                                        [&path](const QString &end) { return path.endsWith(end); });
        return found == bodies.keyEnd() ? QJsonObject() : bodies[*found];
    }

    Provider m_provider;
    HubbedHall m_hall{m_provider.yaml() + "webhooks: {allow: [https://hooks.test]}\n"};
    TextMap m_ids{{"nodes", kAmiNode}, {"tenants", "Acme"}, {"tokens", "spare"}, {"satellites", "far"}};
    std::unique_ptr<hub::Hub> m_hub;
    std::unique_ptr<hub::Api> m_api;
};

/// By the description alone. 200 stands for any success.
int expectedStatus(const YAML::Node &operation, const QString &path, const QString &caller) {
    static const QStringList kRanks{"viewer", "auditor", "technician", "operator", "lead", "admin"};
    const QString needed = textOf(operation["x-role"]);
    const bool isTenant = caller == u"Acme" || caller == u"Borealis";
    if (needed == u"anybody" || caller == u"nobody" || caller == u"revoked") {
        return needed == u"anybody" ? 200 : 401;
    }
    if (needed == u"holder") {
        return 200;
    }
    if (needed == u"satellite" || caller == u"satellite") {
        return needed == caller ? 200 : 403;
    }
    const bool isLimited = caller == u"annex";
    const bool isAllowed = needed == u"tenant"
                               ? isTenant
                               : kRanks.indexOf(isLimited ? "admin" : caller) >= kRanks.indexOf(needed) &&
                                     (!isLimited || !operation["x-every-site"].IsDefined());
    const bool namesOthers =
        path.contains(u"{id}") || path == u"POST /v1/actions" || path == u"POST /radar/v1/requests";
    if (!isAllowed) {
        return 403;
    }
    return (isLimited || caller == u"Borealis") && namesOthers ? 404 : 200;
}

class TestRoutes : public QObject {
    Q_OBJECT

private slots:
    void everyRouteWithEveryRoleAnswersAsItIsDescribed() {
        const Description description;
        Walk walk;
        const QString revoked = walk.hall().token("gone", "admin");
        QCOMPARE(walk.hall().admin({"token", "revoke", "gone"}), 0);
        QStringList walked;
        for (const hub::Route &route : hub::routes()) {
            const QString name = QString(route.method) + u' ' + route.path;
            walked.append(name);
            QVERIFY2(description.operations().contains(name), qPrintable(name));
            for (const QString &caller :
                 namesOf<Role>() + QStringList{"nobody", "revoked", "annex", "satellite", "Acme", "Borealis"}) {
                QString token = caller == u"revoked" ? revoked : QString();
                if (caller == u"annex" || caller == u"satellite") {
                    token = walk.hall().token(caller, caller == u"annex" ? "admin" : caller, {"Annex"});
                } else if (caller != u"nobody" && caller != u"revoked") {
                    token = walk.hall().token(caller, parseEnum<Role>(caller) ? caller : "tenant");
                }
                const ServerReply reply = walk.call(route, token);
                const QString what =
                    QString("%1 as %2: %3 %4").arg(name, caller, QString::number(reply.status), reply.body.left(200));
                QVERIFY2((reply.status < 300 ? 200 : reply.status) ==
                             expectedStatus(description.operation(route), name, caller),
                         qPrintable(what));
                QVERIFY2(description.check(route, reply).isEmpty(), qPrintable(description.check(route, reply) + what));
                const bool isOutsider = caller == u"Borealis" || caller == u"satellite" ||
                                        (caller == u"annex" && !name.contains(u"/sync/files"));
                QVERIFY2(!isOutsider || !reply.body.contains(kAmiNode.toUtf8()), qPrintable(what));
                QVERIFY2(caller != u"Borealis" ||
                             (!reply.body.toLower().contains("acme") && !reply.body.contains(kIdracNode.toUtf8())),
                         qPrintable(what));
            }
        }
        QCOMPARE(walked.size(), description.operations().size());
    }

    void anExpiredTokenKeepsNoRoleOnceItsNameIsRevoked() {
        const QTemporaryDir folder;
        const auto opened = must(hub::Hub::open(folder.path()));
        const auto roles = [&opened] { return must(opened->services().settings.load())->roles; };
        const Instant now = systemClock().now();
        for (const Instant issued : {now - 3h, now}) {
            auto grant = must(Grant::of("ann", "lead", {}, {}));
            must(opened->store().issue(grant, 1h, false, issued));
        }
        AWAIT(roles().contains("ann"));
        must(hub::revokeTokens(opened->store(), "ann", now + 1s));
        AWAIT(!roles().contains("ann"));
    }

    void pagesAndDoesARepeatedRequestOnce() {
        HubbedHall hall;
        const QString token = hall.token("script", "operator");
        QStringList ids;
        QString cursor;
        do {
            const Answer page = hall.ask(token, "GET", "/v1/nodes?filter=role%3Aserver&limit=3&cursor=" + cursor);
            for (const auto &item : page.items()) {
                ids.append(item.toObject().value(u"id").toString());
            }
            cursor = page.json[u"next"].toString();
        } while (!cursor.isEmpty());
        QCOMPARE(ids.size(), 4);
        QCOMPARE(ids.removeDuplicates(), 0);
        QCOMPARE(hall.ask(token, "GET", "/v1/nodes?cursor=made-up").status, 400);

        QJsonObject body{{"kind", "power-cycle"}, {"nodes", QJsonArray{kIdracNode}}, {"reason", "it hangs"}};
        const HttpHeaders key{{"Idempotency-Key", "k1"}};
        const Answer first = hall.ask(token, "POST", "/v1/actions", body, key);
        AWAIT_EQUAL(hall.statusOf(token, first.items().at(0)[u"id"].toString()), "done");
        hall.killHub();
        hall.startHub();
        QCOMPARE(hall.ask(token, "POST", "/v1/actions", body, key).json, first.json);
        body.insert("reason", "another");
        QCOMPARE(hall.ask(token, "POST", "/v1/actions", body, key).status, 422);
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 1);
        QCOMPARE(hall.ask(token, "POST", "/v1/actions",
                          {{"kind", "retire"}, {"nodes", QJsonArray{kIdracNode}}, {"reason", "old"}})
                     .status,
                 403);
        for (const char *file : {"hub.log", "store/hub.db", "store/hub.db-wal", "store/fleet.db-wal"}) {
            QVERIFY2(!contentsOf(hall.path(file)).contains(token.toUtf8()), file);
        }
    }

    void asksForASecondPersonHoweverABulkIsSplit() {
        HubbedHall hall("second_person: {bulk: 2, customer_custody: true}\n");
        const QString first = hall.token("first", "lead");
        const QString replace = hall.submit(first, "replace", kAmiNode);
        const QString cycle = hall.submit(first, "power-cycle", kIdracNode);
        AWAIT_EQUAL(hall.statusOf(first, cycle), "waiting");
        QCOMPARE(hall.statusOf(first, replace), "waiting");
        const auto approve = [&](const QString &token) {
            return hall.ask(token, "POST", "/v1/actions/" + cycle + "/approve").items().at(0)[u"id"].toString();
        };
        for (const QString &token : {first, hall.token("second", "operator")}) {
            const QString approval = approve(token);
            AWAIT_EQUAL(hall.statusOf(first, approval), "refused");
        }
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 0);
        approve(hall.token("third", "lead"));
        AWAIT_EQUAL(hall.statusOf(first, cycle), "done");
    }

    void turnsAwayWhatIsTooLargeOrTooMuch() {
        HubbedHall hall("limits: {body_kib: 4, connections: 8, requests_per_second: 5}\n");
        const QByteArray head = "POST /v1/actions HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer " +
                                hall.token("script", "operator").toUtf8() + "\r\n";
        QCOMPARE(statusLineFor(hall, head + "Content-Length: 200000000\r\n\r\n"), "413");
        QCOMPARE(statusLineFor(hall, head + "Transfer-Encoding: chunked\r\n\r\n" +
                                         ("800\r\n" + QByteArray(2048, ' ') + "\r\n").repeated(500)),
                 "413");
        QCOMPARE(statusLineFor(hall, head + "X: " + QByteArray(1 << 20, 'x')), "431");
        QCOMPARE(statusLineFor(hall, head + "Content-Length: 4000\r\n\r\n" + QByteArray(4000, '[')), "400");
        QCOMPARE(statusLineFor(hall, "nonsense\r\n\r\n"), "400");

        const QString eager = hall.token("eager", "viewer");
        AWAIT(std::ranges::any_of(
            QList<int>(40), [&](int) { return hall.ask(eager, "GET", "/v1/me").headers.contains("retry-after"); }));
        QCOMPARE(hall.ask(hall.token("calm", "viewer"), "GET", "/v1/me").status, 200);

        std::array<QTcpSocket, 8> idle;
        for (QTcpSocket &socket : idle) {
            socket.connectToHost("127.0.0.1", QUrl(hall.url()).port());
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(statusLineFor(hall, "GET /healthz HTTP/1.1\r\n\r\n"), "429");
        hall.process.terminate();
        QVERIFY(hall.process.waitForFinished());
        QCOMPARE(hall.process.exitCode(), 0);
    }

    void speaksTlsAndNeverPlainHttpBeyondLoopback() {
        HubbedHall hall;
        hall.killHub();
        QCOMPARE(hall.admin({"--listen", "192.0.2.1:1"}), 2);
        VERIFY_HAS(hall.said, "in the clear");
        QCOMPARE(QProcess::execute("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                               "-nodes", "-subj", "/CN=hub", "-addext", "subjectAltName=IP:127.0.0.1",
                                               "-keyout", hall.path("key.pem"), "-out", hall.path("hub.pem")}),
                 0);
        hall.startHub({"--tls-certificate", hall.path("hub.pem"), "--tls-key", hall.path("key.pem")});
        QStringList environment{"FLEET_HUB=" + hall.url().replace("http", "https"),
                                "FLEET_TOKEN=" + hall.token("desk", "viewer")};
        const Ran wary = fleetctl(hall.path("desk"), {"sync"}, environment);
        QCOMPARE(wary.status, 3);
        VERIFY_HAS(wary.err, "FLEET_HUB_CA");
        QCOMPARE(fleetctl(hall.path("desk"), {"sync"}, environment << "FLEET_HUB_CA=" + hall.path("hub.pem")).status,
                 0);
        QCOMPARE(fleetctl(hall.path("desk"), {"sync", "--hub", "http://192.0.2.1"}).status, 2);
    }

    void signsInByGroupThroughTheDeviceFlow() {
        Provider provider;
        HubbedHall hall(provider.yaml());
        const Ran login = hall.on("desk", {}, {"hub", "login"});
        VERIFY_HAS(login.err, "WDJB-MJHT");
        QCOMPARE(login.json[u"name"], "night.shift@example.net");
        QCOMPARE(login.json[u"role"], "operator");
        QCOMPARE(fleetctl(hall.path("desk"), {"hub", "status", "--json"}).json[u"sites"], QJsonArray{"Sim Hall 1"});
        QCOMPARE(hall.on("desk", {}, {"hub", "logout"}).status, 0);
        QCOMPARE(hall.on("desk", {}, {"sync"}).status, 3);

        const QJsonObject good = provider.claims;
        for (const auto &[claim, value] : QList<std::pair<QString, QJsonValue>>{
                 {"aud", "other"}, {"iss", "https://other.test"}, {"exp", 1}, {"groups", QJsonArray{"guests"}}}) {
            QJsonObject bad = good;
            bad.insert(claim, value);
            provider.server.with([&] { return provider.claims = bad; });
            QVERIFY2(hall.ask({}, "POST", "/v1/auth/token", {{"device_code", "d-1"}}).status >= 400, qPrintable(claim));
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRoutes)
#include "tst_routes.moc"
