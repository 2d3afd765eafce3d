#pragma once

#include "models/fleet/FleetState.h"
#include "models/journal/Event.h"
#include "models/radar/Notice.h"

namespace fleet {

/// A stretch in which one tenant had a device.
struct Lease {
    QString tenantId;
    Instant from;
    Instant to; ///< Never, while it lasts.

    [[nodiscard]] bool holds(Instant time) const { return from <= time && (to == Instant{} || time < to); }

    bool operator==(const Lease &) const = default;
    static void fields(auto &self, auto &&field) {
        field("tenant", self.tenantId);
        field("from", self.from);
        field("to", self.to);
    }
};

/// What was last told of a device, an incident or a window.
struct Told {
    static constexpr const char *kRecordKind = "told";

    QString id;
    QString state;
    QList<Lease> leases;
    Instant inProductionAt;
    bool hasBeenInRepair = false;

    bool operator==(const Told &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("state", self.state);
        field("leases", self.leases);
        field("in_production_at", self.inProductionAt);
        field("repaired", self.hasBeenInRepair);
    }
};

/// Reads the journal for what tenants should hear of, and for who had each device when. A copy is cheap.
class Chronicle {
public:
    explicit Chronicle(const QList<Told> &told = {});

    struct News {
        QList<Notice> notices;
        QList<StoredRecord> changes;
    };
    /// `fleet` gives names, and may be newer than the event.
    void take(const QJsonObject &event, const FleetState &fleet, News &news);

    [[nodiscard]] Told of(const QString &id) const { return m_told.value(id); }
    /// The tenant that had the device at that time. Empty if none did.
    [[nodiscard]] QString holderAt(const QString &deviceId, Instant time) const;
    /// The tenant that may see the incident. Empty if none may.
    [[nodiscard]] QString audienceOf(const Incident &incident) const;

private:
    QHash<QString, Told> m_told;
};

} // namespace fleet
