#include "models/fleet/RackSpace.h"

#include "models/base/Text.h"

#include <QRegularExpression>

#include <set>

namespace fleet {

std::optional<Footprint> Footprint::of(const Device &device, const DeviceType &type) {
    if (!device.place.position) {
        return std::nullopt;
    }
    const double bottom = *device.place.position;
    return Footprint{bottom, bottom + type.heightUnits.value_or(0.5), device.place.face,
                     type.isFullDepth.value_or(false)};
}

std::optional<QList<int>> parseUnitList(const QString &text) {
    static const QRegularExpression kDash(R"(\s*[-–]\s*)");
    static const QRegularExpression kSeparators(R"([,;\s\[\]]+)");
    static const QRegularExpression kRange(R"(^[Uu]?(\d{1,3})(?:-[Uu]?(\d{1,3}))?$)");
    std::set<int> units;
    for (const QString &part : QString(text).replace(kDash, "-").split(kSeparators, Qt::SkipEmptyParts)) {
        const auto range = kRange.match(part);
        if (!range.hasMatch()) {
            return std::nullopt;
        }
        const int first = range.captured(1).toInt();
        const int last = range.hasCaptured(2) ? range.captured(2).toInt() : first;
        for (int unit = std::min(first, last); unit <= std::max(first, last); ++unit) {
            units.insert(unit);
        }
    }
    return QList<int>(units.begin(), units.end());
}

QString unitListText(const QList<int> &units) {
    QStringList ranges;
    for (qsizetype index = 0; index < units.size(); ++index) {
        const int first = units[index];
        while (index + 1 < units.size() && units[index + 1] == units[index] + 1) {
            ++index;
        }
        ranges.append(first == units[index] ? number(first) : QString("%1-%2").arg(first).arg(units[index]));
    }
    return ranges.join(", ");
}

} // namespace fleet
