#pragma once

#include "models/views/ActionTableModel.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/StepList.h"

namespace fleet::ui {

/// Every action, and for the chosen one its steps, progress and errors.
class ActionsView final : public View {
public:
    explicit ActionsView(Shell &shell);

    void selectAction(const QString &actionId);

    [[nodiscard]] QString title() const override { return Tr::tr("Actions"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    void focusFilter() override { m_search->setFocus(); }

private:
    [[nodiscard]] QList<Action> selected(bool (Action::*test)() const) const;
    [[nodiscard]] Action current() const;
    void applyFilter();
    void showSelection();
    void retry();
    void approve();
    void decide(ActionKind kind, const QList<Action> &actions);

    QLineEdit *m_search;
    QComboBox *m_filter;
    ActionTableModel *m_model;
    DataTable *m_table;
    QPushButton *m_approve;
    QPushButton *m_retry;
    QPushButton *m_cancel;
    QLabel *m_heading;
    BadgeLabel *m_status;
    QLabel *m_facts;
    QPushButton *m_why;
    QPushButton *m_incident;
    QBoxLayout *m_outcome;
    QString m_shownOutcome;
    StepList *m_steps;
};

} // namespace fleet::ui
