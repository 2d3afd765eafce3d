#include "app/console/Screenshots.h"

#include "app/common/DemoFaults.h"
#include "app/common/DemoSite.h"
#include "app/console/DemoDay.h"
#include "models/operations/Intents.h"
#include "models/operations/StandUp.h"
#include "models/views/FleetCounts.h"
#include "ui/floor/Verdict.h"
#include "ui/shell/TabbedView.h"
#include "ui/theme/Theme.h"
#include <QRegularExpression>

#include <QApplication>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace fleet {
namespace {

/// Runs the event loop until `isReady`, or for as long as it is worth waiting.
void waitUntil(const std::function<bool()> &isReady, Duration patience = 3min) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&, deadline = QDeadlineTimer(patience)] {
        if (isReady() || deadline.hasExpired()) {
            loop.quit();
        }
    });
    poll.start(30ms);
    loop.exec();
}

class Photographer {
public:
    Photographer(ui::MainWindow &window, QString folder) : m_window(window), m_folder(std::move(folder)) {}

    /// Restyling is slow, so the theme changes seldom.
    void useTheme(const ui::Theme &theme) {
        ui::applyTheme(theme);
        m_themeFolder = &theme == &ui::Theme::dark() ? m_folder : m_folder + u'/' + theme.name;
    }

    Result<> shoot(const QString &name, QWidget *widget = nullptr) {
        waitUntil([this] { return !m_window.live().isBusy(); }, 20s);
        waitUntil([] { return true; }); // For the layout to follow what has arrived.
        if (!QDir().mkpath(m_themeFolder) ||
            !(widget != nullptr ? widget : &m_window)->grab().save(m_themeFolder + u'/' + name + ".png")) {
            return Error{ErrorKind::Storage, Tr::tr("Pictures cannot be saved in %1.").arg(m_themeFolder),
                         Tr::tr("Choose a folder that you may write to.")};
        }
        return {};
    }

    Result<> shootDialog(const QString &name) {
        auto *dialog = m_window.findChildren<QDialog *>().constLast();
        FLEET_TRY(shoot(name, dialog));
        delete dialog;
        return {};
    }

    Result<> shootTabs(const char *tabsName, const QStringList &names) {
        const auto *pages = m_window.findChild<QTabWidget *>(tabsName);
        QTabBar *tabs = pages != nullptr ? pages->tabBar() : m_window.findChild<QTabBar *>(tabsName);
        for (int index = static_cast<int>(names.size()) - 1; index >= 0; --index) {
            tabs->setCurrentIndex(index);
            FLEET_TRY(shoot(names[index]));
        }
        return {};
    }

private:
    ui::MainWindow &m_window;
    QString m_folder;
    QString m_themeFolder;
};

/// On a node that failed under load, if there is one.
Result<> shootBurnIn(ui::MainWindow &window, Photographer &photographer) {
    QString sheetId;
    for (const auto &device : window.fleet().devices()) {
        if (!device->testSheetId.isEmpty() && !device->findings.isEmpty() &&
            (sheetId.isEmpty() || device->findings.first().text.contains(u"GFLOPS"))) {
            sheetId = device->testSheetId;
        }
    }
    if (sheetId.isEmpty()) {
        return photographer.shoot("burn-in");
    }
    window.openTests(sheetId);
    FLEET_TRY(photographer.shoot("burn-in"));
    window.findChild<QPushButton *>("rawOutput")->click();
    if (auto *tabs = window.findChild<QTabWidget *>("evidenceTabs")) {
        FLEET_TRY(photographer.shoot("test-output", tabs->window()));
        tabs->setCurrentIndex(tabs->isTabVisible(1) ? 1 : 0);
        return photographer.shootDialog("test-load");
    }
    return {};
}

const Incident *openIncidentOf(const FleetState &fleet, QStringView rule) {
    const QList<const Incident *> open = fleet.openIncidents();
    const auto found =
        std::ranges::find_if(open, [rule](const Incident *incident) { return incident->lead().rule.name == rule; });
    return found == open.end() ? nullptr : *found;
}

/// On a node with a hot GPU, if there is one.
Result<> shootTelemetry(ui::MainWindow &window, Photographer &photographer) {
    if (const Incident *hot = openIncidentOf(window.fleet(), u"thermal-throttle")) {
        window.openCharts({hot->deviceId}, {}, {});
        auto *range = window.findChild<QComboBox *>("timeRange"); // The demo's history is short.
        range->setCurrentIndex(0);
        emit range->activated(0);
    }
    return photographer.shootTabs("telemetryTabs",
                                  {"telemetry", "telemetry-heat", "telemetry-power", "telemetry-jobs"});
}

/// So that the queue and the charts have something to show.
Result<> makeFaults(const ui::MainWindow &window, const QString &demoHall) {
    const FleetState &fleet = window.fleet();
    waitUntil(
        [&] { return std::ranges::any_of(fleet.devices(), [](const auto &device) { return device->watch.isSeen; }); });
    for (const char *fault :
         {"straggler", "thermal-throttle", "row-remap-failure", "double-bit-ecc", "fan", "gpu-off-bus"}) {
        FLEET_TRY(DemoFaults(demoHall).inject(fault));
    }
    waitUntil(
        [&] {
            return openIncidentOf(fleet, u"row-remap-failure") != nullptr &&
                   openIncidentOf(fleet, u"thermal-throttle") != nullptr && fleet.isIdle();
        },
        1min);
    return {};
}

Result<> shootViews(ui::MainWindow &window, Photographer &photographer) {
    const FleetState fleet = window.fleet();
    const QList<int> attention = FleetCounts::of(window.snapshot().scope()).attention;
    const auto inRepair = std::ranges::find(attention, Lifecycle::Repair,
                                            [&fleet](int row) { return fleet.devices().at(row).lifecycle; });
    const Device subject = fleet.devices().isEmpty()
                               ? Device{}
                               : fleet.devices().at(inRepair != attention.end() ? *inRepair : attention.value(0));

    for (const QString &view : window.viewNames()) {
        window.showView(view);
        if (view == u"node") {
            window.openNode(subject.id);
            FLEET_TRY(
                photographer.shootTabs("nodeTabs", {"node", "node-parts", "node-firmware", "node-sensors", "node-log",
                                                    "node-cabling", "node-timeline", "node-telemetry"}));
        } else if (view == u"settings") {
            FLEET_TRY(photographer.shootTabs("settingsTabs",
                                             {"settings", "settings-credentials", "settings-profiles", "settings-ssh",
                                              "settings-schedulers", "settings-telemetry", "settings-remediation",
                                              "settings-systems", "settings-network", "settings-firmware"}));
            window.findChild<QPushButton *>("doctor")->click();
            waitUntil([&window] { return window.findChild<QDialog *>("documentDialog") != nullptr; });
            FLEET_TRY(photographer.shootDialog("doctor"));
        } else if (view == u"telemetry") {
            FLEET_TRY(shootTelemetry(window, photographer));
        } else if (view == u"rules") {
            FLEET_TRY(photographer.shootTabs("rulesTabs", {"rules", "rules-file", "rules-rehearsal"}));
        } else if (const auto *tabbed = dynamic_cast<const ui::TabbedView *>(window.currentView())) {
            const QStringList pages = tabbed->pageNames().replaceInStrings(QRegularExpression("^"), view + u'-');
            FLEET_TRY(photographer.shootTabs((view + "Tabs").toUtf8().constData(), QStringList{view} + pages.mid(1)));
        } else if (view == u"burn-in") {
            FLEET_TRY(shootBurnIn(window, photographer));
        } else {
            if (view == u"racks") {
                window.openRack(subject.place.rackId);
            }
            if (const Action *action = fleet.latestRun(subject.id); view == u"actions" && action != nullptr) {
                window.openAction(action->id);
            }
            FLEET_TRY(photographer.shoot(view));
        }
    }
    window.openPalette();
    FLEET_TRY(photographer.shootDialog("palette"));
    window.addBmc();
    return photographer.shootDialog("add-bmc");
}

Result<> shootDemoDialogs(ui::MainWindow &window, Photographer &photographer, const QString &demoHall) {
    window.openTab("floor", "work");
    window.takeScan(window.fleet().devices().at(0).serial);
    FLEET_TRY(photographer.shoot("wrong-node"));
    ui::dismissVerdict(window);
    window.importFiles({demoHall + "/delivery-sheet.csv"});
    FLEET_TRY(photographer.shootDialog("import"));
    window.request({.kind = ActionKind::Enrol}, candidatesFor(ActionKind::Enrol, window.fleet()));
    return photographer.shootDialog("confirm");
}

Result<> shootEnrolment(ui::MainWindow &window, Photographer &photographer) {
    const QString rackId = DemoSite::newRackId(window.fleet());
    window.openRack(rackId);
    Workspace &workspace = window.live().workspace();
    FLEET_TRY(decideForSite(workspace, window.fleet().racks.value(rackId).siteId,
                            planRequest(ActionKind::ApplyPlan, rackId, "Helix Bio")));
    waitUntil([&] {
        return std::ranges::count_if(window.fleet().devicesIn(rackId),
                                     [](const Device *device) { return !device->testSheetId.isEmpty(); }) >= 3;
    });
    FLEET_TRY(photographer.shoot("enrolling"));
    window.openTab("site", "plan");
    FLEET_TRY(photographer.shoot("standing-up"));
    window.showView("burn-in");
    const int batch = window.fleet().batches.size() - 1;
    waitUntil([&] { return batch < 0 || window.fleet().batches.at(batch).failed > 0 || window.fleet().isIdle(); });
    FLEET_TRY(photographer.shoot("burning-in"));
    photographer.useTheme(ui::Theme::light());
    FLEET_TRY(photographer.shoot("burning-in"));
    window.openRack(rackId);
    return photographer.shoot("enrolling");
}

} // namespace

Result<> saveScreenshots(ui::MainWindow &window, const QString &folder, const QString &demoHall) {
    Photographer photographer(window, folder);
    waitUntil([&] { return window.live().isLoaded() && (demoHall.isEmpty() || window.fleet().isIdle()); });
    FLEET_TRY(demoHall.isEmpty() ? Result<>() : makeFaults(window, demoHall));
    FLEET_TRY(demoHall.isEmpty() ? Result<>()
                                 : playDemoDay(window, [](const auto &isReady) { waitUntil(isReady, 30s); }));
    for (const ui::Theme *theme : {&ui::Theme::light(), &ui::Theme::dark()}) {
        photographer.useTheme(*theme);
        FLEET_TRY(shootViews(window, photographer));
        if (!demoHall.isEmpty()) {
            FLEET_TRY(shootDemoDialogs(window, photographer, demoHall));
        }
    }
    return demoHall.isEmpty() ? Result<>() : shootEnrolment(window, photographer);
}

} // namespace fleet
