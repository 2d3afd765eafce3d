#include "tests/support/Peer.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

using namespace fleet;
using namespace fleet::test;

namespace {

class IpmiTest : public QObject {
    Q_OBJECT

private slots:
    void anOlderBmcIsReadAndPoweredThroughTheSameActions() {
        const Peer bmc("ipmi", 22750);
        SKIP_WITHOUT(bmc);
        const QTemporaryDir folder;
        save(folder.filePath("store/site.yaml"),
             "bmc: {poll_interval: 250ms}\ncredentials:\n  - {name: old, user: admin, password: \"env:OLD\"}\n");
        QString password = bmc["IPMI_PASSWORD"];
        const auto ctl = [&](const QStringList &words) {
            return fleetctl(folder.filePath("store"), words + QStringList{"--json"}, {"OLD=" + password});
        };
        const auto act = [&](const QString &kind, const QString &value = {}) {
            const Ran ran =
                ctl({"action", "submit", kind, "old-1", "--value", value, "--reason", "a test", "--yes", "--wait"});
            return ran.status == 0 ? QString() : ran.out;
        };
        const auto tool = [&](const QString &words) {
            return bmc.shell("ipmitool -I lanplus -C 3 -H 127.0.0.1 -p $IPMI_PORT -U viewer -L user -E " + words);
        };
        const auto power = [&] { return contentsOf(bmc["IPMI_STATE_DIR"] + "/power").trimmed(); };
        ctl({"inventory", "import",
             save(folder.filePath("old.csv"), "name,site,role,device_type,serial,status,bmc_address\nold-1,Lab,server,"
                                              "GPU Server,SN0001,active,ipmi://127.0.0.1:22750\n")});

        password = "wrong";
        VERIFY_HAS(act("adopt"), "refused");
        password = bmc["IPMI_PASSWORD"];
        QCOMPARE(act("adopt"), "");
        const Ran shown = ctl({"node", "show", "old-1"});
        VERIFY_HAS(shown.out, "Inlet Temp");
        VERIFY_HAS(shown.out, "Correctable ECC");

        QCOMPARE(act("power-on"), "");
        QCOMPARE(power(), "1");
        QCOMPARE(act("boot-once", "pxe"), "");
        QCOMPARE(act("power-cycle"), "");
        QCOMPARE(act("power-off"), "");
        QCOMPARE(power(), "0");
        VERIFY_HAS(tool("power status"), "off");
        QCOMPARE(act("rotate-password"), "");
        password = "no longer needed";
        QCOMPARE(act("power-on"), "");
        QCOMPARE(power(), "1");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, IpmiTest)
#include "tst_ipmi.moc"
