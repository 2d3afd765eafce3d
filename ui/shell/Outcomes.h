#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

/// Watches what was submitted from this window, and says once how each request ended.
/// The guards decide at the authority, so a refusal can come after the preview said yes.
class Outcomes {
public:
    void follow(const QList<Action> &intents) { m_requests.append(intents); }
    void refresh(Shell &shell);

private:
    QList<QList<Action>> m_requests;
};

} // namespace fleet::ui
