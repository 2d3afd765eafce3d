#include "ui/shell/Reckoner.h"

#include <QElapsedTimer>

namespace fleet::ui {

Reckoner::Reckoner(Shell &shell) : m_shell(shell) {
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout(this, &Reckoner::start);
}

void Reckoner::start() {
    constexpr int kLargeFleet = 3000;
    if (!m_next || m_isWorking || m_rest.isActive()) {
        return;
    }
    const auto work = std::exchange(m_next, {});
    if (const FleetState &fleet = m_shell.fleet();
        fleet.devices().size() + (fleet.actions().size() / 10) < kLargeFleet) {
        work(m_shell.snapshot())();
        return;
    }
    m_isWorking = true;
    QElapsedTimer spent;
    spent.start();
    m_shell.live().run(
        this, [work, snapshot = m_shell.snapshot()](Workspace &, Stop) { return work(snapshot); },
        [this, spent](const std::function<void()> &show) {
            show();
            m_isWorking = false;
            m_rest.start(std::min<Duration>(3 * Duration(spent.elapsed()), 2s));
        });
}

} // namespace fleet::ui
