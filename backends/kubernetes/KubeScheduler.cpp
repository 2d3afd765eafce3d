#include "backends/kubernetes/KubeScheduler.h"

#include "models/base/TimeText.h"

#include <QDateTime>

namespace fleet {
namespace {

using namespace kube;

constexpr auto kCordonNote = "fleet-console/cordon";
/// Present when the node was already cordoned as we came.
constexpr auto kFoundNote = "fleet-console/found-cordoned";
constexpr auto kCheckpointNote = "fleet-console/checkpoint";
constexpr int kPatchTries = 8;
constexpr Duration kLateToEnd = 5min;

QJsonValue noteOf(const QJsonObject &object, const char *name) {
    return at(object, {"metadata", "annotations", name});
}

/// The other programs that the API server records as having cordoned the node. Our annotation cannot tell: it
/// outlasts a `kubectl uncordon` and the next `kubectl cordon`.
QStringList otherManagers(const QJsonObject &node) {
    QStringList managers;
    for (const QJsonValue entry : at(node, {"metadata", "managedFields"}).toArray()) {
        if (at(entry.toObject(), {"fieldsV1", "f:spec", "f:unschedulable"}).isObject() &&
            entry[u"manager"] != kManager) {
            managers.append(excerpt(entry[u"manager"].toString()));
        }
    }
    return managers;
}

NodeStanding standingOf(const QJsonObject &node) {
    NodeStanding standing{.isKnown = !node.isEmpty()};
    if (!at(node, {"spec", "unschedulable"}).toBool()) {
        return standing;
    }
    standing.isCordonedByUs = noteOf(node, kCordonNote).isString();
    if (const QStringList others = otherManagers(node); !others.isEmpty()) {
        standing.otherCordon = Tr::tr("cordoned with %1").arg(others.join(", "));
    } else if (!standing.isCordonedByUs || noteOf(node, kFoundNote).isString()) {
        standing.otherCordon = Tr::tr("cordoned, with no reason given");
    }
    return standing;
}

QJsonObject nodePatch(const QJsonObject &node, const QJsonObject &notes, const QJsonObject &spec) {
    return {{"metadata",
             QJsonObject{{"resourceVersion", at(node, {"metadata", "resourceVersion"})}, {"annotations", notes}}},
            {"spec", spec}};
}

QJsonObject controllerOf(const QJsonObject &pod) {
    for (const QJsonValue owner : at(pod, {"metadata", "ownerReferences"}).toArray()) {
        if (owner[u"controller"].toBool()) {
            return owner.toObject();
        }
    }
    return {};
}

/// Whether a drain must move it.
bool isWorkload(const QJsonObject &pod, const SchedulerSetting &setting) {
    const bool isOurs = at(pod, {"metadata", "namespace"}) == setting.jobNamespace &&
                        at(pod, {"metadata", "labels", kManagedByLabel}) == kManager;
    return !isOurs && !hasFinished(pod) && controllerOf(pod).value(u"kind") != "DaemonSet" &&
           !noteOf(pod, "kubernetes.io/config.mirror").isString();
}

QString spaceOf(const QJsonObject &pod) {
    return at(pod, {"metadata", "namespace"}).toString();
}

QString workloadIdOf(const QJsonObject &pod) {
    return spaceOf(pod) + u'/' + objectName(pod) + u'/' + uidOf(pod);
}

Instant timeOf(const QString &text) {
    const QDateTime time = QDateTime::fromString(text, Qt::ISODate);
    return time.isValid() ? Instant(Duration(time.toMSecsSinceEpoch())) : Instant();
}

Instant startOf(const QJsonObject &pod) {
    return timeOf(at(pod, {"status", "startTime"}).toString(at(pod, {"metadata", "creationTimestamp"}).toString()));
}

/// Why a deleted pod is still there well after its grace period, whose end its deletionTimestamp is. Otherwise empty.
QString whyItLingers(const QJsonObject &pod, Instant now) {
    if (now - timeOf(at(pod, {"metadata", "deletionTimestamp"}).toString()) < kLateToEnd) {
        return {};
    }
    const QStringList finalizers = at(pod, {"metadata", "finalizers"}).toVariant().toStringList();
    return finalizers.isEmpty() ? Tr::tr("It was deleted, but its kubelet has not ended it. The node may be down.")
                                : Tr::tr("It was deleted, but waits for its kubelet or for the finalizer %1.")
                                      .arg(excerpt(finalizers.join(", ")));
}

QString pathOfWorkload(const QString &id) {
    return podsPath(id.section(u'/', 0, 0)) + u'/' + urlPart(id.section(u'/', 1, 1));
}

/// Why an eviction must wait. Empty if it failed for another reason.
QString objectionIn(const Reply &reply) {
    QStringList causes;
    for (const QJsonValue cause : at(reply.body, {"details", "causes"}).toArray()) {
        // A namespace that is being deleted forbids evictions, and deletes its pods itself.
        if (cause[u"reason"] == "DisruptionBudget" || cause[u"reason"] == "NamespaceTerminating") {
            causes.append(excerpt(cause[u"message"].toString()) + u'.');
        }
    }
    // Two budgets on one pod give a plain 500, and older servers give no causes.
    const QString message = reply.message();
    const bool isBudget = message.contains(u"PodDisruptionBudget") || message.contains(u"disruption budget");
    // An operator, such as KubeVirt, answers so for as long as it is moving the work itself.
    const bool isWebhook = reply.status == 429 && message.contains(u"admission webhook");
    if (causes.isEmpty() && (isBudget || isWebhook)) {
        return message + u'.';
    }
    return causes.join(u' ');
}

} // namespace

Result<QString> KubeScheduler::describe(Stop stop) {
    FLEET_ASSIGN(const Reply version, m_api->send("GET", "/version", {}, stop));
    if (!version.body[u"gitVersion"].isString()) {
        return m_api->errorOf(version);
    }
    // Anybody may read the version, so that proves nothing of the token.
    FLEET_TRY(m_api->get(nodePath(kManager), stop));
    return "Kubernetes " + excerpt(version.body[u"gitVersion"].toString());
}

Result<NodeStanding> KubeScheduler::readNode(const QString &node, Stop stop) {
    FLEET_ASSIGN(const QJsonObject found, m_api->get(nodePath(node), stop));
    return standingOf(found);
}

Result<NodeStanding> KubeScheduler::change(const QString &node,
                                           const std::function<QJsonObject(const QJsonObject &)> &patchFor, Stop stop) {
    for (int tries = 1;; ++tries) {
        FLEET_ASSIGN(const QJsonObject found, m_api->get(nodePath(node), stop));
        const QJsonObject patch = found.isEmpty() ? QJsonObject() : patchFor(found);
        if (patch.isEmpty()) {
            return standingOf(found);
        }
        FLEET_ASSIGN(const Reply reply, m_api->send("PATCH", nodePath(node), patch, stop));
        if (reply.isSuccess()) {
            return standingOf(reply.body);
        }
        if ((!reply.isConflict() && !reply.isAbsent()) || tries == kPatchTries) {
            return m_api->errorOf(reply);
        }
    }
}

Result<SchedulerSurvey> KubeScheduler::survey(Stop stop) {
    SchedulerSurvey survey;
    const auto takeNode = [&survey](const QJsonObject &node) {
        survey.nodes.insert(objectName(node), standingOf(node));
    };
    FLEET_TRY(m_api->forEach("/api/v1/nodes", {}, takeNode, stop));

    QMap<QString, ScheduledJob> jobs;
    const auto takePod = [&](const QJsonObject &pod) {
        const QString node = at(pod, {"spec", "nodeName"}).toString();
        if (node.isEmpty() || !isWorkload(pod, m_api->setting())) {
            return;
        }
        const QString owner = controllerOf(pod).value(u"name").toString(objectName(pod));
        const QString id = spaceOf(pod) + u'/' + owner;
        ScheduledJob &job = jobs[id];
        if (job.id.isEmpty()) {
            job = {id, owner, spaceOf(pod), startOf(pod)};
        }
        job.startedAt = std::min(job.startedAt, startOf(pod));
        job.workloads[node].append(workloadIdOf(pod));
    };
    FLEET_TRY(m_api->forEach("/api/v1/pods",
                             "fieldSelector=" + urlPart("spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed"),
                             takePod, stop));
    survey.jobs = jobs.values();
    return survey;
}

Result<NodeStanding> KubeScheduler::cordon(const QString &node, const QString &reason, Stop stop) {
    const auto patchFor = [&reason](const QJsonObject &found) {
        const NodeStanding standing = standingOf(found);
        if (standing.isCordonedByUs && noteOf(found, kCordonNote) == reason) {
            return QJsonObject();
        }
        if (!standing.otherCordon.isEmpty()) {
            return nodePatch(found, {{kCordonNote, reason}, {kFoundNote, "true"}}, {});
        }
        return nodePatch(found, {{kCordonNote, reason}, {kFoundNote, QJsonValue::Null}}, {{"unschedulable", true}});
    };
    return change(node, patchFor, stop);
}

Result<NodeStanding> KubeScheduler::uncordon(const QString &node, Stop stop) {
    const auto patchFor = [](const QJsonObject &found) {
        if (!noteOf(found, kCordonNote).isString()) {
            return QJsonObject();
        }
        const bool isOursAlone = standingOf(found).otherCordon.isEmpty();
        return nodePatch(found, {{kCordonNote, QJsonValue::Null}, {kFoundNote, QJsonValue::Null}},
                         isOursAlone ? QJsonObject{{"unschedulable", QJsonValue::Null}} : QJsonObject());
    };
    return change(node, patchFor, stop);
}

Result<QList<Workload>> KubeScheduler::workloads(const QString &node, Stop stop) {
    FLEET_ASSIGN(const QList<QJsonObject> pods,
                 m_api->list("/api/v1/pods", "fieldSelector=" + urlPart("spec.nodeName=" + node), stop));
    QList<Workload> found;
    for (const QJsonObject &pod : pods) {
        if (!isWorkload(pod, m_api->setting())) {
            continue;
        }
        const QJsonObject controller = controllerOf(pod);
        Workload workload{.id = workloadIdOf(pod),
                          .label = Tr::tr("pod %1").arg(spaceOf(pod) + u'/' + objectName(pod)),
                          .isLeaving = isBeingDeleted(pod)};
        if (!controller.isEmpty()) {
            workload.label += QString(" (%1 %2)").arg(controller[u"kind"].toString(), controller[u"name"].toString());
        }
        if (workload.isLeaving) {
            workload.obstacle = whyItLingers(pod, m_api->now());
        } else if (controller.isEmpty()) {
            workload.obstacle = Tr::tr("No controller would create it again.");
        }
        found.append(workload);
    }
    return found;
}

Result<QJsonObject> KubeScheduler::livePod(const QString &workloadId, Stop stop) {
    FLEET_ASSIGN(const QJsonObject pod, m_api->get(pathOfWorkload(workloadId), stop));
    const bool isLive = uidOf(pod) == workloadId.section(u'/', 2) && !hasFinished(pod) && !isBeingDeleted(pod);
    return isLive ? pod : QJsonObject();
}

Result<> KubeScheduler::signalCheckpoint(const QString &workloadId, Stop stop) {
    FLEET_ASSIGN(const QJsonObject pod, livePod(workloadId, stop));
    if (pod.isEmpty()) {
        return {};
    }
    // A UID cannot be changed, so the patch fails on a pod that has taken the name since.
    const QJsonObject metadata{{"uid", uidOf(pod)},
                               {"annotations", QJsonObject{{kCheckpointNote, isoTimeText(m_api->now())}}}};
    FLEET_ASSIGN(const Reply reply, m_api->send("PATCH", pathOfWorkload(workloadId), {{"metadata", metadata}}, stop));
    if (reply.isSuccess()) {
        return {};
    }
    FLEET_ASSIGN(const QJsonObject still, livePod(workloadId, stop));
    return still.isEmpty() ? Result<>() : m_api->errorOf(reply);
}

Result<QString> KubeScheduler::evict(const QString &workloadId, Stop stop) {
    FLEET_ASSIGN(const QJsonObject pod, livePod(workloadId, stop));
    if (pod.isEmpty()) {
        return QString();
    }
    const QJsonObject eviction{
        {"apiVersion", "policy/v1"},
        {"kind", "Eviction"},
        {"metadata", QJsonObject{{"name", objectName(pod)}, {"namespace", at(pod, {"metadata", "namespace"})}}},
        {"deleteOptions", QJsonObject{{"preconditions", QJsonObject{{"uid", uidOf(pod)}}}}}};
    FLEET_ASSIGN(const Reply reply, m_api->send("POST", pathOfWorkload(workloadId) + "/eviction", eviction, stop));
    if (reply.isSuccess()) {
        return QString();
    }
    if (const QString objection = objectionIn(reply); !objection.isEmpty()) {
        return objection;
    }
    FLEET_ASSIGN(const QJsonObject still, livePod(workloadId, stop));
    return still.isEmpty() ? Result<QString>(QString()) : m_api->errorOf(reply);
}

} // namespace fleet
