#pragma once

#include <QString>

// The shell scripts of resources/burnin, which run on nodes.

namespace fleet {

QString jobScript();
QString payloadScript();
QString sweepScript();

} // namespace fleet
