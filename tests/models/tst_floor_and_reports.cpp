#include "models/custody/CustodyRules.h"
#include "models/floor/Facts.h"
#include "models/floor/PartLedger.h"
#include "models/floor/Rma.h"
#include "models/floor/Scans.h"
#include "models/floor/Swaps.h"
#include "models/floor/WorkList.h"
#include "models/reports/Reports.h"
#include "models/shift/Checklists.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

const Instant kStart = std::chrono::sys_days(std::chrono::year(2027) / 3 / 27);

Action stated(int index, ActionKind kind, const QString &device, const TextMap &facts = {}) {
    const Instant at = kStart + (index * 1min);
    return {.id = QString::number(index) + device,
            .kind = kind,
            .deviceId = device,
            .createdAt = at,
            .facts = facts,
            .status = ActionStatus::Done,
            .startedAt = at,
            .endedAt = at};
}

/// One server of Acme's, adopted at the start, and watched all the while.
Snapshot served(Duration length) {
    Snapshot snapshot{.now = kStart + length};
    snapshot.fleet.put(Device{.id = "n",
                              .name = "n",
                              .role = "server",
                              .tenant = "Acme",
                              .lifecycle = Lifecycle::Available,
                              .custody = Custody::Customer,
                              .watch = {.isWatched = true, .since = kStart}});
    snapshot.fleet.put(stated(0, ActionKind::Adopt, "n"));
    snapshot.fleet.takeStatus({.at = snapshot.now, .validUntil = snapshot.now + 1min});
    return snapshot;
}

Incident incident(const char *id, RuleSubject subject, Duration from, Duration to) {
    return {
        .id = id,
        .deviceId = "n",
        .symptoms = {{.rule = {.subject = subject, .severity = Severity::Critical}, .firstAt = kStart + from - 6min}},
        .openedAt = kStart + from,
        .resolvedAt = kStart + to,
        .stage = IncidentStage::Resolved};
}

class TestFloorAndReports : public QObject {
    Q_OBJECT

private slots:
    void aScanNamesOneDeviceOrNone_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        for (const auto &[text, id] : {std::pair{"0012345", "a"},
                                       {"12345", ""},
                                       {" s/n: 0012345\r", "a"},
                                       {"]C10012345", "a"},
                                       {"００１２３４５", "a"},
                                       {"tag-9", "a"},
                                       {"001234", ""},
                                       {"SHARED", ""},
                                       {"N/A", ""},
                                       {"", ""},
                                       {"FLEET-N-B", "b"},
                                       {"R1", ""},
                                       {"node-a", ""},
                                       {"S777", "e"}}) {
            QTest::addRow("[%s]", qPrintable(QString(text).simplified())) << QString(text) << QString(id);
        }
    }

    void aScanNamesOneDeviceOrNone() {
        QFETCH(const QString, text);
        QFETCH(const QString, id);
        FleetState fleet;
        fleet.put(Rack{.id = "r", .name = "R1"});
        fleet.put(Device{.id = "a", .name = "node-a", .serial = "0012345", .assetTag = "TAG-9"});
        for (const auto &[own, serial] : {std::pair{"b", "SHARED"}, {"c", "shared"}, {"d", "N/A"}, {"e", "S777"}}) {
            fleet.put(Device{.id = own, .serial = serial});
        }
        const Scanned scanned = identifyScan(fleet, text, {"S", "S/N:"});
        QCOMPARE(scanned.device != nullptr ? scanned.device->id : QString(), id);
    }

    void aPartIsInOnePlaceOrInConflict() {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator random(seed);
            FleetState fleet;
            QMap<QString, QString> truth{{"n0", "P0000"}, {"n1", "P0001"}, {"n2", "P0002"}};
            for (int step = 0; step < 12; ++step) {
                const QString node = QString("n%1").arg(random.bounded(3));
                const QString part = QString("P000%1").arg(random.bounded(6));
                if (truth[node] == part) {
                    continue;
                }
                TextMap facts{
                    {fact::kKind, "gpu"}, {fact::kSlot, "s"}, {fact::kOld, truth[node]}, {fact::kSerial, part}};
                if (const QString from = truth.key(part); !from.isEmpty()) {
                    facts.insert({{fact::kFromDevice, from}, {fact::kFromSlot, "s"}});
                    truth[from].clear();
                }
                truth[node] = part;
                fleet.put(stated(step + 1, ActionKind::SwapPart, node, facts));
            }
            const PartLedger parts(fleet);
            QVERIFY2(parts.conflicts().isEmpty(), qPrintable(QString::number(seed)));
            for (const TrackedPart &part : parts.parts()) {
                const QList<Stay> stays = parts.staysOf(part.serial);
                const auto open = std::ranges::find_if(stays, &Stay::isOpen);
                QCOMPARE(open == stays.end() ? QString() : open->deviceId, truth.key(part.serial));
            }
        }
    }

    void whatABurnInFoundStaysWithThePart() {
        FleetState fleet;
        fleet.put(stated(0, ActionKind::SwapPart, "n",
                         {{fact::kSlot, "s"}, {fact::kOld, "OLD"}, {fact::kSerial, "NEW"}, {fact::kFinding, "Slow."}}));
        const PartLedger parts(fleet);
        QCOMPARE(findingAtRemoval(fleet, parts.staysOf("OLD").first()), "Slow.");
        QCOMPARE(findingAtRemoval(fleet, parts.staysOf("NEW").first()), "");
    }

    void aRemedysLoadTestIsNoBurnInForAHandover() {
        FleetState fleet = served(1h).fleet;
        const auto passes = [&fleet](int index, const char *incidentId) {
            Action test = stated(index, ActionKind::BurnIn, "n");
            test.incidentId = incidentId;
            fleet.put(test);
            return handoverEvidence(fleet, fleet.devices().value("n")).first().isMet();
        };
        QVERIFY(!passes(1, "fault"));
        QVERIFY(passes(2, ""));
        QVERIFY(passes(3, "fault"));
    }

    void aRepairWithNoIncidentKeepsItsAssigneeUntilItPasses() {
        Snapshot snapshot{.now = kStart + 1h};
        snapshot.fleet.put(Device{.id = "n", .role = "server", .lifecycle = Lifecycle::Repair});
        const auto assigneeAfter = [&snapshot](const Action &action) {
            snapshot.fleet.put(action);
            return repairsOf(snapshot, PartLedger(snapshot.fleet)).first().assignee();
        };
        QCOMPARE(assigneeAfter(stated(1, ActionKind::FloorNote, "n", assignmentTo(" tech ").facts)), "tech");
        QCOMPARE(assigneeAfter(stated(2, ActionKind::FloorNote, "n")), "tech");
        QCOMPARE(assigneeAfter(stated(3, ActionKind::BurnIn, "n")), "");
    }

    void namesLeaveNoTraceInAVendorsBundle() {
        QCOMPARE(Redactor({"Acme (EU)", "llm-7", ""})("Xid 79, pid=4, name=train.py, ACME (eu) ran LLM-7 not llm-70"),
                 "Xid 79, pid=4, name=[removed], [removed] ran [removed] not llm-70");
    }

    void unknownTimeIsNotAvailableAndOverlapsCountOnce() {
        qputenv("TZ", "Europe/Oslo"); // Its clocks go forward within the period.
        tzset();
        Snapshot snapshot = served(100h);
        snapshot.fleet.put(incident("a", RuleSubject::Hardware, 20h, 30h));
        snapshot.fleet.put(incident("b", RuleSubject::Hardware, 28h, 32h));
        snapshot.fleet.put(BlindSpell{"x", kStart + 31h, kStart + 40h});
        const QJsonObject report = reportOf(ReportKind::Availability, snapshot, {kStart - 24h, snapshot.now}).json();
        QCOMPARE(report[u"availability_percent"].toDouble(), 80);
        QCOMPARE(report[u"down_node_days"].toDouble(), 0.5);
        QCOMPARE(report[u"good_put_percent"].toDouble(), 79);
        QCOMPARE(report[u"error_budget_left_percent"].toDouble(), -3900.0);
        QCOMPARE(report[u"by_tenant"][0][u"tenant"], "Acme");

        Snapshot unwatched = served(100h);
        unwatched.now += 100h;
        QCOMPARE(reportOf(ReportKind::Availability, unwatched, {kStart, unwatched.now})
                     .json()[u"availability_percent"]
                     .toDouble(),
                 50);
    }

    void thePhasesAddUpToTheRepairTime() {
        Snapshot snapshot = served(100h);
        snapshot.fleet.put(incident("a", RuleSubject::Hardware, 1h, 11h));
        for (const auto &[kind, from, to] : {std::tuple{ActionKind::Drain, 1, 2},
                                             {ActionKind::Permit, 5, 5},
                                             {ActionKind::EndPermit, 7, 7},
                                             {ActionKind::BurnIn, 7, 11}}) {
            Action action = stated(from * 60, kind, "n");
            action.id += nameOf(kind);
            action.endedAt = kStart + (to * 1h);
            snapshot.fleet.put(action);
        }
        const QJsonObject report = reportOf(ReportKind::Repair, snapshot, {kStart, snapshot.now}).json();
        QList<double> phases;
        for (const auto &phase : report[u"phases"].toArray()) {
            phases.append(phase.toObject().value(u"mean_hours").toDouble());
        }
        QCOMPARE(phases, (QList<double>{0.1, 1, 3, 2, 4}));
        QCOMPARE(report[u"mttr_hours"].toDouble(), 10.1);
    }

    void aCheckComesDueAgainInItsNextPeriod() {
        Snapshot snapshot = served(1h); // A Saturday.
        for (const char *item : {"walk", "stock", "backup"}) {
            snapshot.fleet.put(stated(1, ActionKind::CheckDone, item, {{fact::kItem, item}}));
        }
        for (const auto &[days, done] : {std::pair{0, 3}, {1, 2}, {2, 1}, {5, 0}}) {
            snapshot.now = kStart + 1h + (days * 24h);
            QCOMPARE(
                std::ranges::count_if(checksOf(snapshot), [](const Check &check) { return check.done != nullptr; }),
                done);
        }
    }

    void aTraceThatCannotBeReadSaysWhy() {
        for (const char *file :
             {"", "{}", "[1]", R"([{"node_id": "a", "event_time": -1, "event_type": "fault_start"}])"}) {
            QVERIFY(ServiceRecord::ofTrace(file, 4, {}).failedWith(ErrorKind::Input));
        }
        QVERIFY(ServiceRecord::ofTrace(R"([{"node_id": "a", "event_time": 1, "event_type": "fault_start"}])", 0, {})
                    .failedWith(ErrorKind::Usage));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestFloorAndReports)
#include "tst_floor_and_reports.moc"
