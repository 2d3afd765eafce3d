#include "app/sim/Systems.h"
#include "tests/support/Inventory.h"
#include "tests/support/ServedHall.h"
#include "tests/support/Testing.h"
#include "tests/ui/Driver.h"
#include "ui/overview/HallMap.h"
#include "ui/racks/RackElevation.h"

#include <QAbstractItemModelTester>
#include <QDialogButtonBox>
#include <QScrollBar>

using namespace fleet;
using namespace fleet::test;

namespace {

const sim::HallOptions kSmall{.servers = 5, .isHealthy = true};

class TestConsole : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void importsSelectsEnrolsAndShowsTheResult() {
        ServedHall hall({.servers = 10});
        hall.ctl({"settings", "set", "burn_in.automatic", "false"});
        const auto &units = hall.simulator.hall().units;
        const sim::Unit faulty = *std::ranges::find(units, sim::Fault::MissingGpu, &sim::Unit::fault);
        Driver console(hall.path("store"));
        for (const auto *table : console.window.findChildren<ui::DataTable *>()) {
            new QAbstractItemModelTester(table->model(), table->model());
        }
        QCOMPARE(console.viewName(), "welcome");
        QCOMPARE(console.find<QLabel>("bannerFlag")->text(), "SIMULATION");

        console.click("welcomeImport");
        console.type("importPath", hall.path("hall/inventory.csv"));
        QTest::keyClick(console.find("importPath"), Qt::Key_Return);
        console.awaitWords("18 new");
        QVERIFY(console.fleet().devices().isEmpty());
        console.click("confirm");
        console.awaitNoDialog();

        auto *map = console.find<ui::HallMap>("hallMap");
        const QString rackId = named(console.fleet(), faulty.name).place.rackId;
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->rectOf(rackId).center());
        QCOMPARE(console.viewName(), "racks");
        console.awaitWords("Rack " + faulty.rack);
        console.click("enrolRack");
        QCOMPARE(console.column("preview", 4), QStringList(7, "Will run"));
        QCOMPARE(hall.effects(), Effects());
        console.click("confirm");
        console.awaitNoDialog();
        console.awaitWords("Each is under Actions");

        const QStringList names = console.column("rackDevices", 0);
        for (const sim::Unit &unit : units) {
            if (unit.rack != faulty.rack) {
                QVERIFY(!hall.effects().contains(unit.name));
            } else if (unit.isServer()) {
                QCOMPARE(console.column("rackDevices", 1).at(names.indexOf(unit.name)),
                         unit.fault == sim::Fault::None || unit.fault == sim::Fault::SlowBmc ||
                                 sim::isHostFault(unit.fault)
                             ? "Validating"
                             : "Repair");
            }
        }
        QVERIFY(console.column("rackDevices", 2).contains("7 of 8 GPUs; slot 4 is empty"));

        auto *elevation = console.find<ui::RackElevation>("elevation");
        QTest::mouseDClick(elevation, Qt::LeftButton, {},
                           elevation->rectOf(named(console.fleet(), faulty.name).id).center().toPoint());
        QCOMPARE(console.viewName(), "node");
        console.awaitWords("7 GPUs, 2 CPUs");
        console.clickTab("nodeTabs", 1);
        QVERIFY(console.column("parts", 0).count("DIMM") == 32);
        console.press(Qt::Key_Escape);
        QCOMPARE(console.viewName(), "racks");

        // Mended on paper, the node passes on a retry.
        console.click("go-settings");
        console.clickTab("settingsTabs", 2);
        console.clickRow("profiles", faulty.model->profile);
        console.type("profileGpus", "7");
        console.click("save");
        Driver::await("the save", [&] {
            return console.live.snapshot().settings->profileFor({}, {.model = faulty.model->name})->gpus == 7;
        });
        console.press(Qt::Key_5, Qt::ControlModifier);
        console.type("actionSearch", faulty.name);
        console.clickRow("actionTable", "Failed");
        console.awaitWords("Reseat or fit what is missing");
        console.click("retry");
        console.click("confirm");
        console.awaitWords("Enrol: 1 done.");
    }

    void filtersSelectsAndActsInBulkByKeyboard() {
        ServedHall hall(kSmall);
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        Driver console(hall.path("store"));
        console.press(Qt::Key_3, Qt::ControlModifier);
        console.press(Qt::Key_Slash);
        QTest::keyClicks(QApplication::focusWidget(), "role:server -name:*5");
        console.press(Qt::Key_Return);
        console.press(Qt::Key_A, Qt::ControlModifier);
        console.awaitWords("4 of 9 devices, 4 selected");

        // A device that matches later is shown, and is not selected.
        hall.ctl({"inventory", "import", save(hall.path("late.csv"), "name,role\nlate,server\n")});
        console.awaitWords("5 of 10 devices, 4 selected");
        console.click("cordon");
        QVERIFY(!console.find("confirm")->isEnabled());
        console.type("reason", "<b>slow</b> & hot");
        QTest::keyClick(console.find("reason"), Qt::Key_Return);
        console.awaitWords("Cordon: 4 done.");
        console.awaitNoDialog();
        console.type("query", "held:yes ");
        QCOMPARE(console.column("nodeTable", 0).size(), 4);

        console.chooseFromMenu("filters", "Save this filter");
        console.type("answer", "mine");
        console.click("confirm");
        Driver::await("the filter",
                      [&] { return hall.ctl({"node", "list", "--filter", "@mine"}).json.toArray().size() == 4; });
        console.awaitNoDialog();
        console.chooseFromMenu("export", "The 4 devices shown");
        console.find<QLineEdit>("fileNameEdit")
            ->setText(hall.path("held.csv")); // Qt's own chooser completes what is typed.
        QTest::mouseClick(console.find<QDialogButtonBox>("buttonBox")->button(QDialogButtonBox::Save), Qt::LeftButton);
        console.awaitWords("Exported to");
        QCOMPARE(contentsOf(hall.path("held.csv")).count('\n'), 5);
        console.awaitNoDialog();
        console.type("query", "helth:ok");
        console.awaitWords("Did you mean health?");

        console.press(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(console.find("paletteInput"),
                         named(console.fleet(), kIdracNode).bmc.mac.toUpper().remove(u':'));
        QTest::keyClick(console.find("paletteInput"), Qt::Key_Return);
        Driver::await("the node", [&] { return console.window.currentView()->title() == kIdracNode; });
        console.awaitWords("<b>slow</b> & hot");
        for (const QLabel *label : console.window.findChildren<QLabel *>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void aPowerCycleMustBeTypedOutAndEnterCancels() {
        ServedHall hall(kSmall);
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        Driver console(hall.path("store"));
        console.click("go-nodes");
        console.clickRow("nodeTable", kAmiNode);
        for (const bool isMeant : {false, true}) {
            console.click("power-cycle");
            console.type("reason", "hung");
            console.type("typed", kIdracNode);
            QVERIFY(!console.find("confirm")->isEnabled());
            console.type("typed", kAmiNode);
            if (isMeant) {
                console.click("confirm");
            } else {
                QTest::keyClick(console.find("typed"), Qt::Key_Return);
            }
            console.awaitNoDialog();
        }
        console.awaitWords("Power cycle: 1 done.");
        QCOMPARE(hall.ctl({"action", "list"}).json.toArray().size(), 1);
    }

    void correctsTheMappingOfADeliverySheet() {
        ServedHall hall(kSmall);
        hall.importInventory();
        Driver console(hall.path("store"));
        console.window.importFiles({hall.path("hall/delivery-sheet.csv")});
        console.awaitWords("0 updated, 7 unchanged");
        QTest::keyClicks(console.find("column4"), "As"); // "Asset tag"
        console.awaitWords("7 updated");
        console.click("confirm");
        Driver::await("the import", [&] { return named(console.fleet(), kAmiNode).assetTag.startsWith(u"A-"); });
    }

    void startsFromNothingWithoutYaml() {
        ServedHall hall(kSmall);
        QFile::remove(hall.path("store/site.yaml"));
        Driver console(hall.path("store"));
        console.click("welcomeAddBmc");
        console.type("address", hall.simulator.addressOf(kAmiNode));
        console.type("user", sim::kFactoryUser);
        console.type("password", hall.simulator.factoryPassword());
        console.type("name", "first");
        console.click("testConnection");
        console.awaitWords(ui::breakable(hall.simulator.fingerprintOf(kAmiNode)));
        QVERIFY(!console.find("confirm")->isEnabled());
        console.click("trustCertificate");
        console.awaitWords("NVIDIA DGX H100");
        console.click("confirm");
        console.awaitWords("Adopted; nothing on it was changed.");
        console.awaitNoDialog();

        console.click("go-settings");
        QTest::keyClick(console.find("readOnly"), Qt::Key_Down);
        console.clickTab("settingsTabs", 1);
        console.click("add");
        console.type("credentialUser", sim::kFactoryUser);
        console.type("credentialPassword", "wrong");
        console.type("testAddress", hall.simulator.addressOf(kAmiNode));
        console.click("testConnection");
        console.awaitWords("refused the password");
        console.type("credentialPassword", hall.simulator.factoryPassword());
        console.click("testConnection");
        console.awaitWords("Signed in");
        console.click("save");
        console.awaitWords("READ-ONLY");

        // The saved credential adopts another, once its certificate has been approved.
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        hall.ctl({"adopt", kIdracNode});
        console.click("go-actions");
        console.clickRow("actionTable", "Waiting");
        console.click("approve");
        QCOMPARE(console.column("approvals", 3), QStringList{hall.simulator.fingerprintOf(kIdracNode)});
        console.click("confirm");
        Driver::await("the adoption",
                      [&] { return named(console.fleet(), kIdracNode).lifecycle == Lifecycle::Available; });
        QCOMPARE(hall.effects(), Effects());
    }

    void checksTheSiteAndSavesASupportBundle() {
        ServedHall hall(kSmall);
        hall.importInventory();
        hall.simulator.systems().expireToken();
        Driver console(hall.path("store"), false);
        console.click("go-settings");
        console.click("doctor");
        console.awaitCells("checks", R"(^Failed\|Slurm: slurm\|.*token)");
        console.click("supportBundle");
        console.chooseFile(hall.path("support.zip"));
        Driver::await("the bundle", [&hall] { return QFile::exists(hall.path("support.zip")); });
        VERIFY_HAS(must(console.workspace->readArchive(hall.path("support.zip"))).value("checks.json"), "Slurm: slurm");
    }

    void everyViewFitsALaptop() {
        ServedHall hall(kSmall);
        const QString name = QString("a-very-long-name-").repeated(12);
        hall.ctl({"inventory", "import",
                  save(hall.path("long.csv"),
                       QString("name,site,rack,position,device_type,tenant,comments\n%1,%1,%1,1,%1,%1,%1\n")
                           .arg(name)
                           .toUtf8())});
        Driver console(hall.path("store"), false);
        console.window.openNode(named(console.fleet(), name).id);
        for (const QString &view : console.window.viewNames()) {
            console.window.showView(view);
            QCoreApplication::sendPostedEvents();
            const QSize least = console.window.minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                     qPrintable(QString("%1 needs %2x%3").arg(view).arg(least.width()).arg(least.height())));
        }
    }

    void S19_twentyThousandRacksNeedNoReadingToList() {
        const QTemporaryDir folder;
        QByteArray csv = "name,site,rack,position,device_type,u_height\n";
        for (int rack = 0; rack < 20'000; ++rack) {
            csv += QString("n%1,S,R%1,1,t%2,%2\n").arg(rack).arg(rack == 12'345 ? 9 : 2).toUtf8();
        }
        fleetctl(folder.path(), {"inventory", "import", save(folder.filePath("racks.csv"), csv)});
        Driver console(folder.path(), false);

        // The system counts each thread's read calls, so any query for a row would show.
        const auto reads = [] {
            return QRegularExpression(R"(syscr: (\d+))").match(contentsOf("/proc/thread-self/io")).captured(1).toInt();
        };
        const int before = reads();
        console.click("go-racks");
        auto *table = console.find<ui::DataTable>("rackTable");
        table->sortByColumn(2, Qt::DescendingOrder);
        for (int page = 0; page <= 50; ++page) {
            table->verticalScrollBar()->setValue(table->verticalScrollBar()->maximum() * page / 50);
            table->viewport()->repaint();
        }
        QVERIFY(before > 0);
        QVERIFY2(reads() - before < 100, qPrintable(QString::number(reads() - before)));
        QCOMPARE(console.column("rackTable", 0).front(), "R12345");

        fleetctl(folder.path(),
                 {"inventory", "import",
                  save(folder.filePath("more.csv"), "name,site,rack,position,device_type\nextra,S,R12345,20,t2\n")});
        Driver::await("the new figure", [table] { return table->model()->index(0, 2).data().toString() == u"11"; });
    }

    void theDemoSavesEveryView() {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute(programPath("fleet-console"), {"--demo", "--screenshot", folder.path()}), 0);
        for (const QString view : {"overview", "racks", "nodes", "node", "custody", "actions", "burn-in", "settings",
                                   "welcome", "enrolling"}) {
            const QImage dark(folder.filePath(view + ".png"));
            QCOMPARE(dark.size(), QSize(1366, 768));
            QVERIFY(dark.pixelColor(2, 400).lightness() <
                    QImage(folder.filePath("light/" + view + ".png")).pixelColor(2, 400).lightness());
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestConsole)
#include "tst_console.moc"
