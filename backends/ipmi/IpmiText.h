#pragma once

#include "models/base/Fields.h"
#include "models/fleet/Hardware.h"
#include "models/telemetry/Signals.h"

// Reading what ipmitool prints.
namespace fleet {

/// Lines of `Name : value`. Of two with one name, the first counts.
TextMap ipmiFields(const QString &text);
/// Of `sensor`. Discrete sensors are left out.
Readings ipmiSensors(const QString &text);
/// Of `-c sel elist`.
QList<LogEntry> ipmiLog(const QString &text);
SignalReport ipmiVitals(const Readings &readings);

} // namespace fleet
