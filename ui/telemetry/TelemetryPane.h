#pragma once

#include "ui/charts/ChartBoard.h"

namespace fleet::ui {

/// One tab of the telemetry view. All share its time axis.
class TelemetryPane : public QWidget {
public:
    TelemetryPane(Shell &shell, TimeAxis &axis) : m_shell(shell), m_axis(axis), m_loader(shell) {
        connect(&axis, &TimeAxis::moved, this, [this] { reload(HistoryLoader::Need::Other); });
    }

    void refresh() { reload(HistoryLoader::Need::Newer); }

protected:
    using Need = HistoryLoader::Need;

    /// Called only while it is on screen.
    virtual void load(Need need) = 0;
    void reload(Need need) {
        if (isVisible()) {
            load(need);
        }
    }

    [[nodiscard]] Shell &shell() const { return m_shell; }
    [[nodiscard]] TimeAxis &axis() const { return m_axis; }
    HistoryLoader &loader() { return m_loader; }

private:
    void showEvent(QShowEvent * /*event*/) override { load(Need::Other); }

    Shell &m_shell;
    TimeAxis &m_axis;
    HistoryLoader m_loader;
};

} // namespace fleet::ui
