#include "models/floor/Facts.h"
#include "models/network/Cabling.h"
#include "models/network/SwitchConfig.h"
#include "models/network/SwitchPlan.h"
#include "tests/support/SiteRig.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

class StandUpTest : public QObject {
    Q_OBJECT

    static QString noteOf(const Action &action) {
        return action.cause + (action.currentStep() != nullptr ? action.currentStep()->note : QString());
    }

private slots:
    void aRackGoesFromItsFirstLeaseToATenantAndBack() {
        SiteRig rig;
        QVERIFY(rig.device(kAmiNode).bmc.address.isEmpty());
        rig.standUp("Helix Bio");
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            QCOMPARE(rig.device(node).custody, Custody::Customer);
            QCOMPARE(rig.plant().vlansOf(node), (QList{102, 102}));
            QCOMPARE(rig.plant().partitionOf(node), "0x102");
        }
        QVERIFY(std::ranges::none_of(rig.fleet().actions(),
                                     [](const auto &action) { return action->status != ActionStatus::Done; }));
        QCOMPARE(rig.fleet().switches.value(rig.device(kLeaf).id).sessions.values(), (QStringList{"up", "up"}));
        const QByteArray targets = contentsOf(rig.workspace().folder() + "/targets.json");
        VERIFY_HAS(targets, kLeaf);

        const Action reclaim = rig.perform(ActionKind::Reclaim, kAmiNode);
        QVERIFY2(reclaim.status == ActionStatus::Done, qPrintable(reclaim.cause));
        QVERIFY(
            rig.runFor(1h, [&] { return rig.device(kAmiNode).custody == Custody::Provider && rig.fleet().isIdle(); }));
        QVERIFY(rig.runFor(5min));
        QCOMPARE(rig.device(kAmiNode).lifecycle, Lifecycle::Available);
        QCOMPARE(rig.count(kAmiNode, "erase"), 1);
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{20, 20}));
        QCOMPARE(rig.plant().partitionOf(kAmiNode), "0x20");
        QCOMPARE(rig.plant().vlansOf(kIdracNode), (QList{102, 102}));
        QVERIFY(must(rig.workspace().services().store.verify()).problem.isEmpty());
    }

    void applyingAPlanTwiceChangesNothing() {
        SiteRig rig;
        rig.standUp("Helix Bio");
        QVERIFY(rig.runFor(10min));
        const Effects before = rig.effects();
        const int actions = rig.fleet().actions().size();
        VERIFY_HAS(rig.applyPlan("Helix Bio").cause, "Nothing had to be changed");
        QVERIFY(rig.runFor(20min));
        QCOMPARE(rig.fleet().actions().size(), actions + 1);
        QCOMPARE(rig.perform(ActionKind::ConfigureSwitch, kLeaf).status, ActionStatus::Done);
        QCOMPARE(rig.perform(ActionKind::ConfigureSwitch, "spine-1").status, ActionStatus::Done);
        QCOMPARE(rig.effects(), before);
    }

    void aPlanSurvivesACrashAtAnyWrite() {
        QRandomGenerator random(7);
        SiteRig rig;
        rig.applyPlan("Helix Bio");
        for (int crashes = 0; crashes < 400 && !rig.blockers().isEmpty(); ++crashes) {
            rig.fuse.blowAfter(random.bounded(2, 12));
            rig.awaitPlan(10min);
            rig.fuse.mend();
            rig.restart();
        }
        QVERIFY2(rig.awaitPlan(), qPrintable(rig.blockers()));
        QCOMPARE(rig.plant().vlansOf(kSupermicroNode), (QList{102, 102}));
        QCOMPARE(rig.count(kSupermicroNode, "password-change"), 1);
    }

    void quarantineMovesANodeAndReleaseMovesItBack() {
        SiteRig rig;
        rig.standUp();
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{20, 20}));
        rig.perform(ActionKind::Quarantine, kAmiNode);
        QVERIFY(
            rig.runFor(5min, [&] { return rig.plant().vlansOf(kAmiNode) == QList{666, 666} && rig.fleet().isIdle(); }));
        QCOMPARE(rig.plant().partitionOf(kAmiNode), "");
        rig.perform(ActionKind::Release, kAmiNode);
        QVERIFY(rig.runFor(30min, [&] { return rig.plant().vlansOf(kAmiNode) == QList{20, 20}; }));
    }

    void aHandoverIsNotDoneUntilTheMoveReadsBack() {
        SiteRig rig;
        rig.standUp();
        rig.plant().with([](sim::Plant &plant) { plant.switchNamed(kLeaf).ignoresVlans = true; });
        const Action handover = rig.perform(ActionKind::Handover, kAmiNode, "Helix Bio");
        QCOMPARE(handover.status, ActionStatus::Failed);
        VERIFY_HAS(handover.cause, "102");
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Provider);
        QVERIFY(rig.runFor(10min));
        QCOMPARE(rig.count(kLeaf, "switch-rollback"), 1);
    }

    void aTenantWithNoVlanIsRefused() {
        SiteRig rig;
        rig.standUp();
        const Action handover = rig.perform(ActionKind::Handover, kAmiNode, "Nobody Ltd");
        QCOMPARE(handover.status, ActionStatus::Refused);
        VERIFY_HAS(handover.cause, "No VLAN");
        QCOMPARE(rig.perform(ActionKind::Handover, kAmiNode, "Tessellate AI").status,
                 ActionStatus::Done); // From NetBox.
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{103, 103}));
    }

    void aFailingSystemHoldsOnlyItsStep_data() {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<int>("status");
        for (const QByteArray target : {"/switch/leaf", "/ufm"}) {
            for (const int status : {0, 1, 401, 409, 429, 503}) { // Down, and slow.
                QTest::addRow("%s %d", target.constData(), status) << target << status;
            }
        }
    }
    void aFailingSystemHoldsOnlyItsStep() {
        QFETCH(const QByteArray, target);
        QFETCH(const int, status);
        SiteRig rig;
        rig.standUp();
        rig.editSettings([status](Settings &settings) {
            for (SystemSetting &system : settings.systems) {
                system.timeout = status == 1 ? 1s : system.timeout;
            }
        });
        rig.breakSystem(
            target,
            {.status = std::max(status, 200), .body = "{}", .delay = status == 1 ? 1min : 0s, .isLost = status == 0});
        const QString id = rig.submit(ActionKind::Handover, kAmiNode, "Helix Bio");
        QVERIFY2(rig.runFor(5min, [&] { return noteOf(rig.action(id)).contains(u"by itself"); }),
                 qPrintable(noteOf(rig.action(id))));
        VERIFY_HAS(noteOf(rig.action(id)), target == "/ufm" ? "infiniband" : "leaf-a01-1");
        if (status > 1) {
            VERIFY_HAS(noteOf(rig.action(id)), QString::number(status));
            QVERIFY(rig.runFor(1h));
        }
        const QString other = rig.submit(ActionKind::LocateOn, kIdracNode);
        QVERIFY(rig.runFor(1min, [&] { return rig.action(other).status == ActionStatus::Done; }));
        QCOMPARE(rig.action(id).status, ActionStatus::Running);
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Provider);

        rig.breakSystem({});
        QVERIFY(rig.runFor(30min, [&] { return rig.action(id).status == ActionStatus::Done; }));
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{102, 102}));
    }

    void aPlanWaitsForDhcpAndNotForNetBox_data() {
        QTest::addColumn<int>("status");
        for (const int status : {0, 401, 409, 429}) {
            QTest::addRow("%d", status) << status;
        }
    }
    void aPlanWaitsForDhcpAndNotForNetBox() {
        QFETCH(const int, status);
        SiteRig rig;
        const sim::Response reply{.status = std::max(status, 200), .isLost = status == 0};
        rig.breakSystem("/kea", reply);
        rig.applyPlan();
        QVERIFY(!rig.awaitPlan(5min));
        VERIFY_HAS(rig.fleet().systems.value("dhcp").problem, "Kea");
        QVERIFY(rig.count(kLeaf, "switch-config") > 0);
        rig.breakSystem("/netbox", reply);
        QVERIFY2(rig.awaitPlan(), qPrintable(rig.blockers()));
        QCOMPARE(rig.sync("netbox").status, ActionStatus::Failed);
        QCOMPARE(rig.fleet().systems.value("dhcp").problem, "");
        rig.breakSystem({});
        QVERIFY(rig.runFor(10min, [&] { return rig.fleet().systems.value("netbox").problem.isEmpty(); }));
    }

    void aChangeThatCutsOurOwnPathIsRefused() {
        SiteRig rig;
        rig.standUp();
        const int before = rig.count("oob-a01-1", "switch-config");
        rig.editSettings([](Settings &settings) {
            settings.network.uplinks = {{"wan", "oob-a01-1", "swp1", "192.0.2.1/31", "192.0.2.0", "64500"}};
        });
        const Action change = rig.perform(ActionKind::ConfigureSwitch, "oob-a01-1");
        QVERIFY(change.status == ActionStatus::Refused || change.failure == ErrorKind::Refused);
        VERIFY_HAS(change.cause, "cut");
        QCOMPARE(rig.count("oob-a01-1", "switch-config"), before);

        rig.editSettings([](Settings &settings) { settings.network.protectedPorts = {kLeaf + ":swp1"}; });
        QCOMPARE(rig.perform(ActionKind::Handover, kAmiNode, "Helix Bio").failure, ErrorKind::Refused);
        QCOMPARE(rig.plant().vlansOf(kAmiNode), (QList{20, 20}));
    }

    void aSwitchThatGoesSilentRollsBack_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("applied");
        QTest::addRow("NVUE") << kLeaf << QByteArray("\"confirm\"");
        QTest::addRow("eAPI") << "spine-1" << QByteArray("commit timer");
    }
    void aSwitchThatGoesSilentRollsBack() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, applied);
        SiteRig rig;
        rig.sync();
        rig.plant().with([&](sim::Plant &plant) {
            plant.intercept = [=, isCut = false](const sim::Request &request) mutable {
                const bool isIt = request.target.contains(name.toUtf8());
                const bool isLost = isIt && isCut;
                isCut = isCut || (isIt && request.body.contains(applied));
                return isLost ? std::optional(sim::Response{.isLost = true}) : std::nullopt;
            };
        });
        const QString id = rig.submit(ActionKind::ConfigureSwitch, name);
        QVERIFY(rig.runFor(5min));
        QVERIFY(rig.action(id).isOpen());
        rig.breakSystem({});
        QVERIFY(rig.runFor(30min, [&] { return rig.action(id).status == ActionStatus::Done; }));
        QCOMPARE(rig.count(name, "switch-rollback"), 1);
    }

    void onlyTheChangesThatWereShownAreMade() {
        SiteRig rig;
        rig.sync();
        const Device leaf = rig.device(kLeaf);
        const TextMap shown = FabricPlanner(rig.fleet(), *rig.settings()).plan(leaf).changes;
        QCOMPARE(shown.value(configKey(Aspect::Mode, "swp1")), "10");
        QCOMPARE(shown.value(configKey(Aspect::Peer, "default swp63")), kExternal);
        rig.editSettings([](Settings &settings) { settings.network.mtu = 9000; });
        const Action intent = makeIntent(
            {.kind = ActionKind::ConfigureSwitch, .actor = "ann", .facts = {{fact::kDigest, digestOf(shown)}}}, &leaf,
            rig.clock.now());
        must(rig.workspace().submit({intent}));
        rig.run();
        VERIFY_HAS(rig.action(intent.id).cause, "no longer those that were shown");
        QCOMPARE(rig.count(kLeaf, "switch-config"), 0);
    }

    void anyTwoSwappedCablesAreNamed() {
        SiteRig rig(6);
        QRandomGenerator random(11);
        for (int round = 0; round < 25; ++round) {
            QSet<QString> swapped;
            rig.plant().with([&](sim::Plant &plant) {
                QList<qsizetype> data;
                for (qsizetype index = 0; index < plant.wires.size(); ++index) {
                    plant.wires[index].swappedWith.reset();
                    if (plant.wires[index].port.startsWith(round % 2 == 0 ? u"eth" : u"mlx")) {
                        data.append(index);
                    }
                }
                if (data.size() > 1) {
                    std::ranges::shuffle(data, random);
                    for (const int end : {0, 1}) {
                        sim::Wire &wire = plant.wires[data[end]];
                        wire.swappedWith = data[1 - end];
                        swapped.insert(QStringList{wire.switchName, wire.switchPort, wire.device,
                                                   plant.wires[data[1 - end]].device}
                                           .join(u' '));
                    }
                }
            });
            rig.sync("nvue,ufm");
            const auto name = [&rig](const QString &id) { return rig.fleet().devices().value(id).name; };
            QSet<QString> found;
            for (const CableCheck &check : CableChecker(rig.fleet()).wrongOnes()) {
                found.insert(
                    QStringList{name(check.switchId), check.port, name(check.wantedId), name(check.foundId)}.join(
                        u' '));
            }
            QCOMPARE(found, swapped);
        }
    }

    void aSweepFindsABmcBySerialOrListsIt() {
        SiteRig rig;
        rig.editSettings([](Settings &settings) { settings.systems.clear(); });
        const int devices = rig.fleet().devices().size();
        const QString port = QString::number(rig.plant().plainPort);
        const Action sweep = rig.ask(must(sweepRequest("127.1.0.8/29", port)));
        QCOMPARE(sweep.status, ActionStatus::Done);
        VERIFY_HAS(sweep.cause, "Seen: 5. BMCs that we know: 5");
        VERIFY_HAS(rig.device(kIdracNode).bmc.address, "127.1.0.12");
        must(rig.simulator().listenAlso(kAmiNode, "127.1.0.99", rig.plant().plainPort));
        for (int round = 0; round < 2; ++round) {
            rig.ask(must(sweepRequest("127.1.0.10-127.1.0.99", port)));
            QCOMPARE(rig.fleet().devices().size(), devices + 1);
        }
        QCOMPARE(rig.device("unknown-127.1.0.99").lifecycle, Lifecycle::Discovered);
        QCOMPARE(rig.openSessions(kAmiNode), 0);
        VERIFY_HAS(rig.ask(must(sweepRequest("127.0.0.0/8", port))).cause, "4096");
    }

    void netBoxOwnsTheLayoutAndWeOwnTheState() {
        SiteRig rig;
        rig.standUp();
        const auto theirs = [&rig](const QString &field) {
            QJsonValue value;
            rig.plant().with([&](sim::Plant &plant) { value = plant.netbox.device(kAmiNode).value(field); });
            return value;
        };
        const auto writes = [&rig] {
            int count = 0;
            rig.plant().with([&](sim::Plant &plant) { count = plant.netbox.writes; });
            return count;
        };
        QCOMPARE(rig.sync("netbox").status, ActionStatus::Done);
        QCOMPARE(theirs("status")[u"value"], "active");
        rig.plant().with([](sim::Plant &plant) { QVERIFY(plant.netbox.tables["dcim/inventory-items"].size() >= 24); });
        const int before = writes();
        rig.sync("netbox");
        QCOMPARE(writes(), before);

        const QString serial = rig.device(kAmiNode).serial;
        rig.plant().with([](sim::Plant &plant) {
            plant.netbox.device(kAmiNode)["asset_tag"] = "A-17";
            plant.netbox.device(kAmiNode)["serial"] = "TYPO123";
        });
        rig.sync("netbox");
        QCOMPARE(rig.device(kAmiNode).assetTag, "A-17");
        QCOMPARE(rig.device(kAmiNode).serial, serial);
        QCOMPARE(theirs("serial"), "TYPO123");
        QCOMPARE(rig.fleet().sourceBooks.value(rig.siteId()).drift,
                 (QList<Drift>{{rig.device(kAmiNode).id, "serial", serial, "TYPO123", true}}));
        QCOMPARE(rig.perform(ActionKind::SettleDrift, kAmiNode).status, ActionStatus::Done);
        rig.sync("netbox");
        QCOMPARE(theirs("serial"), serial);
    }

    void oldPasswordsAreRotatedOnSchedule() {
        SiteRig rig;
        rig.standUp();
        rig.editSettings([](Settings &settings) {
            settings.systems.clear();
            settings.network = {};
            settings.bmc.rotateAfter = 6h;
        });
        QVERIFY(rig.runFor(4h));
        QCOMPARE(rig.count(kAmiNode, "password-change"), 1);
        QVERIFY(rig.runFor(4h));
        QCOMPARE(rig.count(kAmiNode, "password-change"), 2);
        QCOMPARE(rig.perform(ActionKind::Refresh, kAmiNode).status, ActionStatus::Done);
    }

    void withoutOpenStackTheBmcBootsTheImage_data() {
        QTest::addColumn<int>("method");
        QTest::addRow("HTTP") << static_cast<int>(BootMethod::Http);
        QTest::addRow("virtual media") << static_cast<int>(BootMethod::VirtualMedia);
    }
    void withoutOpenStackTheBmcBootsTheImage() {
        QFETCH(const int, method);
        SiteRig rig;
        rig.standUp();
        rig.editSettings([method](Settings &settings) {
            for (Profile &profile : settings.profiles) {
                profile.provisioning = {.boot = static_cast<BootMethod>(method),
                                        .image = "http://images.invalid/os.iso"};
            }
        });
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            const Action provision = rig.perform(ActionKind::Provision, node);
            QVERIFY2(provision.status == ActionStatus::Done, qPrintable(provision.cause));
            QCOMPARE(rig.count(node, "boot-image"), 1);
            QCOMPARE(rig.device(node).lifecycle, Lifecycle::Available);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, StandUpTest)
#include "tst_stand_up.moc"
