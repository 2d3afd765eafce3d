#include "models/collectors/KernelLog.h"

#include "models/judges/GpuReport.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace fleet {
namespace {

using SinceBoot = KernelLogExcerpt::SinceBoot;

constexpr qint64 kMicrosASecond = 1'000'000;

SinceBoot timeOf(QStringView seconds, const QString &fraction) {
    return SinceBoot((seconds.toLongLong() * kMicrosASecond) + fraction.leftJustified(6, u'0', true).toLongLong());
}

} // namespace

std::optional<KernelLogExcerpt> readKernelLogExcerpt(const QByteArray &output) {
    static const QRegularExpression kUptime(R"(^(\d{1,10})\.(\d{1,9})(?: [\d.]+)?$)");
    static const QRegularExpression kLine(R"(^(\d{1,15}) \[ *(\d{1,10})\.(\d{1,9})\] +)");
    const QString text = QString::fromUtf8(output);
    KernelLogExcerpt excerpt;
    bool hasBegun = false;
    for (const QStringView untrimmed : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const QString line = untrimmed.trimmed().toString();
        if (!hasBegun) {
            const auto uptime = kUptime.match(line);
            hasBegun = uptime.hasMatch() && !excerpt.bootId.isEmpty();
            if (hasBegun) {
                excerpt.uptime = timeOf(uptime.capturedView(1), uptime.captured(2));
            } else {
                excerpt.bootId = line.right(64);
            }
        } else if (line == u"@@fleet end") {
            return excerpt;
        } else if (const auto head = kLine.match(line); head.hasMatch()) {
            excerpt.lines.append({timeOf(head.capturedView(2), head.captured(3)),
                                  std::max<qint64>(1, head.capturedView(1).toLongLong()),
                                  line.mid(head.capturedEnd(), SignalReport::kMaxLineLength)});
        }
    }
    return std::nullopt;
}

QString secondsText(SinceBoot time) {
    return QString("%1.%2").arg(time.count() / kMicrosASecond).arg(time.count() % kMicrosASecond, 6, 10, QChar(u'0'));
}

QList<WatchedPart> gpuPartsIn(const QString &query) {
    QList<WatchedPart> parts;
    for (const GpuState &gpu : readGpuReport(query).gpus.mid(0, SignalReport::kMaxParts)) {
        const QString label = QString("GPU %1").arg(gpu.index);
        parts.append({gpu.uuid.isEmpty() ? label : gpu.uuid, label, gpu.address, gpu.model, gpu.module, gpu.serial});
    }
    return parts;
}

} // namespace fleet
