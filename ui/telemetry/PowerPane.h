#pragma once

#include "models/charts/RackDraw.h"
#include "ui/telemetry/TelemetryPane.h"
#include "ui/widgets/DataTable.h"

namespace fleet::ui {

/// Each rack's draw against its budget, and the chosen rack's over time.
class PowerPane final : public TelemetryPane {
public:
    PowerPane(Shell &shell, TimeAxis &axis);

private:
    void load(Need need) override;
    void showDraws(const Result<QList<RackDraw>> &draws);
    void showChosen();

    CellsModel *m_rows;
    DataTable *m_table;
    ChartBoard *m_board;
    QStringList m_rackIds;
};

} // namespace fleet::ui
