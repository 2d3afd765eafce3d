#include "app/common/Process.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Terminal.h"
#include "models/operations/Terminals.h"

#include <QScopeGuard>

#include <atomic>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace fleet::cli {

namespace {

constexpr char kLeave = 0x1d; // Ctrl+], since a serial console never ends by itself.

winsize ownSize() {
    winsize size{24, 80, 0, 0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size); // NOLINT(cppcoreguidelines-pro-type-vararg): it is what there is.
    return size;
}

Status terminal(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(TerminalTarget target, authoriseTerminal(opened.workspace, opened.fleet(), *opened.device,
                                                          context.arguments.has("--serial"), {}));
    std::atomic<int> status = -1;
    target.request.onOutput = [](const QByteArray &bytes) {
        std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
        std::fflush(stdout);
    };
    target.request.onEnd = [&status](int exitStatus) { status = exitStatus; };
    FLEET_ASSIGN(const auto session, opened.workspace.services().hosts.ssh().openTerminal(
                                         target.address, target.settings, target.request, {}));
    printErr(Tr::tr("Ctrl+] leaves."));

    termios before{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &before) == 0;
    termios raw = before;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    const auto restore =
        qScopeGuard([&] { std::ignore = isTerminal && tcsetattr(STDIN_FILENO, TCSANOW, &before) == 0; });
    const std::stop_token stop = watchForInterrupt();
    QByteArray keys(4096, 0);
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; status < 0 && !stop.stop_requested();) {
        session->resize(ownSize().ws_col, ownSize().ws_row);
        if (poll(&input, 1, 100) <= 0) {
            continue;
        }
        const ssize_t count = read(STDIN_FILENO, keys.data(), keys.size());
        if (count <= 0) {
            input.fd = -1;
        } else if (keys.first(count).contains(kLeave)) {
            return 0;
        } else {
            session->write(keys.first(count));
        }
    }
    return status == 255 ? 3 : static_cast<int>(status > 0);
}

} // namespace

QList<Command> terminalCommands() {
    return {{"terminal",
             Tr::tr("Open a shell on a node, or its serial console"),
             {{"NODE", Tr::tr("A name, serial or id"), Form::Value, true},
              {"--serial", Tr::tr("Through its BMC"), Form::Flag}},
             terminal}};
}

} // namespace fleet::cli
