#include "models/telemetry/Metric.h"

namespace fleet {

std::span<const MetricTraits> entriesOf(Metric /*tag*/) {
    using enum Metric;
    using enum MetricKind;
    // In the enum's order.
    static constexpr MetricTraits kEntries[] = {
        {GpuTemperature, "gpu-temperature", QT_TRANSLATE_NOOP("Fleet", "GPU temperature"), "°C", Gauge},
        {GpuMemoryTemperature, "gpu-memory-temperature", QT_TRANSLATE_NOOP("Fleet", "GPU memory temperature"), "°C",
         Gauge},
        {GpuSlowdownTemperature, "gpu-slowdown-temperature", QT_TRANSLATE_NOOP("Fleet", "Slowdown temperature"), "°C",
         Gauge},
        {GpuPower, "gpu-power", QT_TRANSLATE_NOOP("Fleet", "GPU power"), "W", Gauge},
        {GpuPowerLimit, "gpu-power-limit", QT_TRANSLATE_NOOP("Fleet", "GPU power limit"), "W", Gauge},
        {GpuEnergy, "gpu-energy", QT_TRANSLATE_NOOP("Fleet", "GPU energy"), "J", Counter},
        {GpuClock, "gpu-clock", QT_TRANSLATE_NOOP("Fleet", "SM clock"), "MHz", Gauge},
        {GpuMemoryClock, "gpu-memory-clock", QT_TRANSLATE_NOOP("Fleet", "Memory clock"), "MHz", Gauge},
        {GpuUtilisation, "gpu-utilisation", QT_TRANSLATE_NOOP("Fleet", "GPU utilisation"), "%", Gauge},
        {GpuMemoryUsed, "gpu-memory-used", QT_TRANSLATE_NOOP("Fleet", "GPU memory used"), "MiB", Gauge},
        {GpuThrottle, "gpu-throttle", QT_TRANSLATE_NOOP("Fleet", "Throttle reasons"), "", Bits},
        {GpuXid, "gpu-xid", QT_TRANSLATE_NOOP("Fleet", "Last Xid"), "", Code},
        {EccCorrected, "ecc-corrected", QT_TRANSLATE_NOOP("Fleet", "Single-bit ECC errors"), "", Counter},
        {EccUncorrected, "ecc-uncorrected", QT_TRANSLATE_NOOP("Fleet", "Double-bit ECC errors"), "", Counter},
        {RowsRemapped, "rows-remapped", QT_TRANSLATE_NOOP("Fleet", "Remapped rows"), "", Counter},
        {RowRemapPending, "row-remap-pending", QT_TRANSLATE_NOOP("Fleet", "Row remap pending"), "", Flag},
        {RowRemapFailure, "row-remap-failure", QT_TRANSLATE_NOOP("Fleet", "Row remap failure"), "", Flag},
        {PcieWidth, "pcie-width", QT_TRANSLATE_NOOP("Fleet", "PCIe width"), "lanes", Gauge},
        {PcieMaxWidth, "pcie-max-width", QT_TRANSLATE_NOOP("Fleet", "Greatest PCIe width"), "lanes", Gauge},
        {PcieGeneration, "pcie-generation", QT_TRANSLATE_NOOP("Fleet", "PCIe generation"), "", Gauge},
        {PcieReplays, "pcie-replays", QT_TRANSLATE_NOOP("Fleet", "PCIe replays"), "", Counter},
        {PcieTraffic, "pcie-traffic", QT_TRANSLATE_NOOP("Fleet", "PCIe traffic"), "GB/s", Gauge},
        {NvlinkErrors, "nvlink-errors", QT_TRANSLATE_NOOP("Fleet", "NVLink errors"), "", Counter},
        {NvlinkRecoveries, "nvlink-recoveries", QT_TRANSLATE_NOOP("Fleet", "NVLink recoveries"), "", Counter},
        {NvlinkTraffic, "nvlink-traffic", QT_TRANSLATE_NOOP("Fleet", "NVLink traffic"), "GB/s", Gauge},
        {BootTime, "boot-time", QT_TRANSLATE_NOOP("Fleet", "Boot time"), "s", Gauge},
        {DimmCorrected, "dimm-corrected", QT_TRANSLATE_NOOP("Fleet", "Corrected DIMM errors"), "", Counter},
        {DimmUncorrected, "dimm-uncorrected", QT_TRANSLATE_NOOP("Fleet", "Uncorrected DIMM errors"), "", Counter},
        {RdmaDown, "rdma-down", QT_TRANSLATE_NOOP("Fleet", "RDMA port down"), "", Flag},
        {RdmaLinkDowned, "rdma-link-downed", QT_TRANSLATE_NOOP("Fleet", "RDMA link drops"), "", Counter},
        {RdmaRecoveries, "rdma-recoveries", QT_TRANSLATE_NOOP("Fleet", "RDMA link recoveries"), "", Counter},
        {RdmaSymbolErrors, "rdma-symbol-errors", QT_TRANSLATE_NOOP("Fleet", "InfiniBand symbol errors"), "", Counter},
        {RdmaIntegrityErrors, "rdma-integrity-errors", QT_TRANSLATE_NOOP("Fleet", "InfiniBand integrity errors"), "",
         Counter},
        {RdmaReceiveErrors, "rdma-receive-errors", QT_TRANSLATE_NOOP("Fleet", "RDMA receive errors"), "", Counter},
        {RdmaDiscards, "rdma-discards", QT_TRANSLATE_NOOP("Fleet", "RDMA discards"), "", Counter},
        {RdmaTraffic, "rdma-traffic", QT_TRANSLATE_NOOP("Fleet", "RDMA traffic"), "GB", Counter},
        {RoceErrors, "roce-errors", QT_TRANSLATE_NOOP("Fleet", "RoCE transport errors"), "", Counter},
        {EthernetFlaps, "ethernet-flaps", QT_TRANSLATE_NOOP("Fleet", "Ethernet carrier losses"), "", Counter},
        {OpticPower, "optic-power", QT_TRANSLATE_NOOP("Fleet", "Received optical power"), "dBm", Gauge},
        {OpticMargin, "optic-margin", QT_TRANSLATE_NOOP("Fleet", "Optical margin"), "dB", Gauge},
        {OpticTemperature, "optic-temperature", QT_TRANSLATE_NOOP("Fleet", "Optic temperature"), "°C", Gauge},
        {DriveFailing, "drive-failing", QT_TRANSLATE_NOOP("Fleet", "Drive failing"), "", Flag},
        {DriveErrors, "drive-errors", QT_TRANSLATE_NOOP("Fleet", "Drive media errors"), "", Counter},
        {DriveWear, "drive-wear", QT_TRANSLATE_NOOP("Fleet", "Drive wear"), "%", Gauge},
        {Power, "power", QT_TRANSLATE_NOOP("Fleet", "Power"), "W", Gauge},
        {PowerCapacity, "power-capacity", QT_TRANSLATE_NOOP("Fleet", "Power capacity"), "W", Gauge},
        {InletTemperature, "inlet-temperature", QT_TRANSLATE_NOOP("Fleet", "Inlet temperature"), "°C", Gauge},
        {CoolantSupply, "coolant-supply", QT_TRANSLATE_NOOP("Fleet", "Coolant supply"), "°C", Gauge},
        {CoolantReturn, "coolant-return", QT_TRANSLATE_NOOP("Fleet", "Coolant return"), "°C", Gauge},
        {CoolantFlow, "coolant-flow", QT_TRANSLATE_NOOP("Fleet", "Coolant flow"), "L/min", Gauge},
        {FanFault, "fan-fault", QT_TRANSLATE_NOOP("Fleet", "Fan or pump fault"), "", Flag},
        {PsuFault, "psu-fault", QT_TRANSLATE_NOOP("Fleet", "Power supply fault"), "", Flag},
        {SensorFault, "sensor-fault", QT_TRANSLATE_NOOP("Fleet", "Sensor in a critical state"), "", Flag},
        {Leak, "leak", QT_TRANSLATE_NOOP("Fleet", "Leak"), "", Flag},
        {GpusMissing, "gpus-missing", QT_TRANSLATE_NOOP("Fleet", "GPUs missing"), "", Gauge},
        {Silent, "silent", QT_TRANSLATE_NOOP("Fleet", "Silent"), "", Flag},
        {Frozen, "frozen", QT_TRANSLATE_NOOP("Fleet", "Frozen readings"), "", Flag},
        {LeakSensorSilent, "leak-sensor-silent", QT_TRANSLATE_NOOP("Fleet", "Leak sensor silent"), "", Flag},
        {CollectorDown, "collector-down", QT_TRANSLATE_NOOP("Fleet", "Collector down"), "", Flag},
        {ClockOffset, "clock-offset", QT_TRANSLATE_NOOP("Fleet", "Clock offset"), "s", Gauge},
    };
    static_assert(std::size(kEntries) == static_cast<size_t>(ClockOffset) + 1);
    return kEntries;
}

} // namespace fleet
