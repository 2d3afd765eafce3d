#pragma once

#include "models/base/EnumNames.h"

#include <span>

namespace fleet {

/// What we measure, whichever exporter or BMC says it. History and rules keep a metric by its name, never its number.
enum class Metric : quint16 {
    // Of a GPU.
    GpuTemperature,
    GpuMemoryTemperature,
    GpuSlowdownTemperature,
    GpuPower,
    GpuPowerLimit,
    GpuEnergy,
    GpuClock,
    GpuMemoryClock,
    GpuUtilisation,
    GpuMemoryUsed,
    GpuThrottle,
    GpuXid,
    EccCorrected,
    EccUncorrected,
    RowsRemapped,
    RowRemapPending,
    RowRemapFailure,
    PcieWidth,
    PcieMaxWidth,
    PcieGeneration,
    PcieReplays,
    PcieTraffic,
    NvlinkErrors,
    NvlinkRecoveries,
    NvlinkTraffic,
    // Of a host, or of one of its ports, DIMMs or drives.
    BootTime,
    DimmCorrected,
    DimmUncorrected,
    RdmaDown,
    RdmaLinkDowned,
    RdmaRecoveries,
    RdmaSymbolErrors,
    RdmaIntegrityErrors,
    RdmaReceiveErrors,
    RdmaDiscards,
    RdmaTraffic,
    RoceErrors,
    EthernetFlaps,
    OpticPower,
    OpticMargin,
    OpticTemperature,
    DriveFailing,
    DriveErrors,
    DriveWear,
    // From a BMC.
    Power,
    PowerCapacity,
    InletTemperature,
    CoolantSupply,
    CoolantReturn,
    CoolantFlow,
    FanFault,
    PsuFault,
    SensorFault,
    Leak,
    // Worked out by the Monitor.
    GpusMissing,
    Silent,
    Frozen,
    LeakSensorSilent,
    CollectorDown,
    ClockOffset,
};

enum class MetricKind {
    Gauge,
    Counter, ///< Only its rises mean anything. A fall is a restart.
    Flag,    ///< 1 for a fault, 0 for none.
    Bits,
    Code, ///< The last thing that happened, for as long as its exporter lives.
};

struct MetricTraits {
    Metric value;
    const char *name;
    const char *label;
    const char *unit;
    MetricKind kind;
};

std::span<const MetricTraits> entriesOf(Metric tag);

inline const MetricTraits &traitsOf(Metric metric) {
    return entriesOf(metric)[static_cast<size_t>(metric)];
}

inline bool isOfGpu(Metric metric) {
    return metric < Metric::BootTime;
}

} // namespace fleet
