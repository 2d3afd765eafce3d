#pragma once

#include "models/ports/Ssh.h"

#include <memory>

// Schedulers and test jobs, as workflows see them. Every call blocks for bounded exchanges, may come from any thread,
// ends early when `stop` is requested, and is safe to repeat unless it says otherwise.
// A peer that is down gives Unreachable, and a refused or expired token gives Login.

namespace fleet {

/// A node as its scheduler has it.
struct NodeStanding {
    bool isKnown = false;
    bool isCordonedByUs = false;
    /// Somebody else's cordon, with its reason and owner where the scheduler says. Empty if there is none.
    QString otherCordon;
    /// It is kept for our tests: see JobRunner::reserve().
    bool isReserved = false;
};

/// A job or a pod that a drain must move.
struct Workload {
    QString id;
    QString label; ///< For people: "job 412 (llm-train, ann)".
    /// Why it may be neither signalled nor moved, such as a job that cannot be requeued. Empty if it may.
    QString obstacle;
    bool isLeaving = false;
};

/// Somebody's job, across its nodes. On Kubernetes, the pods of one owner.
struct ScheduledJob {
    QString id;
    QString name;
    QString user;
    Instant startedAt;
    /// By node, the ids that Scheduler::workloads() gives for it there.
    QMap<QString, QStringList> workloads;
};

struct SchedulerSurvey {
    QMap<QString, NodeStanding> nodes;
    QList<ScheduledJob> jobs; ///< Those that hold a node, less our own tests and what a drain leaves alone.
};

class Scheduler {
public:
    virtual ~Scheduler() = default;
    /// Checks the address and the token, and says what answered: "Slurm 22.05.8, REST v0.0.38".
    virtual Result<QString> describe(const std::stop_token &stop) = 0;
    virtual Result<NodeStanding> readNode(const QString &node, const std::stop_token &stop) = 0;
    /// Every node and job, in a few requests.
    virtual Result<SchedulerSurvey> survey(const std::stop_token &stop) = 0;

    // These two give the node as read back. Somebody else's cordon is neither rewritten nor lifted, and a node that
    // the scheduler does not know is no error.
    virtual Result<NodeStanding> cordon(const QString &node, const QString &reason, const std::stop_token &stop) = 0;
    virtual Result<NodeStanding> uncordon(const QString &node, const std::stop_token &stop) = 0;

    /// What still holds the node, less our own tests and what a drain leaves alone. Empty means drained.
    virtual Result<QList<Workload>> workloads(const QString &node, const std::stop_token &stop) = 0;
    /// Each call signals again. Work that has gone is no error.
    virtual Result<> signalCheckpoint(const QString &workloadId, const std::stop_token &stop) = 0;
    /// Requeues or evicts; also requeues a job that our signal has killed. Work that has finished well, has gone or
    /// has already been moved is left alone. Returns what forbids it just now, or nothing.
    virtual Result<QString> evict(const QString &workloadId, const std::stop_token &stop) = 0;
};

/// One shell script on one node.
struct Job {
    /// Up to 48 lower-case letters, digits and hyphens, beginning `fleet-`. It is found again by this alone.
    QString id;
    Host host;
    QString script; ///< Only start() reads this and what follows.
    Duration timeLimit{};
    int gpus = 0;
};

enum class JobState {
    Missing, ///< Never started, or removed.
    Pending,
    Running,
    Ended,  ///< Its output can be read, whatever its exit status.
    Silent, ///< Its node does not answer, and may yet.
    Lost,   ///< It will never end: its node restarted or failed, or somebody killed it.
};

struct JobStatus {
    JobState state = JobState::Missing;
    QString note; ///< Why it is pending, silent or lost.
};

class JobRunner {
public:
    static constexpr qsizetype kMaxOutputBytes = 30 << 20;

    virtual ~JobRunner() = default;
    /// Lets our jobs, and nobody else's, run on a node that is cordoned and drained. At no moment can other work land.
    virtual Result<> reserve(const Host &host, const std::stop_token &stop) = 0;
    /// Ends and deletes every job of ours on the node, then its reservation. The caller has cordoned the node first.
    /// Busy means that they are still ending: call again.
    virtual Result<> release(const Host &host, const std::stop_token &stop) = 0;

    /// For a new id, or one that poll() has just called Missing.
    virtual Result<> start(const Job &job, const std::stop_token &stop) = 0;
    virtual Result<JobStatus> poll(const Job &job, const std::stop_token &stop) = 0;
    /// What it has written so far, cut off after kMaxOutputBytes.
    virtual Result<QByteArray> output(const Job &job, const std::stop_token &stop) = 0;
    /// Ends it if need be, and deletes what it left.
    virtual Result<> remove(const Job &job, const std::stop_token &stop) = 0;
};

/// Contacts nothing until what it gives is used.
class HostConnector {
public:
    virtual ~HostConnector() = default;
    virtual Ssh &ssh() = 0;
    virtual std::shared_ptr<Scheduler> scheduler(const SchedulerSetting &setting, const SshSettings &ssh) = 0;
    /// With no scheduler, jobs run over plain SSH.
    virtual std::shared_ptr<JobRunner> jobs(const SchedulerSetting *setting, const SshSettings &ssh) = 0;
};

} // namespace fleet
