#pragma once

#include "app/fleetctl/Context.h"
#include "models/views/Snapshot.h"

namespace fleet::cli {

/// `incident`, `tenant`, `automation` and `action why`. They go after actionCommands().
QList<Command> incidentCommands();
QList<Command> automationCommands();

Result<Snapshot> snapshotOf(Context &context);

/// Prints things as they stand after a request. A refusal is an answer: it is status 1, and `refused` in the JSON.
Status printAnswer(const Context &context, const Result<> &answer, QJsonObject json, const QString &text);

} // namespace fleet::cli
