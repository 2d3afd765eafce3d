#pragma once

#include "app/fleetctl/CommandLine.h"

// Made from the table of commands, so that neither can fall behind it.
namespace fleet::cli {

QString manPageOf(const Program &program, const QList<Command> &commands);
/// For bash, and for zsh through its bashcompinit.
QString completionOf(const Program &program, const QList<Command> &commands);

} // namespace fleet::cli
