#include "backends/ipmi/IpmiText.h"

#include "models/base/Text.h"

#include <QRegularExpression>

namespace fleet {

TextMap ipmiFields(const QString &text) {
    TextMap fields;
    for (const QString &line : text.split(u'\n')) {
        if (const QString name = line.section(u':', 0, 0).trimmed(); line.contains(u':') && !fields.contains(name)) {
            fields.insert(name, line.section(u':', 1).trimmed());
        }
    }
    return fields;
}

Readings ipmiSensors(const QString &text) {
    static const TextMap kUnits{{"degrees C", "°C"}, {"Watts", "W"}, {"Volts", "V"}, {"Amps", "A"}, {"percent", "%"}};
    static const QMap<QString, Health> kStates{
        {"ok", Health::Ok}, {"nc", Health::Degraded}, {"cr", Health::Failed}, {"nr", Health::Failed}};
    static const QRegularExpression kInlet("inlet|ambient|intake", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kWhole("sys|total|consum|node|chassis|meter",
                                           QRegularExpression::CaseInsensitiveOption);
    Readings readings;
    for (const QString &line : text.split(u'\n')) {
        QStringList cells = line.split(u'|');
        std::ranges::transform(cells, cells.begin(), [](const QString &cell) { return cell.trimmed(); });
        if (cells.size() < 10 || cells[2] == u"discrete") {
            continue;
        }
        const Sensor sensor{cells[0],
                            kUnits.value(cells[2], cells[2]),
                            parseDecimal(cells[1]),
                            parseDecimal(cells[7]),
                            parseDecimal(cells[8]),
                            kStates.value(cells[3].right(2))};
        readings.sensors.append(sensor);
        if (sensor.unit == u"°C" && !readings.inletCelsius && sensor.name.contains(kInlet)) {
            readings.inletCelsius = sensor.reading;
        } else if (sensor.unit == u"W" && !readings.powerWatts && sensor.name.contains(kWhole)) {
            readings.powerWatts = sensor.reading;
        }
    }
    return readings;
}

QList<LogEntry> ipmiLog(const QString &text) {
    static const QRegularExpression kGrave(
        "uncorrectable|non-recoverable|(?<!non-)critical|fail|fault|ierr|thermal trip|fatal",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kWorrying("correctable|non-critical|predictive|lost|degraded|throttl",
                                              QRegularExpression::CaseInsensitiveOption);
    // These are filed under sensors with grave names, such as "Critical Interrupt".
    static const QRegularExpression kSurvived(R"(predictive|(?<![\w-])correctable)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kNotSurvived("uncorrectable", QRegularExpression::CaseInsensitiveOption);
    QList<LogEntry> entries;
    for (const QString &line : text.split(u'\n')) {
        const QStringList cells = line.split(u',');
        if (cells.size() < 2) {
            continue;
        }
        // Some OEM records have no time.
        const bool hasTime = cells.size() > 3;
        const QString message = cells.mid(hasTime ? 3 : 1).join(", ").simplified();
        Health severity = message.contains(kWorrying) ? Health::Degraded : Health::Ok;
        const bool isSurvived = message.contains(kSurvived) && !message.contains(kNotSurvived);
        severity = message.contains(kGrave) && !isSurvived ? Health::Failed : severity;
        entries.append({"SEL", hasTime ? cells.mid(1, 2).join(u' ').simplified() : QString(),
                        message.contains(u"Deasserted") ? Health::Ok : severity, message, cells[0].trimmed()});
    }
    return entries;
}

SignalReport ipmiVitals(const Readings &readings) {
    SignalReport report;
    for (const auto &[metric, value] :
         {std::pair(Metric::Power, readings.powerWatts), {Metric::InletTemperature, readings.inletCelsius}}) {
        if (value) {
            report.measures.append({metric, -1, *value});
        }
    }
    for (const Sensor &sensor : readings.sensors) {
        if (sensor.reading && sensor.health != Health::Unknown && report.parts.size() < SignalReport::kMaxParts) {
            const bool isFan = sensor.unit == u"RPM";
            report.measures.append({isFan ? Metric::FanFault : Metric::SensorFault,
                                    static_cast<qint16>(report.parts.size()),
                                    sensor.health > (isFan ? Health::Ok : Health::Degraded) ? 1.0 : 0.0});
            // Names repeat, such as one "Temp" for each CPU, and a good one must not hide a bad one.
            QString name = sensor.name;
            for (int nth = 2; std::ranges::count(report.parts, name, &WatchedPart::id) > 0; ++nth) {
                name = sensor.name + u' ' + number(nth);
            }
            report.parts.append({name, name});
        }
    }
    return report;
}

} // namespace fleet
