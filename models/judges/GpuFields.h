#pragma once

#include "models/judges/GpuReport.h"

namespace fleet {

/// Takes one GPU's headings and fields from `nvidia-smi -q`. Text and XML have the same ones under different names.
/// Names come folded, as foldedKey() gives them.
class GpuFields {
public:
    void readHeading(const QString &name);
    void readField(const QString &name, const QString &value, GpuState &gpu, GpuReport &report);

private:
    enum class Block { Other, EccMode, Volatile, VolatileSingleBit, VolatileDoubleBit, RemappedRows, Temperature };

    void readCount(const QString &name, qint64 count, GpuState &gpu);

    Block m_block = Block::Other;
    qint64 m_corrected = 0;
    qint64 m_uncorrected = 0;
};

} // namespace fleet
