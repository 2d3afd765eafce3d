#include "models/engine/Guards.h"
#include "models/fleet/Query.h"
#include "models/workflows/Catalogue.h"
#include "models/workflows/ProfileCheck.h"
#include "tests/support/Inventory.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

FleetState hall() {
    FleetState fleet;
    importInto(fleet, {"name,site,rack,status,tenant,nvlink_domain,cluster,bmc_address,bmc_mac,role,position\n"
                       "a,S,R1,active,,,,192.0.2.1,0a:1b:2c:3d:4e:5f,server,1\nb,S,R1,active,,,,192.0.2.2,,server,2\nc,"
                       "S,R1,active,,,,192.0.2.3,,server,3\n"
                       "d,S,R2,active,,nvl,,192.0.2.4,,server,\ne,S,R3,active,,nvl,,192.0.2.5,,server,\nleased,S,R4,"
                       "active,Blue Sky,,,192.0.2.6,,server,\n"
                       "new,S,R1,planned,,,,192.0.2.7,,server,\nblind,S,R1,planned,,,,,,switch,\nx,S,R5,active,,,big,"
                       "192.0.2.8,,server,\ny,S,R6,active,,,big,192.0.2.9,,server,\n"});
    return fleet;
}

/// The guard that holds each device, or "none".
QString guardsFor(const FleetState &fleet, const Settings &settings, ActionKind kind, const QString &names,
                  const QString &actor = "ann") {
    QStringList ids;
    for (const QString &name : names.split(u' ')) {
        ids.append(named(fleet, name).id);
    }
    QStringList guards;
    for (const PreviewRow &row : preview(fleet, settings, {kind, actor, "why"}, ids, Instant(1h))) {
        guards.append(nameOf(row.ruling.guard));
    }
    return guards.join(u' ');
}

QString gpuFinding(const QStringList &filled, const QStringList &absent = {}) {
    Hardware hardware;
    for (const QString &slot : filled + absent) {
        hardware.parts.append({.kind = PartKind::Gpu, .slot = slot, .isAbsent = absent.contains(slot)});
    }
    return compareWithProfile({.gpus = 4}, hardware, {}).value(0).text;
}

class TestRules : public QObject {
    Q_OBJECT

private slots:
    void queries_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("names");
        QTest::newRow("a field") << "rack:r1 server:no" << "blind";
        QTest::newRow("choices and negation") << "rack:R1,R2 -lifecycle:planned name!=b" << "a c d";
        QTest::newRow("a wildcard") << "name:l*d" << "leased";
        QTest::newRow("quotes") << "tenant:\"blue sky\"" << "leased";
        QTest::newRow("a quoted star is a star") << "name:\"*\"" << "";
        QTest::newRow("a number") << "position>=2" << "b c";
        QTest::newRow("or") << "name:a or cluster:big or" << "a x y";
        QTest::newRow("a MAC") << "0A-1B-2C-3D-4E-5F" << "a";
        QTest::newRow("a URL") << "https://192.0.2.4" << "d";
        QTest::newRow("a blank") << "bmc:\"\"" << "blind";
    }
    void queries() {
        QFETCH(const QString, query);
        QFETCH(const QString, names);
        const FleetState fleet = hall();
        QStringList found;
        for (const auto &device : fleet.devices()) {
            if (must(Query::parse(query)).matches(*device, {fleet, {}, 1h})) {
                found.append(device->name);
            }
        }
        QCOMPARE(found.join(u' '), names);
    }

    void aWrongQuerySaysHowToMendIt() {
        VERIFY_HAS(Query::parse("lifecyle:planned").error().remedy, "lifecycle");
        VERIFY_HAS(Query::parse("health:fine").error().remedy, "degraded");
        for (const QString &wrong :
             {QString("name:\"open"), QString("position>high"), QString("name>a"), QString(5000, u'a')}) {
            QVERIFY(Query::parse(wrong).failedWith(ErrorKind::Usage));
        }
    }

    void oldHealthIsUnknown() {
        const Device device{.reportedHealth = Health::Ok, .observed = {.at = Instant(1h)}};
        QCOMPARE(device.healthAt(Instant(2h), 1h), Health::Ok);
        QCOMPARE(device.healthAt(Instant(2h + 1ms), 1h), Health::Unknown);
    }

    void budgetsHoldTheRest() {
        QCOMPARE(guardsFor(hall(), {}, ActionKind::PowerCycle, "a b c d e new"), "none none budget none budget none");
        QCOMPARE(guardsFor(hall(), {.budgets = {.cluster = 1}}, ActionKind::PowerOff, "x y"), "none budget");
        QCOMPARE(guardsFor(hall(), {.breaker = {.limit = 2}}, ActionKind::PowerCycle, "a d x"), "none none breaker");
    }

    void stateCustodyRoleAndReadOnlyGuard() {
        QCOMPARE(guardsFor(hall(), {}, ActionKind::Enrol, "new a blind"), "none state state");
        QCOMPARE(guardsFor(hall(), {}, ActionKind::PowerCycle, "leased"), "custody");
        QCOMPARE(guardsFor(hall(), {}, ActionKind::Adopt, "leased"), "none");
        const Settings roles{.roles = {{"ann", Role::Technician}}};
        QCOMPARE(guardsFor(hall(), roles, ActionKind::PowerCycle, "a"), "role");
        QCOMPARE(guardsFor(hall(), roles, ActionKind::Cordon, "a"), "none");
        QCOMPARE(guardsFor(hall(), roles, ActionKind::Cordon, "a", "stranger"), "role");
        const Settings readOnly{.sites = {{"s", {.isReadOnly = true}}}};
        for (const ActionTraits &traits : entriesOf(ActionKind{})) {
            if (traits.reach > Reach::Reads) {
                QCOMPARE(guardsFor(hall(), readOnly, traits.value, "new"), "read-only");
            }
        }
        QCOMPARE(guardsFor(hall(), readOnly, ActionKind::Adopt, "a"), "none");
    }

    void theDeciderFollowsTheHistory() {
        const Workflow workflow = workflowFor({.kind = ActionKind::Enrol}, {}, {});
        QList<StepRecord> history{{.status = StepStatus::Done},
                                  {.status = StepStatus::Skipped},
                                  {.status = StepStatus::Running, .wakeAt = Instant(5s)}};
        QVERIFY(decide(workflow, history, false, Instant(4s)).kind == Decision::Kind::Sleep);
        QVERIFY(decide(workflow, history, false, Instant(5s)).kind == Decision::Kind::RunStep);
        QCOMPARE(decide(workflow, history, false, Instant(5s)).step, 2);
        QCOMPARE(decide(workflow, history, true, Instant(4s)).status, ActionStatus::Cancelled);
        history.last().status = StepStatus::Failed;
        QCOMPARE(decide(workflow, history, false, {}).status, ActionStatus::Failed);
        // What has been done cannot be cancelled.
        QCOMPARE(
            decide(workflow, QList<StepRecord>(workflow.steps.size(), {.status = StepStatus::Done}), true, {}).status,
            ActionStatus::Done);
    }

    void retriesBackOffAndNeverRepeatALogin() {
        const auto after = [](int failures, ErrorKind kind) {
            return retryTime({}, {.failures = failures}, kind, {.bmc = {.retryDelay = 1s}}, {});
        };
        QCOMPARE(after(1, ErrorKind::Unreachable), Instant(1s));
        QCOMPARE(after(2, ErrorKind::Unreachable), Instant(2s));
        QVERIFY(!after(3, ErrorKind::Unreachable));
        QCOMPARE(after(3, ErrorKind::Busy), Instant(16s));
        QVERIFY(!after(1, ErrorKind::Login) && !after(1, ErrorKind::Mismatch));
    }

    void findingsNameTheEmptySlot() {
        QCOMPARE(gpuFinding({"GPU_1", "GPU_2", "GPU_4"}, {"GPU_3"}), "3 of 4 GPUs; slot 3 is empty");
        QCOMPARE(gpuFinding({"GPU1", "GPU4"}), "2 of 4 GPUs; slots 2, 3 are empty");
        QCOMPARE(gpuFinding({"GPU0", "GPU1", "GPU2"}), "3 of 4 GPUs; slot 3 is empty");
        QCOMPARE(gpuFinding({"GPU1", "GPU2", "GPU3"}), "3 of 4 GPUs"); // Slot 0 or slot 4: no guess.
        QCOMPARE(gpuFinding({"GPU1", "GPU2", "GPU3", "GPU4"}), "");
    }

    void firmwareIsHeldToItsBaseline() {
        const auto findings = [](const QString &version) {
            return compareWithProfile({.firmware = {{"bios", "1.9"}}}, {}, {.biosVersion = version}).size();
        };
        QCOMPARE(findings("v1.10"), 0);
        QCOMPARE(findings("1.8.2"), 1);
        QCOMPARE(findings({}), 1);
    }

    void theDocsShowTheStateTables() {
        const QString page = contentsOf(FLEET_SOURCE_DIR "/docs/states.md");
        if (!page.contains(stateDiagrams())) {
            std::puts(qPrintable(stateDiagrams())); // A failure's own message is cut short.
            QFAIL("docs/states.md must hold the diagrams above.");
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRules)
#include "tst_rules.moc"
