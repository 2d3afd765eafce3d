#pragma once

#include "models/base/Clock.h"
#include "models/base/Result.h"

namespace fleet {

enum class MaintenanceState { Planned, Approved, Declined, Cancelled };
std::span<const EnumEntry<MaintenanceState>> entriesOf(MaintenanceState tag);

struct TimeWindow {
    Instant from;
    Instant to;

    /// Reads `START/LENGTH`, such as `2027-03-01T02:00Z/4h`. A start with no zone is local time.
    static Result<TimeWindow> parse(const QString &text);
    /// In UTC, so that it means the same on the hub.
    [[nodiscard]] QString text() const;
};

/// A time in which we want to work on a tenant's device. Its approval stands in for a second person's.
struct Maintenance {
    static constexpr const char *kRecordKind = "maintenance";

    QString id;
    QString siteId;
    QString deviceId;
    QString tenant;
    Instant from;
    Instant to;
    QString reason;
    QString plannedBy;
    MaintenanceState state = MaintenanceState::Planned;
    QString answeredBy;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("device", self.deviceId);
        field("tenant", self.tenant);
        field("from", self.from);
        field("to", self.to);
        field("reason", self.reason);
        field("planned_by", self.plannedBy);
        field("state", self.state);
        field("answered_by", self.answeredBy);
    }
};

} // namespace fleet
