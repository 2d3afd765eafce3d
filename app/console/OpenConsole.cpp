#include "app/console/OpenConsole.h"

namespace fleet {

OpenConsole::OpenConsole(LocalWorkspace &workspace, ui::WindowOptions options, bool isWorking)
    : m_workspace(workspace), m_options(std::move(options)), m_isWorking(isWorking) {
    makeWindow();
}

void OpenConsole::makeWindow() {
    m_engine.reset();
    const auto oldLive = std::exchange(m_live, std::make_unique<LiveFleet>(m_workspace));
    const auto oldWindow = std::exchange(m_window, std::make_unique<ui::MainWindow>(*m_live, m_options));
    connect(m_live.get(), &LiveFleet::outdated, this, &OpenConsole::makeWindow, Qt::QueuedConnection);
    if (oldWindow) {
        m_window->restoreGeometry(oldWindow->saveGeometry());
        const QString view = oldWindow->currentView()->objectName();
        m_window->showView(view == u"node" ? "nodes" : view);
        m_window->show();
        m_window->tell(Tone::Active, Tr::tr("The replica has been filled afresh from the hub."), {});
    }
    if (!m_isWorking) {
        return;
    }
    // Without the key, everything can still be looked at.
    if (const auto unlocked = m_workspace.secrets().unlock(); unlocked || m_workspace.hub() != nullptr) {
        m_engine.emplace(m_workspace, *m_live);
    } else {
        m_live->reportEngine(EngineState::Stopped, unlocked.error());
    }
}

} // namespace fleet
