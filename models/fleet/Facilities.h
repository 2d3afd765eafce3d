#pragma once

#include "models/fleet/Device.h"

// The records that devices stand in and are joined by.

namespace fleet {

struct Site {
    static constexpr const char *kRecordKind = "site";

    QString id;
    QString name;
    QString slug;
    QString region;
    QString timeZone;
    /// When devices in service were disrupted, as far back as the circuit breaker's window.
    QList<Instant> disruptions;
    Instant breakerTrippedAt;

    [[nodiscard]] bool isBreakerTripped() const { return breakerTrippedAt != Instant{}; }

    bool operator==(const Site &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("slug", self.slug);
        field("region", self.region);
        field("time_zone", self.timeZone);
        field("disruptions", self.disruptions);
        field("breaker_tripped_at", self.breakerTrippedAt);
    }
};

struct Rack {
    static constexpr const char *kRecordKind = "rack";

    QString id;
    QString siteId;
    QString location;
    QString name;
    /// Unknown for a rack that only a device row has named.
    std::optional<int> heightUnits;
    int firstUnit = 1;
    bool isNumberedFromTop = false;
    QList<int> reservedUnits;

    bool operator==(const Rack &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("location", self.location);
        field("name", self.name);
        field("height", self.heightUnits);
        field("first_unit", self.firstUnit);
        field("numbered_from_top", self.isNumberedFromTop);
        field("reserved", self.reservedUnits);
    }
};

struct DeviceType {
    static constexpr const char *kRecordKind = "device-type";

    QString id;
    QString manufacturer;
    QString model;
    QString slug;
    /// Sizes are unknown until a file gives them, and no row is rejected on a guess.
    std::optional<double> heightUnits;
    std::optional<bool> isFullDepth;
    QList<Port> ports;

    bool operator==(const DeviceType &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("manufacturer", self.manufacturer);
        field("model", self.model);
        field("slug", self.slug);
        field("height", self.heightUnits);
        field("full_depth", self.isFullDepth);
        field("ports", self.ports);
    }
};

struct CableEnd {
    QString deviceId;
    QString portKind; ///< NetBox's, such as `dcim.interface`.
    QString port;

    bool operator==(const CableEnd &) const = default;
    static void fields(auto &self, auto &&field) {
        field("device", self.deviceId);
        field("kind", self.portKind);
        field("port", self.port);
    }
};

struct Cable {
    static constexpr const char *kRecordKind = "cable";

    QString id;
    QString siteId;
    CableEnd a;
    CableEnd b;
    QString type;
    QString label;
    /// A later file gave one of its ports to another cable.
    bool isRemoved = false;

    bool operator==(const Cable &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("a", self.a);
        field("b", self.b);
        field("type", self.type);
        field("label", self.label);
        field("removed", self.isRemoved);
    }
};

} // namespace fleet
