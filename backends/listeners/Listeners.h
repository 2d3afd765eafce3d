#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Takes kernel messages over UDP and TCP.
std::unique_ptr<Collector> makeSyslogCollector(const CollectorContext &context);
/// Takes Alertmanager's webhooks.
std::unique_ptr<Collector> makeAlertCollector(const CollectorContext &context);

} // namespace fleet
