#pragma once

#include "ui/shell/ScanFilter.h"
#include "ui/shell/Shell.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
namespace fleet::ui {

struct FormField {
    enum class Form { Text, Required, Picture, Choice };

    const char *name;
    QString label;
    Form form = Form::Text;
    QString value;
    QString hint;
    QList<std::pair<QString, QString>> choices; ///< Each value, and its label.
};

struct FormSpec {
    QString title;
    QString text;
    QString verb;
    QList<FormField> fields;
    QWidget *detail = nullptr; ///< Shown under the text, and taken over.
    bool isRisky = false;      ///< Enter does not confirm.
};

/// A few fields, and work that is done with them off the GUI thread. If that fails, the dialog stays and says why.
/// A scan fills the field that has the focus.
class FormDialog final : public QDialog, public ScanTarget {
public:
    /// Gives a sentence for the top of the window, or none. A field that was scanned also has its name with `.scanned`.
    using Work = std::function<Result<QString>(Workspace &, const TextMap &values)>;

    static FormDialog *open(Shell &shell, QWidget *parent, const FormSpec &spec, const Work &work,
                            const std::function<void(const TextMap &)> &onDone = {});

    void takeScan(const QString &text) override;
    [[nodiscard]] TextMap values() const;
    void setValue(const char *name, const QString &text);
    /// Values of the detail, read on the GUI thread at each confirmation.
    std::function<TextMap()> moreValues;

private:
    FormDialog(Shell &shell, QWidget *parent, const FormSpec &spec);
    QLayout *makeField(const FormField &field);
    void validate();

    Shell &m_shell;
    QList<QLineEdit *> m_lines;
    QList<QLineEdit *> m_required;
    QList<QComboBox *> m_choices;
    QLabel *m_problem;
    QPushButton *m_confirm;
    bool m_isWorking = false;
};

template <typename Enum>
QList<std::pair<QString, QString>> choicesOf(std::initializer_list<Enum> values) {
    QList<std::pair<QString, QString>> choices;
    for (const Enum value : values) {
        choices.append({nameOf(value), labelOf(value)});
    }
    return choices;
}
QList<std::pair<QString, QString>> siteChoices(const FleetState &fleet);
QList<std::pair<QString, QString>> rackChoices(const FleetState &fleet);
/// "Recorded.", or that it waits for the hub.
QString recordedText(const Action &action);

} // namespace fleet::ui
