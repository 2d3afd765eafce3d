#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/Systems.h"

namespace fleet {

/// Cumulus Linux 5, in the schemas before and from 5.15.
std::unique_ptr<Switch> makeNvueSwitch(SystemAccess &access, const SystemSetting &system);
std::unique_ptr<Switch> makeEapiSwitch(SystemAccess &access, const SystemSetting &system);

/// Reads `10,20-22`, up to 4,096 of them.
inline QStringList expandedNumbers(const QString &list) {
    constexpr int kMost = 4096;
    QStringList numbers;
    for (const QString &part : list.split(u',', Qt::SkipEmptyParts)) {
        const int last = std::min(part.section(u'-', -1).toInt(), kMost);
        for (int each = std::max(1, part.section(u'-', 0, 0).toInt()); each <= last && numbers.size() < kMost; ++each) {
            numbers.append(QString::number(each));
        }
    }
    return numbers;
}

} // namespace fleet
