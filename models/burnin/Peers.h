#pragma once

#include "models/burnin/Plan.h"
#include "models/sweep/Sweep.h"

// Holding samples against their peers and against fixed limits.

namespace fleet {

/// Fewer say nothing about what is normal.
inline constexpr int kLeastPeers = 5;

double median(QList<double> values);

/// For each figure that the test compares and that has enough samples, the value below which one is an outlier: both
/// the plan's tolerance and three deviations (from the MAD, which the outliers themselves do not move) under the
/// median.
Figures peerFloors(const PlannedTest &test, const QList<Sample> &peers);

/// The slowest few of the samples that are under their floors.
QList<TestFinding> findOutliers(const QList<Sample> &samples, const Figures &floors);

/// Whether the limit is for such a node.
bool holdsFor(const Limit &limit, const HostFacts &node);
/// Applies the limits that hold for every one of `nodes`. A limit on a figure that was not measured is not met.
void checkLimits(Judgement &judgement, const QList<Limit> &limits, const QList<HostFacts> &nodes);

} // namespace fleet
