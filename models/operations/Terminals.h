#pragma once

#include "models/ports/Ssh.h"
#include "models/ports/Workspace.h"

namespace fleet {

/// Where a terminal goes, once the guards have allowed it and it has been journalled.
struct TerminalTarget {
    QString address;
    SshSettings settings;
    TerminalRequest request; ///< Less its size and its callbacks.
};

/// The device's own system, or with `isSerial` its serial console through its BMC. What is typed is not journalled.
Result<TerminalTarget> authoriseTerminal(Workspace &workspace, const FleetState &fleet, const Device &device,
                                         bool isSerial, const std::stop_token &stop);
/// The port and command of the serial console: what the BMC says, or else what its vendor is known to use.
std::pair<int, QString> serialEntryOf(const BmcIdentity &identity);

} // namespace fleet
