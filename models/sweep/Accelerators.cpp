#include "models/judges/GpuReport.h"
#include "models/sweep/Examination.h"

#include <algorithm>
#include <set>

namespace fleet {
namespace {

const GpuState *gpuAt(const GpuReport &report, const QString &address) {
    const auto gpu = std::ranges::find(report.gpus, address, &GpuState::address);
    return gpu == report.gpus.end() ? nullptr : &*gpu;
}

/// When a GPU goes, the driver may renumber the rest. They keep the names that the opening sweep gave them.
void keepOpeningNames(GpuReport &report, const GpuReport &opening) {
    for (GpuState &gpu : report.gpus) {
        if (const GpuState *before = gpuAt(opening, gpu.address)) {
            gpu.index = before->index;
        }
    }
    for (GpuMention &mention : report.lost) {
        if (const GpuState *before = gpuAt(opening, mention.address)) {
            mention.index = before->index;
        }
    }
}

void recordDetails(Examination &exam, const GpuReport &report) {
    const auto labelled = [](const char *label, const QString &value) {
        return value.isEmpty() ? value : label + value;
    };
    for (const GpuMention &mention : report.lost) {
        if (mention.index && !mention.address.isEmpty()) {
            exam.gpuByAddress.insert(mention.address, gpuPart(*mention.index));
            exam.facts.partDetails.insert(gpuPart(*mention.index), "PCI " + mention.address);
        }
    }
    for (const GpuState &gpu : report.gpus) {
        exam.gpuByAddress.insert(gpu.address, gpuPart(gpu.index));
        exam.facts.partDetails.insert(gpuPart(gpu.index),
                                      joinFilled({labelled("PCI ", gpu.address), labelled("module ", gpu.module),
                                                  labelled("serial ", gpu.serial)},
                                                 ", "));
    }
}

/// Baseboards number their modules from 1, so a gap says which is missing. Empty unless it accounts for them all.
QList<int> missingModules(const GpuReport &report, int wanted) {
    std::set<int> present;
    for (const GpuState &gpu : report.gpus) {
        present.insert(gpu.module.toInt());
    }
    QList<int> missing;
    for (int module = 1; module <= std::min(wanted, kMaxGpusDescribed); ++module) {
        if (!present.contains(module)) {
            missing.append(module);
        }
    }
    return !report.gpus.isEmpty() && missing.size() == wanted - report.gpus.size() ? missing : QList<int>();
}

void examineCount(Examination &exam, const GpuReport &report, const GpuReport &opening, std::optional<int> wanted) {
    const QString remedy = Tr::tr("Check the GPU's power and seating, and look in the kernel log.");
    qsizetype named = report.lost.size();
    // Older drivers describe no GPU at all once one is lost, and the others are not to blame.
    const bool hasGivenUp = !report.lost.isEmpty() && (report.gpus.isEmpty() || report.isCutOff);
    for (const GpuState &gpu : opening.gpus) {
        const bool isLost = std::ranges::count(report.lost, gpu.address, &GpuMention::address) > 0;
        if (gpuAt(report, gpu.address) == nullptr && !isLost && !hasGivenUp) {
            exam.fail(gpuPart(gpu.index), Tr::tr("%1 has gone since the opening sweep.").arg(gpuPart(gpu.index)),
                      remedy);
            ++named;
        }
    }
    if (named > 0) {
        return;
    }
    if (report.foundNoDevices && exam.expected.profile.gpus != 0) {
        exam.fail({}, Tr::tr("The driver is loaded, and finds no GPU."), remedy);
        return;
    }
    const QList<int> missing = missingModules(report, wanted.value_or(0));
    for (const int module : missing) {
        const QString part = "GPU module " + number(module);
        exam.fail(part,
                  Tr::tr("%1 is missing: the system sees %2 of %3 GPUs.")
                      .arg(part, number(report.gpus.size()), number(wanted.value_or(0))),
                  remedy);
    }
    // Not every BMC lists every GPU, so only the profile can say that there are too many.
    if (missing.isEmpty() && (exam.expected.profile.gpus || report.gpus.size() < wanted.value_or(0))) {
        exam.checkCount(report.gpus.size(), wanted, Tr::tr("GPUs"));
    }
}

void examineWidth(Examination &exam, const GpuState &gpu, const GpuState *before) {
    const QString part = gpuPart(gpu.index);
    const QString remedy = Tr::tr("Reseat the GPU and its riser.");
    const auto wanted = exam.host().pcieWidth;
    if (!gpu.width) {
        if (wanted) {
            exam.judgement.find(TestVerdict::Incomplete, Tr::tr("%1 shows no PCIe width.").arg(part), part,
                                Tr::tr("Check the driver, or take the width out of the profile."));
        }
        return;
    }
    const QString width = number(*gpu.width);
    if (wanted && *gpu.width < *wanted) {
        exam.fail(part,
                  Tr::tr("%1 has a PCIe link of x%2, where the profile has x%3.").arg(part, width, number(*wanted)),
                  remedy);
    } else if (before != nullptr && gpu.width < before->width) {
        exam.fail(part, Tr::tr("The PCIe link of %1 narrowed to x%2 under test.").arg(part, width), remedy);
    } else if (!wanted && gpu.isNarrow()) {
        exam.warn(
            part,
            Tr::tr("%1 has a PCIe link of x%2, and can do x%3.").arg(part, width, number(gpu.maxWidth.value_or(0))),
            Tr::tr("Give the profile its pcie_width, so that a fault can be told from a narrow slot."));
    }
}

void examineGrowth(Examination &exam, const GpuState &gpu, const GpuState &before) {
    const QString part = gpuPart(gpu.index);
    const QString watch = Tr::tr("Run the plan again, and replace the GPU if this goes on.");
    // Rows are counted over the GPU's life, so a restart does not matter.
    if (gpu.rowsRemappedUncorrected > before.rowsRemappedUncorrected) {
        exam.fail(part, Tr::tr("%1 remapped a row of memory under test, after an uncorrectable error.").arg(part),
                  watch);
    } else if (gpu.rowsRemappedCorrected > before.rowsRemappedCorrected) {
        exam.warn(part, Tr::tr("%1 remapped a row of memory under test, after corrected errors.").arg(part), watch);
    }
    if (const qint64 rise = exam.growth(before.correctedErrors, gpu.correctedErrors); rise > 0) {
        exam.warn(part, Tr::tr("%1 had corrected ECC errors under test: %2.").arg(part, number(rise)), watch);
    }
    if (const qint64 rise = exam.growth(before.pcieReplays, gpu.pcieReplays);
        exam.isFaster(rise, exam.host().limits.pcieReplaysAnHour)) {
        exam.warn(part, Tr::tr("%1 had %2 PCIe replays under test.").arg(part, number(rise)),
                  Tr::tr("Reseat the GPU and its riser."));
    }
}

void examineGpu(Examination &exam, const GpuState &gpu, const GpuState *before) {
    const QString part = gpuPart(gpu.index);
    const QString &model = exam.expected.profile.gpuModel;
    if (!model.isEmpty() && !gpu.model.isEmpty() && !matchesWildcard(gpu.model, u'*' + model + u'*')) {
        exam.fail(part, Tr::tr("%1 is \"%2\", not %3.").arg(part, gpu.model, model),
                  Tr::tr("Check the order, or correct the profile."));
    }
    if (gpu.isEccOff) {
        exam.warn(part, Tr::tr("%1 has ECC turned off, so its memory errors go unseen.").arg(part),
                  Tr::tr("Run nvidia-smi -e 1, and restart the node."));
    }
    if (gpu.isComputing && !exam.isClosing()) {
        exam.judgement.find(TestVerdict::Incomplete, Tr::tr("Somebody's work is running on %1.").arg(part), part,
                            Tr::tr("Drain the node, and start again."));
    }
    examineWidth(exam, gpu, before);
    if (before != nullptr) {
        examineGrowth(exam, gpu, *before);
    }
}

void examineGpuVersions(Examination &exam, const GpuReport &report) {
    examineVersions(exam, {{QString(), report.driver}}, exam.host().driver, Tr::tr("GPU driver"));
    TextMap versions;
    QMap<QString, QMap<QString, int>> counts; // By model, then version.
    for (const GpuState &gpu : report.gpus) {
        versions.insert(gpuPart(gpu.index), gpu.vbios);
        ++counts[gpu.model][gpu.vbios];
    }
    examineVersions(exam, versions, exam.host().vbios, Tr::tr("VBIOS"));
    for (const GpuState &gpu : report.gpus) {
        const QMap<QString, int> &ofModel = counts[gpu.model];
        const QString usual = std::ranges::max_element(ofModel).key();
        if (gpu.vbios != usual && !gpu.vbios.isEmpty() && !usual.isEmpty()) {
            exam.warn(gpuPart(gpu.index),
                      Tr::tr("%1 has VBIOS %2, where others have %3.").arg(gpuPart(gpu.index), gpu.vbios, usual),
                      Tr::tr("Bring the GPUs to one version."));
        }
    }
}

bool needsGpus(const Examination &exam, std::optional<int> wanted) {
    const HostProfile &host = exam.host();
    const bool isImplied = !exam.expected.profile.gpuModel.isEmpty() || host.nvlinks.value_or(0) > 0 ||
                           host.pcieWidth || !host.driver.isEmpty() || !host.vbios.isEmpty();
    return wanted.value_or(0) > 0 || (isImplied && exam.expected.profile.gpus != 0);
}

} // namespace

void examineAccelerators(Examination &exam) {
    const SweepSection section = exam.now["gpus"];
    const GpuReport opening = readGpuReport(exam.opening["gpus"].text);
    GpuReport report = readGpuReport(section.text);
    keepOpeningNames(report, opening);
    recordDetails(exam, report);
    recordDetails(exam, opening);
    exam.facts.gpus = static_cast<int>(report.gpus.size());
    exam.facts.gpuModel = report.gpus.value(0).model;
    exam.judgement.figures.insert("gpus", exam.facts.gpus);
    findGpuFaults(report, exam.judgement);

    const auto wanted = exam.expected.profile.gpus ? exam.expected.profile.gpus : exam.expected.gpus;
    const bool hasAnswered = report.foundNoDevices || !report.lost.isEmpty() || (report.attached && !report.isCutOff);
    if (!hasAnswered) {
        const bool isNeeded = needsGpus(exam, wanted) || !opening.gpus.isEmpty();
        if (isNeeded || section.missingTool.isEmpty()) {
            exam.unreadable(isNeeded, Tr::tr("The GPUs"), section);
        }
        return;
    }
    examineCount(exam, report, opening, wanted);
    if (report.gpus.isEmpty()) {
        return;
    }
    exam.judgement.figures.insert("driver_version", report.driver);
    QMap<int, QString> models;
    for (const GpuState &gpu : std::as_const(report.gpus)) {
        examineGpu(exam, gpu, gpuAt(opening, gpu.address));
        models.insert(gpu.index, gpu.model);
    }
    examineGpuVersions(exam, report);
    // A missing GPU takes its neighbours' links down with it, and they are not to blame.
    if (report.lost.isEmpty() && report.gpus.size() >= std::max<qsizetype>(wanted.value_or(0), opening.gpus.size())) {
        examineNvlinks(exam, models);
    }
}

} // namespace fleet
