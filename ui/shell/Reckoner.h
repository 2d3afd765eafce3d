#pragma once

#include "ui/shell/Shell.h"

#include <QTimer>

namespace fleet::ui {

/// Works out what a view shows from the shell's snapshot. For a small fleet it does so at once. For a large one it does
/// so on another thread, rests in between, and of the work that is asked for meanwhile does only the newest.
class Reckoner final : public QObject {
public:
    explicit Reckoner(Shell &shell);

    /// `work(snapshot)` may touch nothing of the view. `show(result)` is called on the GUI thread.
    template <typename Work, typename Show>
    void run(Work work, Show show) {
        m_next = [work = std::move(work), show = std::move(show)](const Snapshot &snapshot) -> std::function<void()> {
            return [show, result = work(snapshot)] { show(result); };
        };
        start();
    }

private:
    void start();

    Shell &m_shell;
    std::function<std::function<void()>(const Snapshot &)> m_next;
    bool m_isWorking = false;
    QTimer m_rest;
};

} // namespace fleet::ui
