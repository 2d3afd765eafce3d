#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include <QMap>

namespace fleet {

/// Automation leaves one rack alone for a while.
struct RackPause {
    QString by;
    QString reason;
    Instant until;

    static void fields(auto &self, auto &&field) {
        field("by", self.by);
        field("reason", self.reason);
        field("until", self.until);
    }
};

/// A time in which no engine was watching. Reports count it as unknown.
struct BlindSpell {
    static constexpr const char *kRecordKind = "blind-spell";

    QString id;
    Instant from;
    Instant to;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("from", self.from);
        field("to", self.to);
    }
};

/// The one switch. While it is off, rules go on finding faults, and nothing that they ask for starts.
struct Automation {
    static constexpr const char *kRecordKind = "automation";

    QString id = "automation";
    QString pausedBy;
    QString reason;
    Instant pausedAt;
    QMap<QString, RackPause> racks; ///< By id.

    [[nodiscard]] bool isPaused() const { return !pausedBy.isEmpty(); }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("paused_by", self.pausedBy);
        field("reason", self.reason);
        field("paused_at", self.pausedAt);
        field("racks", self.racks);
    }
};

/// A symptom's repeats since its incident was last journalled.
struct Tally {
    QString incidentId;
    QString rule;
    QString partId;
    qint64 count = 0;
    Instant lastAt;
    Instant raisedAt;

    static void fields(auto &self, auto &&field) {
        field("incident", self.incidentId);
        field("rule", self.rule);
        field("part", self.partId);
        field("count", self.count);
        field("last_at", self.lastAt);
        field("raised_at", self.raisedAt);
    }
};

/// What changes too often for the journal. The engine rewrites it every few seconds while it watches.
struct WatchStatus {
    static constexpr auto kKey = "watch/status";

    Instant at;
    /// After this nobody is known to be watching, so no device is known to be ok.
    Instant validUntil;
    QList<Tally> tallies;
    QMap<QString, Instant> satelliteSites; ///< A hub adds them: each one's own `validUntil`, by site id.

    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("valid_until", self.validUntil);
        field("tallies", self.tallies);
        field("satellite_sites", self.satelliteSites);
    }
};

} // namespace fleet
