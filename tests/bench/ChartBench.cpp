#include "tests/bench/Benchmark.h"
#include "ui/charts/TimeChart.h"
#include "ui/theme/Theme.h"

#include <QChart>
#include <QChartView>
#include <QElapsedTimer>
#include <QLineSeries>
#include <QRandomGenerator>

namespace fleet::bench {
namespace {

constexpr int kSeries = 8;
constexpr int kSecondsInDay = 86'400;
constexpr QSize kSize{1200, 400};
const Instant kStart{1'800'000'000s};

Plot dayOfReadings() {
    QRandomGenerator random(1);
    Plot plot{.title = "GPU temperature", .unit = "°C", .newest = kStart + (kSecondsInDay * 1s)};
    for (int series = 0; series < kSeries; ++series) {
        PlotLine &line = plot.lines.emplace_back(PlotLine{.label = QString("GPU %1").arg(series), .hue = series});
        for (int point = 0; point < kSecondsInDay; point += kSecondsInDay / sized(kSecondsInDay)) {
            line.points.push_back(
                {kStart + (point * 1s), 60 + series + (6 * std::sin(point / 3000.0)) + random.bounded(2.0)});
        }
    }
    return plot;
}

double frameMilliseconds(QWidget &chart, const std::function<void()> &move) {
    QElapsedTimer timer;
    timer.start();
    move();
    std::ignore = chart.grab();
    return millisecondsOf(timer);
}

} // namespace

Result<Measurement> measureChartFrame() {
    ui::applyTheme(ui::Theme::dark());
    const Plot plot = dayOfReadings();
    ui::TimeAxis axis(nullptr, 24h);
    axis.setNow(plot.newest);
    ui::TimeChart ours(axis);
    ours.resize(kSize);
    ours.setPlot(plot);

    QChartView raw;
    raw.resize(kSize);
    for (const PlotLine &line : plot.lines) {
        QList<QPointF> points;
        for (const TracePoint &point : line.points) {
            points.append({static_cast<qreal>((point.at - kStart) / 1s), point.value});
        }
        auto *series = new QLineSeries;
        series->replace(points);
        raw.chart()->addSeries(series);
        series->setPen(QPen(series->color(), 1)); // Its own width of 2 takes many times longer.
    }
    raw.chart()->createDefaultAxes();
    std::ignore = raw.grab();

    // Each frame moves the range, as a pan does, so that nothing drawn before can be used again.
    int step = 0;
    FLEET_ASSIGN(Measurement result,
                 compare([&] { return frameMilliseconds(ours, [&] { axis.pan(-1s); }); },
                         [&] {
                             return frameMilliseconds(raw, [&] {
                                 ++step;
                                 raw.chart()->axes(Qt::Horizontal).constFirst()->setRange(-step, kSecondsInDay - step);
                             });
                         }));
    result.unit = "ms";
    result.baselineName = "Qt Charts given the points raw";
    result.work = QString("one frame of 8 series of %L1 points, at 1200 x 400, after a pan").arg(sized(kSecondsInDay));
    return result;
}

} // namespace fleet::bench
