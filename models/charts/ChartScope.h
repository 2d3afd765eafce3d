#pragma once

#include "models/charts/Plot.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// Whose readings a chart shows.
struct ChartScope {
    enum class Kind { Gpu, Node, Rack, Cluster, Job, Selection };

    Kind kind = Kind::Node;
    QString key; ///< The id of its device, rack or job, or the name of its cluster.
    QString name;
    QStringList deviceIds;
    /// For a GPU, the one that is shown. Otherwise a part that is drawn apart from its peers.
    QString partId;
    QString partDeviceId;

    static ChartScope ofNode(const Device &device);
    /// `part` is a label or an id.
    static ChartScope ofGpu(const Device &device, const QString &part);
    static ChartScope ofRack(const FleetState &fleet, const Rack &rack);
    /// With no name, every server.
    static ChartScope ofCluster(const FleetState &fleet, const QString &name);
    static ChartScope ofJob(const JobSighting &job);
    /// A node, a whole rack, or else just these.
    static ChartScope ofDevices(const FleetState &fleet, const QStringList &deviceIds);

    bool operator==(const ChartScope &) const = default;
};
std::span<const EnumEntry<ChartScope::Kind>> entriesOf(ChartScope::Kind tag);

/// What the readers of this folder work from. All of them block.
struct ChartSource {
    History &history;
    const Snapshot &snapshot;
    std::stop_token stop;

    [[nodiscard]] const TelemetrySettings &settings() const { return snapshot.settings->telemetry; }
    /// As History::traces(), except that no devices means none, and that it ends when it is stopped.
    Result<> traces(const TraceQuery &query, const std::function<void(Metric, const QList<Trace> &)> &take) const;
};

/// Charts that are looked at together.
struct ChartSection {
    QString title;
    QList<Metric> metrics;
};
QList<ChartSection> chartSections(ChartScope::Kind kind);

QStringList clusterNames(const FleetState &fleet);
/// The incidents and the actions of these devices, oldest first.
QList<PlotMark> marksOf(const FleetState &fleet, const QStringList &deviceIds, TimeSpan span);

} // namespace fleet
