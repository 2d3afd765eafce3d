#include "app/console/Screenshots.h"

#include "app/common/DemoSite.h"
#include "models/operations/Intents.h"
#include "models/views/FleetCounts.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QDeadlineTimer>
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

    Result<> shoot(const QString &name, QWidget *widget = nullptr) {
        waitUntil([this] { return !m_window.live().isBusy(); });
        for (const ui::Theme *theme : {&ui::Theme::light(), &ui::Theme::dark()}) {
            const QString folder = theme == &ui::Theme::dark() ? m_folder : m_folder + "/light";
            ui::applyTheme(*theme);
            QCoreApplication::sendPostedEvents();
            if (!QDir().mkpath(folder) ||
                !(widget != nullptr ? widget : &m_window)->grab().save(folder + u'/' + name + ".png")) {
                return Error{ErrorKind::Storage, Tr::tr("Pictures cannot be saved in %1.").arg(folder),
                             Tr::tr("Choose a folder that you may write to.")};
            }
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
        auto *tabs = m_window.findChild<QTabWidget *>(tabsName);
        for (int index = static_cast<int>(names.size()) - 1; index >= 0; --index) {
            tabs->setCurrentIndex(index);
            FLEET_TRY(shoot(names[index]));
        }
        return {};
    }

private:
    ui::MainWindow &m_window;
    QString m_folder;
};

bool isIdle(const FleetState &fleet) {
    return std::ranges::all_of(fleet.openActions(),
                               [](const Action *action) { return action->status == ActionStatus::Waiting; });
}

Result<> shootEnrolment(ui::MainWindow &window, Photographer &photographer, const QString &demoHall) {
    window.importFiles({demoHall + "/delivery-sheet.csv", demoHall + "/inventory.csv"});
    FLEET_TRY(photographer.shootDialog("import"));

    const QString rackId = DemoSite::newRackId(window.fleet());
    const QStringList ids = candidatesFor(ActionKind::Enrol, window.fleet());
    window.openRack(rackId);
    window.request({.kind = ActionKind::Enrol}, ids);
    FLEET_TRY(photographer.shootDialog("confirm"));

    Workspace &workspace = window.live().workspace();
    QList<Action> intents;
    for (const QString &id : ids) {
        intents.append(makeIntent({.kind = ActionKind::Enrol, .actor = workspace.actor()},
                                  window.fleet().devices().find(id), systemClock().now()));
    }
    FLEET_TRY(workspace.submit(intents));
    waitUntil([&] {
        return std::ranges::count_if(window.fleet().devicesIn(rackId), [](const Device *device) {
                   return device->lifecycle == Lifecycle::Validating;
               }) >= 3;
    });
    return photographer.shoot("enrolling");
}

} // namespace

Result<> saveScreenshots(ui::MainWindow &window, const QString &folder, const QString &demoHall) {
    Photographer photographer(window, folder);
    waitUntil([&] { return window.live().isLoaded() && (demoHall.isEmpty() || isIdle(window.fleet())); });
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
            FLEET_TRY(photographer.shootTabs("nodeTabs", {"node", "node-parts", "node-firmware", "node-sensors",
                                                          "node-log", "node-cabling", "node-timeline"}));
        } else if (view == u"settings") {
            FLEET_TRY(
                photographer.shootTabs("settingsTabs", {"settings", "settings-credentials", "settings-profiles"}));
        } else {
            if (view == u"racks") {
                window.openRack(subject.place.rackId);
            }
            if (const Action *action = fleet.latestBmcAction(subject.id); view == u"actions" && action != nullptr) {
                window.openAction(action->id);
            }
            FLEET_TRY(photographer.shoot(view));
        }
    }
    window.openPalette();
    FLEET_TRY(photographer.shootDialog("palette"));
    window.addBmc();
    FLEET_TRY(photographer.shootDialog("add-bmc"));
    return demoHall.isEmpty() ? Result<>() : shootEnrolment(window, photographer, demoHall);
}

} // namespace fleet
