#include "backends/temporal/TemporalConductor.h"

#include "models/base/Fence.h"
#include "models/base/Ids.h"
#include "models/engine/Mailbox.h"
#include "models/engine/Runner.h"
#include "models/engine/StepTicket.h"

#include <QUuid>

namespace fleet::temporal {
namespace {

constexpr int kPollers = 4;
/// How long a workflow is given to ask for a step that is due, before it is woken, and woken again.
constexpr Duration kGrace = 3s;
/// How often we make sure that the workflow of a long step still exists.
constexpr Duration kLongStep = 1min;
constexpr Duration kPatienceAtStop = 10s;

class TemporalConductor final : public Conductor {
public:
    TemporalConductor(std::shared_ptr<Client> client, const Services &services, HubStore &tickets,
                      std::function<void()> wake)
        : m_client(std::move(client)), m_services(services), m_tickets(tickets), m_arrived(std::move(wake)) {
        m_calls.setMaxThreadCount(8);
        while (m_pollers.size() < kPollers) {
            m_pollers.emplace_back([this](const std::stop_token &stop) { poll(stop); });
        }
    }

    Result<std::vector<StepCall>> collect() override {
        QStringList ids;
        for (const Activity &activity : m_arrived.takeAll()) {
            const auto input = json::decodeBytes<JournalInput>(activity.input);
            m_asking.insert(input.actionId, activity);
            if (!input.cancelledBy.isEmpty()) {
                FLEET_TRY(queueCancel(input));
            }
            // A workflow asks only between steps, so a call that is out has come back or is lost.
            ids.append(input.actionId);
        }
        ids.removeDuplicates();
        return takeBack(ids);
    }

    [[nodiscard]] bool isAsking(const QString &actionId) const override { return m_asking.contains(actionId); }

    Result<> launch(std::vector<StepCall> ready, const QList<RunState> &runs, const FleetState &fleet) override {
        FLEET_TRY(issue(std::move(ready), runs));
        QSet<QString> open;
        for (const RunState &run : runs) {
            open.insert(run.action->id);
            if (m_asking.contains(run.action->id)) {
                answer(run);
            } else {
                tend(run, fleet);
            }
        }
        for (const QString &id : m_asking.keys()) {
            const Action *action = fleet.actions().find(id);
            const Action unknown{.status = ActionStatus::Failed, .cause = Tr::tr("The hub's journal has no such run.")};
            const Action &ended = action != nullptr ? *action : unknown;
            reply(m_asking.take(id), {.status = ended.status, .cause = ended.cause});
            if (!ended.isOpen()) {
                m_runs.remove(id);
            }
        }
        for (const QString &id : m_runs.keys()) {
            if (!open.contains(id)) { // It has ended while its workflow slept.
                m_runs.remove(id);
                m_calls.start([this, id] { std::ignore = m_client->wake(id); });
            }
        }
        return {};
    }

    Result<std::vector<StepCall>> stop() override {
        m_pollers.clear();
        const auto isFiring = [this](const QString &id) {
            const std::optional<StepCall> &call = m_runs[id].call;
            const auto tickets = call && call->context->mayFire ? m_tickets.all<StepTicket>(id) : QList<StepTicket>();
            return tickets && !tickets->isEmpty() && !tickets->first().report;
        };
        for (const Duration end = Fence::uptime() + kPatienceAtStop;
             Fence::check() && Fence::uptime() < end && std::ranges::any_of(m_runs.keys(), isFiring);) {
            systemClock().sleep(50ms, {});
        }
        m_calls.waitForDone();
        return takeBack(m_runs.keys());
    }

private:
    struct Run {
        std::optional<StepCall> call; ///< With a worker.
        QString serial;
        Instant wakeAt; ///< Not before this is its workflow woken.
        bool isCancelSent = false;
    };

    [[nodiscard]] Instant now() const { return m_services.clock.now(); }

    void poll(const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            const auto activity = m_client->nextActivity(journalQueueOf(m_client->settings().taskQueue), stop);
            if (!activity) {
                systemClock().sleep(1s, stop);
            } else if (!activity->token.empty()) {
                m_arrived.post(*activity);
            }
        }
    }

    /// As an ordinary intent, so that the guards judge it and the journal shows it.
    Result<> queueCancel(const JournalInput &input) {
        FLEET_ASSIGN(const QByteArray stored, m_services.store.record(Action::kRecordKind, input.actionId));
        if (const auto action = json::decodeBytes<Action>(stored);
            stored.isEmpty() || !action.isOpen() || !action.cancelledBy.isEmpty()) {
            return {};
        }
        Action cancel = makeIntent({ActionKind::Cancel, kActor, input.cancelledBy, input.actionId}, nullptr, now());
        cancel.id = QUuid::createUuidV5({}, kActor + input.actionId).toString(QUuid::WithoutBraces);
        return m_services.store.enqueue({cancel}, {});
    }

    Result<std::vector<StepCall>> takeBack(QStringList ids) {
        ids.removeIf([this](const QString &id) { return !m_runs.value(id).call; });
        FLEET_TRY(ids.isEmpty() ? Result<>() : Fence::check());
        FLEET_ASSIGN(const QList<StepTicket> tickets,
                     ids.isEmpty() ? QList<StepTicket>() : m_tickets.take<StepTicket>(ids));
        std::vector<StepCall> calls;
        for (qsizetype index = 0; index < ids.size(); ++index) {
            Run &run = m_runs[ids[index]];
            const StepTicket &ticket = tickets[index];
            StepCall &call = calls.emplace_back(std::exchange(run.call, {}).value_or(StepCall{}));
            call.outcome = Error{ErrorKind::Cancelled, {}, {}};
            if (ticket.serial == run.serial && ticket.report) {
                ticket.report->fill(call);
            } else if (ticket.serial == run.serial && ticket.mayFire && ticket.claimedBy.isEmpty()) {
                // Nobody can claim it now, so the write has certainly not been made.
                call.outcome = StepOutcome::intend(call.context->action.steps[call.step].note);
            }
        }
        return calls;
    }

    Result<> issue(std::vector<StepCall> ready, const QList<RunState> &runs) {
        QList<StoredRecord> tickets;
        for (StepCall &call : ready) {
            const StepContext &context = *call.context;
            const auto state =
                std::ranges::find(runs, context.action.id, [](const RunState &one) { return one.action->id; });
            const StepDefinition &step = state->workflow.steps[call.step];
            StepTicket ticket{.id = context.action.id,
                              .serial = newId(),
                              .step = call.step,
                              .writes = step.writes || context.mayFire,
                              .mayFire = context.mayFire,
                              .mayBeInterrupted = !context.mayFire && !step.isCleanUp &&
                                                  !isPastRecall(state->workflow, context.action.steps),
                              .at = now()};
            if (context.tests) {
                ticket.plan = context.tests->plan;
                ticket.sheet = context.tests->sheet;
            }
            tickets.append(StoredRecord::of(ticket));
            Run &run = m_runs[ticket.id];
            run.serial = ticket.serial;
            run.call = std::move(call);
        }
        FLEET_TRY(tickets.isEmpty() ? Result<>() : Fence::check());
        return tickets.isEmpty() ? Result<>() : m_tickets.publish({}, tickets);
    }

    void reply(const Activity &activity, const Standing &standing) {
        // If it is lost, the activity times out and is asked again.
        m_calls.start(
            [this, activity, result = json::encode(standing)] { std::ignore = m_client->complete(activity, result); });
    }

    void answer(const RunState &state) {
        const Action &action = *state.action;
        Run &run = m_runs[action.id];
        Standing standing{.status = action.status,
                          .cause = action.cause,
                          .isCancelled = !action.cancelledBy.isEmpty() && !isPastRecall(state.workflow, action.steps),
                          .now = now(),
                          .pollAt = state.pollAt,
                          .ticket = run.call ? run.serial : QString()};
        Instant due = state.pollAt;
        for (const StepRecord &step : action.steps) {
            standing.steps.append({step.status, step.status == StepStatus::Running ? step.wakeAt : Instant{}});
            due = std::max(due, standing.steps.last().wakeAt);
        }
        const bool hasTimer = due > standing.now && !standing.isCancelled;
        run.wakeAt = hasTimer ? due + kGrace : standing.now;
        run.wakeAt = run.call ? standing.now + kLongStep : run.wakeAt;
        reply(m_asking.take(action.id), standing);
    }

    void tend(const RunState &state, const FleetState &fleet) {
        const Action &action = *state.action;
        Run &run = m_runs[action.id];
        if (!action.cancelledBy.isEmpty() && !isPastRecall(state.workflow, action.steps) &&
            !std::exchange(run.isCancelSent, true)) {
            m_calls.start([this, id = action.id, reason = Tr::tr("Cancelled by %1.").arg(action.cancelledBy)] {
                std::ignore = m_client->requestCancel(id, reason);
            });
        }
        if ((!state.isDue && !run.call) || now() < run.wakeAt) {
            return;
        }
        run.wakeAt = now() + (run.call ? kLongStep : kGrace);
        const RunInput input{action.id,
                             action.kind,
                             fleet.devices().value(action.deviceId).label(),
                             m_client->settings().taskQueue,
                             Runner::laneOf(action.kind) == Lane::Urgent,
                             state.workflow};
        const TextMap memo{{"node", input.node},
                           {"site", fleet.sites.value(action.siteId).name},
                           {"actor", action.actor},
                           {"reason", action.reason}};
        // What cannot start now is tried at the next round, so nothing piles up while Temporal is away.
        if (m_waiting < kMostWaiting) {
            ++m_waiting;
            m_calls.start([this, input, memo] {
                std::ignore = m_client->startOrWake(input, memo);
                --m_waiting;
            });
        }
    }

    static constexpr int kMostWaiting = 256;

    std::shared_ptr<Client> m_client;
    Services m_services;
    HubStore &m_tickets;
    QHash<QString, Run> m_runs;
    QHash<QString, Activity> m_asking;
    Mailbox<Activity> m_arrived;
    std::atomic<int> m_waiting = 0;
    QThreadPool m_calls;
    std::vector<std::jthread> m_pollers;
};

} // namespace

std::unique_ptr<Conductor> makeConductor(std::shared_ptr<Client> client, const Services &services, HubStore &tickets,
                                         std::function<void()> wake) {
    return std::make_unique<TemporalConductor>(std::move(client), services, tickets, std::move(wake));
}

} // namespace fleet::temporal
