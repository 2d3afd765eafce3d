#pragma once

#include "ui/telemetry/LogPanel.h"
#include "ui/telemetry/TelemetryPane.h"

class QComboBox;
class QCheckBox;

namespace fleet::ui {

/// Charts for a cluster, a rack, a node or one of its GPUs, each chosen within the one before.
class ChartsPane final : public TelemetryPane {
public:
    ChartsPane(Shell &shell, TimeAxis &axis);

    void showDevices(const QStringList &deviceIds);
    [[nodiscard]] QStringList selectedDevices() const;

private:
    void load(Need need) override;
    void fillChoices();
    void choose();

    QComboBox *m_cluster;
    QComboBox *m_rack;
    QComboBox *m_node;
    QComboBox *m_gpu;
    QComboBox *m_section;
    ChartBoard *m_board;
    QCheckBox *m_showLogs;
    LogPanel *m_logs;
    ChartScope m_scope{ChartScope::Kind::Cluster};
    int m_knownDevices = -1;
};

} // namespace fleet::ui
