#include "app/common/DemoFaults.h"
#include "app/common/DemoSatellite.h"
#include "app/common/Language.h"
#include "app/common/Process.h"
#include "app/common/ReplicaWorkspace.h"
#include "app/common/SimulatedPast.h"
#include "app/console/OpenConsole.h"
#include "app/console/Screenshots.h"
#include "app/console/Sounds.h"
#include "models/base/Text.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QScreen>

using namespace fleet;

namespace {

constexpr int kDemoServers = 238;

Result<ui::WindowOptions> demoOptions(const QString &hallFolder) {
    const DemoFaults faults(hallFolder);
    ui::WindowOptions options{.importFolder = hallFolder,
                              .setFaultTimer = [faults](bool isOn) { return faults.setTimer(isOn); },
                              .swapInDemo = std::bind_front(&DemoFaults::swapPart, faults)};
    FLEET_ASSIGN(const auto kinds, faults.kinds());
    for (const auto &kind : kinds) {
        options.demoFaults.append(
            {kind.second, [faults, name = kind.first](const QString &node) { return faults.inject(name, node); }});
    }
    return options;
}

/// A hub that has no store named for it gets one of its own, beside the standalone one.
QString storeFor(const QString &given, const HubAddress &hub) {
    QString usual = LocalWorkspace::folderFor(given);
    if (!given.isEmpty() || !qEnvironmentVariableIsEmpty("FLEET_STORE") || hub.url.isEmpty()) {
        return usual;
    }
    return usual + u'-' + foldedKey(QUrl(hub.url).authority());
}

void startAnother(const QStringList &arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name :
         {"FLEET_STORE", "FLEET_TOKEN"}) { // They are this console's, and another hub must not get the token.
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setProgram(QCoreApplication::applicationFilePath());
    process.setArguments(arguments);
    process.startDetached();
}

void show(ui::MainWindow &window, int place) {
    const QSize room = window.screen()->availableSize();
    if (room.width() <= window.width() || room.height() <= window.height()) {
        window.showMaximized();
        return;
    }
    if (place > 0) {
        window.move(room.width() - window.width(), room.height() - window.height());
    }
    window.show();
}

Result<> showConsole(const QCommandLineParser &arguments) {
    const bool takesPictures = arguments.isSet("screenshot");
    if (arguments.isSet("language")) {
        useLanguage(arguments.value("language"));
    }
    std::unique_ptr<DemoSite> demo;
    std::unique_ptr<DemoHub> demoHub;
    std::unique_ptr<DemoSatellite> demoSatellite;
    std::vector<std::unique_ptr<LocalWorkspace>> own;
    ui::WindowOptions options;
    if (arguments.isSet("demo") || arguments.isSet("demo-hub")) {
        FLEET_ASSIGN(demo, DemoSite::start(kDemoServers, !takesPictures, true));
        FLEET_TRY(addSimulatedMonth(demo->workspace()));
        FLEET_ASSIGN(options, demoOptions(demo->hallFolder()));
    } else if (arguments.isSet("audit")) { // A store of its own, which has never heard of a hub.
        FLEET_ASSIGN(own.emplace_back(), LocalWorkspace::open(LocalWorkspace::folderFor(arguments.value("store")) +
                                                              (arguments.isSet("store") ? "" : "-audit")));
        options.auditPack = arguments.value("audit");
    } else {
        const HubAddress hub = HubAddress::fromEnvironment(arguments.value("hub"));
        FLEET_ASSIGN(own.emplace_back(), openWorkspace(storeFor(arguments.value("store"), hub), hub));
        options.startDemo = [] { startAnother({"--demo"}); };
    }
    if (arguments.isSet("demo-hub")) {
        FLEET_ASSIGN(demoHub, DemoHub::start(*demo));
        FLEET_ASSIGN(demoSatellite, DemoSatellite::start(*demoHub));
        FLEET_ASSIGN(own.emplace_back(), demoHub->openReplica("noc-desk", "admin"));
        FLEET_ASSIGN(own.emplace_back(), demoHub->openReplica("floor-laptop", "technician"));
        FLEET_TRY(demoHub->furnish(*own.front()));
        options.canCutNetwork = true;
    }
    options.openHub = [](const QString &url) { startAnother({"--hub", url}); };
    LocalWorkspace &workspace = own.empty() ? demo->workspace() : *own.front();
    FLEET_ASSIGN(const QByteArray themeName, workspace.services().store.localValue(ui::kThemeKey));
    FLEET_ASSIGN(const QByteArray language, workspace.services().store.localValue(kLanguageKey));
    useLanguage(arguments.isSet("language") ? arguments.value("language") : QString::fromUtf8(language));
    options.playSound = playSound;
    ui::applyTheme(themeName == "light" ? ui::Theme::light() : ui::Theme::dark());

    // Taking pictures of a real store must not run its queue.
    const OpenConsole console(workspace, options, demo || !takesPictures);
    if (takesPictures) {
        console.window().show();
        return saveScreenshots(console.window(), arguments.value("screenshot"), demo ? demo->hallFolder() : QString());
    }
    std::optional<OpenConsole> second;
    if (demoHub) {
        show(second.emplace(*own.back(), options, true).window(), 1);
    }
    show(console.window(), 0);
    if (arguments.isSet("wall") && console.window().currentView()->objectName() != u"wall") {
        console.window().toggleWall();
    }
    const std::stop_callback onInterrupt(watchForInterrupt(), [] {
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    QApplication::exec();
    return {};
}

} // namespace

int main(int argc, char **argv) try {
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (!hasDisplay) { // Help and screenshots need none, and Qt would abort.
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    prepareProcess();
    QGuiApplication::setDesktopFileName("org.fleetconsole.FleetConsole");

    QCommandLineParser arguments;
    arguments.setApplicationDescription(Tr::tr("The operations console for GPU fleets."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOptions({{"store", Tr::tr("The store's folder (or FLEET_STORE)."), "DIR"},
                          {"hub", Tr::tr("Work on a replica of this hub (or FLEET_HUB)."), "URL"},
                          {"demo-hub", Tr::tr("Start a simulated hall and a hub, and open two consoles on it.")},
                          {"demo", Tr::tr("Start a simulated hall, and open on it in a throwaway store.")},
                          {"audit", Tr::tr("Open this audit pack, and nothing else."), "FILE"},
                          {"language", Tr::tr("Use this language for once: en, de, nb or ja."), "CODE"},
                          {"wall", Tr::tr("Open as a wall display.")},
                          {"screenshot", Tr::tr("Save every view as a picture, and end."), "DIR"}});
    if (!arguments.parse(QCoreApplication::arguments()) || !arguments.positionalArguments().isEmpty()) {
        return reportError({ErrorKind::Usage,
                            arguments.errorText().isEmpty() ? Tr::tr("It takes options only.") : arguments.errorText(),
                            Tr::tr("See \"fleet-console --help\".")});
    }
    arguments.process(application);
    const bool isWatched = !arguments.isSet("screenshot");
    if (isWatched && !hasDisplay) {
        return reportError({ErrorKind::Usage, Tr::tr("There is no display to open a window on."),
                            Tr::tr("Use fleetctl here; \"fleetctl demo\" enrols a simulated rack in the terminal.")});
    }

    const auto shown = showConsole(arguments);
    if (shown) {
        return 0;
    }
    const int status = reportError(shown.error());
    if (isWatched &&
        QGuiApplication::platformName() != u"offscreen") { // Started from a menu, it has no terminal to say it in.
        QMessageBox box(QMessageBox::Critical, Tr::tr("Fleet Console"), shown.error().text());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return status;
} catch (const std::exception &problem) {
    return reportCrash(problem);
}
