#pragma once

#include "app/console/EngineHost.h"
#include "ui/shell/MainWindow.h"

namespace fleet {

/// A window on a workspace, and with `isWorking` the engine or the sync behind it. When a replica has been filled
/// afresh, a new window takes the old one's place.
class OpenConsole final : public QObject {
public:
    OpenConsole(LocalWorkspace &workspace, ui::WindowOptions options, bool isWorking);

    [[nodiscard]] ui::MainWindow &window() const { return *m_window; }

private:
    void makeWindow();
    /// The engine goes on meanwhile.
    void switchLanguage(const QString &code);

    LocalWorkspace &m_workspace;
    ui::WindowOptions m_options;
    bool m_isWorking;
    std::unique_ptr<LiveFleet> m_live;
    std::unique_ptr<ui::MainWindow> m_window;
    std::optional<EngineHost> m_engine;
};

} // namespace fleet
