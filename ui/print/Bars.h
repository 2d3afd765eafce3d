#pragma once

#include "models/reports/Document.h"
#include "ui/print/DistributionPlot.h"

namespace fleet::ui {

/// A section's `barColumn`: upright bars for a series in time, and otherwise the first rows lying down.
/// The screen and the PDF draw the same one.
void drawBars(QPainter &painter, const QRectF &area, const Section &section, const PlotStyle &style);
/// Nothing if the section has no chart, or no figure to draw.
qreal barsHeight(const Section &section, qreal lineHeight);

} // namespace fleet::ui
