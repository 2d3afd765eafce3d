#include "backends/kubernetes/KubeJobs.h"

#include "models/base/Text.h"

#include <QCryptographicHash>

namespace fleet {
namespace {

using namespace kube;

constexpr auto kNodeLabel = "fleet-console/node";
constexpr auto kJobLabel = "fleet-console/job";
constexpr qsizetype kMaxLabelLength = 63;
constexpr int kSecondsToEnd = 10;

/// A node's name may be longer than a label.
QString nodeLabel(const QString &node) {
    return node.size() <= kMaxLabelLength
               ? node
               : QString::fromLatin1(QCryptographicHash::hash(node.toUtf8(), QCryptographicHash::Sha224).toHex());
}

QString oursWith(const char *label, const QString &value) {
    return "labelSelector=" + urlPart(QString("%1=%2,%3=%4").arg(kManagedByLabel, kManager, label, value));
}

QJsonObject containerOf(const Job &job, const SchedulerSetting &setting) {
    QStringList command;
    if (setting.entersHost) {
        command = {"nsenter", "-t", "1", "-m", "-u", "-i", "-n", "-p", "--"};
    }
    // The kubelet expands $(NAME) in a command, and makes one $ of two.
    command += {"sh", "-c", QString(job.script).replace(u'$', "$$")};
    QJsonObject container{{"name", "test"},
                          {"image", setting.image},
                          {"imagePullPolicy", "IfNotPresent"},
                          {"command", QJsonArray::fromStringList(command)},
                          {"securityContext", QJsonObject{{"privileged", true}, {"runAsUser", 0}}}};
    if (job.gpus > 0 && !setting.entersHost) { // NVIDIA's runtime then brings the driver into the container.
        container.insert("env", QJsonArray{QJsonObject{{"name", "NVIDIA_VISIBLE_DEVICES"}, {"value", "all"}}});
    }
    return container;
}

QJsonObject manifestOf(const Job &job, const SchedulerSetting &setting) {
    const QJsonObject labels{{kManagedByLabel, kManager}, {kNodeLabel, nodeLabel(job.host.name)}, {kJobLabel, job.id}};
    const QJsonObject pod{{"nodeName", job.host.name},
                          {"restartPolicy", "Never"},
                          {"hostNetwork", true},
                          {"hostPID", true},
                          {"hostIPC", true},
                          {"automountServiceAccountToken", false},
                          {"enableServiceLinks", false},
                          {"terminationGracePeriodSeconds", kSecondsToEnd},
                          {"tolerations", QJsonArray{QJsonObject{{"operator", "Exists"}}}},
                          {"containers", QJsonArray{containerOf(job, setting)}}};
    QJsonObject spec{{"backoffLimit", 0},
                     {"template", QJsonObject{{"metadata", QJsonObject{{"labels", labels}}}, {"spec", pod}}}};
    if (job.timeLimit > 0s) {
        spec.insert("activeDeadlineSeconds", qint64{std::chrono::ceil<std::chrono::seconds>(job.timeLimit).count()});
    }
    return {{"apiVersion", "batch/v1"},
            {"kind", "Job"},
            {"metadata", QJsonObject{{"name", job.id}, {"labels", labels}}},
            {"spec", spec}};
}

/// The `reason` and `message` that statuses, conditions and events all have.
QString whyOf(const QJsonObject &object) {
    return excerpt(joinFilled({object[u"reason"].toString(), object[u"message"].toString()}, ": "));
}

QJsonObject containerState(const QJsonObject &pod, const char *state) {
    return at(at(pod, {"status", "containerStatuses"})[0].toObject(), {"state", state}).toObject();
}

JobStatus lost(const QString &why) {
    return {JobState::Lost,
            why.isEmpty() ? Tr::tr("Its pod was deleted.") : Tr::tr("Kubernetes ended it (%1).").arg(why)};
}

bool isOutOfTime(const QJsonObject &job) {
    return at(trueCondition(job, "FailureTarget"), {"reason"}) == "DeadlineExceeded" ||
           at(trueCondition(job, "Failed"), {"reason"}) == "DeadlineExceeded";
}

JobStatus statusOfPod(const QJsonObject &pod) {
    if (const QJsonObject disruption = trueCondition(pod, "DisruptionTarget"); !disruption.isEmpty()) {
        return lost(whyOf(disruption));
    }
    if (isBeingDeleted(pod)) {
        return lost({});
    }
    const QJsonObject status = pod[u"status"].toObject();
    if (status[u"phase"] == "Failed") {
        // The script's own failure has no reason on the pod, and only "Error" on its container.
        const QJsonObject end = containerState(pod, "terminated");
        if (!status[u"reason"].toString().isEmpty() || end.isEmpty()) {
            return lost(whyOf(status));
        }
        if (end[u"reason"] != "Error") {
            return lost(whyOf(end));
        }
    }
    if (hasFinished(pod)) {
        return {JobState::Ended};
    }
    if (status[u"phase"] == "Running") {
        return {JobState::Running};
    }
    const QString why = whyOf(containerState(pod, "waiting"));
    return {JobState::Pending,
            why.isEmpty() ? Tr::tr("Its pod has not started yet.") : Tr::tr("Its pod is waiting (%1).").arg(why)};
}

bool isReady(const QJsonObject &node) {
    return !trueCondition(node, "Ready").isEmpty();
}

} // namespace

QString KubeJobs::jobsPath() const {
    return "/apis/batch/v1/namespaces/" + urlPart(m_api->setting().jobNamespace) + "/jobs";
}

QString KubeJobs::jobPath(const QString &name) const {
    return jobsPath() + u'/' + urlPart(name);
}

QString KubeJobs::podPath(const QJsonObject &pod) const {
    return podsPath(m_api->setting().jobNamespace) + u'/' + urlPart(objectName(pod));
}

Result<> KubeJobs::reserve(const Host &host, Stop stop) {
    FLEET_ASSIGN(const QJsonObject node, m_api->get(nodePath(host.name), stop));
    if (node.isEmpty()) {
        return Error{ErrorKind::Mismatch, Tr::tr("%1 has no node %2.").arg(m_api->title(), host.name),
                     Tr::tr("Join it to the cluster, or test it over SSH.")};
    }
    if (!at(node, {"spec", "unschedulable"}).toBool()) {
        return Error{ErrorKind::Refused,
                     Tr::tr("%1 is not cordoned in %2, so other work could land on it.").arg(host.name, m_api->title()),
                     Tr::tr("Cordon and drain it, and retry.")};
    }
    return {};
}

Result<> KubeJobs::release(const Host &host, Stop stop) {
    const QString onNode = oursWith(kNodeLabel, nodeLabel(host.name));
    FLEET_ASSIGN(const QList<QJsonObject> jobs, m_api->list(jobsPath(), onNode, stop));
    for (const QJsonObject &job : jobs) {
        FLEET_TRY(m_api->remove(jobPath(objectName(job)), stop));
    }
    FLEET_ASSIGN(const QList<QJsonObject> pods, m_api->list(podsPath(m_api->setting().jobNamespace), onNode, stop));
    if (jobs.isEmpty() && pods.isEmpty()) {
        return {};
    }
    // Only its kubelet can finish a pod's deletion. One that comes back ends the pods that it no longer finds.
    FLEET_ASSIGN(const QJsonObject node, m_api->get(nodePath(host.name), stop));
    for (const QJsonObject &pod : pods) {
        FLEET_TRY(
            m_api->remove(podPath(pod), stop, isReady(node) ? QJsonObject() : QJsonObject{{"gracePeriodSeconds", 0}}));
    }
    // Even with no pod seen: the controller may have been creating one as its Job went.
    return Error{ErrorKind::Busy, Tr::tr("The tests on %1 are still ending in %2.").arg(host.name, m_api->title()),
                 Tr::tr("Wait for them.")};
}

Result<> KubeJobs::start(const Job &job, Stop stop) {
    FLEET_ASSIGN(const Reply reply, m_api->send("POST", jobsPath(), manifestOf(job, m_api->setting()), stop));
    if (!reply.isSuccess() && reply.body[u"reason"] != "AlreadyExists") {
        return m_api->errorOf(reply);
    }
    return {};
}

Result<QJsonObject> KubeJobs::podOf(const QJsonObject &job, Stop stop) {
    FLEET_ASSIGN(const QList<QJsonObject> pods,
                 m_api->list(podsPath(m_api->setting().jobNamespace), oursWith(kJobLabel, objectName(job)), stop));
    for (const QJsonObject &pod : pods) {
        // That of an earlier Job with the same name may still be ending.
        if (at(pod, {"metadata", "ownerReferences"})[0][u"uid"] == uidOf(job)) {
            return pod;
        }
    }
    return QJsonObject();
}

JobStatus KubeJobs::statusWithoutPod(const QJsonObject &job, Stop stop) {
    if (at(job, {"status", "failed"}).toInt() > 0 || at(job, {"status", "succeeded"}).toInt() > 0) {
        return lost({});
    }
    // Only an event tells of a pod that a policy or a quota will not admit.
    const auto events = m_api->list("/api/v1/namespaces/" + urlPart(m_api->setting().jobNamespace) + "/events",
                                    "fieldSelector=" + urlPart("type=Warning,involvedObject.uid=" + uidOf(job)), stop);
    if (events && !events->isEmpty()) {
        return {JobState::Pending, Tr::tr("Its pod cannot be created (%1).").arg(whyOf(events->back()))};
    }
    return {JobState::Pending, Tr::tr("Its pod has not been created yet.")};
}

Result<JobStatus> KubeJobs::poll(const Job &job, Stop stop) {
    FLEET_ASSIGN(const QJsonObject found, m_api->get(jobPath(job.id), stop));
    if (found.isEmpty()) {
        return JobStatus{JobState::Missing};
    }
    if (isOutOfTime(found)) {
        return JobStatus{JobState::Lost, Tr::tr("Kubernetes ended it at its time limit.")};
    }
    FLEET_ASSIGN(const QJsonObject pod, podOf(found, stop));
    const JobStatus status = pod.isEmpty() ? statusWithoutPod(found, stop) : statusOfPod(pod);
    if (status.state == JobState::Ended || status.state == JobState::Lost) {
        return status;
    }
    const QString name = at(found, {"spec", "template", "spec", "nodeName"}).toString();
    FLEET_ASSIGN(const QJsonObject node, m_api->get(nodePath(name), stop));
    if (node.isEmpty()) {
        return JobStatus{JobState::Lost, Tr::tr("%1 has no node %2.").arg(m_api->title(), name)};
    }
    return isReady(node) ? status
                         : JobStatus{JobState::Silent, Tr::tr("%1 is not ready in %2.").arg(name, m_api->title())};
}

Result<QByteArray> KubeJobs::output(const Job &job, Stop stop) {
    FLEET_ASSIGN(const QJsonObject found, m_api->get(jobPath(job.id), stop));
    FLEET_ASSIGN(const QJsonObject pod, found.isEmpty() ? found : podOf(found, stop));
    if (pod.isEmpty() || at(pod, {"status", "phase"}) == "Pending") {
        return QByteArray();
    }
    FLEET_ASSIGN(
        const Reply reply,
        m_api->send("GET", podPath(pod) + "/log?container=test&limitBytes=" + number(kMaxOutputBytes), {}, stop));
    if (!reply.isSuccess()) {
        return m_api->errorOf(reply);
    }
    return reply.bytes.left(kMaxOutputBytes);
}

Result<> KubeJobs::remove(const Job &job, Stop stop) {
    return m_api->remove(jobPath(job.id), stop);
}

} // namespace fleet
