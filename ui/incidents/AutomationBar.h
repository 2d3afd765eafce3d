#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// Whether anybody is watching, the automation switch, and the circuit breaker, each with its control.
class AutomationBar final : public QWidget {
public:
    explicit AutomationBar(Shell &shell);
    void refresh();

private:
    Shell &m_shell;
    BadgeLabel *m_watch;
    BadgeLabel *m_breaker;
    BadgeLabel *m_switch;
    QPushButton *m_reset;
    QPushButton *m_pause;
    QPushButton *m_resume;
};

void askToResume(Shell &shell, QWidget *parent);

} // namespace fleet::ui
