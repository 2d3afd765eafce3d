#pragma once

#include "models/views/TenantList.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Elements.h"

#include <QDialog>

namespace fleet::ui {

/// The tenants, and for the chosen one its policy, SLA and contact.
class TenantsDialog final : public QDialog {
public:
    TenantsDialog(Shell &shell, QWidget *parent);

private:
    void load();
    void showTenants(const QList<TenantSummary> &tenants);
    void edit();
    void save();
    void say(const QString &text, const char *look);

    Shell &m_shell;
    FleetState m_loaded;
    QList<TenantSummary> m_tenants; ///< By the table's keys, which they keep while the dialog is open.
    CellsModel *m_rows;
    DataTable *m_table;
    QLineEdit *m_name;
    QComboBox *m_policy;
    QLineEdit *m_sla;
    QLineEdit *m_contact;
    QLabel *m_outcome;
};

} // namespace fleet::ui
