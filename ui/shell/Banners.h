#pragma once

#include "ui/shell/Shell.h"

#include <QPointer>

class QBoxLayout;

namespace fleet::ui {

/// The messages above every view: conditions that last, and the latest piece of news.
class Banners final : public QWidget {
public:
    explicit Banners(Shell &shell);
    void refresh();
    void tell(Tone tone, const QString &text, const QString &remedy);

private:
    struct Condition {
        Tone tone = Tone::Critical;
        QString text;
        QString remedy;
        struct Button {
            const char *name;
            QString verb;
            std::function<void()> act;
        };
        QList<Button> buttons;
        bool isAlarm = false;
    };

    [[nodiscard]] QList<Condition> leaks();
    [[nodiscard]] QList<Condition> troubles();
    [[nodiscard]] QStringList heldAfterLeak();
    void checkRules();
    void confirmStore();
    void showIfAny();

    Shell &m_shell;
    QBoxLayout *m_conditions;
    QStringList m_shown;
    QPointer<QWidget> m_news;
    std::optional<Error> m_rulesProblem;
    RecordTable<Device> m_searchedDevices;
    QStringList m_heldAfterLeak; ///< Among those.
};

} // namespace fleet::ui
