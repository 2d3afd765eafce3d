#include "app/sim/plant/Plant.h"
#include "tests/support/Schedulers.h"
#include "tests/working-days/Shift.h"
#include "ui/racks/RackElevation.h"

#include <QComboBox>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A hall that is cabled and powered, and a lead's console on it.
struct NewHall {
    explicit NewHall(int servers) : hall({.servers = servers, .isHealthy = true, .hasSystems = true}) {
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), hall.path("hall/cables.csv")});
    }

    Driver &standUp() {
        const Ran applied = hall.ctl({"site", "apply", "--yes", "--wait"});
        if (applied.status != 0) {
            qFatal("%s", qPrintable(applied.out + applied.err));
        }
        console = std::make_unique<Driver>(hall.path("store"));
        return *console;
    }

    void dryRun(const QString &racks) const {
        console->window.openTab("site", "campaigns");
        console->click("startCampaign");
        auto *image = console->find<QComboBox>("image");
        image->setCurrentIndex(image->findText("bmc-", Qt::MatchStartsWith));
        console->type("racks", racks);
        console->confirm();
    }

    void start(int nodes) const {
        console->type("reason", "an advisory");
        console->type("typed", QString::number(nodes));
        console->confirm();
    }

    [[nodiscard]] int flashes(const QString &node) const { return hall.effects().value(node).value("flash"); }

    ServedHall hall;
    std::unique_ptr<Driver> console;
};

class SiteDays : public QObject {
    Q_OBJECT

private slots:
    void t02AMiscabledPortGivesBothEndsAndL08TheNetworkIsEvidence() {
        NewHall day(3);
        const auto cross = [&day](bool isCrossed) {
            day.hall.simulator.plant().with([isCrossed](sim::Plant &plant) {
                const auto wire = [&plant](const QString &node) {
                    return std::ranges::find_if(
                               plant.wires,
                               [&](const sim::Wire &one) { return one.device == node && one.port == u"eth1"; }) -
                           plant.wires.begin();
                };
                plant.wires[wire(kAmiNode)].swappedWith = isCrossed ? std::optional(wire(kIdracNode)) : std::nullopt;
                plant.wires[wire(kIdracNode)].swappedWith = isCrossed ? std::optional(wire(kAmiNode)) : std::nullopt;
            });
        };
        cross(true);
        Driver console(day.hall.path("store"));
        console.window.openTab("site", "plan");
        console.clickRow("planList", "A01");
        console.click("applyPlan");
        console.type("tenant", "Helix Bio");
        console.confirm();
        console.awaitCells("racks", "A01.*0/3");
        console.confirm();
        AWAIT_EQUAL(console.device(kSupermicroNode).custody, Custody::Customer); // One bad cable stalls no other node.
        console.awaitCells("planList", "A01.*1/3.*leaf-a01-1");
        QCOMPARE(day.hall.ctl({"site", "check"}).status, 1);
        QCOMPARE(day.hall.ctl({"network", "cabling"}).json.toArray().size(), 2);
        console.clickTab("siteTabs", 3);
        console.awaitCells("cableList", R"(leaf-a01-1\|swp2\|Miscabled\|gpu-a01-1 eth1\|gpu-a01-3 eth1)");
        QVERIFY(!console.find<ui::RackElevation>("elevation")->rectOf(console.device(kAmiNode).id).isNull());
        QCOMPARE(day.hall.simulator.plant().vlansOf(kAmiNode), (QList{10, 10}));

        console.window.openNode(console.device(kSupermicroNode).id);
        console.chooseFromMenu("nodeActions", "Chain of custody");
        console.click("certificate");
        console.awaitCells("evidence", "Network.*Read back in helix .VLAN 102, 0x102.");
        console.click("cancel");
        console.click("cancel");
        console.awaitNoDialog();

        cross(false);
        console.window.openTab("site", "cabling");
        console.click("readCables");
        AWAIT(console.cells("cableList").isEmpty());
        console.window.request({.kind = ActionKind::Enrol},
                               {console.device(kAmiNode).id, console.device(kIdracNode).id});
        console.confirm();
        console.window.openTab("site", "plan");
        console.awaitCells("planList", R"(A01\|Done)");
        QCOMPARE(day.hall.simulator.plant().vlansOf(kAmiNode), (QList{102, 102}));
    }

    void l07PlansAFirmwareWindowThatHaltsOnItsCanary() {
        NewHall day(12);
        Driver &console = day.standUp();
        const Ran sold = day.hall.ctl({"action", "submit", "handover", "gpu-a02-5", "--value", "Helix Bio", "--reason",
                                       "sold", "--yes", "--wait"});
        QVERIFY2(sold.status == 0, qPrintable(sold.out));
        day.hall.ctl({"action", "submit", "cordon", "gpu-a02-2", "--reason", "a look", "--yes", "--wait"});
        AWAIT(!console.device("gpu-a02-2").holds.isEmpty());
        day.hall.simulator.with(kAmiNode, [](auto &node) { node.bmc().quirks.failsUpdates = true; });
        day.dryRun("A01, A02, A03");
        console.awaitCells("waves", R"(^Canary\|gpu-a01-1.*\n2\|gpu-a01-4.*\n3\|gpu-a02-5\|A02\|Helix Bio)");
        console.awaitCells("left_out", "gpu-a02-2.*Cordon");
        console.awaitCells("notices", "Helix Bio.*gpu-a02-5");
        day.start(3);
        console.awaitCells("campaignsList", R"(Halted\|0/3.*gpu-a01-1: The update failed)");
        QCOMPARE(day.flashes("gpu-a01-4") + day.flashes("gpu-a02-5"), 0);
        QVERIFY(!console.device(kAmiNode).isSchedulable());
        QCOMPARE(day.hall.ctl({"firmware", "campaigns"}).json[0][u"state"], "halted");
    }

    void t03NoPermitDuringAFlashAndT05NoRolloutUnderAPermit() {
        NewHall day(4);
        Driver &console = day.standUp();
        std::atomic<bool> isFlashing = true;
        std::atomic<bool> isWatched = false;
        day.hall.simulator.with(kAmiNode, [&](auto &node) {
            node.intercept = [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
                const bool isHeld = isFlashing && request.target.contains("/Tasks/");
                isWatched = isWatched || isHeld;
                return isHeld ? sim::Response{200, R"({"TaskState": "Running"})"} : bmc.handle(request);
            };
        });
        day.dryRun("A01");
        day.start(2);
        AWAIT(isWatched.load());
        for (const QString &node : {kAmiNode, QString("gpu-a01-4")}) {
            console.window.request({.kind = ActionKind::Permit, .reason = "a fan"}, {console.device(node).id});
            console.awaitCells("preview", node == kAmiNode ? "(Waits|Refused).*Update firmware" : "gpu-a01-4");
            if (node == kAmiNode) {
                console.click("cancel");
                console.awaitNoDialog();
            } else {
                console.confirm();
            }
        }
        day.hall.ctl({"action", "submit", "permit", kAmiNode, "--reason", "a fan", "--yes"});
        AWAIT(console.device("gpu-a01-4").hold(HoldKind::Permit) != nullptr);
        AWAIT(console.latest(ActionKind::Permit).deviceId == console.device(kAmiNode).id &&
              !console.latest(ActionKind::Permit).cause.isEmpty());
        QVERIFY(console.device(kAmiNode).hold(HoldKind::Permit) == nullptr);
        day.hall.ctl({"action", "cancel", console.latest(ActionKind::Permit).id});
        isFlashing = false;
        console.awaitCells("waves", "gpu-a01-1.*Passed.*\n.*gpu-a01-4.*" + console.workspace->actor());
        QCOMPARE(day.flashes("gpu-a01-4"), 0);
        day.hall.simulator.with(kAmiNode, [](auto &node) { node.intercept = {}; });
    }

    void aSystemIsSetUpTestedAndUsedFromTheWindow() {
        NewHall day(3);
        Driver console(day.hall.path("store"));
        console.window.showView("settings");
        console.clickTab("settingsTabs", 7);
        console.clickRow("systems", "netbox");
        console.type("systemSecret", "wrong");
        console.click("testSystem");
        console.awaitWords("403");
        console.type("systemSecret", day.hall.simulator.factoryPassword());
        console.click("testSystem");
        console.awaitWords("NetBox 4.3");
        console.click("save");
        AWAIT(contentsOf(day.hall.path("store/site.yaml")).contains("store:system/netbox"));

        console.window.openTab("site", "switches");
        console.clickRow("switchList", "leaf-a01-1");
        console.awaitCells("changeList", R"(swp1\|.*\|10\|)");
        console.click("applyChanges");
        console.type("reason", "a new rack");
        console.confirm();
        console.awaitCells("switchList", R"(leaf-a01-1\|As planned)");
        QCOMPARE(day.hall.ctl({"network", "diff", "leaf-a01-1"}).json[u"changes"], QJsonArray());
        VERIFY_HAS(day.hall.ctl({"network", "frr", "leaf-a01-1"}).out, "neighbor swp63 interface remote-as external");
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, SiteDays)
#include "tst_site_days.moc"
