#include "ui/widgets/FormDialog.h"

#include "models/base/Text.h"
#include "models/floor/Scans.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Question.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fleet::ui {

FormDialog::FormDialog(Shell &shell, QWidget *parent, const FormSpec &spec)
    : QDialog(parent->window()), m_shell(shell), m_problem(paragraph({}, "error")),
      m_confirm(button("confirm", spec.verb, {}, spec.isRisky ? "danger" : "primary")) {
    prepareDialog(*this, "form", spec.title);
    QFormLayout *fields = form({});
    for (const FormField &field : spec.fields) {
        QLabel *caption = mutedLabel(field.label);
        caption->setMinimumHeight(28);
        fields->addRow(caption, makeField(field));
    }
    QPushButton *cancel = button("cancel", Tr::tr("Cancel"), [this] { reject(); });
    QBoxLayout *layout = column({label(spec.title, Type::Section), paragraph(spec.text, "muted"), fields, m_problem,
                                 row({Item::spacer(), cancel, m_confirm})},
                                12);
    if (spec.detail != nullptr) {
        layout->insertWidget(2, spec.detail, 1);
    }
    setLayout(padded(layout, 20, 16));
    m_problem->hide();
    (spec.isRisky ? cancel : m_confirm)->setDefault(true);
    const int width = scaled(spec.detail != nullptr ? 920 : 560);
    resize(width, std::max(heightForWidth(width), spec.detail != nullptr ? scaled(440) : 0));
    const auto empty = std::ranges::find_if(m_lines, [](const QLineEdit *line) { return line->text().isEmpty(); });
    (empty != m_lines.end() ? static_cast<QWidget *>(*empty) : cancel)->setFocus();
    validate();
}

FormDialog *FormDialog::open(Shell &shell, QWidget *parent, const FormSpec &spec, const Work &work,
                             const std::function<void(const TextMap &)> &onDone) {
    auto *dialog = new FormDialog(shell, parent, spec);
    connect(dialog->m_confirm, &QPushButton::clicked, dialog, [&shell, dialog, work, onDone] {
        dialog->m_isWorking = true;
        dialog->validate();
        const TextMap values = dialog->values();
        shell.live().run(
            dialog, [work, values](Workspace &workspace, Stop) { return work(workspace, values); },
            [&shell, dialog, onDone, values](const Result<QString> &result) {
                dialog->m_isWorking = false;
                dialog->validate();
                if (!result) {
                    dialog->m_problem->setText(result.error().text());
                    dialog->m_problem->show();
                    return;
                }
                dialog->accept();
                if (!result->isEmpty()) {
                    shell.tell(Tone::Done, *result, {});
                }
                if (onDone) {
                    onDone(values);
                }
            });
    });
    dialog->show();
    return dialog;
}

QLayout *FormDialog::makeField(const FormField &field) {
    if (field.form == FormField::Form::Choice) {
        QComboBox *choice = m_choices.emplace_back(comboBox(field.name));
        for (const auto &[value, title] : field.choices) {
            choice->addItem(title, value);
        }
        choice->setCurrentIndex(std::max(0, choice->findData(field.value)));
        choice->setAccessibleName(field.label);
        return row({{choice, 1}});
    }
    QLineEdit *line = m_lines.emplace_back(lineEdit(field.name, field.hint));
    line->setText(field.value);
    line->setAccessibleName(field.label);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::validate);
    if (field.form == FormField::Form::Required) {
        m_required.append(line);
    }
    if (field.form != FormField::Form::Picture) {
        return row({line});
    }
    return row({line, button("choose", Tr::tr("Choose…"), [this, line, title = field.label] {
                    chooseFilesToOpen(this, title, [line](const QStringList &paths) { line->setText(paths.value(0)); });
                })});
}

void FormDialog::validate() {
    m_confirm->setEnabled(!m_isWorking && std::ranges::none_of(m_required, [](const QLineEdit *line) {
        return line->text().trimmed().isEmpty();
    }));
}

void FormDialog::takeScan(const QString &text) {
    const qsizetype index = m_lines.indexOf(focusWidget());
    if (index >= 0) {
        m_lines[index]->setText(cleanScan(text, m_shell.snapshot().settings->floor.labelPrefixes));
        m_lines[index]->setProperty("scanned", m_lines[index]->text());
        m_lines.value(index + 1, m_lines[index])->setFocus();
    }
}

void FormDialog::setValue(const char *name, const QString &text) {
    findChild<QLineEdit *>(name)->setText(text);
}

TextMap FormDialog::values() const {
    TextMap all = moreValues ? moreValues() : TextMap();
    for (const QLineEdit *line : m_lines) {
        all.insert(line->objectName(), line->text().trimmed());
        if (line->property("scanned") == line->text()) {
            all.insert(line->objectName() + ".scanned", "yes");
        }
    }
    for (const QComboBox *choice : m_choices) {
        all.insert(choice->objectName(), choice->currentData().toString());
    }
    return all;
}

QList<std::pair<QString, QString>> siteChoices(const FleetState &fleet) {
    QList<std::pair<QString, QString>> choices;
    for (const auto &site : fleet.sites) {
        choices.append({site->id, site->name});
    }
    return choices;
}

QList<std::pair<QString, QString>> rackChoices(const FleetState &fleet) {
    QList<std::pair<QString, QString>> choices;
    for (const auto &rack : fleet.racks) {
        choices.append({rack->id, joinFilled({fleet.sites.size() > 1 ? fleet.sites.value(rack->siteId).name : QString(),
                                              rack->name},
                                             ", ")});
    }
    std::ranges::sort(
        choices, [](const auto &left, const auto &right) { return compareNaturally(left.second, right.second) < 0; });
    return choices;
}

QString recordedText(const Action &action) {
    return action.status == ActionStatus::Queued ? Tr::tr("Saved here. It is queued until the hub answers.")
                                                 : Tr::tr("Recorded.");
}

} // namespace fleet::ui
