#include "models/judges/GpuFields.h"

#include <QHash>
#include <QRegularExpression>

namespace fleet {
namespace {

std::optional<int> numberBefore(const QString &value, char16_t unit) {
    bool isNumber = false;
    const int found = value.endsWith(unit) ? value.chopped(1).toInt(&isNumber) : 0;
    return isNumber ? std::optional(found) : std::nullopt;
}

void readLabel(const QString &name, const QString &value, GpuState &gpu) {
    static const QHash<QString, QString GpuState::*> kLabels{
        {"productname", &GpuState::model}, {"serial", &GpuState::serial},      {"serialnumber", &GpuState::serial},
        {"moduleid", &GpuState::module},   {"gpumoduleid", &GpuState::module}, {"vbiosversion", &GpuState::vbios}};
    if (const auto label = kLabels.value(name); label != nullptr && value != u"N/A" && value != u"Unknown Error") {
        gpu.*label = value;
    }
    if ((name == u"uuid" || name == u"gpuuuid") && value.startsWith(u"GPU-")) { // A fabric has a UUID too.
        gpu.uuid = value;
    }
}

void readFlag(const QString &name, const QString &value, GpuState &gpu, GpuReport &report) {
    // A bare "Pending" is Yes only for rows and pages: for modes it is Enabled or Disabled.
    static const QHash<QString, bool GpuState::*> kFlags{{"pending", &GpuState::isRepairPending},
                                                         {"pendingpageblacklist", &GpuState::isRepairPending},
                                                         {"pendingpageretirement", &GpuState::isRepairPending},
                                                         {"pendingblacklist", &GpuState::isRepairPending},
                                                         {"pendingretirement", &GpuState::isRepairPending},
                                                         {"remappedrowpending", &GpuState::isRepairPending},
                                                         {"remappedrowfailure", &GpuState::hasRepairFailed},
                                                         {"remappingfailureoccurred", &GpuState::hasRepairFailed},
                                                         {"unrepairablememory", &GpuState::hasRepairFailed},
                                                         {"sramthresholdexceeded", &GpuState::isOverSramThreshold},
                                                         {"resetrequired", &GpuState::needsRecovery},
                                                         {"drainandresetrecommended", &GpuState::needsRecovery},
                                                         {"channelrepairpending", &GpuState::needsRecovery},
                                                         {"tpcrepairpending", &GpuState::needsRecovery}};
    static const QRegularExpression kAction("reset|reboot|drain|recover", QRegularExpression::CaseInsensitiveOption);
    if (const auto flag = kFlags.value(name); flag != nullptr && value == u"Yes") {
        gpu.*flag = true;
    }
    report.givesRepairs = report.givesRepairs || name.startsWith(u"remap") || name.startsWith(u"retired") ||
                          name.startsWith(u"pendingpage") || name == u"pendingretirement" || name == u"doublebitecc";
    gpu.needsRecovery = gpu.needsRecovery || (name == u"gpurecoveryaction" && value.contains(kAction));
    gpu.isComputing = gpu.isComputing || (name == u"type" && (value == u"C" || value == u"C+G" || value == u"M+C"));

    // Any field can hold the driver's error in place of its value.
    gpu.isLost = gpu.isLost || value.contains(u"GPU is lost");
    gpu.needsRecovery = gpu.needsRecovery || value.contains(u"GPU requires reset");
    gpu.hasCorruptInfoRom = gpu.hasCorruptInfoRom || value.contains(u"Corrupted infoROM", Qt::CaseInsensitive);
}

void readSlowdown(const QString &name, const QString &value, GpuState &gpu, GpuReport &report) {
    const bool isBrake = name.endsWith(u"hwpowerbrakeslowdown");
    const bool isHardware = isBrake || name.endsWith(u"hwslowdown") || name.endsWith(u"hwthermalslowdown");
    report.givesSlowdowns = report.givesSlowdowns || isHardware;
    if (value == u"Active") {
        gpu.hasHardwareSlowdown = gpu.hasHardwareSlowdown || isHardware;
        gpu.hasPowerBrake = gpu.hasPowerBrake || isBrake;
        gpu.hasThermalSlowdown = gpu.hasThermalSlowdown || name.endsWith(u"swthermalslowdown");
    }
}

/// In text, only the unit tells these from the other fields called Max and Current.
void readWidth(const QString &name, const QString &value, GpuState &gpu, GpuReport &report) {
    const auto lanes = numberBefore(value, u'x');
    if (lanes && (name == u"max" || name == u"maxlinkwidth")) {
        gpu.maxWidth = lanes;
    } else if (lanes && (name == u"current" || name == u"currentlinkwidth")) {
        gpu.width = std::min(*lanes, gpu.width.value_or(*lanes));
    }
    report.givesWidths = report.givesWidths || gpu.width || name == u"currentlinkwidth" || name == u"busid";
}

} // namespace

void GpuFields::readHeading(const QString &name) {
    static const QHash<QString, Block> kBlocks{
        {"eccmode", Block::EccMode},         {"volatile", Block::Volatile},
        {"volatilecount", Block::Volatile},  {"remappedrows", Block::RemappedRows},
        {"temperature", Block::Temperature}, {"eccerrors", Block::Other},
        {"aggregate", Block::Other},         {"retiredpages", Block::Other},
        {"fbmemoryusage", Block::Other},     {"clocks", Block::Other},
        {"migdevice", Block::Other}};
    const bool isVolatile =
        m_block == Block::Volatile || m_block == Block::VolatileSingleBit || m_block == Block::VolatileDoubleBit;
    if (isVolatile && name == u"singlebit") {
        m_block = Block::VolatileSingleBit;
    } else if (isVolatile && name == u"doublebit") {
        m_block = Block::VolatileDoubleBit;
    } else if (kBlocks.contains(name)) {
        m_block = kBlocks.value(name);
        m_corrected = 0;
        m_uncorrected = 0;
    }
}

void GpuFields::readField(const QString &name, const QString &value, GpuState &gpu, GpuReport &report) {
    readLabel(name, value, gpu);
    readFlag(name, value, gpu, report);
    readSlowdown(name, value, gpu, report);
    readWidth(name, value, gpu, report);
    if (name == u"gpucurrenttemp" || name == u"gputemp" || (name == u"gpu" && m_block == Block::Temperature)) {
        gpu.celsius = std::max(gpu.celsius, numberBefore(value, u'C'));
    }
    if (m_block == Block::EccMode && (name == u"current" || name == u"currentecc")) {
        gpu.isEccOff = value == u"Disabled";
    }
    bool isCount = false;
    if (const qint64 count = value.toLongLong(&isCount); isCount && count > 0) {
        readCount(name, std::min(count, qint64{1} << 40U), gpu);
    }
}

void GpuFields::readCount(const QString &name, qint64 count, GpuState &gpu) {
    const auto raise = [](qint64 &kept, qint64 seen) { kept = std::max(kept, seen); };
    if (name == u"replaycounter" || name == u"replayssincereset") {
        raise(gpu.pcieReplays, count);
    } else if (m_block == Block::RemappedRows) {
        if (name == u"correctableerror" || name == u"remappedrowcorr") {
            raise(gpu.rowsRemappedCorrected, count);
        } else if (name == u"uncorrectableerror" || name == u"remappedrowunc") {
            raise(gpu.rowsRemappedUncorrected, count);
        }
    } else if (m_block == Block::VolatileSingleBit) { // Older GPUs give each unit's count, and then the total.
        raise(gpu.correctedErrors, count);
    } else if (m_block == Block::VolatileDoubleBit) {
        raise(gpu.uncorrectedErrors, count);
    } else if (m_block == Block::Volatile && name.contains(u"correctable")) {
        qint64 &sum = name.contains(u"uncorrectable") ? m_uncorrected : m_corrected;
        sum = std::min(sum + count, qint64{1} << 40U);
        raise(gpu.correctedErrors, m_corrected);
        raise(gpu.uncorrectedErrors, m_uncorrected);
    }
}

} // namespace fleet
