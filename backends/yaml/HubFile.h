#pragma once

#include "models/sync/HubSettings.h"

namespace fleet {

/// hub.yaml, or the defaults if there is none. Its paths are made absolute.
Result<HubSettings> readHubSettings(const QString &storeFolder);

Result<PostgresSettings> readPostgresSettings(const QString &storeFolder);

Result<QByteArray> hubYamlWithoutPostgres(const QString &storeFolder);

} // namespace fleet
