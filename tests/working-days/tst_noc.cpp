#include "app/sim/Systems.h"
#include "models/base/TimeText.h"
#include "tests/support/ServedHall.h"
#include "tests/ui/Driver.h"
#include "ui/charts/TimeChart.h"
#include "ui/incidents/Notifier.h"
#include "ui/widgets/Indicators.h"

#include <QSignalSpy>

using namespace fleet;
using namespace fleet::test;
using sim::Cure;
using sim::LiveFault;

namespace {

const sim::HallOptions kLiquidRack{.servers = 18, .isHealthy = true, .hasCoolingUnit = true};

/// A hall in service and a console on it, in real time, with every interval short.
class Shift {
public:
    explicit Shift(const sim::HallOptions &options, const std::function<void(Settings &)> &edit = {},
                   const QByteArray &moreInventory = {})
        : hall(options) {
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        Settings settings = *must(workspace->services().settings.load());
        settings.telemetry.interval = options.servers > 5 ? 2s : 1s;
        settings.telemetry.frozenAfter = 3s;
        settings.telemetry.readsBmcs = false;
        settings.telemetry.readsKernelLog = options.servers <= 5;
        if (edit) {
            edit(settings);
        }
        must(workspace->services().settings.save(settings));
        hall.ctl({"inventory", "import",
                  save(hall.path("running.csv"),
                       contentsOf(hall.path("hall/inventory.csv")).replace(",planned,", ",active,")),
                  hall.path("hall/cables.csv")});
        if (!moreInventory.isEmpty()) {
            hall.ctl({"inventory", "import", save(hall.path("more.csv"), moreInventory)});
        }
        for (const sim::Unit &unit : hall.simulator.hall().units) {
            if (unit.isServer()) { // They have been running, so none still asks for its first password.
                hall.simulator.with(unit.name, [](auto &node) { node.bmc().quirks.mustChangePassword = false; });
            }
        }
        hall.ctl({"adopt", "--all", "--wait"});
        open();
        if (settings.telemetry.isOn()) {
            Driver::await("the first readings", [&] {
                return std::ranges::count_if(console->fleet().devices(), [](const auto &one) {
                           return one->isServer() && one->watch.isSeen;
                       }) == options.servers;
            });
        }
    }

    void open(bool hasEngine = true) {
        console.reset();
        console = std::make_unique<Driver>(hall.path("store"), hasEngine);
    }
    sim::Systems &systems() { return hall.simulator.systems(); }
    [[nodiscard]] Device device(const QString &name) const { return *must(console->fleet().findDevice(name)); }
    [[nodiscard]] Health health(const QString &name) const {
        return console->window.snapshot().scope().healthOf(device(name));
    }

    /// Waits for an open incident of the rule that no shared cause has taken over.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the wait is often all that is wanted.
    Incident awaitIncident(const QString &rule, qsizetype nodes = 1) const {
        Incident found;
        Driver::await(qPrintable(rule), [&] {
            for (const Incident *one : console->fleet().openIncidents()) {
                found = one->lead().rule.name == rule && one->parentId.isEmpty() &&
                                console->fleet().devicesOf(*one).size() == nodes
                            ? *one
                            : found;
            }
            return !found.id.isEmpty();
        });
        return found;
    }

    void awaitInDialog(const QString &words) {
        Driver::await(qPrintable(words), [&] {
            return QApplication::activeModalWidget() != nullptr &&
                   Driver::wordsIn(QApplication::activeModalWidget()).contains(words);
        });
    }

    void search(const QString &text) const {
        console->awaitNoDialog();
        console->press(Qt::Key_K, Qt::ControlModifier);
        console->type("paletteInput", text);
        QTest::keyClick(console->find("paletteInput"), Qt::Key_Return);
    }

    void askToPowerCycle(const QString &node) const {
        console->window.openNode(device(node).id);
        console->chooseFromMenu("nodeActions", "Power cycle");
    }

    void confirm(const QString &typed) const {
        console->type("reason", "it hangs");
        console->type("typed", typed);
        console->click("confirm");
        console->awaitNoDialog();
    }

    [[nodiscard]] QList<Action> actionsOf(ActionKind kind) const {
        QList<Action> found;
        for (const auto &action : console->fleet().actions()) {
            if (action->kind == kind) {
                found.append(*action);
            }
        }
        return found;
    }

    ServedHall hall;
    std::unique_ptr<Driver> console;
};

void withoutTelemetry(Settings &settings) {
    settings.telemetry = {};
}

/// A NOC operator's shift, less what needs the hub, tickets or a second person.
class TestNoc : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void n01OpensOnWhatMatters() {
        Shift shift({.servers = 3, .isHealthy = true});
        must(shift.systems().inject(kAmiNode, LiveFault::RowRemapFailure));
        must(shift.systems().inject(kSupermicroNode, LiveFault::NvlinkErrors, Cure::Never));
        must(shift.systems().inject(kIdracNode, LiveFault::ExporterDown, Cure::Never));
        for (const char *rule : {"row-remap-failure", "nvlink-errors", "silent-node"}) {
            shift.awaitIncident(rule);
        }
        Driver &console = *shift.console;
        for (const auto &[tile, node] : {std::pair("failed", kAmiNode), std::pair("degraded", kSupermicroNode),
                                         std::pair("unknown", kIdracNode)}) {
            console.click("go-overview");
            console.click(tile);
            QCOMPARE(console.column("nodeTable", 0), QStringList{node});
        }
        console.click("go-overview");
        QVERIFY(console.find("automationBar") != nullptr);
        console.click("openIncidents");
        Driver::await("the cost",
                      [&] { return Driver::wordsIn(console.find("incidentPanel")).contains(u"8 GPUs lost"); });
        VERIFY_HAS(console.find<QLabel>("incidentTitle")->text(), kAmiNode);
        QCOMPARE(console.column("incidentTable", 0).size(), 3);

        shift.systems().clear(kIdracNode);
        Driver::await("its readings", [&] { return shift.health(kIdracNode) == Health::Ok; });
        shift.open(false); // What was stored must not look live.
        Driver::await("stored health to lapse", [&] { return shift.health(kIdracNode) == Health::Unknown; });
    }

    void n02FindsANodeByAnythingThatNamesIt() {
        Shift shift(
            {.servers = 3, .isHealthy = true}, {},
            "name,site,role,status,asset_tag\ngpu-a01-3,Sim Hall 1,server,,0042-X\ngpu-a01-2,Annex,server,planned,\n");
        const int job = shift.systems().addCustomerJob({kAmiNode, kIdracNode});
        Driver &console = *shift.console;
        const Device wanted = shift.device(kIdracNode);
        History &history = console.workspace->services().history;
        Driver::await("the history", [&] {
            return !must(history.parts(wanted.id)).isEmpty() && !must(history.jobs({}, Instant::max())).isEmpty();
        });
        const QList<WatchedPart> parts = must(history.parts(wanted.id));
        const QString uuid = std::ranges::find(parts, "GPU 2", &WatchedPart::label)->id;
        for (const QString &text : {kIdracNode, wanted.serial, QString("0042-x"), wanted.bmc.address,
                                    QString(wanted.bmc.mac).replace(u':', u'-').toUpper(), uuid}) {
            console.click("go-overview");
            shift.search(text);
            Driver::await(qPrintable(text), [&] { return console.viewName() == u"node"; });
            QCOMPARE(console.window.currentView()->title(), kIdracNode);
        }
        console.awaitWords("Sim Hall 1, A01, U18");
        shift.search(QString::number(job));
        Driver::await("the job",
                      [&] { return console.viewName() == u"telemetry" && console.column("jobGpus", 0).size() == 16; });

        shift.search(kSupermicroNode);
        Driver::await("the search", [&] {
            return !console.live.isBusy() && console.column("paletteResults", 0).filter(kSupermicroNode).size() >= 2;
        });
        QCOMPARE(console.viewName(), "telemetry");
    }

    void n03OpensAndAcknowledgesAnIncident() {
        Shift shift({.servers = 3, .isHealthy = true},
                    [](Settings &settings) { settings.remediation.escalateAfter = 1s; });
        Driver &console = *shift.console;
        const QSignalSpy announced(console.window.findChild<ui::Notifier *>(), &ui::Notifier::announced);
        shift.systems().addCustomerJob({kAmiNode, kIdracNode}, false);
        must(shift.systems().inject(kAmiNode, LiveFault::GpuOffBus));
        const Incident incident = shift.awaitIncident("gpu-off-bus");
        console.click("go-incidents");
        console.awaitWords("Nobody has acknowledged it");
        QVERIFY(!announced.isEmpty());
        const QString words = Driver::wordsIn(console.find("incidentPanel")).remove(QChar(0x200B));
        for (const QString &part :
             QStringList{"79, pid='<unknown>'", "GPU 1 (slot ", "serial 165", incident.lead().rule.version, "Reboot it",
                         "check the GPU's power cable"}) {
            VERIFY_HAS(words, part);
        }
        console.click("acknowledge");
        console.type("incidentNote", "riser reseated last we");
        must(shift.systems().inject(kIdracNode, LiveFault::RowRemapFailure));
        Driver::await("a second row", [&] { return console.column("incidentTable", 0).size() == 2; });
        VERIFY_HAS(console.find<QLabel>("incidentTitle")->text(), kAmiNode);
        QCOMPARE(console.find("incidentNote")->property("text").toString() +
                     console.find("incidentNote")->property("plainText").toString(),
                 "riser reseated last we");
        QCOMPARE(shift.health(kAmiNode), Health::Failed);

        Driver second(shift.hall.path("store"), false);
        second.window.openIncident(incident.id);
        second.awaitWords("Acknowledged by " + console.workspace->actor());
    }

    void n04ARackGoesSilent() {
        Shift shift(kLiquidRack);
        QStringList nodes;
        for (int tray = 1; tray <= 18; ++tray) {
            nodes.append(QString("tray-a01-%1").arg(tray, 2, 10, QChar(u'0')));
        }
        shift.systems().addCustomerJob(nodes);
        Driver::await("the job", [&] {
            return !must(shift.console->workspace->services().history.jobs({}, Instant::max())).isEmpty();
        });
        for (const QString &node : std::as_const(nodes)) {
            shift.systems().killHost(node);
        }
        shift.awaitIncident("silent-node", 18);
        shift.console->click("go-incidents");
        QCOMPARE(shift.console->column("incidentTable", 0).size(), 1);
        for (const char *shared : {"rack A01", "NVLink domain nvl-a01", "cooling loop cdu-a01-1", "llm-train"}) {
            VERIFY_HAS(shift.console->find<QLabel>("incidentShared")->text(), shared);
        }
        QVERIFY(std::ranges::none_of(shift.console->fleet().actions(), &Action::isAutomatic));
    }

    void n05SilenceIsNeverHealth() {
        Shift shift({.servers = 3, .isHealthy = true});
        Driver &console = *shift.console;
        must(shift.systems().inject(kAmiNode, LiveFault::ExporterDown, Cure::Never));
        must(shift.systems().inject(kSupermicroNode, LiveFault::ExporterFrozen, Cure::Never));
        shift.awaitIncident("silent-node");
        shift.awaitIncident("frozen-exporter");
        for (const QString &node : {kAmiNode, kSupermicroNode}) {
            QCOMPARE(shift.health(node), Health::Unknown);
            console.window.openCharts({shift.device(node).id}, {}, {});
            const auto *chart = console.find<ui::TimeChart>("chart-gpu-temperature");
            Driver::await("a gap",
                          [&] { return !chart->plot().gaps.isEmpty() && chart->headline().tone == Tone::Unknown; });
        }
        QCOMPARE(shift.health(kIdracNode), Health::Ok);

        console.click("go-settings");
        console.clickTab("settingsTabs", 5);
        console.find<QComboBox>("metricsRoute")->setCurrentIndex(static_cast<int>(MetricsRoute::Prometheus));
        console.type("prometheusUrl", QString::fromUtf8(contentsOf(shift.hall.path("hall/control-url"))).trimmed());
        console.click("save");
        shift.awaitIncident("collector-down", 0);
        Driver::await("the last node", [&] { return shift.health(kIdracNode) == Health::Unknown; });
        QVERIFY(console.fleet().openIncidentsOn(shift.device(kIdracNode).id).isEmpty());
        QVERIFY(std::ranges::none_of(console.fleet().actions(), &Action::isAutomatic));
    }

    void n06SeesWhatAPowerCycleWouldCost() {
        Shift shift(kLiquidRack, withoutTelemetry, "name,site,tenant,custody\ntray-a01-01,Sim Hall 1,Acme,customer\n");
        Driver &console = *shift.console;
        shift.systems().addCustomerJob({"tray-a01-01", "tray-a01-02"});
        shift.askToPowerCycle("tray-a01-01");
        for (const char *words : {"Acme", "llm-train", "tray-a01-02", "nvl-a01 loses 1 of its 18 nodes",
                                  "0 of 2 in use before, 1 after", "A lead other than"}) {
            shift.awaitInDialog(words);
        }
        console.type("reason", "it hangs");
        QVERIFY(!console.find("confirm")->isEnabled() && console.find("gentler")->isEnabled());
        console.type("typed", "tray-a01-01");
        console.press(Qt::Key_Return);
        console.awaitNoDialog();
        QVERIFY(must(console.workspace->services().store.outbox()).isEmpty() &&
                shift.actionsOf(ActionKind::PowerCycle).isEmpty());

        shift.askToPowerCycle("tray-a01-03");
        shift.awaitInDialog("None, says the scheduler");
        shift.systems().addCustomerJob({"tray-a01-03"});
        shift.confirm("tray-a01-03");
        console.awaitWords("Work has arrived since this was asked");
        QCOMPARE(shift.hall.effects()["tray-a01-03"]["power-cycle"], 0);

        shift.systems().setSlurmDown(true);
        shift.askToPowerCycle("tray-a01-04");
        shift.awaitInDialog("Unknown. Slurm");
    }

    void n07CancelsADrainOfFortyHalfway() {
        Shift shift({.servers = 45, .isHealthy = true}, [](Settings &settings) {
            withoutTelemetry(settings);
            settings.schedulers[0].grace = 1h;
            settings.breaker.limit = 100;
        });
        Driver &console = *shift.console;
        for (const sim::Unit &unit : shift.hall.simulator.hall().units) {
            if (unit.isServer()) {
                shift.systems().addCustomerJob({unit.name});
            }
        }
        console.click("go-nodes");
        console.press(Qt::Key_Slash);
        QTest::keyClicks(QApplication::focusWidget(), "server:yes -rack:A01");
        Driver::await("the filter", [&] { return console.column("nodeTable", 0).size() == 40; });
        console.clickRow("nodeTable", "gpu-a02-1");
        console.press(Qt::Key_A, Qt::ControlModifier);
        console.click("drain");
        const QStringList verdicts = console.column("preview", 4);
        const qsizetype running = verdicts.count("Will run");
        QVERIFY(running > 0 && verdicts.count("Will wait") == 40 - running);
        shift.confirm("40");
        const auto effects = [&](const char *name) {
            const Effects all = shift.hall.effects();
            return std::ranges::count_if(all, [name](const auto &ofNode) { return ofNode.contains(name); });
        };
        Driver::await("the first checkpoints", [&] { return effects("checkpoint") == running; });
        console.click("cancelRest");
        console.awaitWords("40 cancelled");
        console.click("showEach");
        QCOMPARE(console.column("bulkTable", 0).size(), 40);
        QVERIFY(console.find("resumeCancelled")->isEnabled());
        QVERIFY(effects("requeue") == 0 && effects("checkpoint") == running && shift.device(kAmiNode).isSchedulable());
    }

    void n09OnePowerCycleWhateverHappensToTheConsole() {
        Shift shift({.servers = 3, .isHealthy = true}, withoutTelemetry);
        std::atomic<bool> wasSent = false;
        shift.hall.simulator.with(kAmiNode, [&](sim::Simulator::Node &node) {
            node.bmc().quirks.bootTime = 4s;
            node.intercept = [&wasSent](const sim::Request &request, sim::SimulatedBmc &bmc) {
                sim::Response response = bmc.handle(request);
                response.delay = isReset(request) ? 1h : 0ms;
                wasSent = wasSent || isReset(request);
                return response;
            };
        });
        shift.open(false);
        QProcess engine;
        engine.start(programPath("fleetctl"), {"--store", shift.hall.path("store"), "run"});
        shift.askToPowerCycle(kAmiNode);
        shift.confirm(kAmiNode);
        Driver::await("the reset", [&] { return wasSent.load(); });
        engine.kill();
        engine.waitForFinished();

        shift.open(false);
        shift.askToPowerCycle(kAmiNode);
        VERIFY_HAS(shift.console->column("preview", 6).value(0),
                   shift.console->workspace->actor() + " has already asked");
        QVERIFY(!shift.console->find("confirm")->isEnabled());
        shift.open();
        Driver::await("its end", [&] { return !shift.actionsOf(ActionKind::PowerCycle).value(0).isOpen(); });
        QCOMPARE(shift.actionsOf(ActionKind::PowerCycle).size(), 1);
        QCOMPARE(shift.actionsOf(ActionKind::PowerCycle).first().status, ActionStatus::Done);
        QCOMPARE(shift.hall.effects()[kAmiNode]["power-cycle"], 1);
    }

    void n10ALeakIsOverEveryView() {
        Shift shift(kLiquidRack,
                    [](Settings &settings) { settings.telemetry = {.readsBmcs = true, .bmcInterval = 4s}; });
        Driver &console = *shift.console;
        shift.hall.ctl({"action", "submit", "permit", "tray-a01-05", "--reason", "a cable", "--yes"});
        Driver::await("the cooling unit", [&] { return shift.device("cdu-a01-1").watch.isSeen; });
        must(shift.systems().inject("cdu-a01-1", LiveFault::Leak, Cure::Never));
        for (const char *view : {"go-overview", "go-racks", "go-settings", "go-telemetry"}) {
            console.click(view);
            for (const char *words : {"Leak at cdu-a01-1", "valve was closed", "18 of 18 held",
                                      "has a permit to touch tray-a01-05", "Call the facilities desk"}) {
                console.awaitWords(words);
            }
        }
        shift.systems().clear("cdu-a01-1");
        console.awaitWords("reads dry again is no inspection");
        VERIFY_HAS(shift.hall.ctl({"action", "preview", "power-on", "tray-a01-01"}).out, "Coolant may have reached it");
        must(shift.systems().inject("tray-a01-09", LiveFault::LeakSensorSilent));
        VERIFY_HAS(shift.awaitIncident("leak-sensor-silent").lead().part, "Manifold");

        console.click("bannerInspection");
        console.type("reason", "dry under every tray");
        console.click("confirm");
        Driver::await("the banner to go", [&] { return !Driver::wordsIn(&console.window).contains(u"Leak at"); });
    }

    void n11FindsTheStragglerAndShelvesAFan() {
        Shift shift({.servers = 3, .isHealthy = true}, [](Settings &settings) {
            settings.telemetry.readsBmcs = true;
            settings.telemetry.bmcInterval = 2s;
        });
        Driver &console = *shift.console;
        const int job = shift.systems().addCustomerJob({kAmiNode, kSupermicroNode});
        must(shift.systems().inject(kSupermicroNode, LiveFault::Straggler, {}, 6));
        Driver::await("the job",
                      [&] { return !must(console.workspace->services().history.jobs({}, Instant::max())).isEmpty(); });
        shift.search(QString::number(job));
        const auto namesIt = [&] {
            return console.column("jobGpus", 0).value(0).endsWith(u"GPU 6") &&
                   console.column("jobGpus", 6).value(0).contains(u"thermal");
        };
        Driver::await("the straggler", namesIt);
        const Instant slowAt = systemClock().now();
        shift.systems().clear(kSupermicroNode);
        Driver::await("its recovery", [&] { return !namesIt(); });
        console.type("goToTime", isoTimeText(slowAt));
        console.press(Qt::Key_Return);
        Driver::await("the straggler of that time", namesIt);
        VERIFY_HAS(console.find<ui::BadgeLabel>("jobVerdict")->badge().text, kSupermicroNode);

        must(shift.systems().inject(kIdracNode, LiveFault::Fan));
        const Incident fan = shift.awaitIncident("fan");
        console.window.openIncident(fan.id);
        console.click("snooze");
        console.type("snoozeReason", "the part comes at noon");
        console.click("confirm");
        console.awaitNoDialog();
        const auto shelved = [&] { return console.fleet().incidents().value(fan.id); };
        Driver::await("the shelf", [&] { return shelved().isSnoozedAt(systemClock().now() + 3h); });
        QVERIFY(!shelved().isSnoozedAt(systemClock().now() + 4h) &&
                shelved().handling.snoozedBy == console.workspace->actor());
        console.click("go-overview");
        console.click("shelved");
        QCOMPARE(console.column("incidentTable", 0).size(), 1);
        must(shift.systems().inject(kIdracNode, LiveFault::Fan, {}, 4));
        Driver::await("a second fan to bring it back", [&] { return !shelved().isSnoozedAt(systemClock().now()); });
    }

    void rehearsesARuleChangeBeforeSavingIt() {
        Shift shift({.servers = 3, .isHealthy = true});
        Driver &console = *shift.console;
        must(shift.systems().inject(kAmiNode, LiveFault::RowRemapFailure));
        shift.awaitIncident("row-remap-failure");
        Driver::await("the recording",
                      [&] { return shift.hall.ctl({"rehearse", "--last", "1h"}).out.contains(u"row-remap-failure"); });
        console.click("go-rules");
        console.clickTab("rulesTabs", 1);
        console.type("rulesText", "rules: [{name: row-remap-failur, mode: observe}]");
        Driver::await("the mistake", [&] {
            return console.find<ui::BadgeLabel>("rulesState")
                ->badge()
                .text.contains(u"Did you mean \"row-remap-failure\"");
        });
        QVERIFY(!console.find("saveRules")->isEnabled());
        console.type("rulesText", "rules: [{name: row-remap-failure, mode: observe}, {name: xid-reset, mode: off}]");
        console.clickTab("rulesTabs", 2);
        console.click("rehearse");
        console.awaitWords("The edit alters");
        QVERIFY(console.column("rehearsedFigures", 1).value(1) == u"1" &&
                console.column("rehearsedFigures", 2).value(1) == u"0");
        QVERIFY(!QFile::exists(shift.hall.path("store/rules.yaml")));
        console.click("saveRules");
        Driver::await("the save",
                      [&] { return shift.hall.ctl({"rule", "show", "row-remap-failure"}).json[u"mode"] == "observe"; });
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestNoc)
#include "tst_noc.moc"
