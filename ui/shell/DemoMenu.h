#pragma once

#include "ui/shell/MainWindow.h"

namespace fleet::ui {

/// Gives faults to the simulator behind the window: to the one node that is selected, or else to one that it picks.
class DemoMenu final : public QWidget {
public:
    /// `options` must outlive it. With no faults there it stays hidden.
    DemoMenu(Shell &shell, const WindowOptions &options, std::function<QStringList()> selectedDevices);

    /// The same for Ctrl+K.
    [[nodiscard]] QList<Command> commands();

private:
    void fill(QMenu &menu);
    [[nodiscard]] QString targetName() const;
    void inject(const DemoFault &fault, const QString &deviceName);
    void setTimer(bool isOn);

    Shell &m_shell;
    const WindowOptions &m_options;
    std::function<QStringList()> m_selectedDevices;
    bool m_isTimerOn = true;
};

} // namespace fleet::ui
