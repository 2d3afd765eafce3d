#include "backends/kea/Kea.h"
#include "backends/ssh/SshPool.h"
#include "backends/switches/Switches.h"
#include "backends/switches/Ufm.h"
#include "models/network/SwitchConfig.h"
#include "tests/support/StandIn.h"

#include <QScopeGuard>

using namespace fleet;
using namespace fleet::test;

namespace {

using sim::Request;
using sim::Response;

/// Single quotes stand for double ones.
Response json(QByteArray text) {
    return {200, text.replace('\'', '"')};
}

/// One system, played by a function, and all that it was asked.
class Scripted final : public SecretStore {
public:
    explicit Scripted(const std::function<Response(const Request &)> &answer)
        : m_server([this, answer](const Request &request) {
              m_asked += request.method + ' ' + request.target + ' ' + request.body + '\n';
              return answer(request);
          }),
          system{.name = "test", .url = m_server.url(), .user = "fleet", .secret = "store:any"} {}

    Result<Secret> get(const QString & /*name*/) override { return Secret(); }
    Result<> put(const QMap<QString, Secret> & /*secrets*/) override { return {}; }
    Result<Secret> resolve(const QString & /*reference*/) override { return Secret("the-secret"); }

    QByteArray asked() {
        return m_server.with([this] { return m_asked; });
    }

private:
    QByteArray m_asked;
    StandIn m_server;

public:
    FakeClock clock;
    SystemAccess access{*this, clock};
    SystemSetting system;
};

/// A switch whose one revision goes through these states, one each time that it is asked. A number is a status.
std::function<Response(const Request &)> nvueGoingThrough(const QByteArrayList &states) {
    return [left = states](const Request &request) mutable {
        if (request.method == "GET" && request.target.endsWith("/revision/7")) {
            const QByteArray state = left.size() > 1 ? left.takeFirst() : left.first();
            return state.toInt() > 0 ? Response{state.toInt()} : json("{'state': '" + state + "'}");
        }
        return json(request.method == "POST" ? "{'7': {}}" : "{'product-release': '5.11.0'}");
    };
}

TextMap newVlan() {
    return {{configKey(Aspect::Vlan, "10"), kOn}};
}

/// What the adapters make of replies that the services give, and the simulator does not.
class SiteAdaptersTest : public QObject {
    Q_OBJECT

private slots:
    void keaServesOneFamily_data() {
        QTest::addColumn<QString>("absent");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("subnets");
        QTest::addColumn<QString>("served");
        const QString offline = "unable to forward command to the service: No such file or directory. "
                                "The server is likely to be offline";
        QTest::addRow("the agent as shipped") << "dhcp6" << offline << QStringList() << "Kea 3, DHCPv4";
        QTest::addRow("no agent") << "dhcp6" << "unsupported service 'dhcp6', expected 'dhcp4'" << QStringList()
                                  << "Kea 3, DHCPv4";
        QTest::addRow("only IPv6") << "dhcp4" << offline << QStringList{"fd77::/64"} << "Kea 3, DHCPv6";
        QTest::addRow("IPv4 is down") << "dhcp4" << offline << QStringList() << "";
        QTest::addRow("IPv6 is down") << "dhcp6" << offline << QStringList{"fd77::/64"} << "";
    }
    void keaServesOneFamily() {
        QFETCH(const QString, absent);
        QFETCH(const QString, text);
        QFETCH(const QStringList, subnets);
        QFETCH(const QString, served);
        Scripted site([&](const Request &request) {
            return request.body.contains(absent.toUtf8()) ? StandIn::json({{"result", 1}, {"text", text}})
                                                          : json("[{'result': 0, 'text': '3'}]");
        });
        site.system.match = subnets;
        Kea kea(site.access, site.system);
        for (int call = 0; call < 2; ++call) { // A failure is not forgotten by the next call.
            const auto described = kea.describe({});
            QCOMPARE(described ? *described : QString(), served);
        }
    }

    void keaPagesThatGoInACircleAreAnError() {
        const QByteArray page = QByteArrayList(1000, "{'ip-address': '10.0.0.1'}").join(',');
        Scripted site(
            [&](const Request &) { return json("[{'result': 0, 'arguments': {'leases': [" + page + "]}}]"); });
        QVERIFY(!Kea(site.access, site.system).leases({}));
        QCOMPARE(site.asked().count("get-page"), 2);
    }

    void nvueNamesTheNewestNeighbour() {
        Scripted site([](const Request &) {
            return json("{'swp1': {'lldp': {'neighbor': {'before': {'age': 90000}, 'now': {'age': 12}}}}}");
        });
        QCOMPARE(must(makeNvueSwitch(site.access, site.system)->readNeighbours({})).value("swp1").name, "now");
    }

    void nvueSavesWhatTheSwitchDidNot() {
        for (const QByteArray end : {"applied", "applied_and_saved"}) {
            Scripted site(nvueGoingThrough({"confirm", end}));
            const auto remote = makeNvueSwitch(site.access, site.system);
            must(remote->tryChanges(newVlan(), 5min, {}));
            must(remote->confirm({}));
            QCOMPARE(site.asked().contains(R"("state":"save")"), end == "applied");
        }
    }

    void nvueWaitsThroughAReloadButNotThroughARefusedLogin() {
        Scripted reloading(nvueGoingThrough({"reloading", "502", "502", "confirm"}));
        QVERIFY(makeNvueSwitch(reloading.access, reloading.system)->tryChanges(newVlan(), 5min, {}));
        Scripted refusing(nvueGoingThrough({"401"}));
        QVERIFY(!makeNvueSwitch(refusing.access, refusing.system)->tryChanges(newVlan(), 5min, {}));
        QCOMPARE(refusing.asked().count("GET /nvue_v1/revision/7"), 1);
    }

    void nvueLeavesNoQuestionOpenAfterAFailure() {
        Scripted site(nvueGoingThrough({"ignore_fail_no"}));
        QVERIFY(makeNvueSwitch(site.access, site.system)->tryChanges(newVlan(), 5min, {}).failedWith(ErrorKind::Usage));
        VERIFY_HAS(site.asked(), R"("ignore_fail":"ignore_fail_no")");
    }

    void eapiConfirmsWithoutEnteringTheSession() {
        Scripted site([](const Request &) { return json("{'result': [{}]}"); });
        const auto remote = makeEapiSwitch(site.access, site.system);
        must(remote->tryChanges(newVlan(), 5min, {}));
        must(remote->confirm({}));
        VERIFY_HAS(site.asked(), " commit\"");
    }

    void eapiGivesTheReasonForAFailure() {
        Scripted site([](const Request &) {
            return json("{'error': {'message': 'CLI command 2 of 2 failed', 'data': [{}, {'errors': ['No room']}]}}");
        });
        VERIFY_HAS(makeEapiSwitch(site.access, site.system)->describe({}).error().cause, "failed: No room.");
    }

    void eapiTakesNoTunnelForAnAccessPort() {
        Scripted site([](const Request &) {
            return json(R"({'result': [{'output': 'interface Ethernet1\n   switchport access vlan 5\n)"
                        R"(   switchport mode dot1q-tunnel\n'}]})");
        });
        const TextMap config = must(makeEapiSwitch(site.access, site.system)->readConfig({}));
        QCOMPARE(config.value(configKey(Aspect::Mode, "Ethernet1")), kOtherMode);
    }

    void ufmTakesAToken() {
        Scripted site([](const Request &request) {
            const bool isSigned =
                request.target.startsWith("/ufmRestV3/") && request.headers["authorization"] == "Basic the-secret";
            return isSigned ? json("{'ufm_release_version': '6.19'}") : Response{401};
        });
        site.system.user.clear();
        QVERIFY(Ufm(site.access, site.system).describe({}));
    }

    void teleportsOwnComplaintIsPassedOn() {
        const QTemporaryDir folder;
        QFile::setPermissions(save(folder.filePath("tsh"), "#!/bin/sh\necho 'ERROR: cert has expired' >&2\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", folder.path().toUtf8() + ':' + qgetenv("PATH"));
        Scripted site([](const Request &) { return Response{404}; });
        SshSettings settings;
        settings.user = "fleet";
        settings.teleport = {"proxy.invalid:443", "hall.invalid"};
        SshPool pool(site, folder.filePath("known_hosts"), site.clock, {});
        VERIFY_HAS(pool.hostKey("node-1", settings, {}).error().cause, "cert has expired");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, SiteAdaptersTest)
#include "tst_site_adapters.moc"
