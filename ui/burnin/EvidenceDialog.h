#pragma once

#include "models/operations/TestResults.h"
#include "ui/burnin/LoadChart.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace fleet::ui {

/// Every trial behind one tile: its raw output, and what was recorded under load.
class EvidenceDialog final : public QDialog {
public:
    EvidenceDialog(Shell &shell, const BatchRecords &records, const TestSheet &sheet, const PlannedTest &test,
                   QWidget *parent);

private:
    void load();
    void showEvidence(const Evidence &evidence, const QString &text);
    void save();

    Shell &m_shell;
    QString m_rackId;
    QString m_fileName;
    TestResult m_result;
    QByteArray m_output;
    DataTable *m_trials;
    QPlainTextEdit *m_text;
    QTabWidget *m_tabs;
    QLabel *m_hash;
    QList<LoadChart *> m_charts;
};

} // namespace fleet::ui
