#include "app/sim/slurm/Schemas.h"

#include <QJsonArray>

namespace fleet::sim {
namespace {

qsizetype digitsAtEnd(const QString &name) {
    qsizetype digits = 0;
    while (digits < name.size() && name[name.size() - 1 - digits].isDigit()) {
        ++digits;
    }
    return digits;
}

QString ranges(const QStringList &numbers) {
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1].toInt() == numbers[last].toInt() + 1) {
            ++last;
        }
        parts.append(first == last ? numbers[first] : numbers[first] + u'-' + numbers[last]);
    }
    return parts.join(u',');
}

QJsonArray stateOf(const SlurmNode &node, const SlurmReservation *reservation) {
    const char *working = node.job != 0 ? "ALLOCATED" : "IDLE";
    QJsonArray state{node.isSetDown || node.hasTimedOut ? "DOWN" : working};
    const bool isMaintenance = reservation != nullptr && reservation->flags.contains(u"MAINT");
    for (const auto &[isSet, flag] : {std::pair{reservation != nullptr, "RESERVED"},
                                      {node.isDrained, "DRAIN"},
                                      {!node.isResponding, "NOT_RESPONDING"},
                                      {isMaintenance, "MAINTENANCE"}}) {
        if (isSet) {
            state.append(flag);
        }
    }
    return state;
}

QJsonObject exitCode(const SlurmJob &job) {
    const bool isSignalled = job.fatalSignal != 0;
    const char *exited = job.exitStatus == 0 ? "SUCCESS" : "ERROR";
    return {{"status", QJsonArray{isSignalled ? "SIGNALED" : exited}},
            {"return_code", slurmNumber(isSignalled ? std::nullopt : std::optional(job.exitStatus))},
            {"signal", QJsonObject{{"id", slurmNumber(isSignalled ? std::optional(job.fatalSignal) : std::nullopt)},
                                   {"name", ""}}}};
}

} // namespace

const char *textOf(SlurmError error) {
    using enum SlurmError;
    static const QMap<SlurmError, const char *> kTexts{
        {Authentication, "Protocol authentication error"},
        {InvalidPartition, "Invalid partition name specified"},
        {NodesBusy, "Requested nodes are busy"},
        {InvalidJob, "Invalid job id specified"},
        {InvalidNode, "Invalid node name specified"},
        {AlreadyDone, "Job/step already completing or completed"},
        {JobPending, "Job is pending execution"},
        {Disabled, "Requested operation is presently disabled"},
        {InvalidNodeState, "Invalid node state specified"},
        {ReservationAccess, "Access denied to requested reservation"},
        {ReservationInvalid, "Requested reservation is invalid"},
        {InvalidTime, "Invalid time specified"},
        {ReservationBusy, "Requested reservation is in use"},
        {ReservationOverlap, "Requested reservation overlaps with another reservation"},
        {InvalidQuery, "Query empty or not RFC7320 compliant"},
        {Parsing, "Unable to parse request"}};
    return kTexts.value(error, "No error");
}

QJsonObject slurmNumber(std::optional<qint64> number, bool isInfinite) {
    return {{"set", number.has_value()}, {"infinite", isInfinite}, {"number", number.value_or(0)}};
}

QJsonObject slurmTime(Instant time) {
    return time == Instant::max() ? slurmNumber({}, true) : slurmNumber(time.time_since_epoch() / 1s);
}

QString hostList(const QStringList &names) {
    QMap<QString, QStringList> numbersByStem;
    for (const QString &name : names) {
        const qsizetype digits = digitsAtEnd(name);
        numbersByStem[name.chopped(digits)].append(name.right(digits));
    }
    QStringList parts;
    for (auto stem = numbersByStem.begin(); stem != numbersByStem.end(); ++stem) {
        stem->sort();
        parts.append(stem.key() + (stem->size() == 1 ? stem->first() : u'[' + ranges(*stem) + u']'));
    }
    return parts.join(u',');
}

QJsonObject nodeJson(const Unit &unit, const SlurmNode &node, const SlurmReservation *reservation) {
    const int cpus = unit.model->isGrace() ? 144 : 224;
    const bool isUnexplained = node.hasTimedOut && node.reason.isEmpty();
    return {{"name", unit.name},
            {"hostname", unit.name},
            {"address", unit.name},
            {"state", stateOf(node, reservation)},
            {"reason", isUnexplained ? "Not responding" : node.reason},
            {"reason_set_by_user", isUnexplained ? "slurm" : node.reasonUser},
            {"reason_changed_at", slurmTime(node.reasonAt)},
            {"reservation", reservation != nullptr ? reservation->name : QString()},
            {"comment", node.comment},
            {"extra", node.extra},
            {"partitions", QJsonArray{SlurmController::kPartition}},
            {"cpus", cpus},
            {"alloc_cpus", node.job != 0 ? cpus : 0},
            {"real_memory", unit.model->memoryGib() * 1000},
            {"gres", QString("gpu:%1").arg(unit.model->gpus)}};
}

QJsonObject jobJson(const SlurmJob &job) {
    static constexpr const char *kStates[] = {"PENDING",   "RUNNING", "COMPLETED", "FAILED",
                                              "CANCELLED", "TIMEOUT", "NODE_FAIL"};
    return {{"job_id", job.id},
            {"array_job_id", slurmNumber(0)},
            {"array_task_id", slurmNumber({})},
            {"het_job_id", slurmNumber(0)},
            {"name", job.name},
            {"user_name", job.user},
            {"user_id", job.user == kHostUser ? 0 : 1001},
            {"account", job.account},
            {"comment", job.comment},
            {"partition", SlurmController::kPartition},
            {"resv_name", job.reservation},
            {"job_state", QJsonArray{kStates[static_cast<int>(job.state)]}},
            {"state_reason", job.waitsFor},
            {"state_description", ""},
            {"nodes", hostList(job.nodes)},
            {"required_nodes", hostList(job.requiredNodes)},
            {"batch_flag", true},
            {"batch_host", job.nodes.value(0)},
            {"requeue", job.isRequeueable},
            {"restart_cnt", job.restarts},
            {"exit_code", exitCode(job)},
            {"time_limit", job.timeLimit ? slurmNumber(*job.timeLimit / 1min) : slurmNumber({}, true)},
            {"submit_time", slurmTime(job.submittedAt)},
            {"eligible_time", slurmTime(job.eligibleAt)},
            {"start_time", slurmTime(job.startedAt)},
            {"end_time", slurmTime(job.endedAt)}};
}

QJsonObject reservationJson(const SlurmReservation &reservation) {
    return {{"name", reservation.name},
            {"node_list", hostList(reservation.nodes)},
            {"node_count", reservation.nodes.size()},
            {"users", reservation.users.join(u',')},
            {"accounts", ""},
            {"partition", ""},
            {"flags", QJsonArray::fromStringList(reservation.flags) + "SPEC_NODES"},
            {"start_time", slurmTime(reservation.startsAt)},
            {"end_time", slurmTime(reservation.endsAt)}};
}

} // namespace fleet::sim
