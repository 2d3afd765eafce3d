#include "ui/burnin/LoadChart.h"

#include "models/base/TimeText.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <cmath>

namespace fleet::ui {
namespace {

/// 1, 2 or 5 times a power of ten.
double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (rough <= factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

LoadChart::LoadChart(QString title, QString emptyText) : m_title(std::move(title)), m_emptyText(std::move(emptyText)) {
    setAccessibleName(m_title);
    setMinimumHeight(scaled(150));
}

void LoadChart::setSeries(const QList<Series> &series) {
    m_series = series;
    m_series.removeIf([](const Series &one) { return one.points.isEmpty(); });
    std::ranges::stable_partition(m_series, [](const Series &one) { return !one.isAtFault; });
    update();
}

void LoadChart::drawLabels(QPainter &painter, const QRectF &plot, const QTransform &toPlot) const {
    // Lines that run together are not told apart: only the ones at fault, or a few, are named.
    QList<const Series *> named;
    for (const Series &series : m_series) {
        if (series.isAtFault || m_series.size() <= 3) {
            named.append(&series);
        }
    }
    std::ranges::sort(named, std::greater(), [](const Series *series) { return series->points.last().y(); });
    const qreal line = painter.fontMetrics().height();
    qreal lowest = plot.top() - line;
    for (const Series *series : named.mid(0, 4)) {
        lowest = std::max(toPlot.map(series->points.last()).y() - line - 2, lowest + line);
        painter.setPen(series->isAtFault ? theme().critical : theme().text);
        painter.drawText(QRectF(plot.left(), lowest, plot.width(), line), Qt::AlignRight, series->name);
    }
}

void LoadChart::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setPen(colours.text);
    painter.setFont(fontOf(Type::Strong));
    painter.drawText(rect(), Qt::AlignTop, m_title);
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colours.muted);
    if (m_series.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    QPolygonF all;
    double seconds = 1;
    for (const Series &series : std::as_const(m_series)) {
        // The idle readings at either end would flatten all the rest.
        const qsizetype edge = series.points.size() / 40;
        all += series.points.mid(edge, series.points.size() - (2 * edge));
        seconds = std::max(seconds, series.points.last().x());
    }
    const QRectF bounds = all.boundingRect();
    const double step = roundStep(std::max({bounds.height(), std::abs(bounds.bottom()) * 0.05, 1.0}) / 3);
    const double lowest = std::floor(bounds.top() / step) * step;
    const int steps = static_cast<int>((bounds.bottom() - lowest) / step) + 1;
    const qreal line = painter.fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(scaled(46), line * 2.2, -2, -line - 6);
    QTransform toPlot;
    toPlot.translate(plot.left(), plot.bottom())
        .scale(plot.width() / seconds, -plot.height() / (steps * step))
        .translate(0, -lowest);

    for (int index = 0; index <= steps; ++index) {
        const qreal y = std::round(toPlot.map(QPointF(0, lowest + (index * step))).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.line());
        painter.drawText(QRectF(0, y - (line / 2), plot.left() - 6, line), Qt::AlignRight,
                         QLocale().toString(lowest + (index * step), 'g', 6));
    }
    const QRectF axis(plot.left(), plot.bottom() + 4, plot.width(), line);
    painter.drawText(axis, Qt::AlignLeft, "0");
    painter.drawText(axis, Qt::AlignRight, roughDurationText(Duration(qRound64(seconds * 1000))));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plot.adjusted(-3, -3, 3, 1));
    for (const Series &series : std::as_const(m_series)) {
        painter.setPen(series.isAtFault ? QPen(colours.critical, 2) : QPen(colours.outline, 1));
        painter.setBrush(painter.pen().color());
        painter.drawPolyline(toPlot.map(QPolygonF(series.points)));
        painter.drawEllipse(toPlot.map(series.points.last()), 1.5, 1.5);
    }
    painter.setClipping(false);
    drawLabels(painter, plot, toPlot);
}

} // namespace fleet::ui
