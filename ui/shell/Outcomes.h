#pragma once

#include "models/engine/Action.h"
#include "ui/shell/Shell.h"

class QLabel;
class QPushButton;

namespace fleet::ui {

class BadgeLabel;

/// Watches what was submitted from this window, and says once how each request ended.
/// The guards decide at the authority, so a refusal can come after the preview said yes.
/// A request for several devices has this strip while it disrupts them, and after that unless all went well.
class Outcomes final : public QWidget {
public:
    explicit Outcomes(Shell &shell);

    void follow(const QList<Action> &intents);
    void refresh();

private:
    struct Request {
        QList<Action> intents;
        bool isProgressDismissed = false;
    };

    /// Takes up what this person had under way when the console last closed.
    void resume();
    /// True if it has ended, and needs no more than the line that this says.
    bool conclude(const Request &request);
    void dismiss();

    Shell &m_shell;
    QList<Request> m_requests;
    qsizetype m_shown = -1;
    bool m_hasResumed = false;
    BadgeLabel *m_shape;
    QLabel *m_text;
    QPushButton *m_cancel;
    QPushButton *m_retry;
};

} // namespace fleet::ui
