#include "app/sim/hall/VendorTrees.h"
#include "tests/support/OwnNetwork.h"
#include "tests/support/Peer.h"
#include "tests/support/ServedHall.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

class KeaTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!enterOwnNetwork()) {
            QSKIP("It needs root and iproute2, for a network namespace.");
        }
    }

    void aRealLeaseLeadsToEnrolment_data() {
        QTest::addColumn<QString>("family");
        QTest::addRow("IPv4") << "4";
        QTest::addRow("IPv6") << "6";
    }
    void aRealLeaseLeadsToEnrolment() {
        QFETCH(const QString, family);
        const Peer kea("kea", 22700);
        SKIP_WITHOUT(kea);
        ServedHall hall({.servers = 3, .isHealthy = true, .hasSystems = true});
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        Settings settings = *must(workspace->services().settings.load());
        settings.network = {};
        settings.burnIn.isAutomatic = false;
        settings.systems = {{.name = "dhcp",
                             .url = kea["KEA_URL"],
                             .user = kea["KEA_USER"],
                             .secret = "file:" + save(hall.path("kea"), kea["KEA_PASSWORD"].toUtf8()),
                             .bootUrl = "http://10.77.0.1/boot.efi",
                             .bootUrl6 = "http://[fd77::1]/boot.efi",
                             .bmcPort = 8443}};
        must(workspace->services().settings.save(settings));
        hall.importInventory();
        VERIFY_HAS(hall.ctl({"system", "test", "dhcp"}).out, "Kea");

        const QString mac =
            sim::bmcMacOf(*std::ranges::find(hall.simulator.hall().units, kSupermicroNode, &sim::Unit::name));
        const auto lease = [&](const QString &client) {
            return kea.shell("$KEA_LEASE_COMMAND " + family + u' ' + client + " 2>/dev/null");
        };
        const QString address = lease(mac);
        QVERIFY2(address.startsWith(family == u"4" ? u"10.77.0." : u"fd77::"), qPrintable(address));
        QVERIFY(!lease("02:00:00:00:be:ef").isEmpty());
        QCOMPARE(kea.shell("ip address add " + address + (family == u"4" ? " dev lo" : " dev lo nodad")), "");
        must(hall.simulator.listenAlso(kSupermicroNode, address, 8443));

        const Ran synced = hall.ctl({"dhcp", "sync", "--wait"});
        QVERIFY2(synced.status == 0, qPrintable(synced.out));
        const QJsonValue listed = hall.ctl({"dhcp", "list"}).json;
        QCOMPARE(listed[0][u"state"], "stranger");
        QCOMPARE(listed[0][u"mac"], "02:00:00:00:be:ef");
        QCOMPARE(hall.ctl({"node", "show", "unknown-02000000beef"}).json[u"lifecycle"], "discovered");
        const Ran enrolled = hall.ctl({"enroll", "--all", "--wait"});
        QVERIFY2(enrolled.status == 0, qPrintable(enrolled.out));
        QCOMPARE(enrolled.json.toArray().size(), 1);
        QCOMPARE(hall.effects().value(kSupermicroNode).value("password-change"), 1);

        // The file is what Kea starts from next time.
        const QString path = kea.folder() + "/dhcp" + family + ".json";
        const QByteArray written = contentsOf(path);
        const QJsonValue reservations =
            QJsonDocument::fromJson(written)["Dhcp" + family]["subnet" + family][0][u"reservations"];
        QCOMPARE(reservations.toArray().size(), 1);
        QCOMPARE(reservations[0][u"hw-address"], mac);
        VERIFY_HAS(written, "boot.efi");
        QCOMPARE(lease(mac), address);
        const QDateTime writtenAt = QFileInfo(path).lastModified();
        QCOMPARE(hall.ctl({"dhcp", "sync", "--wait"}).status, 0);
        QCOMPARE(QFileInfo(path).lastModified(), writtenAt);

        // A client that says it boots by HTTP is offered the image.
        save(kea.folder() + "/http.conf",
             family == u"4"
                 ? "send vendor-class-identifier \"HTTPClient:Arch:00016\"; also request bootfile-name;"
                 : "option dhcp6.boot code 59 = text; option dhcp6.class code 16 = {integer 32, integer 16, text};\n"
                   "send dhcp6.class 343 21 \"HTTPClient:Arch:00016\"; also request dhcp6.boot;");
        VERIFY_HAS(kea.shell(QString("cd %1; sed -i 's|-cf /dev/null|-cf %1/http.conf|' lease; sed -i 's|echo \"|echo "
                                     "\"$new_filename$new_bootfile_name$new_dhcp6_boot |' on-lease; "
                                     "./lease %2 02:00:00:00:be:f0")
                                 .arg(kea.folder(), family)),
                   "boot.efi");

        save(hall.path("kea"), "wrong");
        const Ran refused = hall.ctl({"dhcp", "sync", "--wait"});
        QCOMPARE(refused.status, 1);
        VERIFY_HAS(refused.out, "401");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, KeaTest)
#include "tst_kea.moc"
