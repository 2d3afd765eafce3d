#pragma once

#include "models/charts/ChartScope.h"

namespace fleet {

struct HeatCell {
    QString part;
    std::optional<double> value; ///< None for a part that has gone silent or frozen.
    Tone tone = Tone::None;      ///< Warning near the part's own limit, and Critical at it.
};

struct DeviceHeat {
    QList<HeatCell> cells; ///< In the order of their labels. None for a device that has gone silent.
    Instant readAt;

    /// The highest, or for a metric where less is worse the lowest. Null if no cell has a value.
    [[nodiscard]] const HeatCell *worst(Metric metric) const;
};

/// One metric over the fleet at one moment.
struct Heat {
    Metric metric = Metric::GpuTemperature;
    Instant at;
    /// By id, those that give this metric or have done so.
    QHash<QString, DeviceHeat> devices;
    // The ends of the colour scale. They are far enough apart that noise does not look like a hot spot.
    double low = 0;
    double high = 1;

    /// From 0 to 1.
    [[nodiscard]] double shareOf(double value) const { return std::clamp((value - low) / (high - low), 0.0, 1.0); }
};

/// Those that a heat map is offered for.
QList<Metric> heatMetrics();
bool isLessWorse(Metric metric);
/// The ids of its devices: those without a reading, and then the worst first.
QStringList worstFirst(const Heat &heat);

/// With no ids, of every watched device.
Result<Heat> readHeat(const ChartSource &source, Metric metric, Instant at, QStringList deviceIds = {});

} // namespace fleet
