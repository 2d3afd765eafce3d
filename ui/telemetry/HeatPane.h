#pragma once

#include "models/charts/Heat.h"
#include "ui/telemetry/TelemetryPane.h"
#include "ui/widgets/DataTable.h"

class QComboBox;
class QLabel;

namespace fleet::ui {

class HeatMap;

/// One metric over the hall, beside the devices that stand out.
class HeatPane final : public TelemetryPane {
public:
    HeatPane(Shell &shell, TimeAxis &axis);

private:
    void load(Need need) override;
    void showHeat(const Result<Heat> &heat);
    void open(const QString &deviceId);

    QComboBox *m_metric;
    QLabel *m_low;
    QLabel *m_high;
    HeatMap *m_map;
    CellsModel *m_ranking;
    QStringList m_rankedIds;
};

} // namespace fleet::ui
