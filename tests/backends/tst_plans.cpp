#include "backends/yaml/SettingsFile.h"
#include "models/burnin/Plan.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

Result<Plan> planOf(const QByteArray &yaml, const QString &name = "own") {
    const QTemporaryDir store;
    save(store.filePath("plans/" + name + ".yaml"), yaml);
    return SettingsFile(store.filePath("site.yaml")).plan(name);
}

class TestPlans : public QObject {
    Q_OBJECT

private slots:
    void theShippedPlansAreWholeAndTheirCommandsParse() {
        SettingsFile source("/nowhere/site.yaml");
        QCOMPARE(source.planNames(), QStringList({"24-hour", "gpu-retest", "host-retest", "quick", "standard"}));
        QVERIFY(must(source.plan("quick")).duration() < 30min);
        const Duration day = must(source.plan("24-hour")).duration();
        QVERIFY(day >= 24h && day < 25h);
        for (const QString &name : source.planNames()) {
            for (const PlannedTest &test : must(source.plan(name)).tests) {
                QCOMPARE(QProcess::execute("sh", {"-nc", test.command + u'\n' + test.partner}), 0);
            }
        }
    }

    void theManualsExampleLoads() {
        const QByteArray page = contentsOf(FLEET_SOURCE_DIR "/docs/adding-a-test.md");
        const qsizetype start = page.indexOf("```yaml\n") + 8;
        const Plan plan = must(planOf(page.sliced(start, page.indexOf("```", start) - start)));
        QCOMPARE(plan.tests[plan.tests.size() - 2].judge, PlannedTest::kPatternJudge);
    }

    void aSitesPlanMayExtendTheOneThatItReplaces() {
        const Plan plan = must(planOf("\xEF\xBB\xBF"
                                      "extends: standard\r\nskip: hpl\r\ndurations: {gemm: 2h}\r\n",
                                      "standard"));
        QVERIFY(plan.test("hpl") == nullptr);
        QCOMPARE(plan.test("gemm")->duration, 2h);
        QCOMPARE(plan.test("gemm")->timeLimit(), 4h + 10min);
        QVERIFY(plan.tests.first().isSweep() && plan.tests.last().isSweep());
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("words");
        const auto test = [](const char *more) {
            return "tests:\n  - {name: t, command: x, duration: 1m, " + QByteArray(more) + "}\n";
        };
        QTest::newRow("empty") << QByteArray() << "0 tests";
        QTest::newRow("key") << test("judge: fio, limitz: []") << "\"limits\"";
        QTest::newRow("judge") << test("judge: fioo") << "no judge \"fioo\"";
        QTest::newRow("scope") << test("judge: fio, scope: hall") << "one of: node, pair";
        QTest::newRow("timeout") << test("judge: fio, timeout: 30s") << "timeout";
        QTest::newRow("limit") << test("judge: fio, limits: {figure: x}") << "a min or a max";
        QTest::newRow("fraction") << test("judge: fio, compare: {x: 0.05}") << "per cent";
        QTest::newRow("pattern") << test("judge: patterns, patterns: {expect: '('}") << "The test \"t\"";
        QTest::newRow("partner") << test("judge: fio, partner: y") << "runs on one node";
        QTest::newRow("twice") << test("judge: fio") + test("judge: fio").sliced(7) << "Two tests";
        QTest::newRow("skip") << QByteArray("extends: quick\nskip: [gem]") << "no test \"gem\"";
        QTest::newRow("base") << QByteArray("extends: ../site") << "no burn-in plan";
    }

    void mistakesAreNamed() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QString, words);
        const auto plan = planOf(yaml);
        QVERIFY(!plan);
        VERIFY_HAS(plan.error().text(), words);
    }

    void aCircleEnds() {
        const QTemporaryDir store;
        save(store.filePath("plans/a.yaml"), "extends: b");
        save(store.filePath("plans/b.yml"), "extends: a");
        VERIFY_HAS(SettingsFile(store.filePath("site.yaml")).plan("a").error().cause, "circle");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestPlans)
#include "tst_plans.moc"
