#pragma once

#include "models/health/Rules.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace fleet::ui {

class BadgeLabel;
class RehearsalPanel;

/// The rules, the site's file that changes them, and a rehearsal of the change. Nothing takes effect until it is saved.
class RulesView final : public View {
public:
    explicit RulesView(Shell &shell);

    void selectRule(const QString &ruleName);

    [[nodiscard]] QString title() const override { return Tr::tr("Rules"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    void focusFilter() override;

private:
    QWidget *makeRulesTab();
    [[nodiscard]] bool isEdited() const;
    void check();
    void showRules();
    void showChosen();
    void showState();
    void setMode(RuleMode mode);
    void save();

    std::optional<QString> m_savedText;
    RulesPointer m_rules; ///< As edited, or as last they could be read.
    TextMap m_ruleTexts;
    std::optional<Error> m_problem;
    QStringList m_shownNames;
    QString m_chosen;
    bool m_isShowing = false;

    QTabWidget *m_tabs;
    QLineEdit *m_search;
    CellsModel *m_rows;
    DataTable *m_table;
    QLabel *m_title;
    QLabel *m_version;
    QComboBox *m_mode;
    QLabel *m_runbook;
    QPlainTextEdit *m_definition;
    QPlainTextEdit *m_editor;
    RehearsalPanel *m_rehearsal;
    BadgeLabel *m_state;
    QPushButton *m_revert;
    QPushButton *m_save;
};

} // namespace fleet::ui
