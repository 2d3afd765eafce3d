#include "tests/support/Peer.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"
#include "tests/support/StandIn.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

/// Three enrolled servers, and the real Ironic and Placement. Nova and Keystone are played after their API references.
struct Cloud {
    explicit Cloud(const QString &driver) {
        if (!peer.problem().isEmpty()) {
            return;
        }
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        Settings settings = *must(workspace->services().settings.load());
        settings.telemetry = {};
        const QString secret = "file:" + save(hall.path("secret"), "admin");
        settings.systems = {
            {.name = "ironic", .kind = SystemKind::Ironic},
            {.name = "placement", .kind = SystemKind::Placement, .url = peer["PLACEMENT_URL"], .secret = secret},
            {.name = "nova", .kind = SystemKind::Nova},
            {.name = "keystone",
             .kind = SystemKind::Keystone,
             .url = services.url(),
             .user = "fleet",
             .secret = secret}};
        for (Profile &profile : settings.profiles) {
            profile.provisioning = {.boot = BootMethod::VirtualMedia,
                                    .image = "http://127.0.0.1:9/os.qcow2",
                                    .agentKernel = "http://127.0.0.1:9/ipa.kernel",
                                    .agentRamdisk = "http://127.0.0.1:9/ipa.initramfs",
                                    .ironicDriver = driver,
                                    .cleanSteps = {"bios.factory_reset"}};
            if (driver.isEmpty()) { // No agent can boot here, so there is nothing to deploy.
                profile.provisioning.image.clear();
            }
        }
        must(workspace->services().settings.save(settings));
        hall.importInventory();
        hall.ctl({"enroll", "--all"});
        hall.ctl({"run", "--until-idle"});
        hall.ctl({"system", "sync", "--wait"});
    }

    sim::Response answer(const sim::Request &request) {
        if (request.target == "/v3/auth/tokens") {
            const auto service = [](const QString &type, const QString &url) {
                return QJsonObject{{"type", type},
                                   {"endpoints", QJsonArray{QJsonObject{{"interface", "public"}, {"url", url}}}}};
            };
            sim::Response reply = StandIn::json(
                {{"token", QJsonObject{{"expires_at", "2099-01-01T00:00:00.000000Z"},
                                       {"catalog", QJsonArray{service("baremetal", peer["IRONIC_URL"]),
                                                              service("compute", services.url() + "/v2.1")}}}}},
                201);
            reply.headers.insert("X-Subject-Token", "gAAAA-token");
            return reply;
        }
        if (request.headers.value("x-auth-token") != "gAAAA-token" || refusals-- > 0) {
            return StandIn::json({}, refusals % 2 == 0 ? 429 : 401);
        }
        const QJsonObject instance{
            {"id", "i-1"}, {"name", "training-7"}, {"OS-EXT-SRV-ATTR:hypervisor_hostname", occupied}};
        return StandIn::json({{"servers", occupied.isEmpty() ? QJsonArray() : QJsonArray{instance}}});
    }

    [[nodiscard]] QJsonValue call(const QString &method, const QString &path, const QString &body = {}) const {
        const QString base = path.startsWith(u"/v1") ? peer["IRONIC_URL"] : peer["PLACEMENT_URL"];
        return QJsonDocument::fromJson(peer.shell(QString("curl -s --noproxy '*' -X %1 -H 'X-Auth-Token: admin' -H "
                                                          "'X-OpenStack-Ironic-API-Version: 1.50' "
                                                          "-H 'OpenStack-API-Version: placement 1.23' -H "
                                                          "'Content-Type: application/json' -d '%3' %2")
                                                      .arg(method, base + path, body))
                                           .toUtf8())
            .object();
    }
    [[nodiscard]] QJsonValue node(const QString &name) const { return call("GET", "/v1/nodes/" + name); }
    Ran act(const QString &kind, const QString &name, const QString &value = {}) {
        const Ran ran =
            hall.ctl({"action", "submit", kind, name, "--value", value, "--reason", "a test", "--yes", "--wait"});
        hall.ctl({"run", "--until-idle"});
        return ran;
    }

    Peer peer{"ironic", 22720};
    ServedHall hall{sim::HallOptions{.servers = 3, .isHealthy = true}};
    QString occupied;
    int refusals = 0;
    StandIn services{[this](const sim::Request &request) { return answer(request); }};
};

class OpenStackTest : public QObject {
    Q_OBJECT

private slots:
    void ironicsOwnRedfishDriverAgreesWithTheSimulator() {
        Cloud cloud({});
        SKIP_WITHOUT(cloud.peer);
        for (const QString &name : {kAmiNode, kSupermicroNode, kIdracNode}) {
            QCOMPARE(cloud.node(name)[u"driver"], "redfish");
            QCOMPARE(cloud.node(name)[u"driver_info"][u"deploy_kernel"], "http://127.0.0.1:9/ipa.kernel");
            const Ran inspected = cloud.act("provision", name, "inspect");
            QVERIFY2(inspected.status == 0, qPrintable(inspected.out));
            const QJsonValue node = cloud.node(name);
            const sim::Unit &unit = *std::ranges::find(cloud.hall.simulator.hall().units, name, &sim::Unit::name);
            QCOMPARE(node[u"provision_state"], "manageable");
            QCOMPARE(node[u"properties"][u"memory_mb"].toVariant().toInt(), unit.model->memoryGib() * 1024);
            QCOMPARE(node[u"power_state"], "power on");
        }
        std::ignore = cloud.call("PUT", "/v1/nodes/" + kAmiNode + "/states/power", R"({"target": "power off"})");
        AWAIT_EQUAL(cloud.node(kAmiNode)[u"power_state"], "power off");
        // The factory password has gone, so Ironic had ours.
        QCOMPARE(cloud.hall.bmc("inspect", kAmiNode).json[u"error"][u"kind"], "login");
        cloud.act("refresh", kAmiNode);
        QCOMPARE(cloud.hall.ctl({"node", "show", kAmiNode}).json[u"power_state"], "Off");
    }

    void itCleansDeploysAndMirrors() {
        Cloud cloud("fake-hardware");
        SKIP_WITHOUT(cloud.peer);
        const QString id = cloud.node(kAmiNode)[u"uuid"].toString();
        const QJsonArray ready{"CUSTOM_FLEET_READY"};
        QCOMPARE(cloud.node(kAmiNode)[u"provision_state"], "active"); // Its burn-in began with that.
        QCOMPARE(cloud.node(kAmiNode)[u"traits"], ready);
        QVERIFY(!cloud.call("GET", "/v1/nodes/" + id + "/ports")[u"ports"].toArray().isEmpty());

        const auto isInPlacement = [&] {
            cloud.hall.ctl({"system", "sync", "placement", "--wait"});
            return cloud.hall.ctl({"node", "show", kAmiNode}).json[u"hookup"][u"in_placement"].toBool();
        };
        QVERIFY(!isInPlacement());
        // This is Nova's part.
        std::ignore = cloud.call("PUT", "/traits/CUSTOM_FLEET_READY");
        std::ignore = cloud.call("POST", "/resource_providers", QString(R"({"name": "%1", "uuid": "%1"})").arg(id));
        std::ignore = cloud.call("PUT", "/resource_providers/" + id + "/traits",
                                 R"({"resource_provider_generation": 0, "traits": ["CUSTOM_FLEET_READY"]})");
        QVERIFY(isInPlacement());

        cloud.act("cordon", kAmiNode);
        QCOMPARE(cloud.node(kAmiNode)[u"maintenance"], true);
        QCOMPARE(cloud.node(kAmiNode)[u"traits"], QJsonArray());
        cloud.act("uncordon", kAmiNode);
        QCOMPARE(cloud.node(kAmiNode)[u"maintenance"], false);
        QCOMPARE(cloud.node(kAmiNode)[u"traits"], ready);

        std::ignore = cloud.call("PUT", "/v1/nodes/" + kIdracNode + "/maintenance", R"({"reason": "theirs"})");
        cloud.act("cordon", kIdracNode);
        cloud.act("uncordon", kIdracNode);
        QCOMPARE(cloud.node(kIdracNode)[u"maintenance_reason"], "theirs");

        const Ran deployed = cloud.act("provision", kSupermicroNode, "deploy");
        QVERIFY2(deployed.status == 0, qPrintable(deployed.out));
        QCOMPARE(cloud.node(kSupermicroNode)[u"provision_state"], "active");
        QCOMPARE(cloud.node(kSupermicroNode)[u"instance_info"][u"image_source"], "http://127.0.0.1:9/os.qcow2");
        const Ran provided = cloud.act("provision", kSupermicroNode, "provide");
        QVERIFY2(provided.status == 0, qPrintable(provided.out));
        QCOMPARE(cloud.node(kSupermicroNode)[u"provision_state"], "available");
        VERIFY_HAS(cloud.act("provision", kIdracNode, "clean").out, "theirs");
        const Ran cleaned = cloud.act("provision", kSupermicroNode, "clean");
        QVERIFY2(cleaned.status == 0, qPrintable(cleaned.out));
        QCOMPARE(cloud.node(kSupermicroNode)[u"provision_state"], "manageable");

        const Effects before = cloud.hall.effects();
        cloud.services.with([&] { return cloud.occupied = id; });
        cloud.services.with([&] { return cloud.refusals = 3; });
        const Ran cycled = cloud.act("power-cycle", kAmiNode);
        QCOMPARE(cycled.status, 1);
        VERIFY_HAS(cycled.out, "training-7");

        // Nova's cell is down, so only Ironic knows of the instance.
        const QString instance = "5b0f6f52-51d0-4a53-8f0e-6c1d6a3f7a11";
        cloud.services.with([&] { return cloud.occupied = QString(); });
        std::ignore = cloud.call("PATCH", "/v1/nodes/" + id,
                                 QString(R"([{"op": "add", "path": "/instance_uuid", "value": "%1"}])").arg(instance));
        VERIFY_HAS(cloud.act("power-cycle", kAmiNode).out, instance);
        QCOMPARE(cloud.hall.effects(), before);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, OpenStackTest)
#include "tst_openstack.moc"
