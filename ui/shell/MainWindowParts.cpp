// What the window is made of: its views, sidebar, header and commands.
#include "models/base/Text.h"
#include "models/operations/Intents.h"
#include "ui/actions/ActionsView.h"
#include "ui/audit/AuditView.h"
#include "ui/burnin/BurnInView.h"
#include "ui/command/CommandDialog.h"
#include "ui/custody/CustodyView.h"
#include "ui/floor/FloorView.h"
#include "ui/hub/HubView.h"
#include "ui/incidents/IncidentsView.h"
#include "ui/node/NodePage.h"
#include "ui/nodes/NodesView.h"
#include "ui/overview/OverviewView.h"
#include "ui/racks/RacksView.h"
#include "ui/reports/ReportsView.h"
#include "ui/rules/RulesView.h"
#include "ui/settings/SettingsView.h"
#include "ui/shell/DemoMenu.h"
#include "ui/shell/Layout.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Sidebar.h"
#include "ui/shift/ShiftView.h"
#include "ui/site/SiteView.h"
#include "ui/telemetry/TelemetryView.h"
#include "ui/terminal/TerminalsView.h"
#include "ui/wall/WallView.h"
#include "ui/welcome/WelcomeView.h"
#include <QCheckBox>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>

namespace fleet::ui {
namespace {

struct Place {
    const char *name; ///< Of its view and of its icon.
    char key;         ///< With Ctrl, it opens the view.
    bool beginsGroup = false;
};

constexpr Place kPlaces[] = {{"overview", '1'},  {"racks", '2'},   {"nodes", '3'},       {"site", 'D'},
                             {"custody", '4'},   {"actions", '5'}, {"burn-in", '6'},     {"incidents", '8', true},
                             {"telemetry", '9'}, {"rules", '0'},   {"floor", 'L', true}, {"shift", 'J'},
                             {"reports", 'R'},   {"audit", 'U'},   {"hub", 'H', true},   {"settings", '7'}};
constexpr std::pair<const char *, const char *> kLanguages[] = {
    {"en", "English"}, {"de", "Deutsch"}, {"nb", "Norsk bokmål"}, {"ja", "日本語"}};

} // namespace

void MainWindow::addViews() {
    const auto onSwap = [this](const Swap &swap) {
        if (m_options.swapInDemo) {
            change(this, [swap, follow = m_options.swapInDemo, name = fleet().devices().value(swap.deviceId).name](
                             Workspace &, Stop) { return follow(name, swap.oldSerial, swap.newSerial); });
        }
    };
    for (View *view : std::initializer_list<View *>{new OverviewView(*this),
                                                    m_racks,
                                                    m_nodes,
                                                    new SiteView(*this),
                                                    new CustodyView(*this),
                                                    m_actions,
                                                    m_burnIn,
                                                    m_incidents,
                                                    m_telemetry,
                                                    m_rules,
                                                    new FloorView(*this, onSwap),
                                                    new ShiftView(*this),
                                                    new ReportsView(*this),
                                                    new AuditView(*this, !m_options.auditPack.isEmpty()),
                                                    new HubView(*this, m_options),
                                                    new SettingsView(*this),
                                                    m_node,
                                                    new TerminalsView(*this),
                                                    new WallView(*this),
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

void MainWindow::fillLanguages(QMenu &menu) {
    for (const auto &[code, name] : kLanguages) {
        menu.addAction(QString::fromUtf8(name), this,
                       [this, chosen = QString(code)] { m_options.setLanguage(chosen); });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Translated by a model, and not reviewed"))->setEnabled(false);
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

bool MainWindow::isPlace(const QString &name) {
    return std::ranges::any_of(kPlaces, [&name](const Place &place) { return name == QLatin1String(place.name); });
}

} // namespace fleet::ui
