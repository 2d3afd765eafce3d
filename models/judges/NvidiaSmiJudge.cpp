#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/GpuReport.h"
#include "models/judges/Tools.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

using enum TestVerdict;

void findLost(const QString &part, Judgement &judgement) {
    judgement.find(Fail, Tr::tr("%1 is lost: the driver cannot reach it.").arg(part.isEmpty() ? Tr::tr("A GPU") : part),
                   part, Tr::tr("Restart the node. If it happens again, check the GPU's power and seating."));
}

void findCorruptInfoRom(const QString &part, Judgement &judgement) {
    judgement.find(Fail, Tr::tr("%1 has a corrupt InfoROM.").arg(part.isEmpty() ? Tr::tr("A GPU") : part), part,
                   Tr::tr("Have the vendor reflash or replace it."));
}

void findFaults(const GpuState &gpu, Judgement &judgement) {
    const QString part = gpuPart(gpu.index);
    const QString reset = Tr::tr("Drain the node and reset the GPU. Replace it if the fault returns.");
    const QString replace = Tr::tr("Run NVIDIA's field diagnostic, and replace the GPU.");
    const QString cooling = Tr::tr("Check the fans, the airflow or coolant, and the heat sink.");
    const auto findIf = [&](bool isSo, TestVerdict verdict, const QString &text, const QString &remedy) {
        if (isSo) {
            judgement.find(verdict, text.arg(part), part, remedy);
        }
    };
    if (gpu.isLost) {
        findLost(part, judgement);
    }
    if (gpu.hasCorruptInfoRom) {
        findCorruptInfoRom(part, judgement);
    }
    if (gpu.uncorrectedErrors > 0) {
        judgement.find(Fail,
                       Tr::tr("%1 has had uncorrectable ECC errors: %2 since the driver was loaded.")
                           .arg(part, number(gpu.uncorrectedErrors)),
                       part, reset);
    }
    findIf(gpu.isRepairPending, Fail, Tr::tr("%1 has a row remap or page retirement pending."), reset);
    findIf(gpu.hasRepairFailed, Fail, Tr::tr("%1 has failed to remap a bad row of its memory."), replace);
    findIf(gpu.isOverSramThreshold, Fail, Tr::tr("%1 has exceeded its threshold of SRAM errors."), replace);
    findIf(gpu.needsRecovery, Fail, Tr::tr("%1 needs a reset or another recovery action."), reset);
    findIf(gpu.hasPowerBrake, Fail, Tr::tr("%1 is slowed down by the hardware power brake."),
           Tr::tr("Check the chassis's power supplies and their feeds."));
    findIf(gpu.hasHardwareSlowdown && !gpu.hasPowerBrake, Fail, Tr::tr("%1 is in hardware slowdown."), cooling);
    findIf(gpu.hasThermalSlowdown, Warn, Tr::tr("%1 is in software thermal slowdown."), cooling);
    findIf(gpu.hasUnreadableSensor && !gpu.isLost, Warn, Tr::tr("%1 has a sensor that cannot be read."),
           Tr::tr("Run nvidia-smi -q to see why."));
}

void findGaps(const GpuReport &report, Judgement &judgement) {
    const QString again = Tr::tr("Run it again, and keep all of its output.");
    if (!report.driverError.isEmpty()) {
        judgement.find(Incomplete, Tr::tr("nvidia-smi could not reach the driver: %1").arg(report.driverError), {},
                       Tr::tr("Install or load the driver, and run it again."));
    } else if (report.foundNoDevices) {
        judgement.find(Incomplete, Tr::tr("nvidia-smi found no GPU."), {},
                       Tr::tr("Look in the kernel log for why the driver took none."));
    } else if (report.gpus.size() < report.attached.value_or(0)) {
        judgement.find(Incomplete,
                       Tr::tr("The output describes %1 of the %2 GPUs that are attached.")
                           .arg(number(report.gpus.size()), number(report.attached.value_or(0))),
                       {}, again);
    } else if (report.gpus.isEmpty()) {
        judgement.find(Incomplete, Tr::tr("The output describes no GPU."), {}, again);
    } else if (report.isCutOff) {
        judgement.find(Incomplete, Tr::tr("The output of nvidia-smi is cut off."), {}, again);
    }
}

QJsonObject figuresOf(const GpuReport &report) {
    const auto countIf = [&report](bool isGiven, auto member) {
        return isGiven ? QJsonValue(static_cast<int>(std::ranges::count_if(report.gpus, member))) : QJsonValue();
    };
    std::optional<int> hottest;
    for (const GpuState &gpu : report.gpus) {
        hottest = std::max(hottest, gpu.celsius);
    }
    const bool givesCount = !report.gpus.isEmpty() || report.attached || report.foundNoDevices;
    return {{"gpu_count", givesCount ? QJsonValue(report.gpus.size()) : QJsonValue()},
            {"driver_version", report.driver.isEmpty() ? QJsonValue() : QJsonValue(report.driver)},
            {"max_gpu_temp_c", hottest ? QJsonValue(*hottest) : QJsonValue()},
            {"repair_pending_gpus", countIf(report.givesRepairs, &GpuState::isRepairPending)},
            {"hw_slowdown_gpus", countIf(report.givesSlowdowns, &GpuState::hasHardwareSlowdown)},
            {"narrow_link_gpus", countIf(report.givesWidths, &GpuState::isNarrow)}};
}

} // namespace

void findGpuFaults(const GpuReport &report, Judgement &judgement) {
    for (const GpuMention &mention : report.lost) {
        findLost(report.partOf(mention), judgement);
    }
    for (const GpuMention &mention : report.corruptInfoRoms) {
        findCorruptInfoRom(report.partOf(mention), judgement);
    }
    for (const GpuState &gpu : report.gpus) {
        findFaults(gpu, judgement);
    }
}

int scoreNvidiaSmi(const QString &text) {
    static const QRegularExpression kQuery(R"(=NVSMI LOG=|<nvidia_smi_log|nvsmi_device_v|Attached GPUs {1,60}: )");
    static const QRegularExpression kError(
        R"(Unable to determine the device handle|NVIDIA-SMI has failed|NVIDIA-SMI couldn't find|No devices were found|)"
        R"(Failed to initialize NVML|infoROM is corrupted at|nvidia-smi: (?:command )?not found|'nvidia-smi' not found)");
    if (text.contains(kQuery)) {
        return 80;
    }
    // Job scripts often print the table before the test that matters.
    if (text.contains(u"| NVIDIA-SMI ")) {
        return 48;
    }
    return text.contains(kError) ? 45 : 0;
}

Judgement judgeNvidiaSmi(const QString &text) {
    const GpuReport report = readGpuReport(text);
    Judgement judgement;
    judgement.tool = "nvidia-smi";
    judgement.figures = figuresOf(report);
    findGpuFaults(report, judgement);
    for (const GpuState &gpu : report.gpus) {
        if (gpu.isNarrow()) {
            judgement.find(
                Warn,
                Tr::tr("%1 has a PCIe link of x%2, and can do x%3.")
                    .arg(gpuPart(gpu.index), number(gpu.width.value_or(0)), number(gpu.maxWidth.value_or(0))),
                gpuPart(gpu.index), Tr::tr("Reseat the GPU and its riser, unless the slot is wired so."));
        }
    }
    findGaps(report, judgement);
    return judgement;
}

} // namespace fleet
