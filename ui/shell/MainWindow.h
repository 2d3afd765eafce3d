#pragma once

#include "ui/shell/CommandPalette.h"
#include "ui/shell/Outcomes.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace fleet::ui {

class ActionsView;
class Banners;
class BurnInView;
class IncidentsView;
class NodePage;
class NodesView;
class RacksView;
class DemoMenu;
class Sidebar;
class RulesView;
class StatusBar;
class TelemetryView;

/// A fault that the simulator behind the window can be given.
struct DemoFault {
    QString title;
    /// Blocks. With no name the simulator picks the device. Returns a sentence that says what was done.
    std::function<Result<QString>(const QString &deviceName)> inject;
};

struct WindowOptions {
    /// Opens the demo. With none, the first-run page does not offer it.
    std::function<void()> startDemo;
    /// Where the import's file chooser starts.
    QString importFolder;
    QList<DemoFault> demoFaults;
    /// Starts or stops the demo's own timer of faults. Blocks.
    std::function<Result<>(bool isOn)> setFaultTimer;
    /// Opens another console, on a replica of the hub at this address.
    std::function<void(const QString &url)> openHub;
    /// Offers the switch that cuts this console off from its hub.
    bool canCutNetwork = false;
    /// Opens this audit pack, and shows nothing else.
    QString auditPack;
    QByteArray layout; ///< As arrangement() gave it.
    /// Called with `en`, `de`, `nb` or `ja`. The window has to be made again.
    std::function<void(const QString &code)> setLanguage;
    std::function<void(Sound)> playSound;
    /// Does to the simulator what has been recorded. Blocks.
    std::function<Result<>(const QString &deviceName, const QString &oldSerial, const QString &newSerial)> swapInDemo;
};

class MainWindow final : public QMainWindow, public Shell {
public:
    explicit MainWindow(LiveFleet &live, WindowOptions options = {});

    /// The names that showView() takes.
    [[nodiscard]] QStringList viewNames() const;
    void showView(const QString &name);
    [[nodiscard]] View *currentView() const;
    void openPalette();
    [[nodiscard]] QByteArray arrangement() const;
    void toggleWall();
    /// Judges test logs, and imports anything else.
    void openFiles(const QStringList &paths);

    [[nodiscard]] LiveFleet &live() const override { return m_live; }
    void openNode(const QString &deviceId) override;
    void openRack(const QString &rackId) override;
    void openAction(const QString &actionId) override;
    void openNodes(const QString &query) override;
    void openTests(const QString &sheetId) override;
    void openIncident(const QString &incidentId) override;
    void openCharts(const QStringList &deviceIds, std::optional<Instant> at, const QString &jobId) override;
    void openRule(const QString &ruleName) override;
    void openSettings() override { showView("settings"); }
    void openTab(const QString &view, const QString &page) override;
    void openTerminal(const QString &deviceId, bool isSerial) override;
    void play(Sound sound) override;
    void goBack() override;
    void request(const ActionRequest &request, const QStringList &deviceIds) override;
    void follow(const QList<Action> &intents) override { m_outcomes->follow(intents); }
    void importFiles(const QStringList &paths) override;
    void addBmc() override;
    /// As if a scanner had read it.
    void takeScan(const QString &text);
    void tell(Tone tone, const QString &text, const QString &remedy) override;

private:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

    [[nodiscard]] View *viewNamed(const QString &name) const;
    void closeEvent(QCloseEvent *event) override;
    [[nodiscard]] static bool isPlace(const QString &name);
    void addViews();
    void addCommands();
    void fillSidebar();
    void fillLanguages(QMenu &menu);
    [[nodiscard]] bool wantsScans() const;
    void saveLayout();
    QLayout *makeHeader();
    void addCommand(const QString &title, const QKeySequence &keys, const std::function<void()> &run);
    void present(View *view);
    void takeSnapshot();
    void refresh();
    void countIncidents();
    void switchTheme();

    LiveFleet &m_live;
    WindowOptions m_options;
    QStackedWidget *m_pages;
    RacksView *m_racks;
    NodesView *m_nodes;
    ActionsView *m_actions;
    BurnInView *m_burnIn;
    IncidentsView *m_incidents;
    TelemetryView *m_telemetry;
    RulesView *m_rules;
    NodePage *m_node;
    Banners *m_banners;
    StatusBar *m_statusBar;
    QLabel *m_title;
    QLabel *m_bannerFlag;
    QLabel *m_readOnlyFlag;
    Sidebar *m_sidebar;
    DemoMenu *m_demoMenu;
    Outcomes *m_outcomes;
    QList<Command> m_commands;
    QList<View *> m_history;
    QWidget *m_header = nullptr;
    QByteArray m_savedLayout;
    Qt::WindowStates m_stateBeforeWall;
    bool m_wasEmpty = false;
};

/// Where a store keeps the name of the theme that was chosen.
inline constexpr auto kThemeKey = "preferences/theme";

} // namespace fleet::ui
