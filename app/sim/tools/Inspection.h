#pragma once

#include "app/sim/server/SshServer.h"
#include "app/sim/tools/Machine.h"

// The programs that read a machine, and load nothing.

namespace fleet::sim {

// Inspection.cpp
/// Nothing if `words` names none of them.
std::optional<CommandResult> inspect(const Machine &machine, const QStringList &words);
QString kernelLog(const Machine &machine);
/// What resources/watch/kernel-log.sh prints.
QString kernelLogExcerpt(const Machine &machine, const QString &boot, double since);

// NvidiaSmi.cpp
CommandResult nvidiaSmi(const Machine &machine, const QStringList &arguments);

// Network.cpp
QString ibstat(const Machine &machine);
QString ethernetFiles(const Machine &machine);
QString infinibandCounters(const Machine &machine);
QString ethtoolModule(const Machine &machine, int link);
QString mlxlinkModule(const Machine &machine, int adapter);

// Sweep.cpp
/// What resources/burnin/sweep.sh prints.
QString sweep(const Machine &machine);
/// What resources/custody/erase.sh prints. A failing drive keeps some of its marks.
QString erasure(const Machine &machine, const QString &expectedSerial);

} // namespace fleet::sim
