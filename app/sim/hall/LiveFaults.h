#pragma once

#include "app/sim/hall/Faults.h"
#include "models/base/Clock.h"
#include "models/base/EnumNames.h"

#include <QList>

#include <span>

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
    Fault underTest = Fault::None; ///< What the sweep and the load tests see while it lasts.
};

std::span<const LiveFaultTraits> entriesOf(LiveFault tag);
std::span<const EnumEntry<Cure>> entriesOf(Cure tag);

inline const LiveFaultTraits &traitsOf(LiveFault fault) {
    return entriesOf(fault)[static_cast<size_t>(fault)];
}

constexpr bool isShownByBmc(LiveFault fault) {
    return fault >= LiveFault::Fan;
}

struct Ailment {
    LiveFault fault;
    int slot;
    Cure cure;
    Instant since;
    Instant until;
};

/// One device's live faults, those that have ended too.
class Ailments {
public:
    void add(LiveFault fault, int slot, Cure cure, Instant now);
    /// Ends those that the remedy is enough for.
    void apply(Cure remedy, Instant now);
    /// One that has not ended. With no slot, in any.
    [[nodiscard]] const Ailment *find(LiveFault fault, Instant now, int slot = -1) const;
    /// What a counter shows that was zeroed at `from`: one as each begins, and one more `every` so long while it lasts.
    [[nodiscard]] qint64 count(LiveFault fault, int slot, Instant from, Instant now,
                               std::optional<Duration> every) const;
    [[nodiscard]] const QList<Ailment> &all() const { return m_all; }

private:
    QList<Ailment> m_all;
};

} // namespace fleet::sim
