#include "app/sim/tools/Inspection.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fleet::sim {
namespace {

QString identity(const Machine &machine) {
    return QString("/sys/class/dmi/id/board_serial:B%1\n/sys/class/dmi/id/chassis_serial:%2\n"
                   "/sys/class/dmi/id/product_serial:%2\n/sys/class/dmi/id/bios_version:%3\n"
                   "/proc/sys/kernel/hostname:%4\n/proc/sys/kernel/random/boot_id:%5\n")
        .arg(QString::number(machine.bits("board") % 10'000'000'000ULL), machine.unit.actualSerial(),
             machine.unit.model->biosVersion, machine.unit.name, machine.uuid("boot", machine.boot));
}

QString lscpu(const Model &model) {
    const bool isGrace = model.isGrace();
    const int cores = isGrace ? 72 : 56;
    const int threads = isGrace ? 1 : 2;
    const QList<std::pair<QString, QString>> rows{
        {"Architecture:", isGrace ? "aarch64" : "x86_64"},
        {"Byte Order:", "Little Endian"},
        {"CPU(s):", QString::number(2 * cores * threads)},
        {"On-line CPU(s) list:", QString("0-%1").arg((2 * cores * threads) - 1)},
        {"Vendor ID:", isGrace ? "ARM" : "GenuineIntel"},
        {"Model name:", isGrace ? "Neoverse-V2" : "Intel(R) Xeon(R) Platinum 8480C"},
        {"Thread(s) per core:", QString::number(threads)},
        {"Core(s) per socket:", QString::number(cores)},
        {"Socket(s):", "2"},
        {"NUMA node(s):", "2"}};
    QString text;
    for (const auto &[name, value] : rows) {
        text += name.leftJustified(38) + value + u'\n';
    }
    return text;
}

QString memory(const Machine &machine) {
    const Model &model = *machine.unit.model;
    const int faulty = machine.has(Fault::DimmErrors) ? machine.unit.faultySlot % model.dimms : -1;
    QString totals;
    QString labels;
    QString counts;
    for (int cpu = 0; cpu < 2; ++cpu) {
        const QString controller = QString("/sys/devices/system/edac/mc/mc%1/").arg(cpu);
        const auto errors = [](const QString &path, bool isFaulty) {
            return QString("%1ce_count:%2\n%1ue_count:%3\n").arg(path, isFaulty ? "57" : "0", isFaulty ? "2" : "0");
        };
        totals += errors(controller, faulty % 2 == cpu);
        for (int dimm = cpu; dimm < model.dimms; dimm += 2) {
            const QString path = controller + QString("dimm%1/dimm_").arg(dimm / 2);
            labels += path + "label:" + dimmName(dimm) + u'\n';
            counts += errors(path, dimm == faulty);
        }
    }
    // The firmware and the kernel keep some for themselves.
    return QString("MemTotal:       %1 kB\n").arg(qRound64(model.memoryGib() * 1'048'576.0 * 0.984)) + totals + labels +
           counts;
}

constexpr auto kDriveModel = "SAMSUNG MZQL23T8HCLS-00A07";

QString driveSerial(const Machine &machine, int drive) {
    return QString::asprintf("S64HNN0X%06llu", machine.bits("drive", drive) % 1'000'000);
}

QString lsblk(const Machine &machine) {
    QJsonArray drives;
    for (int drive = 0; drive < machine.unit.model->drives; ++drive) {
        drives.append(QJsonObject{{"name", QString("nvme%1n1").arg(drive)},
                                  {"type", "disk"},
                                  {"size", kDriveBytes},
                                  {"rm", false},
                                  {"tran", "nvme"},
                                  {"model", kDriveModel},
                                  {"serial", driveSerial(machine, drive)},
                                  {"rev", kDriveFirmware}});
    }
    return QJsonDocument(QJsonObject{{"blockdevices", drives}}).toJson();
}

QString smartctl(const Machine &machine, int drive) {
    const bool isFailing = machine.has(Fault::FailingDrive, drive);
    const int celsius = 34 + qRound(3 * machine.noise("drive heat", drive));
    const int warning = isFailing ? 1 : 0; // The spare blocks are used up.
    const int status = isFailing ? 8 : 0;
    const QJsonObject report{
        {"json_format_version", QJsonArray{1, 0}},
        {"smartctl", QJsonObject{{"version", QJsonArray{7, 4}}, {"exit_status", status}}},
        {"device", QJsonObject{{"name", QString("/dev/nvme%1n1").arg(drive)}, {"type", "nvme"}, {"protocol", "NVMe"}}},
        {"model_name", kDriveModel},
        {"serial_number", driveSerial(machine, drive)},
        {"firmware_version", kDriveFirmware},
        {"user_capacity", QJsonObject{{"blocks", kDriveBytes / 512}, {"bytes", kDriveBytes}}},
        {"smart_support", QJsonObject{{"available", true}, {"enabled", true}}},
        {"smart_status", QJsonObject{{"passed", !isFailing}, {"nvme", QJsonObject{{"value", warning}}}}},
        {"nvme_smart_health_information_log", QJsonObject{{"critical_warning", warning},
                                                          {"temperature", celsius},
                                                          {"available_spare", isFailing ? 4 : 100},
                                                          {"available_spare_threshold", 10},
                                                          {"percentage_used", 0},
                                                          {"power_cycles", 12},
                                                          {"power_on_hours", 41},
                                                          {"unsafe_shutdowns", 3},
                                                          {"media_errors", isFailing ? 218 : 0},
                                                          {"num_err_log_entries", isFailing ? 218 : 0}}},
        {"temperature", QJsonObject{{"current", celsius}}}};
    return QJsonDocument(report).toJson() + (isFailing ? QString("@@fleet status %1\n").arg(status) : QString());
}

} // namespace

QString erasure(const Machine &machine, const QString &expectedSerial) {
    if (expectedSerial.compare(machine.unit.actualSerial(), Qt::CaseInsensitive) != 0) {
        return "@@other-machine|" + machine.unit.actualSerial() + u'\n';
    }
    QString lines;
    for (int drive = 0; drive < machine.unit.model->drives; ++drive) {
        lines += QString("@@disk|/dev/nvme%1n1|%2|%3|nvme-format|64|%4\n")
                     .arg(drive)
                     .arg(driveSerial(machine, drive))
                     .arg(kDriveBytes)
                     .arg(machine.has(Fault::FailingDrive, drive) ? 9 : 0);
    }
    return lines + "@@done\n";
}

QString sweep(const Machine &machine) {
    const Model &model = *machine.unit.model;
    QString text;
    const auto section = [&text](const QString &name, const QString &body) {
        text += "\n@@fleet section " + name + u'\n' + body;
    };
    section("identity", identity(machine));
    section("cpus", lscpu(model));
    section("memory", memory(machine));
    section("gpus", nvidiaSmi(machine, {"-q", "-x"}).out);
    section("nvlink", nvidiaSmi(machine, {"nvlink", "--status"}).out);
    section("nvlink-errors", nvidiaSmi(machine, {"nvlink", "--errorcounters"}).out);
    section("ethernet", ethernetFiles(machine));
    for (int link = 0; link < kEthernetLinks; ++link) {
        section(QString("optics eth%1").arg(link), ethtoolModule(machine, link));
    }
    section("rdma", ibstat(machine));
    section("rdma-counters", infinibandCounters(machine));
    for (int adapter = 0; adapter < model.infinibandPorts(); ++adapter) {
        section(QString("rdma-optics mlx5_%1").arg(adapter), mlxlinkModule(machine, adapter));
    }
    section("drives", lsblk(machine));
    for (int drive = 0; drive < model.drives; ++drive) {
        section(QString("smart nvme%1n1").arg(drive), smartctl(machine, drive));
    }
    section("kernel", kernelLog(machine));
    section("uptime", QString::asprintf("%.2f %.2f\n", machine.uptimeSeconds, machine.uptimeSeconds * 130));
    section("end", {});
    return text;
}

} // namespace fleet::sim
