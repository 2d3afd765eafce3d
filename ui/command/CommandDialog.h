#pragma once

#include "models/operations/CommandGroups.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;

namespace fleet::ui {

/// Runs a person's command on some nodes, and shows them in groups that answered alike. Closing it stops the run.
class CommandDialog final : public QDialog {
public:
    CommandDialog(Shell &shell, const QStringList &deviceIds, QWidget *parent);
    ~CommandDialog() override;
    Q_DISABLE_COPY_MOVE(CommandDialog)

private:
    void confirmAndRun();
    void run();
    void showState();
    void showGroups();
    void showChosen();
    void showProblem(const QString &text);
    void reviewKeys();
    [[nodiscard]] const CommandGroup *chosen() const;

    Shell &m_shell;
    QStringList m_deviceIds;
    /// Shared with the run, which may outlive the dialog.
    std::shared_ptr<CommandGroups> m_results;
    std::stop_source m_stop;
    QList<CommandGroup> m_groups;
    qsizetype m_shownCount = 0;
    int m_chosenId = -1; ///< The group that the person picked. Until then the largest is shown.
    bool m_isFilling = false;
    bool m_isBusy = false;
    QTimer m_ticker;

    QLineEdit *m_line;
    QLineEdit *m_reason;
    QComboBox *m_timeout;
    CellsModel *m_rows;
    DataTable *m_table;
    QLineEdit *m_names;
    QPlainTextEdit *m_output;
    QLabel *m_problem;
    BadgeLabel *m_progress;
    QPushButton *m_review;
    QPushButton *m_run;
    QPushButton *m_stopButton;
};

} // namespace fleet::ui
