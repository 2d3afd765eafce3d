#include "ui/charts/LineLayer.h"

#include "models/charts/Decimation.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

namespace fleet::ui {
namespace {

/// Qt Charts needs a series for each unbroken run, and draws nothing for a lone point. So that a flapping exporter
/// cannot ask for thousands of series, runs shorter than this share of the plot are painted directly.
constexpr double kShortestSeries = 1.0 / 16;

void paintDirectly(QPainter &painter, const QList<QPointF> &points, const QPen &pen) {
    if (points.last().x() - points.first().x() < 2) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawEllipse(points.first(), 1.5, 1.5);
    }
    painter.setPen(pen);
    painter.drawPolyline(points.data(), static_cast<int>(points.size()));
}

} // namespace

/// Its axes are in pixels, from the plot's bottom left corner.
struct LineLayer::Scene {
    QGraphicsScene scene;
    QChart *chart = new QChart;
    QValueAxis *across = new QValueAxis;
    QValueAxis *up = new QValueAxis;
    QList<QLineSeries *> series;

    QLineSeries *seriesAt(qsizetype index) {
        if (index == series.size()) {
            auto *added = new QLineSeries;
            chart->addSeries(added);
            added->attachAxis(across);
            added->attachAxis(up);
            series.append(added);
        }
        return series[index];
    }
};

LineLayer::LineLayer() : m_scene(std::make_unique<Scene>()) {
    QChart *chart = m_scene->chart;
    m_scene->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene->scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->addAxis(m_scene->across, Qt::AlignBottom);
    chart->addAxis(m_scene->up, Qt::AlignLeft);
    m_scene->across->hide();
    m_scene->up->hide();
}

LineLayer::~LineLayer() = default;

void LineLayer::paint(QPainter &painter, const PlotFrame &frame, const QList<Line> &lines) {
    const QRectF target = frame.area.adjusted(0, -2, 0, 2); // A line along the top or the bottom is not cut in half.
    const QRectF source({}, target.size());
    if (m_scene->chart->plotArea() != source) {
        m_scene->chart->setGeometry(source);
        m_scene->chart->setPlotArea(source);
        m_scene->chart->layout()->activate();
    }
    painter.save();
    painter.setClipRect(target);
    qsizetype used = 0;
    for (const Line &line : lines) {
        for (const auto run : runsOf(line.points)) {
            QList<QPointF> points(std::ssize(run));
            std::ranges::transform(run, points.begin(), [&](const TracePoint &point) { return frame.pointOf(point); });
            // For each series Qt Charts also outlines a shape for the pointer, which for a crowded one costs the most.
            if (const qreal width = points.last().x() - points.first().x();
                width < target.width() * kShortestSeries || width < static_cast<qreal>(points.size())) {
                paintDirectly(painter, points, line.pen);
                continue;
            }
            for (QPointF &point : points) {
                point = {point.x() - target.left(), target.bottom() - point.y()};
            }
            QLineSeries *series = m_scene->seriesAt(used++);
            series->setPen(line.pen);
            series->replace(points);
        }
    }
    for (QLineSeries *spare : m_scene->series.sliced(used)) {
        spare->clear();
    }
    m_scene->across->setRange(0, source.width());
    m_scene->up->setRange(0, source.height());
    m_scene->scene.render(&painter, target, source, Qt::IgnoreAspectRatio);
    painter.restore();
}

} // namespace fleet::ui
