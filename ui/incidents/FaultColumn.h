#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Elements.h"

namespace fleet::ui {

class SymptomCard;

/// What the rules found; and for a shared cause or a leak, the nodes that it touches.
class FaultColumn final : public QWidget {
public:
    explicit FaultColumn(Shell &shell);
    void show(const Incident &incident);

private:
    [[nodiscard]] const Incident &incident() const { return m_shell.fleet().incidents().value(m_incidentId); }
    void showSymptoms(const Incident &incident);
    void showNodes(const Incident &incident);
    void openCharts();

    Shell &m_shell;
    QString m_incidentId;
    QPushButton *m_node;
    QPushButton *m_charts;
    QPushButton *m_cause;
    QBoxLayout *m_symptoms;
    QList<SymptomCard *> m_cards;
    QLabel *m_more;
    QLabel *m_shared;
    CellsModel *m_rows;
    DataTable *m_nodes;
    /// By the keys of m_rows: each node, and its own incident if it has one.
    QList<std::pair<QString, QString>> m_members;
};

} // namespace fleet::ui
