#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

#include <QDialog>

class QLineEdit;

namespace fleet::ui {

struct Command {
    QString title;
    QString hint;
    std::function<void()> run;
};

/// Ctrl+K: any command, rack or node. Two nodes of one name are both offered, with where each stands.
class CommandPalette final : public QDialog {
public:
    CommandPalette(Shell &shell, QList<Command> commands, QWidget *parent);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void search();
    void choose(int key);

    Shell &m_shell;
    QList<Command> m_commands;
    QList<std::function<void()>> m_found;
    QLineEdit *m_input;
    CellsModel *m_results;
    DataTable *m_table;
};

} // namespace fleet::ui
