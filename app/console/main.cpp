#include "app/common/DemoFaults.h"
#include "app/common/DemoSite.h"
#include "app/common/Process.h"
#include "app/console/EngineHost.h"
#include "app/console/Screenshots.h"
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
                              .setFaultTimer = [faults](bool isOn) { return faults.setTimer(isOn); }};
    FLEET_ASSIGN(const auto kinds, faults.kinds());
    for (const auto &kind : kinds) {
        options.demoFaults.append(
            {kind.second, [faults, name = kind.first](const QString &node) { return faults.inject(name, node); }});
    }
    return options;
}

Result<> showConsole(const QCommandLineParser &arguments) {
    if (arguments.isSet("hub") || !qEnvironmentVariableIsEmpty("FLEET_HUB")) {
        return noHubError();
    }
    std::unique_ptr<DemoSite> demo;
    std::unique_ptr<LocalWorkspace> own;
    ui::WindowOptions options;
    if (arguments.isSet("demo")) {
        FLEET_ASSIGN(demo, DemoSite::start(kDemoServers, !arguments.isSet("screenshot")));
        FLEET_ASSIGN(options, demoOptions(demo->hallFolder()));
    } else {
        FLEET_ASSIGN(own, LocalWorkspace::open(LocalWorkspace::folderFor(arguments.value("store"))));
        options.startDemo = [] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--demo"}); };
    }
    LocalWorkspace &workspace = demo ? demo->workspace() : *own;
    FLEET_ASSIGN(const QByteArray themeName, workspace.services().store.localValue(ui::kThemeKey));
    ui::applyTheme(themeName == "light" ? ui::Theme::light() : ui::Theme::dark());

    LiveFleet live(workspace);
    ui::MainWindow window(live, options);
    // Taking pictures of a real store must not run its queue. Without the key, everything can still be looked at.
    std::optional<EngineHost> engine;
    if (demo || !arguments.isSet("screenshot")) {
        if (const auto unlocked = workspace.secrets().unlock()) {
            engine.emplace(workspace, live);
        } else {
            live.reportEngine(EngineState::Stopped, unlocked.error());
        }
    }
    if (arguments.isSet("screenshot")) {
        window.show();
        return saveScreenshots(window, arguments.value("screenshot"), demo ? demo->hallFolder() : QString());
    }
    const QSize room = window.screen()->availableSize();
    if (room.width() > window.width() && room.height() > window.height()) {
        window.show();
    } else {
        window.showMaximized();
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

    QCommandLineParser arguments;
    arguments.setApplicationDescription(Tr::tr("The operations console for GPU fleets."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOptions(
        {{"store", Tr::tr("The store's folder (or FLEET_STORE)."), "DIR"},
         {"hub", Tr::tr("Reserved for a central API (or FLEET_HUB); this version is standalone."), "URL"},
         {"demo", Tr::tr("Start a simulated hall, and open on it in a throwaway store.")},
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
