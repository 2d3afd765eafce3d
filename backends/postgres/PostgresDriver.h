#pragma once

#include "backends/sql/Driver.h"
#include "models/sync/ScaleSettings.h"

namespace fleet::sql {

/// `part` is `store`, `hub` or `secrets`. The three share a schema, and each has its own format and its own writer.
Result<std::unique_ptr<Driver>> makePostgresDriver(const PostgresSettings &settings, const QString &storeFolder,
                                                   const QString &part);

} // namespace fleet::sql
