#pragma once

#include "models/views/Snapshot.h"

namespace fleet {

/// Where the time of one outage went.
struct Phases {
    Duration detect{};
    Duration drain{};
    Duration wait{};
    Duration repair{};
    Duration retest{};
};

struct Outage {
    int node = 0; ///< Into the record's nodes.
    QString incidentId;
    QString title;
    QString group; ///< Coarser than `part`. Only a trace has one.
    QString part;
    TimeWindow span; ///< One that is open ends with the record.
    bool isOpen = false;
    bool isPastSla = false;
    std::optional<Phases> phases;
    std::optional<Duration> acknowledgedAfter;
};

struct Tenancy {
    QString tenant; ///< Empty for our own.
    TimeWindow span;
};

struct ServedNode {
    QString id;
    QString name;
    QString model;
    QString firmware;
    QString batch;
    int gpus = 0;
    QList<Tenancy> tenancies; ///< End to end, they are its time in service within the window.
    QList<TimeWindow> down;
    QList<TimeWindow> unknown;
    QList<TimeWindow> degraded;
};

/// Node time, in days, for a set of nodes.
struct NodeTime {
    double delivered = 0;
    double down = 0;
    double unknown = 0;  ///< And not down.
    double degraded = 0; ///< And neither.
    double lostWork = 0;
    int nodes = 0;
    int outages = 0;
    int outagesPastSla = 0;

    [[nodiscard]] double up() const { return delivered - down - unknown; }
    [[nodiscard]] std::optional<double> availability() const {
        return delivered > 0 ? std::optional(up() / delivered) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> goodPut() const {
        return delivered > 0 ? std::optional(std::max(0.0, up() - degraded - lostWork) / delivered) : std::nullopt;
    }
};

/// Who served when, and what failed: all that the figures of reliability are made from.
struct ServiceRecord {
    static constexpr qsizetype kMaxTraceBytes = 64 << 20;

    TimeWindow window;
    ReportSettings targets;
    QList<ServedNode> nodes;
    QList<Outage> outages; ///< Those that touch the window, by their starts.

    /// With a site's id, only its servers.
    static ServiceRecord of(const Snapshot &snapshot, TimeWindow window, const QString &siteId = {});
    /// From a JSON array of `fault_start` and `fault_end` events, with times in days. Nodes that never failed are not
    /// in such a file, so their number is given. With no length, it ends with the day of its last event.
    static Result<ServiceRecord> ofTrace(const QByteArray &file, int nodeCount, std::optional<Duration> length);

    /// By the key that `keyOf` gives a node under a tenant.
    [[nodiscard]] QMap<QString, NodeTime>
    tallies(const std::function<QString(const ServedNode &, const QString &tenant)> &keyOf) const;
    [[nodiscard]] NodeTime total() const;
};

/// The node could not serve: a critical fault of its hardware or a leak, or one for which it was held.
bool isOutage(const Incident &incident);
/// In order, with those that overlap joined.
QList<TimeWindow> merged(QList<TimeWindow> spans);
double daysIn(Duration duration);

/// How much of `within` the spans cover. Overlaps count once.
Duration coveredBy(const QList<TimeWindow> &spans, const TimeWindow &within);

} // namespace fleet
