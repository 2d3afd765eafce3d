#include "models/network/SwitchConfig.h"
#include "models/network/SwitchPlan.h"
#include "tests/support/Peer.h"
#include "tests/support/SiteRig.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class RoutingTest : public QObject {
    Q_OBJECT

private slots:
    void frrAcceptsThePlanAndItsSessionsComeUp_data() {
        QTest::addColumn<QStringList>("addresses"); // The first loopback, our end of the uplink, and its peer.
        QTest::addRow("IPv4") << QStringList{"10.255.0.0", "192.0.2.1/31", "192.0.2.0"};
        QTest::addRow("IPv6") << QStringList{"fd00:255::", "2001:db8::1/127", "2001:db8::"};
    }
    void frrAcceptsThePlanAndItsSessionsComeUp() {
        QFETCH(const QStringList, addresses);
        const Peer frr("frr", 22710);
        SKIP_WITHOUT(frr);
        SiteRig rig;
        rig.editSettings([&](Settings &settings) {
            settings.network.firstLoopback = addresses[0];
            settings.network.uplinks = {
                {"wan", "spine-1", "Ethernet48", addresses[1], addresses[2], "64500"},
                {"tenant", "spine-2", "Ethernet48", addresses[1], addresses[2], "64501", "helix"}};
        });
        rig.sync();
        const SettingsPointer settings = rig.settings();
        FabricPlanner planner(rig.fleet(), *settings);
        QMap<QString, TextMap> wanted;
        for (const Device *device : managedSwitches(rig.fleet(), *settings)) {
            wanted[device->name] = planner.plan(*device).wanted;
            const QString file = save(frr.folder() + u'/' + device->name + ".conf",
                                      frrConfig(device->name, wanted[device->name]).toUtf8());
            QCOMPARE(frr.shell("$FRR_CHECK " + file + "; echo $?"), "0");
        }
        VERIFY_HAS(contentsOf(frr.folder() + "/spine-2.conf"), "vrf helix");
        QVERIFY(frr.shell("$FRR_CHECK " + save(frr.folder() + "/bad.conf", "router bgp 1\n neighbour x\n") +
                          "; echo $?") != u"0");

        const QString family = addresses[0].contains(u':') ? "ipv6" : "ip";
        save(frr.folder() + "/wan.conf",
             QString("frr defaults datacenter\ninterface eth0\n %1 address %2/%3\nrouter bgp 64500\n bgp router-id "
                     "192.0.2.0\n neighbor %4 remote-as external\n"
                     " address-family ipv6 unicast\n  neighbor %4 activate\n")
                 .arg(family, addresses[2], addresses[1].section(u'/', 1), addresses[1].section(u'/', 0, 0))
                 .toUtf8());
        QCOMPARE(
            frr.shell(
                   "$FRR_LOAD leaf leaf-a01-1.conf && $FRR_LOAD spine spine-1.conf && $FRR_LOAD wan wan.conf; echo $?")
                .right(1),
            "0");
        // The leaf's loopback can be known in the WAN only through both sessions.
        const QString loopback = wanted[kLeaf].value(configKey(Aspect::Address, kLoopback));
        QVERIFY(!loopback.isEmpty());
        const auto isRouted = [&] {
            return frr.shell("$FRR_ASK wan 'show " + family + " route bgp'").contains(loopback);
        };
        const bool hasCome = QTest::qWaitFor(isRouted, 60'000);
        QVERIFY2(hasCome, qPrintable(frr.shell("$FRR_ASK spine 'show bgp summary'")));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, RoutingTest)
#include "tst_routing.moc"
