#include "app/sim/Systems.h"
#include "models/base/TimeText.h"
#include "models/operations/IncidentWork.h"
#include "tests/working-days/Laptop.h"
#include "tests/working-days/Shift.h"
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

/// A NOC operator's shift.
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

    void n08QueuesThroughAnOutage_data() {
        QTest::addColumn<bool>("isLong");
        QTest::newRow("back in time") << false;
        QTest::newRow("back too late") << true;
    }

    void n08QueuesThroughAnOutage() {
        QFETCH(const bool, isLong);
        HubbedHall hall("second_person: {customer_custody: false}\n");
        const QString lead = hall.token("lead", "lead");
        hall.submit(lead, "report-fault", kIdracNode);
        Laptop console(hall, "noc", "operator");
        Driver::await("the incident", [&] { return !console.fleet().openIncidents().isEmpty(); });
        console.loseHub();
        for (const auto &[kind, node] : {std::pair{ActionKind::Cordon, kAmiNode},
                                         {ActionKind::PowerCycle, kIdracNode},
                                         {ActionKind::PowerCycle, kSupermicroNode}}) {
            console.window.request({.kind = kind, .reason = "it hangs", .expiresAfter = isLong ? Duration(1s) : 30min},
                                   {console.device(node).id});
            if (kind == ActionKind::PowerCycle) {
                console.type("typed", node);
            }
            console.confirm();
        }
        must(handleIncident(*console.workspace, console.fleet().openIncidents().first()->id,
                            {ActionKind::Note, "seen from the desk"}));
        Driver::await("four in the queue", [&] { return console.workspace->hub()->status().unsentIds.size() == 4; });
        console.window.showView("hub");
        QVERIFY(hall.effects().isEmpty());

        // While the desk is away, one of its targets changes hands.
        QCOMPARE(hall.ctl({"action", "submit", "quarantine", kSupermicroNode, "--reason", "moved", "--yes", "--wait"})
                     .status,
                 0);
        Driver::await("the expiry", [&] {
            return !isLong || systemClock().now() > console.latest(ActionKind::PowerCycle).expiresAt;
        });
        hall.startHub();
        Driver::await("the outcomes", [&] { return console.fleet().openActions().isEmpty(); });
        QCOMPARE(console.latest(ActionKind::Note).status, ActionStatus::Done);
        QCOMPARE(console.latest(ActionKind::Cordon).status, isLong ? ActionStatus::Expired : ActionStatus::Done);
        QCOMPARE(console.latest(ActionKind::PowerCycle).status, isLong ? ActionStatus::Expired : ActionStatus::Refused);
        QVERIFY(isLong || console.latest(ActionKind::PowerCycle)
                              .cause.contains(u"it was \"Customer, Borealis\" and is now \"Quarantine"));
        QCOMPARE(hall.effects().value(kIdracNode).value("power-cycle"), isLong ? 0 : 1);
        QCOMPARE(hall.effects().value(kSupermicroNode).value("power-cycle"), 0);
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
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestNoc)
#include "tst_noc.moc"
