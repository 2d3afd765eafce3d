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
    void confirmStore();
    void resetBreakerOf(const Site &site);
    void showIfAny();

    Shell &m_shell;
    QBoxLayout *m_conditions;
    QStringList m_shown;
    QPointer<QWidget> m_news;
};

} // namespace fleet::ui
