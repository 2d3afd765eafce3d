#pragma once

#include "models/telemetry/Signals.h"

#include <chrono>

namespace fleet {

/// What resources/watch/kernel-log.sh prints.
struct KernelLogExcerpt {
    using SinceBoot = std::chrono::microseconds;

    struct Line {
        SinceBoot time{};
        qint64 count = 1;
        QString text;
    };

    QString bootId;
    SinceBoot uptime{};
    QList<Line> lines;
};

/// Nothing unless it is whole. What a login script prints before it is passed over.
std::optional<KernelLogExcerpt> readKernelLogExcerpt(const QByteArray &output);

/// As dmesg writes it: `12.000345`.
QString secondsText(KernelLogExcerpt::SinceBoot time);

/// The GPUs in the output of `nvidia-smi -q -x`.
QList<WatchedPart> gpuPartsIn(const QString &query);

} // namespace fleet
