#include "app/sim/Systems.h"
#include "models/burnin/Scripts.h"
#include "models/custody/CustodyDocuments.h"
#include "models/floor/Facts.h"
#include "models/floor/PartLedger.h"
#include "tests/support/WatchedRig.h"

#include <QProcess>

using namespace fleet;
using namespace fleet::test;

namespace {

/// One server that has been enrolled, burnt in and handed to Acme.
void handOver(Rig &rig, const QString &node = kAmiNode) {
    rig.connectHosts();
    rig.perform(ActionKind::Enrol, node);
    const Action handover = rig.perform(ActionKind::Handover, node, "Acme");
    QVERIFY2(handover.status == ActionStatus::Done, qPrintable(handover.cause));
}

/// The real script, with files for disks and scripts for the tools that list and erase them.
struct Bench {
    QTemporaryDir folder;

    explicit Bench(const QByteArray &use = "disk") {
        save(folder.filePath("dmi/product_serial"), "ABC123  \n");
        for (const char *disk : {"sda", "sdb", "usb"}) {
            save(folder.filePath(disk), QByteArray(1 << 20, 'x'));
        }
        tool("lsblk", "case \"$*\" in *NAME*) printf '%s\\n' \"$PWD/sda disk 0 1048576\" \"$PWD/sdb disk 0 1048576\" "
                      "\"$PWD/usb disk 1 1048576\";; *MOUNTPOINT*) echo '" +
                          use + "';; *SIZE*) echo 1048576;; *) echo SN1;; esac");
        tool("nvme", "exit 1");
        tool("blockdev", "exit 0");
        tool("blkdiscard", R"(head -c 1048576 /dev/zero >"$3")");
    }

    void tool(const QString &name, const QByteArray &body) const {
        QFile::setPermissions(save(folder.filePath("bin/" + name), "#!/bin/sh\n" + body + '\n'),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    [[nodiscard]] QString erase(const QString &serial) const {
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.setEnvironment({"PATH=" + folder.filePath("bin") + ":/usr/bin:/bin",
                              "FLEET_DMI=" + folder.filePath("dmi"), "FLEET_SERIAL=" + serial});
        shell.start("sh", {"-c", eraseScript()});
        shell.waitForFinished();
        return QString::fromUtf8(shell.readAllStandardOutput() + shell.readAllStandardError());
    }

    [[nodiscard]] bool isUntouched(const char *disk) const {
        return contentsOf(folder.filePath(disk)) == QByteArray(1 << 20, 'x');
    }
};

class TestCustody : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatPassedABurnInWithCleanDisksIsHandedOver() {
        WatchedRig rig;
        const Action refused = rig.perform(ActionKind::Handover, kAmiNode, "Acme");
        QCOMPARE(refused.status, ActionStatus::Refused);
        VERIFY_HAS(refused.cause, kAmiNode + ": It has not passed a burn-in. Its disks have not been erased");
        rig.perform(ActionKind::BurnIn, kAmiNode);
        VERIFY_HAS(rig.perform(ActionKind::Handover, kAmiNode, "Acme").cause, "disks have not been erased");
        QCOMPARE(rig.perform(ActionKind::Erase, kAmiNode).status, ActionStatus::Done);
        QVERIFY(!rig.device(kAmiNode).isSchedulable());
        VERIFY_HAS(rig.perform(ActionKind::Handover, kAmiNode, "Acme").cause, "since it was last erased");
        rig.perform(ActionKind::BurnIn, kAmiNode);
        VERIFY_HAS(rig.perform(ActionKind::Handover, kAmiNode).cause, "allocated to nobody");
        QCOMPARE(rig.perform(ActionKind::Handover, kAmiNode, "Acme").status, ActionStatus::Done);
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Customer);
        QCOMPARE(rig.perform(ActionKind::Erase, kAmiNode).status, ActionStatus::Refused);
        QCOMPARE(rig.count(kAmiNode, "erase"), 1);
    }

    void aReclaimErasesRekeysAndRetestsWhereverItCrashes() {
        bool hasCrashed = true;
        for (int writes = 0; hasCrashed; writes += 3) {
            Rig rig({.servers = 1, .isHealthy = true});
            handOver(rig);
            const QString before =
                must(rig.workspace().services().secrets.get(bmcPasswordName(rig.device(kAmiNode).id))).reveal();
            rig.submit(ActionKind::Reclaim, kAmiNode);
            rig.fuse.blowAfter(writes);
            hasCrashed = !rig.run([&] { return rig.device(kAmiNode).clearance.reclaimedAt != Instant{}; });
            QVERIFY(rig.device(kAmiNode).custody != Custody::Provider);
            rig.restart();
            rig.fuse.mend();
            QVERIFY(rig.run());

            const Device device = rig.device(kAmiNode);
            QVERIFY2(device.custody == Custody::Provider && device.tenant.isEmpty() && device.isSchedulable(),
                     json::encode(*rig.fleet().latestRun(device.id)).constData());
            QVERIFY(rig.count(kAmiNode, "erase") >= 1);
            const QString after = must(rig.workspace().services().secrets.get(bmcPasswordName(device.id))).reveal();
            rig.withBmc(kAmiNode, [&](const sim::SimulatedBmc &bmc) {
                QVERIFY(bmc.password() == after && after != before && !bmc.isLockedOut());
            });
            QVERIFY(!QJsonDocument(must(chainOfCustody(rig.workspace().services().store, rig.fleet(), device)).json())
                         .toJson()
                         .contains("Break"));
            QCOMPARE(rig.perform(ActionKind::Handover, kAmiNode, "Borealis").status, ActionStatus::Done);
        }
    }

    void aDiskThatKeepsItsDataKeepsTheNodeFromEverybody() {
        Rig rig({.servers = 1, .isHealthy = true});
        handOver(rig);
        rig.simulator().systems().setFault(kAmiNode, sim::Fault::FailingDrive);
        VERIFY_HAS(rig.perform(ActionKind::Reclaim, kAmiNode).cause, "could not be shown to be erased");
        rig.simulator().systems().setFault(kAmiNode, sim::Fault::None);
        QCOMPARE(rig.perform(ActionKind::BurnIn, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Reclaim);
        QVERIFY(!rig.device(kAmiNode).isSchedulable());
        for (const auto &[kind, value] : {std::pair{ActionKind::Handover, "Borealis"},
                                          {ActionKind::Allocate, "Borealis"},
                                          {ActionKind::Retire, ""}}) {
            QCOMPARE(rig.perform(kind, kAmiNode, value).status, ActionStatus::Refused);
        }
        QCOMPARE(rig.perform(ActionKind::Reclaim, kAmiNode).status, ActionStatus::Done);
        VERIFY_HAS(rig.perform(ActionKind::Retire, kAmiNode).facts.value(fact::kResult), "were erased at");
    }

    void erasingATenantsDisksTakesASecondLeadWhereThereIsOne() {
        Rig rig({.servers = 1, .isHealthy = true});
        handOver(rig);
        rig.editSettings([](Settings &settings) {
            settings.roles = {{"ann", Role::Lead}, {"bo", Role::Lead}, {"cy", Role::Operator}};
        });
        QCOMPARE(rig.perform(ActionKind::Reclaim, kAmiNode, {}, "cy").guard, Guard::Role);
        const Action waiting = rig.perform(ActionKind::Reclaim, kAmiNode);
        QVERIFY(waiting.awaitsApproval() && rig.count(kAmiNode, "erase") == 0);
        rig.decide(ActionKind::Approve, waiting.id, "bo");
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Provider);
    }

    void aClockThatIsSetBackMakesNoUsedDiskLookErased() {
        WatchedRig rig({.servers = 1, .isHealthy = true});
        rig.perform(ActionKind::Erase, kAmiNode);
        rig.perform(ActionKind::BurnIn, kAmiNode);
        rig.clock.advance(-2h);
        rig.restart();
        QCOMPARE(rig.perform(ActionKind::Handover, kAmiNode, "Acme").status, ActionStatus::Done);
        QVERIFY(rig.device(kAmiNode).needsErasing());
    }

    void aHoldThatComesWhileTheCertificateIsSignedStopsTheHandover() {
        Rig rig({.servers = 1, .isHealthy = true});
        rig.connectHosts();
        rig.perform(ActionKind::Enrol, kAmiNode);
        const QString id = rig.submit(ActionKind::Handover, kAmiNode, "Acme");
        rig.run([&] { return rig.action(id).steps.value(4).status == StepStatus::Running; });
        QCOMPARE(rig.action(id).steps.value(4).id, "certify");
        must(rig.engine().settle({rig.submit(ActionKind::Cordon, kAmiNode)}));
        rig.run();
        QCOMPARE(rig.action(id).status, ActionStatus::Failed);
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Provider);
    }

    void retiringSaysWhatBecameOfTheData() {
        WatchedRig rig;
        VERIFY_HAS(rig.perform(ActionKind::Retire, kAmiNode).facts.value(fact::kResult), "NOT sanitised");
        VERIFY_HAS(rig.perform(ActionKind::Retire, kIdracNode, "destroyed").facts.value(fact::kResult), "destroyed");
    }

    void whatHandsSetOffIsFiledUnderThePermitAndFiresNothing() {
        WatchedRig rig;
        QCOMPARE(rig.perform(ActionKind::PrepareWork, kAmiNode, "on 1h").status, ActionStatus::Done);
        rig.runFor(5s);
        rig.hear(kAmiNode, xidLine(79));
        rig.runFor(3h);
        QCOMPARE(rig.incidentOn(kAmiNode).permitHolder, "ann");
        QVERIFY(rig.device(kAmiNode).hold(HoldKind::Permit) != nullptr &&
                PartLedger(rig.fleet()).faultsOn(rig.device(kAmiNode).id).isEmpty());
        rig.perform(ActionKind::EndPermit, kAmiNode);
        QVERIFY(rig.runFor(1h, [&] { return rig.device(kAmiNode).isSchedulable(); }));
        QCOMPARE(rig.count(kAmiNode, "reboot") + rig.count(kAmiNode, "power-cycle") + rig.count(kAmiNode, "gpu-reset"),
                 0);
    }

    void theScriptErasesFixedDisksAndProvesIt() {
        const Bench bench;
        const QString said = bench.erase("abc123");
        QCOMPARE(said.count("|SN1|1048576|zero-fill|64|0\n"), 2);
        QVERIFY(said.endsWith(u"@@done\n") && bench.isUntouched("usb") &&
                !contentsOf(bench.folder.filePath("sdb")).contains('x'));

        const Bench lazy;
        lazy.tool("nvme", "exit 0");
        VERIFY_HAS(lazy.erase("ABC123"), "|nvme-format|64|64\n");
    }

    void theScriptErasesNothingOnAnotherMachineOrUnderItsOwnFeet() {
        for (const auto &[use, serial, word] : {std::tuple{"disk", "ABC12", "@@other-machine|ABC123"},
                                                {"disk", "", "@@other-machine"},
                                                {"part /", "ABC123", "@@in-use"},
                                                {"lvm ", "ABC123", "@@in-use"}}) {
            const Bench bench(use);
            VERIFY_HAS(bench.erase(serial), word);
            QVERIFY(bench.isUntouched("sda") && bench.isUntouched("sdb"));
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestCustody)
#include "tst_custody.moc"
