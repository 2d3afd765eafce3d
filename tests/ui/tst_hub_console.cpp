#include "app/common/ReplicaWorkspace.h"
#include "app/console/OpenConsole.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/StandIn.h"
#include "tests/ui/Driver.h"
#include "ui/charts/TimeChart.h"
#include "ui/widgets/Indicators.h"

using namespace fleet;
using namespace fleet::test;

namespace {

void awaitLink(Driver &console, const QString &words) {
    Driver::await(qPrintable(words), [&] {
        return console.find<ui::BadgeLabel>("engineState")->badge().text.contains(QRegularExpression(words));
    });
}

void cordon(Driver &console, const QString &node, const QString &reason) {
    console.window.openNode(must(console.fleet().findDevice(node))->id);
    console.chooseFromMenu("nodeActions", "Cordon");
    console.type("reason", reason);
    console.click("confirm");
    console.awaitNoDialog();
}

class TestHubConsole : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void aLaptopWorksThroughAnOutage() {
        HubbedHall hall;
        const QString lead = hall.token("lead", "lead");
        Driver console(
            must(openWorkspace(hall.path("laptop"), {hall.url(), Secret(hall.token("floor", "technician"))})),
            {.canCutNetwork = true});
        awaitLink(console, "Connected");
        Driver::await("the fleet", [&] {
            return console.fleet().findDevice(kAmiNode) &&
                   console.live.snapshot().settings->roleOf("floor") == Role::Technician;
        });
        const auto isHeld = [&](const QString &node) {
            return !must(console.fleet().findDevice(node))->holds.isEmpty();
        };
        hall.submit(lead, "cordon", kSupermicroNode);
        Driver::await("another's cordon", [&] { return isHeld(kSupermicroNode); });
        console.window.openCharts({must(console.fleet().findDevice(kAmiNode))->id}, {}, {});
        Driver::await("a live chart", [&] {
            return console.find<ui::TimeChart>("chart-gpu-temperature")->headline().text.contains(u"°C");
        });

        QMenu menu;
        ui::fillActionMenu(menu, console.window, [] { return QStringList(); });
        const auto items = menu.actions();
        const QAction *cycle =
            *std::ranges::find_if(items, [](const QAction *item) { return item->text().startsWith(u"Power cycle"); });
        QVERIFY(!cycle->isEnabled() && cycle->text().endsWith(u"needs operator"));

        QTest::keyClick(console.find("cutNetwork"), Qt::Key_Space);
        cordon(console, kAmiNode, "a loose rail");
        cordon(console, kIdracNode, "a mistake");
        awaitLink(console, R"(Offline since \d\d:\d\d, 2 to send)");
        console.awaitWords("This is the fleet as it was at");
        console.click("go-hub");
        Driver::await("the outbox",
                      [&] { return console.column("hubTable", 4) == QStringList{"a loose rail", "a mistake"}; });
        console.find<QTableView>("hubTable")->selectRow(1);
        console.click("hubAct");
        Driver::await("its withdrawal", [&] { return console.column("hubTable", 3).value(1) == u"Cancelled"; });
        console.clickTab("hubTabs", 3);
        QVERIFY(!console.find("hubAdd")->isEnabled());

        QTest::keyClick(console.find("cutNetwork"), Qt::Key_Space);
        awaitLink(console, "^Connected$");
        Driver::await("its cordon", [&] { return isHeld(kAmiNode); });
        QCOMPARE(hall.ask(lead, "GET", "/v1/nodes/" + kIdracNode).json[u"schedulable"], true);
    }

    void anAdminSignsInAndManagesTokens() {
        const auto provider = std::make_unique<Provider>();
        HubbedHall hall(provider->yaml().replace("role: operator, sites: [Sim Hall 1]", "role: admin"));
        Driver console(must(openWorkspace(hall.path("desk"), {hall.url()})), {});
        console.click("bannerSignIn");
        console.type("token", "wrong");
        console.click("confirm");
        console.awaitWords("unknown, expired or revoked");
        console.find<QLineEdit>("token")->clear();
        console.click("confirm");
        console.awaitWords("WDJB-MJHT");
        console.awaitNoDialog();
        awaitLink(console, "Connected");

        console.click("go-hub");
        console.clickTab("hubTabs", 3);
        console.click("hubAdd");
        console.type("tokenName", "wall screen");
        console.click("confirm");
        const QString token = console.find<QLineEdit>("shownSecret")->text();
        QCOMPARE(hall.ask(token, "GET", "/v1/me").json[u"role"], "viewer");
        console.click("cancel");
        console.awaitNoDialog();
        Driver::await("its row", [&] { return console.column("hubTable", 1).value(1) == u"wall screen"; });
        console.find<QTableView>("hubTable")->selectRow(1);
        console.click("hubAct");
        console.click("confirm");
        AWAIT_EQUAL(hall.ask(token, "GET", "/v1/me").status, 401);
    }

    void logsFollowTheCursorAndARunHasItsWaterfall() {
        HubbedHall hall;
        const QString token = hall.token("desk", "admin");
        Driver console(must(openWorkspace(hall.path("desk"), {hall.url(), Secret(token)})), {});
        Driver::await("the fleet",
                      [&] { return console.fleet().findDevice(kAmiNode) && console.device(kAmiNode).watch.isSeen; });
        console.window.openCharts({console.device(kAmiNode).id}, {}, {});
        must(hall.simulator.systems().inject(kAmiNode, sim::LiveFault::DoubleBitEcc));
        console.awaitCells("nodeLogs", "Xid.* 48");
        must(hall.simulator.systems().inject(kAmiNode, sim::LiveFault::GpuOffBus, {}, 2));
        console.awaitCells("nodeLogs", "fallen off");
        auto *axis = console.window.currentView()->findChild<ui::TimeAxis *>();
        axis->hover(axis->span().from);
        QCOMPARE(console.find<QTableView>("nodeLogs")->currentIndex().row(), 0);
        console.find("nodeLogs")->setFocus();
        console.press(Qt::Key_Down);
        QCOMPARE(console.find<QTableView>("nodeLogs")->currentIndex().row(), 1);
        VERIFY_HAS(console.find<QLabel>("logLine")->text(), "kernel-log");
        console.press(Qt::Key_Return);
        QVERIFY(axis->pin().has_value());

        const QString id = hall.submit(token, "power-cycle", kIdracNode);
        Driver::await("its end", [&] { return console.fleet().actions().value(id).status == ActionStatus::Done; });
        console.window.openAction(id);
        console.awaitWords(QString(id).remove(u'-'));
        QVERIFY(console.find("spanBar")->isVisible());
    }

    void anAdminSeesTheServicesAndTakesOverALostSatellite() {
        HubbedHall hall("grafana: {tempo_url: 'http://127.0.0.1:1'}");
        const QString token = hall.token("desk", "admin");
        hall.killHub();
        QCOMPARE(hall.admin({"move-out", "--site", "Annex", "--name", "far", "--to", hall.path("far")}), 0);
        hall.startHub();
        Driver console(must(openWorkspace(hall.path("desk"), {hall.url(), Secret(token)})), {});
        awaitLink(console, "Connected");
        console.click("go-hub");
        console.clickTab("hubTabs", 7);
        console.awaitCells("hubTable", R"(Hub\|Active.*Runs the engine)");
        hall.submit(token, "refresh", kIdracNode);
        console.awaitCells("hubTable", R"(Tempo\|Failing.*127.0.0.1:1)");
        console.clickTab("hubTabs", 6);
        console.awaitCells("hubTable", R"(Annex\|far\|Silent)");
        console.clickRow("hubTable", "Annex");
        console.click("hubAct");
        console.click("confirm");
        AWAIT(console.fleet().siteOf(console.device("annex-1")).isBreakerTripped());
    }

    void choosingOtherSitesGivesAFreshWindow() {
        const HubbedHall hall;
        const auto workspace =
            must(openWorkspace(hall.path("desk"), {hall.url(), Secret(hall.token("desk", "viewer"))}));
        const OpenConsole console(*workspace, {}, true);
        console.window().show();
        console.window().showView("nodes");
        AWAIT(console.window().fleet().devices().size() > 3);
        must(workspace->hub()->choose({"Annex"}, false));
        AWAIT_EQUAL(console.window().fleet().devices().size(), 1);
        QVERIFY(console.window().isVisible() && console.window().currentView()->objectName() == u"nodes");
    }

    void theDemoTellsItsStory() {
        const QTemporaryDir folder;
        const Ran demo = fleetctl(folder.path(), {"demo", "--with-hub", "--json"});
        QCOMPARE(demo.json[0][u"status"], "done");
        VERIFY_HAS(demo.json[1][u"cause"].toString(), "noc-desk got there first");
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestHubConsole)
#include "tst_hub_console.moc"
