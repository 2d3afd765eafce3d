#include "models/fleet/Maintenance.h"

#include "models/base/TimeText.h"

#include <QDateTime>

namespace fleet {

std::span<const EnumEntry<MaintenanceState>> entriesOf(MaintenanceState /*tag*/) {
    static constexpr EnumEntry<MaintenanceState> kEntries[] = {
        {MaintenanceState::Planned, "planned", QT_TRANSLATE_NOOP("Fleet", "Planned")},
        {MaintenanceState::Approved, "approved", QT_TRANSLATE_NOOP("Fleet", "Approved")},
        {MaintenanceState::Declined, "declined", QT_TRANSLATE_NOOP("Fleet", "Declined")},
        {MaintenanceState::Cancelled, "cancelled", QT_TRANSLATE_NOOP("Fleet", "Cancelled")},
    };
    return kEntries;
}

Result<TimeWindow> TimeWindow::parse(const QString &text) {
    const QDateTime start = QDateTime::fromString(text.section(u'/', 0, 0).trimmed().replace(u' ', u'T'), Qt::ISODate);
    const auto length = parseDuration(text.section(u'/', 1).trimmed());
    if (!start.isValid() || !length || *length < 1min || *length > 24h * 14) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a window of time.").arg(text),
                     Tr::tr("Write START/LENGTH, such as 2027-03-01 02:00/4h, of a minute to 14 days.")};
    }
    const Instant from{Duration(start.toMSecsSinceEpoch())};
    return TimeWindow{from, from + *length};
}

QString TimeWindow::text() const {
    return isoTimeText(from) + u'/' + durationText(to - from);
}

} // namespace fleet
