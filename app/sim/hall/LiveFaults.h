#pragma once

#include "models/base/EnumNames.h"

namespace fleet::sim {

/// What can go wrong with a device in service, as against a Fault, which it is delivered with.
enum class LiveFault {
    // The GPU's exporter or the kernel's log shows these.
    DoubleBitEcc,
    SingleBitTrend,
    RowRemapFailure,
    GpuOffBus,
    Xid95,
    ApplicationXid,
    PcieWidthLost,
    ThermalThrottle, ///< The hardware's slowdown.
    Straggler,       ///< The driver's milder one, which holds a job back.
    PowerThrottle,
    NvlinkErrors,
    // The node's exporter or the kernel's log shows these.
    LinkFlap, ///< At once, and then every minute for as long as it lasts.
    Optic,
    Dimm,
    MachineCheck,
    Drive,
    // Nothing is wrong with the hardware: the GPU's exporter stops, or repeats its last readings.
    ExporterDown,
    ExporterFrozen,
    /// The system hangs: no exporter, no SSH and no slurmd. Its BMC answers.
    Silent,
    // The BMC shows these.
    Fan,
    Psu,
    Leak,
    LeakSensorSilent,
};

/// What ends a fault. So does any remedy after it. By itself, it ends after 45 s.
enum class Cure { ByItself, GpuReset, Reboot, PowerCycle, Never };

struct LiveFaultTraits {
    LiveFault value;
    const char *name;
    const char *label;
    Cure cure;
};

std::span<const LiveFaultTraits> entriesOf(LiveFault tag);
std::span<const EnumEntry<Cure>> entriesOf(Cure tag);

inline const LiveFaultTraits &traitsOf(LiveFault fault) {
    return entriesOf(fault)[static_cast<size_t>(fault)];
}

constexpr bool isShownByBmc(LiveFault fault) {
    return fault >= LiveFault::Fan;
}

} // namespace fleet::sim
