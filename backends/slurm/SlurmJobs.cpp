#include "backends/slurm/SlurmJobs.h"

#include "backends/http/Tls.h"
#include "models/base/Text.h"

namespace fleet {
namespace {

using namespace slurm;

constexpr Duration kLookAgain = 500ms;

JobStatus lost(const BatchJob &job) {
    if (job.is("NODE_FAIL")) {
        return {JobState::Lost, Tr::tr("Slurm ended job %1 because its node failed (NODE_FAIL).").arg(job.id)};
    }
    return {JobState::Lost, Tr::tr("Slurm job %1 did not finish (%2).")
                                .arg(number(job.id), excerpt(joinFilled({job.outcome(), job.reason}, ", ")))};
}

} // namespace

Result<Node> SlurmJobs::knownNode(const Host &host, Stop stop) {
    FLEET_ASSIGN(const Node node, m_cluster->node(host.name, stop));
    if (!node.exists()) {
        return Error{ErrorKind::Mismatch, Tr::tr("%1 has no node %2.").arg(m_cluster->title(), host.name),
                     Tr::tr("Add it to slurm.conf, or test it over SSH.")};
    }
    return node;
}

Result<Node> SlurmJobs::availableNode(const Host &host, Stop stop) {
    FLEET_ASSIGN(const Node node, knownNode(host, stop));
    if (!node.otherCordon().isEmpty()) {
        return Error{ErrorKind::Refused,
                     Tr::tr("Somebody else has drained %1 in %2, so no job can run on it: %3.")
                         .arg(host.name, m_cluster->title(), excerpt(node.otherCordon())),
                     Tr::tr("Ask them to resume it, or test it over SSH.")};
    }
    return node;
}

Result<> SlurmJobs::reserve(const Host &host, Stop stop) {
    FLEET_TRY(availableNode(host, stop));
    FLEET_ASSIGN(const bool isReserved, m_cluster->isReserved(host.name, stop));
    if (!isReserved) {
        FLEET_TRY(m_cluster->reserve(host.name, stop));
    }
    // The controller flags the node once the reservation has begun by its own clock, which may not agree with ours.
    for (Duration waited{}; waited < m_cluster->setting().timeout; waited += kLookAgain) {
        FLEET_ASSIGN(const Node node, availableNode(host, stop));
        if (node.is("MAINTENANCE") || node.is("RESERVED")) {
            return node.isHeldByUs() ? m_cluster->undrain(node, stop) : Result<>();
        }
        if (!m_cluster->clock().sleep(kLookAgain, stop)) {
            return cancelled();
        }
    }
    return Error{ErrorKind::Busy,
                 Tr::tr("The reservation of %1 in %2 has not begun yet.").arg(host.name, m_cluster->title()),
                 Tr::tr("If this lasts, compare the controller's clock with this machine's.")};
}

Result<> SlurmJobs::release(const Host &host, Stop stop) {
    // Slurm deletes no reservation that has a job queued or running, so without one there is none.
    FLEET_ASSIGN(const bool isReserved, m_cluster->isReserved(host.name, stop));
    if (!isReserved) {
        return {};
    }
    FLEET_ASSIGN(const Node node, m_cluster->node(host.name, stop));
    FLEET_ASSIGN(const QList<BatchJob> jobs, ourJobs(stop));
    bool isBusy = false;
    for (const BatchJob &job : jobs) {
        if (job.reservation != kNamePrefix + host.name) {
            continue;
        }
        if (!job.isOver() && !job.isEnding()) {
            FLEET_TRY(m_cluster->signalJob(job, {}, stop));
        }
        forget(job);
        // A node that does not answer would keep a job ending until SlurmdTimeout.
        isBusy = isBusy || (job.isEnding() ? !node.isSilent() : !job.isOver());
    }
    if (isBusy) {
        return Error{ErrorKind::Busy,
                     Tr::tr("The tests on %1 are still ending in %2.").arg(host.name, m_cluster->title()),
                     Tr::tr("Wait for them.")};
    }
    // A dead node must not keep the reservation. Its files go with its next release.
    if (m_files->release(host, stop).failedWith(ErrorKind::Cancelled)) {
        return cancelled();
    }
    return m_cluster->unreserve(host.name, stop);
}

Result<> SlurmJobs::start(const Job &job, Stop stop) {
    FLEET_ASSIGN(const Node node, knownNode(job.host, stop));
    {
        // If the reply is lost, the next poll must search by name.
        const std::scoped_lock lock(m_mutex);
        m_ids.remove(job.id);
    }
    const QString script = "#!/bin/sh\nexec " + m_files->foregroundLine(job) + u'\n';
    FLEET_ASSIGN(const qint64 id, m_cluster->submit({job.id, node, script, job.timeLimit, job.gpus}, stop));
    const std::scoped_lock lock(m_mutex);
    m_ids.insert(job.id, id);
    m_removed.remove(id);
    return {};
}

Result<QList<BatchJob>> SlurmJobs::ourJobs(Stop stop) {
    QSet<qint64> forgotten;
    {
        const std::scoped_lock lock(m_mutex);
        forgotten = m_removed;
    }
    FLEET_ASSIGN(const QList<BatchJob> jobs, m_cluster->jobs(stop));
    QList<BatchJob> ours;
    const std::scoped_lock lock(m_mutex);
    for (const BatchJob &job : jobs) {
        if (!job.isOurs(m_cluster->setting().user)) {
            continue;
        }
        ours.append(job);
        forgotten.remove(job.id);
        if (!job.isOver() && !m_removed.contains(job.id) && !m_ids.contains(job.name)) {
            m_ids.insert(job.name, job.id); // After a restart, one listing finds every job that is under way.
        }
    }
    m_removed.subtract(forgotten);
    return ours;
}

Result<BatchJob> SlurmJobs::find(const QString &name, Stop stop) {
    std::unique_lock lock(m_mutex);
    const qint64 id = m_ids.value(name);
    lock.unlock();
    if (id != 0) {
        FLEET_ASSIGN(const BatchJob job, m_cluster->job(id, stop));
        if (job.name == name) {
            return job;
        }
        lock.lock();
        m_ids.remove(name);
        lock.unlock();
    }
    FLEET_ASSIGN(const QList<BatchJob> jobs, ourJobs(stop));
    BatchJob newest;
    for (const BatchJob &job : jobs) {
        if (job.name == name &&
            std::pair(!job.isOver(), job.id) > std::pair(newest.exists() && !newest.isOver(), newest.id)) {
            newest = job;
        }
    }
    lock.lock();
    return m_removed.contains(newest.id) ? BatchJob{} : newest;
}

void SlurmJobs::forget(const BatchJob &job) {
    const std::scoped_lock lock(m_mutex);
    m_removed.insert(job.id);
    if (m_ids.value(job.name) == job.id) {
        m_ids.remove(job.name);
    }
}

Result<JobStatus> SlurmJobs::poll(const Job &job, Stop stop) {
    FLEET_ASSIGN(const BatchJob found, find(job.id, stop));
    if (!found.exists() || (found.isOver() && found.is("COMPLETED"))) {
        FLEET_ASSIGN(const JobStatus status, m_files->poll(job, stop));
        const std::scoped_lock lock(m_mutex);
        // We followed it and have not removed it. Called Missing, it would be started again and again.
        if (status.state == JobState::Missing && m_ids.contains(job.id)) {
            return JobStatus{JobState::Lost, Tr::tr("Slurm ran it, but SSH finds no trace of it on %1. Both must reach "
                                                    "the same machine as the same user.")
                                                 .arg(job.host.name)};
        }
        return status;
    }
    // The script's own exit status never reaches Slurm, so any other end is Slurm's doing or a person's.
    if (!found.outcome().isEmpty() && !found.is("COMPLETED")) {
        return lost(found);
    }
    FLEET_ASSIGN(const Node node, m_cluster->node(job.host.name, stop));
    // Slurm also flags a node that has just been undrained, until it has pinged it.
    if (node.isSilent() && (!found.isQueued() || node.is("DOWN"))) {
        return JobStatus{JobState::Silent, Tr::tr("%1 does not respond to %2.").arg(job.host.name, m_cluster->title())};
    }
    if (found.isQueued() || found.is("CONFIGURING") || found.is("SUSPENDED") || found.is("STOPPED")) {
        const QString why = found.reason.isEmpty() ? found.states.join(u' ') : excerpt(found.reason);
        return JobStatus{JobState::Pending, Tr::tr("Slurm job %1 is waiting (%2).").arg(number(found.id), why)};
    }
    return JobStatus{JobState::Running};
}

Result<> SlurmJobs::remove(const Job &job, Stop stop) {
    FLEET_ASSIGN(const BatchJob found, find(job.id, stop));
    if (found.exists()) {
        if (!found.isOver()) {
            FLEET_TRY(m_cluster->signalJob(found, {}, stop));
        }
        forget(found);
    }
    return m_files->remove(job, stop);
}

} // namespace fleet
