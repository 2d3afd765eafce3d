#include "ui/shell/MainWindow.h"

#include "models/base/Text.h"
#include "models/floor/WorkList.h"
#include "models/operations/Intents.h"
#include "models/views/IncidentQueue.h"
#include "ui/actions/ActionDialog.h"
#include "ui/actions/ActionsView.h"
#include "ui/audit/AuditView.h"
#include "ui/burnin/BurnInView.h"
#include "ui/burnin/JudgeDialog.h"
#include "ui/command/CommandDialog.h"
#include "ui/custody/CustodyView.h"
#include "ui/floor/FloorView.h"
#include "ui/hub/HubView.h"
#include "ui/import/ImportDialog.h"
#include "ui/incidents/IncidentsView.h"
#include "ui/node/NodePage.h"
#include "ui/nodes/NodesView.h"
#include "ui/overview/OverviewView.h"
#include "ui/racks/RacksView.h"
#include "ui/reports/ReportsView.h"
#include "ui/rules/RulesView.h"
#include "ui/settings/SettingsView.h"
#include "ui/shell/Banners.h"
#include "ui/shell/DemoMenu.h"
#include "ui/shell/Layout.h"
#include "ui/shell/ScanFilter.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusBar.h"
#include "ui/shift/ShiftView.h"
#include "ui/telemetry/TelemetryView.h"
#include "ui/terminal/TerminalsView.h"
#include "ui/wall/WallView.h"
#include "ui/welcome/AddBmcDialog.h"
#include "ui/welcome/WelcomeView.h"
#include <QApplication>
#include <QMenu>
#include <QTimer>

#include <QCheckBox>
#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>

namespace fleet::ui {
namespace {

struct Place {
    const char *name; ///< Of its view and of its icon.
    char key;         ///< With Ctrl, it opens the view.
    bool beginsGroup = false;
};

constexpr Place kPlaces[] = {{"overview", '1'}, {"racks", '2'},       {"nodes", '3'},           {"custody", '4'},
                             {"actions", '5'},  {"burn-in", '6'},     {"incidents", '8', true}, {"telemetry", '9'},
                             {"rules", '0'},    {"floor", 'L', true}, {"shift", 'J'},           {"reports", 'R'},
                             {"audit", 'U'},    {"hub", 'H', true},   {"settings", '7'}};
constexpr std::pair<const char *, const char *> kLanguages[] = {
    {"en", "English"}, {"de", "Deutsch"}, {"nb", "Norsk bokmål"}, {"ja", "日本語"}};

} // namespace

MainWindow::MainWindow(LiveFleet &live, WindowOptions options)
    : m_live(live), m_options(std::move(options)), m_pages(new QStackedWidget), m_racks(new RacksView(*this)),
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
    const bool isPlace =
        std::ranges::any_of(kPlaces, [&last](const Place &place) { return last == QLatin1String(place.name); });
    present(viewNamed(isPlace || last == u"wall" ? last : "overview"));
    auto *saver = new QTimer(this); // So that a power cut loses little of it.
    saver->callOnTimeout(this, &MainWindow::saveLayout);
    saver->start(30s);
}

void MainWindow::addViews() {
    const auto onSwap = [this](const Swap &swap) {
        if (m_options.swapInDemo) {
            change(this, [swap, follow = m_options.swapInDemo, name = fleet().devices().value(swap.deviceId).name](
                             Workspace &, Stop) { return follow(name, swap.oldSerial, swap.newSerial); });
        }
    };
    for (View *view : std::initializer_list<View *>{
             new OverviewView(*this), m_racks, m_nodes, new CustodyView(*this), m_actions, m_burnIn, m_incidents,
             m_telemetry, m_rules, new FloorView(*this, onSwap), new ShiftView(*this), new ReportsView(*this),
             new AuditView(*this, !m_options.auditPack.isEmpty()), new HubView(*this, m_options),
             new SettingsView(*this), m_node, new TerminalsView(*this), new WallView(*this),
             new WelcomeView(*this, m_options.startDemo)}) {
        m_pages->addWidget(view);
    }
}

void MainWindow::addCommands() {
    addCommand(Tr::tr("Switch between dark and light"), Qt::CTRL | Qt::Key_T, [this] { switchTheme(); });
    addCommand(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    if (!m_options.auditPack.isEmpty()) {
        return;
    }
    addCommand(Tr::tr("Wall display"), Qt::Key_F11, [this] { toggleWall(); });
    addCommand(Tr::tr("Go to %1").arg(Tr::tr("Terminals")), {}, [this] { showView("terminals"); });
    addCommand(Tr::tr("Import inventory…"), Qt::CTRL | Qt::Key_I, [this] { importFiles({}); });
    addCommand(Tr::tr("Export inventory…"), {}, [this] { m_nodes->exportTable(TableKind::Devices, std::nullopt); });
    addCommand(Tr::tr("Add a BMC by address…"), {}, [this] { addBmc(); });
    addCommand(Tr::tr("Enrol all planned devices…"), {},
               [this] { request({.kind = ActionKind::Enrol}, candidatesFor(ActionKind::Enrol, fleet())); });
    addCommand(Tr::tr("Adopt all running devices…"), {},
               [this] { request({.kind = ActionKind::Adopt}, candidatesFor(ActionKind::Adopt, fleet())); });
    addCommand(Tr::tr("Judge a test log…"), {}, [this] { m_burnIn->judgeLogs({}); });
    addCommand(Tr::tr("Verify the journal"), {}, [this] {
        m_live.run(
            this, [](Workspace &workspace, Stop) { return workspace.services().store.verify(); },
            [this](const Result<Verification> &result) {
                if (!result) {
                    complain(result.error());
                } else {
                    tell(result->problem.isEmpty() ? Tone::Done : Tone::Critical, result->text(), {});
                }
            });
    });
    addCommand(Tr::tr("Get started"), {}, [this] { showView("welcome"); });
}

void MainWindow::fillSidebar() {
    for (const auto &[name, key, beginsGroup] : kPlaces) {
        if (!m_options.auditPack.isEmpty() && QLatin1String(name) != u"audit") {
            continue;
        }
        const QString title = viewNamed(name)->title();
        const QKeySequence keys(QString("Ctrl+") + key);
        const auto go = [this, view = QString(name)] { showView(view); };
        if (beginsGroup) {
            m_sidebar->addGap();
        }
        m_sidebar->addPlace(name, title, keys.toString(QKeySequence::NativeText), go);
        addCommand(Tr::tr("Go to %1").arg(title), keys, go);
    }
    if (m_options.auditPack.isEmpty()) {
        m_sidebar->addTool("import", "import", Tr::tr("Import…"), [this] { importFiles({}); });
        m_sidebar->addTool("addBmc", "add", Tr::tr("Add a BMC…"), [this] { addBmc(); });
    }
    if (m_options.setLanguage) {
        auto *languages = new QMenu(this);
        languages->setObjectName("languages");
        fillLanguages(*languages);
        m_sidebar->addTool("language", "language", Tr::tr("Language"), [this, languages] {
            languages->popup(m_sidebar->findChild<QWidget *>("language")->mapToGlobal(QPoint(scaled(150), 0)));
        });
    }
    m_sidebar->addTool("theme", "theme", Tr::tr("Dark or light"), [this] { switchTheme(); });
}

QLayout *MainWindow::makeHeader() {
    QPushButton *search = withIcon(
        button("search", Tr::tr("Search nodes, racks and commands"), [this] { openPalette(); }, "search"), "search");
    search->setMinimumWidth(scaled(300));
    search->setEnabled(m_options.auditPack.isEmpty());
    QBoxLayout *header = row({m_title, Item::spacer(), m_readOnlyFlag, m_bannerFlag, m_demoMenu, search}, 12);
    for (QLabel *flag : {m_readOnlyFlag, m_bannerFlag}) {
        header->setAlignment(flag, Qt::AlignVCenter);
    }
    if (HubLink *hub = m_live.workspace().hub(); hub != nullptr && m_options.canCutNetwork) {
        auto *cut = new QCheckBox(Tr::tr("Cut the network"));
        cut->setObjectName("cutNetwork");
        cut->setChecked(hub->status().isCut);
        connect(cut, &QCheckBox::toggled, this, [hub](bool isCut) { hub->setCut(isCut); });
        header->insertWidget(header->indexOf(m_demoMenu), cut);
    }
    m_bannerFlag->setObjectName("bannerFlag");
    return header;
}

void MainWindow::addCommand(const QString &title, const QKeySequence &keys, const std::function<void()> &run) {
    m_commands.append({title, keys.toString(QKeySequence::NativeText), run});
    if (!keys.isEmpty()) {
        new QShortcut(keys, this, this, run);
    }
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

void MainWindow::fillLanguages(QMenu &menu) {
    for (const auto &[code, name] : kLanguages) {
        menu.addAction(QString::fromUtf8(name), this,
                       [this, chosen = QString(code)] { m_options.setLanguage(chosen); });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Translated by a model, and not reviewed"))->setEnabled(false);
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

void MainWindow::openPalette() {
    if (!m_options.auditPack.isEmpty()) {
        return;
    }
    QList<Command> commands = m_commands + m_demoMenu->commands();
    const QStringList ids = currentView()->selectedDevices();
    const QString target =
        ids.size() == 1 ? fleet().devices().value(ids.front()).label() : Tr::tr("%1 selected").arg(ids.size());
    for (const ActionTraits &traits : entriesOf(ActionKind{})) {
        if (traits.isOffered && !ids.isEmpty()) {
            commands.append({Tr::tr("%1…").arg(labelOf(traits.value)), target,
                             [this, ids, kind = traits.value] { request({.kind = kind}, ids); }});
        }
    }
    if (!ids.isEmpty()) {
        commands.append(
            {Tr::tr("Run a command…"), target, [this, ids] { (new CommandDialog(*this, ids, this))->show(); }});
    }
    (new CommandPalette(*this, commands, this))->show();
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
