#include "app/console/DemoDay.h"

#include "models/custody/CustodyRules.h"
#include "models/floor/Scans.h"
#include "models/floor/Swaps.h"
#include "models/floor/WorkList.h"
#include "models/operations/FloorWork.h"
#include "ui/audit/AuditSession.h"
#include "ui/audit/AuditView.h"

namespace fleet {

namespace {

using Settle = std::function<void(const std::function<bool()> &)>;

Result<> submit(const ui::MainWindow &window, ActionRequest request, const QStringList &deviceIds) {
    Workspace &workspace = window.live().workspace();
    request.actor = workspace.actor();
    QList<Action> intents;
    for (const QString &id : deviceIds) {
        intents.append(makeIntent(request, window.fleet().devices().find(id), systemClock().now()));
    }
    return workspace.submit(intents);
}

Result<> beginRepair(const ui::MainWindow &window, const Settle &settle) {
    Workspace &workspace = window.live().workspace();
    const Snapshot snapshot = window.snapshot();
    const PartLedger parts(snapshot.fleet);
    for (const Repair &repair : repairsOf(snapshot, parts)) {
        if (repair.culprit.serial.isEmpty() || repair.device->lifecycle != Lifecycle::Repair) {
            continue;
        }
        const QString id = repair.device->id;
        FLEET_TRY(
            submit(window, {.kind = ActionKind::PrepareWork, .reason = repair.fault, .argument = "off 2h"}, {id}));
        const auto isGranted = [&] { return window.fleet().devices().value(id).hold(HoldKind::Permit) != nullptr; };
        settle(
            [&] { return isGranted() || std::ranges::any_of(window.fleet().openActions(), &Action::awaitsApproval); });
        if (const auto record = judgeScan(window.snapshot(), workspace.actor(), repair.device->serial, false).record) {
            FLEET_TRY(recordFact(workspace, *record, repair.device));
        }
    }
    return {};
}

void walkRack(ui::MainWindow &window, const Settle &settle) {
    auto &view = dynamic_cast<ui::AuditView &>(*window.findChild<QWidget *>("audit"));
    const FleetState fleet = window.fleet();
    view.takeSite(fleet.sites.at(0).id);
    settle([&view] { return view.session().hasPack(); });
    window.openTab("audit", "walk");
    QList<const Device *> devices = fleet.devicesIn(fleet.racks.at(0).id);
    devices.resize(devices.size() * 2 / 3);
    devices.append(fleet.devicesIn(fleet.racks.at(1).id).constLast());
    view.takeScan(labelCodeOf(fleet.racks.at(0)));
    for (const Device *device : std::as_const(devices)) {
        view.takeScan(labelCodeOf(*device));
    }
    view.takeScan("7GX41Q3");
}

} // namespace

Result<> playDemoDay(ui::MainWindow &window, const Settle &settle) {
    FLEET_TRY(beginRepair(window, settle));
    if (const auto free = chooseForAllocation(window.fleet(), {.nodes = 4})) {
        FLEET_TRY(submit(window, {.kind = ActionKind::Allocate, .argument = "Helix Bio"}, *free));
    }
    walkRack(window, settle);
    return {};
}

} // namespace fleet
