#include "ui/print/DistributionPlot.h"

#include "models/burnin/FigureText.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fleet::ui {
namespace {

constexpr int kBins = 48;
constexpr int kMaxNamed = 3;
constexpr qreal kPlotLines = 2.6;

QList<Distribution::Point> outliersOf(const Distribution &distribution) {
    QList<Distribution::Point> outliers = distribution.points;
    outliers.removeIf([](const Distribution::Point &point) { return !point.isOutlier; });
    return outliers;
}

/// At least 3% either side of the median, so that noise is not drawn as a wide spread.
std::pair<double, double> rangeOf(const Distribution &distribution) {
    const double margin = std::max(std::abs(distribution.median) * 0.03, 1e-9);
    const double lowest = std::min({distribution.points.first().value, distribution.floor.value_or(distribution.median),
                                    distribution.median - margin});
    const double highest = std::max(distribution.points.last().value, distribution.median + margin);
    const double room = (highest - lowest) * 0.05;
    return {lowest - room, highest + room};
}

void drawBars(QPainter &painter, const QRectF &plot, const Distribution &distribution, const PlotStyle &style,
              const std::function<qreal(double)> &xOf) {
    std::array<int, kBins> counts{};
    std::array<bool, kBins> hasOutlier{};
    const qreal width = plot.width() / kBins;
    for (const Distribution::Point &point : distribution.points) {
        const int bin = std::clamp(static_cast<int>((xOf(point.value) - plot.left()) / width), 0, kBins - 1);
        ++counts.at(bin);
        hasOutlier.at(bin) = hasOutlier.at(bin) || point.isOutlier;
    }
    const int tallest = std::ranges::max(counts);
    for (int bin = 0; bin < kBins; ++bin) {
        if (counts.at(bin) > 0) { // One sample among thousands still shows.
            const qreal height =
                plot.height() * std::max(hasOutlier.at(bin) ? 0.3 : 0.08, 1.0 * counts.at(bin) / tallest);
            painter.fillRect(QRectF(plot.left() + (width * (bin + 0.1)), plot.bottom() - height, width * 0.8, height),
                             hasOutlier.at(bin) ? style.critical : style.bars);
        }
    }
}

void drawOutliers(QPainter &painter, QRectF line, const Distribution &distribution, const PlotStyle &style) {
    const QList<Distribution::Point> outliers = outliersOf(distribution);
    const qreal size = line.height() * 0.45;
    for (const Distribution::Point &point : outliers.mid(0, kMaxNamed)) {
        const QString shortfall =
            distribution.median == 0 ? QString()
                                     : QString::asprintf(" (%+.1f%%)", ((point.value / distribution.median) - 1) * 100);
        const QString value = figureText(point.value) + QString(shortfall).replace(u'-', u'−');
        const qreal room = line.width() - (2 * line.height()) - painter.fontMetrics().horizontalAdvance(value);
        painter.fillRect(QRectF(line.left(), line.center().y() - (size / 2), size, size), style.critical);
        painter.setPen(style.critical);
        painter.drawText(line.adjusted(2 * size, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(point.label, Qt::ElideMiddle, qRound(room)));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, value);
        line.translate(0, line.height());
    }
    if (outliers.size() > kMaxNamed) {
        painter.drawText(line.adjusted(2 * size, 0, 0, 0), Qt::AlignVCenter,
                         Tr::tr("and %1 more").arg(outliers.size() - kMaxNamed));
    }
}

} // namespace

qreal distributionHeight(const Distribution &distribution, qreal lineHeight) {
    return lineHeight *
           (2.7 + kPlotLines + static_cast<qreal>(std::min<qsizetype>(outliersOf(distribution).size(), kMaxNamed + 1)));
}

void drawDistribution(QPainter &painter, const QRectF &area, const Distribution &distribution, const PlotStyle &style,
                      const QString &markedId) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    const QFontMetrics metrics = painter.fontMetrics();
    const qreal lineHeight = metrics.height();
    const QRectF title(area.topLeft(), QSizeF(area.width(), lineHeight));
    const QRectF plot(area.left(), title.bottom() + (lineHeight * 0.3), area.width(), lineHeight * kPlotLines);
    const auto [lowest, highest] = rangeOf(distribution);
    const auto xOf = [&](double value) { return plot.left() + (plot.width() * (value - lowest) / (highest - lowest)); };

    painter.setPen(style.text);
    const QString name = FigureName::of(distribution.figure).title();
    painter.drawText(title, Qt::AlignVCenter, name);
    painter.setPen(style.muted);
    painter.drawText(
        title, Qt::AlignVCenter | Qt::AlignRight,
        metrics.elidedText(Tr::tr("%1 · n = %2").arg(distribution.kind, QString::number(distribution.points.size())),
                           Qt::ElideLeft, qRound(area.width() - lineHeight) - metrics.horizontalAdvance(name)));
    drawBars(painter, plot, distribution, style, xOf);
    const qreal stroke = lineHeight / 14;
    painter.setPen(QPen(style.rule, stroke));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    const QRectF axis(plot.left(), plot.bottom() + (lineHeight * 0.4), plot.width(), lineHeight);
    const auto mark = [&](double value, const QString &pattern, Qt::PenStyle dashes, qreal rightmost) {
        painter.setPen(QPen(style.muted, stroke, dashes));
        painter.drawLine(QPointF(xOf(value), plot.top()), QPointF(xOf(value), axis.top()));
        const QString text = pattern.arg(figureText(value));
        const qreal width = metrics.horizontalAdvance(text) + stroke;
        const qreal left = std::max(axis.left(), std::min(xOf(value) - (width / 2), rightmost - width));
        if (left + width <= rightmost + stroke) {
            painter.drawText(QRectF(left, axis.top(), width + lineHeight, lineHeight), Qt::AlignVCenter, text);
        }
        return left;
    };
    const qreal taken = mark(distribution.median, Tr::tr("median %1"), Qt::SolidLine, axis.right());
    if (distribution.floor) {
        mark(*distribution.floor, Tr::tr("floor %1"), Qt::DashLine, taken - lineHeight);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.accent);
    for (const Distribution::Point &point : distribution.points) {
        if (point.deviceIds.contains(markedId)) {
            painter.drawEllipse(QPointF(xOf(point.value), plot.bottom() + (lineHeight * 0.22)), lineHeight / 6,
                                lineHeight / 6);
        }
    }
    drawOutliers(painter, axis.translated(0, lineHeight), distribution, style);
    painter.restore();
}

} // namespace fleet::ui
