#pragma once

#include "models/burnin/TestSheet.h"
#include "models/burnin/Trial.h"
#include "models/engine/Step.h"
#include "models/ports/Scheduler.h"

// The blocking half of a trial, done on a pool: starting its jobs, looking at them, judging and removing them.

namespace fleet {

struct TrialOrder {
    Services services;
    SettingsPointer settings;
    Trial trial;
    PlannedTest test;
    QList<TestSheet> nodes; ///< In the trial's order.
    SweepExpectation expected;
    std::stop_token stop;
    /// This process has just made it, so there is no job to look for.
    bool isNew = false;
    /// Its command has been seen running, so a job that is missing has been taken away.
    bool hasRun = false;
};

struct TrialNews {
    JobStatus status;
    bool isPartnersStatus = false;
    /// For one that has ended or is lost: the trial with its findings and samples, and its output, compressed.
    Trial judged;
    QByteArray evidence;
};

/// Starts whatever has not been started, partners first. Safe to repeat, also after a crash.
Result<TrialNews> lookAtTrial(const TrialOrder &order);
Result<> removeTrialJobs(const TrialOrder &order);

/// What runs a sheet's jobs: the scheduler that it names, or plain SSH.
Result<std::shared_ptr<JobRunner>> jobRunnerFor(const Services &services, const Settings &settings,
                                                const QString &schedulerName);

/// A trial's raw output. Empty if none was kept.
Result<QByteArray> storedOutput(Store &store, const QString &trialId);

} // namespace fleet
