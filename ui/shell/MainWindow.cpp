#include "ui/shell/MainWindow.h"

#include "models/base/Text.h"
#include "models/floor/WorkList.h"
#include "models/views/IncidentQueue.h"
#include "ui/actions/ActionDialog.h"
#include "ui/actions/ActionsView.h"
#include "ui/audit/AuditView.h"
#include "ui/burnin/BurnInView.h"
#include "ui/burnin/JudgeDialog.h"
#include "ui/import/ImportDialog.h"
#include "ui/incidents/IncidentsView.h"
#include "ui/node/NodePage.h"
#include "ui/nodes/NodesView.h"
#include "ui/racks/RacksView.h"
#include "ui/rules/RulesView.h"
#include "ui/shell/Banners.h"
#include "ui/shell/DemoMenu.h"
#include "ui/shell/Layout.h"
#include "ui/shell/ScanFilter.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusBar.h"
#include "ui/shell/ViewStack.h"
#include "ui/telemetry/TelemetryView.h"
#include "ui/terminal/TerminalsView.h"
#include "ui/welcome/AddBmcDialog.h"
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>
#include <QTimer>

namespace fleet::ui {

MainWindow::MainWindow(LiveFleet &live, WindowOptions options)
    : m_live(live), m_options(std::move(options)), m_pages(new ViewStack(live)), m_racks(new RacksView(*this)),
      m_nodes(new NodesView(*this)), m_actions(new ActionsView(*this)), m_burnIn(new BurnInView(*this)),
      m_incidents(new IncidentsView(*this)), m_telemetry(new TelemetryView(*this)), m_rules(new RulesView(*this)),
      m_node(new NodePage(*this)), m_banners(new Banners(*this)), m_statusBar(new StatusBar),
      m_title(label({}, Type::Title)), m_bannerFlag(label({}, Type::Caption, "warningFlag")),
      m_readOnlyFlag(label({}, Type::Caption, "flag")), m_sidebar(new Sidebar),
      m_demoMenu(new DemoMenu(*this, m_options, [this] { return currentView()->selectedDevices(); })),
      m_outcomes(new Outcomes(*this)) {
    addViews();
    fillSidebar();
    m_header = widgetOf(makeHeader());
    QLayout *content = padded(column({m_header, m_banners, m_outcomes, {m_pages, 1}}, 12), 16, 12);
    setCentralWidget(widgetOf(column({{row({m_sidebar, {content, 1}}, 0), 1}, m_statusBar}, 0)));
    setWindowIcon(icon("logo"));
    setAcceptDrops(m_options.auditPack.isEmpty());
    resize(scaled(1366), scaled(768));

    addCommands();
    new QShortcut(Qt::CTRL | Qt::Key_K, this, this, [this] { openPalette(); });
    new QShortcut(Qt::Key_Slash, this, this, [this] { currentView()->focusFilter(); });
    new QShortcut(Qt::Key_Escape, this, this, [this] { goBack(); });

    connect(&live, &LiveFleet::changed, this, &MainWindow::takeSnapshot);
    new ScanFilter(*this, [this] { return wantsScans(); }, [this](const QString &text) { takeScan(text); });
    m_savedLayout = m_options.layout;
    const QString last = m_savedLayout.isEmpty() ? QString() : applyLayout(*this, m_savedLayout);
    if (!m_options.auditPack.isEmpty()) {
        dynamic_cast<AuditView &>(*viewNamed("audit")).openPack(m_options.auditPack);
    }
    present(viewNamed(isPlace(last) || last == u"wall" ? last : "overview"));
    auto *saver = new QTimer(this); // So that a power cut loses little of it.
    saver->callOnTimeout(this, &MainWindow::saveLayout);
    saver->start(30s);
}

QStringList MainWindow::viewNames() const {
    QStringList names;
    for (int index = 0; index < m_pages->count(); ++index) {
        names.append(m_pages->widget(index)->objectName());
    }
    return names;
}

View *MainWindow::viewNamed(const QString &name) const {
    return dynamic_cast<View *>(m_pages->widget(static_cast<int>(viewNames().indexOf(name))));
}

View *MainWindow::currentView() const {
    return dynamic_cast<View *>(m_pages->currentWidget());
}

void MainWindow::showView(const QString &name) {
    const bool hasNothingToShow = name == u"overview" && m_live.isLoaded() && fleet().devices().isEmpty();
    View *view = viewNamed(hasNothingToShow ? "welcome" : name);
    if (view != currentView()) {
        m_history.removeAll(currentView());
        m_history.append(currentView());
    }
    present(view);
}

void MainWindow::goBack() {
    if (!m_history.isEmpty()) {
        present(m_history.takeLast());
    }
}

void MainWindow::present(View *view) {
    view = m_options.auditPack.isEmpty() ? view : viewNamed("audit");
    const bool isWall = view->objectName() == u"wall";
    for (QWidget *chrome : std::initializer_list<QWidget *>{m_sidebar, m_header, m_statusBar}) {
        chrome->setVisible(!isWall);
    }
    if (!isWall && isFullScreen()) {
        setWindowState(m_stateBeforeWall);
    }
    m_pages->setCurrentWidget(view);
    const QString place =
        TextMap{{"node", "nodes"}, {"welcome", "overview"}}.value(view->objectName(), view->objectName());
    m_sidebar->markCurrent(place);
    m_statusBar->showKeys(view->keys());
    refresh();
    view->setFocus();
}

void MainWindow::takeSnapshot() {
    // A store with no devices opens on the first-run page, and leaves it when it has some.
    const bool isEmpty = m_live.isLoaded() && fleet().devices().isEmpty();
    if (std::exchange(m_wasEmpty, isEmpty) != isEmpty && currentView() == viewNamed(isEmpty ? "overview" : "welcome")) {
        showView("overview");
        m_history.clear();
    }
    refresh();
}

void MainWindow::refresh() {
    const Settings &settings = *snapshot().settings;
    const auto readOnly = std::ranges::count_if(
        fleet().sites, [&settings](const auto &site) { return settings.policyAt(site->name).isReadOnly; });
    m_readOnlyFlag->setText(readOnly == fleet().sites.size()
                                ? Tr::tr("READ-ONLY")
                                : Tr::tr("Read-only at %n site(s)", nullptr, static_cast<int>(readOnly)).toUpper());
    m_readOnlyFlag->setVisible(readOnly > 0 || (fleet().sites.isEmpty() && settings.isReadOnly));
    m_bannerFlag->setText(settings.banner.left(40).toUpper());
    m_bannerFlag->setVisible(!settings.banner.isEmpty());
    const Workspace &workspace = m_live.workspace();
    const QString about =
        joinFilled({settings.banner, workspace.hub() != nullptr ? workspace.actor() : QString()}, ", ");
    setWindowTitle(about.isEmpty() ? Tr::tr("Fleet Console") : Tr::tr("Fleet Console (%1)").arg(about));
    currentView()->refresh();
    m_title->setText(currentView()->title());
    if (!m_options.auditPack.isEmpty()) {
        m_statusBar->hide();
        return;
    }
    countIncidents();
    m_outcomes->refresh();
    m_banners->refresh();
    m_statusBar->refresh(m_live);
}

void MainWindow::countIncidents() {
    int count = 0;
    Tone tone = Tone::Normal;
    for (const Incident *incident : fleet().openIncidents()) {
        if (causeOf(fleet(), *incident) == nullptr && partOf(*incident, snapshot().now) == QueuePart::Queue) {
            ++count;
            tone = incident->severity() == Severity::Critical && incident->owner().isEmpty() ? Tone::Critical : tone;
        }
    }
    m_sidebar->setCount("incidents", count, tone, Tr::tr("%n open incident(s)", nullptr, count));
}

void MainWindow::openNode(const QString &deviceId) {
    m_node->setDevice(deviceId);
    showView("node");
}

void MainWindow::openRack(const QString &rackId) {
    showView("racks");
    m_racks->selectRack(rackId);
}

void MainWindow::openAction(const QString &actionId) {
    showView("actions");
    if (!actionId.isEmpty()) {
        m_actions->selectAction(actionId);
    }
}

void MainWindow::openTests(const QString &sheetId) {
    showView("burn-in");
    m_burnIn->selectSheet(sheetId);
}

void MainWindow::openIncident(const QString &incidentId) {
    showView("incidents");
    if (!incidentId.isEmpty()) {
        m_incidents->selectIncident(incidentId);
    }
}

void MainWindow::openCharts(const QStringList &deviceIds, std::optional<Instant> at, const QString &jobId) {
    showView("telemetry");
    m_telemetry->showCharts(deviceIds, at, jobId);
}

void MainWindow::openRule(const QString &ruleName) {
    showView("rules");
    m_rules->selectRule(ruleName);
}

void MainWindow::openTab(const QString &view, const QString &page) {
    dynamic_cast<TabbedView &>(*viewNamed(view)).showPage(page);
    showView(view);
}

void MainWindow::openTerminal(const QString &deviceId, bool isSerial) {
    showView("terminals");
    dynamic_cast<TerminalsView &>(*viewNamed("terminals")).open(deviceId, isSerial);
}

void MainWindow::play(Sound sound) {
    if (m_options.playSound) {
        m_options.playSound(sound);
    }
}

void MainWindow::toggleWall() {
    if (currentView()->objectName() == u"wall") {
        showView("overview");
        return;
    }
    m_stateBeforeWall = windowState();
    showView("wall");
    showFullScreen();
}

bool MainWindow::wantsScans() const {
    const bool hasHandsIn =
        permitOf(fleet(), m_live.workspace().actor()) != nullptr && currentView()->objectName() != u"terminals";
    const QWidget *dialog = QApplication::activeModalWidget();
    // In a file chooser or the search, a scan is as good as typing.
    if (QApplication::focusWidget() != nullptr && (QApplication::focusWidget()->objectName() == u"paletteInput" ||
                                                   (dialog != nullptr && dialog->inherits("QFileDialog")))) {
        return false;
    }
    return currentView()->wantsScans() || hasHandsIn;
}

void MainWindow::takeScan(const QString &text) {
    if (auto *target = dynamic_cast<ScanTarget *>(QApplication::activeModalWidget())) {
        target->takeScan(text);
        return;
    }
    if (QApplication::activeModalWidget() !=
        nullptr) { // It is neither that dialog's answer, nor to be lost in silence.
        play(Sound::Mismatch);
        return;
    }
    if (!currentView()->wantsScans()) {
        openTab("floor", "work");
    }
    currentView()->takeScan(text);
}

QByteArray MainWindow::arrangement() const {
    return layoutOf(*this, currentView()->objectName());
}

void MainWindow::saveLayout() {
    if (const QByteArray now = arrangement(); std::exchange(m_savedLayout, now) != now) {
        // Losing it is no reason to trouble anybody.
        m_live.run(
            this,
            [now](Workspace &workspace, Stop) { return workspace.services().store.setLocalValue(kLayoutKey, now); },
            [](const Result<> &) {});
    }
}

void MainWindow::closeEvent(QCloseEvent *event) {
    saveLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::openNodes(const QString &query) {
    showView("nodes");
    m_nodes->setQuery(query);
}

void MainWindow::request(const ActionRequest &request, const QStringList &deviceIds) {
    if (deviceIds.isEmpty()) {
        tell(Tone::Quiet, Tr::tr("No device is ready for \"%1\".").arg(labelOf(request.kind)), {});
    } else {
        (new ActionDialog(*this, request, deviceIds, this))->show();
    }
}

void MainWindow::importFiles(const QStringList &paths) {
    (new ImportDialog(*this, paths, m_options.importFolder, this))->show();
}

void MainWindow::addBmc() {
    (new AddBmcDialog(*this, this))->show();
}

void MainWindow::tell(Tone tone, const QString &text, const QString &remedy) {
    m_banners->tell(tone, text, remedy);
}

void MainWindow::switchTheme() {
    applyTheme(&theme() == &Theme::dark() ? Theme::light() : Theme::dark());
    change(this, [name = theme().name](Workspace &workspace, Stop) {
        return workspace.services().store.setLocalValue(kThemeKey, name.toUtf8());
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    event->setAccepted(event->mimeData()->hasUrls() && event->mimeData()->urls().constFirst().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent *event) {
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        paths.append(url.toLocalFile());
    }
    openFiles(paths);
}

void MainWindow::openFiles(const QStringList &paths) {
    m_live.run(
        this, [path = paths.value(0)](Workspace &workspace, Stop) { return isTestLog(workspace, path); },
        [this, paths](bool isLog) {
            if (isLog || currentView() == m_burnIn) {
                m_burnIn->judgeLogs(paths);
            } else {
                importFiles(paths);
            }
        });
}

} // namespace fleet::ui
