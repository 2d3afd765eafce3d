#pragma once

#include "models/charts/ChartScope.h"
#include "ui/shell/Shell.h"

#include <QTimer>

namespace fleet::ui {

/// Reads the history off the GUI thread for one widget, one reading at a time.
class HistoryLoader final : public QObject {
public:
    enum class Need {
        /// What is on show is of something else. A reading that is under way is stopped, and its result dropped.
        Other,
        /// What is on show is getting old. It waits its turn, so that a large scope cannot keep a core busy.
        Newer,
    };

    explicit HistoryLoader(Shell &shell);
    ~HistoryLoader() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(HistoryLoader)

    /// Calls `read(source)` on a pool, and then `show(result)` here.
    template <typename Read, typename Show>
    void load(Need need, Read read, Show show) {
        submit(need, [read = std::move(read), show = std::move(show)](const ChartSource &source) -> Showing {
            return [show, result = read(source)] { show(result); };
        });
    }

private:
    using Showing = std::function<void()>;
    using Reading = std::function<Showing(const ChartSource &)>;

    void submit(Need need, Reading reading);
    void start();

    Shell &m_shell;
    Reading m_next;
    std::stop_source m_stop;
    bool m_isReading = false;
    QTimer m_rest;
};

} // namespace fleet::ui
