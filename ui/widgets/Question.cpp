#include "ui/widgets/Question.h"

#include "ui/widgets/Elements.h"

namespace fleet::ui {

void prepareDialog(QDialog &dialog, const char *name, const QString &title) {
    dialog.setObjectName(name);
    dialog.setWindowTitle(title);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
}

void ask(QWidget *parent, const Question &question, const std::function<void(const QString &)> &onYes) {
    auto *dialog = new QDialog(parent);
    prepareDialog(*dialog, "question", question.title);
    QLineEdit *input = lineEdit("answer");
    input->setEchoMode(question.isSecret ? QLineEdit::Password : QLineEdit::Normal);
    QPushButton *cancel = button("cancel", Tr::tr("Cancel"), [dialog] { dialog->reject(); });
    QPushButton *yes = button(
        "confirm", question.verb,
        [=] {
            dialog->accept();
            onYes(input->text());
        },
        "primary");

    QBoxLayout *layout =
        column({label(question.title, Type::Section), paragraph(breakable(question.text), "muted")}, 12);
    if (question.detail != nullptr) {
        layout->addWidget(panel(column({question.detail})), 1);
    }
    QWidget *inputRow = widgetOf(form({{question.inputLabel, input}}));
    layout->addWidget(inputRow);
    layout->addLayout(row({Item::spacer(), cancel, yes}));
    dialog->setLayout(padded(layout, 20, 16));

    const bool hasInput = !question.inputLabel.isEmpty();
    inputRow->setVisible(hasInput);
    yes->setEnabled(!hasInput);
    (hasInput ? yes : cancel)->setDefault(true);
    QObject::connect(input, &QLineEdit::textChanged, yes,
                     [yes](const QString &text) { yes->setEnabled(!text.trimmed().isEmpty()); });
    const int width = scaled(question.detail != nullptr ? 820 : 480);
    dialog->resize(width, question.detail != nullptr ? scaled(380) : dialog->heightForWidth(width));
    (hasInput ? static_cast<QWidget *>(input) : cancel)->setFocus();
    dialog->show();
}

} // namespace fleet::ui
