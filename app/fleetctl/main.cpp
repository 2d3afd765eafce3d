#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/DoctorCommand.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/IncidentCommands.h"
#include "app/fleetctl/Terminal.h"

#include <QGuiApplication>

using namespace fleet;
using namespace fleet::cli;

namespace {

Status run(int argc, char **argv) {
    const QList<Command> commands =
        findCommands() + inventoryCommands() + nodeCommands() + actionCommands() + incidentCommands() + ruleCommands() +
        telemetryCommands() + engineCommands() + burnInCommands() + testResultCommands() + schedulerCommands() +
        sshCommands() + bmcCommands() + hwtestCommands() + settingsCommands() + hubCommands() + custodyCommands() +
        floorCommands() + partCommands() + shiftCommands() + reportCommands() + auditCommands() + terminalCommands() +
        siteCommands() + networkCommands() + firmwareCommands() + QList{doctorCommand()};
    const Program program{"fleetctl",
                          Tr::tr("Fleet Console without a display: inventory, BMCs, actions and the engine."),
                          {{"--store", Tr::tr("The store's folder (or FLEET_STORE)")},
                           {"--hub", Tr::tr("The hub's URL (or FLEET_HUB), with its token in FLEET_TOKEN")},
                           {"--json", Tr::tr("Print exactly one JSON value"), Option::Form::Flag}}};
    FLEET_ASSIGN(const Invocation invocation, parseCommandLine(program, commands, argc, argv));
    if (invocation.command == nullptr) {
        return 0;
    }

    Context context(invocation.arguments);
    const Status status = invocation.command->run(context);
    context.sendQueued();
    return status;
}

} // namespace

int main(int argc, char **argv) try {
    // Qt is shown none of the arguments, so that it cannot take any for its own.
    int programOnly = 1;
    const std::vector<std::string_view> words(argv, argv + argc);
    const auto isGiven = [&words](std::string_view word) { // What follows `--` is not ours.
        return std::ranges::find(words, word) < std::ranges::find(words, "--");
    };
    // A PDF needs fonts, and no display. Other commands are spared the time that they take to load.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const bool mayPrint = isGiven("preflight") || std::ranges::any_of(words, [](std::string_view word) {
                              return word.starts_with("--output");
                          });
    hideExpectedWarnings();
    const auto application = mayPrint ? std::make_unique<QGuiApplication>(programOnly, argv)
                                      : std::make_unique<QCoreApplication>(programOnly, argv);
    prepareProcess();
    const Status status = run(argc, argv);
    if (status) {
        return *status;
    }
    const Error &error = status.error();
    if (isGiven("--json")) {
        printJson(errorJson(error));
    }
    return reportError(error);
} catch (const std::exception &problem) {
    return reportCrash(problem);
}
