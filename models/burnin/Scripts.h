#pragma once

#include <QString>

// The shell scripts of resources/, which run on nodes.

namespace fleet {

QString jobScript();
QString payloadScript();
QString sweepScript();
QString kernelLogScript();
QString eraseScript();

} // namespace fleet
