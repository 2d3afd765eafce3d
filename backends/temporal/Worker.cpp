#include "backends/temporal/Worker.h"

#include "models/base/Fence.h"
#include "models/workflows/Catalogue.h"

namespace fleet::temporal {
namespace {

constexpr int kDeciders = 4;
constexpr Duration kHeartbeat = 1s;
/// Less than the heartbeat time-out, after which the run goes on without us.
constexpr Duration kLeaveToWrite = 8s;

Error withdrawn() {
    return {ErrorKind::Refused, Tr::tr("The engine has withdrawn this step, or another worker has had it."), {}};
}

} // namespace

Worker::Worker(std::shared_ptr<Client> client, const Services &services, HubStore &tickets,
               std::function<Result<Snapshot>()> snapshot, bool runsSteps)
    : m_client(std::move(client)), m_services(services), m_tickets(tickets), m_snapshot(std::move(snapshot)) {
    for (int count = 0; count < kDeciders; ++count) {
        keep([this](const std::stop_token &stop) { return m_client->decideNext(stop); });
    }
    for (int count = 0; runsSteps && count < 2 * m_client->settings().stepsAtOnce; ++count) {
        keep([this, queue = stepQueueOf(m_client->settings().taskQueue, count % 2 == 0)](const std::stop_token &stop) {
            return serve(queue, stop);
        });
    }
}

Worker::~Worker() {
    for (std::jthread &thread : m_threads) {
        thread.request_stop();
    }
}

void Worker::keep(const std::function<Result<>(const std::stop_token &)> &work) {
    m_threads.emplace_back([work](const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            if (!work(stop)) { // Temporal gives the task to another, or again.
                systemClock().sleep(1s, stop);
            }
        }
    });
}

Result<> Worker::serve(const QString &queue, const std::stop_token &stop) {
    FLEET_ASSIGN(const Activity activity, m_client->nextActivity(queue, stop));
    if (activity.token.empty()) {
        return {};
    }
    const Result<StepReport> report = carryOut(activity, stop);
    if (!report) {
        systemClock().sleep(report.failedWith(ErrorKind::Refused) ? 0s : 1s, stop); // The run asks again at once.
        return m_client->fail(activity, report.error());
    }
    ++m_stepsDone;
    if (report->errorKind) {
        return m_client->fail(activity, {report->errorKind.value_or(ErrorKind::Usage), report->cause, report->remedy});
    }
    return m_client->complete(activity,
                              json::encode(TextMap{{"outcome", nameOf(report->kind)}, {"note", report->note}}));
}

Result<StepReport> Worker::carryOut(const Activity &activity, const std::stop_token &stop) {
    const auto input = json::decodeBytes<StepInput>(activity.input);
    std::optional<StepTicket> claimed;
    FLEET_TRY(m_tickets.change<StepTicket>(input.actionId, [&](StepTicket &ticket) {
        if (ticket.serial == input.ticket && ticket.mayBeClaimedAt(m_services.clock.now())) {
            ticket.claimedBy = m_client->identity();
            claimed = ticket;
        }
    }));
    if (!claimed) {
        return withdrawn();
    }
    FLEET_ASSIGN(const StepReport report, call(activity, *claimed, stop));
    FLEET_TRY(m_tickets.change<StepTicket>(input.actionId, [&](StepTicket &ticket) {
        if (ticket.serial == input.ticket && !ticket.report) {
            ticket.report = report;
        }
    }));
    return report;
}

Result<StepReport> Worker::call(const Activity &activity, const StepTicket &ticket, const std::stop_token &stop) {
    FLEET_ASSIGN(const Snapshot snapshot, m_snapshot());
    const Action &action = snapshot.fleet.actions().value(ticket.id);
    if (ticket.step >= action.steps.size() || !action.isOpen()) {
        return withdrawn();
    }
    std::optional<Fence> fence;
    if (ticket.writes) {
        const Duration askedAt = Fence::uptime();
        FLEET_TRY(m_client->heartbeat(activity));
        fence.emplace(askedAt + kLeaveToWrite);
    }

    std::stop_source interrupt; // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++ 12.
    const std::stop_callback atShutdown(stop, [&] { std::ignore = !ticket.mayFire && interrupt.request_stop(); });
    const std::jthread pulse([&](const std::stop_token &isOver) {
        while (systemClock().sleep(kHeartbeat, isOver)) {
            const Duration askedAt = Fence::uptime();
            const Result<bool> isCancelled = m_client->heartbeat(activity);
            if (isCancelled && fence) {
                fence->extendTo(askedAt + kLeaveToWrite);
            }
            if (isCancelled.failedWith(ErrorKind::Mismatch) || (fence && fence->hasLapsed()) ||
                (isCancelled && *isCancelled && ticket.mayBeInterrupted)) {
                interrupt.request_stop();
            }
        }
    });

    StepContext context = contextOfStep(m_services, snapshot.settings, snapshot.fleet, action, ticket.step);
    context.stop = interrupt.get_token();
    context.mayFire = ticket.mayFire;
    if (ticket.plan && ticket.sheet) {
        context.tests = std::make_shared<const TestProgress>(TestProgress{*ticket.plan, *ticket.sheet});
    }
    // Its login ends with the context: the next step may be another worker's, and a BMC has few sessions.
    return StepReport::of(stepFunction(action.steps[ticket.step].id), context);
}

} // namespace fleet::temporal
