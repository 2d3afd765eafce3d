#pragma once

#include "models/journal/Event.h"
#include "models/ports/History.h"
#include "models/ports/Scheduler.h"

// What a console asks its hub because no journal carries it: telemetry, readings, running work and old history.

namespace fleet {

enum class Topic {
    Traces,
    Latest,
    Parts,
    PartOwners,
    Jobs,
    Signals,
    Value,
    History,
    Scheduler,
    Survey,
    Node,
    System,
    Logs
};
std::span<const EnumEntry<Topic>> entriesOf(Topic tag);

/// With a site's name after it, it stands for that site's schedulers.
inline constexpr QChar kSchedulersOfSite = u'@';

struct HubQuestion {
    Topic topic = Topic::Traces;
    QStringList deviceIds;
    QList<Metric> metrics;
    Instant from;
    Instant to;
    QString key;  ///< A part's serial, a local value's key or the name of a scheduler or a system.
    QString node; ///< Its name in that scheduler.

    static void fields(auto &self, auto &&field) {
        field("topic", self.topic);
        field("devices", self.deviceIds);
        field("metrics", self.metrics);
        field("from", self.from);
        field("to", self.to);
        field("key", self.key);
        field("node", self.node);
    }
};

struct SentTrace {
    QString deviceId;
    Metric metric = Metric::GpuTemperature;
    WatchedPart part;
    QString points; ///< Base64 of little-endian pairs: an int64 of milliseconds and a double, which is NaN in a gap.

    static SentTrace of(Metric metric, const Trace &trace);
    [[nodiscard]] Trace trace() const;

    static void fields(auto &self, auto &&field) {
        field("device", self.deviceId);
        field("metric", self.metric);
        field("part", self.part);
        field("points", self.points);
    }
};

struct SentReport {
    struct Reading : Measure {
        static void fields(auto &self, auto &&field) {
            field("metric", self.metric);
            field("part", self.part);
            field("value", self.value);
        }
    };

    SignalReport report; ///< Less its measures.
    QList<Reading> readings;
    QString ownerId;
    QString lastFailure;
    Instant triedAt;

    static SentReport of(const QString &deviceId, const LatestReport &latest);
    [[nodiscard]] LatestReport latest() const;

    static void fields(auto &self, auto &&field) {
        field("device", self.report.deviceId);
        field("source", self.report.source);
        field("at", self.report.at);
        field("parts", self.report.parts);
        field("lines", self.report.lines);
        field("failure", self.report.failure);
        field("readings", self.readings);
        field("owner", self.ownerId);
        field("last_failure", self.lastFailure);
        field("tried_at", self.triedAt);
    }
};

struct SentStanding : NodeStanding {
    static void fields(auto &self, auto &&field) {
        field("known", self.isKnown);
        field("ours", self.isCordonedByUs);
        field("other", self.otherCordon);
        field("reserved", self.isReserved);
    }
};

struct SentJob : ScheduledJob {
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("user", self.user);
        field("started_at", self.startedAt);
        field("workloads", self.workloads);
    }
};

struct SentWorkload : Workload {
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("label", self.label);
        field("obstacle", self.obstacle);
        field("leaving", self.isLeaving);
    }
};

/// Only what its topic calls for is filled in.
struct HubAnswer {
    QList<SentTrace> traces;
    QList<SentReport> reports;
    QList<WatchedPart> parts;
    QStringList deviceIds;
    QList<JobSighting> sightings;
    QList<Event> events;
    QString text; ///< A value in base64, or what a scheduler says that it is.
    QMap<QString, SentStanding> nodes;
    QList<SentJob> jobs;
    QList<SentWorkload> workloads;
    QList<LogLine> lines;
    bool isPartial = false; ///< A satellite could not be asked, or keeps its part to itself.

    static void fields(auto &self, auto &&field) {
        field("traces", self.traces);
        field("reports", self.reports);
        field("parts", self.parts);
        field("devices", self.deviceIds);
        field("sightings", self.sightings);
        field("events", self.events);
        field("text", self.text);
        field("nodes", self.nodes);
        field("jobs", self.jobs);
        field("workloads", self.workloads);
        field("lines", self.lines);
        field("partial", self.isPartial);
    }
};

/// A local value of the hub's that consoles may read.
bool isSharedValue(const QString &key);

} // namespace fleet
