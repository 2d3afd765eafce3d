#include "app/sim/host/Hosts.h"
#include "app/sim/tools/Exporters.h"
#include "app/sim/tools/Inspection.h"

// The part of a host that goes wrong in service, shows it, and is remedied.

namespace fleet::sim {
namespace {

constexpr qsizetype kMaxKernelLines = 1000;

struct Xid {
    int code = 0;
    const char *text = "";
};

Xid xidOf(LiveFault fault) {
    switch (fault) {
    case LiveFault::DoubleBitEcc:
        return {48, "pid=48213, name=python3, An uncorrectable double bit error (DBE) has been detected on GPU in the "
                    "framebuffer at partition 6, subpartition 1."};
    case LiveFault::RowRemapFailure:
        return {64, "pid='<unknown>', name=<unknown>, Row Remapper Error: (0x00000001a3f2c780) - All reserved rows for "
                    "bank are remapped."};
    case LiveFault::GpuOffBus:
        return {79, "pid='<unknown>', name=<unknown>, GPU has fallen off the bus."};
    case LiveFault::Xid95:
        return {95, "pid=48213, name=python3, Uncontained: FBHUB. RST: Yes, D-RST: No"};
    case LiveFault::ApplicationXid:
        return {13,
                "pid=48213, name=python3, Graphics SM Warp Exception on (GPC 3, TPC 1, SM 0): Out Of Range Address"};
    default:
        return {};
    }
}

} // namespace

void SimulatedHost::logKernel(const QString &message, qint64 count) {
    catchUp();
    // A microsecond apart at least, as the kernel's are, however still the clock stands.
    const double seconds =
        std::max(machine().uptimeSeconds, m_kernelLines.isEmpty() ? 0 : m_kernelLines.last().seconds + 2e-6);
    m_kernelLines.append({seconds, message, count});
    if (m_kernelLines.size() > kMaxKernelLines) {
        m_kernelLines.removeFirst();
    }
}

void SimulatedHost::logXid(int slot, int code, const QString &text) {
    logKernel(QString::asprintf("NVRM: Xid (PCI:0000:%02x:00): %d, ", Machine::busOfSlot(slot), code) + text);
    setXidGauge(slot, code);
}

void SimulatedHost::inject(LiveFault fault, Cure cure, int slot) {
    catchUp();
    m_ailments.add(fault, slot, cure, m_hosts.now());
    if (const Xid xid = xidOf(fault); xid.code != 0) {
        logXid(slot, xid.code, xid.text);
    } else if (fault == LiveFault::MachineCheck) {
        logKernel("mce: Uncorrected hardware memory error in user-access at 3f8a21c7c0");
    } else if (fault == LiveFault::Silent) {
        goDown(m_hosts.now());
        m_isHung = true;
    }
}

void SimulatedHost::cure(Cure remedy) {
    m_ailments.apply(remedy, m_hosts.now());
    if (remedy >= Cure::GpuReset && remedy != Cure::Never) {
        m_gpusResetAt = m_hosts.now() + 1ms;
    }
}

std::optional<QByteArray> SimulatedHost::exporterPage(bool isOfGpus, int job) {
    const Instant now = m_hosts.now();
    if (!boot() || (isOfGpus && m_ailments.find(LiveFault::ExporterDown, now) != nullptr)) {
        return std::nullopt;
    }
    const Machine state = machine();
    if (const Ailment *frozen = m_ailments.find(LiveFault::ExporterFrozen, now); frozen != nullptr && isOfGpus) {
        if (m_frozenPage.isEmpty()) {
            m_frozenPage = gpuExporterPage(state, job);
        }
        return m_frozenPage;
    }
    if (!isOfGpus) {
        return nodeExporterPage(state, job);
    }
    m_frozenPage.clear();
    return gpuExporterPage(state, job);
}

std::optional<CommandResult> SimulatedHost::runRemedy(const QStringList &words) {
    if (words == QStringList{"nvidia-smi", "--gpu-reset"}) {
        if (machine().has(Fault::FailedGpu)) {
            return CommandResult{255, {}, "Unable to determine the device handle for a GPU: Unknown Error\n"};
        }
        m_hosts.record(m_unit.name, "gpu-reset");
        cure(Cure::GpuReset);
        return CommandResult{0, "All done.\n"};
    }
    if (words == QStringList{"systemctl", "reboot"}) {
        if (isRebootRefused) {
            return CommandResult{1, {}, "Failed to reboot system via logind: Access denied\n"};
        }
        m_hosts.record(m_unit.name, "reboot");
        cure(Cure::Reboot);
        goDown(m_hosts.now());
        comeUp(m_hosts.now() + m_hosts.pace().bootTime);
        return CommandResult{};
    }
    return std::nullopt;
}

} // namespace fleet::sim
