#include "models/judges/PciAddress.h"

#include <QRegularExpression>

namespace fleet {

QString findPciAddress(QStringView text) {
    // Not after a dash or a digit, where the year of a date or the end of a time would pass for a domain.
    static const QRegularExpression kAddress(
        R"((?<![-[:xdigit:]])([[:xdigit:]]{4,8}):([[:xdigit:]]{2}:[[:xdigit:]]{2})(\.[0-7])?(?![[:xdigit:]]))");
    const auto match = kAddress.match(text.toString());
    if (!match.hasMatch()) {
        return {};
    }
    const QString domain = QString::number(match.captured(1).toUInt(nullptr, 16), 16).rightJustified(4, u'0');
    const QString function = match.captured(3);
    return domain + u':' + match.captured(2).toLower() + (function.isEmpty() ? QString(".0") : function);
}

} // namespace fleet
