#include "ui/shell/DemoMenu.h"

#include "ui/widgets/Elements.h"

#include <QMenu>

namespace fleet::ui {

DemoMenu::DemoMenu(Shell &shell, const WindowOptions &options, std::function<QStringList()> selectedDevices)
    : m_shell(shell), m_options(options), m_selectedDevices(std::move(selectedDevices)) {
    setLayout(row({menuButton("demo", Tr::tr("Demo faults"), [this](QMenu &menu) { fill(menu); })}));
    if (options.demoFaults.isEmpty()) {
        hide();
    }
}

QString DemoMenu::targetName() const {
    const QStringList ids = m_selectedDevices();
    return ids.size() == 1 ? m_shell.fleet().devices().value(ids.front()).name : QString();
}

void DemoMenu::fill(QMenu &menu) {
    if (m_options.setFaultTimer) {
        QAction *timer = menu.addAction(Tr::tr("Faults on a timer"), this, [this] { setTimer(!m_isTimerOn); });
        timer->setCheckable(true);
        timer->setChecked(m_isTimerOn);
        menu.addSeparator();
    }
    const QString name = targetName();
    menu.addAction(name.isEmpty() ? Tr::tr("On a node that the simulator picks:")
                                  : plainCaption(Tr::tr("On %1:").arg(name)))
        ->setEnabled(false);
    for (const DemoFault &fault : m_options.demoFaults) {
        menu.addAction(plainCaption(fault.title), this, [this, fault, name] { inject(fault, name); });
    }
}

QList<Command> DemoMenu::commands() {
    QList<Command> commands;
    const QString name = targetName();
    for (const DemoFault &fault : m_options.demoFaults) {
        commands.append({Tr::tr("Demo: %1").arg(fault.title), name, [this, fault, name] { inject(fault, name); }});
    }
    if (m_options.setFaultTimer) {
        commands.append(
            {m_isTimerOn ? Tr::tr("Demo: stop the timer of faults") : Tr::tr("Demo: start the timer of faults"),
             {},
             [this] { setTimer(!m_isTimerOn); }});
    }
    return commands;
}

void DemoMenu::inject(const DemoFault &fault, const QString &deviceName) {
    m_shell.live().run(
        this, [fault, deviceName](Workspace &, Stop) { return fault.inject(deviceName); },
        [this](const Result<QString> &done) {
            if (done) {
                m_shell.tell(Tone::Active, *done, {});
            } else {
                m_shell.complain(done.error());
            }
        });
}

void DemoMenu::setTimer(bool isOn) {
    m_shell.change(
        this, [set = m_options.setFaultTimer, isOn](Workspace &, Stop) { return set(isOn); },
        [this, isOn] {
            m_isTimerOn = isOn;
            m_shell.tell(Tone::Done,
                         isOn ? Tr::tr("The demo makes faults by itself.")
                              : Tr::tr("The demo makes no more faults by itself."),
                         {});
        });
}

} // namespace fleet::ui
