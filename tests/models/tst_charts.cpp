#include "models/charts/Aggregate.h"
#include "models/charts/Decimation.h"
#include "models/charts/Heat.h"
#include "models/charts/PlotReader.h"
#include "models/charts/RackDraw.h"
#include "models/charts/Stragglers.h"
#include "tests/support/WatchedRig.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

const Instant kStart{1'800'000'000s};

class TestCharts : public QObject {
    Q_OBJECT

private slots:
    void keepsEverySpikeAndEveryGap() {
        constexpr int kPoints = 20'000;
        constexpr int kColumns = 200;
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            TracePoints points;
            QList<Instant> spikes;
            for (int index = 0; index < kPoints; ++index) {
                points.push_back({kStart + (index * 1s), 60 + random.bounded(5.0)});
            }
            for (int from = 0; from < kPoints; from += 500) {
                TracePoint &spike = points[from + random.bounded(200)];
                spike.value = random.bounded(2) == 0 ? 99 : 1;
                spikes.append(spike.at);
                points[from + 250 + random.bounded(200)].value = kGapValue;
            }
            const TracePoints thin = decimate(points, {kStart, kStart + (kPoints * 1s)}, kColumns);
            QVERIFY(thin.size() <= size_t{12} * kColumns && std::ranges::is_sorted(thin, {}, &TracePoint::at));
            for (const Instant at : spikes) {
                QVERIFY2(std::ranges::count(thin, at, &TracePoint::at) == 1, qPrintable(QString("seed %1").arg(seed)));
            }
            QCOMPARE(runsOf(thin).size(), runsOf(points).size());
        }
    }

    void addsUpDevicesThatAreReadAtDifferentMoments() {
        Aggregate sum({kStart, kStart + 5min}, 10s, 90s);
        for (const Duration offset : {0s, 10s, 20s}) {
            TracePoints points;
            for (Instant at = kStart - 1min + offset; at < kStart + 6min; at += 30s) {
                points.push_back({at, 100});
            }
            sum.add(points);
        }
        const TracePoints total = sum.line(PlotLine::Role::Total).points;
        QVERIFY(total.size() > 20 &&
                std::ranges::all_of(total, [](const TracePoint &point) { return point.value == 300; }));
    }

    void readsWhatTheEngineRecordedWithNoEngine() {
        WatchedRig rig;
        rig.systems().addCustomerJob({kAmiNode, kSupermicroNode});
        rig.runFor(3min);
        const Instant well = rig.clock.now();
        must(rig.systems().inject(kSupermicroNode, sim::LiveFault::Straggler, {}, 5));
        must(rig.systems().inject(kIdracNode, sim::LiveFault::ExporterDown, sim::Cure::Never));
        rig.runFor(5min);
        rig.restart();

        const auto reader = must(LocalWorkspace::open(rig.workspace().folder(), rig.clock, "auditor"));
        const Snapshot snapshot{rig.fleet(), must(reader->services().settings.load()), rig.clock.now()};
        const ChartSource source{reader->services().history, snapshot, {}};
        const TimeSpan span{well - 2min, snapshot.now};
        const Plot silent =
            must(readPlots(source, ChartScope::ofNode(rig.device(kIdracNode)), {Metric::GpuTemperature}, span)).first();
        QCOMPARE(silent.lines.size(), 8);
        QVERIFY(!silent.gaps.isEmpty() && !silent.limits.isEmpty() && !summaryAt(silent, well - 10s).isEmpty());
        QCOMPARE(summaryAt(silent, snapshot.now - 1min), "");
        QVERIFY(!marksOf(snapshot.fleet, {rig.device(kIdracNode).id}, span).isEmpty());

        const JobSighting job = must(source.history.jobs(span.from, span.to)).first();
        QVERIFY(must(analyseJob(source, job.deviceIds, well - 1min)).straggler() == nullptr);
        const JobAnalysis analysis = must(analyseJob(source, job.deviceIds, snapshot.now));
        QVERIFY(analysis.straggler() != nullptr);
        QCOMPARE(analysis.straggler()->node + u' ' + analysis.straggler()->part.label, kSupermicroNode + " GPU 5");
        VERIFY_HAS(analysis.straggler()->throttleReason(), "thermal");

        const Heat heat = must(readHeat(source, Metric::GpuTemperature, snapshot.now));
        QCOMPARE(worstFirst(heat).mid(0, 2), QStringList({rig.device(kIdracNode).id, rig.device(kSupermicroNode).id}));
        const RackDraw draw = must(readRackDraws(source, {}, snapshot.now)).first();
        QVERIFY(draw.budgetWatts == 44'000.0 && draw.isPartial() && draw.watts > 2000.0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestCharts)
#include "tst_charts.moc"
