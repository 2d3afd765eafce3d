#include "models/burnin/Assessment.h"
#include "models/burnin/Payload.h"
#include "models/burnin/Peers.h"
#include "models/burnin/TrialJudging.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QRandomGenerator>

#include <bit>

using namespace fleet;
using namespace fleet::test;

namespace {

PlannedTest nccl(TestScope scope) {
    return {.name = "nccl",
            .scope = scope,
            .command = "x",
            .judge = "nccl-tests",
            .duration = 1min,
            .compare = {{"busbw", 5}}};
}

/// A batch played out with no engine: each round starts all that is asked for, and `measure` gives its figure.
struct Play {
    Play(int nodes, const PlannedTest &test) {
        batch = {.plan = {.tests = {test}}, .attempts = 2, .sealedAt = Instant(1s)};
        for (int index = 0; index < nodes; ++index) {
            const QString name = QString("n%1").arg(index);
            sheets.append({.deviceId = name, .name = name, .rackId = QString::number(index / 5)});
        }
    }

    /// A figure under 300 fails by itself, as under a fixed limit.
    void run(const std::function<double(const QStringList &)> &measure, int mostRounds = 100) {
        for (outcome = assess(batch, sheets, trials); !outcome.requests.isEmpty() && rounds < mostRounds;
             outcome = assess(batch, sheets, trials)) {
            ++rounds;
            QSet<QString> busy;
            for (const TrialRequest &request : std::as_const(outcome.requests)) {
                for (const QString &id : request.deviceIds) {
                    wasDoubleBooked = wasDoubleBooked || busy.contains(id);
                    busy.insert(id);
                }
                const double value = measure(request.deviceIds);
                trials.append({.id = QString::number(trials.size()),
                               .test = request.test,
                               .purpose = request.purpose,
                               .deviceIds = request.deviceIds,
                               .subjectId = request.subjectId,
                               .status = TrialStatus::Judged,
                               .findings = value < 300 ? QList<TestFinding>{{TestVerdict::Fail, {}, "Slow."}}
                                                       : QList<TestFinding>(),
                               .samples = {{"busbw", {}, value}}});
            }
        }
    }

    [[nodiscard]] QStringList with(TestVerdict verdict) const {
        QStringList names;
        for (const TestSheet &sheet : outcome.sheets) {
            if (sheet.verdict() == verdict && !sheet.isWithdrawn) {
                names.append(sheet.name);
            }
        }
        return names;
    }

    TestBatch batch;
    QList<TestSheet> sheets;
    QList<Trial> trials;
    Assessment outcome;
    int rounds = 0;
    bool wasDoubleBooked = false;
};

auto slowWithAnyOf(const QStringList &bad, double value = 40) {
    return [bad, value](const QStringList &ids) {
        return std::ranges::any_of(bad, [&ids](const QString &id) { return ids.contains(id); }) ? value : 450;
    };
}

class TestAssessment : public QObject {
    Q_OBJECT

private slots:
    void findsOneSampleEightPerCentSlowInNoise() {
        const PlannedTest test{.compare = {{"gflops", 5}}};
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            QList<Sample> samples;
            for (int gpu = 0, count = random.bounded(8, 512); gpu < count; ++gpu) {
                samples.append({"gflops", gpuPart(gpu), 600'000 * (0.985 + random.bounded(0.03))});
            }
            QVERIFY2(findOutliers(samples, peerFloors(test, samples)).isEmpty(), qPrintable(QString::number(seed)));
            Sample &slow = samples[random.bounded(static_cast<int>(samples.size()))];
            slow.value = 600'000 * 0.92;
            const auto found = findOutliers(samples, peerFloors(test, samples));
            QVERIFY2(found.size() == 1 && found.first().part == slow.part, qPrintable(QString::number(seed)));
        }
    }

    void aWideSpreadOrAFewPeersFailNobody() {
        const PlannedTest test{.compare = {{"x", 5}}};
        QList<Sample> samples;
        for (const double value : {80, 100, 120, 90}) {
            samples.append({"x", {}, value});
        }
        QVERIFY(peerFloors(test, samples).isEmpty());
        samples.append({"x", {}, 110});
        QVERIFY(findOutliers(samples, peerFloors(test, samples)).isEmpty());
    }

    void bisectsToTheNodeInAboutLogRounds() {
        for (const unsigned nodes : {4U, 5U, 18U, 64U, 100U}) {
            for (unsigned bad = 0; bad < nodes; bad += 1 + (nodes / 20)) {
                Play play(static_cast<int>(nodes), nccl(TestScope::Cluster));
                play.run(slowWithAnyOf({QString("n%1").arg(bad)}));
                QCOMPARE(play.with(TestVerdict::Fail), {QString("n%1").arg(bad)});
                QCOMPARE(play.with(TestVerdict::Pass).size(), nodes - 1);
                // The first run, the search, and the rest proved together.
                QVERIFY2(play.rounds <= 2 + static_cast<int>(std::bit_width(nodes - 1)),
                         qPrintable(QString::number(play.rounds)));
            }
        }
    }

    void bisectsToTheLink() {
        QRandomGenerator random(1);
        for (int turn = 0; turn < 60; ++turn) {
            const int nodes = random.bounded(4, 65);
            const int one = random.bounded(nodes - 1);
            const QStringList ends{QString("n%1").arg(one), QString("n%1").arg(random.bounded(one + 1, nodes))};
            Play play(nodes, nccl(TestScope::Cluster));
            play.run([&ends](const QStringList &ids) {
                return ids.contains(ends.first()) && ids.contains(ends.last()) ? 40 : 450;
            });
            QCOMPARE(play.with(TestVerdict::Fail), ends);
            QCOMPARE(play.with(TestVerdict::Pass).size(), nodes - 2);
            VERIFY_HAS(play.outcome.sheets[one].findings({}).first().text, "link from " + ends.join(" to "));
            QVERIFY2(play.rounds <= 6 + static_cast<int>(std::bit_width(static_cast<unsigned>(nodes - 1))),
                     qPrintable(QString::number(play.rounds)));
        }
    }

    void failsExactlyTheFaultyWhateverTheGroups() {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const int nodes = random.bounded(4, 40);
            QStringList bad;
            for (int index = 0; index < nodes; ++index) {
                if (random.bounded(6) == 0 && bad.size() < std::min(4, nodes - 2)) {
                    bad.append(QString("n%1").arg(index));
                }
            }
            Play play(nodes, nccl(static_cast<TestScope>(1 + (seed % 3))));
            play.run(slowWithAnyOf(bad));
            QVERIFY2(play.with(TestVerdict::Fail) == bad && play.with(TestVerdict::Pass).size() == nodes - bad.size() &&
                         !play.wasDoubleBooked,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(play.with(TestVerdict::Fail).join(u' '))));
        }
    }

    void aPairThatIsOnlySlowerThanItsPeersIsFound() {
        Play play(14, nccl(TestScope::Pair));
        play.run(slowWithAnyOf({"n5"}, 414));
        QCOMPARE(play.with(TestVerdict::Fail), {"n5"});
    }

    void blamesNobodyWhenItCannotTell() {
        Play two(2, nccl(TestScope::Pair));
        two.run(slowWithAnyOf({"n0"}));
        QCOMPARE(two.with(TestVerdict::Incomplete), QStringList({"n0", "n1"}));

        Play all(16, nccl(TestScope::Cluster));
        all.run([](const QStringList &) { return 40; });
        QCOMPARE(all.with(TestVerdict::Incomplete).size(), 16);
        QVERIFY(std::ranges::all_of(all.outcome.sheets, &TestSheet::isDecided));

        Play spine(16, nccl(TestScope::Cluster));
        spine.run([](const QStringList &ids) { return ids.size() > 8 ? 40 : 450; });
        QCOMPARE(spine.with(TestVerdict::Incomplete).size(), 16);
        VERIFY_HAS(spine.outcome.sheets.first().findings({}).first().text, "well in smaller groups");
    }

    void aNodeThatLeavesMidSearchTakesNobodyWithIt() {
        for (int leaver = 0; leaver < 12; ++leaver) {
            Play play(12, nccl(TestScope::Cluster));
            play.run(slowWithAnyOf({"n7"}), 1 + (leaver % 3));
            play.sheets[leaver].isWithdrawn = true;
            play.run(slowWithAnyOf({"n7"}));
            QCOMPARE(play.with(TestVerdict::Fail), leaver == 7 ? QStringList() : QStringList{"n7"});
            QCOMPARE(play.with(TestVerdict::Pass).size(), leaver == 7 ? 11 : 10);
        }
    }

    void aTestWithNoPartnerIsNeverAPass() {
        Play play(1, nccl(TestScope::Pair));
        play.run(slowWithAnyOf({}));
        QCOMPARE(play.with(TestVerdict::Warn), {"n0"});
        play.sheets[0].earlier = {{.test = "nccl", .findings = {{TestVerdict::Fail}}}};
        play.run(slowWithAnyOf({}));
        QCOMPARE(play.with(TestVerdict::Incomplete), {"n0"});
    }

    void aSlowNodeDoesNotPassByBeingTestedAlone() {
        Play first(8, nccl(TestScope::Node));
        first.run(slowWithAnyOf({"n0"}, 414));
        QCOMPARE(first.with(TestVerdict::Fail), {"n0"});
        Play again(1, nccl(TestScope::Node));
        again.sheets[0].earlier = inheritance(first.outcome.sheets[0], first.batch.plan, again.batch.plan, true);
        again.run(slowWithAnyOf({"n0"}, 414));
        QCOMPARE(again.with(TestVerdict::Fail), {"n0"});
    }

    void judgesTheWayThatACommandEnded_data() {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("words");
        QTest::newRow("good") << QByteArray("rate 9\ndone\n@@fleet exit 0\n") << "pass" << "";
        QTest::newRow("slow") << QByteArray("rate 4\ndone\n@@fleet exit 0\n") << "fail" << "under the limit";
        QTest::newRow("no figure") << QByteArray("done\n@@fleet exit 0\n") << "incomplete" << "rate";
        QTest::newRow("cut off") << QByteArray("rate 9\ndone\n") << "incomplete" << "ends before";
        QTest::newRow("cut in its status")
            << QByteArray("rate 9\ndone\n@@fleet exit 0") << "incomplete" << "ends before";
        QTest::newRow("empty") << QByteArray("\n@@fleet exit 0\n") << "incomplete" << "";
        QTest::newRow("hung") << QByteArray("rate 9\ndone\n@@fleet exit 124\n") << "incomplete" << "hung";
        QTest::newRow("missing") << QByteArray("sh: 1: x: not found\n@@fleet exit 127\n") << "incomplete"
                                 << "x: not found";
        QTest::newRow("said no") << QByteArray("rate 9\ndone\n@@fleet exit 1\n") << "fail" << "exit status 1";
    }

    void judgesTheWayThatACommandEnded() {
        QFETCH(const QByteArray, output);
        QFETCH(const QString, verdict);
        QFETCH(const QString, words);
        const PlannedTest test{.name = "own",
                               .judge = PlannedTest::kPatternJudge,
                               .patterns = {.expect = "^done", .figures = {{"rate", "rate (\\d+)"}}},
                               .duration = 1s,
                               .limits = {{.figure = "rate", .min = 5}}};
        const Trial trial = judgeTrial({}, test, {.output = output, .nodes = {{}}});
        QCOMPARE(nameOf(verdictOf(trial.findings)), verdict);
        VERIFY_HAS(trial.findings.value(0).text, words);
    }

    void namesReachACommandAsText() {
        const QString name = "a'b\"; $(echo x) `id`\n\\";
        const PlannedTest test{.name = "own", .command = "printf %s \"$FLEET_NODE|$FLEET_PEER\"", .duration = 1s};
        QProcess shell;
        shell.start("sh", {"-c", payloadFor(test, {{.name = name}, {.hostAddress = "[::1]:2222"}}, 0)});
        QVERIFY(shell.waitForFinished());
        const PayloadOutput output = splitPayloadOutput(shell.readAllStandardOutput());
        QCOMPARE(output.tool, name.toUtf8() + "|::1");
        QCOMPARE(output.exitStatus, 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestAssessment)
#include "tst_assessment.moc"
