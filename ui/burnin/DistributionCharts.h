#pragma once

#include "ui/print/DistributionPlot.h"

#include <QWidget>

namespace fleet::ui {

/// A test's figures, one chart above the next.
class DistributionCharts final : public QWidget {
public:
    DistributionCharts();
    void setDistributions(const QList<Distribution> &distributions, const QString &markedId);
    [[nodiscard]] const QList<Distribution> &distributions() const { return m_distributions; }

private:
    void paintEvent(QPaintEvent *event) override;
    [[nodiscard]] qreal heightOf(const Distribution &distribution) const;

    QList<Distribution> m_distributions;
    QString m_markedId;
};

} // namespace fleet::ui
