#pragma once

#include "models/engine/Step.h"
#include "models/fleet/FleetState.h"
#include "models/telemetry/Signals.h"

// Whether signals arrive. These block, and change nothing.

namespace fleet {

/// How one exporter answered across the fleet, directly or through Prometheus.
struct ExporterCheck {
    SignalSource source = SignalSource::GpuExporter;
    int answered = 0;
    TextMap failures;     ///< Why not, by the node's name.
    QList<Metric> absent; ///< What no node gave, so that a rule on it is blind.
};

struct MetricsCheck {
    QList<ExporterCheck> exporters;
    std::optional<Duration> serverClockOffset; ///< How far Prometheus's clock is ahead of ours.

    /// Every node that was asked has answered.
    [[nodiscard]] bool isGood() const;
    /// A few lines for people.
    [[nodiscard]] QString text() const;
};

/// Reads every watched node's metrics once, as the engine would with these settings, which need not be saved.
/// An error if metrics are off, Prometheus cannot be queried, or there are nodes and none answers.
Result<MetricsCheck> checkMetrics(const Services &services, const Settings &settings, const FleetState &fleet,
                                  const std::stop_token &stop);

/// The last that was heard from one source of one device.
struct SourceStatus {
    QString deviceId; ///< Empty for the collector itself.
    QString name;
    SignalSource source = SignalSource::GpuExporter;
    Instant heardAt; ///< Never, if it has only failed.
    qsizetype measures = 0;
    Instant triedAt;
    QString failure;
};

/// From the history, so with or without an engine: collectors first, then by name. With no ids, of every device.
Result<QList<SourceStatus>> readSourceStatus(History &history, const FleetState &fleet, const QStringList &deviceIds);

} // namespace fleet
