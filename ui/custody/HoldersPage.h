#pragma once

#include "models/views/NodeTableModel.h"
#include "models/views/RowsModel.h"
#include "ui/shell/Reckoner.h"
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

    struct Content {
        QList<QList<Cell>> groups;
        QStringList groupQueries;
        int gpus = 0;
        QList<int> rows;
    };

    QLayout *addLane(Custody custody, const QString &emptyText);
    static Content contentOf(const Snapshot &snapshot, Custody custody, QList<int> rows);

    std::array<Lane, 4> m_lanes{};
    Reckoner m_sorting{shell()};
};

} // namespace fleet::ui
