#pragma once

#include "tests/support/Testing.h"

namespace fleet::test {

inline QString gpuXml(int index) {
    return QString(R"(<gpu id="00000000:A%1:00.0"><product_name>NVIDIA H200</product_name>
<serial>165000%1</serial><vbios_version>96.00.A5.00.01</vbios_version><gpu_module_id>%2</gpu_module_id>
<max_link_width>16x</max_link_width><current_link_width>16x</current_link_width><replay_counter>3</replay_counter>
<ecc_mode><current_ecc>Enabled</current_ecc></ecc_mode>
<ecc_errors><volatile><dram_correctable>5</dram_correctable><dram_uncorrectable>0</dram_uncorrectable></volatile>
</ecc_errors><remapped_rows><remapped_row_corr>1</remapped_row_corr><remapped_row_unc>2</remapped_row_unc>
<remapped_row_pending>No</remapped_row_pending></remapped_rows><processes></processes></gpu>
)")
        .arg(index)
        .arg(index + 1);
}

inline QString gpusXml(const QList<int> &indexes) {
    QString xml =
        QString("<nvidia_smi_log><driver_version>570.86.15</driver_version><attached_gpus>%1</attached_gpus>\n")
            .arg(indexes.size());
    for (const int index : indexes) {
        xml += gpuXml(index);
    }
    return xml + "</nvidia_smi_log>\n";
}

inline QString forEachGpu(const QString &links) {
    QString text;
    for (int gpu = 0; gpu < 4; ++gpu) {
        text += QString("GPU %1: NVIDIA H200 (UUID: GPU-%1)\n").arg(gpu) + links;
    }
    return text;
}

inline QString ethernet(const QString &name, const QString &state, int speed) {
    return QString("%1type:1\n%1operstate:%2\n%1speed:%3\n%1mtu:9000\n%1carrier_down_count:20\n"
                   "%1statistics/rx_errors:900\n%1statistics/rx_dropped:900\n%1statistics/rx_packets:1000\n")
        .arg("/sys/class/net/" + name + u'/', state, QString::number(speed));
}

inline QString adapter(const QString &name, const QString &firmware, const QString &states, const QString &layer) {
    return QString("CA '%1'\n\tNumber of ports: 1\n\tFirmware version: %2\n\tPort 1:\n\t\tState: %3\n"
                   "\t\tRate: 400\n\t\tPort GUID: 0x01\n\t\tLink layer: %4\n")
        .arg(name, firmware, states, layer);
}

inline const QString kActive = "Active\n\t\tPhysical state: LinkUp";
inline const QString kPolling = "Down\n\t\tPhysical state: Polling";
inline const QString kSataDrive =
    R"(,{"name":"sda","type":"disk","size":"960000000000","rm":"0","serial":"S2","rev":"104Q"})";
inline const QString kXid79 = "[ 900.000001] NVRM: Xid (PCI:0000:a2:00): 79, GPU has fallen off the bus.\n";

/// A sweep's output, healthy at first, and with the counts and spare ports that a real node has.
class SweptNode {
public:
    SweptNode() {
        const QString edac = "/sys/devices/system/edac/mc/mc0/";
        const QString counters = "/sys/class/infiniband/mlx5_1/ports/1/counters/";
        m_sections = {
            {"identity",
             "/sys/class/dmi/id/board_serial:.SN1234.CN77.\n/sys/class/dmi/id/chassis_serial:Default string\n"
             "/sys/class/dmi/id/bios_version:2.10.1\n/proc/sys/kernel/random/boot_id:first\n"},
            {"cpus", "CPU(s): 8\nThread(s) per core: 2\nCore(s) per socket: 2\nSocket(s): 2\n"},
            {"memory", QString("MemTotal: 2113000000 kB\n%1ce_count:7\n%1ue_count:0\n%1dimm3/dimm_label:A4\n"
                               "%1dimm3/dimm_ce_count:7\n%1dimm3/dimm_ue_count:0\n")
                           .arg(edac)},
            {"gpus", gpusXml({0, 1, 2, 3})},
            {"nvlink", forEachGpu("\t Link 0: 26.562 GB/s\n\t Link 1: 26.562 GB/s\n")},
            {"nvlink-errors", forEachGpu("\t Link 1: Recovery Errors: 4\n\t Link 1: CRC Errors: 9000\n"
                                         "\t Link 1: FEC Errors - 0: 11\n")},
            {"ethernet", ethernet("eno1", "down", -1) + ethernet("eno2", "up", 1000) + ethernet("ens1", "up", 100'000) +
                             ethernet("ens2", "up", 100'000)},
            {"optics eno2", "netlink error: Operation not supported\n@@fleet status 1\n"},
            {"optics ens2", "\tModule temperature : 41.00 degrees C / 105.80 degrees F\n"
                            "\tRcvr signal avg optical power(Channel 1) : 0.9039 mW / -0.44 dBm\n"
                            "\tModule temperature high alarm threshold : 80.00 degrees C / 176.00 degrees F\n"
                            "\tModule temperature low alarm threshold : -5.00 degrees C / 23.00 degrees F\n"
                            "\tLaser rx power high alarm threshold : 3.5481 mW / 5.50 dBm\n"
                            "\tLaser rx power low alarm threshold : 0.1288 mW / -8.90 dBm\n"},
            {"rdma", adapter("mlx5_9", "22.30.1000", kPolling, "Ethernet") +
                         adapter("mlx5_0", "28.41.1000", kActive, "InfiniBand") +
                         adapter("mlx5_1", "28.41.1000", kActive, "InfiniBand")},
            {"rdma-counters", QString("%1link_downed:3\n%1symbol_error:5000\n%1port_rcv_errors:1\n").arg(counters)},
            {"rdma-optics mlx5_1",
             "Rx Power Current [dBm] : \x1b[32m0.8,0.6,0.9,0.7 [-8.4..6]\x1b[0m\n"
             "Tx Power Current [dBm] : 1.9,1.8,2.0,1.5 [-6.6..6]\nTemperature [C] : 54 [-10..80]\n"},
            {"drives", R"({"blockdevices":[{"name":"zram0","type":"disk","size":8000000000,"rm":false},)"
                       R"({"name":"sdz","type":"disk","size":64000000000,"rm":false,"tran":"usb"},)"
                       R"({"name":"nvme0n1","type":"disk","size":3840000000000,"rm":false,"model":"PM9A3",)"
                       R"("serial":"S1","rev":"GDC5902Q"})" +
                           kSataDrive + "]}\n"},
            {"smart nvme0n1", R"({"smart_status":{"passed":true},"nvme_smart_health_information_log":{)"
                              R"("critical_warning":0,"available_spare":100,"available_spare_threshold":10,)"
                              R"("percentage_used":1,"media_errors":2}})"
                              "\n"},
            {"smart sda",
             R"({"smartctl":{"exit_status":68},"smart_status":{"passed":true},"scsi_grown_defect_list":1,)"
             R"("ata_smart_attributes":{"table":[{"id":5,"raw":{"value":8}},{"id":197,"raw":{"value":0}}]}})"
             "\n@@fleet status 68\n"},
            {"kernel", "[   9.100000] NVRM: loading NVIDIA UNIX x86_64 Kernel Module\n"},
            {"uptime", "1000.00 5.00\n"},
            {"end", ""}};
    }

    /// Changes the last occurrence, so that the fault is the last part's.
    [[nodiscard]] SweptNode with(const QString &section, const QString &from, const QString &to) const {
        SweptNode changed = *this;
        QString &text = changed.textOf(section);
        if (!text.contains(from)) {
            qFatal("The section has no \"%s\".", qPrintable(from));
        }
        text.replace(text.lastIndexOf(from), from.size(), to);
        return changed;
    }
    [[nodiscard]] SweptNode with(const QString &section, const QString &text) const {
        SweptNode changed = *this;
        changed.textOf(section) = text;
        return changed;
    }
    [[nodiscard]] SweptNode without(const QString &section, const QString &tool) const {
        return with(section, "@@fleet missing " + tool + u'\n');
    }

    [[nodiscard]] QByteArray output() const {
        QString text;
        for (const auto &[name, body] : m_sections) {
            text += "\n@@fleet section " + name + u'\n' + body;
        }
        return text.toUtf8();
    }

private:
    QString &textOf(const QString &section) {
        return std::ranges::find(m_sections, section, &std::pair<QString, QString>::first)->second;
    }

    QList<std::pair<QString, QString>> m_sections;
};

} // namespace fleet::test
