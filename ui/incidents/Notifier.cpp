#include "ui/incidents/Notifier.h"

#include "ui/theme/Icons.h"

#include <QApplication>
#include <QSystemTrayIcon>

namespace fleet::ui {

Notifier::Notifier(Shell &shell, QWidget *parent) : QObject(parent), m_shell(shell), m_widget(parent) {
    setObjectName("notifier");
    if (QSystemTrayIcon::isSystemTrayAvailable()) {
        m_tray = new QSystemTrayIcon(icon("logo").pixmap(64), this);
        m_tray->setToolTip(Tr::tr("Fleet Console"));
        m_tray->show();
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, &Notifier::openLatest);
        connect(m_tray, &QSystemTrayIcon::activated, this, &Notifier::openLatest);
    }
    connect(&shell.live(), &LiveFleet::changed, this, &Notifier::takeSnapshot);
    if (shell.live().isLoaded()) {
        takeSnapshot();
    }
}

void Notifier::takeSnapshot() {
    const auto news = m_shell.live().isLoaded() ? m_announcer.take(m_shell.snapshot()) : std::nullopt;
    if (!news) {
        return;
    }
    m_latestId = news->incidentId;
    if (m_tray != nullptr) {
        constexpr int kShownMilliseconds = 30'000;
        // Most desktops read markup in the body, and a device's text must not bring any.
        m_tray->showMessage(news->title, QString(news->text).replace(u'<', u'‹'), QSystemTrayIcon::Critical,
                            kShownMilliseconds);
    }
    QApplication::alert(m_widget->window());
    emit announced(news->title, news->text, news->incidentId);
}

void Notifier::openLatest() {
    QWidget *window = m_widget->window();
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->raise();
    window->activateWindow();
    m_shell.openIncident(std::exchange(m_latestId, {}));
}

} // namespace fleet::ui
