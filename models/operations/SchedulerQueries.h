#pragma once

#include "models/engine/Step.h"
#include "models/fleet/FleetState.h"
#include "models/ports/Scheduler.h"

// Asking schedulers, for previews and for people. These only read.

namespace fleet {

struct NodeWork {
    QString scheduler;
    NodeStanding standing;
    QList<Workload> workloads;
};

Result<NodeWork> readNodeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                              const Device &device, const std::stop_token &stop);

/// A person should see what is running before confirming it.
bool bearsOnWork(ActionKind kind);

/// What a device is running. What could not be asked is unknown, never none.
struct RunningWork {
    QString scheduler;
    QList<ScheduledJob> jobs;
    /// For an intent's `seen.work`. None while it is unknown.
    std::optional<QStringList> workloadIds;
    QString whyUnknown;

    /// "job 412 (llm-train, ann)", "No jobs" or "Unknown." and why.
    [[nodiscard]] QString text() const;
};
using WorkByDevice = QHash<QString, RunningWork>;

QString jobLabel(const ScheduledJob &job);

/// Asks each scheduler once, however many of the devices it has.
WorkByDevice surveyWork(const Services &services, const Settings &settings, const FleetState &fleet,
                        const QStringList &deviceIds, const std::stop_token &stop);

} // namespace fleet
