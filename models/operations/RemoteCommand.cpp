#include "models/operations/RemoteCommand.h"

#include "models/operations/Intents.h"
#include "models/ports/Scheduler.h"

#include <atomic>
#include <thread>

namespace fleet {
namespace {

/// Each device's intent holds the whole line, and goes into the journal.
constexpr qsizetype kMaxLineLength = 4000;

/// Calls `work` for each index below `count`, on up to `width` threads, of which this is one.
void inParallel(qsizetype count, qsizetype width, const std::function<void(qsizetype)> &work) {
    std::atomic<qsizetype> next = 0;
    const auto takeTurns = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers;
    for (qsizetype started = 1; started < std::min(count, width) && next < count; ++started) {
        try {
            helpers.emplace_back(takeTurns);
        } catch (const std::system_error &) {
            break; // The system has no more threads, so fewer do the work.
        }
    }
    takeTurns();
}

Result<SettingsPointer> settingsWithSsh(const Workspace &workspace) {
    FLEET_ASSIGN(SettingsPointer settings, workspace.services().settings.load());
    if (!settings->ssh.isSetUp()) {
        return Error{ErrorKind::Usage, Tr::tr("SSH is not set up."),
                     Tr::tr("Give ssh.user and a key, the agent or a password in site.yaml.")};
    }
    return settings;
}

SshSettings settingsFor(const Host &host, SshSettings settings) {
    if (const auto jump = jumpHostOf(settings); jump && jump->name == host.name && jump->address == host.address) {
        settings.jump.clear();
        settings.port = SshSettings().port;
    }
    return settings;
}

Result<SshReply> runOn(Ssh &ssh, const SshSettings &settings, const Host &host, const SshCommand &command, Stop stop) {
    if (stop.stop_requested()) {
        return Error{ErrorKind::Cancelled, Tr::tr("It was stopped before any command was sent."), {}};
    }
    if (host.address.isEmpty()) {
        return Error{ErrorKind::Refused, Tr::tr("It has neither a name nor a host address."),
                     Tr::tr("Import one, in the column host_address.")};
    }
    return ssh.run(host.address, settings, command, stop);
}

} // namespace

Host hostOf(const Device &device, const Settings &settings) {
    return {device.label(), settings.hostAddressOf(device)};
}

void runOnNodes(Ssh &ssh, const SshSettings &settings, const QList<CommandNode> &nodes, const CommandRequest &request,
                CommandGroups &groups, Stop stop) {
    std::mutex reporting;
    inParallel(nodes.size(), settings.hostsAtOnce, [&](qsizetype index) {
        groups.add(nodes[index], runOn(ssh, settings, nodes[index].host, request.command, stop));
        if (request.onResult) {
            const std::scoped_lock lock(reporting);
            request.onResult();
        }
    });
}

Result<> runCommand(Workspace &workspace, const FleetState &fleet, const QStringList &deviceIds,
                    const CommandRequest &request, CommandGroups &groups, Stop stop) {
    const QString &line = request.command.line;
    if (line.trimmed().isEmpty() || line.size() > kMaxLineLength) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The command is empty, or longer than %1 characters.").arg(kMaxLineLength),
                     Tr::tr("Put a longer one in a script on the nodes.")};
    }
    FLEET_ASSIGN(const SettingsPointer settings, settingsWithSsh(workspace));
    FLEET_ASSIGN(ActionRequest asked, checkedRequest({ActionKind::RunCommand, workspace.actor(), request.reason}));
    asked.argument = line;
    QList<Action> intents;
    for (const QString &id : deviceIds) {
        if (const Device *device = fleet.devices().find(id)) {
            intents.append(makeIntent(asked, device, workspace.services().clock.now()));
        }
    }
    if (intents.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No node is chosen."), Tr::tr("Choose at least one.")};
    }
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide(intents, {}));
    QList<CommandNode> allowed;
    for (const Action &action : decided) {
        const CommandNode node{action.deviceId, hostOf(fleet.devices().value(action.deviceId), *settings)};
        if (action.status == ActionStatus::Done) {
            allowed.append(node);
        } else {
            groups.add(node, Error{ErrorKind::Refused, action.cause, action.remedy});
        }
    }
    runOnNodes(workspace.services().hosts.ssh(), settings->ssh, allowed, request, groups, stop);
    return {};
}

std::optional<Host> jumpHostOf(const SshSettings &settings) {
    if (settings.jump.isEmpty()) {
        return std::nullopt;
    }
    return Host{Tr::tr("jump host"), settings.jump.section(u'@', -1)};
}

Result<QList<OfferedKey>> readHostKeys(Workspace &workspace, const QList<Host> &hosts, Stop stop) {
    FLEET_ASSIGN(const SettingsPointer settings, settingsWithSsh(workspace));
    Ssh &ssh = workspace.services().hosts.ssh();
    std::vector<OfferedKey> keys(hosts.size());
    inParallel(hosts.size(), settings->ssh.hostsAtOnce, [&](qsizetype index) {
        const Host &host = hosts[index];
        keys[index] = {host, ssh.hostKey(host.address, settingsFor(host, settings->ssh), stop)};
    });
    return QList<OfferedKey>(keys.begin(), keys.end());
}

Result<> trustHostKeys(Workspace &workspace, const QList<std::pair<Host, QString>> &fingerprints, Stop stop) {
    FLEET_ASSIGN(const SettingsPointer settings, settingsWithSsh(workspace));
    QList<Action> intents;
    for (const auto &[host, fingerprint] : fingerprints) {
        intents.append(makeIntent({.kind = ActionKind::TrustHostKey,
                                   .actor = workspace.actor(),
                                   .argument = host.address + u' ' + fingerprint},
                                  nullptr, workspace.services().clock.now()));
    }
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide(intents, {}));
    for (const Action &action : decided) {
        if (action.status != ActionStatus::Done) {
            return Error{ErrorKind::Refused, action.cause, action.remedy};
        }
    }
    Ssh &ssh = workspace.services().hosts.ssh();
    std::vector<Result<>> outcomes(fingerprints.size());
    inParallel(fingerprints.size(), settings->ssh.hostsAtOnce, [&](qsizetype index) {
        const auto &[host, fingerprint] = fingerprints[index];
        outcomes[index] = ssh.trust(host.address, settingsFor(host, settings->ssh), fingerprint, stop);
    });
    for (const Result<> &outcome : outcomes) {
        FLEET_TRY(outcome);
    }
    return {};
}

} // namespace fleet
