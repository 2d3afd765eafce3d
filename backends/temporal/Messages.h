#pragma once

#include "models/engine/Workflow.h"

// The JSON in a run's Temporal history. It holds no secret, and of the fleet only names and what steps have noted.
namespace fleet::temporal {

/// The activity in which the engine journals a step's outcome, runs the guards, and says how the run stands.
inline constexpr auto kJournalActivity = "journal";

struct RunInput {
    QString actionId;
    ActionKind kind = ActionKind::Refresh;
    QString node;
    QString taskQueue;
    bool isUrgent = false;
    Workflow workflow;
    QString cancelledBy; ///< In Temporal, before the history was last cut.

    static void fields(auto &self, auto &&field) {
        field("action", self.actionId);
        field("kind", self.kind);
        field("node", self.node);
        field("task_queue", self.taskQueue);
        field("urgent", self.isUrgent);
        field("workflow", self.workflow);
        field("cancelled_by", self.cancelledBy);
    }
};

struct JournalInput {
    QString actionId;
    QString cancelledBy;

    static void fields(auto &self, auto &&field) {
        field("action", self.actionId);
        field("cancelled_by", self.cancelledBy);
    }
};

/// The result of the journal activity: all that decide() needs.
struct Standing {
    struct Step {
        StepStatus status = StepStatus::Pending;
        Instant wakeAt;

        static void fields(auto &self, auto &&field) {
            field("status", self.status);
            field("wake_at", self.wakeAt);
        }
    };

    ActionStatus status = ActionStatus::Running;
    QString cause;
    QList<Step> steps;
    bool isCancelled = false;
    Instant now;
    Instant pollAt;
    QString ticket; ///< Empty unless the guards allow the next step.

    static void fields(auto &self, auto &&field) {
        field("status", self.status);
        field("cause", self.cause);
        field("steps", self.steps);
        field("cancelled", self.isCancelled);
        field("now", self.now);
        field("poll_at", self.pollAt);
        field("ticket", self.ticket);
    }
};

struct StepInput {
    QString actionId;
    QString node;
    QString ticket;

    static void fields(auto &self, auto &&field) {
        field("action", self.actionId);
        field("node", self.node);
        field("ticket", self.ticket);
    }
};

inline QString journalQueueOf(const QString &taskQueue) {
    return taskQueue + "-journal";
}

inline QString stepQueueOf(const QString &taskQueue, bool isUrgent) {
    return taskQueue + (isUrgent ? "-urgent-steps" : "-steps");
}

} // namespace fleet::temporal
