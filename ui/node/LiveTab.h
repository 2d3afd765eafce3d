#pragma once

#include "models/charts/LatestValues.h"
#include "ui/charts/ChartBoard.h"
#include "ui/widgets/DataTable.h"

class QBoxLayout;

namespace fleet::ui {

/// A device's newest readings with their ages, over its charts.
class LiveTab final : public QWidget {
public:
    explicit LiveTab(Shell &shell);
    void refresh(const Device &device);

private:
    void showEvent(QShowEvent *event) override;
    void load(HistoryLoader::Need need);
    void showValues(const QList<LatestValues> &sources);

    Shell &m_shell;
    Device m_device;
    HistoryLoader m_loader;
    QBoxLayout *m_sources;
    CellsModel *m_gpus;
    QWidget *m_gpuPanel;
    ChartBoard *m_board;
};

} // namespace fleet::ui
