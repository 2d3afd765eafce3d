#include "app/sim/Systems.h"
#include "models/operations/Credentials.h"
#include "models/operations/Intents.h"
#include "tests/support/Rig.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class RunningRig : public Rig {
public:
    RunningRig() : Rig({.servers = 5, .isHealthy = true}, true) {}
};

class TestActions : public QObject {
    Q_OBJECT

private slots:
    void controlsEachStyle() {
        RunningRig rig;
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            const QList<std::pair<ActionKind, QString>> requests{{ActionKind::PowerCycle, {}},
                                                                 {ActionKind::PowerOff, {}},
                                                                 {ActionKind::PowerOff, {}},
                                                                 {ActionKind::PowerOn, {}},
                                                                 {ActionKind::LocateOn, {}},
                                                                 {ActionKind::LocateOff, {}},
                                                                 {ActionKind::BootOnce, "Pxe"},
                                                                 {ActionKind::SetBios, "BootRetries=7"},
                                                                 {ActionKind::RotatePassword, {}},
                                                                 {ActionKind::RotatePassword, {}},
                                                                 {ActionKind::CreateAccount, "monitor"}};
            for (const auto &[kind, argument] : requests) {
                const Action action = rig.perform(kind, node, argument);
                QVERIFY2(action.status == ActionStatus::Done,
                         qPrintable(node + u' ' + nameOf(kind) + u' ' + action.cause));
            }
            QCOMPARE(rig.effects().value(node), (QMap<QString, int>{{"power-cycle", 1},
                                                                    {"power-off", 1},
                                                                    {"power-on", 1},
                                                                    {"locator", 2},
                                                                    {"boot-override", 1},
                                                                    {"bios-settings", 1},
                                                                    {"password-change", 2},
                                                                    {"account", 1}}));
            QCOMPARE(rig.openSessions(node), 0);
        }
    }

    void aResetWhoseReplyIsLostIsSentOnce() {
        RunningRig rig;
        rig.intercept(kAmiNode, [](const sim::Request &request, sim::SimulatedBmc &bmc) {
            sim::Response response = bmc.handle(request);
            response.isLost = isReset(request);
            return response;
        });
        QCOMPARE(rig.perform(ActionKind::PowerCycle, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(rig.count(kAmiNode, "power-cycle"), 1);
    }

    void whatCannotBeReadBackHoldsTheNodeForAPerson() {
        RunningRig rig;
        std::atomic<int> resets = 0;
        rig.intercept(kAmiNode, [&resets](const sim::Request &request, sim::SimulatedBmc &bmc) {
            resets += static_cast<int>(isReset(request));
            return isReset(request) ? sim::Response{.isLost = true} : bmc.handle(request);
        });
        VERIFY_HAS(rig.perform(ActionKind::PowerCycle, kAmiNode).cause, "not known");
        QCOMPARE(rig.perform(ActionKind::PowerCycle, kAmiNode).status, ActionStatus::Refused);
        QCOMPARE(resets.load(), 1);
        rig.perform(ActionKind::ClearInspection, kAmiNode);
        QVERIFY(rig.device(kAmiNode).holds.isEmpty());
    }

    void anAcceptedResetThatDoesNothingFails() {
        RunningRig rig;
        rig.intercept(kAmiNode, [](const sim::Request &request, sim::SimulatedBmc &bmc) {
            return isReset(request) ? sim::Response{204} : bmc.handle(request);
        });
        VERIFY_HAS(rig.perform(ActionKind::PowerCycle, kAmiNode).cause, "no sign of it");
        VERIFY_HAS(rig.perform(ActionKind::PowerOff, kAmiNode).cause, "wanted Off, found On");
    }

    void aCrashNeverRepeatsAPowerCycle() {
        for (int writes = 0; writes < 10; ++writes) {
            RunningRig rig;
            const QString id = rig.submit(ActionKind::PowerCycle, kIdracNode);
            rig.fuse.blowAfter(writes);
            rig.run();
            rig.restart();
            rig.fuse.mend();
            rig.run();
            // It is done exactly if it happened; otherwise a person is asked to look.
            const bool isDone = rig.action(id).status == ActionStatus::Done;
            QCOMPARE(rig.count(kIdracNode, "power-cycle"), isDone ? 1 : 0);
            QCOMPARE(rig.device(kIdracNode).hold(HoldKind::Inspection) == nullptr, isDone);
        }
    }

    void aSecondRequestIsShownTheFirstAndAnIntentAppliesOnce() {
        RunningRig rig;
        const QString first = rig.submit(ActionKind::PowerCycle, kAmiNode);
        const Action intent = rig.action(first);
        VERIFY_HAS(rig.perform(ActionKind::PowerCycle, kAmiNode, {}, "bob").cause, "ann has already asked");
        must(rig.workspace().submit({intent}));
        rig.run();
        QCOMPARE(rig.count(kAmiNode, "power-cycle"), 1);
    }

    void anOldIntentExpiresAndOneForAMovedDeviceIsRefused() {
        RunningRig rig;
        const QString old = rig.submit(ActionKind::PowerCycle, kAmiNode);
        rig.clock.advance(31min);
        const QString overtaken = rig.submit(ActionKind::PowerCycle, kIdracNode);
        rig.importCsv("name,tenant\n" + kIdracNode.toUtf8() + ",Blue\n");
        rig.run();
        QCOMPARE(rig.action(old).status, ActionStatus::Expired);
        VERIFY_HAS(rig.action(overtaken).cause, R"(it was "Provider" and is now "Customer, Blue")");
        QCOMPARE(rig.effects(), Effects());
    }

    void theWrongMachineIsNeverPowered() {
        RunningRig rig;
        rig.importCsv("name,bmc_address\n" + kAmiNode.toUtf8() + ',' + rig.device(kIdracNode).bmc.address.toUtf8() +
                      '\n');
        VERIFY_HAS(rig.perform(ActionKind::PowerOff, kAmiNode).cause, "Wrong serial");
        QCOMPARE(rig.effects(), Effects());
    }

    void workThatArrivesAfterThePreviewStopsAPowerCycle() {
        RunningRig rig;
        rig.connectHosts();
        const Device device = rig.device(kAmiNode);
        Action intent = makeIntent({ActionKind::PowerCycle, "ann", "a test"}, &device, rig.clock.now());
        intent.seen.work = QStringList();
        rig.simulator().systems().addCustomerJob({kAmiNode});
        must(rig.workspace().submit({intent}));
        rig.run();
        QCOMPARE(rig.action(intent.id).guard, Guard::Work);
        QCOMPARE(rig.count(kAmiNode, "power-cycle"), 0);
    }

    void aCustomersNodeNeedsASecondPerson() {
        RunningRig rig;
        rig.importCsv("name,tenant\n" + kAmiNode.toUtf8() + ",Blue\n");
        rig.editSettings([](Settings &settings) {
            settings.roles = {{"ann", Role::Lead}, {"bob", Role::Operator}, {"cy", Role::Lead}};
        });
        rig.perform(ActionKind::Quarantine, kAmiNode); // Quarantine does not take away the customer's protection.
        const Action waiting = rig.perform(ActionKind::PowerCycle, kAmiNode);
        QCOMPARE(waiting.guard, Guard::Custody);
        for (const char *approver : {"ann", "bob"}) {
            QCOMPARE(rig.decide(ActionKind::Approve, waiting.id, approver).status, ActionStatus::Refused);
        }
        QCOMPARE(rig.effects(), Effects());
        rig.decide(ActionKind::Approve, waiting.id, "cy");
        QCOMPARE(rig.action(waiting.id).status, ActionStatus::Done);
        rig.perform(ActionKind::Release, kAmiNode);
        QCOMPARE(rig.device(kAmiNode).custody, Custody::Customer);
    }

    void eachOwnerLiftsTheirOwnHoldAndAPermitKeepsPowerOff() {
        RunningRig rig;
        rig.perform(ActionKind::Adopt, kAmiNode);
        rig.perform(ActionKind::Cordon, kAmiNode, {}, "bob");
        QVERIFY(!rig.device(kAmiNode).isSchedulable());
        VERIFY_HAS(rig.perform(ActionKind::Uncordon, kAmiNode).cause, "belongs to bob");
        rig.perform(ActionKind::Uncordon, kAmiNode, "bob");
        QVERIFY(rig.device(kAmiNode).isSchedulable());

        rig.perform(ActionKind::Permit, kAmiNode, {}, "bob");
        QCOMPARE(rig.perform(ActionKind::PowerOn, kAmiNode).guard, Guard::Permit);
        QCOMPARE(rig.perform(ActionKind::LocateOn, kAmiNode).status, ActionStatus::Done);
        rig.perform(ActionKind::EndPermit, kAmiNode, {}, "bob");
        rig.submit(ActionKind::PowerCycle, kAmiNode);
        rig.run([&rig] { return rig.count(kAmiNode, "power-cycle") > 0; });
        QCOMPARE(rig.perform(ActionKind::Permit, kAmiNode).guard, Guard::Busy);
        QCOMPARE(rig.perform(ActionKind::Retire, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(rig.perform(ActionKind::PowerOn, kAmiNode).status, ActionStatus::Refused);
    }

    void budgetsBoundWhatRunsAndTheBreakerStaysTripped() {
        RunningRig rig;
        rig.editSettings([](Settings &settings) { settings.breaker.limit = 4; });
        QStringList ids;
        for (int slot = 1; slot <= 5; ++slot) {
            ids.append(rig.submit(ActionKind::PowerCycle, QString("gpu-a01-%1").arg(slot)));
        }
        qsizetype most = 0;
        rig.run([&] {
            most = std::max(most, std::ranges::count_if(rig.fleet().openActions(), &Action::hasStarted));
            return false;
        });
        QCOMPARE(most, 2);
        QCOMPARE(rig.effects().size(), 4);

        rig.restart();
        rig.clock.advance(15min);
        rig.run();
        QCOMPARE(rig.action(ids.last()).guard, Guard::Breaker);
        rig.restart();
        must(resetBreaker(rig.workspace(), rig.device(kAmiNode).siteId, "looked"));
        rig.run();
        QCOMPARE(rig.action(ids.last()).status, ActionStatus::Done);
    }

    void nothingRunsWhileTheSettingsCannotBeRead() {
        RunningRig rig;
        rig.run();
        save(rig.workspace().folder() + "/site.yaml", "read_onyl: true\n");
        QCOMPARE(rig.perform(ActionKind::PowerCycle, kAmiNode).status, ActionStatus::Queued);
        QCOMPARE(rig.effects(), Effects());
    }

    void revealingAPasswordIsJournalledAndAMistypedCorrectionLosesNothing() {
        RunningRig rig;
        rig.perform(ActionKind::RotatePassword, kAmiNode);
        rig.restart();
        const Device device = rig.device(kAmiNode);
        const Credential login = must(revealPassword(rig.workspace(), rig.fleet(), device));
        VERIFY_HAS(must(rig.workspace().services().store.history(device.id, 1)).front().text, "Reveal");
        must(correctBmcPassword(rig.workspace().services(), device.id, Secret("mistyped")));
        QCOMPARE(rig.perform(ActionKind::Refresh, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(must(rig.workspace().secrets().get(bmcPasswordName(device.id))).reveal(), login.password.reveal());
        // Nor does it become the next password.
        rig.perform(ActionKind::RotatePassword, kAmiNode);
        QCOMPARE(must(rig.workspace().secrets().get(bmcPasswordName(device.id))).reveal().size(), 20);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestActions)
#include "tst_actions.moc"
