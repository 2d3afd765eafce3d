#pragma once

#include "models/fleet/FleetState.h"
#include "models/operations/CommandGroups.h"
#include "models/ports/Workspace.h"

// A person's own command on many nodes, and the host keys that it needs. Every call blocks.

namespace fleet {

struct CommandRequest {
    SshCommand command;
    QString reason;
    /// Called after each result, by one thread at a time.
    std::function<void()> onResult;
};

/// The address is empty for a device that has neither one nor a name.
Host hostOf(const Device &device, const Settings &settings);

/// Runs the command on `settings.hostsAtOnce` nodes at a time, with no guard. Each node gets a result, even after a
/// stop.
void runOnNodes(Ssh &ssh, const SshSettings &settings, const QList<CommandNode> &nodes, const CommandRequest &request,
                CommandGroups &groups, Stop stop);

/// Has the authority journal the command for each device, as it is in `fleet`, and runs it where the guards allow.
/// An error means that it ran nowhere.
Result<> runCommand(Workspace &workspace, const FleetState &fleet, const QStringList &deviceIds,
                    const CommandRequest &request, CommandGroups &groups, Stop stop);

struct OfferedKey {
    Host host;
    Result<HostKey> key;
};

/// The jump host of the settings, if there is one. The two functions below reach it directly.
std::optional<Host> jumpHostOf(const SshSettings &settings);
Result<QList<OfferedKey>> readHostKeys(Workspace &workspace, const QList<Host> &hosts, Stop stop);
/// Journals the request, then pins each key that its host still offers.
/// Returns the first failure, having tried them all.
Result<> trustHostKeys(Workspace &workspace, const QList<std::pair<Host, QString>> &fingerprints, Stop stop);

} // namespace fleet
