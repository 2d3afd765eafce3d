#include "app/sim/tools/Inspection.h"

#include <cmath>

namespace fleet::sim {
namespace {

constexpr int kLanes = 4;

QString linkFiles(const QString &name, const QList<std::pair<const char *, QString>> &files) {
    QString text;
    for (const auto &[file, value] : files) {
        text += QString("/sys/class/net/%1/%2:%3\n").arg(name, file, value);
    }
    return text;
}

/// How many times the adapter's link has dropped since the boot.
int drops(const Machine &machine, int adapter) {
    return machine.has(Fault::FlappingLink, adapter) ? static_cast<int>(machine.loads.size()) : 0;
}

} // namespace

QString ibstat(const Machine &machine) {
    QString text;
    for (int adapter = 0; adapter < machine.unit.model->infinibandPorts(); ++adapter) {
        const bool isUp = !machine.has(Fault::InfinibandDown, adapter);
        const QString guid = QString::asprintf("0x02c20300%08llx", machine.bits("guid", adapter) >> 32U);
        text +=
            QString("CA 'mlx5_%1'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tFirmware version: %2\n"
                    "\tHardware version: 0\n\tNode GUID: %3\n\tSystem image GUID: %3\n\tPort 1:\n\t\tState: %4\n"
                    "\t\tPhysical state: %5\n\t\tRate: %6\n\t\tBase lid: %7\n\t\tLMC: 0\n\t\tSM lid: %8\n"
                    "\t\tCapability mask: 0xa751e848\n\t\tPort GUID: %3\n\t\tLink layer: InfiniBand\n")
                .arg(QString::number(adapter), kAdapterFirmware, guid, isUp ? "Active" : "Down",
                     isUp ? "LinkUp" : "Polling", QString::number(isUp ? kInfinibandGbit : 10),
                     QString::number(isUp ? 2 + (machine.bits("lid", adapter) % 40'000) : 65'535), isUp ? "1" : "0");
    }
    return text;
}

QString ethernetFiles(const Machine &machine) {
    const QString packets = QString::number(qRound64(machine.uptimeSeconds * 40));
    const auto link = [&packets](const QString &name, const char *type, int gbit, int mtu, int downs) {
        return linkFiles(name, {{"type", type},
                                {"operstate", gbit > 0 ? "up" : "down"},
                                {"speed", QString::number(gbit > 0 ? gbit * 1000 : -1)},
                                {"mtu", QString::number(mtu)},
                                {"carrier_down_count", QString::number(1 + downs)},
                                {"statistics/rx_errors", "0"},
                                {"statistics/tx_errors", "0"},
                                {"statistics/rx_dropped", "0"},
                                {"statistics/tx_dropped", "0"},
                                {"statistics/rx_packets", packets},
                                {"statistics/tx_packets", packets}});
    };
    QString text;
    for (int index = 0; index < kEthernetLinks; ++index) {
        text += link(QString("eth%1").arg(index), "1", kEthernetGbit, kEthernetMtu, 0);
    }
    for (int adapter = 0; adapter < machine.unit.model->infinibandPorts(); ++adapter) {
        text += link(QString("ib%1").arg(adapter), "32",
                     machine.has(Fault::InfinibandDown, adapter) ? 0 : kInfinibandGbit, 2044, drops(machine, adapter));
    }
    return text;
}

QString infinibandCounters(const Machine &machine) {
    struct Counter {
        const char *name;
        int eachDrop;
        int maximum;
    };
    static constexpr Counter kCounters[] = {{"link_downed", 1, 255},
                                            {"symbol_error", 310, 65'535},
                                            {"link_error_recovery", 1, 255},
                                            {"local_link_integrity_errors", 0, 15},
                                            {"excessive_buffer_overrun_errors", 0, 15},
                                            {"port_rcv_errors", 12, 65'535},
                                            {"port_xmit_discards", 40, 65'535}};
    QString text;
    for (const Counter &counter : kCounters) {
        for (int adapter = 0; adapter < machine.unit.model->infinibandPorts(); ++adapter) {
            text += QString::asprintf("/sys/class/infiniband/mlx5_%d/ports/1/counters/%s:%d\n", adapter, counter.name,
                                      std::min(counter.eachDrop * drops(machine, adapter), counter.maximum));
        }
    }
    return text;
}

QString ethtoolModule(const Machine &machine, int link) {
    QString text;
    const auto add = [&text](const QString &name, const QString &value) {
        text += u'\t' + name.leftJustified(41) + " : " + value + u'\n';
    };
    const auto power = [](double dbm) { return QString::asprintf("%.4f mW / %.2f dBm", std::pow(10, dbm / 10), dbm); };
    const auto heat = [](double celsius) {
        return QString::asprintf("%.2f degrees C / %.2f degrees F", celsius, (celsius * 1.8) + 32);
    };
    add("Identifier", "0x11 (QSFP28)");
    add("Connector", "0x0c (MPO Parallel Optic)");
    add("Vendor name", "Mellanox");
    add("Vendor PN", "MMA1T00-VS");
    add("Vendor SN", QString::asprintf("MT2417FT%05llu", machine.bits("ethernet module", link) % 100'000));
    add("Module temperature", heat(44 + (3 * machine.noise("ethernet heat", link))));
    add("Module voltage", "3.2712 V");
    add("Alarm/warning flags implemented", "Yes");
    for (int lane = 1; lane <= kLanes; ++lane) {
        add(QString("Transmit avg optical power (Channel %1)").arg(lane),
            power(0.6 + (0.4 * machine.noise("tx", (link * kLanes) + lane))));
    }
    for (int lane = 1; lane <= kLanes; ++lane) {
        add(QString("Rcvr signal avg optical power(Channel %1)").arg(lane),
            power(-0.5 + (0.6 * machine.noise("rx", (link * kLanes) + lane))));
    }
    const auto limits = [&add](const QString &what, const auto &shown, std::array<double, 4> values) {
        add(what + " high alarm threshold", shown(values[0]));
        add(what + " low alarm threshold", shown(values[1]));
        add(what + " high warning threshold", shown(values[2]));
        add(what + " low warning threshold", shown(values[3]));
    };
    limits("Laser output power", power, {7, -9.5, 4, -6.5});
    limits("Module temperature", heat, {80, -10, 70, 0});
    limits("Laser rx power", power, {7, -11.4, 4, -8.4});
    return text;
}

QString mlxlinkModule(const Machine &machine, int adapter) {
    const bool isUp = !machine.has(Fault::InfinibandDown, adapter);
    QStringList received;
    QStringList sent;
    for (int lane = 0; lane < kLanes; ++lane) {
        const bool isWeak = lane == 2 && machine.has(Fault::WeakOptic, adapter);
        const double noise = machine.noise("fabric light", (adapter * kLanes) + lane);
        received.append(isUp ? QString::number((isWeak ? -11.5 : 0.7) + (0.5 * noise), 'f', 3) : "-40");
        sent.append(QString::number(1.6 - (0.3 * noise), 'f', 3));
    }
    QString text;
    const auto block = [&text](const QString &title, const QList<std::pair<QString, QString>> &rows) {
        text += u'\n' + title + u'\n' + QString(title.size(), u'-') + u'\n';
        for (const auto &[name, value] : rows) {
            text += name.leftJustified(34) + " : " + value + u'\n';
        }
    };
    block("Operational Info", {{"State", isUp ? "Active" : "Polling"},
                               {"Physical state", isUp ? "LinkUp" : "N/A"},
                               {"Speed", isUp ? "IB-NDR" : "N/A"},
                               {"Width", isUp ? "4x" : "N/A"}});
    block("Tool Information", {{"Firmware Version", kAdapterFirmware}, {"MFT Version", "mft 4.29.0-131"}});
    block("Module Info",
          {{"Identifier", "OSFP"},
           {"Cable Type", "Optical Module (separated)"},
           {"Vendor Name", "NVIDIA"},
           {"Vendor Part Number", "MMA4Z00-NS400"},
           {"Vendor Serial Number",
            QString::asprintf("MT2421FT%05llu", machine.bits("fabric module", adapter) % 100'000)},
           {"Digital Diagnostic Monitoring", "Yes"},
           {"Temperature [C]", QString("%1 [-10..80]").arg(49 + qRound(4 * machine.noise("fabric heat", adapter)))},
           {"Voltage [mV]", "3268.4 [3100..3500]"},
           {"Rx Power Current [dBm]", received.join(u',') + " [-8.416..6]"},
           {"Tx Power Current [dBm]", sent.join(u',') + " [-6.6..6]"}});
    return text;
}

} // namespace fleet::sim
