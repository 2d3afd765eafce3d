#include "models/base/TimeText.h"

#include "models/base/Text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>
#include <ctime>

namespace fleet {
namespace {

struct Unit {
    const char *suffix;
    Duration length;
};
constexpr Unit kUnits[] = {{"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}};
constexpr Duration kLongest = 24h * 3650;

QDateTime utcOf(Instant instant) {
    return QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count(), Qt::UTC);
}

} // namespace

Result<Duration> parseDuration(const QString &text) {
    static const QRegularExpression kForm(R"(^(\d{1,12}(?:\.\d+)?) ?([a-z]+)$)");
    const auto match = kForm.match(text.trimmed().toLower());
    for (const Unit &unit : kUnits) {
        const double milliseconds = match.captured(1).toDouble() * static_cast<double>(unit.length.count());
        if (match.captured(2) == QLatin1String(unit.suffix) && milliseconds <= static_cast<double>(kLongest.count())) {
            return Duration(std::llround(milliseconds));
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a duration of ten years or less.").arg(text),
                 Tr::tr("Write a number and s, m, h or d, such as 30m.")};
}

QString durationText(Duration duration) {
    for (const Unit &unit : kUnits) {
        if (duration >= unit.length && duration % unit.length == 0ms) {
            return number(duration / unit.length) + QLatin1String(unit.suffix);
        }
    }
    return QStringLiteral("0s");
}

QString roughDurationText(Duration duration) {
    if (duration < 1min) {
        return Tr::tr("%1 s").arg(std::max(duration, 0ms) / 1s);
    }
    if (duration < 2h) {
        return Tr::tr("%1 min").arg(duration / 1min);
    }
    return duration < 48h ? Tr::tr("%1 h").arg(duration / 1h) : Tr::tr("%1 d").arg(duration / 24h);
}

QString ageText(Instant then, Instant now) {
    return then == Instant{} ? Tr::tr("never") : Tr::tr("%1 ago").arg(roughDurationText(now - then));
}

QString localTimeText(Instant instant) {
    //: The format of every date and time; "t" is the zone. See QDateTime::toString().
    QString format = Tr::tr("yyyy-MM-dd HH:mm:ss t");
    // Qt has the zone's file looked at again for each local time, which takes ten times as long as all the rest.
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
    std::tm local{};
    if (localtime_r(&seconds, &local) == nullptr) {
        return {};
    }
    return utcOf(instant + std::chrono::seconds(local.tm_gmtoff))
        .toString(format.replace(u't', u'\'' + QString::fromLocal8Bit(local.tm_zone) + u'\''));
}

QString isoTimeText(Instant instant) {
    return utcOf(instant).toString(Qt::ISODateWithMs);
}

} // namespace fleet
