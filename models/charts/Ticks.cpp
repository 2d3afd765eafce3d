#include "models/charts/Ticks.h"

#include "models/base/TimeText.h"

#include <QDateTime>

namespace fleet {
namespace {

QDateTime localOf(Instant at) {
    return QDateTime::fromMSecsSinceEpoch(at.time_since_epoch().count());
}

Instant instantOf(const QDateTime &time) {
    return Instant(Duration(time.toMSecsSinceEpoch()));
}

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (decade * factor >= least * (1 - 1e-9)) {
            return decade * factor;
        }
    }
    return decade * 10;
}

} // namespace

ValueTicks valueTicks(double low, double high, const QString &unit, int most) {
    const double magnitude = std::max(std::abs(low), std::abs(high));
    const ShownUnit shown = shownUnit(unit, magnitude);
    const bool isWhole = unit.isEmpty() || unit == u"lanes";
    if (unit == u"%" && low >= 0 && high <= 100) {
        return {0, 100, most >= 4 ? 25.0 : 50.0, shown};
    }
    if (isWhole) {
        low = std::min(low, 0.0);
    }
    if (const double lack = std::max(magnitude * 0.1, 1.0) - (high - low); lack > 0) {
        const double lower = low >= 0 ? std::max(low - (lack / 2), 0.0) : low - (lack / 2);
        high += lack - (low - lower);
        low = lower;
    }
    const double least = (high - low) / shown.divisor / std::max(most, 1);
    const double step = roundStep(isWhole ? std::max(least, 1.0) : least) * shown.divisor;
    return {std::floor(low / step) * step, std::ceil(high / step) * step, step, shown};
}

QList<TimeTick> timeTicks(TimeSpan span, int most) {
    static constexpr Duration kSteps[] = {1s,    2s,    5s, 10s, 15s, 30s, 1min, 2min, 5min,    10min,
                                          15min, 30min, 1h, 2h,  3h,  6h,  12h,  24h,  24h * 2, 24h * 7};
    const Duration least = span.length() / std::max(most, 1);
    const auto *found = std::ranges::lower_bound(kSteps, least);
    const Duration step = found != std::end(kSteps) ? *found : Duration(24h * 7) * ((least / (24h * 7)) + 1);
    const auto offsetAt = [](Instant at) { return std::chrono::seconds(localOf(at).offsetFromUtc()); };
    QList<TimeTick> ticks;
    const Duration offset = offsetAt(span.from);
    for (Instant grid = span.from - ((span.from.time_since_epoch() + offset) % step); grid <= span.to; grid += step) {
        // Past a change to or from summer time, a tick keeps to the round hour of the new offset.
        const Instant at = step > 1h ? grid + offset - offsetAt(grid) : grid;
        const QDateTime local = localOf(at);
        const char *format = step < 1min ? "HH:mm:ss" : "HH:mm";
        if (span.contains(at)) {
            ticks.append({at, local.toString(local.time() == QTime(0, 0) ? "d MMM" : format)});
        }
    }
    return ticks;
}

QString momentText(Instant at, Instant now) {
    const QDateTime local = localOf(at);
    return local.date() == localOf(now).date() ? local.toString("HH:mm:ss t") : localTimeText(at);
}

Result<Instant> parseMoment(const QString &text, Instant now) {
    const QDateTime today = localOf(now);
    QString typed = text.trimmed();
    if (const QString zone = u' ' + today.timeZoneAbbreviation(); typed.endsWith(zone, Qt::CaseInsensitive)) {
        typed.chop(zone.size()); // As momentText() writes it.
    }
    if (const auto ago = parseDuration(typed)) {
        return now - *ago;
    }
    for (const char *format : {"H:mm", "H:mm:ss"}) {
        if (const QTime time = QTime::fromString(typed, format); time.isValid()) {
            return instantOf(QDateTime(today.date().addDays(time > today.time() ? -1 : 0), time));
        }
    }
    if (const QDateTime time = QDateTime::fromString(typed.replace(u' ', u'T'), Qt::ISODateWithMs); time.isValid()) {
        if (instantOf(time) <= now) {
            return instantOf(time);
        }
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is still to come.").arg(text.left(60)),
                     Tr::tr("Give a time before %1.").arg(localTimeText(now))};
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a time.").arg(text.left(60)),
                 Tr::tr("Write 02:10, 2026-03-01 02:10, or 30m for thirty minutes ago.")};
}

} // namespace fleet
