#include "ui/terminal/TerminalsView.h"

#include "models/operations/Terminals.h"
#include "models/ports/Scheduler.h"
#include "ui/command/HostKeyReview.h"
#include "ui/terminal/TerminalWidget.h"
#include "ui/widgets/Elements.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QTabWidget>
#include <QTimer>

#include <mutex>

namespace fleet::ui {

namespace {

constexpr qsizetype kMaxUnshown = 4 << 20;

/// Between a session's thread and the window. A flood loses its oldest bytes, and takes no more memory.
class Inbox {
public:
    void add(const QByteArray &bytes) {
        const std::scoped_lock lock(m_mutex);
        m_bytes.append(bytes).remove(0, std::max<qsizetype>(0, m_bytes.size() - kMaxUnshown));
    }
    QByteArray take() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_bytes, {});
    }

private:
    std::mutex m_mutex;
    QByteArray m_bytes;
};

QByteArray remarkOf(QString text) {
    text.removeIf([](QChar one) { return one.category() == QChar::Other_Control; });
    return "\r\n\x1b[33m" + text.toUtf8() + "\x1b[0m\r\n";
}

struct Opening {
    Result<std::shared_ptr<TerminalSession>> session;
    QString address;
};

} // namespace

TerminalsView::TerminalsView(Shell &shell)
    : View(shell, "terminals"), m_tabs(new QTabWidget),
      m_nothing(paragraph(Tr::tr("No terminal is open. Open one from a node's Actions, or from a job."), "muted")) {
    m_tabs->setObjectName("terminalTabs");
    m_tabs->setTabsClosable(true);
    m_tabs->tabBar()->setAccessibleName(title());
    m_nothing->setAlignment(Qt::AlignCenter);
    setLayout(column({{m_tabs, 1}, {m_nothing, 1}}));
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &TerminalsView::closeTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_W, this, this, [this] { closeTab(m_tabs->currentIndex()); });
    new QShortcut(Qt::CTRL | Qt::Key_PageDown, this, this,
                  [this] { m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % std::max(1, count())); });
}

View::Keys TerminalsView::keys() const {
    return {{"Ctrl+Shift+C", Tr::tr("Copy")},
            {"Ctrl+Shift+V", Tr::tr("Paste")},
            {"Ctrl+Shift+W", Tr::tr("Close")},
            {Tr::tr("Ctrl+PgDn"), Tr::tr("Next page")},
            {"Ctrl+1", Tr::tr("Leave")}};
}

int TerminalsView::count() const {
    return m_tabs->count();
}

void TerminalsView::refresh() {
    m_tabs->setVisible(count() > 0);
    m_nothing->setVisible(count() == 0);
}

void TerminalsView::closeTab(int index) {
    delete m_tabs->widget(index);
    refresh();
}

void TerminalsView::open(const QString &deviceId, bool isSerial) {
    const QString name = shell().fleet().devices().value(deviceId).label();
    auto *terminal = new TerminalWidget;
    m_tabs->setCurrentIndex(m_tabs->addTab(terminal, plainCaption(isSerial ? Tr::tr("%1 (serial)").arg(name) : name)));
    refresh();
    terminal->setFocus();
    connectTo(terminal, deviceId, isSerial);
}

void TerminalsView::connectTo(TerminalWidget *terminal, const QString &deviceId, bool isSerial) {
    const auto inbox = std::make_shared<Inbox>();
    auto *frame = new QTimer(terminal);
    frame->callOnTimeout(terminal, [terminal, inbox] {
        if (const QByteArray bytes = inbox->take(); !bytes.isEmpty()) {
            terminal->feed(bytes);
        }
    });
    frame->start(16ms);
    shell().live().run(
        terminal,
        [inbox, deviceId, isSerial, fleet = shell().fleet(), grid = terminal->grid()](Workspace &workspace,
                                                                                      Stop stop) -> Opening {
            auto target = authoriseTerminal(workspace, fleet, fleet.devices().value(deviceId), isSerial, stop);
            if (!target) {
                return {target.error()};
            }
            TerminalRequest &request = target->request;
            request.columns = grid.width();
            request.rows = grid.height();
            request.onOutput = [inbox](const QByteArray &bytes) { inbox->add(bytes); };
            request.onEnd = [inbox](int status) {
                inbox->add(remarkOf(Tr::tr("The session has ended, with the status %1.").arg(status)));
            };
            return {workspace.services().hosts.ssh().openTerminal(target->address, target->settings, request, stop),
                    target->address};
        },
        [this, terminal, deviceId, isSerial](const Opening &opening) {
            if (opening.session) {
                terminal->attach(*opening.session);
                return;
            }
            terminal->feed(remarkOf(opening.session.error().text()));
            if (opening.session.failedWith(ErrorKind::Untrusted) && !opening.address.isEmpty()) {
                reviewHostKeys(shell(), {{shell().fleet().devices().value(deviceId).label(), opening.address}}, {},
                               terminal, [=, this](const Result<int> &pinned) {
                                   if (pinned && *pinned > 0) {
                                       connectTo(terminal, deviceId, isSerial);
                                   }
                               });
            }
        });
}

} // namespace fleet::ui
