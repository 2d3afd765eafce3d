#include "ui/settings/SettingsPage.h"
#include "models/base/TimeText.h"

#include <QScopedValueRollback>

namespace fleet::ui {

void SettingsPage::load() {
    const QScopedValueRollback loading(m_isLoading, true);
    for (const auto &show : std::as_const(m_loaders)) {
        show();
    }
}

void SettingsPage::edit(const std::function<void()> &change) {
    if (m_isLoading) {
        return;
    }
    change();
    for (const auto &show : std::as_const(m_afterEdit)) {
        show();
    }
    m_draft.onEdit();
}

QLineEdit *SettingsPage::textField(const char *name, const QString &placeholder,
                                   const std::function<QString &()> &value) {
    QLineEdit *field = lineEdit(name, placeholder);
    onLoad([=] {
        field->setText(value());
        field->setCursorPosition(0);
    });
    connect(field, &QLineEdit::textChanged, this,
            [this, value](const QString &text) { edit([&] { value() = text.trimmed(); }); });
    return field;
}

QLineEdit *SettingsPage::listField(const char *name, const QString &placeholder,
                                   const std::function<QStringList &()> &value) {
    QLineEdit *field = lineEdit(name, placeholder);
    onLoad([=] { field->setText(value().join(", ")); });
    connect(field, &QLineEdit::textChanged, this, [this, value](const QString &text) {
        static const QRegularExpression kComma(R"(\s*,\s*)");
        edit([&] { value() = text.trimmed().split(kComma, Qt::SkipEmptyParts); });
    });
    return field;
}

QSpinBox *SettingsPage::numberField(const char *name, int lowest, int highest, const std::function<int()> &get,
                                    const std::function<void(int)> &set) {
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(lowest, highest);
    field->setFixedWidth(scaled(130));
    onLoad([=] { field->setValue(get()); });
    connect(field, &QSpinBox::valueChanged, this, [this, set](int value) { edit([&] { set(value); }); });
    return field;
}

QSpinBox *SettingsPage::numberField(const char *name, int lowest, int highest, int &value) {
    return numberField(name, lowest, highest, [&value] { return value; }, [&value](int chosen) { value = chosen; });
}

QSpinBox *SettingsPage::minutesField(const char *name, int highest, Duration &value) {
    QSpinBox *field = numberField(
        name, 1, highest, [&value] { return static_cast<int>(value / 1min); },
        [&value](int minutes) { value = std::chrono::minutes(minutes); });
    field->setSuffix(Tr::tr(" min"));
    return field;
}

QLineEdit *SettingsPage::durationField(const char *name, Duration &value) {
    return durationField(name, [&value]() -> Duration & { return value; });
}

QLineEdit *SettingsPage::durationField(const char *name, const std::function<Duration &()> &value) {
    QLineEdit *field = lineEdit(name, Tr::tr("Such as 30s or 2h"));
    field->setFixedWidth(scaled(130));
    const auto show = [field, value] { field->setText(durationText(value())); };
    onLoad(show);
    connect(field, &QLineEdit::editingFinished, this, show);
    connect(field, &QLineEdit::textChanged, this, [this, value](const QString &text) {
        if (const auto typed = parseDuration(text)) {
            edit([&] { value() = *typed; });
        }
    });
    return field;
}

QComboBox *SettingsPage::choiceField(const char *name, const QStringList &choices, const std::function<int()> &get,
                                     const std::function<void(int)> &set) {
    QComboBox *field = comboBox(name, choices);
    onLoad([=] { field->setCurrentIndex(get()); });
    connect(field, &QComboBox::currentIndexChanged, this, [this, set](int index) { edit([&] { set(index); }); });
    return field;
}

void fileSecret(QMap<QString, Secret> &secrets, QString &owner, const QString &name, const QString &typed) {
    secrets.remove(std::exchange(owner, name));
    if (!typed.isEmpty()) {
        secrets.insert(name, Secret(typed));
    }
}

QLayout *fields(std::initializer_list<std::pair<QString, Item>> rows) {
    return form(rows, 150);
}

QLayout *twoColumns(QLayout *left, QLayout *right) {
    return column({scrolling(padded(row({{left, 1}, {right, 1}}, 48), 20, 16))});
}

QLayout *section(const QString &title, const QString &explanation, QLayout *controls) {
    return column({column({label(title, Type::Section), paragraph(explanation, "muted")}, 2), controls}, 12);
}

} // namespace fleet::ui
