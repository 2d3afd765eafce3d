#pragma once

#include "models/burnin/Distribution.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace fleet::ui {

struct PlotStyle {
    QColor text, muted, bars, rule, accent, critical;
    QFont font;
};

/// A histogram with its median, its floor, and its outliers by name. The screen and the PDF draw the same one.
/// `markedId` is a device whose samples are pointed out.
void drawDistribution(QPainter &painter, const QRectF &area, const Distribution &distribution, const PlotStyle &style,
                      const QString &markedId = {});
qreal distributionHeight(const Distribution &distribution, qreal lineHeight);

} // namespace fleet::ui
