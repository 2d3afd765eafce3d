#pragma once

#include <QString>

namespace fleet::bench {

/// Of a running process, by its id.
double cpuSecondsOf(qint64 process);
double residentMegabytesOf(qint64 process);
double peakMegabytesOf(qint64 process);

} // namespace fleet::bench
