#pragma once

#include "app/fleetctl/Context.h"

namespace fleet::cli {

/// Previews the request, asks for confirmation, queues it, and prints the actions, with --wait at their end.
Status confirmAndSubmit(Context &context, const ActionRequest &unchecked, const QStringList &deviceIds);
/// Prints submitted actions, with --wait at their end.
Status conclude(Context &context, QList<Action> actions);

} // namespace fleet::cli
