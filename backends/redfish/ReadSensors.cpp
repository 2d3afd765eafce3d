#include "backends/redfish/RedfishReader.h"
#include "models/base/Text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace fleet::redfish {
namespace {

constexpr qsizetype kKeptLogEntries = 200;
constexpr qsizetype kLinkedEntriesPerLog = 20;
const QString kCelsius = QStringLiteral("°C");

QString unitOf(const Resource &sensor) {
    static const TextMap kByType{{"Temperature", kCelsius}, {"Power", "W"},        {"Voltage", "V"},
                                 {"Current", "A"},          {"Rotational", "RPM"}, {"Percent", "%"},
                                 {"LiquidFlowLPM", "L/min"}};
    static const TextMap kByUnit{
        {"Cel", kCelsius}, {"C", kCelsius}, {"Watts", "W"}, {"Percent", "%"}, {"{rev}/min", "RPM"}};
    const QString unit = sensor.text(u"ReadingUnits");
    return kByType.value(sensor.text(u"ReadingType"), kByUnit.value(unit, unit));
}

void add(QList<Sensor> &sensors, const Resource &source, QStringView reading, const QString &unit) {
    if (source.isAbsent()) {
        return;
    }
    const auto limit = [&source](QStringView current, QStringView legacy) {
        const auto value = source.number(current) ? source.number(current) : source.number(legacy);
        return value > 0 ? value : std::nullopt; // Firmware writes 0 for "no limit".
    };
    sensors.append({.name = source.firstText({u"Name", u"FanName", u"Id"}),
                    .unit = unit,
                    .reading = source.number(reading),
                    .upperWarning = limit(u"Thresholds/UpperCaution/Reading", u"UpperThresholdNonCritical"),
                    .upperCritical = limit(u"Thresholds/UpperCritical/Reading", u"UpperThresholdCritical"),
                    .health = source.health()});
}

/// The room's air is the coolest of what is called an inlet. PhysicalContext cannot be trusted to say.
std::optional<double> inletOf(const QList<Sensor> &sensors) {
    static const QRegularExpression kInlet("^(?!.*(coolant|liquid)).*(inlet|intake|ambient)",
                                           QRegularExpression::CaseInsensitiveOption);
    std::optional<double> coolest;
    for (const Sensor &sensor : sensors) {
        if (sensor.reading && sensor.unit == kCelsius && kInlet.match(sensor.name).hasMatch()) {
            coolest = std::min(*sensor.reading, coolest.value_or(*sensor.reading));
        }
    }
    return coolest;
}

std::optional<double> drawOf(const Resources &metrics, const Resources &powers, const QList<Sensor> &sensors) {
    for (const Resource &metric : metrics) {
        if (const auto watts = metric.number(u"PowerWatts/Reading")) {
            return watts;
        }
    }
    for (const Resource &power : powers) {
        if (const auto watts = power.items(u"PowerControl").value(0).number(u"PowerConsumedWatts")) {
            return watts;
        }
    }
    for (const Sensor &sensor : sensors) {
        if (sensor.reading && sensor.unit == u"W" && sensor.name.contains(u"system", Qt::CaseInsensitive)) {
            return sensor.reading;
        }
    }
    return std::nullopt;
}

/// The first page and the last, since logs differ in which end is new.
Result<Resources> endsOfLog(Collections &collections, const Resource &firstPage, Stop stop) {
    Resources entries = firstPage.items(u"Members");
    if (const qint64 count = firstPage.value(u"Members@odata.count").toInteger();
        count > entries.size() && !entries.isEmpty()) {
        const QString lastPage =
            firstPage.uri + "?$skip=" + number(std::max<qint64>(entries.size(), count - entries.size()));
        FLEET_ASSIGN(const Resources last, collections.fetch({lastPage}, OnError::Skip, stop));
        if (const Resources more = last.value(0).items(u"Members"); more.value(0).body != entries.front().body) {
            entries += more;
        }
    }
    if (entries.isEmpty() || entries.front().body.size() > 1) {
        return entries;
    }
    QStringList links;
    for (const Resource &entry : entries.mid(std::max<qsizetype>(0, entries.size() - kLinkedEntriesPerLog))) {
        links.append(entry.uri);
    }
    return collections.fetch(links, OnError::Skip, stop);
}

} // namespace

Result<Readings> RedfishReader::readSensors(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    Collections &collections = m_explorer.collections;
    const Resources chassis = machine.enclosuresFirst();
    FLEET_ASSIGN(const Resources thermals, collections.fetch(linksOf(chassis, u"Thermal"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources powers, collections.fetch(linksOf(chassis, u"Power"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources metrics,
                 collections.fetch(linksOf(chassis, u"EnvironmentMetrics"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources sensors, collections.members(linksOf(chassis, u"Sensors"), OnError::Skip, stop));

    QList<Sensor> all;
    for (const Resource &thermal : thermals) {
        for (const Resource &temperature : thermal.items(u"Temperatures")) {
            add(all, temperature, u"ReadingCelsius", kCelsius);
        }
        for (const Resource &fan : thermal.items(u"Fans")) {
            add(all, fan, u"Reading", unitOf(fan));
        }
    }
    for (const Resource &power : powers) {
        for (const Resource &voltage : power.items(u"Voltages")) {
            add(all, voltage, u"ReadingVolts", "V");
        }
    }
    const qsizetype legacyCount = all.size();
    for (const Resource &sensor : sensors) {
        add(all, sensor, u"Reading", unitOf(sensor));
    }

    Readings readings{
        .powerWatts = drawOf(metrics, powers, all), .inletCelsius = inletOf(all), .sensors = all.first(legacyCount)};
    // Many BMCs give a sensor in both the old form and the new.
    for (const Sensor &sensor : all.sliced(legacyCount)) {
        if (std::ranges::none_of(all.first(legacyCount),
                                 [&sensor](const Sensor &old) { return old.name == sensor.name; })) {
            readings.sensors.append(sensor);
        }
    }
    return readings;
}

Result<QList<LogEntry>> RedfishReader::readLogs(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    Collections &collections = m_explorer.collections;
    // A GPU's Xid log hangs off a chassis of its own.
    const Resources owners =
        Resources{machine.host, machine.manager} + machine.baseboards + machine.chassis + machine.otherChassis;
    FLEET_ASSIGN(Resources services, collections.members(linksOf(owners, u"LogServices"), OnError::Skip, stop));
    static const QRegularExpression kNotEvents("dump|journal|postcode|hostlogger|audit",
                                               QRegularExpression::CaseInsensitiveOption);
    services.removeIf([](const Resource &service) { return kNotEvents.match(service.text(u"Id")).hasMatch(); });
    FLEET_ASSIGN(const Resources pages, collections.fetch(linksOf(services, u"Entries"), OnError::Skip, stop));

    QList<std::pair<QDateTime, LogEntry>> dated;
    for (const Resource &page : pages) {
        FLEET_ASSIGN(const Resources entries, endsOfLog(collections, page, stop));
        const auto service =
            std::ranges::find(services, page.uri, [](const Resource &one) { return one.link(u"Entries"); });
        for (const Resource &entry : entries) {
            dated.append({QDateTime::fromString(entry.text(u"Created"), Qt::ISODate),
                          {service->text(u"Id"), entry.text(u"Created"), healthFrom(entry.text(u"Severity")),
                           entry.firstText({u"Message", u"Name"}).left(1000), entry.text(u"MessageId").left(200)}});
        }
    }
    // What is wrong is kept before what is merely recent: a BMC's clock can be years out.
    std::ranges::stable_sort(dated, std::greater(), [](const auto &entry) {
        return std::pair(entry.second.severity > Health::Ok, entry.first);
    });
    QList<LogEntry> log;
    for (const auto &[time, entry] : dated.mid(0, kKeptLogEntries)) {
        log.append(entry);
    }
    return log;
}

} // namespace fleet::redfish
