#include "models/base/Versions.h"

#include "models/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

/// From the first digit on: vendors put words such as `v` or `BIOS Date` in front.
QStringView versionPart(QStringView text) {
    return {std::ranges::find_if(text, [](QChar character) { return character.isDigit(); }), text.end()};
}

} // namespace

bool isOlderVersion(const QString &version, const QString &baseline) {
    // With two digits in every field, the order of the text is that of the numbers, hexadecimal or not.
    static const QRegularExpression kPairs(R"(^[[:xdigit:]]{2}(?:\.[[:xdigit:]]{2}){1,7}$)");
    if (version.contains(kPairs) && baseline.contains(kPairs)) {
        return version.compare(baseline, Qt::CaseInsensitive) < 0;
    }
    return compareNaturally(versionPart(version), versionPart(baseline)) < 0;
}

} // namespace fleet
