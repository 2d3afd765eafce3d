#pragma once

#include "app/sim/server/SshServer.h"

#include <QStringList>

namespace fleet::sim {

/// Runs one program of a host, or gives nothing if the host has none of that name.
using Programs = std::function<std::optional<CommandResult>(const QStringList &words)>;

/// Runs shell text: lists of simple commands, with `sh -c`, `sudo`, `exec`, `exit`, `echo`, `true` and `false` built
/// in. `programs` sees every command first, so it can stand in for a script that it knows. No process is started.
CommandResult runShell(const QString &text, const Programs &programs);

} // namespace fleet::sim
