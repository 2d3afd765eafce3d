#pragma once

#include "models/engine/ActionKind.h"
#include "models/fleet/Device.h"

namespace fleet {

enum class ActionStatus { Queued, Waiting, Running, Done, Failed, Refused, Expired, Cancelled };
enum class StepStatus { Pending, Running, Done, Skipped, Failed, Cancelled };
/// What holds or refused an action.
enum class Guard {
    None,
    Role,
    Expiry,
    Moved,
    State,
    ReadOnly,
    Permit,
    Busy,
    Custody,
    Budget,
    Breaker,
    Certificate,
    Paused,
    Work,
    Approval
};

std::span<const EnumEntry<ActionStatus>> entriesOf(ActionStatus tag);
std::span<const EnumEntry<StepStatus>> entriesOf(StepStatus tag);
std::span<const EnumEntry<Guard>> entriesOf(Guard tag);

/// The history of one step of a run.
struct StepRecord {
    QString id;
    StepStatus status = StepStatus::Pending;
    int failures = 0;
    Instant startedAt;
    Instant endedAt;
    Instant wakeAt;
    QString note;
    /// What the step must remember across a crash, such as its intent to reset.
    TextMap memo;

    [[nodiscard]] bool hasPassed() const { return status == StepStatus::Done || status == StepStatus::Skipped; }

    bool operator==(const StepRecord &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("status", self.status);
        field("failures", self.failures);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("wake_at", self.wakeAt);
        field("note", self.note);
        field("memo", self.memo);
    }
};

/// The device as the author of an intent saw it.
struct SeenDevice {
    int revision = 0;
    Custody custody = Custody::Provider;
    QString tenant;
    /// The ids of the workloads that its preview showed. None if the scheduler was not asked or did not answer.
    std::optional<QStringList> work;

    bool operator==(const SeenDevice &) const = default;
    static void fields(auto &self, auto &&field) {
        field("revision", self.revision);
        field("custody", self.custody);
        field("tenant", self.tenant);
        field("work", self.work);
    }
};

/// An intent, and what the authority has made of it so far.
struct Action {
    static constexpr const char *kRecordKind = "action";

    QString id;
    ActionKind kind = ActionKind::Refresh;
    QString siteId;
    QString deviceId;
    QString argument;
    QString actor;
    QString reason;
    Instant createdAt;
    Instant expiresAt; ///< For its start. A run that has begun goes on.
    SeenDevice seen;
    TextMap facts;      ///< What its author states, beyond the argument. models/floor/Facts.h names the keys.
    QString incidentId; ///< The incident that it remedies or handles.
    /// Why automation did it, a line each: the rule, its readings, and what each guard said at its start.
    QStringList grounds;
    /// Why the hub wants a second person for it. Empty if it does not.
    QString approvalNeed;

    ActionStatus status = ActionStatus::Queued;
    Guard guard = Guard::None;
    QString cause;
    QString remedy;
    QString approvedBy;
    QString cancelledBy;
    Instant startedAt;
    Instant endedAt;
    QString workflowId; ///< The hash of the definition that the run is pinned to.
    QList<StepRecord> steps;
    /// It counts against budgets until it ends, even if it takes the device out of service on the way.
    bool hasDisruptedService = false;
    /// Why it will end as failed, with `cause` and `remedy`, once it has cleaned up.
    std::optional<ErrorKind> failure;

    [[nodiscard]] bool isOpen() const;
    [[nodiscard]] bool isAutomatic() const { return actor.startsWith(u"rule:"); }
    [[nodiscard]] bool hasStarted() const { return startedAt != Instant{}; }
    /// It waits for something that `approve` gives: a second person, or trust in a certificate.
    [[nodiscard]] bool awaitsApproval() const;
    [[nodiscard]] bool canBeRetried() const;
    [[nodiscard]] int passedSteps() const;
    /// Does nothing past the last.
    void beginStep(qsizetype index, Instant now);
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    /// The step that is running, or else the first that has not passed.
    [[nodiscard]] const StepRecord *currentStep() const;

    bool operator==(const Action &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("kind", self.kind);
        field("site", self.siteId);
        field("device", self.deviceId);
        field("argument", self.argument);
        field("actor", self.actor);
        field("reason", self.reason);
        field("created_at", self.createdAt);
        field("expires_at", self.expiresAt);
        field("seen", self.seen);
        field("facts", self.facts);
        field("incident", self.incidentId);
        field("grounds", self.grounds);
        field("approval_need", self.approvalNeed);
        field("status", self.status);
        field("guard", self.guard);
        field("cause", self.cause);
        field("remedy", self.remedy);
        field("approved_by", self.approvedBy);
        field("cancelled_by", self.cancelledBy);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("workflow", self.workflowId);
        field("steps", self.steps);
        field("disrupted_service", self.hasDisruptedService);
        field("failure", self.failure);
    }
};

/// What a person fills in to ask for an action.
struct ActionRequest {
    ActionKind kind = ActionKind::Refresh;
    QString actor;
    QString reason;
    QString argument;
    std::optional<Duration> expiresAfter;
    TextMap facts;
};

/// An intent for a device as it stands now, or with no device for a site, an import or another action.
Action makeIntent(const ActionRequest &request, const Device *device, Instant now);

} // namespace fleet
