#include "ui/burnin/DistributionCharts.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace fleet::ui {

DistributionCharts::DistributionCharts() {
    setObjectName("distributions");
    setFont(fontOf(Type::Caption));
}

qreal DistributionCharts::heightOf(const Distribution &distribution) const {
    return distributionHeight(distribution, fontMetrics().height()) + scaled(16);
}

void DistributionCharts::setDistributions(const QList<Distribution> &distributions, const QString &markedId) {
    m_distributions = distributions;
    m_markedId = markedId;
    qreal total = 0;
    for (const Distribution &one : distributions) {
        total += heightOf(one);
    }
    setFixedHeight(qRound(total));
    update();
}

void DistributionCharts::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = theme();
    const PlotStyle style{colours.text,   colours.muted,  colours.tint(colours.outline, 0.8F),
                          colours.line(), colours.accent, colours.critical,
                          font()};
    QPainter painter(this);
    qreal top = 0;
    for (const Distribution &one : std::as_const(m_distributions)) {
        drawDistribution(painter, QRectF(0, top, width(), heightOf(one)), one, style, m_markedId);
        top += heightOf(one);
    }
}

} // namespace fleet::ui
