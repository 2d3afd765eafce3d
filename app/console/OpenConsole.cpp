#include "app/console/OpenConsole.h"
#include "app/common/Language.h"
#include "ui/shell/Layout.h"
#include <QTimer>

namespace fleet {

OpenConsole::OpenConsole(LocalWorkspace &workspace, ui::WindowOptions options, bool isWorking)
    : m_workspace(workspace), m_options(std::move(options)), m_isWorking(isWorking) {
    if (const auto layout = workspace.services().store.localValue(ui::kLayoutKey); layout && isWorking) {
        m_options.layout = *layout;
    }
    m_options.setLanguage = [this](const QString &code) {
        QTimer::singleShot(0, this, [this, code] { switchLanguage(code); });
    };
    makeWindow();
}

void OpenConsole::switchLanguage(const QString &code) {
    useLanguage(code);
    m_options.layout = m_window->arrangement();
    const auto oldWindow = std::exchange(m_window, std::make_unique<ui::MainWindow>(*m_live, m_options));
    m_window->show();
    m_window->change(m_window.get(), [code](Workspace &workspace, Stop) {
        return workspace.services().store.setLocalValue(kLanguageKey, code.toUtf8());
    });
}

void OpenConsole::makeWindow() {
    m_engine.reset();
    m_options.layout = m_window ? m_window->arrangement() : m_options.layout;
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
    if (!m_isWorking || !m_options.auditPack.isEmpty()) {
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
