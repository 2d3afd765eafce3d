#include "models/telemetry/ExporterNames.h"

#include <cmath>
#include <unordered_map>

namespace fleet {
namespace {

/// DCGM marks "no value" with a number at the top of each type's range, plus a few for the reason.
bool isBlankMarker(double value, Metric metric) {
    const auto isMarker = [value](double blank) { return value >= blank && value < blank + 16; };
    // Energy is a 64-bit count that passes through the smaller markers.
    return value >= 9.2e18 || (metric != Metric::GpuEnergy && (isMarker(2147483632.0) || isMarker(140737488355328.0)));
}

} // namespace

std::span<const ExporterSeries> exporterSeries() {
    using enum Metric;
    using enum SeriesForm;
    using enum SeriesSubject;
    // Aggregate ECC counts are left out: they hold errors from before every repair.
    static constexpr ExporterSeries kSeries[] = {
        {"DCGM_FI_DEV_GPU_TEMP", GpuTemperature},
        {"DCGM_FI_DEV_MEMORY_TEMP", GpuMemoryTemperature},
        {"DCGM_FI_DEV_SLOWDOWN_TEMP", GpuSlowdownTemperature},
        {"DCGM_FI_DEV_POWER_USAGE", GpuPower},
        {"DCGM_FI_DEV_POWER_USAGE_INSTANT", GpuPower},
        {"DCGM_FI_DEV_ENFORCED_POWER_LIMIT", GpuPowerLimit},
        {"DCGM_FI_DEV_POWER_MGMT_LIMIT", GpuPowerLimit},
        {"DCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION", GpuEnergy, Gpu, 0, 1000},
        {"DCGM_FI_DEV_SM_CLOCK", GpuClock},
        {"DCGM_FI_DEV_MEM_CLOCK", GpuMemoryClock},
        {"DCGM_FI_DEV_GPU_UTIL", GpuUtilisation},
        {"DCGM_FI_PROF_GR_ENGINE_ACTIVE", GpuUtilisation, Gpu, 0, 0.01},
        {"DCGM_FI_DEV_FB_USED", GpuMemoryUsed, Gpu, 0, 1, PerInstance},
        {"DCGM_FI_DEV_CLOCKS_EVENT_REASONS", GpuThrottle},
        {"DCGM_FI_DEV_CLOCK_THROTTLE_REASONS", GpuThrottle},
        {"DCGM_FI_DEV_XID_ERRORS", GpuXid},
        {"DCGM_FI_DEV_XID_ERROR", GpuXid},
        {"DCGM_FI_DEV_ECC_SBE_VOL_TOTAL", EccCorrected},
        {"DCGM_FI_DEV_ECC_DBE_VOL_TOTAL", EccUncorrected},
        {"DCGM_FI_DEV_UNCORRECTABLE_REMAPPED_ROWS", RowsRemapped},
        {"DCGM_FI_DEV_CORRECTABLE_REMAPPED_ROWS", RowsRemapped, Gpu, 1},
        {"DCGM_FI_DEV_ROW_REMAP_PENDING", RowRemapPending, Gpu, 0, 1, SetIsFault},
        {"DCGM_FI_DEV_RETIRED_PENDING", RowRemapPending, Gpu, 1, 1, SetIsFault},
        {"DCGM_FI_DEV_ROW_REMAP_FAILURE", RowRemapFailure, Gpu, 0, 1, SetIsFault},
        {"DCGM_FI_DEV_ROW_REMAP_FAILED", RowRemapFailure, Gpu, 0, 1, SetIsFault},
        {"DCGM_FI_DEV_PCIE_LINK_WIDTH", PcieWidth},
        {"DCGM_FI_DEV_PCIE_MAX_LINK_WIDTH", PcieMaxWidth},
        {"DCGM_FI_DEV_PCIE_LINK_GEN", PcieGeneration},
        {"DCGM_FI_DEV_PCIE_REPLAY_COUNTER", PcieReplays},
        {"DCGM_FI_DEV_PCIE_REPLAY_TOTAL", PcieReplays},
        {"DCGM_FI_PROF_PCIE_TX_BYTES", PcieTraffic, Gpu, 0, 1e9},
        {"DCGM_FI_PROF_PCIE_RX_BYTES", PcieTraffic, Gpu, 1, 1e9},
        {"DCGM_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL", NvlinkErrors},
        {"DCGM_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL", NvlinkErrors, Gpu, 1},
        {"DCGM_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL", NvlinkErrors, Gpu, 2},
        {"DCGM_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL", NvlinkRecoveries},
        {"DCGM_FI_PROF_NVLINK_TX_BYTES", NvlinkTraffic, Gpu, 0, 1e9},
        {"DCGM_FI_PROF_NVLINK_RX_BYTES", NvlinkTraffic, Gpu, 1, 1e9},

        {"node_boot_time_seconds", BootTime, Host},
        {"node_time_seconds", ClockOffset, Host, 0, 1, HostTime},
        {"node_edac_correctable_errors_total", DimmCorrected, MemoryController},
        {"node_edac_uncorrectable_errors_total", DimmUncorrected, MemoryController},
        {"node_infiniband_state_id", RdmaDown, RdmaPort, 0, 1, PortState},
        {"node_infiniband_link_downed_total", RdmaLinkDowned, RdmaPort},
        {"node_infiniband_link_error_recovery_total", RdmaRecoveries, RdmaPort},
        {"node_infiniband_symbol_error_total", RdmaSymbolErrors, RdmaPort},
        {"node_infiniband_local_link_integrity_errors_total", RdmaIntegrityErrors, RdmaPort},
        {"node_infiniband_excessive_buffer_overrun_errors_total", RdmaIntegrityErrors, RdmaPort, 1},
        {"node_infiniband_port_errors_received_total", RdmaReceiveErrors, RdmaPort},
        {"node_infiniband_port_discards_transmitted_total", RdmaDiscards, RdmaPort},
        {"node_infiniband_port_data_received_bytes_total", RdmaTraffic, RdmaPort, 0, 1e9},
        {"node_infiniband_port_data_transmitted_bytes_total", RdmaTraffic, RdmaPort, 1, 1e9},
        {"node_infiniband_local_ack_timeout_errors_total", RoceErrors, RdmaPort},
        {"node_infiniband_packet_sequence_errors_total", RoceErrors, RdmaPort, 1},
        {"node_infiniband_rx_icrc_encapsulated_errors_total", RoceErrors, RdmaPort, 2},
        {"node_network_carrier_down_changes_total", EthernetFlaps, Interface},

        {"transceiver_exporter_laser_rx_power_milliwatts", OpticPower, Optic, 0, 1, Milliwatts},
        {"transceiver_laser_rx_power_milliwatts", OpticPower, Optic, 0, 1, Milliwatts},
        {"transceiver_exporter_laser_rx_power_low_alarm_threshold_milliwatts", OpticMargin, Optic, 0, 1, LightFloor},
        {"transceiver_laser_rx_power_low_alarm_threshold_milliwatts", OpticMargin, Optic, 0, 1, LightFloor},
        {"transceiver_exporter_module_temperature_degrees_celsius", OpticTemperature, Optic},
        {"transceiver_module_temperature_degrees_celsius", OpticTemperature, Optic},

        {"smartctl_device_smart_status", DriveFailing, Drive, 0, 1, ZeroIsFault},
        {"smartmon_device_smart_healthy", DriveFailing, Drive, 0, 1, ZeroIsFault},
        {"smartctl_device_critical_warning", DriveFailing, Drive, 1, 1, SetIsFault},
        {"nvme_critical_warning", DriveFailing, Drive, 1, 1, SetIsFault},
        {"nvme_critical_warning_total", DriveFailing, Drive, 1, 1, SetIsFault},
        {"smartctl_device_media_errors", DriveErrors, Drive},
        {"nvme_media_errors_total", DriveErrors, Drive},
        {"smartctl_device_percentage_used", DriveWear, Drive},
        {"nvme_percentage_used_ratio", DriveWear, Drive, 0, 0.01},
    };
    return kSeries;
}

const ExporterSeries *findExporterSeries(std::string_view name) {
    static const auto kByName = [] {
        std::unordered_map<std::string_view, const ExporterSeries *> byName;
        for (const ExporterSeries &series : exporterSeries()) {
            byName.emplace(series.name, &series);
        }
        return byName;
    }();
    // OpenMetrics and OpenTelemetry put this after a counter's name.
    if (constexpr std::string_view kSuffix = "_total"; name.starts_with("DCGM_") && name.ends_with(kSuffix)) {
        name.remove_suffix(kSuffix.size());
    }
    const auto found = kByName.find(name);
    return found == kByName.end() ? nullptr : found->second;
}

std::optional<double> ExporterSeries::readingOf(double raw) const {
    constexpr double kActive = 4;
    constexpr double kDarkMilliwatts = 0.0001; // The least that a module can report: -40 dBm.
    constexpr double kLargest = 2e19;          // Past any 64-bit count, and small enough to add up.
    if (!(std::abs(raw) < kLargest) || (subject == SeriesSubject::Gpu && isBlankMarker(raw, metric)) ||
        (raw < 0 && traitsOf(metric).kind != MetricKind::Gauge)) {
        return std::nullopt;
    }
    switch (form) {
    case SeriesForm::SetIsFault:
        return raw != 0 ? 1 : 0;
    case SeriesForm::ZeroIsFault:
        return raw == 0 ? 1 : 0;
    case SeriesForm::PortState:
        return raw < kActive ? 1 : 0;
    case SeriesForm::Milliwatts:
    case SeriesForm::LightFloor:
        return std::round(1000 * std::log10(std::max(raw, kDarkMilliwatts))) / 100;
    default:
        // A GPU without a memory sensor says 0.
        return raw == 0 && metric == Metric::GpuMemoryTemperature ? std::nullopt : std::optional(raw / perUnit);
    }
}

QString partLabel(SeriesSubject subject, const QString &name) {
    switch (subject) {
    case SeriesSubject::Gpu:
        return "GPU " + name;
    case SeriesSubject::MemoryController:
        return "mc" + name;
    case SeriesSubject::Drive:
        return name.startsWith(u"/dev/") ? name.sliced(5) : name;
    default:
        return name;
    }
}

std::optional<SignalReport> reportOfSample(const QString &name, const QString &part, double value) {
    const ExporterSeries *series = findExporterSeries(name.toStdString());
    if (series == nullptr) {
        return std::nullopt;
    }
    SignalReport report{.source = series->source()};
    if (!part.isEmpty() && series->subject != SeriesSubject::Host) {
        const QString label = partLabel(series->subject, part);
        report.parts.append({.id = label, .label = label});
    }
    const bool standsAlone = series->form != SeriesForm::LightFloor && series->form != SeriesForm::HostTime;
    if (const auto reading = series->readingOf(value); reading && standsAlone) {
        report.measures.append({series->metric, static_cast<qint16>(report.parts.size() - 1), *reading});
    }
    return report;
}

} // namespace fleet
