#include "app/sim/tools/Exporters.h"

#include <cmath>

namespace fleet::sim {
namespace {

double secondsOf(Instant instant) {
    return std::chrono::duration<double>(instant.time_since_epoch()).count();
}

/// From -1 to 1, wandering over about `period` seconds.
double drift(const Machine &machine, QByteArrayView what, int index, double period) {
    const double time = secondsOf(machine.now) / period;
    return (std::sin(time + (9 * machine.noise(what, index))) +
            std::sin((time * 2.7) + (7 * machine.noise(what, index + 99)))) /
           2;
}

class Page {
public:
    /// One sample for each set of labels.
    void add(QByteArray name, const char *type, const char *help, const QByteArrayList &labels, const auto &valueOf) {
        // promtool refuses dcgm-exporter's own spelling of a counter, as it does its label modelName.
        if (QByteArrayView(type) == QByteArrayView("counter") && !name.endsWith("_total")) {
            name += "_total";
        }
        m_text.append("# HELP ")
            .append(name)
            .append(' ')
            .append(help)
            .append("\n# TYPE ")
            .append(name)
            .append(' ')
            .append(type)
            .append('\n');
        for (int row = 0; row < labels.size(); ++row) {
            const double value = std::round(static_cast<double>(valueOf(row)) * 1000) / 1000;
            m_text.append(name).append(labels[row]).append(' ').append(QByteArray::number(value, 'g', 15)).append('\n');
        }
    }
    [[nodiscard]] const QByteArray &text() const { return m_text; }

private:
    QByteArray m_text;
};

struct Gpu {
    int slot = 0;
    double effort = 0;
    double speed = 1;
    double celsius = 0;
    double watts = 0;
    int throttle = 0;
};

Gpu gpuOf(const Machine &machine, int index, int job) {
    Gpu gpu{.slot = machine.slotOfGpu(index), .effort = effortOf(job, machine.now)};
    // Heat follows the work of a few seconds ago.
    const double warmth = (gpu.effort + effortOf(job, machine.now - 4s) + effortOf(job, machine.now - 9s)) / 3;
    gpu.celsius = machine.idleCelsius(index) + (warmth * (machine.unit.model->isGrace() ? 27 : 36)) +
                  ((0.6 + warmth) * drift(machine, "heat", index, 40));
    gpu.throttle = job == 0 ? 0x1 : 0;
    const auto suffers = [&](LiveFault fault) {
        return machine.ailments.find(fault, machine.now, gpu.slot) != nullptr;
    };
    if (suffers(LiveFault::ThermalThrottle)) {
        gpu = {gpu.slot, gpu.effort, 0.45, 91 + drift(machine, "heat", index, 9), 0, 0x48};
    } else if (suffers(LiveFault::Straggler) && job != 0) {
        gpu = {gpu.slot,
               gpu.effort,
               0.74 + (0.03 * drift(machine, "clock", index, 7)),
               86 + drift(machine, "heat", index, 9),
               0,
               0x20};
    } else if (suffers(LiveFault::PowerThrottle)) {
        gpu.speed = 0.3;
        gpu.throttle = 0x88;
    }
    gpu.watts = machine.idleWatts(index) + (machine.kind().limitWatts * 0.8 * gpu.effort * gpu.speed) +
                ((1 + (14 * gpu.effort)) * drift(machine, "watts", index, 3));
    return gpu;
}

QByteArrayList numbered(const char *form, int count) {
    QByteArrayList labels;
    for (int index = 0; index < count; ++index) {
        labels.append(QByteArray(form).replace('#', QByteArray::number(index)));
    }
    return labels;
}

} // namespace

double effortOf(int job, Instant now) {
    constexpr double kBetweenCheckpoints = 170;
    constexpr double kCheckpoint = 11;
    if (job == 0) {
        return 0;
    }
    const double time = secondsOf(now) + (job * 37.0);
    return std::fmod(time, kBetweenCheckpoints) < kCheckpoint ? 0.22 : 0.96 + (0.03 * std::sin(time / 6));
}

QByteArray gpuExporterPage(const Machine &machine, int job) {
    const GpuKind &kind = machine.kind();
    QByteArrayList labels;
    QList<Gpu> gpus;
    for (int index = 0; index < machine.gpus(); ++index) {
        labels.append(
            QString(
                R"({gpu="%1",UUID="%2",pci_bus_id="%3",device="nvidia%1",model_name="%4",Hostname="%5",DCGM_FI_DRIVER_VERSION="%6"})")
                .arg(QString::number(machine.slotOfGpu(index)), machine.gpuUuid(index),
                     QString::asprintf("00000000:%02X:00.0", machine.busOfGpu(index)), kind.name, machine.unit.name,
                     machine.driver())
                .toUtf8());
        gpus.append(gpuOf(machine, index, job));
    }
    Page page;
    const auto add = [&](const char *name, const char *type, const char *help, const auto &valueOf) {
        page.add(name, type, help, labels, [&](int row) { return valueOf(gpus[row]); });
    };
    const auto count = [&machine](LiveFault fault, const Gpu &gpu, std::optional<Duration> every = {}) {
        return machine.ailments.count(fault, gpu.slot, machine.gpusResetAt, machine.now, every);
    };
    using enum LiveFault;
    using Of = const Gpu &;
    add("DCGM_FI_DEV_SM_CLOCK", "gauge", "SM clock, in MHz.",
        [&](Of gpu) { return job == 0 ? 345 : 15 * qRound(kind.clockMhz * gpu.speed / 15); });
    add("DCGM_FI_DEV_MEM_CLOCK", "gauge", "Memory clock, in MHz.", [](Of) { return 2619; });
    add("DCGM_FI_DEV_MEMORY_TEMP", "gauge", "Memory temperature, in C.",
        [](Of gpu) { return qRound(gpu.celsius + 3); });
    add("DCGM_FI_DEV_GPU_TEMP", "gauge", "GPU temperature, in C.", [](Of gpu) { return qRound(gpu.celsius); });
    add("DCGM_FI_DEV_SLOWDOWN_TEMP", "gauge", "The temperature at which it slows down, in C.", [](Of) { return 89; });
    add("DCGM_FI_DEV_POWER_USAGE", "gauge", "Power draw, in W.", [](Of gpu) { return gpu.watts; });
    add("DCGM_FI_DEV_POWER_MGMT_LIMIT", "gauge", "Power limit, in W.", [&](Of) { return kind.limitWatts; });
    add("DCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION", "counter", "Energy since the boot, in mJ.",
        [&](Of) { return std::round(machine.uptimeSeconds * kind.limitWatts * 500); });
    add("DCGM_FI_DEV_GPU_UTIL", "gauge", "Utilisation, in percent.", [](Of gpu) { return qRound(100 * gpu.effort); });
    add("DCGM_FI_DEV_FB_USED", "gauge", "Memory in use, in MiB.",
        [&](Of gpu) { return job == 0 ? 0 : qRound(machine.about(kind.memoryMib * 0.9, "memory", gpu.slot)); });
    add("DCGM_FI_DEV_CLOCK_THROTTLE_REASONS", "gauge", "Why its clocks are held down.",
        [](Of gpu) { return gpu.throttle; });
    add("DCGM_FI_DEV_XID_ERRORS", "gauge", "The last Xid.", [&](Of gpu) { return machine.lastXids.value(gpu.slot); });
    add("DCGM_FI_DEV_ECC_SBE_VOL_TOTAL", "counter", "Single-bit errors since the driver was loaded.",
        [&](Of gpu) { return count(SingleBitTrend, gpu, 100ms); });
    add("DCGM_FI_DEV_ECC_DBE_VOL_TOTAL", "counter", "Double-bit errors since the driver was loaded.",
        [&](Of gpu) { return count(DoubleBitEcc, gpu); });
    add("DCGM_FI_DEV_ROW_REMAP_FAILURE", "gauge", "Whether a remap has failed.",
        [&](Of gpu) { return machine.has(Fault::RowRemap, gpu.slot); });
    add("DCGM_FI_DEV_PCIE_LINK_WIDTH", "gauge", "PCIe lanes in use.",
        [&](Of gpu) { return machine.pcieWidth(gpu.slot); });
    add("DCGM_FI_DEV_PCIE_LINK_GEN", "gauge", "PCIe generation in use.", [&](Of) { return job == 0 ? 1 : 5; });
    add("DCGM_FI_DEV_PCIE_REPLAY_TOTAL", "counter", "PCIe replays.",
        [&](Of gpu) { return count(PcieWidthLost, gpu, 10s); });
    add("DCGM_FI_PROF_PCIE_RX_BYTES", "gauge", "Bytes a second over PCIe.",
        [&](Of gpu) { return std::round(gpu.effort * 1e9 * (9 + drift(machine, "pcie", gpu.slot, 5))); });
    add("DCGM_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL", "counter", "NVLink CRC errors.",
        [&](Of gpu) { return count(NvlinkErrors, gpu, 100ms); });
    add("DCGM_FI_PROF_NVLINK_TX_BYTES", "gauge", "Bytes a second over NVLink.", [&](Of gpu) {
        return std::round(gpu.effort * gpu.speed * 1e9 * (140 + (9 * drift(machine, "nvlink", gpu.slot, 4))));
    });
    return page.text();
}

QByteArray nodeExporterPage(const Machine &machine, int job) {
    const Model &model = *machine.unit.model;
    const auto count = [&machine](LiveFault fault, int slot, std::optional<Duration> every = {}) {
        return machine.ailments.count(fault, slot, machine.bootedAt, machine.now, every);
    };
    Page page;
    page.add("node_time_seconds", "gauge", "The system's time.", {""}, [&](int) { return secondsOf(machine.now); });
    page.add("node_boot_time_seconds", "gauge", "When it booted.", {""},
             [&](int) { return std::round(secondsOf(machine.bootedAt)); });

    const QByteArrayList controllers = numbered(R"({controller="#"})", 2);
    const auto dimmErrors = [&](int row) { return count(LiveFault::Dimm, row) + count(LiveFault::Dimm, row + 2); };
    page.add("node_edac_correctable_errors_total", "counter", "Corrected memory errors.", controllers,
             [&](int row) { return 57 * dimmErrors(row); });
    page.add("node_edac_uncorrectable_errors_total", "counter", "Uncorrected memory errors.", controllers, dimmErrors);

    const QByteArrayList ports = numbered(R"({device="mlx5_#",port="1"})", model.infinibandPorts());
    page.add("node_infiniband_state_id", "gauge", "The port's state; 4 is active.", ports,
             [&](int row) { return machine.has(Fault::InfinibandDown, row) ? 1 : 4; });
    page.add("node_infiniband_link_downed_total", "counter", "Times that the link went down.", ports,
             [&](int row) { return count(LiveFault::LinkFlap, row, 1min); });
    page.add("node_infiniband_symbol_error_total", "counter", "Symbol errors.", ports,
             [&](int row) { return count(LiveFault::Optic, row, 2min); });
    page.add("node_infiniband_port_data_transmitted_bytes_total", "counter", "Bytes sent.", ports, [&](int row) {
        return job == 0
                   ? 0
                   : std::round(2.1e10 * (std::fmod(secondsOf(machine.now), 1e4) + drift(machine, "sent", row, 8)));
    });

    const QByteArrayList optics = numbered(R"({interface="ib#",laser_index="0"})", model.infinibandPorts());
    page.add("transceiver_laser_rx_power_milliwatts", "gauge", "Received light.", optics, [&](int row) {
        return machine.has(Fault::WeakOptic, row)
                   ? 0.11
                   : 1.2 + (0.2 * machine.noise("light", row)) + (0.01 * drift(machine, "light", row, 90));
    });
    page.add("transceiver_laser_rx_power_low_alarm_threshold_milliwatts", "gauge", "The least light that it wants.",
             optics, [](int) { return 0.1; });

    const QByteArrayList drives = numbered(R"({device="nvme#"})", model.drives);
    page.add("smartctl_device_smart_status", "gauge", "1 if the drive passes its own check.", drives,
             [&](int row) { return !machine.has(Fault::FailingDrive, row); });
    return page.text();
}

} // namespace fleet::sim
