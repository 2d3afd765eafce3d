#include "app/hub/TicketDesk.h"
#include "backends/api/Oidc.h"
#include "backends/netbox/NetBox.h"
#include "backends/openstack/OpenStack.h"
#include "backends/secrets/Vaults.h"
#include "tests/support/StandIn.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;
using hub::TicketState;

namespace {

const QString kSecret = QStringLiteral("env:COMPANY_SECRET");

QJsonObject objectOf(const QByteArray &json) {
    return QJsonDocument::fromJson(json).object();
}

/// A hub with no engine, whose time the test moves.
struct Office {
    /// Of an incident that has ended, or else of a device that is still out.
    void hold(const QString &id, TicketState state, bool hasEnded) const {
        must(hub->store().put(hub::Ticket{.id = id,
                                          .system = "desk",
                                          .key = id,
                                          .incidentId = hasEnded ? "ended" : "",
                                          .state = state,
                                          .ref = {id, id}}));
    }
    void work(TicketKind kind, const StandIn &service, int seconds) {
        hub::TicketDesk desk(*hub, {.name = "desk",
                                    .kind = kind,
                                    .url = service.url(),
                                    .secret = kSecret,
                                    .project = "OPS",
                                    .apiUrl = service.url(),
                                    .apiSecret = kSecret});
        for (int second = 0; second < seconds; ++second) {
            must(desk.advance());
            clock.advance(1s);
        }
    }
    [[nodiscard]] hub::Ticket ticket(const QString &id) const { return must(hub->store().all<hub::Ticket>(id)).at(0); }

    QTemporaryDir folder;
    FakeClock clock;
    std::unique_ptr<hub::Hub> hub = must(hub::Hub::open(folder.path(), clock));
    SystemAccess access{hub->services().secrets, clock};
};

/// Each stand-in plays one habit of the real service, which a well-behaved one would hide.
class CompanySystemsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("COMPANY_SECRET", "s3:cret"); }

    void aDeadRestKeyHoldsUpNoPage() {
        QStringList events;
        StandIn pagerDuty([&events](const sim::Request &request) -> sim::Response {
            if (request.method == "GET") {
                return {401};
            }
            events.append(objectOf(request.body).value(u"event_action").toString());
            return {202, R"({"status": "success"})"};
        });
        Office office;
        office.hold("a", TicketState::Open, false);
        office.hold("b", TicketState::Open, true);
        office.hold("c", TicketState::Opening, false);
        office.work(TicketKind::PagerDuty, pagerDuty, 1);
        QCOMPARE(pagerDuty.with([&events] { return events; }), (QStringList{"resolve", "trigger"}));
        VERIFY_HAS(office.ticket("a").problem, "401");
    }

    void oneTicketsTroubleIsItsOwn_data() {
        QTest::addColumn<int>("status"); // With 0 the reply is lost.
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<int>("seconds");
        QTest::newRow("a data policy")
            << 403
            << QByteArray(R"({"error": {"message": "Operation Failed", "detail": "Mandatory: Resolution code"}})")
            << "Resolution code" << 1;
        QTest::newRow("a state that may not be written")
            << 200 << QByteArray(R"({"result": {"state": "2"}})") << "still open" << 1;
        QTest::newRow("never an answer") << 0 << QByteArray() << "lost" << 5;
    }

    void oneTicketsTroubleIsItsOwn() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, problem);
        QFETCH(const int, seconds);
        const StandIn serviceNow([&](const sim::Request &request) -> sim::Response {
            if (request.target.contains("/deleted")) {
                return {404, R"({"error": {"message": "No Record found"}})"};
            }
            if (request.method == "GET") {
                return {200, R"({"result": {"state": "2"}})"};
            }
            return request.target.endsWith("/a") ? sim::Response{.status = status, .body = body, .isLost = status == 0}
                                                 : sim::Response{200, R"({"result": {"state": "6"}})"};
        });
        Office office;
        for (const char *id : {"a", "b", "deleted"}) {
            office.hold(id, TicketState::Open, true);
        }
        office.work(TicketKind::ServiceNow, serviceNow, seconds);
        VERIFY_HAS(office.ticket("a").problem, problem);
        QCOMPARE(office.ticket("a").state, TicketState::Open);
        QCOMPARE(office.ticket("b").state, TicketState::Closed);
        QCOMPARE(office.ticket("deleted").state, TicketState::Closed);
    }

    void anOutagesRetryAfterIsHonoured() {
        std::atomic<int> calls = 0;
        const StandIn jira([&calls](const sim::Request & /*request*/) {
            ++calls;
            return sim::Response{.status = 503, .headers = {{"Retry-After", "30"}}};
        });
        Office office;
        office.hold("a", TicketState::Open, false);
        office.hold("b", TicketState::Opening, false);
        office.work(TicketKind::Jira, jira, 30);
        QCOMPARE(calls.load(), 1);
    }

    void jirasExpiredTokenIsNotTakenForNoTicket() {
        const StandIn jira([](const sim::Request &request) {
            return sim::Response{request.target.endsWith("/jql") ? 200 : 404,
                                 R"({"issues": []})",
                                 {{"X-Seraph-LoginReason", "AUTHENTICATED_FAILED"}}};
        });
        Office office;
        office.hold("a", TicketState::Open, true);
        office.hold("b", TicketState::Opening, false);
        office.work(TicketKind::Jira, jira, 1);
        VERIFY_HAS(office.ticket("a").problem, "expired");
        VERIFY_HAS(office.ticket("b").problem, "expired");
        QCOMPARE(office.ticket("b").triedAt, Instant{});
    }

    void jiraIsResolvedAndNotCancelled() {
        QByteArray sent;
        StandIn jira([&sent](const sim::Request &request) -> sim::Response {
            if (request.target.endsWith("/transitions?expand=transitions.fields")) {
                return {
                    200,
                    R"({"transitions": [)"
                    R"({"id": "1", "name": "Cancel", "to": {"statusCategory": {"key": "done"}}},)"
                    R"({"id": "2", "name": "Finish", "to": {"statusCategory": {"key": "done"}}, "fields": {"resolution":)"
                    R"({"allowedValues": [{"id": "7", "name": "Declined"}, {"id": "8", "name": "Done"}]}}},)"
                    R"({"id": "3", "name": "Archive", "to": {"statusCategory": {"key": "done"}}}]})"};
            }
            sent += request.target.endsWith("/transitions") ? request.body : QByteArray();
            return {200, R"({"id": "1"})"};
        });
        Office office;
        office.hold("a", TicketState::Open, true);
        office.work(TicketKind::Jira, jira, 1);
        QCOMPARE(jira.with([&sent] { return sent; }),
                 R"({"fields":{"resolution":{"id":"8"}},"transition":{"id":"2"}})");
        QCOMPARE(office.ticket("a").state, TicketState::Closed);
    }

    void aProviderMayWantBasicAndKeepGroupsForUserInfo_data() {
        QTest::addColumn<QString>("subject");
        QTest::newRow("the same person") << "u-17";
        QTest::newRow("somebody else") << "u-18";
    }

    void aProviderMayWantBasicAndKeepGroupsForUserInfo() {
        QFETCH(const QString, subject);
        const StandIn provider([&subject](const sim::Request &request) -> sim::Response {
            const QString self = "http://" + request.headers["host"];
            const QByteArray login = request.headers["authorization"];
            if (request.target == "/me" && login == "Bearer at-1") {
                return StandIn::json({{"sub", subject},
                                      {"groups", QJsonArray{"noc"}},
                                      {"email", "noc@example.net"},
                                      {"email_verified", true}});
            }
            if (request.method == "GET") {
                return StandIn::json({{"issuer", self}, {"token_endpoint", self}, {"userinfo_endpoint", self + "/me"}});
            }
            if (login != "Basic " + QByteArray("fleet:s3%3Acret").toBase64() ||
                request.body.contains("client_secret")) {
                return {401, R"({"error": "invalid_client"})", {{"WWW-Authenticate", "Basic realm=\"sso\""}}};
            }
            const QByteArray claims = compactJson({{"iss", self}, {"aud", "fleet"}, {"sub", "u-17"}, {"exp", 4e9}});
            return StandIn::json(
                {{"access_token", "at-1"},
                 {"id_token", "e30." + QString(claims.toBase64(QByteArray::Base64UrlEncoding)) + ".x"}});
        });
        const Office office;
        const HubSettings settings{.oidc = {.issuer = provider.url(),
                                            .clientId = "fleet",
                                            .clientSecret = kSecret,
                                            .groups = {{"noc", Role::Operator}}}};
        const auto progress =
            OidcClient(office.hub->web(), office.access.secrets, settings).poll("d-1", office.clock.now(), {});
        VERIFY_HAS(progress ? progress->grant.value_or(Grant{}).name : progress.error().cause,
                   subject == u"u-17" ? "noc@example.net" : "None of your groups");
    }

    void eachOpenStackServiceGetsTheScopeThatItTakes() {
        const StandIn cloud([](const sim::Request &request) -> sim::Response {
            if (request.method == "POST") {
                return {201,
                        R"({"token": {"expires_at": "2099-01-01T00:00:00.000000Z"}})",
                        {{"X-Subject-Token", request.body.contains("\"project\"") ? "project" : "system"}}};
            }
            const bool isIronics = request.target.startsWith("/v1/nodes");
            return {request.headers["x-auth-token"] == (isIronics ? "system" : "project") ? 200 : 403, "{}"};
        });
        Office office;
        const SystemSetting unscoped{
            .kind = SystemKind::Keystone, .url = cloud.url(), .user = "fleet", .secret = kSecret};
        SystemSetting scoped = unscoped;
        scoped.project = "admin";
        const auto ask = [&](const QList<SystemSetting> &keystones, SystemKind kind) {
            Settings settings;
            settings.systems = keystones;
            const auto said = describeOpenStack(office.access, settings, {.kind = kind, .url = cloud.url()}, {});
            return said ? QString() : said.error().text();
        };
        for (const SystemKind kind : {SystemKind::Ironic, SystemKind::Nova, SystemKind::Placement}) {
            QCOMPARE(ask({unscoped, scoped}, kind), QString());
            QCOMPARE(ask({scoped, unscoped}, kind), QString());
        }
        VERIFY_HAS(ask({unscoped}, SystemKind::Nova), "with a project");
        scoped.url += "/another-cloud";
        VERIFY_HAS(ask({unscoped, scoped}, SystemKind::Nova), "with a project");
    }

    void netBoxsOtherSitesStayOut() {
        const StandIn netbox([](const sim::Request &request) -> sim::Response {
            const auto list = [](const QByteArray &rows) {
                return sim::Response{200, "{\"results\": [" + rows + "]}"};
            };
            const auto cable = [](const QByteArray &farId) -> QByteArray {
                return "{\"id\": " + farId +
                       R"(, "a_terminations": [{"object": {"device": {"id": 1, "name": "leaf"}}}],)"
                       R"("b_terminations": [{"object": {"device": {"name": "spine", "id":)" +
                       farId + "}}}]}";
            };
            if (request.target.contains("/vlans/")) {
                return list(R"({"id": 1, "vid": 103})" +
                            QByteArray(request.target.contains("available_at_site=4")
                                           ? ""
                                           : R"(, {"id": 2, "vid": 203, "group": {"name": "West"}})"));
            }
            const QMap<QByteArray, QByteArray> tables{
                {"sites", R"({"id": 4, "name": "East"})"},
                {"devices", R"({"id": 1, "name": "leaf"}, {"id": 2, "name": "spine"})"},
                {"cables", cable("2") + ',' + cable("9")}};
            return list(tables.value(request.target.split('/').value(3)));
        });
        Office office;
        const SourceSite site = must(NetBox(office.access, {.url = netbox.url()}).pull({})).at(0);
        QCOMPARE(site.book.vlans.size(), 1);
        QCOMPARE(site.cables.size(), 1);
    }

    void netBoxsMissingPageIsNotTheEndOfItsList() {
        const StandIn netbox([](const sim::Request &request) -> sim::Response {
            if (request.target.contains("/sites/")) {
                return {200, R"({"results": []})"};
            }
            return {request.target.contains("offset") ? 404 : 200, R"({"results": [], "next": "/?offset=1000"})"};
        });
        Office office;
        QVERIFY(!NetBox(office.access, {.url = netbox.url()}).pull({}));
    }

    void aDeviceThatNetBoxRefusesHoldsUpNoOther() {
        const StandIn netbox([](const sim::Request &request) {
            return request.body.contains("\"id\":2") ? sim::Response{400, R"({"position": ["U7 is occupied."]})"}
                                                     : sim::Response{200, request.body};
        });
        Office office;
        const TextMap refused = must(NetBox(office.access, {.url = netbox.url()}).push({{"1"}, {"2"}, {"3"}}, {}));
        QCOMPARE(refused.keys(), QStringList{"2"});
        VERIFY_HAS(refused["2"], "U7 is occupied.");
    }

    void vaultsPathsMayEndInASlash() {
        const StandIn vault([](const sim::Request &request) {
            return sim::Response{request.target == "/v1/kv/data/fleet/a" ? 200 : 301,
                                 R"({"data": {"data": {"password": "found"}}})"};
        });
        Office office;
        Vault client(office.access, {.url = vault.url(), .secret = kSecret, .mount = "kv/"});
        const auto secret = client.read("/fleet/a", {});
        QVERIFY(secret && secret->reveal() == u"found");
        QVERIFY(client.write("fleet//a", {"root", Secret("new")}, {}));
    }

    void onePasswordsItemKeepsWhatPeopleAdded() {
        QJsonObject item = objectOf(R"({"id": "i1", "tags": ["hall"], "sections": [{"id": "s1"}],)"
                                    R"("fields": [{"id": "password", "purpose": "PASSWORD", "value": "old"},)"
                                    R"({"id": "pin", "section": {"id": "s1"}, "value": "1234"}]})");
        item.insert("title", "19\" shelf");
        StandIn connect([&item](const sim::Request &request) -> sim::Response {
            if (request.target == "/v1/vaults") {
                return {200, R"([{"id": "v1", "name": "Fleet"}])"};
            }
            if (!request.target.endsWith("/i1")) {
                return {200, '[' + (request.target.contains("filter") ? QByteArray() : compactJson(item)) + ']'};
            }
            item = request.method == "PUT" ? objectOf(request.body) : item;
            return StandIn::json(item);
        });
        Office office;
        OnePassword client(office.access, {.url = connect.url(), .secret = kSecret});
        must(client.write("Fleet", "19\" shelf", {"root", Secret("new")}, {}));
        QCOMPARE(must(client.read("op://Fleet/i1/password", {})).reveal(), "new");
        QCOMPARE(must(client.read("op://Fleet/i1/username", {})).reveal(), "root");
        QCOMPARE(must(client.read("op://Fleet/i1/s1/pin", {})).reveal(), "1234");
        QCOMPARE(connect.with([&item] { return item.value(u"tags"); }), QJsonArray{"hall"});
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, CompanySystemsTest)
#include "tst_company_systems.moc"
