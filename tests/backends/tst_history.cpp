#include "backends/history/Backlog.h"
#include "backends/history/HistoryFiles.h"
#include "backends/sql/Database.h"
#include "models/base/Text.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>
#include <thread>

using namespace fleet;
using namespace fleet::test;

namespace {

constexpr Instant kStart{1'800'000'000'000ms};
const WatchedPart kGpu{"GPU-aa", "GPU 0", "0000:18:00.0", "H100"};

SignalReport reading(const QString &node, Duration after, double value, Metric metric = Metric::GpuTemperature) {
    return {.deviceId = node, .at = kStart + after, .parts = {kGpu}, .measures = {{metric, 0, value}}};
}

SignalReport failure(const QString &node, Duration after) {
    return {.deviceId = node, .at = kStart + after, .failure = "Connection refused."};
}

/// Values that do not compress.
SignalReport noise(const QString &node, Duration after, QRandomGenerator &random, int width = 100) {
    SignalReport report{.deviceId = node, .at = kStart + after};
    for (int part = 0; part < width; ++part) {
        report.parts.append({number(part), "GPU " + number(part)});
        report.measures.append({Metric::GpuPower, static_cast<qint16>(part), random.bounded(1e6)});
    }
    return report;
}

/// "0:40 30:gap", in seconds.
QString traceOf(History &history, const QString &node, Metric metric = Metric::GpuTemperature, Duration from = 0s) {
    QStringList words;
    must(history.traces({{node}, {metric}, kStart + from, Instant::max()}, [&](Metric, const QList<Trace> &traces) {
        for (const TracePoint &point : traces.first().points) {
            words.append(number((point.at - kStart) / 1s) + u':' +
                         (std::isnan(point.value) ? QString("gap") : number(point.value)));
        }
        return true;
    }));
    return words.join(u' ');
}

QString textOf(const SignalReport &report) {
    QStringList words{number((report.at - kStart).count()), report.deviceId, nameOf(report.source), report.failure};
    for (const Measure &measure : report.measures) {
        words.append(QString("%1/%2=%3")
                         .arg(nameOf(measure.metric), report.parts.value(measure.part).id,
                              QString::number(measure.value, 'g', 17)));
    }
    for (const SignalLine &line : report.lines) {
        words.append(line.text + u'*' + number(line.count));
    }
    return joinFilled(words, " ");
}

QStringList replayOf(History &history, Instant from = {}, Instant to = Instant::max()) {
    QStringList all;
    must(history.replay(from, to, [&all](const SignalReport &report) {
        all.append(textOf(report));
        return true;
    }));
    return all;
}

/// What tests/stores/history-1 was made from.
void fillSample(History &history) {
    for (int step = 0; step < 60; ++step) {
        SignalReport report = reading("n1", step * 30s, 40 + (step * 0.25));
        report.measures +=
            {{Metric::EccCorrected, 0, step < 50 ? 0.0 : 3.0}, {Metric::GpuEnergy, 0, 1e17 + (step * 64)}};
        history.append(report, step == 20);
    }
    must(history.flush({}, kStart));
    history.append(failure("n1", 30min), false);
    history.append(
        {.deviceId = "n1", .source = SignalSource::KernelLog, .at = kStart + 1s, .lines = {{kStart, "Xid 79"}}}, false);
    history.append({{"412", "hpc", "train", "ann", {"n1"}, kStart, kStart + 1min}});
    must(history.flush({}, kStart));
}

class TestHistory : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<History> m_history;

    [[nodiscard]] QString folder() const { return m_folder->filePath("history"); }
    [[nodiscard]] QString file() const { return folder() + "/history.db"; }
    void keep(const QList<SignalReport> &reports, bool isStale = false) {
        for (const SignalReport &report : reports) {
            m_history->append(report, isStale);
            must(m_history->flush({}, kStart));
        }
    }

private slots:
    void init() {
        m_history.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_history = openHistory(folder());
    }

    void leavesNoFolderUntilThereIsNews() {
        must(m_history->flush({}, kStart));
        QVERIFY(must(m_history->latest({})).isEmpty());
        QVERIFY(replayOf(*m_history).isEmpty());
        QVERIFY(!QFile::exists(folder()));
    }

    void showsSilenceFailureAndFrozenReadingsAsGaps() {
        keep({reading("n1", 0s, 40), reading("n1", 30s, 41), reading("n1", 90s, 42), reading("n1", 600s, 43),
              failure("n1", 630s), failure("n1", 660s), reading("n1", 690s, 44)});
        keep({reading("n1", 720s, 44)}, true);
        keep({reading("n1", 750s, 45), reading("n1", 780s, 300, Metric::GpuPower), reading("n1", 810s, 46)});
        QCOMPARE(traceOf(*m_history, "n1"),
                 "0:40 30:41 90:42 120:gap 600:43 630:gap 690:44 720:gap 750:45 780:gap 810:46");
    }

    void joinsPastReadingsThatAreFurtherApartThanTheInterval() {
        keep({reading("n1", 20min + 30s, 9)});
        for (int step = 0; step < 5; ++step) {
            m_history->append(reading("n1", step * 5min, step), false);
        }
        must(m_history->flush({}, kStart));
        QCOMPARE(traceOf(*m_history, "n1"), "0:0 300:1 600:2 900:3 1200:4 1230:9");
        QCOMPARE(must(m_history->latest({"n1"}))["n1"].first().report.measures.first().value, 9.0);
    }

    void givesCountersAsRises() {
        Duration after{};
        for (const double total : {100, 100, 107, 2, 5}) {
            keep({reading("n1", std::exchange(after, after + 30s), total, Metric::EccCorrected)});
        }
        QCOMPARE(traceOf(*m_history, "n1", Metric::EccCorrected), "30:0 60:7 90:2 120:3");
        QCOMPARE(traceOf(*m_history, "n1", Metric::EccCorrected, 60s), "60:7 90:2 120:3");
    }

    void keepsTheLastReadingBesideALaterFailure() {
        keep({reading("n1", 0s, 40), failure("n1", 30s), failure("", 30s), reading("n2", 30s, 50)});
        const auto latest = must(openHistory(folder())->latest({}));
        QCOMPARE(latest.size(), 3);
        QCOMPARE(textOf(latest["n1"].first().report), textOf(reading("n1", 0s, 40)));
        QCOMPARE(latest["n1"].first().failure, "Connection refused.");
        QCOMPARE(latest["n1"].first().triedAt, kStart + 30s);
        QCOMPARE(latest[""].first().failure, "Connection refused.");
        keep({reading("n1", 60s, 41)});
        QCOMPARE(must(m_history->latest({"n1"})).keys(), QStringList{"n1"});
        QCOMPARE(must(m_history->latest({"n1"}))["n1"].first().failure, "");
    }

    void mergesWhatSourcesKnowOfAPartAndKeepsItsReplacementApart() {
        const auto bmc = [](Duration after, const QString &serial) {
            return SignalReport{
                "n1", SignalSource::Bmc, kStart + after, {{"SXM1", "SXM1", kGpu.pciAddress, {}, "1", serial}}};
        };
        SignalReport swapped = reading("n1", 1h, 40);
        swapped.parts.first().id = "GPU-bb";
        keep({bmc(0s, "S-old"), reading("n1", 0s, 40), swapped, bmc(1h, "S-new"), reading("n2", 2h, 40)});
        const QList<WatchedPart> expected{{"GPU-bb", "GPU 0", kGpu.pciAddress, "H100", "1", "S-new"},
                                          {"GPU-aa", "GPU 0", kGpu.pciAddress, "H100", "1", "S-old"}};
        QCOMPARE(must(m_history->parts("n1")), expected);
        QCOMPARE(must(m_history->devicesWithPart("gpu-AA")), (QStringList{"n2", "n1"}));
        QCOMPARE(must(m_history->devicesWithPart("s-OLD")), QStringList{"n1"});
        QCOMPARE(must(m_history->devicesWithPart("")), QStringList());
    }

    void keepsOneRecordForEachRunOfAJob() {
        for (const JobSighting &job : QList<JobSighting>{{"7", "hpc", "a", "ann", {"n1"}, kStart, kStart + 1min},
                                                         {"7", "hpc", "a", "ann", {"n1"}, kStart + 1s, kStart + 9min},
                                                         {"7", "hpc", "a", "ann", {"n2"}, kStart + 1h, kStart + 2h}}) {
            m_history->append({job});
            must(m_history->flush({}, kStart));
        }
        const auto jobs = must(m_history->jobs(kStart + 5min, kStart + 3h));
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs[0].deviceIds, QStringList{"n2"});
        QCOMPARE(jobs[1].startedAt, kStart);
        QCOMPARE(jobs[1].lastSeenAt, kStart + 9min);
        QVERIFY(must(m_history->jobs(kStart + 10min, kStart + 20min)).isEmpty());
    }

    void replaysWhatWasAppended_data() {
        QTest::addColumn<int>("flushEvery");
        for (const int every : {1, 7, 5000}) {
            QTest::addRow("flushed every %d", every) << every;
        }
    }
    /// In any order, with layouts that come and go, through merges and restarts.
    void replaysWhatWasAppended() {
        QFETCH(const int, flushEvery);
        QRandomGenerator random(flushEvery);
        QList<int> steps(900);
        std::iota(steps.begin(), steps.end(), 0);
        std::shuffle(steps.begin(), steps.begin() + 300, random);
        QStringList expected(steps.size());
        for (const int step : steps) {
            SignalReport report =
                reading("n" + number(random.bounded(3)), step * 1s, random.bounded(-9000, 9000) / 8.0);
            report.measures += {{Metric::GpuXid, 0, step % 97 == 0 ? 79.0 : 0.0},
                                {Metric::RdmaTraffic, -1, std::ldexp(random.bounded(1.0), 70)},
                                {Metric::GpuClock, 0, random.bounded(1'000'000'000) / 1e6}};
            report.measures.resize(random.bounded(4) == 0 ? random.bounded(4) : 4);
            report.parts.first().id += random.bounded(20) == 0 ? "é" : "";
            if (report.measures.isEmpty()) {
                report.failure = step % 2 == 0 ? "It's \"down\"." : "";
                report.lines = {{.text = "line " + number(step), .count = step + 1}};
            }
            expected[step] = textOf(report);
            m_history->append(report, false);
            if (step % flushEvery == 0) {
                must(m_history->flush({}, kStart));
                m_history = step % 100 == 0 ? openHistory(folder()) : std::move(m_history);
            }
        }
        must(m_history->flush({}, kStart));
        QCOMPARE(replayOf(*m_history), expected);
        QCOMPARE(replayOf(*m_history, kStart + 100s, kStart + 499s), expected.mid(100, 400));
        int taken = 0;
        must(m_history->replay({}, Instant::max(), [&taken](const SignalReport &) { return ++taken < 5; }));
        QCOMPARE(taken, 5);
    }

    void leavesOutMeasuresThatMeanNothing() {
        SignalReport report = reading("n1", 0s, 40);
        report.measures += {{Metric::GpuPower, 0, NAN}, {Metric::GpuPower, 5, 1}, {Metric::GpuPower, -2, 1}};
        keep({report});
        QCOMPARE(replayOf(*m_history), QStringList{textOf(reading("n1", 0s, 40))});
    }

    void forgetsWhatIsTooOld() {
        keep({reading("n1", 0s, 40), reading("n1", 2h, 41)});
        m_history->append({{"7", "hpc", "a", "ann", {"n1"}, kStart, kStart + 1min}});
        must(m_history->flush({.retention = 1h}, kStart + 2h));
        QCOMPARE(traceOf(*m_history, "n1"), "7200:41");
        QVERIFY(must(m_history->jobs({}, Instant::max())).isEmpty());
        must(m_history->flush({.retention = 1h}, kStart + 9h));
        keep({reading("n1", 9h, 42)}); // Its layout went with its last block.
        QCOMPARE(traceOf(*m_history, "n1"), "32400:42");
    }

    void staysWithinItsSizeAtTheCostOfTheNodeThatFloods() {
        QRandomGenerator random(1);
        keep({reading("quiet", 0s, 40)});
        for (int step = 0; step < 6000; ++step) {
            m_history->append(noise("loud", step * 1s, random), false);
            if (step % 100 == 99) {
                must(m_history->flush({.maxHistoryMib = step < 4000 ? 4096 : 1}, kStart));
            }
        }
        m_history = openHistory(folder());
        QVERIFY2(QFileInfo(file()).size() < 1.25 * (1 << 20), qPrintable(number(QFileInfo(file()).size())));
        QCOMPARE(traceOf(*m_history, "quiet"), "0:40");
        QCOMPARE(replayOf(*m_history, kStart + 1s, kStart + 4000s).size(), 0);
        QCOMPARE(replayOf(*m_history, kStart + 5500s).size(), 500);
    }

    void aFloodFillsOnlyItsOwnShareOfTheBuffer() {
        constexpr size_t kRoom = 256 << 10;
        history::Backlog backlog(kRoom);
        QRandomGenerator random(1);
        for (int step = 0; step < 5000; ++step) {
            backlog.add(noise("loud", step * 1ms, random, 20), false);
            if (step % 100 == 0) {
                backlog.add(reading("quiet", step * 1ms, 40), false);
            }
        }
        const history::News news = backlog.take();
        QVERIFY(news.bytes <= kRoom);
        size_t quietRows = 0;
        for (const auto &[layout, block] : news.streams.back().blocks) {
            quietRows += history::BlockReader(block.bytes, layout).rows().size();
        }
        QCOMPARE(quietRows, 50U);
    }

    void survivesATornTail() {
        keep({reading("n1", 0s, 40), reading("n1", 30s, 41), reading("n1", 60s, 42)});
        const QString copy = m_folder->filePath("copy");
        save(copy + "/history.db", contentsOf(file()));
        save(copy + "/history.db-wal", contentsOf(file() + "-wal").chopped(100));
        m_history = openHistory(copy);
        keep({reading("n1", 90s, 43)});
        QCOMPARE(traceOf(*m_history, "n1"), "0:40 30:41 90:43");
    }

    void setsADamagedFileAside() {
        save(file(), QByteArray(40'000, 'x'));
        VERIFY_HAS(m_history->latest({}).error().remedy, "remove the folder");
        keep({reading("n1", 0s, 40)});
        QCOMPARE(traceOf(*m_history, "n1"), "0:40");
        QCOMPARE(contentsOf(file() + ".damaged").size(), 40'000);
    }

    void keepsNewsUntilItCanBeWritten() {
        save(folder(), "in the way");
        m_history->append(reading("n1", 0s, 40), false);
        QVERIFY(m_history->flush({}, kStart).failedWith(ErrorKind::Storage));
        QVERIFY(QFile::remove(folder()));
        must(m_history->flush({}, kStart));
        QCOMPARE(traceOf(*m_history, "n1"), "0:40");
    }

    void readsDamagedBlocksWithoutHarm() {
        QRandomGenerator random(1);
        const history::LayoutPointer layout = history::Layout::of(noise("n1", 0s, random, 3));
        const history::Table table{{{kStart}, {kStart + 1s, true, true, "{}"}}, {1, 2.5, 1e300, 1, 7, -3}};
        for (int round = 0; round < 3000; ++round) {
            QByteArray bytes = round % 2 == 0 ? history::Block::of(table).bytes : layout->bytes;
            bytes[random.bounded(bytes.size())] = static_cast<char>(random.generate());
            bytes.chop(random.bounded(3));
            const history::LayoutPointer read = round % 2 == 0 ? layout : history::Layout::read(bytes);
            history::BlockReader block(round % 2 == 0 ? bytes : history::Block::of(table).bytes, read ? read : layout);
            while (block.nextRow() != nullptr) {
                const SignalReport report = block.takeReport();
                for (const Measure &measure : report.measures) {
                    QVERIFY(std::isfinite(measure.value) && measure.part < report.parts.size());
                }
            }
        }
    }

    void isReadWhileItIsWritten() {
        keep({reading("n1", 0s, 0)});
        constexpr int kReadings = 300;
        const std::jthread writer([this] {
            for (int step = 1; step < kReadings; ++step) {
                keep({reading("n1", step * 30s, step)});
            }
        });
        const auto reader = openHistory(folder());
        for (qsizetype seen = 0; seen < kReadings;) {
            const QStringList points = traceOf(*reader, "n1").split(u' ');
            QVERIFY(points.size() >= seen);
            seen = points.size();
            QCOMPARE(points.last(), QString("%1:%2").arg((seen - 1) * 30).arg(seen - 1));
        }
    }

    void opensTheFirstFormat() {
        fillSample(*m_history);
        const QString copy = m_folder->filePath("copy");
        save(copy + "/history.db", contentsOf(FLEET_SOURCE_DIR "/tests/stores/history-1/history.db"));
        const auto old = openHistory(copy);
        QCOMPARE(replayOf(*old).size(), 62);
        QCOMPARE(replayOf(*old), replayOf(*m_history));
        VERIFY_HAS(traceOf(*old, "n1"), "570:44.75 600:gap 630:45.25");
        QCOMPARE(must(old->parts("n1")), QList{kGpu});
        QCOMPARE(must(old->jobs({}, Instant::max())).first().user, "ann");
    }

    void refusesALaterFormatUntouched() {
        keep({reading("n1", 0s, 40)});
        m_history = openHistory(folder());
        {
            sql::Database database(file());
            must(database.open(":/migrations/history"));
            database.execute("PRAGMA user_version = 99");
        }
        const QByteArray before = contentsOf(file());
        m_history->append(reading("n1", 30s, 41), false);
        VERIFY_HAS(m_history->flush({}, kStart).error().remedy, "Upgrade");
        QCOMPARE(contentsOf(file()), before);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestHistory)
#include "tst_history.moc"
