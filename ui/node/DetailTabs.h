#pragma once

#include "models/operations/DeviceDetails.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

#include <QTabWidget>

namespace fleet::ui {

/// The tables of a node's page: parts, firmware, sensors, the BMC's log, cabling and the timeline.
class DetailTabs final : public QTabWidget {
public:
    /// `summary` becomes the first tab.
    DetailTabs(Shell &shell, QWidget *summary);
    void show(const Device &device, const DeviceDetails &details);

private:
    struct Tab {
        QString title;
        CellsModel *model;
        DataTable *table;
    };

    Tab addTable(const char *name, const QString &title, const QList<TableColumn> &columns, const QString &emptyText);
    void fill(const Tab &tab, const QList<QList<Cell>> &rows);

    Shell &m_shell;
    Tab m_parts, m_firmware, m_sensors, m_log, m_cabling, m_timeline;
    QList<WiredPort> m_wiring;
};

} // namespace fleet::ui
