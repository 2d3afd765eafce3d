#include "app/sim/Systems.h"
#include "models/floor/Swaps.h"
#include "models/operations/Finder.h"
#include "tests/support/Schedulers.h"
#include "tests/working-days/Laptop.h"
#include "tests/working-days/Shift.h"
#include "ui/terminal/TerminalWidget.h"

#include <QComboBox>

using namespace fleet;
using namespace fleet::test;
using sim::LiveFault;
using ui::Sound;

namespace {

const QString kF = kIdracNode;
const QString kG = kSupermicroNode;

/// One technician's day, on a laptop that syncs with a real hub. Each step goes on from the last.
class TestTechnician : public QObject {
    Q_OBJECT

    std::unique_ptr<HubbedHall> m_hall;
    std::unique_ptr<Laptop> m_laptop;
    QString m_lead;
    Slot m_faulty;

    [[nodiscard]] sim::Systems &systems() const { return m_hall->simulator.systems(); }
    [[nodiscard]] int effects(const QString &effect) const { return m_hall->effects().value(kF).value(effect); }
    [[nodiscard]] QList<Slot> slotsOfF() const {
        return must(slotsOf(m_laptop->workspace->services(), m_laptop->fleet(), m_laptop->device(kF).id));
    }

    void awaitRepair(int slot) {
        must(systems().inject(kF, LiveFault::RowRemapFailure, {}, slot));
        Driver::await("the repair", [&] {
            return m_laptop->device(kF).lifecycle == Lifecycle::Repair && m_laptop->fleet().isIdle();
        });
        m_laptop->window.openTab("floor", "work");
        m_laptop->clickRow("jobs", kF);
    }

    void getPermit() {
        m_laptop->click("askPermit");
        m_laptop->confirm();
        m_laptop->awaitCells("jobs", "Ready to touch");
    }

    void scanIn() {
        m_laptop->scan(m_laptop->device(kF).serial);
        m_laptop->awaitWords("Hands in: " + kF);
        m_laptop->press(Qt::Key_Escape);
    }

    void swap(const QString &old, const QString &fitted) {
        m_laptop->click("swap");
        m_laptop->find("oldSerial");
        m_laptop->scan(old);
        m_laptop->scan(fitted);
        m_laptop->confirm();
        systems().swapPart(kF, old, fitted);
    }

    void scanOut(const QString &serial) {
        m_laptop->click("scanOut");
        m_laptop->find("serial");
        m_laptop->scan(serial);
        m_laptop->confirm();
    }

    void awaitInService() {
        if (!QTest::qWaitFor([&] { return m_laptop->device(kF).isSchedulable() && m_laptop->fleet().isIdle(); },
                             60'000)) {
            qFatal("It did not return: %s %s", json::encode(m_laptop->latest(ActionKind::BurnIn)).constData(),
                   json::encode(m_laptop->device(kF)).constData());
        }
    }

private slots:
    void initTestCase() {
        ui::applyTheme(ui::Theme::dark());
        m_hall = std::make_unique<HubbedHall>();
        for (const QString &node : {kF, kG}) {
            m_hall->simulator.with(node, [](auto &one) { one.bmc().quirks.mustChangePassword = false; });
        }
        const auto store = must(LocalWorkspace::open(m_hall->path("store")));
        Settings settings = *must(store->services().settings.load());
        settings.floor.labelPrefixes = {"S/N:"};
        must(store->services().settings.save(settings));
        m_lead = m_hall->token("lead", "lead");
        m_laptop = std::make_unique<Laptop>(*m_hall, "tech", "technician");
        Driver::await("the first readings", [&] { return m_laptop->device(kF).watch.isSeen; });
    }

    void cleanupTestCase() {
        m_laptop.reset();
        m_hall.reset();
    }

    void t01MyWorkStaysOpenOutOfCoverage() {
        Laptop &laptop = *m_laptop;
        const QString model = slotsOfF().first().model;
        const QString stock =
            save(m_hall->path("spares.csv"), "\xEF\xBB\xBFSerial Number;Type;Model;Bin\r\nNEWGPU0001;GPU;" +
                                                 model.toUtf8() + ";Cage 2\r\nNEWGPU0002;gpu;" + model.toUtf8() +
                                                 ";Cage 2\r\nOTHER00001;GPU;A100;Cage 3\r\n");
        laptop.window.openTab("floor", "parts");
        laptop.click("importSpares");
        laptop.chooseFile(stock);
        laptop.confirm();
        laptop.awaitCells("partsList", "OTHER00001");

        awaitRepair(3);
        m_faulty = slotsOfF().first();
        QVERIFY(!m_faulty.fault.isEmpty() && !m_faulty.pciAddress.isEmpty());
        laptop.loseHub();
        laptop.awaitCells("jobs", kF + R"(\|.*U\d+, Front\|Needs a permit\|.*NEWGPU0001)");
        laptop.awaitWords(m_faulty.name + " · " + m_faulty.serial + " · " + m_faulty.pciAddress);
        QVERIFY(laptop.find("elevation")->isVisible() && laptop.find("slotMap")->isVisible());
        laptop.chooseFromMenu("jobMenu", "Open the incident");
        QCOMPARE(laptop.viewName(), "incidents");
        laptop.regainHub();
    }

    void t03APermitComesOnceTheNodeIsSafe() {
        m_laptop->window.openTab("floor", "work");
        QCOMPARE(effects("power-off"), 0);
        getPermit();
        QCOMPARE(effects("power-off"), 1);
        m_laptop->awaitWords("The locator is lit.");
        m_laptop->awaitWords("tech, planned until");
        QCOMPARE(m_laptop->device(kF).observed.power, PowerState::Off);

        const QString second = m_hall->submit(m_hall->token("other", "technician"), "prepare", kF);
        AWAIT_EQUAL(m_hall->statusOf(m_lead, second), "refused");
    }

    void t04OnlyTheRightLabelOpensIt() {
        Laptop &laptop = *m_laptop;
        const Device right = laptop.device(kF);
        const Device wrong = laptop.device(kG);
        laptop.find("scanOut")->setFocus(); // Enter, or a space, would press it.
        laptop.scan(wrong.serial + " /");
        laptop.awaitWords("Wrong node");
        laptop.scan(wrong.serial);
        laptop.awaitWords(QString("This is %1 at A01 U%2.\nYour permit is for %3 at A01 U%4.")
                              .arg(kG)
                              .arg(wrong.place.position.value_or(0))
                              .arg(kF)
                              .arg(right.place.position.value_or(0)));
        QCOMPARE(laptop.find("verdict")->size(), laptop.window.size());
        for (const QString &nearly : {right.serial.chopped(1), QString("A01"), QString("Default string")}) {
            laptop.scan(nearly);
        }
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(*laptop.sounds, QList<Sound>(5, Sound::Mismatch));
        Driver::await("the journal", [&] {
            return laptop.latest(ActionKind::WrongScan).status == ActionStatus::Done && !laptop.live.isBusy();
        });
        QVERIFY(laptop.latest(ActionKind::ScanIn).id.isEmpty());
        laptop.press(Qt::Key_Escape);

        laptop.click("typeSerial");
        laptop.type("serial", right.serial);
        laptop.confirm();
        laptop.awaitWords("Hands in: " + kF);
        Driver::await("the typed one", [&] { return laptop.latest(ActionKind::ScanIn).cause.contains(u"was typed"); });

        laptop.press(Qt::Key_Escape);
        laptop.window.showView("nodes");
        laptop.scan("  s/n:" + right.serial.toLower(), Qt::Key_Tab);
        laptop.awaitWords("Power: Off");
        QCOMPARE(laptop.sounds->last(), Sound::Match);
        laptop.press(Qt::Key_Escape);
    }

    void t05NothingPowersItMeanwhile() {
        const Effects before = m_hall->effects();
        for (const char *kind : {"power-on", "power-cycle", "burn-in"}) {
            const QString id = m_hall->submit(m_lead, kind, kF);
            AWAIT_EQUAL(m_hall->statusOf(m_lead, id), "refused");
            VERIFY_HAS(m_hall->ask(m_lead, "GET", "/v1/actions/" + id).json[u"cause"].toString(),
                       "tech holds a permit");
        }
        m_laptop->loseHub();
        m_laptop->regainHub();
        QVERIFY(m_laptop->device(kF).hold(HoldKind::Permit) != nullptr);
        QCOMPARE(m_hall->effects(), before);
    }

    void t06OfflineAPermitWorksAndANewOneIsNotGranted() {
        Laptop &laptop = *m_laptop;
        laptop.loseHub();
        scanIn();
        laptop.awaitWords("Last confirmed at");
        laptop.window.request({.kind = ActionKind::PrepareWork, .reason = "reseat a cable"}, {laptop.device(kG).id});
        laptop.type("typed", kG);
        laptop.confirm();
        laptop.awaitCells("jobs", kG + ".*Requested, NOT granted: automation does not know you are here");
        QVERIFY(laptop.device(kG).hold(HoldKind::Permit) == nullptr);
        laptop.clickRow("jobs", kG);
        laptop.chooseFromMenu("jobMenu", "Record work without");
        laptop.type("note", "Reseated the cable anyway");
        laptop.confirm();
    }

    void t07S22ASwapIsOneEventAndWarnsOfWhatIsOdd() {
        Laptop &laptop = *m_laptop;
        const Slot sound = slotsOfF().at(1);
        laptop.clickRow("jobs", kF);
        laptop.click("swap");
        laptop.find("oldSerial");
        laptop.scan(sound.serial);
        laptop.scan("OTHER00001");
        laptop.awaitWords("The old part is not the faulty one, which is " + m_faulty.serial);
        laptop.awaitWords("wrong model");
        laptop.scan(slotsOfF().at(2).serial);
        laptop.awaitWords("The new part is fitted in " + kF);
        laptop.click("cancel");
        laptop.awaitNoDialog();

        swap(m_faulty.serial, "NEWGPU0001");
        QImage photo(3000, 2000, QImage::Format_RGB32);
        photo.fill(Qt::darkGreen);
        QVERIFY(photo.save(m_hall->path("pins.png")));
        laptop.chooseFromMenu("jobMenu", "Add a note");
        laptop.type("note", "<b>Bent</b> pins");
        laptop.type("photo", m_hall->path("pins.png"));
        laptop.confirm();
        laptop.awaitWords("<b>Bent</b> pins Not yet sent.");

        laptop.window.openTab("floor", "parts");
        laptop.awaitCells("partsList", "NEWGPU0001.*Fitted\\|" + kF + u' ' + m_faulty.name + "\\|0");
        laptop.awaitCells("partsList", m_faulty.serial + ".*Removed, for the vendor.*\\|1\\|");
        laptop.scan(m_faulty.serial);
        laptop.awaitCells("partHistory", "(?s)remapped.*Removed by tech");
        laptop.awaitCells("slotHistory", "(?s)remapped.*" + m_faulty.serial + "\\|Removed.*NEWGPU0001\\|Fitted");
        QCOMPARE(must(Finder(laptop.live.snapshot(), m_faulty.serial).withHistory({}, laptop.workspace->services(), {}))
                     .value(0)
                     .title,
                 kF);
    }

    void t10MakesTheRmaBundleOffline() {
        Laptop &laptop = *m_laptop;
        laptop.click("rma");
        laptop.chooseFile(m_hall->path("rma.zip"));
        laptop.awaitWords("Saved " + m_hall->path("rma.zip"));
        const auto files = must(laptop.workspace->readArchive(m_hall->path("rma.zip")));
        VERIFY_HAS(files.value("summary.json"), m_faulty.serial);
        VERIFY_HAS(files.value("faults.txt"), "row-remap-failure = 1");
        VERIFY_HAS(files.value("nvidia-smi.txt"), "DRAM Uncorrectable");
        VERIFY_HAS(files.value("SHA256SUMS"),
                   QCryptographicHash::hash(files.value("summary.pdf"), QCryptographicHash::Sha256).toHex() +
                       "  summary.pdf");
        const QByteArray all = files.values().join();
        QVERIFY(!all.contains("Acme") && !all.contains("Borealis") &&
                !all.contains(m_hall->simulator.factoryPassword().toUtf8()));
        const QString page = textOfPdf(save(m_hall->path("rma.pdf"), files.value("summary.pdf")));
        QVERIFY2(page.isEmpty() || (page.contains(m_faulty.name) && page.contains(u"MISSING")), qPrintable(page));

        laptop.awaitNoDialog();
        laptop.click("movePart");
        laptop.confirm();
        laptop.awaitCells("partsList", m_faulty.serial + ".*Shipped to the vendor");
        laptop.regainHub();
        VERIFY_HAS(m_hall->on("lead", m_lead, {"shift", "conflicts"}).out, "Work without a permit on " + kG);
        const QString noteId = laptop.latest(ActionKind::FloorNote).id;
        QCOMPARE(m_hall->on("lead", m_lead, {"floor", "photo", noteId, "--output", m_hall->path("back.jpg")}).status,
                 0);
        QCOMPARE(QImage(m_hall->path("back.jpg")).width(), 1600);
        QCOMPARE(m_hall->on("lead", m_lead, {"action", "cancel", laptop.latest(ActionKind::PrepareWork).id}).status, 0);
    }

    void t09ScanningOutTestsItAndLiftsNobodyElsesHold() {
        Laptop &laptop = *m_laptop;
        const QString cordon = m_hall->submit(m_lead, "cordon", kF);
        AWAIT_EQUAL(m_hall->statusOf(m_lead, cordon), "done");
        laptop.window.openTab("floor", "work");
        laptop.clickRow("jobs", kF);
        scanOut(laptop.device(kF).serial);
        QVERIFY(!laptop.device(kF).isSchedulable());
        Driver::await("the re-test", [&] {
            return !laptop.latest(ActionKind::BurnIn).isOpen() &&
                   laptop.latest(ActionKind::BurnIn).actor == u"rule:floor";
        });
        const Action test = laptop.latest(ActionKind::BurnIn);
        QVERIFY2(test.status == ActionStatus::Done, qPrintable(test.cause));
        VERIFY_HAS(json::encode(test.steps), "NEWGPU0001 was scanned, and the BMC reads NEWGPU0001");
        Driver::await("only the lead's hold", [&] {
            return laptop.device(kF).holds.size() == 1 && laptop.device(kF).holds.first().owner == u"lead";
        });
        m_hall->submit(m_lead, "uncordon", kF);
        awaitInService();
    }

    void t08AFaultStaysWithTheSlotOrFollowsThePart() {
        Laptop &laptop = *m_laptop;
        awaitRepair(3);
        laptop.awaitWords("The fault stays with the slot");
        QVERIFY(!Driver::wordsIn(&laptop.window).contains(u"follows the part"));

        // The second suspect changes places with a sound one.
        const QList<Slot> all = slotsOfF();
        const Slot other = *std::ranges::find_if(
            all, [](const Slot &slot) { return slot.kind == u"gpu" && slot.name.endsWith(u'6'); });
        getPermit();
        scanIn();
        swap("NEWGPU0001", "NEWGPU0002");
        swap(other.serial, "NEWGPU0001");
        scanOut(laptop.device(kF).serial);
        awaitInService();
        awaitRepair(5);
        laptop.awaitWords("The fault follows the part: NEWGPU0001");
        laptop.window.openTab("floor", "parts");
        laptop.awaitCells("partsList", R"(NEWGPU0002.*\|0\|)");
        const QString repeats = m_hall->on("lead", m_lead, {"shift", "repeats"}).out;
        QVERIFY2(repeats.contains(u"follows the part") && repeats.contains(u"stays with the slot"),
                 qPrintable(repeats));
    }

    void opensAShellAndTheSerialConsoleUnderItsPermit() {
        Shift shift({.servers = 3, .isHealthy = true}, withoutTelemetry);
        Driver &console = *shift.console;
        for (const auto &[item, greeting] : {std::pair{"Open a terminal", "A simulated host"},
                                             {"Open the serial console", "serial console (simulated)"}}) {
            console.window.openNode(shift.device(kAmiNode).id);
            console.chooseFromMenu("nodeActions", item);
            console.awaitNoDialog();
            const auto &terminal = dynamic_cast<ui::TerminalWidget &>(*console.find("terminal"));
            AWAIT_EQUAL(terminal.text().contains(greeting) ? QString() : terminal.text() + u'.', QString());
            console.scan("echo 'a/b' ok");
            AWAIT(terminal.text().contains("\na/b ok\n" + kAmiNode + ":~$"));
            console.scan("exit");
            AWAIT(terminal.text().contains(u"ended, with the status 0"));
        }
        QCOMPARE(shift.actionsOf(ActionKind::OpenTerminal).size(), 2);
        shift.console.reset();
        m_laptop->awaitNoDialog();
        m_laptop->window.openTerminal(m_laptop->device(kAmiNode).id, false);
        AWAIT(dynamic_cast<ui::TerminalWidget &>(*m_laptop->find("terminal")).text().contains(u"customer's custody"));
    }

    void t09S23ANewBoardKeepsTheDevice() {
        Laptop &laptop = *m_laptop;
        const Device before = laptop.device(kF);
        laptop.window.openTab("floor", "work");
        laptop.clickRow("jobs", kF);
        getPermit();
        scanIn();
        systems().clear(kF);
        must(m_hall->simulator.replaceBoard(kF, "NEWBOARD77"));
        laptop.chooseFromMenu("jobMenu", "Record a new board");
        laptop.type("address", m_hall->simulator.addressOf(kF));
        laptop.type("serial", "NEWBOARD77");
        laptop.click("readCertificate");
        AWAIT_EQUAL(laptop.find<QLineEdit>("fingerprint")->text(), m_hall->simulator.fingerprintOf(kF));
        laptop.confirm();
        Driver::await("the wait for a lead", [&] { return laptop.latest(ActionKind::ReplaceBoard).awaitsApproval(); });
        const int powerOns = effects("power-on");
        scanOut(before.serial);
        Driver::await("the permit's end", [&] { return laptop.device(kF).hold(HoldKind::Permit) == nullptr; });
        QCOMPARE(laptop.device(kF).bmc, before.bmc);
        QCOMPARE(effects("power-on"), powerOns);
        m_hall->simulator.with(kF, [](auto &node) { QCOMPARE(node.bmc().openSessions(), 0); });

        QCOMPARE(m_hall->on("lead", m_lead, {"action", "approve", laptop.latest(ActionKind::ReplaceBoard).id}).status,
                 0);
        awaitInService();
        const Device after = laptop.device(kF);
        QCOMPARE(after.id, before.id);
        QCOMPARE(after.serial, "NEWBOARD77");
        QCOMPARE(after.bmc.pin, m_hall->simulator.fingerprintOf(kF));
        QVERIFY(after.watch.repairs.size() == 3 && after.bmc.passwordSetAt != Instant{});
    }

    void t02ReceivesARack() {
        m_laptop.reset();
        ServedHall hall({.servers = 18, .isHealthy = true, .hasCoolingUnit = true});
        hall.importInventory();
        QList<Sound> sounds;
        Driver console(must(LocalWorkspace::open(hall.path("store"))),
                       {.playSound = [&sounds](Sound sound) { sounds.append(sound); }});
        console.window.openTab("floor", "receive");
        const int devices = console.fleet().devices().size();
        for (int tray = 1; tray <= 17; ++tray) {
            console.scan(console.device(QString::asprintf("tray-a01-%02d", tray)).serial);
        }
        console.scan(console.device("tray-a01-05").serial);
        console.scan("UNLISTED42");
        AWAIT_EQUAL(sounds.size(), 19);
        QCOMPARE(sounds.count(Sound::Mismatch), 1);
        const auto count = [&](const char *name) {
            return dynamic_cast<ui::BadgeLabel &>(*console.find(name)).badge().text;
        };
        AWAIT_EQUAL(count("count-unexpected"), "Unexpected: 1");
        AWAIT_EQUAL(count("count-found"), "Found: 17");
        console.awaitCells("received", R"(tray-a01-18\|Missing)");

        hall.simulator.systems().setFault("tray-a01-03", sim::Fault::FailingDrive);
        console.click("enrolReceived");
        console.confirm();
        AWAIT_EQUAL(
            std::ranges::count_if(console.fleet().devices(),
                                  [](const auto &device) { return device->isServer() && device->isSchedulable(); }),
            16);
        QCOMPARE(console.device("tray-a01-03").lifecycle, Lifecycle::Repair);
        QCOMPARE(console.fleet().devices().size(), devices);
        console.window.openTab("reports", "delivery");
        AWAIT_EQUAL(console.find<QAbstractButton>("yield_percent")->text(), "Burn-in yield: 94.1%");
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestTechnician)
#include "tst_technician.moc"
