#include "backends/slurm/SlurmScheduler.h"

#include "backends/slurm/HostList.h"
#include "models/base/Text.h"

#include <QSet>

namespace fleet {
namespace {

using namespace slurm;

/// `job:restarts:node`. A requeued job keeps its number, and must not be disturbed on its next run.
QString workloadIdOf(const BatchJob &job, const QString &node) {
    return QString("%1:%2:%3").arg(number(job.id), number(job.restarts), node);
}

QString obstacleOf(const BatchJob &job) {
    if (!job.isBatch) {
        return Tr::tr("It is interactive, so Slurm cannot requeue it.");
    }
    return job.isRequeueable ? QString() : Tr::tr("It was submitted as not to be requeued.");
}

NodeStanding standingOf(const Node &node, bool isReserved) {
    return {.isKnown = true,
            .isCordonedByUs = node.isHeldByUs() && node.is("DRAIN"),
            .otherCordon = node.otherCordon(),
            .isReserved = isReserved};
}

bool isWorkload(const BatchJob &job, const QString &ourUser) {
    const bool holdsNodes = job.isEnding() || (!job.isOver() && !job.isQueued());
    return holdsNodes && !job.isOurs(ourUser);
}

} // namespace

Result<NodeStanding> SlurmScheduler::readNode(const QString &node, Stop stop) {
    FLEET_ASSIGN(const Node found, m_cluster->node(node, stop));
    if (!found.exists()) {
        return NodeStanding{};
    }
    FLEET_ASSIGN(const bool isReserved, m_cluster->isReserved(node, stop));
    return standingOf(found, isReserved);
}

Result<SchedulerSurvey> SlurmScheduler::survey(Stop stop) {
    FLEET_ASSIGN(const QList<Node> nodes, m_cluster->nodes(stop));
    FLEET_ASSIGN(const QStringList reserved, m_cluster->reservedNodes(stop));
    FLEET_ASSIGN(const QList<BatchJob> jobs, m_cluster->jobs(stop));
    const QSet<QString> reservedSet(reserved.begin(), reserved.end());
    SchedulerSurvey survey;
    for (const Node &node : nodes) {
        survey.nodes.insert(node.name, standingOf(node, reservedSet.contains(node.name)));
    }
    for (const BatchJob &job : jobs) {
        if (!isWorkload(job, m_cluster->setting().user)) {
            continue;
        }
        ScheduledJob found{number(job.id), excerpt(job.name), job.user, job.startedAt};
        for (const QString &node : hostListNames(job.nodes)) {
            if (survey.nodes.contains(node)) {
                found.workloads.insert(node, {workloadIdOf(job, node)});
            }
        }
        if (!found.workloads.isEmpty()) {
            survey.jobs.append(found);
        }
    }
    return survey;
}

Result<NodeStanding> SlurmScheduler::cordon(const QString &node, const QString &reason, Stop stop) {
    FLEET_ASSIGN(const Node found, m_cluster->node(node, stop));
    const bool isDone = found.isHeldByUs() && found.is("DRAIN") && found.reason == kReasonPrefix + reason.simplified();
    if (found.exists() && found.otherCordon().isEmpty() && !isDone) {
        FLEET_TRY(m_cluster->drain(found, reason, stop));
    }
    return readNode(node, stop);
}

Result<NodeStanding> SlurmScheduler::uncordon(const QString &node, Stop stop) {
    FLEET_ASSIGN(const Node found, m_cluster->node(node, stop));
    if (found.isHeldByUs()) {
        FLEET_TRY(m_cluster->undrain(found, stop));
    }
    return readNode(node, stop);
}

Result<QList<Workload>> SlurmScheduler::workloads(const QString &node, Stop stop) {
    FLEET_ASSIGN(const QList<BatchJob> jobs, m_cluster->jobs(stop));
    QList<Workload> found;
    for (const BatchJob &job : jobs) {
        if (isWorkload(job, m_cluster->setting().user) && hostListHas(job.nodes, node)) {
            found.append(
                {.id = workloadIdOf(job, node),
                 .label = Tr::tr("job %1 (%2)").arg(number(job.id), joinFilled({excerpt(job.name), job.user}, ", ")),
                 .obstacle = job.isEnding() ? QString() : obstacleOf(job),
                 .isLeaving = job.isEnding()});
        }
    }
    return found;
}

Result<BatchJob> SlurmScheduler::sameRun(const QString &workloadId, Stop stop) {
    const QString node = workloadId.section(u':', 2);
    FLEET_ASSIGN(const BatchJob job, m_cluster->job(workloadId.section(u':', 0, 0).toLongLong(), stop));
    // An ending job lists only the nodes that it has yet to leave.
    const bool isSame =
        workloadIdOf(job, node) == workloadId && !job.isQueued() && (job.isEnding() || hostListHas(job.nodes, node));
    return isSame ? job : BatchJob{};
}

Result<> SlurmScheduler::signalCheckpoint(const QString &workloadId, Stop stop) {
    FLEET_ASSIGN(const BatchJob job, sameRun(workloadId, stop));
    // Slurm takes no signal for a job that is suspended or still starting.
    if (!job.is("RUNNING") || job.is("CONFIGURING") || job.isEnding()) {
        return {};
    }
    const QString signal = m_cluster->setting().checkpointSignal.trimmed().toUpper();
    const QString name = signal.startsWith(u"SIG") ? signal.sliced(3) : signal;
    return name.isEmpty() ? Result<>() : m_cluster->signalJob(job, name, stop);
}

Result<QString> SlurmScheduler::evict(const QString &workloadId, Stop stop) {
    FLEET_ASSIGN(const BatchJob job, sameRun(workloadId, stop));
    // A signal that is not trapped fails the job, and a script that it reaches through a step may exit with anything.
    if (!job.exists() || (!job.outcome().isEmpty() && !job.is("FAILED"))) {
        return QString();
    }
    if (job.isEnding()) {
        return Tr::tr("It is still ending.");
    }
    if (const QString obstacle = obstacleOf(job); !obstacle.isEmpty()) {
        return job.isOver() ? QString() : obstacle;
    }
    const auto requeued = m_cluster->requeue(job, stop);
    if (requeued.failedWith(ErrorKind::Rejected)) { // Somebody else may have been quicker.
        FLEET_ASSIGN(const BatchJob still, sameRun(workloadId, stop));
        if (!still.exists()) {
            return QString();
        }
    }
    FLEET_TRY(requeued);
    return QString();
}

} // namespace fleet
