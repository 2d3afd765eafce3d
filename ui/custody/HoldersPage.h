#pragma once

#include "models/views/NodeTableModel.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// Who holds which servers: a column for each custody, by tenant and then one by one.
class HoldersPage final : public View {
public:
    explicit HoldersPage(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Who holds what"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override;

private:
    struct Lane {
        Custody custody;
        StatTile *total;
        CellsModel *groups;
        QStringList groupQueries;
        NodeTableModel *nodes;
        DataTable *table;
    };

    QLayout *addLane(Custody custody, const QString &emptyText);
    void fill(Lane &lane, QList<int> rows);

    std::array<Lane, 4> m_lanes{};
};

} // namespace fleet::ui
