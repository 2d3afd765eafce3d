#pragma once

#include "models/views/Announcer.h"
#include "ui/shell/Shell.h"

class QSystemTrayIcon;

namespace fleet::ui {

/// Tells the desktop of what is new and critical. It is a child of the window, named "notifier".
class Notifier final : public QObject {
    Q_OBJECT

public:
    Notifier(Shell &shell, QWidget *parent);

signals:
    /// Each notification, whether or not the desktop has a tray to show it in.
    void announced(const QString &title, const QString &text, const QString &incidentId);

private:
    void takeSnapshot();
    void openLatest();

    Shell &m_shell;
    QWidget *m_widget;
    Announcer m_announcer;
    QString m_latestId;
    QSystemTrayIcon *m_tray = nullptr;
};

} // namespace fleet::ui
