#pragma once

#include "models/rehearsal/Outcome.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace fleet::ui {

/// Runs the saved rules and the edited ones over recorded signals, and sets them side by side.
class RehearsalPanel final : public QWidget {
public:
    RehearsalPanel(Shell &shell, std::function<QString()> editedText);
    ~RehearsalPanel() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(RehearsalPanel)

    /// With no path, over the store's own history.
    void rehearse(const QString &path);
    /// Its figures no longer are of the rules as they are edited.
    void forget();

private:
    struct Comparison {
        RehearsalOutcome saved;
        RehearsalOutcome edited;
    };

    void showComparison(const Comparison &comparison);

    Shell &m_shell;
    std::function<QString()> m_editedText;
    std::stop_source m_stop;
    QComboBox *m_span;
    QLabel *m_summary;
    CellsModel *m_figures;
    CellsModel *m_deeds;
    DataTable *m_deedTable;
};

} // namespace fleet::ui
