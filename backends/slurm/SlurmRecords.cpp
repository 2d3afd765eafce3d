#include "backends/slurm/SlurmRecords.h"

#include "models/base/Text.h"
#include "models/base/Tr.h"

#include <QJsonArray>

namespace fleet::slurm {
namespace {

/// Older versions give one word where newer ones give a list.
QStringList wordsOf(const QJsonValue &value) {
    if (value.isString()) {
        return value.toString().split(u',', Qt::SkipEmptyParts);
    }
    QStringList words;
    for (const QJsonValue word : value.toArray()) {
        words.append(word.toString());
    }
    return words;
}

/// Newer versions wrap a number as `{set, infinite, number}`.
qint64 numberOf(const QJsonValue &value, qint64 otherwise = 0) {
    if (value.isObject()) {
        return value[u"set"].toBool() ? value[u"number"].toInteger(otherwise) : otherwise;
    }
    return value.toInteger(otherwise);
}

} // namespace

Node Node::from(const QJsonObject &json) {
    Node node{.name = json[u"name"].toString(),
              .reason = json[u"reason"].toString(),
              .reasonBy = json[u"reason_set_by_user"].toString(),
              .partitions = wordsOf(json[u"partitions"]),
              .hasGpus = json[u"gres"].toString().contains(u"gpu")};
    for (const QString &state : wordsOf(json[u"state"]) + wordsOf(json[u"state_flags"])) {
        node.states.append(state.toUpper());
    }
    return node;
}

bool Node::isHeldByUs() const {
    return (is("DRAIN") || is("DOWN")) && reason.startsWith(kReasonPrefix);
}

QString Node::otherCordon() const {
    const bool isHeld = is("DRAIN") || is("FAIL") || (is("DOWN") && !reason.startsWith(u"Not responding"));
    if (!isHeld || isHeldByUs()) {
        return {};
    }
    const QString why = reason.trimmed().isEmpty() ? Tr::tr("no reason given") : reason.simplified();
    return reasonBy.isEmpty() ? why : QString("%1 (%2)").arg(why, reasonBy);
}

BatchJob BatchJob::from(const QJsonObject &json) {
    const QString reason = json[u"state_reason"].toString();
    return {.id = numberOf(json[u"job_id"]),
            .name = json[u"name"].toString(),
            .user = json[u"user_name"].toString(),
            .states = wordsOf(json[u"job_state"]),
            .reason = joinFilled({reason == u"None" ? QString() : reason, json[u"state_description"].toString()}, ": "),
            .nodes = json[u"nodes"].toString(),
            .reservation = json[u"resv_name"].toString(),
            .restarts = numberOf(json[u"restart_cnt"]),
            .arrayId = numberOf(json[u"array_job_id"]),
            .arrayTask = numberOf(json[u"array_task_id"], -1),
            .leaderId = numberOf(json[u"het_job_id"]),
            .isBatch = json[u"batch_flag"].toBool(true),
            .isRequeueable = json[u"requeue"].toBool(true),
            .startedAt =
                Instant(std::chrono::seconds(std::clamp<qint64>(numberOf(json[u"start_time"]), 0, qint64{1} << 40)))};
}

QString BatchJob::outcome() const {
    for (const char *state : {"COMPLETED", "CANCELLED", "FAILED", "TIMEOUT", "NODE_FAIL", "PREEMPTED", "BOOT_FAIL",
                              "DEADLINE", "OUT_OF_MEMORY", "REVOKED"}) {
        if (is(state)) {
            return state;
        }
    }
    return {};
}

bool BatchJob::isQueued() const {
    return is("PENDING") || is("REQUEUED") || is("REQUEUE_HOLD") || is("REQUEUE_FED") || is("RESV_DEL_HOLD") ||
           is("SPECIAL_EXIT");
}

bool BatchJob::isOurs(const QString &ourUser) const {
    // Deleting a reservation takes its name off the jobs that ran in it.
    return name.startsWith(kNamePrefix) &&
           (reservation.startsWith(kNamePrefix) || (user == ourUser && (isOver() || isEnding())));
}

QString BatchJob::exactId() const {
    return id == arrayId && arrayTask >= 0 ? QString("%1_%2").arg(id).arg(arrayTask) : number(id);
}

} // namespace fleet::slurm
