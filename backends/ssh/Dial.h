#pragma once

#include "backends/ssh/Patience.h"
#include "backends/ssh/Route.h"

namespace fleet::ssh {

/// A connected, non-blocking TCP socket, to the first of the host's addresses that answers.
Result<Descriptor> dial(const Endpoint &endpoint, const Patience &patience);

} // namespace fleet::ssh
