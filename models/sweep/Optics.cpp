#include "models/sweep/Examination.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

/// One thing that a module measures, with the limits that the module itself gives.
struct Gauge {
    QList<double> lanes;
    std::optional<double> low;
    std::optional<double> high;
};

/// No light at all, which tools write as -inf or -40 dBm.
constexpr double kDark = -40;

/// "0.7943 mW / -1.00 dBm", or "35.00 degrees C / 95.00 degrees F".
std::optional<double> readEthtoolValue(const QString &value) {
    if (!value.endsWith(u"dBm")) {
        return value.contains(u"degrees C") ? readLeadingNumber(value) : std::nullopt;
    }
    return value.contains(u"-inf") ? kDark : readLeadingNumber(value.section(u'/', -1));
}

Gauge readEthtool(const TextMap &values, const QRegularExpression &reading, const QString &limit) {
    Gauge gauge{{},
                readEthtoolValue(values.value(limit + " low alarm threshold")),
                readEthtoolValue(values.value(limit + " high alarm threshold"))};
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (const auto value = readEthtoolValue(*entry); value && entry.key().contains(reading)) {
            gauge.lanes.append(*value);
        }
    }
    return gauge;
}

/// "0.8,0.6,0.9,-14.2 [-11.1..4.0]"
Gauge readMlxlink(const QString &value) {
    const QString limits = value.section(u'[', 1).section(u']', 0, 0);
    Gauge gauge{{}, parseDecimal(limits.section("..", 0, 0)), parseDecimal(limits.section("..", 1))};
    for (const QString &lane : value.section(u'[', 0, 0).split(u',')) {
        if (const auto reading = lane.contains(u"-inf") ? kDark : readLeadingNumber(lane)) {
            gauge.lanes.append(*reading);
        }
    }
    return gauge;
}

struct Quantity {
    const char *label;
    const char *unit;
    double margin; ///< Nearer to a limit than this warns.
    const char *mlxlinkName;
    const char *ethtoolLimit;
    QRegularExpression ethtoolName;
};

void examineGauge(Examination &exam, const QString &part, const Quantity &quantity, Gauge gauge) {
    const QString label = Tr::tr(quantity.label);
    const QString remedy =
        Tr::tr("Clean both ends of the fibre and check the far transmitter, then replace the module.");
    // A module that measures nothing gives equal limits.
    if (!gauge.low || !gauge.high || *gauge.low >= *gauge.high) {
        return;
    }
    const double low = *gauge.low;
    const double high = *gauge.high;
    // The link is up, so a dark lane is one that it does not use, as on a split cable.
    if (gauge.lanes.removeIf([](double reading) { return reading <= kDark; }) > 0) {
        exam.warn(part, Tr::tr("The module of %1 has a lane with no %2.").arg(part, label), remedy);
    }
    const auto roomOf = [low, high](double reading) { return std::min(reading - low, high - reading); };
    const auto worst = std::ranges::min_element(gauge.lanes, {}, roomOf);
    if (worst == gauge.lanes.end() || roomOf(*worst) >= quantity.margin) {
        return;
    }
    const bool isOutside = roomOf(*worst) < 0;
    const QString text = isOutside ? Tr::tr("The module of %1 has a %2 of %3 %4, outside its limits of %5 and %6.")
                                   : Tr::tr("The module of %1 has a %2 of %3 %4, close to its limits of %5 and %6.");
    exam.judgement.find(isOutside ? TestVerdict::Fail : TestVerdict::Warn,
                        text.arg(part, label, number(*worst), QString(quantity.unit), number(low), number(high)), part,
                        remedy);
}

} // namespace

void examineOptics(Examination &exam, const QString &part, const SweepSection &section) {
    static const Quantity kQuantities[] = {
        {QT_TRANSLATE_NOOP("Fleet", "received power"), "dBm", 1, "Rx Power Current [dBm]", "Laser rx power",
         QRegularExpression("^(?:Receiver signal|Rcvr signal)")},
        {QT_TRANSLATE_NOOP("Fleet", "transmitted power"), "dBm", 1, "Tx Power Current [dBm]", "Laser output power",
         QRegularExpression("^(?:Laser output power$|Transmit avg optical power)")},
        {QT_TRANSLATE_NOOP("Fleet", "temperature"), "°C", 5, "Temperature [C]", "Module temperature",
         QRegularExpression("^Module temperature$")},
    };
    const TextMap values = section.values();
    for (const Quantity &quantity : kQuantities) {
        examineGauge(exam, part, quantity,
                     values.contains(quantity.mlxlinkName)
                         ? readMlxlink(values.value(quantity.mlxlinkName))
                         : readEthtool(values, quantity.ethtoolName, quantity.ethtoolLimit));
    }
}

} // namespace fleet
