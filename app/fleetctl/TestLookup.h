#pragma once

#include "app/fleetctl/Context.h"
#include "models/operations/TestResults.h"

namespace fleet::cli {

/// The newest, with no id.
Result<BatchRecords> batchOf(Context &context, const QString &id);
/// Those that --filter matches. None is an error.
Result<QStringList> filteredServers(Context &context);

} // namespace fleet::cli
