#include "tests/bench/LargeFleet.h"

#include "tests/support/Programs.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>
#include <iostream>
#include <thread>

namespace fleet::bench {

Result<QString> generatedStore(int servers) {
    static const QTemporaryDir kScratch;
    const QString store = qEnvironmentVariable("FLEET_BENCH_FLEETS", kScratch.path()) + u'/' + QString::number(servers);
    if (!QDir(store).exists()) {
        FLEET_TRY(runProgram(test::programPath("fleet-sim"),
                             {"--generate", "--dir", store, "--nodes", QString::number(servers)}));
    }
    return store;
}

Result<BenchConsole> BenchConsole::open(const QString &store, bool runsEngine) {
    BenchConsole opened;
    FLEET_ASSIGN(opened.workspace, LocalWorkspace::open(store));
    ui::applyTheme(ui::Theme::dark());
    opened.console = std::make_unique<OpenConsole>(*opened.workspace, ui::WindowOptions{}, runsEngine);
    opened.window().showView("overview");
    opened.window().show();
    while (!opened.window().live().isLoaded()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    opened.window().repaint();
    return opened;
}

Result<> serveConsole(const QString &store, bool runsEngine) {
    FLEET_ASSIGN(const BenchConsole console, BenchConsole::open(store, runsEngine));
    QElapsedTimer awake;
    awake.start();
    qint64 longest = 0;
    const auto lap = [&] {
        longest = std::max(longest, awake.nsecsElapsed());
        awake.start();
    };
    // It runs whenever the event loop is free, and only once a view has been asked for, so that idle stays idle.
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout(lap);
    const auto showView = [&](const QString &view) {
        if (!pulse.isActive()) {
            awake.start();
            pulse.start(1ms);
        }
        lap();
        std::cout << static_cast<double>(std::exchange(longest, 0)) / 1e6 << '\n' << std::flush;
        if (view.contains(u'/')) {
            console.window().openTab(view.section(u'/', 0, 0), view.section(u'/', 1));
        } else {
            console.window().showView(view);
        }
    };
    const std::jthread reader([&showView] {
        for (std::string view; std::getline(std::cin, view);) {
            QMetaObject::invokeMethod(
                qApp, [&showView, view] { showView(QString::fromStdString(view)); }, Qt::QueuedConnection);
        }
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    std::cout << "usable\n" << std::flush;
    QApplication::exec();
    return {};
}

} // namespace fleet::bench
