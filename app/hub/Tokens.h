#pragma once

#include "backends/hub/HubStore.h"

// What the routes and the command line both do with tokens.

namespace fleet::hub {

QJsonObject grantJson(const Grant &grant, Instant now);
/// From `name`, `role`, `tenant`, `sites` and `expires`. Returns its grant, with the token itself as `token`.
Result<QJsonObject> createToken(HubStore &store, const QJsonObject &wish, const QString &issuer, Instant now);
/// By id, the end of one, or name.
Result<QList<Grant>> revokeTokens(HubStore &store, const QString &which, Instant now);

} // namespace fleet::hub
