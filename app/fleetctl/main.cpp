#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"

using namespace fleet;
using namespace fleet::cli;

namespace {

Status run(int argc, char **argv) {
    const QList<Command> commands = inventoryCommands() + nodeCommands() + actionCommands() + engineCommands() +
                                    bmcCommands() + hwtestCommands() + settingsCommands() + sshCommands();
    FLEET_ASSIGN(const Invocation invocation, parseCommandLine(commands, argc, argv));
    if (invocation.command == nullptr) {
        return 0;
    }

    if (invocation.arguments.has("--hub") || !qEnvironmentVariableIsEmpty("FLEET_HUB")) {
        return noHubError();
    }
    Context context(invocation.arguments);
    return invocation.command->run(context);
}

} // namespace

int main(int argc, char **argv) try {
    // Qt is shown none of the arguments, so that it cannot take any for its own.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    prepareProcess();
    const Status status = run(argc, argv);
    if (status) {
        return *status;
    }
    const Error &error = status.error();
    // What follows `--` is not ours.
    const std::vector<std::string_view> words(argv, argv + argc);
    if (std::ranges::find(words, "--json") < std::ranges::find(words, "--")) {
        printJson(errorJson(error));
    }
    return reportError(error);
} catch (const std::exception &problem) {
    return reportCrash(problem);
}
