#include "backends/temporal/Decider.h"

#include "backends/temporal/Messages.h"
#include "models/base/Text.h"

namespace fleet::temporal {
namespace {

/// Each task reads the whole history, so one that has polled for long starts afresh.
constexpr qint64 kLongHistory = 600;
/// For a run that waits for a person. The engine's signal ends it sooner.
constexpr Duration kIdleWait = 10min;
constexpr Duration kHeartbeatTimeout = 10s;

enum EventType {
    RunStarted = 1,
    ActivityScheduled = 10,
    ActivityCompleted = 12,
    ActivityFailed = 13,
    ActivityTimedOut = 14,
    ActivityCancelRequested = 15,
    ActivityCancelled = 16,
    TimerStarted = 17,
    TimerFired = 18,
    TimerCancelled = 19,
    CancelRequested = 20,
    Signalled = 26,
};

enum CommandType {
    Schedule = 1,
    CancelActivity = 2,
    StartTimer = 3,
    Complete = 4,
    Fail = 5,
    CancelTimer = 6,
    Cancel = 7,
    ContinueAsNew = 10
};

void putSpan(wire::Span *span, Duration duration) {
    span->set_seconds(duration.count() / 1000);
    span->set_nanos(static_cast<int>(duration.count() % 1000) * 1'000'000);
}

class Decider {
public:
    void take(const wire::Event &event) {
        m_lastEventId = event.event_id();
        switch (event.event_type()) {
        case RunStarted:
            m_input = json::decodeBytes<RunInput>(jsonOf(event.started().input()));
            m_memo = event.started().memo();
            break;
        case ActivityScheduled:
            m_activityEventId = event.event_id();
            m_isJournal = event.scheduled().activity_type().name() == kJournalActivity;
            m_isWoken = m_mustInterrupt = false;
            m_standing.reset();
            break;
        case ActivityCompleted:
            if (m_isJournal) {
                m_standing = json::decodeBytes<Standing>(jsonOf(event.completed().result()));
            }
            [[fallthrough]];
        case ActivityFailed:
        case ActivityTimedOut:
        case ActivityCancelled:
            m_activityEventId = 0;
            break;
        case ActivityCancelRequested:
            m_mustInterrupt = false;
            break;
        case TimerStarted:
            m_timerId = event.timer().timer_id();
            m_standing.reset();
            break;
        case TimerFired:
        case TimerCancelled:
            m_timerId.clear();
            break;
        case CancelRequested:
            m_input.cancelledBy = "temporal:" + QString::fromStdString(event.cancel_requested().identity()).left(100);
            m_mustInterrupt = true;
            [[fallthrough]];
        case Signalled:
            m_isWoken = true;
            break;
        default:
            break;
        }
    }

    wire::Commands answer() {
        if (m_activityEventId != 0) {
            if (m_mustInterrupt && !m_isJournal) {
                add(CancelActivity).mutable_cancel_activity()->set_scheduled_event_id(m_activityEventId);
            }
        } else if (!m_timerId.empty()) {
            if (m_isWoken) {
                add(CancelTimer).mutable_cancel_timer()->set_timer_id(m_timerId);
                askEngine();
            }
        } else if (m_standing) {
            follow(*m_standing);
        } else if (m_lastEventId > kLongHistory) {
            wire::Command::ContinueAsNew *next = add(ContinueAsNew).mutable_continue_as_new();
            putJson(next->mutable_input(), json::encode(m_input));
            *next->mutable_memo() = m_memo;
        } else {
            askEngine();
        }
        return m_commands;
    }

private:
    wire::Command &add(CommandType type) {
        wire::Command &command = *m_commands.add_commands();
        command.set_command_type(type);
        return command;
    }

    wire::Command::Schedule &schedule(const QString &activity, const QString &queue, const QByteArray &input) {
        wire::Command::Schedule &scheduled = *add(Schedule).mutable_schedule();
        scheduled.set_activity_id(std::to_string(m_lastEventId));
        scheduled.mutable_activity_type()->set_name(activity.toStdString());
        scheduled.mutable_task_queue()->set_name(queue.toStdString());
        putJson(scheduled.mutable_input(), input);
        putSpan(scheduled.mutable_retry_policy()->mutable_initial_interval(), 1s);
        putSpan(scheduled.mutable_retry_policy()->mutable_maximum_interval(), 2s);
        return scheduled;
    }

    /// It is retried for as long as no hub runs the engine.
    void askEngine() {
        wire::Command::Schedule &scheduled =
            schedule(kJournalActivity, journalQueueOf(m_input.taskQueue),
                     json::encode(JournalInput{m_input.actionId, m_input.cancelledBy}));
        putSpan(scheduled.mutable_start_to_close_timeout(), 10s);
    }

    void callStep(const StepDefinition &step, const QString &ticket) {
        wire::Command::Schedule &scheduled = schedule(step.id, stepQueueOf(m_input.taskQueue, m_input.isUrgent),
                                                      json::encode(StepInput{m_input.actionId, m_input.node, ticket}));
        putSpan(scheduled.mutable_start_to_close_timeout(), 24h);
        putSpan(scheduled.mutable_heartbeat_timeout(), kHeartbeatTimeout);
        // When a worker dies, a read goes to another. A write goes back to the engine, which has it look first.
        scheduled.mutable_retry_policy()->set_maximum_attempts(step.writes ? 1 : 3);
    }

    void close(const Standing &standing) {
        const QByteArray result = json::encode(TextMap{{"status", nameOf(standing.status)}, {"cause", standing.cause}});
        if (standing.status == ActionStatus::Done) {
            putJson(add(Complete).mutable_complete()->mutable_result(), result);
        } else if (standing.status == ActionStatus::Cancelled) {
            putJson(add(Cancel).mutable_cancel()->mutable_result(), result);
        } else {
            putFailure(add(Fail).mutable_fail()->mutable_failure(), nameOf(standing.status), standing.cause);
        }
    }

    void follow(const Standing &standing) {
        if (!Action{.status = standing.status}.isOpen()) {
            close(standing);
            return;
        }
        QList<StepRecord> history;
        for (const Standing::Step &step : standing.steps) {
            history.append({.status = step.status, .wakeAt = step.wakeAt});
        }
        const Decision decision = decide(m_input.workflow, history, standing.isCancelled, standing.now);
        const Duration wait = std::max(decision.until, standing.pollAt) - standing.now;
        if (decision.kind == Decision::Kind::RunStep && !standing.ticket.isEmpty()) {
            callStep(m_input.workflow.steps[decision.step], standing.ticket);
        } else if (m_isWoken) {
            askEngine();
        } else {
            wire::Command::Timer *timer = add(StartTimer).mutable_start_timer();
            timer->set_timer_id(std::to_string(m_lastEventId));
            putSpan(timer->mutable_timeout(), wait > 0s ? wait : kIdleWait);
        }
    }

    RunInput m_input;
    wire::Memo m_memo;
    qint64 m_lastEventId = 0;
    qint64 m_activityEventId = 0; ///< Of the one that is under way.
    bool m_isJournal = false;
    std::string m_timerId;
    std::optional<Standing> m_standing; ///< Until it has been acted on.
    bool m_isWoken = false;
    bool m_mustInterrupt = false;
    wire::Commands m_commands;
};

} // namespace

wire::Commands commandsFor(const wire::History &history) {
    Decider decider;
    for (const wire::Event &event : history.events()) {
        decider.take(event);
    }
    return decider.answer();
}

} // namespace fleet::temporal
