#pragma once

#include "ui/charts/HistoryLoader.h"
#include "ui/charts/TimeChart.h"

class QGridLayout;

namespace fleet::ui {

/// Charts of one scope on one time axis, which read the history by themselves. This is what a view embeds:
///
///     board->showCharts(ChartScope::ofNode(device), {Metric::GpuTemperature});
///     board->axis().showAround(incident.openedAt);
///
/// and then `board->refresh()` from the view's own refresh(). Each chart is named `chart-METRIC`.
class ChartBoard final : public QWidget {
    Q_OBJECT

public:
    /// With no axis, it has one of its own.
    explicit ChartBoard(Shell &shell, TimeAxis *axis = nullptr);

    /// Does nothing if these are already shown.
    void showCharts(const ChartScope &scope, const QList<Metric> &metrics);
    void refresh();
    /// With 0, it is chosen by the number of charts.
    void setColumns(int columns) { m_columns = columns; }
    /// For a board that lies on a panel. Call it before showCharts().
    void setBare(bool isBare) { m_isBare = isBare; }

    [[nodiscard]] TimeAxis &axis() const { return *m_axis; }

private:
    void showEvent(QShowEvent *event) override;
    void arrange();
    void load(HistoryLoader::Need need);

    Shell &m_shell;
    TimeAxis *m_axis;
    HistoryLoader m_loader;
    QGridLayout *m_grid;
    QList<TimeChart *> m_charts;
    ChartScope m_scope;
    QList<Metric> m_metrics;
    int m_columns = 0;
    bool m_isBare = false;
    Instant m_loadedAt;
};

} // namespace fleet::ui
