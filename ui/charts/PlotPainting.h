#pragma once

#include "models/charts/Ticks.h"
#include "ui/charts/LineLayer.h"

// The pieces of a chart around its lines. Only TimeChart uses them.

namespace fleet::ui {

/// Parts have cool colours of their own, since amber, red and violet mean something.
QColor colourOf(const PlotLine &line);

/// The room under a plot, for its marks and then its times.
int markLaneHeight();
int timeLabelHeight();

void paintGrid(QPainter &painter, const PlotFrame &frame, const ValueTicks &ticks);
void paintGaps(QPainter &painter, const PlotFrame &frame, const Plot &plot);
/// Between the edges of a band, or under a line that is alone.
void paintFill(QPainter &painter, const PlotFrame &frame, const Plot &plot, const QList<LineLayer::Line> &lines);
void paintLimits(QPainter &painter, const PlotFrame &frame, const Plot &plot);
void paintMarks(QPainter &painter, const PlotFrame &frame, const QList<PlotMark> &marks);
/// As many names as fit.
void paintLegend(QPainter &painter, QRect area, const Plot &plot);
/// A box beside the cursor, kept within `bounds`.
void paintReadOut(QPainter &painter, QRect bounds, qreal x, const QString &time, const Plot &plot,
                  QList<ReadOutRow> rows, const QList<Badge> &notes);

} // namespace fleet::ui
