#pragma once

#include "models/operations/Bulk.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace fleet::ui {

/// One request for many devices, live: how far each has come, and the state that it is left in.
class BulkDialog final : public QDialog {
public:
    BulkDialog(Shell &shell, const Action &member, QWidget *parent);

private:
    void refresh();
    void askAgain(const QList<Action> &actions);

    Shell &m_shell;
    Bulk m_bulk;
    CellsModel *m_rows;
    QLabel *m_tally;
    QPushButton *m_cancel;
    QPushButton *m_resume;
    QPushButton *m_retry;
};

} // namespace fleet::ui
