#pragma once

#include "app/sim/host/Hosts.h"

namespace fleet::sim {

/// Slurm's own error numbers.
enum class SlurmError {
    None = 0,
    Authentication = 1007,
    InvalidPartition = 2000,
    NodesBusy = 2016,
    InvalidJob = 2017,
    InvalidNode = 2018,
    AlreadyDone = 2021,
    JobPending = 2024,
    InvalidNodeState = 2028,
    Disabled = 2037,
    ReservationAccess = 2052,
    ReservationInvalid = 2053,
    InvalidTime = 2054,
    ReservationBusy = 2055,
    ReservationOverlap = 2058,
    InvalidQuery = 9000,
    Parsing = 9001,
};
const char *textOf(SlurmError error);

struct SlurmNode {
    bool isDrained = false;
    bool isSetDown = false;
    QString reason;
    QString reasonUser;
    Instant reasonAt;
    QString comment;
    QString extra;
    int job = 0; ///< Every job has its nodes to itself.
    QStringList reservations;

    // These come from its host.
    bool isResponding = true;
    bool hasTimedOut = false;
};

struct SlurmReservation {
    QString name;
    QStringList nodes;
    QStringList users;
    QStringList flags;
    Instant startsAt;
    Instant endsAt = Instant::max();
};

struct SlurmJob {
    enum class State { Pending, Running, Completed, Failed, Cancelled, TimedOut, NodeFailed };

    int id = 0;
    QString name;
    QString user;
    QString account;
    QString comment;
    QString reservation;
    QStringList requiredNodes; ///< With none, it takes any one free node.
    QString script;            ///< A customer's job has none, and runs until it is ended.
    std::optional<Duration> timeLimit;
    bool isRequeueable = true;
    bool trapsCheckpoint = false; ///< It lives through USR1.

    State state = State::Pending;
    QString waitsFor = "None";
    QStringList nodes;
    QHash<QString, int> boots; ///< Which boot each node was in when it started.
    int exitStatus = 0;
    int fatalSignal = 0;
    int restarts = 0;
    Instant submittedAt;
    Instant eligibleAt;
    Instant startedAt;
    Instant endedAt;
    std::shared_ptr<TestJob> process;
    /// Rises at every change.
    int revision = 0;

    [[nodiscard]] bool isCustomers() const { return script.isEmpty(); }
    [[nodiscard]] bool isLive() const { return state == State::Pending || state == State::Running; }
};

/// What slurmctld does, for one partition that holds every server. One thread at a time.
class SlurmController {
public:
    static constexpr auto kPartition = "gpu";

    SlurmController(Hosts &hosts, const QList<PastJob> &running);

    /// Ends, forgets and starts jobs. Call it before reading, and after every change.
    void schedule();

    [[nodiscard]] const std::map<int, SlurmJob> &jobs() const { return m_jobs; }
    [[nodiscard]] const QMap<QString, SlurmReservation> &reservations() const { return m_reservations; }
    [[nodiscard]] std::optional<SlurmNode> node(const QString &name);
    /// Null unless one is in force.
    [[nodiscard]] const SlurmReservation *reservationOf(const SlurmNode &node) const;
    [[nodiscard]] Hosts &hosts() const { return m_hosts; }

    /// `state` is DRAIN, UNDRAIN, RESUME, DOWN or empty.
    SlurmError updateNode(const QString &name, const QString &state, const std::optional<QString> &reason,
                          const QString &user);
    void annotateNode(const QString &name, const std::optional<QString> &comment, const std::optional<QString> &extra);
    /// Makes one, or replaces the one of that name.
    SlurmError reserve(const SlurmReservation &reservation);
    SlurmError unreserve(const QString &name);
    /// Sets the job's id.
    SlurmError submit(SlurmJob &job);
    SlurmError signalJob(int id, int signal);
    SlurmError requeue(int id);

private:
    // Nodes.cpp
    void forget(const SlurmReservation &reservation);
    // Jobs.cpp
    void follow(SlurmJob &job);
    void tryToStart(SlurmJob &job);
    /// As Slurm words it. Empty if the job can have the node.
    QString obstacle(const SlurmJob &job, const QString &name);
    void end(SlurmJob &job, SlurmJob::State state);
    void returnToQueue(SlurmJob &job);
    void record(const QStringList &nodes, const char *effect) const;

    Hosts &m_hosts;
    QHash<QString, SlurmNode> m_nodes; ///< Those that have been touched.
    QMap<QString, SlurmReservation> m_reservations;
    std::map<int, SlurmJob> m_jobs;
    int m_nextJob = 4101;
};

} // namespace fleet::sim
