#include "app/sim/hall/LiveFaults.h"

namespace fleet::sim {

std::span<const LiveFaultTraits> entriesOf(LiveFault /*tag*/) {
    using enum LiveFault;
    using enum Cure;
    // In the enum's order.
    static constexpr LiveFaultTraits kEntries[] = {
        {DoubleBitEcc, "double-bit-ecc", QT_TRANSLATE_NOOP("Fleet", "Double-bit ECC error"), GpuReset,
         Fault::DcgmMemory},
        {SingleBitTrend, "single-bit-trend", QT_TRANSLATE_NOOP("Fleet", "Rising single-bit errors"), ByItself},
        {RowRemapFailure, "row-remap-failure", QT_TRANSLATE_NOOP("Fleet", "Row remap failure"), Never, Fault::RowRemap},
        {GpuOffBus, "gpu-off-bus", QT_TRANSLATE_NOOP("Fleet", "GPU off the bus (Xid 79)"), Reboot, Fault::FailedGpu},
        {Xid95, "xid-95", QT_TRANSLATE_NOOP("Fleet", "Uncontained memory error (Xid 95)"), GpuReset, Fault::DcgmMemory},
        {ApplicationXid, "application-xid", QT_TRANSLATE_NOOP("Fleet", "A job's own fault (Xid 13)"), ByItself},
        {PcieWidthLost, "pcie-width", QT_TRANSLATE_NOOP("Fleet", "PCIe lanes lost"), Reboot, Fault::NarrowPcie},
        {ThermalThrottle, "thermal-throttle", QT_TRANSLATE_NOOP("Fleet", "Thermal throttling"), ByItself,
         Fault::Throttling},
        {Straggler, "straggler", QT_TRANSLATE_NOOP("Fleet", "A straggling GPU"), Never, Fault::SlowGpu},
        {PowerThrottle, "power-throttle", QT_TRANSLATE_NOOP("Fleet", "Power brake"), ByItself, Fault::SlowGpu},
        {NvlinkErrors, "nvlink-errors", QT_TRANSLATE_NOOP("Fleet", "NVLink errors"), ByItself},
        {LinkFlap, "link-flap", QT_TRANSLATE_NOOP("Fleet", "InfiniBand link flap"), ByItself, Fault::FlappingLink},
        {Optic, "optic", QT_TRANSLATE_NOOP("Fleet", "Dimming optic"), Never, Fault::WeakOptic},
        {Dimm, "dimm", QT_TRANSLATE_NOOP("Fleet", "Uncorrectable DIMM error"), Never, Fault::DimmErrors},
        {MachineCheck, "machine-check", QT_TRANSLATE_NOOP("Fleet", "Machine check"), Reboot, Fault::StressFailure},
        {Drive, "drive", QT_TRANSLATE_NOOP("Fleet", "Failing drive"), Never, Fault::FailingDrive},
        {ExporterDown, "exporter-down", QT_TRANSLATE_NOOP("Fleet", "GPU exporter stops"), ByItself},
        {ExporterFrozen, "exporter-frozen", QT_TRANSLATE_NOOP("Fleet", "GPU exporter freezes"), ByItself},
        {Silent, "silent", QT_TRANSLATE_NOOP("Fleet", "Node hangs"), PowerCycle},
        {Fan, "fan", QT_TRANSLATE_NOOP("Fleet", "Fan or pump failure"), Never},
        {Psu, "psu", QT_TRANSLATE_NOOP("Fleet", "Power supply failure"), Never},
        {Leak, "leak", QT_TRANSLATE_NOOP("Fleet", "Coolant leak"), ByItself},
        {LeakSensorSilent, "leak-sensor-silent", QT_TRANSLATE_NOOP("Fleet", "Leak sensor stops"), Never},
    };
    return kEntries;
}

std::span<const EnumEntry<Cure>> entriesOf(Cure /*tag*/) {
    static constexpr EnumEntry<Cure> kEntries[] = {{Cure::ByItself, "by-itself"},
                                                   {Cure::GpuReset, "gpu-reset"},
                                                   {Cure::Reboot, "reboot"},
                                                   {Cure::PowerCycle, "power-cycle"},
                                                   {Cure::Never, "never"}};
    return kEntries;
}

void Ailments::add(LiveFault fault, int slot, Cure cure, Instant now) {
    constexpr Duration kPassingFault = 45s;
    m_all.append({fault, slot, cure, now, cure == Cure::ByItself ? now + kPassingFault : Instant::max()});
}

void Ailments::apply(Cure remedy, Instant now) {
    for (Ailment &ailment : m_all) {
        ailment.until = ailment.cure <= remedy ? std::min(ailment.until, now) : ailment.until;
    }
}

const Ailment *Ailments::find(LiveFault fault, Instant now, int slot) const {
    const auto found = std::ranges::find_if(m_all, [&](const Ailment &ailment) {
        return ailment.fault == fault && now < ailment.until && (slot < 0 || ailment.slot == slot);
    });
    return found == m_all.end() ? nullptr : &*found;
}

qint64 Ailments::count(LiveFault fault, int slot, Instant from, Instant now, std::optional<Duration> every) const {
    qint64 total = 0;
    for (const Ailment &ailment : m_all) {
        const Instant start = std::max(ailment.since, from);
        const Instant end = std::min(ailment.until, now);
        if (ailment.fault == fault && ailment.slot == slot && start <= end) {
            total += (ailment.since >= from ? 1 : 0) + (every ? (end - start) / *every : 0);
        }
    }
    return total;
}

} // namespace fleet::sim
