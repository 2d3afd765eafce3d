#pragma once

#include "models/judges/Judgement.h"

namespace fleet {

/// One GPU as nvidia-smi describes it.
struct GpuState {
    int index = 0;
    QString address; ///< On PCI, as Linux writes it.
    QString uuid;
    QString model;
    QString serial;
    QString module; ///< Its place on the baseboard.
    QString vbios;
    std::optional<int> celsius;
    std::optional<int> width;
    std::optional<int> maxWidth;

    // Since the driver was loaded.
    qint64 correctedErrors = 0;
    qint64 uncorrectedErrors = 0;
    qint64 pcieReplays = 0;
    // Over its life.
    qint64 rowsRemappedCorrected = 0;
    qint64 rowsRemappedUncorrected = 0;

    bool isLost = false;
    bool isEccOff = false;
    bool isRepairPending = false;
    bool hasRepairFailed = false;
    bool isOverSramThreshold = false;
    bool needsRecovery = false;
    bool hasCorruptInfoRom = false;
    bool hasHardwareSlowdown = false;
    bool hasPowerBrake = false;
    bool hasThermalSlowdown = false; ///< By software.
    bool hasUnreadableSensor = false;
    bool isComputing = false;

    [[nodiscard]] bool isNarrow() const { return width && maxWidth && *width < *maxWidth; }
};

/// A GPU that a message names, rather than describes.
struct GpuMention {
    std::optional<int> index;
    QString address;
};

struct GpuReport {
    QString driver;
    QList<GpuState> gpus; ///< A GPU that several runs describe is here once, at its worst.
    std::optional<int> attached;
    QList<GpuMention> lost;
    QList<GpuMention> corruptInfoRoms;
    QString driverError; ///< Why nvidia-smi could not reach the driver.
    bool foundNoDevices = false;
    bool isCutOff = false;
    // Whether the output speaks of these at all, if only to say N/A.
    bool givesRepairs = false;
    bool givesSlowdowns = false;
    bool givesWidths = false;

    /// "GPU 3" if the index is known, or else the address.
    [[nodiscard]] QString partOf(const GpuMention &mention) const;
};

inline constexpr int kMaxGpusDescribed = 1024;

/// Reads `nvidia-smi -q`, `-q -x` and the plain table, whatever their indentation and whatever lies among their lines.
/// More than kMaxGpusDescribed GPUs count as cut off.
GpuReport readGpuReport(QStringView text);

/// Finds what is wrong whatever the node should hold. Narrow links and missing output are left to the caller.
void findGpuFaults(const GpuReport &report, Judgement &judgement);

} // namespace fleet
