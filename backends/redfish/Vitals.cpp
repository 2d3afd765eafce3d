#include "backends/redfish/Vitals.h"

#include <QRegularExpression>

namespace fleet::redfish {
namespace {

class ReportWriter {
public:
    void add(Metric metric, std::optional<double> value, const QString &part = {}) {
        if (!value || !std::isfinite(*value)) {
            return;
        }
        auto row = static_cast<qint16>(std::ranges::find(report.parts, part, &WatchedPart::id) - report.parts.begin());
        if (part.isEmpty()) {
            row = -1;
        } else if (row >= SignalReport::kMaxParts) {
            return;
        } else if (row == report.parts.size()) {
            report.parts.append({.id = part, .label = part});
        }
        // One thing that a BMC lists twice counts once, at its worst.
        const auto known = std::ranges::find_if(
            report.measures, [&](const Measure &one) { return one.metric == metric && one.part == row; });
        if (known == report.measures.end()) {
            report.measures.append({metric, row, *value});
        } else if (traitsOf(metric).kind == MetricKind::Flag) {
            known->value = std::max(known->value, *value);
        }
    }

    void addHealth(Metric metric, Health health, const QString &part, Health worstWell = Health::Ok) {
        if (health != Health::Unknown && !part.isEmpty()) {
            add(metric, health > worstWell ? 1 : 0, part);
        }
    }

    SignalReport report{.source = SignalSource::Bmc};
};

/// Some firmware gives every member one name.
QString nameAmong(const Resource &member, const Resources &all) {
    const QString name = member.firstText({u"Name", u"Id", u"MemberId"});
    const auto isNamesake = [&](const Resource &other) {
        return other.text(u"Name") == name &&
               other.firstText({u"Id", u"MemberId"}) != member.firstText({u"Id", u"MemberId"});
    };
    return std::ranges::any_of(all, isNamesake) ? name + u' ' + member.firstText({u"Id", u"MemberId"}) : name;
}

void addMembers(ReportWriter &writer, Metric metric, const Resources &members) {
    for (const Resource &member : members) {
        if (!member.isAbsent()) {
            writer.addHealth(metric, member.health(), nameAmong(member, members));
        }
    }
}

bool isFan(const Sensor &sensor) {
    static const QRegularExpression kFan("fan|pump", QRegularExpression::CaseInsensitiveOption);
    return sensor.unit == u"RPM" || (sensor.unit == u"%" && sensor.name.contains(kFan));
}

/// Of the loop that the servers are on. A cooling unit's primary side is the building's.
std::optional<Metric> coolantMetricOf(const Sensor &sensor) {
    static const QRegularExpression kLiquid("secondary|coolant|liquid", QRegularExpression::CaseInsensitiveOption);
    const QString name = sensor.name.toLower();
    if (name.contains(u"primary") || name.contains(u"delta")) {
        return std::nullopt;
    }
    if (sensor.unit == u"L/min") {
        return Metric::CoolantFlow;
    }
    if (sensor.unit != u"°C" || !name.contains(kLiquid)) {
        return std::nullopt;
    }
    return name.contains(u"return") || name.contains(u"outlet") ? Metric::CoolantReturn : Metric::CoolantSupply;
}

} // namespace

Result<VitalsReader::Places> VitalsReader::findPlaces(Stop stop) {
    Collections &collections = m_explorer.collections;
    const auto follow = [&](const Resources &owners, QStringView link) {
        return collections.fetch(linksOf(owners, link), OnError::Fail, stop);
    };
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    const Resources own = machine.enclosuresFirst();
    const Resources all = own + machine.otherChassis;
    FLEET_ASSIGN(const Resources thermals, collections.fetch(linksOf(all, u"ThermalSubsystem"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources powerSystems, collections.fetch(linksOf(own, u"PowerSubsystem"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources cooling, follow({root}, u"ThermalEquipment"));
    FLEET_ASSIGN(const Resources units, collections.members(linksOf(cooling, u"CDUs"), OnError::Fail, stop));
    FLEET_ASSIGN(const Resources distribution, follow({root}, u"PowerEquipment"));
    FLEET_ASSIGN(const Resources feeds,
                 collections.members(linksOf(distribution, u"RackPDUs") + linksOf(distribution, u"PowerShelves"),
                                     OnError::Skip, stop));
    FLEET_ASSIGN(const Resources detections, follow(thermals + units, u"LeakDetection"));

    // A tray has dozens of chassis, nearly all with nothing in these.
    const auto filled = [&](const QStringList &uris) -> Result<QStringList> {
        FLEET_ASSIGN(const Resources lists, collections.fetch(uris, OnError::Skip, stop));
        QStringList kept;
        for (const Resource &list : lists) {
            if (!list.items(u"Members").isEmpty()) {
                kept.append(list.uri);
            }
        }
        return kept;
    };
    Places places{.supplies = linksOf(powerSystems + feeds, u"PowerSupplies"),
                  .powers = linksOf(own, u"Power"),
                  .meters = linksOf(feeds, u"Metrics")};
    FLEET_ASSIGN(places.leakDetectors, filled(linksOf(all + detections, u"LeakDetectors")));
    FLEET_ASSIGN(places.fans, filled(linksOf(thermals, u"Fans") + linksOf(thermals + units, u"Pumps")));
    return places;
}

Result<SignalReport> VitalsReader::read(const Readings &readings, Stop stop) {
    if (!m_places) {
        FLEET_ASSIGN(m_places, findPlaces(stop));
    }
    const Places places = *m_places;
    Collections &collections = m_explorer.collections;
    FLEET_ASSIGN(const Resources detectors, collections.members(places.leakDetectors, OnError::Skip, stop));
    FLEET_ASSIGN(Resources supplies, collections.members(places.supplies, OnError::Skip, stop));
    FLEET_ASSIGN(const Resources fans, collections.members(places.fans, OnError::Skip, stop));
    FLEET_ASSIGN(const Resources powers, collections.fetch(places.powers, OnError::Skip, stop));
    FLEET_ASSIGN(const Resources meters, collections.fetch(places.meters, OnError::Skip, stop));

    ReportWriter writer;
    for (const Resource &detector : detectors) { // One that is unavailable gives nothing, which is noticed as silence.
        writer.addHealth(Metric::Leak, healthFrom(detector.text(u"DetectorState")), nameAmong(detector, detectors));
    }
    const std::optional<double> metered = meters.value(0).number(u"PowerWatts/Reading");
    writer.add(Metric::Power, metered ? metered : readings.powerWatts);
    writer.add(Metric::InletTemperature, readings.inletCelsius);
    for (const Resource &power : powers) {
        const auto capacity = power.items(u"PowerControl").value(0).number(u"PowerCapacityWatts");
        writer.add(Metric::PowerCapacity, capacity > 0 ? capacity : std::nullopt);
        supplies += places.supplies.isEmpty() ? power.items(u"PowerSupplies") : Resources();
    }
    addMembers(writer, Metric::PsuFault, supplies);
    addMembers(writer, Metric::FanFault, fans);

    // A report has room for only so many parts, and one that has been bad must be seen to recover.
    QList<Sensor> sensors = readings.sensors;
    for (const Sensor &sensor : std::as_const(sensors)) {
        if (sensor.health > Health::Ok && m_everBad.size() < SignalReport::kMaxParts) {
            m_everBad.insert(sensor.name);
        }
    }
    std::ranges::stable_partition(sensors, [this](const Sensor &sensor) { return m_everBad.contains(sensor.name); });
    for (const Sensor &sensor : std::as_const(sensors)) {
        if (const auto coolant = coolantMetricOf(sensor)) {
            writer.add(*coolant, sensor.reading);
        }
        if (!isFan(sensor)) {
            // Some firmware calls a sensor critical for having nothing to measure.
            writer.addHealth(Metric::SensorFault, sensor.reading ? sensor.health : Health::Unknown, sensor.name,
                             Health::Degraded);
        } else if (fans.isEmpty()) {
            writer.addHealth(Metric::FanFault, sensor.health, sensor.name);
        }
    }
    return writer.report;
}

} // namespace fleet::redfish
