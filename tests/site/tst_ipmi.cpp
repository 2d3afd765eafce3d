#include "backends/ipmi/IpmiConnector.h"
#include "backends/ipmi/IpmiText.h"
#include "tests/support/Peer.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A script in place of ipmitool, for what OpenIPMI's simulator does not do.
class FakeTool {
public:
    explicit FakeTool(const QByteArray &script) {
        QFile::setPermissions(
            save(m_folder.filePath("ipmitool"), "#!/bin/sh\necho \"$*\" | sed 's/.* -R . //' >>\"$0.log\"\n" + script),
            QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", m_folder.path().toUtf8() + ':' + m_path);
    }
    ~FakeTool() { qputenv("PATH", m_path); }
    Q_DISABLE_COPY_MOVE(FakeTool)

    [[nodiscard]] QByteArray calls() const { return contentsOf(m_folder.filePath("ipmitool.log")); }

private:
    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");
};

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

    void anAccountWithTooFewRightsIsNotSaidToHaveAWrongPassword() {
        const FakeTool tool("case \"$*\" in *viewer*) echo 'RAKP 2 message indicates an error : unauthorized role'\n"
                            "echo 'Error: Unable to establish IPMI v2 / RMCP+ session'; exit 1 ;;\n"
                            "*'power on') echo 'Set Chassis Power Control to Up/On failed: Insufficient privilege "
                            "level'; exit 1 ;; esac >&2\n");
        IpmiConnector connector;
        const auto bmc = connector.connect({.address = "ipmi://127.0.0.1:22750", .isReadOnly = false});
        const auto login = bmc->login({"viewer", Secret("secret")}, {});
        QVERIFY(login.failedWith(ErrorKind::Login));
        VERIFY_HAS(login.error().text(), "has the right");
        must(bmc->login({"operator", Secret("secret")}, {}));
        const auto sent = bmc->writer().sendPower(PowerCommand::On, {});
        QVERIFY(sent.failedWith(ErrorKind::Rejected));
        VERIFY_HAS(sent.error().text(), "has the right");
    }

    void aBootDeviceOutlastsTheBmcsMinute() {
        const FakeTool tool("case \"$*\" in *raw*) exit 1 ;; esac; echo ' - Boot Device Selector : Force PXE'\n");
        IpmiConnector connector;
        const auto bmc = connector.connect({.address = "ipmi://127.0.0.1:22750", .isReadOnly = false});
        must(bmc->login({"admin", Secret("secret")}, {}));
        must(bmc->writer().setBootOnce("Pxe", {})); // Although this BMC refuses to be told.
        VERIFY_HAS(tool.calls(), "raw 0x00 0x08 0x03 0x08\nchassis bootdev pxe");
    }

    void aCorrectedErrorIsNoFailureWhateverItsSensorIsCalled() {
        const auto severityOf = [](const QString &event) {
            return ipmiLog("1,01/02/2026,03:04:05,Critical Interrupt PCIe," + event + ",Asserted").value(0).severity;
        };
        QCOMPARE(severityOf("Bus Correctable error"), Health::Degraded);
        QCOMPARE(severityOf("Bus Uncorrectable error"), Health::Failed);
        QCOMPARE(severityOf("Bus Fatal Error"), Health::Failed);
    }

    void sensorsOfOneNameAreToldApart() {
        const SignalReport report = ipmiVitals(ipmiSensors("Temp | 99 | degrees C | cr | na | na | na | 85 | 90 | na\n"
                                                           "Temp | 40 | degrees C | ok | na | na | na | 85 | 90 | na"));
        QCOMPARE(report.parts.value(0).id, "Temp");
        QCOMPARE(report.parts.value(1).id, "Temp 2");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, IpmiTest)
#include "tst_ipmi.moc"
