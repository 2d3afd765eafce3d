#include "app/console/DemoDay.h"

#include "models/custody/CustodyRules.h"
#include "models/firmware/Campaigns.h"
#include "models/floor/Scans.h"
#include "models/floor/WorkList.h"
#include "models/operations/Intents.h"
#include "models/operations/StandUp.h"
#include "ui/audit/AuditSession.h"
#include "ui/audit/AuditView.h"
#include "ui/floor/Verdict.h"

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

/// A tenant's node is left waiting for its approval, and one of our own gets hands in.
Result<> beginRepairs(ui::MainWindow &window, const Settle &settle) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the window's own changes while we wait.
    const Snapshot snapshot = window.snapshot();
    const PartLedger parts(snapshot.fleet);
    const Device *own = nullptr;
    for (const Repair &repair : repairsOf(snapshot, parts)) {
        const bool isTenants = repair.device->isWithCustomer();
        if (!repair.spares.isEmpty() && repair.device->lifecycle == Lifecycle::Repair &&
            (isTenants || own == nullptr)) {
            own = isTenants ? own : repair.device;
            FLEET_TRY(submit(window, {.kind = ActionKind::PrepareWork, .reason = repair.fault, .argument = "off 2h"},
                             {repair.device->id}));
        }
    }
    if (own != nullptr) {
        settle([&] { return window.fleet().devices().value(own->id).hold(HoldKind::Permit) != nullptr; });
        window.openTab("floor", "work");
        window.takeScan(own->serial);
        settle([&] { return !window.live().isBusy(); });
        ui::dismissVerdict(window);
    }
    return {};
}

Result<> startCampaign(const ui::MainWindow &window) {
    const Snapshot &snapshot = window.snapshot();
    const QString siteId = snapshot.fleet.sites.at(0).id;
    const CampaignRequest request{siteId, snapshot.settings->firmware.first().name, "D0*", "now/4h"};
    FLEET_ASSIGN(const Campaign plan, planCampaign(snapshot.fleet, *snapshot.settings, request, snapshot.now));
    ActionRequest start = requestToStart(plan, request);
    start.reason = Tr::tr("A security advisory");
    FLEET_ASSIGN(const Action intent, siteIntent(window.live().workspace(), siteId, start));
    return window.live().workspace().submit({intent});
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
    FLEET_TRY(beginRepairs(window, settle));
    if (const auto free = chooseForAllocation(window.fleet(), {.nodes = 4})) {
        FLEET_TRY(submit(window, {.kind = ActionKind::Allocate, .argument = "Helix Bio"}, *free));
    }
    walkRack(window, settle);
    return startCampaign(window);
}

} // namespace fleet
