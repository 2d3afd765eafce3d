#pragma once

#include "models/charts/ChartScope.h"

namespace fleet {

/// One of a job's GPUs, over a few readings around a moment.
struct GpuStanding {
    enum class State { Odd, Unknown, Normal, Idle };

    QString deviceId;
    QString node;
    WatchedPart part; ///< Empty for a node of which nothing was heard.
    // Means. The clock's is of the readings in which the GPU was working.
    std::optional<double> clockMhz;
    std::optional<double> celsius;
    std::optional<double> watts;
    std::optional<double> utilisation;
    std::optional<double> peakUtilisation;
    std::optional<quint64> throttleBits; ///< All that were seen.

    State state = State::Unknown;
    double shortfall = 0; ///< How far an odd one is behind its peers, from 0 to 1.
    QString difference;   ///< Of an odd one: "runs at 1,110 MHz, 44% below its peers' 1,980 MHz".

    [[nodiscard]] QString name() const;
    /// In words, also where there is none or the exporter does not say.
    [[nodiscard]] QString throttleReason() const;
};
std::span<const EnumEntry<GpuStanding::State>> entriesOf(GpuStanding::State tag);

struct JobAnalysis {
    TimeSpan window;
    /// The odd first, the furthest behind leading; then the unknown, the normal and the idle.
    QList<GpuStanding> gpus;

    /// Null when none differs.
    [[nodiscard]] const GpuStanding *straggler() const;
    [[nodiscard]] int count(GpuStanding::State state) const;
    [[nodiscard]] Badge verdict() const;
    /// The straggler's throttle reason, and what could not be compared.
    [[nodiscard]] QString detail() const;
};

/// Judges each GPU against the others of its model, and orders them.
void compareGpus(QList<GpuStanding> &gpus);
Result<JobAnalysis> analyseJob(const ChartSource &source, const QStringList &deviceIds, Instant at);

/// It was there when its scheduler was last due to be asked.
bool isJobRunning(const JobSighting &job, const Snapshot &snapshot);
/// The last moment at which the job can be analysed: now, or shortly before it ended.
Instant lastMomentOf(const JobSighting &job, const Snapshot &snapshot);

} // namespace fleet
