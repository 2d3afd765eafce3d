#pragma once

#include "backends/http/NetworkThread.h"
#include "models/ports/Systems.h"

namespace fleet {

/// See SystemConnector::sweep().
Result<QList<Sighted>> sweepForRedfish(NetworkThread &network, const QString &range, int port, Stop stop);

} // namespace fleet
