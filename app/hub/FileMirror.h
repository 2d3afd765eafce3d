#pragma once

#include "app/hub/Hub.h"

namespace fleet::hub {

/// For hubs that share a store: keeps this folder's site.yaml, rules.yaml, plans and known_hosts the same as the
/// others'. A change in any folder reaches all. A folder that joins takes the store's, and keeps its own as
/// `.replaced`.
Result<> mirrorFiles(Hub &hub);

} // namespace fleet::hub
