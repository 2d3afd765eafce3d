#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTimer;

namespace fleet {
struct Match;
}

namespace fleet::ui {

struct Command {
    QString title;
    QString hint;
    std::function<void()> run;
};

/// Ctrl+K: any command, and whatever the Finder knows. Of two matches, Enter opens neither until one is chosen.
class CommandPalette final : public QDialog {
public:
    CommandPalette(Shell &shell, QList<Command> commands, QWidget *parent);
    ~CommandPalette() override;
    Q_DISABLE_COPY_MOVE(CommandPalette)

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void search();
    void searchHistory();
    void offer(const QList<Match> &matches, const QString &problem = {});
    void enter();
    void choose(int key);

    struct Offer {
        QString identity;
        std::function<void()> run;
        bool isCommand = false;
    };

    Shell &m_shell;
    QList<Command> m_commands;
    QList<Offer> m_offers;
    /// Of the search of the history for the text as it stands.
    std::stop_source m_search;
    bool m_isSearching = false;
    bool m_isEntered = false;
    bool m_isChosenByHand = false;
    QTimer *m_pause;
    QLineEdit *m_input;
    CellsModel *m_results;
    DataTable *m_table;
    QLabel *m_hint;
};

} // namespace fleet::ui
