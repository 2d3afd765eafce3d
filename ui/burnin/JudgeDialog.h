#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

#include <QDialog>

class QPlainTextEdit;

namespace fleet::ui {

/// The verdict on test logs from anywhere. Nothing is stored.
class JudgeDialog final : public QDialog {
public:
    JudgeDialog(Shell &shell, const QStringList &paths, QWidget *parent);

private:
    void judge();

    Shell &m_shell;
    QStringList m_paths;
    QComboBox *m_file;
    QComboBox *m_tool;
    BadgeLabel *m_verdict;
    QBoxLayout *m_findings;
    CellsModel *m_figures;
    QPlainTextEdit *m_text;
    int m_attempt = 0;
};

/// Blocks. True if the file is better judged than imported.
bool isTestLog(Workspace &workspace, const QString &path);

} // namespace fleet::ui
