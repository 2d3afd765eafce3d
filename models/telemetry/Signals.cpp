#include "models/telemetry/Signals.h"

#include "models/base/Text.h"

namespace fleet {

std::span<const EnumEntry<SignalSource>> entriesOf(SignalSource /*tag*/) {
    using enum SignalSource;
    static constexpr EnumEntry<SignalSource> kEntries[] = {
        {GpuExporter, "gpu-exporter", QT_TRANSLATE_NOOP("Fleet", "GPU exporter")},
        {NodeExporter, "node-exporter", QT_TRANSLATE_NOOP("Fleet", "Node exporter")},
        {Bmc, "bmc", QT_TRANSLATE_NOOP("Fleet", "BMC")},
        {KernelLog, "kernel-log", QT_TRANSLATE_NOOP("Fleet", "Kernel log")},
        {Alerts, "alerts", QT_TRANSLATE_NOOP("Fleet", "Alertmanager")},
        {Scheduler, "scheduler", QT_TRANSLATE_NOOP("Fleet", "Scheduler")},
    };
    return kEntries;
}

QString WatchedPart::text() const {
    const QString name = label.isEmpty() ? id : label;
    const QString details = joinFilled({slot.isEmpty() ? QString() : Tr::tr("slot %1").arg(slot),
                                        serial.isEmpty() ? QString() : Tr::tr("serial %1").arg(serial),
                                        name.contains(pciAddress) ? QString() : pciAddress},
                                       ", ");
    return details.isEmpty() ? name : QString("%1 (%2)").arg(name, details);
}

} // namespace fleet
