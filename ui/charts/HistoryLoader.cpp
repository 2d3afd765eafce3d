#include "ui/charts/HistoryLoader.h"

#include <QElapsedTimer>

namespace fleet::ui {
namespace {

constexpr Duration kLeastRest = 500ms;
constexpr int kRestPerWork = 4;

} // namespace

HistoryLoader::HistoryLoader(Shell &shell) : m_shell(shell) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &HistoryLoader::start);
}

void HistoryLoader::submit(Need need, Reading reading) {
    m_next = std::move(reading);
    if (need == Need::Other) {
        m_stop.request_stop();
        m_rest.stop();
    }
    if (!m_rest.isActive()) {
        start();
    }
}

void HistoryLoader::start() {
    if (m_isReading || !m_next) {
        return;
    }
    m_isReading = true;
    m_stop = {};
    QElapsedTimer timer;
    timer.start();
    m_shell.live().run(
        this,
        [reading = std::exchange(m_next, {}), snapshot = m_shell.snapshot(), stop = m_stop](Workspace &workspace,
                                                                                            Stop closing) {
            const std::stop_callback forward(closing, [stop] { std::stop_source(stop).request_stop(); });
            return reading({workspace.services().history, snapshot, stop.get_token()});
        },
        [this, timer](const Showing &show) {
            m_isReading = false;
            if (m_stop.stop_requested()) {
                start();
                return;
            }
            m_rest.start(std::max(kLeastRest, Duration(kRestPerWork * timer.elapsed())));
            show();
        });
}

} // namespace fleet::ui
