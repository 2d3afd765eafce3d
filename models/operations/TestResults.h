#pragma once

#include "models/burnin/BatchRecords.h"
#include "models/burnin/Distribution.h"
#include "models/fleet/FleetState.h"

// Reading burn-ins, for the console and fleetctl.

namespace fleet {

/// A batch as it stands, with its sheets assessed and in the order of their names.
Result<BatchRecords> loadBatch(Store &store, const TestBatch &batch);
/// By its id or the unique end of it. With none, the newest.
Result<const TestBatch *> findBatch(const FleetState &fleet, const QString &id);
/// Of its slowest node.
Duration timeLeft(const BatchRecords &records, Instant now);
/// The devices that did not pass in the batch, and have not been tested since.
QStringList devicesToRerun(const BatchRecords &records, const FleetState &fleet);
QList<Distribution> distributionsOf(const PlannedTest &test, const QList<TestSheet> &sheets, const FleetState &fleet);

/// `pass`, `fail`, `running`, `not-run` and so on: the verdict once there is one, and otherwise the state.
QString outcomeName(const TestResult &result);
QString outcomeName(const TestSheet &sheet);

/// All that was kept of one trial.
struct Evidence {
    Trial trial;
    QByteArray whole;  ///< As it was hashed.
    QByteArray output; ///< The tool's own part of it.
    QMap<int, QList<GpuReading>> gpuReadings;
    RackPower rackPower; ///< While it ran.
    /// What is kept is not what the journal has the hash of.
    bool isAltered = false;

    static Result<Evidence> load(Store &store, const QString &trialId, const QString &rackId);
};

} // namespace fleet
