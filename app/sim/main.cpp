#include "app/common/Process.h"
#include "app/sim/Simulator.h"
#include "app/sim/Systems.h"
#include "models/base/TimeText.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include "app/common/GeneratedFleet.h"
#include <thread>

using namespace fleet;

namespace {

struct Arguments {
    std::string folder;
    int port = 0;
    sim::HallOptions hall;
    std::vector<std::string> captures;
    std::string latency = "0ms";
    std::string bootTime = "1500ms";
    std::string testTime;
    std::string faultPause;
    bool endsWithInput = false;
    bool generates = false;
};

/// Faults that automation or time will mend, and now and then one for a person, for as long as the hall is served.
void makeFaults(const std::stop_token &stop, sim::Systems &systems, Duration pause) {
    using enum sim::LiveFault;
    static constexpr std::array kTurns{DoubleBitEcc,    GpuOffBus,     LinkFlap,       Xid95,
                                       ExporterFrozen,  PcieWidthLost, ApplicationXid, ThermalThrottle,
                                       RowRemapFailure, MachineCheck,  NvlinkErrors,   Fan};
    for (size_t turn = 0; systemClock().sleep(pause, stop);) {
        if (systems.isFaultTimerOn) {
            std::ignore =
                systems.injectSomewhere(kTurns.at(turn++ % kTurns.size())); // A small hall may have no place for it.
        }
    }
}

Result<> serve(const Arguments &arguments) {
    constexpr int kMostServed = 20'000;
    if (arguments.hall.servers > kMostServed) {
        return Error{ErrorKind::Usage, Tr::tr("At most %L1 servers can be served.").arg(kMostServed),
                     Tr::tr("Add --generate for a larger store with no hardware behind it.")};
    }
    FLEET_ASSIGN(const Duration latency, parseDuration(QString::fromStdString(arguments.latency)));
    FLEET_ASSIGN(const Duration bootTime, parseDuration(QString::fromStdString(arguments.bootTime)));
    sim::SimulatorOptions options{QString::fromStdString(arguments.folder), arguments.port, latency, bootTime};
    if (!arguments.testTime.empty()) {
        FLEET_ASSIGN(options.testTime, parseDuration(QString::fromStdString(arguments.testTime)));
    }
    sim::Simulator simulator(options);
    if (arguments.captures.empty()) {
        FLEET_TRY(simulator.serveHall(arguments.hall));
    }
    for (const std::string &capture : arguments.captures) {
        FLEET_TRY(simulator.serveCapture(QString::fromStdString(capture)));
        const QString name = simulator.hall().units.last().name;
        std::cerr
            << QStringList{name, simulator.addressOf(name), simulator.fingerprintOf(name)}.join(u' ').toStdString()
            << '\n';
    }
    std::jthread faultTimer;
    if (!arguments.faultPause.empty() && arguments.captures.empty()) {
        FLEET_ASSIGN(const Duration pause, parseDuration(QString::fromStdString(arguments.faultPause)));
        faultTimer = std::jthread(makeFaults, std::ref(simulator.systems()), std::max<Duration>(pause, 1s));
    }
    std::cout << "ready\n" << std::flush;
    // It keeps nothing that a signal could spoil, so the default handlers may end it.
    if (arguments.endsWithInput) {
        std::cin.ignore(std::numeric_limits<std::streamsize>::max());
    }
    while (!arguments.endsWithInput) {
        systemClock().sleep(1h, {});
    }
    return {};
}

} // namespace

int main(int argc, char **argv) try {
    const QCoreApplication application(argc, argv);
    prepareProcess();
    const auto help = [](const QString &text) { return text.toStdString(); };

    Arguments arguments;
    CLI::App cli(help(Tr::tr("A simulated hall of GPU servers on 127.0.0.1, with Redfish, SSH, Slurm and exporters.")),
                 "fleet-sim");
    cli.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString());
    cli.add_option("--dir", arguments.folder, help(Tr::tr("Where to write inventory.csv, site.yaml and effects.jsonl")))
        ->required();
    cli.add_option("--nodes", arguments.hall.servers, help(Tr::tr("How many servers")))
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    cli.add_option("--port", arguments.port, help(Tr::tr("The first port; 0 takes any free ones")))
        ->check(CLI::Range(0, 65535));
    cli.add_option("--seed", arguments.hall.seed, help(Tr::tr("Decides serials and faults")));
    cli.add_flag("--healthy", arguments.hall.isHealthy, help(Tr::tr("No faults")));
    cli.add_flag("--lived-in", arguments.hall.isLivedIn,
                 help(Tr::tr("Most racks are already in service, with tenants")));
    cli.add_option("--replay", arguments.captures,
                   help(Tr::tr("Serve these captured Redfish trees in place of a hall")));
    cli.add_option("--latency", arguments.latency, help(Tr::tr("Added to every reply, such as 20ms")));
    cli.add_option("--boot-time", arguments.bootTime, help(Tr::tr("How long a reboot takes")))->capture_default_str();
    cli.add_option("--test-time", arguments.testTime,
                   help(Tr::tr("How long a burn-in test takes: 200ms, or 2 to 3 seconds with --lived-in")));
    cli.add_option("--fault-every", arguments.faultPause,
                   help(Tr::tr("Give a server in service a fault this often, such as 45s")));
    cli.add_flag("--cooling-unit", arguments.hall.hasCoolingUnit, help(Tr::tr("Put a cooling unit in the NVL72 rack")));
    cli.add_flag("--systems", arguments.hall.hasSystems,
                 help(Tr::tr("Add switches to configure, DHCP, UFM, NetBox and firmware images")));
    cli.add_flag("--generate", arguments.generates,
                 help(Tr::tr("Serve nothing: make the folder a store of these servers, with a year of history")));
    cli.add_flag("--end-with-input", arguments.endsWithInput, help(Tr::tr("End when standard input closes")));
    try {
        cli.parse(argc, argv);
    } catch (const CLI::ParseError &problem) {
        return cli.exit(problem) == 0 ? 0 : 2;
    }
    const auto served = arguments.generates ? generateFleet(QString::fromStdString(arguments.folder),
                                                            arguments.hall.servers, arguments.hall.seed)
                                            : serve(arguments);
    return served ? 0 : reportError(served.error());
} catch (const std::exception &problem) {
    return reportCrash(problem);
}
