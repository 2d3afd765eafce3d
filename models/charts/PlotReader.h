#pragma once

#include "models/charts/ChartScope.h"

namespace fleet {

/// A plot for each metric, in order. A few parts get a line each. Many become a total (power, traffic, errors) or a
/// mean within its lowest and highest, and are never all in memory at once.
Result<QList<Plot>> readPlots(const ChartSource &source, const ChartScope &scope, const QList<Metric> &metrics,
                              TimeSpan span);

/// The labels of the device's GPUs, in order.
Result<QStringList> readGpuLabels(const ChartSource &source, const QString &deviceId);

} // namespace fleet
