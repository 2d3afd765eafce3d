#pragma once

#include "models/views/NodeTableModel.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Elements.h"

class QCompleter;

namespace fleet::ui {

/// Every device: a query bar, saved filters, multi-select and bulk actions.
class NodesView final : public View {
public:
    explicit NodesView(Shell &shell);

    void setQuery(const QString &text) { m_query->setText(text); }
    /// Asks where to, and writes it.
    void exportTable(TableKind kind, const std::optional<QStringList> &deviceIds);

    [[nodiscard]] QString title() const override { return Tr::tr("Nodes"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override { return m_model->idsOf(m_table->selectedKeys()); }
    void focusFilter() override;

private:
    void showEvent(QShowEvent *event) override;
    void applyQuery();
    void offerCompletions();
    void fillFilterMenu(QMenu &menu);
    void fillExportMenu(QMenu &menu);
    void storeFilter(const QString &name, const QString &query);
    void showCounts();
    QPushButton *bulkButton(ActionKind kind);

    QLineEdit *m_query;
    QCompleter *m_completer;
    QLabel *m_problem;
    NodeTableModel *m_model;
    DataTable *m_table;
    QLabel *m_counts;
    QWidget *m_bulkActions;
    TextMap m_saved;
};

} // namespace fleet::ui
