#include "ui/shell/MainWindow.h"

#include "models/base/Text.h"
#include "models/operations/Intents.h"
#include "models/views/IncidentQueue.h"
#include "ui/actions/ActionDialog.h"
#include "ui/actions/ActionsView.h"
#include "ui/burnin/BurnInView.h"
#include "ui/burnin/JudgeDialog.h"
#include "ui/command/CommandDialog.h"
#include "ui/custody/CustodyView.h"
#include "ui/hub/HubView.h"
#include "ui/import/ImportDialog.h"
#include "ui/incidents/IncidentsView.h"
#include "ui/node/NodePage.h"
#include "ui/nodes/NodesView.h"
#include "ui/overview/OverviewView.h"
#include "ui/racks/RacksView.h"
#include "ui/rules/RulesView.h"
#include "ui/settings/SettingsView.h"
#include "ui/shell/Banners.h"
#include "ui/shell/DemoMenu.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusBar.h"
#include "ui/telemetry/TelemetryView.h"
#include "ui/welcome/AddBmcDialog.h"
#include "ui/welcome/WelcomeView.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>

namespace fleet::ui {
namespace {

struct Place {
    const char *name; ///< Of its view and of its icon.
    int digit;        ///< With Ctrl, it opens the view. For -1, H does.
    bool beginsGroup = false;
};

constexpr Place kPlaces[] = {{"overview", 1}, {"racks", 2},      {"nodes", 3},           {"custody", 4},
                             {"actions", 5},  {"burn-in", 6},    {"incidents", 8, true}, {"telemetry", 9},
                             {"rules", 0},    {"hub", -1, true}, {"settings", 7}};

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
    for (View *view :
         std::initializer_list<View *>{new OverviewView(*this), m_racks, m_nodes, new CustodyView(*this), m_actions,
                                       m_burnIn, m_incidents, m_telemetry, m_rules, new HubView(*this, m_options),
                                       new SettingsView(*this), m_node, new WelcomeView(*this, m_options.startDemo)}) {
        m_pages->addWidget(view);
    }
    fillSidebar();
    QLayout *content = padded(column({makeHeader(), m_banners, m_outcomes, {m_pages, 1}}, 12), 16, 12);
    setCentralWidget(widgetOf(column({{row({m_sidebar, {content, 1}}, 0), 1}, m_statusBar}, 0)));
    setWindowIcon(icon("logo"));
    setAcceptDrops(true);
    resize(scaled(1366), scaled(768));

    addCommand(Tr::tr("Import inventory…"), Qt::CTRL | Qt::Key_I, [this] { importFiles({}); });
    addCommand(Tr::tr("Export inventory…"), {}, [this] { m_nodes->exportTable(TableKind::Devices, std::nullopt); });
    addCommand(Tr::tr("Add a BMC by address…"), {}, [this] { addBmc(); });
    addCommand(Tr::tr("Enrol all planned devices…"), {},
               [this] { request({.kind = ActionKind::Enrol}, candidatesFor(ActionKind::Enrol, fleet())); });
    addCommand(Tr::tr("Adopt all running devices…"), {},
               [this] { request({.kind = ActionKind::Adopt}, candidatesFor(ActionKind::Adopt, fleet())); });
    addCommand(Tr::tr("Judge a test log…"), {}, [this] { m_burnIn->judgeLogs({}); });
    addCommand(Tr::tr("Switch between dark and light"), Qt::CTRL | Qt::Key_T, [this] { switchTheme(); });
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
    addCommand(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    new QShortcut(Qt::CTRL | Qt::Key_K, this, this, [this] { openPalette(); });
    new QShortcut(Qt::Key_Slash, this, this, [this] { currentView()->focusFilter(); });
    new QShortcut(Qt::Key_Escape, this, this, [this] { goBack(); });

    connect(&live, &LiveFleet::changed, this, &MainWindow::takeSnapshot);
    present(currentView());
}

void MainWindow::fillSidebar() {
    for (const auto &[name, digit, beginsGroup] : kPlaces) {
        const QString title = viewNamed(name)->title();
        const QKeySequence keys(digit < 0 ? QString("Ctrl+H") : QString("Ctrl+%1").arg(digit));
        const auto go = [this, view = QString(name)] { showView(view); };
        if (beginsGroup) {
            m_sidebar->addGap();
        }
        m_sidebar->addPlace(name, title, keys.toString(QKeySequence::NativeText), go);
        addCommand(Tr::tr("Go to %1").arg(title), keys, go);
    }
    m_sidebar->addTool("import", "import", Tr::tr("Import…"), [this] { importFiles({}); });
    m_sidebar->addTool("addBmc", "add", Tr::tr("Add a BMC…"), [this] { addBmc(); });
    m_sidebar->addTool("theme", "theme", Tr::tr("Dark or light"), [this] { switchTheme(); });
}

QLayout *MainWindow::makeHeader() {
    QPushButton *search = withIcon(
        button("search", Tr::tr("Search nodes, racks and commands"), [this] { openPalette(); }, "search"), "search");
    search->setFixedWidth(scaled(300));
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

void MainWindow::openNodes(const QString &query) {
    showView("nodes");
    m_nodes->setQuery(query);
}

void MainWindow::openPalette() {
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
