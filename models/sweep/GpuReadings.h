#pragma once

#include "models/sweep/Thermal.h"

namespace fleet {

/// All that the sampler of resources/burnin/payload.sh wrote.
struct GpuTrace {
    QMap<int, QList<GpuReading>> readings;
    bool givesClockEvents = false;
    QString errors; ///< The first of the lines that are not readings.
    QList<int> lostGpus;
};

/// Reads up to 64 MiB, and GPUs numbered below 1,000.
GpuTrace readGpuTrace(const QByteArray &samples);

/// 0 for no values.
double medianOf(QList<double> values);
/// The usual time between readings.
double intervalSeconds(const QList<GpuReading> &readings);

} // namespace fleet
