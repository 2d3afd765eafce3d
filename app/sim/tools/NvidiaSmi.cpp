#include "app/sim/tools/Inspection.h"

#include <QXmlStreamWriter>

namespace fleet::sim {
namespace {

using Leaves = std::initializer_list<std::pair<const char *, QString>>;

QString busId(const Machine &machine, int gpu) {
    return QString::asprintf("00000000:%02X:00.0", machine.busOfGpu(gpu));
}

QString serialOf(const Machine &machine, int gpu) {
    return machine.gpuSerial(machine.slotOfGpu(gpu));
}

const char *cudaVersion(const Machine &machine) {
    return machine.has(Fault::OldDriver) ? "12.2" : "12.8";
}

void writeLeaves(QXmlStreamWriter &xml, Leaves leaves) {
    for (const auto &[name, value] : leaves) {
        xml.writeTextElement(name, value);
    }
}

void writeGroup(QXmlStreamWriter &xml, const char *name, Leaves leaves) {
    xml.writeStartElement(name);
    writeLeaves(xml, leaves);
    xml.writeEndElement();
}

void writePci(QXmlStreamWriter &xml, const Machine &machine, int gpu) {
    xml.writeStartElement("pci");
    writeLeaves(xml, {{"pci_bus", busId(machine, gpu).mid(9, 2)},
                      {"pci_device", "00"},
                      {"pci_domain", "0000"},
                      {"pci_device_id", QString(machine.kind().pciDeviceId) + "10DE"},
                      {"pci_bus_id", busId(machine, gpu)}});
    xml.writeStartElement("pci_gpu_link_info");
    writeGroup(xml, "pcie_gen", {{"max_link_gen", "5"}, {"current_link_gen", "5"}});
    writeGroup(xml, "link_widths",
               {{"max_link_width", "16x"}, {"current_link_width", QString("%1x").arg(machine.pcieWidth(gpu))}});
    xml.writeEndElement();
    writeLeaves(xml, {{"replay_counter", "0"}, {"replay_rollover_counter", "0"}});
    xml.writeEndElement();
}

void writeMemoryHealth(QXmlStreamWriter &xml, const Machine &machine, int gpu) {
    const bool isPending = machine.has(Fault::RowRemap, gpu);
    writeGroup(xml, "ecc_mode", {{"current_ecc", "Enabled"}, {"pending_ecc", "Enabled"}});
    xml.writeStartElement("ecc_errors");
    for (const bool isAggregate : {false, true}) {
        xml.writeStartElement(isAggregate ? "aggregate" : "volatile");
        writeLeaves(xml, {{"sram_correctable", "0"},
                          {"sram_uncorrectable_parity", "0"},
                          {"sram_uncorrectable_secded", "0"},
                          {"dram_correctable", isPending ? "2" : "0"},
                          {"dram_uncorrectable", "0"}});
        if (isAggregate) {
            xml.writeTextElement("sram_threshold_exceeded", "No");
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
    writeGroup(xml, "retired_pages", {{"pending_blacklist", "N/A"}, {"pending_retirement", "N/A"}});
    writeGroup(xml, "remapped_rows",
               {{"remapped_row_corr", isPending ? "1" : "0"},
                {"remapped_row_unc", "0"},
                {"remapped_row_pending", isPending ? "Yes" : "No"},
                {"remapped_row_failure", "No"}});
}

void writeGpu(QXmlStreamWriter &xml, const Machine &machine, int gpu) {
    const GpuKind &kind = machine.kind();
    xml.writeStartElement("gpu");
    xml.writeAttribute("id", busId(machine, gpu));
    writeLeaves(xml, {{"product_name", kind.name},
                      {"product_brand", "NVIDIA"},
                      {"product_architecture", kind.architecture},
                      {"persistence_mode", "Enabled"},
                      {"serial", serialOf(machine, gpu)},
                      {"uuid", machine.gpuUuid(gpu)},
                      {"minor_number", QString::number(gpu)},
                      {"vbios_version", kVbiosVersion},
                      {"gpu_module_id", QString::number(machine.slotOfGpu(gpu) + 1)}});
    writeGroup(xml, "inforom_version",
               {{"img_version", "G520.0200.00.05"}, {"oem_object", "2.1"}, {"ecc_object", "7.16"}});
    xml.writeTextElement("gpu_recovery_action", "None");
    writePci(xml, machine, gpu);
    xml.writeTextElement("performance_state", "P0");
    xml.writeStartElement("clocks_event_reasons");
    xml.writeTextElement("clocks_event_reason_gpu_idle", "Active");
    for (const char *reason : {"applications_clocks_setting", "sw_power_cap", "hw_slowdown", "hw_thermal_slowdown",
                               "hw_power_brake_slowdown", "sync_boost", "sw_thermal_slowdown"}) {
        xml.writeTextElement(QString("clocks_event_reason_") + reason, "Not Active");
    }
    xml.writeEndElement();
    writeGroup(xml, "fb_memory_usage", {{"total", QString("%1 MiB").arg(kind.memoryMib)}, {"used", "0 MiB"}});
    writeMemoryHealth(xml, machine, gpu);
    writeGroup(xml, "temperature",
               {{"gpu_temp", QString("%1 C").arg(machine.idleCelsius(gpu))},
                {"memory_temp", QString("%1 C").arg(machine.idleCelsius(gpu) + 4)}});
    writeGroup(xml, "gpu_power_readings",
               {{"instant_power_draw", QString::asprintf("%.2f W", machine.idleWatts(gpu))},
                {"current_power_limit", QString("%1.00 W").arg(kind.limitWatts)}});
    writeGroup(xml, "clocks", {{"graphics_clock", "345 MHz"}, {"sm_clock", "345 MHz"}});
    xml.writeEndElement();
}

QString xmlReport(const Machine &machine) {
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(-1);
    xml.writeStartElement("nvidia_smi_log");
    writeLeaves(xml, {{"timestamp", machine.time().toString("ddd MMM d HH:mm:ss yyyy")},
                      {"driver_version", machine.driver()},
                      {"cuda_version", cudaVersion(machine)},
                      {"attached_gpus", QString::number(machine.gpus())}});
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        writeGpu(xml, machine, gpu);
    }
    xml.writeEndElement();
    return "<?xml version=\"1.0\" ?>\n<!DOCTYPE nvidia_smi_log SYSTEM \"nvsmi_device_v12.dtd\">\n" + text.trimmed() +
           u'\n';
}

/// Only the lines that name each GPU and count its errors.
QString textReport(const Machine &machine) {
    const auto line = [](const QString &name, const QString &value) {
        return name.leftJustified(42) + ": " + value + u'\n';
    };
    QString text = "\n==============NVSMI LOG==============\n\n" + line("Driver Version", machine.driver()) +
                   line("Attached GPUs", QString::number(machine.gpus()));
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        const qint64 errors = machine.ailments.count(LiveFault::DoubleBitEcc, machine.slotOfGpu(gpu),
                                                     machine.gpusResetAt, machine.now, {});
        text += "GPU " + busId(machine, gpu) + u'\n' + line("    Product Name", machine.kind().name) +
                line("    Serial Number", serialOf(machine, gpu)) + line("    GPU UUID", machine.gpuUuid(gpu)) +
                "    ECC Errors\n        Volatile\n" + line("            DRAM Uncorrectable", QString::number(errors));
    }
    return text;
}

QString table(const Machine &machine) {
    const auto rule = [](QChar edge, QChar fill) {
        return edge + QString(41, fill) + u'+' + QString(24, fill) + u'+' + QString(22, fill) + edge + u'\n';
    };
    QString text = machine.time().toString("ddd MMM d HH:mm:ss yyyy") + "\n+" + QString(89, u'-') + "+\n" +
                   QString::asprintf("| NVIDIA-SMI %-22s Driver Version: %-14s CUDA Version: %-8s |\n",
                                     qPrintable(machine.driver()), qPrintable(machine.driver()), cudaVersion(machine)) +
                   u'|' + rule(u'+', u'-').mid(1) +
                   "| GPU  Name                 Persistence-M | Bus-Id          Disp.A | Volatile Uncorr. ECC |\n"
                   "| Fan  Temp   Perf          Pwr:Usage/Cap |           Memory-Usage | GPU-Util  Compute M. |\n"
                   "|                                         |                        |               MIG M. |\n" +
                   rule(u'|', u'=');
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        text += QString::asprintf(
                    "| %3d  %-30s On  |   %s Off |                    0 |\n"
                    "| N/A  %3dC    P0           %4.0fW / %4dW |       0MiB / %6dMiB |      0%%      Default |\n"
                    "|                                         |                        |             Disabled |\n",
                    gpu, machine.kind().name, qPrintable(busId(machine, gpu)), machine.idleCelsius(gpu),
                    machine.idleWatts(gpu), machine.kind().limitWatts, machine.kind().memoryMib) +
                rule(u'+', u'-');
    }
    const auto row = [](const QString &words) { return u'|' + words.leftJustified(89) + "|\n"; };
    const QString edge = u'+' + QString(89, u'-') + "+\n";
    return text + u'\n' + edge + row(" Processes:") +
           row("  GPU   GI   CI              PID   Type   Process name                        GPU Memory") +
           row("        ID   ID                                                               Usage") +
           row(QString(89, u'=')) + row("  No running processes found") + edge;
}

/// Each GPU's heading, and then `link` for each of its NVLinks.
QString list(const Machine &machine, const std::function<QString(int gpu, int link)> &link = {}) {
    QString text;
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        text += QString("GPU %1: %2 (UUID: %3)\n").arg(QString::number(gpu), machine.kind().name, machine.gpuUuid(gpu));
        for (int index = 0; link && index < kNvlinksPerGpu; ++index) {
            text += link(gpu, index);
        }
    }
    return text;
}

QString nvlink(const Machine &machine, bool wantsErrors) {
    return list(machine, [&](int gpu, int link) {
        if (wantsErrors) {
            return QString(
                       "\t Link %1: Replay Errors: 0\n\t Link %1: Recovery Errors: 0\n\t Link %1: CRC Errors: 0\n\n")
                .arg(link);
        }
        return machine.has(Fault::NvlinkDown, gpu) && link == 7
                   ? QString("\t Link %1: <inactive>\n").arg(link)
                   : QString::asprintf("\t Link %d: %s GB/s\n", link, machine.kind().nvlinkGbps);
    });
}

CommandResult query(const Machine &machine, const QStringList &fields, const QStringList &format) {
    static const QHash<QString, QString> kUnits{{"memory.total", "MiB"}, {"power.draw", "W"}, {"clocks.sm", "MHz"}};
    QStringList heading;
    for (const QString &field : fields) {
        heading.append(kUnits.contains(field) ? QString("%1 [%2]").arg(field, kUnits[field]) : field);
    }
    QString text = format.contains(u"noheader") ? QString() : heading.join(", ") + u'\n';
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        const QHash<QString, QString> values{{"index", QString::number(gpu)},
                                             {"count", QString::number(machine.gpus())},
                                             {"name", machine.kind().name},
                                             {"uuid", machine.gpuUuid(gpu)},
                                             {"serial", serialOf(machine, gpu)},
                                             {"pci.bus_id", busId(machine, gpu)},
                                             {"driver_version", machine.driver()},
                                             {"vbios_version", kVbiosVersion},
                                             {"pcie.link.width.current", QString::number(machine.pcieWidth(gpu))},
                                             {"temperature.gpu", QString::number(machine.idleCelsius(gpu))},
                                             {"memory.total", QString::number(machine.kind().memoryMib)},
                                             {"power.draw", QString::number(machine.idleWatts(gpu), 'f', 2)},
                                             {"clocks.sm", "345"}};
        QStringList row;
        for (const QString &field : fields) {
            if (!values.contains(field)) {
                return {2, QString("Field \"%1\" is not a valid field to query.\n\n").arg(field)};
            }
            row.append(kUnits.contains(field) && !format.contains(u"nounits") ? values[field] + u' ' + kUnits[field]
                                                                              : values[field]);
        }
        text += row.join(", ") + u'\n';
    }
    return {0, text};
}

} // namespace

CommandResult nvidiaSmi(const Machine &machine, const QStringList &arguments) {
    const auto has = [&arguments](QStringView brief, QStringView full) {
        return arguments.contains(brief) || arguments.contains(full);
    };
    const auto listAfter = [&arguments](QStringView option) {
        const auto found =
            std::ranges::find_if(arguments, [option](const QString &word) { return word.startsWith(option); });
        return found == arguments.end() ? QStringList() : found->mid(option.size()).split(u',');
    };
    if (arguments.isEmpty()) {
        return {0, table(machine)};
    }
    if (has(u"-L", u"--list-gpus")) {
        return {0, list(machine)};
    }
    if (has(u"-q", u"--query")) {
        return {0, has(u"-x", u"--xml-format") ? xmlReport(machine) : textReport(machine)};
    }
    if (const bool wantsErrors = has(u"-e", u"--errorcounters");
        arguments.first() == u"nvlink" && (wantsErrors || has(u"-s", u"--status"))) {
        return {0, nvlink(machine, wantsErrors)};
    }
    if (const QStringList fields = listAfter(u"--query-gpu="); !fields.isEmpty()) {
        return query(machine, fields, listAfter(u"--format="));
    }
    return {2, {}, "nvidia-smi: only the table, -L, -q, -q -x, nvlink -s, nvlink -e and --query-gpu are simulated\n"};
}

} // namespace fleet::sim
