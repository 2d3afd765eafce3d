#pragma once

#include "models/engine/Action.h"

namespace fleet {

struct StepDefinition {
    QString id;
    /// It may write to hardware, so the guards run again before it.
    bool writes = false;
    /// How often it is tried in all when the BMC does not answer.
    int attempts = 3;
    /// From its first start. It is judged only after a try, so a run that slept through it still gets one look.
    Duration deadline = 15min;
    /// It talks to a scheduler. Such steps take turns on a device, wait out an outage, and never blame the device.
    bool usesScheduler = false;
    /// It runs even after a failure or a cancel, and cannot itself be cancelled.
    bool isCleanUp = false;
    /// Once it has recorded its intent, the run can no longer be cancelled.
    bool commits = false;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("writes", self.writes);
        field("attempts", self.attempts);
        field("deadline", self.deadline);
        field("scheduler", self.usesScheduler);
        field("clean_up", self.isCleanUp);
        field("commits", self.commits);
    }
};

/// A workflow is data. A run keeps the definition that it began with, even across an upgrade.
struct Workflow {
    static constexpr const char *kRecordKind = "workflow";

    QString id; ///< The SHA-256 of the rest.
    QString name;
    QList<StepDefinition> steps;
    Trigger onStart = Trigger::None;
    Trigger onFailure = Trigger::None; ///< When the device is at fault.
    Trigger onAbandon = Trigger::None; ///< When cancelled, or when we or our settings are at fault.
    /// A failure is shown on the device as a finding.
    bool recordsFindings = false;

    /// Itself, with its id filled in.
    [[nodiscard]] Workflow sealed() const;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("steps", self.steps);
        field("on_start", self.onStart);
        field("on_failure", self.onFailure);
        field("on_abandon", self.onAbandon);
        field("records_findings", self.recordsFindings);
    }
};

struct Decision {
    enum class Kind { RunStep, Sleep, Finish };

    Kind kind = Kind::Finish;
    int step = 0;
    Instant until;
    ActionStatus status = ActionStatus::Done;
};

bool isPastRecall(const Workflow &workflow, const QList<StepRecord> &history);

/// What a run does next, from its definition and its history alone.
Decision decide(const Workflow &workflow, const QList<StepRecord> &history, bool isCancelled, Instant now);

/// When to try a failed step again, or nothing if it has failed for good. `step.failures` counts this failure.
std::optional<Instant> retryTime(const StepDefinition &definition, const StepRecord &step, ErrorKind error,
                                 const Settings &settings, Instant now);

} // namespace fleet
