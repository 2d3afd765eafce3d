#pragma once

#include "models/telemetry/Signals.h"

#include <string_view>

// Which series of dcgm-exporter, node_exporter and their companions we read, and what each means.

namespace fleet {

/// What a series is about, which decides the labels that name its part.
enum class SeriesSubject {
    Host,
    Gpu,              ///< `UUID` and `gpu`, with `pci_bus_id` and `modelName`.
    RdmaPort,         ///< `device` and `port`.
    Interface,        ///< `device`.
    Optic,            ///< `interface`. Its worst lane counts.
    MemoryController, ///< `controller`.
    Drive,            ///< `device` or `disk`.
};

enum class SeriesForm {
    Plain,       ///< Divided by `perUnit`.
    PerInstance, ///< The same, and each MIG instance has a share of its own.
    SetIsFault,
    ZeroIsFault,
    PortState,  ///< 4 is active.
    Milliwatts, ///< Given in dBm.
    LightFloor, ///< The least light that a module wants, in milliwatts. The margin is what it gets, less this.
    HostTime,   ///< The host's clock. The offset is this, less ours.
};

struct ExporterSeries {
    std::string_view name;
    Metric metric;
    SeriesSubject subject = SeriesSubject::Gpu;
    /// A metric's terms are added up. Of the series that give one term, the first in the table counts.
    int term = 0;
    double perUnit = 1; ///< How many of the exporter's units make one of the metric's.
    SeriesForm form = SeriesForm::Plain;

    [[nodiscard]] SignalSource source() const {
        return subject == SeriesSubject::Gpu ? SignalSource::GpuExporter : SignalSource::NodeExporter;
    }
    /// In the metric's unit. Nothing for NaN, an infinity, one of DCGM's blank markers or a negative count.
    [[nodiscard]] std::optional<double> readingOf(double raw) const;
};

/// Those of one metric are together, and within a term the usual name comes first.
std::span<const ExporterSeries> exporterSeries();
const ExporterSeries *findExporterSeries(std::string_view name);

/// One sample as a report, with its source, part and measure; the caller adds the device and the time. `part` is a
/// GPU's index, or the name of a port, drive or memory controller. Nothing for a series that we do not read. A blank
/// value, or a series that means nothing alone, gives a report without a measure.
std::optional<SignalReport> reportOfSample(const QString &name, const QString &part, double value);

/// What people call the part that a label's value names: "GPU 3", "mlx5_2", "nvme0".
QString partLabel(SeriesSubject subject, const QString &name);

} // namespace fleet
