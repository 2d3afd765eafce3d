#include "models/base/TimeText.h"
#include "tests/support/Schedulers.h"
#include "tests/support/TicketService.h"
#include "tests/support/WatchedRig.h"
#include "tests/working-days/Laptop.h"
#include "tests/working-days/Shift.h"
#include "ui/charts/TimeChart.h"

#include <QComboBox>
#include <QPlainTextEdit>

using namespace fleet;
using namespace fleet::test;
using sim::Cure;
using sim::LiveFault;

namespace {

/// A hub with a node in repair, and a lead's console on it.
struct Desk {
    explicit Desk(const QByteArray &hubYaml = {})
        : hall(hubYaml), night(hall.token("night", "lead")), console(hall, "day", "lead") {
        Driver::await("the first readings",
                      [&] { return console.device(kIdracNode).watch.isSeen && console.device(kAmiNode).watch.isSeen; });
    }

    Incident fail(const QString &node) {
        must(hall.simulator.systems().inject(node, LiveFault::RowRemapFailure));
        Driver::await("the incident", [&] {
            return !console.fleet().openIncidentsOn(console.device(node).id).isEmpty() &&
                   !console.device(node).holds.isEmpty();
        });
        return *console.fleet().openIncidentsOn(console.device(node).id).first();
    }

    void await(const QString &actionId, const QString &status) { AWAIT_EQUAL(hall.statusOf(night, actionId), status); }

    HubbedHall hall;
    QString night;
    Laptop console;
};

/// A shift lead's day, less the firmware window.
class TestShiftLead : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void l01TakesOverTheShift() {
        Desk desk;
        Laptop &console = desk.console;
        const Incident incident = desk.fail(kIdracNode);
        QCOMPARE(desk.hall.on("night", desk.night, {"incident", "assign", incident.id, "gone-home"}).status, 0);
        QCOMPARE(desk.hall.on("night", desk.night, {"shift", "note", "Watch the loop of A01"}).status, 0);
        desk.hall.submit(desk.hall.token("tech", "technician"), "permit", kIdracNode);
        console.window.openTab("shift", "handover");
        console.awaitCells("notes", R"(night\|Watch the loop of A01)");
        console.awaitCells("incidents", kIdracNode + ".*gone-home");
        console.awaitCells("holds", R"(Permit to touch\|tech)");

        console.click("acceptShift");
        console.type("crew", "tech, noc");
        console.confirm();
        console.awaitCells("incidents", kIdracNode + R"(.*\|day\|)");
        QCOMPARE(console.latest(ActionKind::AcceptShift).actor, "day");
        console.awaitCells("notes", "Watch the loop");

        console.window.openTab("shift", "checklists");
        console.awaitCells("checklistsList", R"(No permit is overdue\|Daily\|Done by day)");
        console.awaitCells("checklistsList", R"(Walk the hall.*\|Due\|)");
        console.clickRow("checklistsList", "Walk the hall: leaks, alarms, doors, and blocked air");
        console.click("signOff");
        console.confirm();
        console.awaitCells("checklistsList", "Walk the hall.*Done by day");
    }

    void l02OrdersAndAssignsTheQueue() {
        Desk desk;
        Laptop &console = desk.console;
        QCOMPARE(desk.hall.on("night", desk.night, {"tenant", "set", "Acme", "--sla", "30m"}).status, 0);
        QCOMPARE(
            desk.hall.on("night", desk.night, {"part", "add", "SPARE0001", "--kind", "gpu", "--site", "Sim Hall 1"})
                .status,
            0);
        desk.fail(kIdracNode);
        const Incident first = desk.fail(kAmiNode);
        console.window.openTab("shift", "queue");
        console.awaitCells("queueList", "^" + kAmiNode + R"(\|2\d min\|Acme\|8\|.*\|Tenant\|\|1\|.*\n)" + kIdracNode);
        console.clickRow("queueList", kAmiNode);
        console.click("assign");
        console.find<QComboBox>("assignee")->setCurrentText("tech");
        console.confirm();
        console.awaitCells("workload", R"(tech\|1\|1)");

        desk.hall.simulator.systems().logKernel(kAmiNode, xidLine(79));
        Driver::await("the recurrence", [&] {
            return console.fleet().incidents().value(first.id).symptoms.size() > first.symptoms.size();
        });
        QCOMPARE(console.column("queueList", 0).size(), 2);
        QCOMPARE(console.fleet().incidents().value(first.id).dueAt, first.dueAt);
    }

    void l03ReviewsARequestWithAFreshPreview() {
        Desk desk;
        Laptop &console = desk.console;
        const QString asked = desk.hall.submit(desk.hall.token("noc", "operator"), "power-cycle", kAmiNode);
        const int job = desk.hall.simulator.systems().addCustomerJob({kAmiNode});
        console.window.openTab("shift", "approvals");
        console.awaitCells("approvalsList", kAmiNode + R"(\|Power cycle\|noc\|a test\|.*\|2\d min)");
        console.clickRow("approvalsList", kAmiNode);
        console.press(Qt::Key_Return);
        console.awaitWords(QString("ob %1").arg(job));
        QVERIFY(!desk.hall.effects().value(kAmiNode).contains("power-cycle"));
        console.confirm();
        desk.await(asked, "done");
        QCOMPARE(console.latest(ActionKind::PowerCycle).approvedBy, "day");

        console.window.request({.kind = ActionKind::Reboot, .reason = "mine"}, {console.device(kSupermicroNode).id});
        console.type("typed", kSupermicroNode);
        console.confirm();
        console.clickRow("approvalsList", kSupermicroNode);
        console.click("review");
        console.click("confirm");
        console.awaitWords("Nobody approves their own request.");
    }

    void l04ReviewsTheBreakerAndPausesARack() {
        Shift shift({.servers = 5, .isHealthy = true}, [](Settings &settings) {
            settings.breaker.limit = 1;
            settings.budgets.rack = 5;
        });
        Driver &console = *shift.console;
        shift.hall.ctl(
            {"action", "submit", "reboot", "gpu-a01-1", "gpu-a01-2", "gpu-a01-3", "--reason", "test", "--yes"});
        console.awaitWords("circuit breaker of Sim Hall 1 tripped");
        shift.open(); // A restart resets nothing.
        Driver &again = *shift.console;
        again.click("bannerAction");
        again.awaitCells("held", R"(gpu-a01-2\|Reboot.*Will run.*\ngpu-a01-3)");
        again.clickRow("held", "gpu-a01-3");
        again.type("reason", "looked");
        again.confirm();
        AWAIT_EQUAL(shift.hall.effects().value("gpu-a01-3").value("reboot"), 1);
        AWAIT_EQUAL(shift.actionsOf(ActionKind::Reboot).at(1).status, ActionStatus::Cancelled);
        QVERIFY(!shift.hall.effects().contains("gpu-a01-2"));

        again.window.openTab("shift", "handover");
        again.click("pauseRack");
        again.type("reason", "cabling");
        again.confirm();
        again.awaitWords("has paused automation in the rack A01 until");
        must(shift.systems().inject("gpu-a01-2", LiveFault::RowRemapFailure));
        shift.awaitIncident("row-remap-failure");
        Driver::await("the wait", [&] { return again.latest(ActionKind::Cordon).guard == Guard::Paused; });
        QVERIFY(shift.device("gpu-a01-2").holds.isEmpty());
    }

    void l05RehearsesARuleChangeBeforeSavingIt() {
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

    void l06FindsRepeatOffenders() {
        Shift shift({.servers = 3, .isHealthy = true});
        Driver &console = *shift.console;
        for (int round = 1; round <= 2; ++round) {
            must(shift.systems().inject(kAmiNode, LiveFault::DoubleBitEcc, Cure::GpuReset));
            shift.systems().logKernel(kAmiNode, xidLine(48), 5000);
            Driver::await("its return", [&] {
                return console.fleet().incidents().size() == round && console.fleet().openIncidents().isEmpty();
            });
        }
        console.window.openTab("shift", "repeats");
        console.awaitCells("repeatsList", R"(Node\|)" + kAmiNode + R"(\|2\|1\|)");
        console.click("rates");
        console.awaitCells("by_model", R"(\|2\|1\|)");
        QVERIFY(!console.cells("by_firmware").isEmpty() && !console.cells("by_batch").isEmpty());
    }

    void l08HandsOverAndReclaims() {
        ServedHall hall({.servers = 18, .isHealthy = true, .hasCoolingUnit = true});
        hall.importInventory();
        QCOMPARE(hall.ctl({"enroll", "--all"}).status, 0);
        hall.ctl({"run", "--until-idle"});
        Driver console(hall.path("store"));
        const auto held = [&](Custody custody) {
            return std::ranges::count_if(console.fleet().devices(), [custody](const auto &device) {
                return device->isServer() && device->custody == custody;
            });
        };
        console.window.showView("custody");
        console.click("allocate");
        console.type("tenant", "Acme");
        console.type("nodes", "16");
        console.find<QComboBox>("domains")->setCurrentIndex(1);
        console.confirm();
        QCOMPARE(console.column("preview", 0).size(), 18); // The whole domain.
        console.confirm();
        hall.ctl({"action", "submit", "cordon", "tray-a01-17", "--reason", "a look", "--yes"});
        hall.ctl({"floor", "swap", "tray-a01-18", "--slot", "riser 1", "--kind", "riser", "--old", "RISER0001", "--new",
                  "RISER0002", "--yes"});
        console.awaitCells("transitList", R"(tray-a01-18\|Going out\|Acme\|.*has not passed a burn-in since)");
        console.awaitCells("transitList", "tray-a01-17.*Cordoned");
        console.find("transitList")->setFocus();
        console.press(Qt::Key_A, Qt::ControlModifier);
        console.click("handover");
        console.awaitCells("preview", "tray-a01-18.*Refused\\|tray-a01-18: It has not passed");
        console.confirm();
        AWAIT_EQUAL(held(Custody::Customer), 16);

        QStringList four;
        for (int tray = 1; tray <= 4; ++tray) {
            four.append(console.device(QString("tray-a01-0%1").arg(tray)).id);
        }
        console.window.request({.kind = ActionKind::Reclaim, .reason = "end of term"}, four);
        console.awaitWords("Acme");
        console.type("typed", "4");
        console.confirm();
        AWAIT_EQUAL(held(Custody::Customer), 12);
        AWAIT_EQUAL(held(Custody::Provider), 6);
        QCOMPARE(hall.effects().value("tray-a01-01").value("erase"), 1);
        QVERIFY(!hall.effects().value("tray-a01-05").contains("erase"));

        console.window.openNode(four.first());
        console.chooseFromMenu("nodeActions", "Chain of custody");
        QCOMPARE(console.column("chain", 1),
                 (QStringList{"Import", "Allocate", "Hand over", "Reclaim and erase", "Burn in"}));
        console.awaitCells("evidence", "Sanitisation.*erased, and read back");
        console.click("certificate");
        console.awaitWords("Valid");
        console.click("saveSigned");
        console.chooseFile(hall.path("certificate.json"));
        AWAIT(QFile::exists(hall.path("certificate.json")));
        QCOMPARE(fleetctl(hall.path("elsewhere"), {"audit", "verify", hall.path("certificate.json")}).status, 0);
        QCOMPARE(
            fleetctl(hall.path("elsewhere"), {"audit", "verify",
                                              save(hall.path("forged.json"),
                                                   contentsOf(hall.path("certificate.json")).replace("Acme", "Apex"))})
                .status,
            1);
    }

    void l09EndsAnOverduePermitAndAnOldHold() {
        Desk desk;
        Laptop &console = desk.console;
        const QString tech = desk.hall.token("tech", "technician");
        desk.await(desk.hall.submit(desk.night, "cordon", kIdracNode), "done");
        desk.await(desk.hall.submit(tech, "prepare", kIdracNode, "off 1s"), "done");
        QCOMPARE(desk.hall.on("tech", tech, {"floor", "scan", console.device(kIdracNode).serial}).status, 0);
        console.awaitWords("Permits past their planned end: " + kIdracNode + " (tech)");
        console.click("bannerShift");
        console.awaitCells("holdsList", "^" + kIdracNode + R"(\|Permit to touch\|tech\|\d+ s\|\d+ s over\|\d{4}-)");
        console.clickRow("holdsList", kIdracNode);
        console.click("endHold");
        console.type("reason", "went home");
        QVERIFY(!console.find("confirm")->isEnabled());
        console.type("witness", "security");
        console.confirm();
        Driver::await("its end", [&] { return console.device(kIdracNode).hold(HoldKind::Permit) == nullptr; });
        VERIFY_HAS(console.latest(ActionKind::EndPermit).reason, "security looked at the node");
        QCOMPARE(console.device(kIdracNode).holds.size(), 2);
        QVERIFY(!desk.hall.effects().value(kIdracNode).contains("power-on"));

        console.clickRow("holdsList", kIdracNode);
        console.click("endHold");
        console.type("reason", "forgotten");
        console.confirm();
        Driver::await("one hold", [&] { return console.device(kIdracNode).holds.size() == 1; });
        Laptop holder(desk.hall, "tech", "technician");
        holder.awaitWords("day ended your permit on " + kIdracNode);
    }

    void l10WaitsOutTheTicketSystemAndChoosesBetweenTwoNotes() {
        qputenv("TICKET_SECRET", "s3cret");
        TicketService service("servicenow");
        service.isDown = true;
        Desk desk(service.yaml());
        Laptop &console = desk.console;
        desk.fail(kIdracNode);
        console.window.openTab("shift", "queue");
        console.awaitWords("Deliveries waiting for a ticket system: 1. The oldest is");
        service.isDown = false;
        console.awaitCells("queueList", R"(INC0\|$)");
        QCOMPARE(service.papers().size(), 1);

        const QStringList tokens{desk.hall.token("one", "technician"), desk.hall.token("two", "technician")};
        const auto swap = [&](int who, const QString &node) {
            return desk.hall
                .on(QString::number(who), tokens[who],
                    {"floor", "swap", node, "--slot", "PSU 9", "--kind", "psu", "--new", "PSU0000042", "--yes"})
                .status;
        };
        for (const int who : {0, 1}) {
            QCOMPARE(desk.hall.on(QString::number(who), tokens[who], {"sync"}).status, 0);
        }
        console.loseHub();
        QCOMPARE(swap(0, kAmiNode), 0);
        QCOMPARE(swap(1, kSupermicroNode), 0);
        console.regainHub();
        for (const int who : {0, 1}) {
            QCOMPARE(desk.hall.on(QString::number(who), tokens[who], {"sync"}).status, 0);
        }
        console.window.openTab("shift", "conflicts");
        console.clickRow("conflictsList", "One part in two slots");
        const int right = console.column("conflictsList", 1).first().contains(kAmiNode) ? 0 : 1;
        console.click("settle");
        console.awaitWords("PSU0000042 is in " + kSupermicroNode + ", PSU 9 (two,");
        console.find<QComboBox>("side")->setCurrentIndex(right);
        console.type("reason", "I looked");
        console.confirm();
        AWAIT(console.cells("conflictsList").isEmpty());
        console.window.openTab("floor", "parts");
        console.awaitCells("partsList", R"(Fitted\|)" + kAmiNode + R"( PSU 9\|)");
    }

    void l11EndsTheShiftWithAReport() {
        Desk desk;
        Laptop &console = desk.console;
        desk.fail(kAmiNode);
        console.window.openTab("reports", "shift");
        console.awaitCells("gpus_by_tenant", R"(Acme\|8\|0\|0\|8\|\nBorealis\|8\|8\|0\|0)");
        console.awaitCells("events", kAmiNode + ".*Still open");
        console.click("availability_percent");
        console.awaitWords("is not counted as available");
        for (const char *name : {"shift.pdf", "shift.xlsx", "shift.json"}) {
            console.click("exportReport");
            console.chooseFile(desk.hall.path(name));
            console.awaitWords(QString("Saved %1").arg(desk.hall.path(name)));
            console.awaitNoDialog();
        }
        const QString page = textOfPdf(desk.hall.path("shift.pdf"));
        QVERIFY2(page.isEmpty() || (page.contains(u"Time to detect") && page.contains(u"Borealis")), qPrintable(page));

        const QJsonValue shown = QJsonDocument::fromJson(contentsOf(desk.hall.path("shift.json")))[u"gpus_by_tenant"];
        const QJsonValue printed = desk.hall.on("night", desk.night, {"report", "shift"}).json;
        const QJsonValue radar =
            desk.hall.ask(desk.hall.token("Acme", "tenant"), "GET", "/radar/v1/availability?last=12h")
                .json.value(u"report");
        QCOMPARE(printed[u"gpus_by_tenant"], shown);
        QCOMPARE(radar[u"gpus"], shown[0]);
        QCOMPARE(radar[u"service"][u"outages"], printed[u"by_tenant"][1][u"outages"]);
        QCOMPARE(radar[u"service"][u"outages"], 1);
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestShiftLead)
#include "tst_shift_lead.moc"
