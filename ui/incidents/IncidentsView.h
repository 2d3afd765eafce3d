#pragma once

#include "ui/shell/Shell.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTabBar;

namespace fleet {
class IncidentTableModel;
}

namespace fleet::ui {

class AutomationBar;
class DataTable;
class IncidentPanel;

/// The break-fix queue, its shelf and its history, over the chosen incident.
class IncidentsView final : public View {
public:
    explicit IncidentsView(Shell &shell);

    /// Goes to the part of the queue that holds it, or that holds the shared cause that has taken it over.
    void selectIncident(const QString &incidentId);

    [[nodiscard]] QString title() const override { return Tr::tr("Incidents"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override;
    void focusFilter() override;

private:
    void applyFilter();
    void followSelection();
    void markShownIncident();

    QTabBar *m_parts;
    QLineEdit *m_search;
    QComboBox *m_filter;
    AutomationBar *m_automation;
    IncidentTableModel *m_model;
    DataTable *m_table;
    IncidentPanel *m_panel;
    QWidget *m_panelFrame;
    bool m_isRefreshing = false;
};

} // namespace fleet::ui
