#include "app/sim/tools/Inspection.h"

namespace fleet::sim {
namespace {

constexpr auto kKernel = "6.8.0-1029-nvidia";

QString uname(const Machine &machine, const QString &option) {
    const QString architecture = machine.unit.model->isGrace() ? "aarch64" : "x86_64";
    if (option == u"-a") {
        return QString("Linux %1 %2 #32-Ubuntu SMP PREEMPT_DYNAMIC Fri May 23 23:55:03 UTC 2025 %3 %3 %3 GNU/Linux")
            .arg(machine.unit.name, kKernel, architecture);
    }
    return QHash<QString, QString>{{"-r", kKernel}, {"-m", architecture}, {"-n", machine.unit.name}}.value(option,
                                                                                                           "Linux");
}

QString uptime(const Machine &machine) {
    const int minutes = static_cast<int>(machine.uptimeSeconds / 60);
    const int days = minutes / (24 * 60);
    const int hours = (minutes / 60) % 24;
    QString span =
        hours == 0 ? QString("%1 min").arg(minutes % 60) : QString::asprintf("%2d:%02d", hours, minutes % 60);
    if (days > 0) {
        span.prepend(QString(days == 1 ? "%1 day, " : "%1 days, ").arg(days));
    }
    const QString load = QString::number(machine.unit.tenant.isEmpty() ? 0.04 : machine.about(17, "load"), 'f', 2);
    return QString(" %1 up %2,  0 users,  load average: %3, %3, %3")
        .arg(machine.time().toString("HH:mm:ss"), span, load);
}

QString bootFacts(const Machine &machine) {
    return machine.uuid("boot", machine.boot) +
           QString::asprintf("\n%.2f %.2f\n", machine.uptimeSeconds, machine.uptimeSeconds * 130);
}

QList<KernelLine> kernelLines(const Machine &machine) {
    QList<KernelLine> log;
    const auto add = [&log](double seconds, const QString &text) { log.append({seconds, text}); };
    const Model &model = *machine.unit.model;
    const int slot = machine.unit.faultySlot;
    const QString gpu = QString::asprintf("0000:%02x:00", Machine::busOfSlot(slot));
    const auto adapter = [](int index) {
        return QString::asprintf("mlx5_core 0000:%02x:00.0", Machine::busOfSlot(index) - 3);
    };
    add(1.204118, "EDAC MC: Ver: 3.0.0");
    for (int drive = 0; drive < model.drives; ++drive) {
        add(4.310552 + (drive * 0.013), QString("nvme nvme%1: 128/0/0 default/read/poll queues").arg(drive));
    }
    for (int index = 0; index < model.infinibandPorts(); ++index) {
        add(6.027341 + (index * 0.41), adapter(index) + ": firmware version: " + kAdapterFirmware);
    }
    add(14.882907, QString("NVRM: loading NVIDIA UNIX Open Kernel Module for %1  %2  Release Build")
                       .arg(uname(machine, "-m"), machine.driver()));
    const Ailment *lost = machine.ailments.find(LiveFault::GpuOffBus, machine.now);
    if (machine.has(Fault::FailedGpu) && (lost == nullptr || lost->since < machine.bootedAt)) {
        add(machine.boot == 0 ? 86'113.402871 : 21.402871,
            QString("NVRM: Xid (PCI:%1): 79, pid='<unknown>', name=<unknown>, GPU has fallen off the bus.").arg(gpu));
    }
    if (machine.has(Fault::XidUnderLoad)) {
        for (const double start : machine.loads) {
            add(start + 0.731044,
                QString("NVRM: Xid (PCI:%1): 119, pid=2741, name=nv-hostengine, Timeout after 6s of waiting for "
                        "RPC response from GPU%2 GSP! Expected function 76 (GSP_RM_CONTROL) (0x2080a612 0x10).")
                    .arg(gpu)
                    .arg(slot));
        }
    }
    log += machine.kernelLines;
    std::ranges::stable_sort(log, {}, &KernelLine::seconds);
    return log;
}

} // namespace

QString kernelLog(const Machine &machine) {
    constexpr qint64 kMaxRepeats = 20; // The ring buffer has lost the rest.
    QString log;
    for (const KernelLine &line : kernelLines(machine)) {
        log += (QString::asprintf("[%12.6f] ", line.seconds) + line.text + u'\n')
                   .repeated(std::min(line.count, kMaxRepeats));
    }
    return log;
}

QString kernelLogExcerpt(const Machine &machine, const QString &boot, double since) {
    QString text = bootFacts(machine);
    for (const KernelLine &line : kernelLines(machine)) {
        if (boot != machine.uuid("boot", machine.boot) || line.seconds > since + 1e-6) {
            text += QString::asprintf("%lld [%.6f] ", line.count, line.seconds) + line.text + u'\n';
        }
    }
    return text + "@@fleet end\n";
}

std::optional<CommandResult> inspect(const Machine &machine, const QStringList &words) {
    const QString &program = words.first();
    if (program == u"nvidia-smi") {
        return nvidiaSmi(machine, words.mid(1));
    }
    if (program == u"hostname") {
        return CommandResult{0, machine.unit.name + u'\n'};
    }
    if (program == u"uname") {
        return CommandResult{0, uname(machine, words.value(1)) + u'\n'};
    }
    if (program == u"uptime") {
        return CommandResult{0, uptime(machine) + u'\n'};
    }
    if (program == u"ibstat") {
        return CommandResult{0, ibstat(machine)};
    }
    if (words == QStringList{"cat", "/proc/sys/kernel/random/boot_id", "/proc/uptime"}) {
        return CommandResult{0, bootFacts(machine)};
    }
    if (program == u"dmesg") {
        return CommandResult{0, kernelLog(machine)};
    }
    return {};
}

} // namespace fleet::sim
