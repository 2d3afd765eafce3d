#pragma once

#include "models/engine/Guards.h"
#include "ui/actions/ConsequenceList.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

#include <QDialog>

namespace fleet::ui {

/// Shows what an action would do to each device, as the guards see it, and submits it when confirmed.
/// Enter never confirms what is disruptive, and what disrupts a device in service must be typed out.
class ActionDialog final : public QDialog {
public:
    ActionDialog(Shell &shell, ActionRequest request, QStringList deviceIds, QWidget *parent);

private:
    [[nodiscard]] ActionRequest currentRequest() const;
    /// What has to be asked for: the plans, and the devices' jobs.
    void loadDetails();
    void showPreview();
    void showConsequences(const QList<PreviewRow> &rows);
    void chooseGentler();
    void validate();
    void submit();

    Shell &m_shell;
    ActionRequest m_request;
    QStringList m_deviceIds;
    /// The fleet as it was shown. If a device changes hands after that, the authority refuses the intent.
    Snapshot m_seen;
    QList<Action> m_intents;
    WorkByDevice m_work;
    std::optional<ActionKind> m_gentlerKind;
    QString m_typedAnswer;
    bool m_isSubmitting = false;

    CellsModel *m_rows;
    ConsequenceList *m_consequences;
    QPushButton *m_gentler;
    QBoxLayout *m_verdicts;
    QComboBox *m_argument;
    QLineEdit *m_reason;
    QLineEdit *m_typed;
    QFormLayout *m_form = nullptr;
    QLabel *m_problem;
    QPushButton *m_confirm;
};

} // namespace fleet::ui
