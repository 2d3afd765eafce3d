#include "app/sim/plant/Plant.h"
#include "models/ports/Systems.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/Peer.h"
#include "tests/support/StandIn.h"

#include <QUrlQuery>

using namespace fleet;
using namespace fleet::test;

namespace {

class SiteProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyStoreGetsItsSiteFromNetBox() {
        ServedHall hall({.servers = 120, .isHealthy = true, .hasSystems = true});
        const Ran synced = hall.ctl({"netbox", "sync", "--wait"});
        QVERIFY2(synced.status == 0, qPrintable(synced.out));
        QCOMPARE(hall.ctl({"node", "list", "--filter", "server:yes"}).json.toArray().size(), 120);
        VERIFY_HAS(hall.ctl({"node", "show", kAmiNode}).out, "leaf-a01-1");
        VERIFY_HAS(hall.ctl({"netbox", "records"}).out, "46003"); // 415 V, 80 A, three phases, 80%.
        VERIFY_HAS(hall.ctl({"netbox", "sync", "--wait"}).out, "new 0, pulled 0, pushed 0, drifting 0");
    }

    void netBoxsOlderPagesAreRead() {
        requireCorpus();
        if (corpusFolder().isEmpty()) {
            return;
        }
        const StandIn netbox([](const sim::Request &request) -> sim::Response {
            const QUrl url(request.target);
            if (url.path() == u"/api/dcim/devices/") {
                return {200, contentsOf(corpusFolder() + QString("/netbox/rest/v2-devices-%1.json")
                                                             .arg(QUrlQuery(url).queryItemValue("offset").toInt()))};
            }
            return url.path() == u"/api/dcim/sites/"
                       ? sim::Response{200, R"({"results": [{"id": 1, "name": "Sunnyvale, CA"}]})"}
                       : sim::Response{404};
        });
        const QTemporaryDir folder;
        const auto workspace = must(LocalWorkspace::open(folder.path()));
        const auto sites =
            must(workspace->services()
                     .systems.systemOfRecord({.name = "old", .kind = SystemKind::NetBox, .url = netbox.url()})
                     ->pull({}));
        QStringList rows;
        for (const SourceDevice &device : sites.first().devices) {
            rows.append(device.fields["name"] + u'|' + device.fields["role"] + u'|' + device.fields["status"]);
        }
        QCOMPARE(rows, (QStringList{"1-Core|Router|active", "2-Distribution|Router|active", "3-Access|Switch|active",
                                    "|Router|active"}));
    }

    void aReplicaStandsARackUpThroughTheHub() {
        const Peer prometheus("prometheus", 22760);
        SKIP_WITHOUT(prometheus);
        HubbedHall hall(sim::HallOptions{.servers = 3, .isHealthy = true, .hasSystems = true});
        const QString lead = hall.token("lead", "lead");
        VERIFY_HAS(hall.on("desk", lead, {"system", "test", "dhcp"}).out, "Kea");
        const Ran synced = hall.on("desk", lead, {"system", "sync", "--wait"});
        QVERIFY2(synced.status == 0, qPrintable(synced.out));
        QCOMPARE(hall.on("floor", hall.token("noc", "operator"), {"site", "apply", "--yes"}).status, 1);
        const Ran applied =
            hall.on("desk", lead, {"site", "apply", "--racks", "A01", "--tenant", "Helix Bio", "--yes", "--wait"});
        QVERIFY2(applied.status == 0, qPrintable(applied.out + applied.err));
        QCOMPARE(hall.simulator.plant().vlansOf(kAmiNode), (QList{102, 102}));
        const Ran updated = hall.on("desk", lead, {"firmware", "plan", "bios-2.5", "--window", "now/1h"});
        QCOMPARE(updated.json[u"notices"][0][u"tenant"], "Helix Bio");

        QCOMPARE(hall.on("desk", lead, {"system", "sync", "targets", "--wait"}).status, 0);
        QCOMPARE(QJsonDocument::fromJson(contentsOf(hall.path("store/targets.json"))).array().size(), (3 * 2) + 4);
        const QString config =
            save(hall.path("prometheus.yml"),
                 "scrape_configs: [{job_name: fleet, file_sd_configs: [{files: [store/targets.json]}]}]\n");
        const QString discovered =
            prometheus.shell("promtool check service-discovery --timeout=1s " + config + " fleet");
        VERIFY_HAS(discovered, "\"node\": \"leaf-a01-1\"");
        VERIFY_HAS(discovered, "/gpu-a01-1/gpu/metrics");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, SiteProgramsTest)
#include "tst_site_programs.moc"
