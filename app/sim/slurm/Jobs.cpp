#include "app/sim/slurm/Controller.h"

#include <csignal>

namespace fleet::sim {
namespace {

using State = SlurmJob::State;

/// MinJobAge. Tests come and go a thousand times faster than real ones, and would crowd the listing.
constexpr Duration kCustomerJobAge = 300s;
constexpr Duration kTestJobAge = 5s;
constexpr Duration kRequeueDelay = 120s;

} // namespace

SlurmController::SlurmController(Hosts &hosts, const QList<PastJob> &running) : m_hosts(hosts) {
    for (const PastJob &past : running) {
        const int id = m_nextJob++;
        const Instant startedAt = hosts.now() - (37min * (1 + (id % 50)));
        m_jobs[id] = {.id = id,
                      .name = past.name,
                      .user = past.user,
                      .account = past.user,
                      .requiredNodes = past.nodes,
                      .trapsCheckpoint = true,
                      .state = State::Running,
                      .nodes = past.nodes,
                      .submittedAt = startedAt,
                      .eligibleAt = startedAt,
                      .startedAt = startedAt};
        for (const QString &name : past.nodes) {
            m_nodes[name].job = id;
        }
    }
}

void SlurmController::record(const QStringList &nodes, const char *effect) const {
    for (const QString &name : nodes) {
        m_hosts.record(name, effect);
    }
}

void SlurmController::schedule() {
    const Instant now = m_hosts.now();
    for (auto reservation = m_reservations.begin(); reservation != m_reservations.end();) {
        if (reservation->endsAt > now) {
            ++reservation;
            continue;
        }
        forget(*reservation);
        reservation = m_reservations.erase(reservation);
    }
    std::erase_if(m_jobs, [now](const auto &entry) {
        const SlurmJob &job = entry.second;
        return !job.isLive() && now - job.endedAt > (job.isCustomers() ? kCustomerJobAge : kTestJobAge);
    });
    for (auto &[id, job] : m_jobs) {
        if (job.state == State::Running) {
            follow(job);
        }
    }
    for (auto &[id, job] : m_jobs) {
        if (job.state == State::Pending) {
            tryToStart(job);
        }
    }
}

void SlurmController::follow(SlurmJob &job) {
    bool isSilent = false;
    bool hasFailed = false;
    for (const QString &name : std::as_const(job.nodes)) {
        const SlurmNode state = node(name).value_or(SlurmNode());
        // Slurm learns of a restart when the node registers again.
        const bool hasRestarted = state.isResponding && m_hosts.at(name).boot() != job.boots.value(name);
        hasFailed = hasFailed || hasRestarted || state.hasTimedOut || state.isSetDown;
        isSilent = isSilent || !state.isResponding;
    }
    if (job.process && job.process->state == TestJob::State::Ended) {
        end(job, State::Completed);
    } else if (hasFailed) {
        end(job, State::NodeFailed);
        if (job.isRequeueable) {
            returnToQueue(job);
        }
    } else if (job.process && job.process->state == TestJob::State::Lost && !isSilent) {
        job.fatalSignal = SIGTERM;
        end(job, State::Failed);
    } else if (job.timeLimit && m_hosts.now() - job.startedAt > *job.timeLimit) {
        end(job, State::TimedOut);
    }
}

QString SlurmController::obstacle(const SlurmJob &job, const QString &name) {
    const SlurmNode state = node(name).value_or(SlurmNode());
    if (state.isDrained || state.isSetDown || !state.isResponding) {
        return "ReqNodeNotAvail";
    }
    if (job.reservation.isEmpty() && reservationOf(state) != nullptr) {
        return "ReqNodeNotAvail";
    }
    if (!job.reservation.isEmpty() &&
        (!state.reservations.contains(job.reservation) || reservationOf(state) == nullptr)) {
        return "Reservation";
    }
    return state.job != 0 ? "Resources" : QString();
}

void SlurmController::tryToStart(SlurmJob &job) {
    QStringList nodes = job.requiredNodes;
    QString waitsFor = m_hosts.now() < job.eligibleAt ? "BeginTime" : QString();
    if (nodes.isEmpty() && waitsFor.isEmpty()) {
        const auto free = std::ranges::find_if(m_hosts.servers(),
                                               [&](const Unit &unit) { return obstacle(job, unit.name).isEmpty(); });
        if (free == m_hosts.servers().end()) {
            waitsFor = "Resources";
        } else {
            nodes = {free->name};
        }
    }
    for (const QString &name : std::as_const(nodes)) {
        waitsFor = waitsFor.isEmpty() ? obstacle(job, name) : waitsFor;
    }
    if (!waitsFor.isEmpty()) {
        job.revision += std::exchange(job.waitsFor, waitsFor) != waitsFor ? 1 : 0;
        return;
    }

    ++job.revision;
    job.state = State::Running;
    job.waitsFor = "None";
    job.nodes = nodes;
    job.startedAt = m_hosts.now();
    for (const QString &name : std::as_const(nodes)) {
        m_nodes[name].job = job.id;
        job.boots.insert(name, m_hosts.at(name).boot().value_or(0));
    }
    if (job.isCustomers()) {
        record(nodes, "customer-job");
        return;
    }
    job.process = m_hosts.at(nodes.first()).runBatch(job.script, job.exitStatus);
    if (!job.process) {
        end(job, job.exitStatus == 0 ? State::Completed : State::Failed);
    }
}

void SlurmController::end(SlurmJob &job, State state) {
    if (job.state == State::Running) {
        for (const QString &name : std::as_const(job.nodes)) {
            m_nodes[name].job = 0;
        }
    }
    if (const auto process = std::exchange(job.process, {})) {
        m_hosts.at(job.nodes.first()).stop(*process);
    }
    ++job.revision;
    job.state = state;
    job.waitsFor = state == State::NodeFailed ? "NodeDown" : "None";
    job.endedAt = m_hosts.now();
}

void SlurmController::returnToQueue(SlurmJob &job) {
    end(job, State::Pending);
    ++job.restarts;
    job.nodes.clear();
    job.exitStatus = 0;
    job.fatalSignal = 0;
    job.submittedAt = m_hosts.now();
    job.eligibleAt = m_hosts.now() + kRequeueDelay;
    job.startedAt = {};
    job.endedAt = {};
}

SlurmError SlurmController::submit(SlurmJob &job) {
    if (!std::ranges::all_of(job.requiredNodes,
                             [this](const QString &name) { return m_hosts.servers().contains(name); })) {
        return SlurmError::InvalidNode;
    }
    if (!job.reservation.isEmpty()) {
        if (!m_reservations.contains(job.reservation)) {
            return SlurmError::ReservationInvalid;
        }
        if (!m_reservations.value(job.reservation).users.contains(job.user)) {
            return SlurmError::ReservationAccess;
        }
    }
    job.id = m_nextJob++;
    job.submittedAt = m_hosts.now();
    job.eligibleAt = job.submittedAt;
    m_jobs[job.id] = job;
    return SlurmError::None;
}

SlurmError SlurmController::signalJob(int id, int signal) {
    const auto found = m_jobs.find(id);
    if (found == m_jobs.end()) {
        return SlurmError::InvalidJob;
    }
    SlurmJob &job = found->second;
    if (!job.isLive()) {
        return SlurmError::AlreadyDone;
    }
    if (signal == SIGKILL) {
        job.fatalSignal = job.state == State::Running ? SIGTERM : 0;
        end(job, State::Cancelled);
        return SlurmError::None;
    }
    if (job.state == State::Pending) {
        return SlurmError::JobPending;
    }
    if (job.isCustomers()) {
        record(job.nodes, "checkpoint");
    }
    if (signal != SIGCONT && (signal != SIGUSR1 || !job.trapsCheckpoint)) {
        job.fatalSignal = signal;
        end(job, State::Failed);
    }
    return SlurmError::None;
}

SlurmError SlurmController::requeue(int id) {
    const auto found = m_jobs.find(id);
    if (found == m_jobs.end()) {
        return SlurmError::InvalidJob;
    }
    SlurmJob &job = found->second;
    if (job.state == State::Pending) {
        return SlurmError::JobPending;
    }
    if (!job.isRequeueable) {
        return SlurmError::Disabled;
    }
    record(job.nodes, "requeue");
    returnToQueue(job);
    return SlurmError::None;
}

} // namespace fleet::sim
