#pragma once

#include "models/charts/ChartScope.h"

namespace fleet {

/// The newest that one source has said of a device, and whether it can still be believed.
struct LatestValues {
    enum class State { Current, Stale, Frozen };

    SignalSource source = SignalSource::GpuExporter;
    State state = State::Stale;
    Instant at; ///< Never, for a source that has only failed.
    QString failure;

    struct Part {
        WatchedPart part; ///< Empty for the device as a whole.
        QMap<Metric, double> values;
    };
    QList<Part> parts; ///< In the order of their labels. A counter is its total.

    /// "4 s ago", or why the values are not current.
    [[nodiscard]] Badge badge(Instant now) const;
};
std::span<const EnumEntry<LatestValues::State>> entriesOf(LatestValues::State tag);

Result<QList<LatestValues>> readLatestValues(const ChartSource &source, const QString &deviceId);

/// Why charts have nothing new, and what to do about it. None while an engine collects.
std::optional<Error> whyNotLive(const Snapshot &snapshot);

} // namespace fleet
