#include "app/common/Process.h"
#include "models/engine/Guards.h"
#include "tests/support/Inventory.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

/// One server in service, and the guards alone.
struct Case {
    Case() {
        importInto(fleet, {"name,site,role,status,bmc_address\na,East,server,active,192.0.2.1\n"});
        device = named(fleet, "a");
        device.lifecycle = Lifecycle::Available;
        settings.ssh.user = "root";
        settings.roles = {{"ann", Role::Lead}, {"tom", Role::Technician}};
    }

    Ruling judge(ActionKind kind, const std::function<void(Action &)> &edit = [](Action &) {}) {
        fleet.put(device);
        Action action = makeIntent({kind, "ann", "a test"}, &device, clock.now());
        edit(action);
        return Guards(fleet, settings, clock.now()).judge(action);
    }

    FakeClock clock;
    FleetState fleet;
    Settings settings;
    Device device;
};

class TestGuards : public QObject {
    Q_OBJECT

private slots:
    void whatTheHubWantsASecondPersonForWaitsForOne() {
        Case one;
        QVERIFY(one.judge(ActionKind::PowerCycle).allows());
        QCOMPARE(
            one.judge(ActionKind::PowerCycle, [](Action &action) { action.approvalNeed = "It is one of many."; }).guard,
            Guard::Approval);
    }

    void noCommandOrTerminalReachesATenantsNode() {
        for (const ActionKind kind : {ActionKind::RunCommand, ActionKind::OpenTerminal}) {
            Case one;
            QVERIFY(one.judge(kind).allows());
            one.device.custody = Custody::Customer;
            QCOMPARE(one.judge(kind).guard, Guard::Custody);
        }
    }

    void noImageIsFlashedThatTheSettingsLack() {
        VERIFY_HAS(Case().judge(ActionKind::UpdateFirmware, [](Action &action) { action.argument = "bios"; }).cause,
                   "no image");
    }

    void aRoleBelowTheKindsIsRefused() {
        QCOMPARE(Case().judge(ActionKind::PowerCycle, [](Action &action) { action.actor = "tom"; }).guard, Guard::Role);
    }

    void aRemedyEndsWithItsIncidentsHold() {
        Case one;
        const auto asRemedy = [](Action &action) {
            action.actor = "rule:gpu-off-bus";
            action.incidentId = "incident";
        };
        VERIFY_HAS(one.judge(ActionKind::Reboot, asRemedy).cause, "has been lifted");
        one.device.holds.append({HoldKind::Cordon, "rule:gpu-off-bus"});
        QVERIFY(one.judge(ActionKind::Reboot, asRemedy).allows());
    }

    void whatIsInServiceIsNotEnrolled() {
        Case one;
        VERIFY_HAS(one.judge(ActionKind::Enrol).cause, "already running");
        one.device.wasRunning = false;
        VERIFY_HAS(one.judge(ActionKind::Enrol).cause, "Its lifecycle");
    }

    void aBurnInNeedsAnEnrolledNodeAndAWayToIt() {
        Case one;
        QVERIFY(one.judge(ActionKind::BurnIn).allows());
        one.settings.ssh = {};
        VERIFY_HAS(one.judge(ActionKind::BurnIn).cause, "no way to reach");
        one.device.lifecycle = Lifecycle::Planned;
        VERIFY_HAS(one.judge(ActionKind::BurnIn).remedy, "Enrol or adopt it first");
    }

    void aPolicyThatHasChangedApprovesNothing() {
        Case one;
        one.device.custody = Custody::Customer;
        one.device.tenant = "Acme";
        const auto byPolicy = [](Action &action) { action.approvedBy = "policy:drain"; };
        QCOMPARE(one.judge(ActionKind::Reboot, byPolicy).guard, Guard::Moved);
        one.fleet.put(Tenant{"acme", "Acme", TenantPolicy::Drain});
        QVERIFY(one.judge(ActionKind::Reboot, byPolicy).allows());
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestGuards)
#include "tst_guards.moc"
