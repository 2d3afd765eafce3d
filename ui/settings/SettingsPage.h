#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Elements.h"

#include <QSpinBox>

namespace fleet::ui {

/// The settings as they are being edited. Nothing takes effect until it is saved.
struct SettingsDraft {
    Settings settings;
    QMap<QString, Secret> passwords;     ///< Newly typed, by the name of their credential.
    QMap<QString, Secret> systemSecrets; ///< The same, by the name of their system.
    std::function<void()> onEdit;
};

/// A tab of the settings. Its controls write to the draft as they are edited, and load() shows the draft in them.
class SettingsPage : public QWidget {
public:
    SettingsPage(Shell &shell, SettingsDraft &draft) : m_shell(shell), m_draft(draft) {}

    /// Shows the draft.
    void load();

protected:
    [[nodiscard]] Shell &shell() const { return m_shell; }
    [[nodiscard]] SettingsDraft &draft() const { return m_draft; }
    /// Makes a change that a person asked for. It does nothing while load() is setting the controls.
    void edit(const std::function<void()> &change);
    void onLoad(const std::function<void()> &show) { m_loaders.append(show); }

    // Controls bound to a value of the draft. The value is looked up each time, since the chosen item changes.
    QLineEdit *textField(const char *name, const QString &placeholder, const std::function<QString &()> &value);
    QLineEdit *textField(const char *name, const QString &placeholder, QString &value) {
        return textField(name, placeholder, [&value]() -> QString & { return value; });
    }
    /// Typed as in site.yaml, such as `30s`. What cannot be read is put back when the field is left.
    QLineEdit *durationField(const char *name, Duration &value);
    QLineEdit *durationField(const char *name, const std::function<Duration &()> &value);
    /// Separated by commas.
    QLineEdit *listField(const char *name, const QString &placeholder, const std::function<QStringList &()> &value);
    QSpinBox *numberField(const char *name, int lowest, int highest, const std::function<int()> &get,
                          const std::function<void(int)> &set);
    QSpinBox *numberField(const char *name, int lowest, int highest, int &value);
    QSpinBox *minutesField(const char *name, int highest, Duration &value);
    QComboBox *choiceField(const char *name, const QStringList &choices, const std::function<int()> &get,
                           const std::function<void(int)> &set);
    QComboBox *switchField(const char *name, const QString &off, const QString &on,
                           const std::function<bool &()> &value) {
        return choiceField(
            name, {off, on}, [value] { return static_cast<int>(value()); },
            [value](int index) { value() = index == 1; });
    }
    template <typename Enum>
    QComboBox *enumField(const char *name, Enum &value) {
        return choiceField(
            name, labelsOf<Enum>(), [&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Enum>(index); });
    }

    /// A list of named items on the left, with Add and Remove, and `editor` for the chosen one.
    template <typename Named>
    QLayout *listWithEditor(const char *name, QList<Named> &items, const Named &blank, int &chosen, QWidget *editor,
                            const QString &emptyText) {
        auto *model = new CellsModel({{Tr::tr("Name")}});
        auto *table = new DataTable(name, model, emptyText);
        table->setSortingEnabled(false);
        QPushButton *remove = button("remove", Tr::tr("Remove"), [this, &items, &chosen] {
            edit([&] { items.removeAt(chosen); });
            load();
        });
        QPushButton *add = withIcon(button("add", Tr::tr("Add"),
                                           [this, &items, &chosen, blank] {
                                               edit([&] { items.append(blank); });
                                               chosen = static_cast<int>(items.size()) - 1;
                                               load();
                                           }),
                                    "add");
        const auto showNames = [model, &items] {
            QList<QList<Cell>> rows;
            for (const Named &item : std::as_const(items)) {
                rows.append({item.name});
            }
            model->setRows(rows);
        };
        m_afterEdit.append(showNames);
        m_loaders.prepend([=, &items, &chosen] {
            chosen = std::min(std::max(chosen, 0), static_cast<int>(items.size()) - 1);
            showNames();
            table->selectKey(chosen);
            remove->setEnabled(chosen >= 0);
            editor->setEnabled(chosen >= 0);
        });
        connect(table, &DataTable::selectionMoved, this, [this, table, &chosen] {
            if (!m_isLoading && table->currentKey() >= 0) {
                chosen = table->currentKey();
                load();
            }
        });
        QWidget *left = widgetOf(column({{panel(column({table})), 1}, row({add, remove, Item::spacer()})}));
        left->setFixedWidth(scaled(240));
        return padded(row({left, {editor, 1}}, 24), 16, 16);
    }

private:
    Shell &m_shell;
    SettingsDraft &m_draft;
    QList<std::function<void()>> m_loaders;
    QList<std::function<void()>> m_afterEdit;
    bool m_isLoading = false;
};

/// A typed secret is filed under the name of its owner, so it follows a rename.
void fileSecret(QMap<QString, Secret> &secrets, QString &owner, const QString &name, const QString &typed);
/// A titled group of controls, with a line on what they are for.
QLayout *section(const QString &title, const QString &explanation, QLayout *controls);

/// Rows whose labels line up with those of other sections.
QLayout *fields(std::initializer_list<std::pair<QString, Item>> rows);
/// A page that scrolls.
QLayout *twoColumns(QLayout *left, QLayout *right);

SettingsPage *makeSitePage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeCredentialsPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeHostsPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeSchedulersPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeSystemsPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeNetworkPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeImagesPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeProfilesPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeTelemetryPage(Shell &shell, SettingsDraft &draft);
SettingsPage *makeRemediationPage(Shell &shell, SettingsDraft &draft);

} // namespace fleet::ui
