#pragma once

#include "models/fleet/Device.h"

// What a BMC says of its machine.

namespace fleet {

enum class PartKind { Cpu, Dimm, Gpu, Nic, Drive, Psu };
std::span<const EnumEntry<PartKind>> entriesOf(PartKind tag);

struct Part {
    PartKind kind = PartKind::Cpu;
    QString slot; ///< As printed on the chassis, where the BMC says.
    bool isAbsent = false;
    QString manufacturer;
    QString model;
    QString serial;
    QString partNumber;
    QString firmware;
    std::optional<double> capacityGib;
    Health health = Health::Unknown;

    bool operator==(const Part &) const = default;
    static void fields(auto &self, auto &&field) {
        field("kind", self.kind);
        field("slot", self.slot);
        field("absent", self.isAbsent);
        field("manufacturer", self.manufacturer);
        field("model", self.model);
        field("serial", self.serial);
        field("part_number", self.partNumber);
        field("firmware", self.firmware);
        field("capacity_gib", self.capacityGib);
        field("health", self.health);
    }
};

struct Firmware {
    QString id;
    QString name;
    QString version;

    bool operator==(const Firmware &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("version", self.version);
    }
};

/// A device's parts and firmware. It has the device's id, and is loaded only when somebody looks.
struct Hardware {
    static constexpr const char *kRecordKind = "hardware";

    QString id;
    std::optional<int> cpuCount;
    std::optional<int> gpuCount;
    std::optional<double> memoryGib;
    QStringList nicMacs;
    QList<Part> parts;
    QList<Firmware> firmware;

    bool operator==(const Hardware &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("cpus", self.cpuCount);
        field("gpus", self.gpuCount);
        field("memory_gib", self.memoryGib);
        field("nic_macs", self.nicMacs);
        field("parts", self.parts);
        field("firmware", self.firmware);
    }
};

struct Sensor {
    QString name;
    QString unit;
    std::optional<double> reading;
    std::optional<double> upperWarning;
    std::optional<double> upperCritical;
    Health health = Health::Unknown;

    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("unit", self.unit);
        field("reading", self.reading);
        field("upper_warning", self.upperWarning);
        field("upper_critical", self.upperCritical);
        field("health", self.health);
    }
};

struct LogEntry {
    QString log;
    QString created; ///< As the BMC wrote it: its clock can be years out.
    Health severity = Health::Unknown;
    QString message;
    QString code; ///< Its MessageId.

    static void fields(auto &self, auto &&field) {
        field("log", self.log);
        field("created", self.created);
        field("severity", self.severity);
        field("message", self.message);
        field("code", self.code);
    }
};

/// The latest sensors and logs of a device. Telemetry is kept beside the journal, never in it.
struct Readings {
    Instant at;
    std::optional<double> powerWatts;
    std::optional<double> inletCelsius;
    QList<Sensor> sensors;
    QList<LogEntry> log;

    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("power_watts", self.powerWatts);
        field("inlet_celsius", self.inletCelsius);
        field("sensors", self.sensors);
        field("log", self.log);
    }
};

} // namespace fleet
