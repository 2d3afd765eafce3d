#include "models/firmware/Compliance.h"
#include "tests/support/SiteRig.h"

#include <QCryptographicHash>
#include <QProcess>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kBmcImage = "bmc-24.12.02";

/// With nine servers, three of each model.
struct FirmwareRig : SiteRig {
    explicit FirmwareRig(int servers = 3) : SiteRig(servers) { standUp(); }

    Campaign plan(const QString &window = "now/4h") {
        return must(planCampaign(fleet(), *settings(), {siteId(), kBmcImage, {}, window}, clock.now()));
    }
    QString start(const Campaign &dryRun) {
        ActionRequest request = requestToStart(dryRun, {siteId(), kBmcImage});
        request.reason = "an advisory";
        return ask(request).id;
    }
    Campaign finish(const QString &id) {
        runFor(8h, [&] { return fleet().campaigns.value(id).state != CampaignState::Running && fleet().isIdle(); });
        return fleet().campaigns.value(id);
    }
    QString name(const QString &id) { return fleet().devices().value(id).name; }
    int flashes() {
        int total = 0;
        for (const auto &node : effects()) {
            total += node.value("flash");
        }
        return total;
    }
};

bool isUpload(const sim::Request &request) {
    return request.method == "POST" && request.target.contains("UpdateService");
}

class FirmwareTest : public QObject {
    Q_OBJECT

private slots:
    void eachComponentIsUpdatedReadBackAndTested_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("image");
        QTest::addRow("BMC") << kAmiNode << kBmcImage;
        QTest::addRow("BIOS") << kSupermicroNode << "bios-2.5";
        QTest::addRow("NIC") << kIdracNode << "nic-28.43.1014";
        QTest::addRow("driver") << kIdracNode << "driver-570.172.08";
        QTest::addRow("GPU") << "tray-a02-01" << "gpu-96.00.99.00.01";
    }
    void eachComponentIsUpdatedReadBackAndTested() {
        QFETCH(const QString, node);
        QFETCH(const QString, image);
        FirmwareRig rig(node.startsWith(u"tray") ? 19 : 3);
        const auto standing = [&] {
            return standingOf(rig.fleet(), *rig.settings(), rig.device(node),
                              rig.settings()->imageNamed(image)->component)
                .verdict;
        };
        QVERIFY(standing() != FirmwareStanding::Verdict::Current);
        const Action update = rig.perform(ActionKind::UpdateFirmware, node, image);
        QVERIFY2(update.status == ActionStatus::Done, qPrintable(update.cause));
        QCOMPARE(standing(), FirmwareStanding::Verdict::Current);
        QCOMPARE(rig.count(node, image.startsWith(u"driver") ? "driver" : "flash"), 1);
        QVERIFY(rig.fleet().latestBurnIn(update.deviceId)->createdAt >= update.endedAt);
        QVERIFY(rig.device(node).isSchedulable());
        QCOMPARE(rig.perform(ActionKind::UpdateFirmware, node, image).status, ActionStatus::Refused);
    }

    void anImageWithAnotherHashIsNotSent() {
        FirmwareRig rig;
        save(rig.hallFile(kBmcImage + ".bin"), "cut short");
        VERIFY_HAS(rig.perform(ActionKind::UpdateFirmware, kAmiNode, kBmcImage).cause, "SHA-256");
        QCOMPARE(rig.flashes(), 0);
        QVERIFY(rig.device(kAmiNode).isSchedulable());
    }

    void aLostReplyIsLookedAtAndNeverRepeated_data() {
        QTest::addColumn<bool>("hasArrived");
        QTest::addRow("arrived") << true;
        QTest::addRow("never arrived") << false;
    }
    void aLostReplyIsLookedAtAndNeverRepeated() {
        QFETCH(const bool, hasArrived);
        FirmwareRig rig;
        rig.editSettings([](Settings &settings) { settings.firmware.first().timeout = 1min; });
        std::atomic<int> uploads = 0;
        rig.intercept(kAmiNode, [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
            sim::Response response = isUpload(request) && !hasArrived ? sim::Response() : bmc.handle(request);
            response.isLost = isUpload(request);
            uploads += isUpload(request) ? 1 : 0;
            return response;
        });
        const Action update = rig.perform(ActionKind::UpdateFirmware, kAmiNode, kBmcImage);
        rig.intercept(kAmiNode, {});
        QCOMPARE(uploads, 1);
        QCOMPARE(update.status, hasArrived ? ActionStatus::Done : ActionStatus::Failed);
        QCOMPARE(rig.device(kAmiNode).isSchedulable(), hasArrived);
    }

    void aCrashAtAnyWriteFlashesAtMostOnce() {
        for (int writes = 1; writes <= 16; ++writes) {
            FirmwareRig rig;
            rig.editSettings([](Settings &settings) { settings.firmware.first().timeout = 1min; });
            const QString id = rig.submit(ActionKind::UpdateFirmware, kAmiNode, kBmcImage);
            rig.fuse.blowAfter(writes);
            rig.run();
            rig.fuse.mend();
            rig.restart();
            rig.run();
            QVERIFY(!rig.action(id).isOpen());
            QVERIFY(rig.flashes() <= 1);
            QVERIFY(rig.action(id).status != ActionStatus::Done || rig.flashes() == 1);
        }
    }

    void aCampaignGoesCanaryFirstWithinItsWindow() {
        FirmwareRig rig(9);
        const Campaign dryRun = rig.plan(TimeWindow{rig.clock.now() + 1h, rig.clock.now() + 3h}.text());
        QCOMPARE(dryRun.waves.first().size(), 1);
        QCOMPARE(dryRun.leftOut.size(), 6);
        const QString id = rig.start(dryRun);
        QVERIFY(rig.runFor(55min));
        QCOMPARE(rig.flashes(), 0);
        const Campaign done = rig.finish(id);
        QVERIFY2(done.state == CampaignState::Done, qPrintable(done.cause));
        QCOMPARE(rig.flashes(), 3);
        QVERIFY(rig.action(done.updates[done.waves[1][0]]).createdAt >=
                rig.action(done.retests[done.waves[0][0]]).endedAt);
        QVERIFY(rig.plan().waves.isEmpty());
    }

    void theEndOfAWindowCutsNoFlashAndStartsNone() {
        FirmwareRig rig(9);
        const QString id = rig.start(rig.plan("now/10m"));
        QVERIFY(rig.runFor(10min, [&] { return rig.fleet().hookups.size() > 0 && rig.flashes() == 1; }));
        rig.clock.advance(11min);
        const Campaign over = rig.finish(id);
        QCOMPARE(over.state, CampaignState::Overrun);
        QCOMPARE(progressOf(rig.fleet(), over, over.waves[0][0]).first, NodeProgress::Passed);
        QCOMPARE(rig.flashes(), 1);
    }

    void aCampaignStartsOnlyAsItsDryRunHadIt() {
        FirmwareRig rig(9);
        const Campaign dryRun = rig.plan();
        rig.perform(ActionKind::Cordon, rig.name(dryRun.waves[1][0]));
        VERIFY_HAS(rig.action(rig.start(dryRun)).cause, "no longer those of the dry run");
        QCOMPARE(rig.fleet().campaigns.size(), 0);
    }

    void aCampaignNeverTripsTheBreaker() {
        FirmwareRig rig(9);
        rig.editSettings([](Settings &settings) { settings.breaker.limit = 4; });
        const QString id = rig.start(rig.plan());
        QCOMPARE(rig.finish(id).state, CampaignState::Done);
        QCOMPARE(rig.flashes(), 3);
        QVERIFY(!rig.fleet().sites.at(0).isBreakerTripped());
        QVERIFY(rig.fleet().sites.at(0).disruptions.size() <= 2);
    }

    void aNodeThatIsOffIsLeftOut() {
        FirmwareRig rig;
        rig.perform(ActionKind::PowerOff, kAmiNode);
        VERIFY_HAS(rig.plan().leftOut.value(rig.device(kAmiNode).id), "switched off");
    }

    void aTenantsNodeWaitsForLeave() {
        FirmwareRig rig;
        rig.perform(ActionKind::Handover, kAmiNode, "Helix Bio");
        const QString id = rig.start(rig.plan());
        QVERIFY(rig.runFor(1h));
        QCOMPARE(rig.flashes(), 0);
        QCOMPARE(rig.fleet().maintenance.at(0).tenant, "Helix Bio");
        rig.decide(ActionKind::Approve, rig.fleet().campaigns.value(id).updates.first(), "ann");
        QCOMPARE(rig.finish(id).state, CampaignState::Done);
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{102, 102}));
    }

    void theDriversInstallerRunsOnlyOnTheRightBytes() {
        const QTemporaryDir folder;
        const QString image = save(folder.filePath("a driver.run"), "echo ran");
        const auto install = [&](const QByteArray &hashed) {
            QProcess script;
            script.start("env", {"FLEET_JOB=" + folder.path(),
                                 "FLEET_URL=" + QUrl::fromLocalFile(image).toString(QUrl::FullyEncoded),
                                 "FLEET_SHA256=" + QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).toHex(),
                                 "FLEET_INSTALL=sh \"$FLEET_IMAGE\"", "sh",
                                 QString(FLEET_SOURCE_DIR) + "/resources/firmware/driver.sh"});
            script.waitForFinished();
            return script.readAllStandardOutput();
        };
        QCOMPARE(install("echo ran"), "ran\n@@installed\n");
        QVERIFY(install("another").endsWith("so nothing was installed.\n"));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, FirmwareTest)
#include "tst_firmware.moc"
