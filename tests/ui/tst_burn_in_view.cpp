#include "app/sim/Systems.h"
#include "tests/support/ServedHall.h"
#include "tests/ui/Driver.h"
#include "ui/burnin/DistributionCharts.h"
#include "ui/burnin/TestGrid.h"
#include "ui/widgets/Indicators.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace fleet;
using namespace fleet::test;

namespace {

void drop(Driver &console, const QString &path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&console.window, &enter);
    QApplication::sendEvent(&console.window, &release);
}

class TestBurnInView : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void watchesABatchFindsTheSlowGpuAndReRunsIt() {
        ServedHall hall({.servers = 6, .isHealthy = true});
        hall.simulator.systems().setFault(kSupermicroNode, sim::Fault::SlowGpu, 5);
        hall.importInventory();
        Driver console(hall.path("store"));
        console.click("go-burn-in");
        console.awaitWords("No node has been burnt in yet");
        hall.ctl({"enroll", "--all"});

        auto *grid = console.find<ui::TestGrid>("testGrid");
        new QAbstractItemModelTester(grid->model(), grid->model());
        const auto cell = [grid](int row, int column) { return grid->model()->index(row, column); };
        const auto verdictOf = [&](int row) { return cell(row, grid->model()->columnCount() - 1).data().toString(); };
        Driver::await("a time left", [&] { return verdictOf(0).endsWith(u"left"); });
        Driver::await("the verdicts",
                      [&] { return verdictOf(5) == u"Pass" && verdictOf(1) == u"Fail" && console.fleet().isIdle(); });

        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(cell(1, 4)).center());
        console.awaitWords("GPU 5 measured");
        const Distribution gflops = console.find<ui::DistributionCharts>("distributions")->distributions().first();
        QVERIFY(gflops.points.first().isOutlier && !gflops.points[1].isOutlier);
        QCOMPARE(gflops.points.first().label, kSupermicroNode + " GPU 5");
        console.press(Qt::Key_Return);
        Driver::await("the output", [&] {
            return console.find<QPlainTextEdit>("rawOutput")->toPlainText().contains(u"Tested 8 GPUs");
        });
        console.click("close");
        console.awaitNoDialog();

        console.chooseFromMenu("preflight", "The nodes of this batch");
        console.find<QLineEdit>("fileNameEdit")->setText(hall.path("report.json"));
        QTest::keyClick(console.find("fileNameEdit"), Qt::Key_Return);
        console.awaitWords("5 of 6 nodes are ready");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(hall.path("report.json")))[u"ready"], false);
        console.awaitNoDialog();

        hall.simulator.systems().setFault(kSupermicroNode, sim::Fault::None);
        console.click("rerunFailed");
        QCOMPARE(console.column("preview", 0), {kSupermicroNode});
        console.click("confirm");
        console.awaitWords("Burn in: 1 done.");
        QTRY_COMPARE(grid->model()->rowCount(), 1);
        console.click("openNode");
        console.click("showTests");
        QCOMPARE(console.viewName(), "burn-in");
    }

    void aDroppedLogIsJudgedAndADroppedSheetIsImported() {
        const ServedHall hall({.servers = 1, .isHealthy = true});
        Driver console(hall.path("store"), false);
        drop(console, save(hall.path("kernel.txt"),
                           "[ 12.5] NVRM: Xid (PCI:0000:18:00): 79, GPU has fallen off the bus. <b>\n"));
        QTRY_COMPARE(console.find<ui::BadgeLabel>("logVerdict")->badge().text, "kernel-log: Fail");
        QVERIFY(console.column("logFigures", 1).contains("79"));
        console.click("close");
        console.awaitNoDialog();
        drop(console, hall.path("hall/inventory.csv"));
        console.awaitWords("5 new");
    }

    void aDrainShowsTheJobsThatItWillMove() {
        ServedHall hall({.servers = 1, .isHealthy = true});
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        const int job = hall.simulator.systems().addCustomerJob({kAmiNode});
        Driver console(hall.path("store"));
        console.window.openNode(must(console.fleet().findDevice(kAmiNode))->id);
        console.chooseFromMenu("nodeActions", "Drain");
        QTRY_VERIFY(console.column("preview", 5).first().contains(QString("job %1").arg(job)));
        console.type("reason", "fan swap");
        console.type("typed", kAmiNode);
        console.click("confirm");
        console.awaitWords("Drain: 1 done.");
        console.awaitNoDialog();

        hall.simulator.systems().setSlurmDown(true);
        console.chooseFromMenu("nodeActions", "Power cycle");
        QTRY_VERIFY(console.column("preview", 5).first().startsWith(u"Unknown."));
    }

    void connectionsAreTriedFromTheSettings() {
        ServedHall hall({.servers = 1, .isHealthy = true});
        hall.importInventory();
        Driver console(hall.path("store"), false);
        console.click("go-settings");
        console.clickTab("settingsTabs", 3);
        console.type("sshTestNode", kAmiNode);
        console.click("testSsh");
        console.awaitWords("Signed in to 127.0.0.1");
        console.clickTab("settingsTabs", 4);
        console.click("testScheduler");
        console.awaitWords("v0.0.43");
        console.type("schedulerToken", "env:NO_SUCH_TOKEN");
        console.click("testScheduler");
        console.awaitWords("NO_SUCH_TOKEN");
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestBurnInView)
#include "tst_burn_in_view.moc"
