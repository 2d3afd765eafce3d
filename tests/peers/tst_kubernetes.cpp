#include "tests/support/Kubelet.h"
#include "tests/support/Schedulers.h"

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kReason = "burn-in, by ann";

Job jobOn(const QString &node, const QString &id, const QString &script) {
    return {id, {node, {}}, script, 5min, 8};
}

/// The spec of a pod, in YAML's flow style.
QString podOn(const QString &node) {
    return "{nodeName: " + node + ", containers: [{name: main, image: app}]}";
}

/// `kind` keeps pods labelled `app: NAME` on the node.
QString controller(const QString &kind, const QString &name, const QString &node) {
    return QString("{apiVersion: apps/v1, kind: %1, metadata: {name: %2}, spec: {selector: {matchLabels: {app: %2}}, "
                   "template: {metadata: {labels: {app: %2}}, spec: %3}}}")
        .arg(kind, name, podOn(node));
}

/// The adapter against a real API server and its controllers, with no rights but those that the manual lists.
class TestKubernetes : public QObject {
    Q_OBJECT

    Peer m_cluster{"kubernetes", 22220};
    std::unique_ptr<Kubelet> m_kubelet;
    std::unique_ptr<SchedulerRig> m_rig;

    // NOLINTNEXTLINE(modernize-use-nodiscard): many commands are run for their effect.
    QString kubectl(const QString &arguments) const { return m_cluster.shell("$KUBECTL " + arguments); }
    void apply(const QString &yaml) const {
        VERIFY_HAS(kubectl("create -f " + save(m_cluster.folder() + "/object.yaml", "---\n" + yaml.toUtf8())),
                   " created");
    }
    [[nodiscard]] QString field(const QString &object, const QString &path) const {
        return kubectl("get " + object + " -o jsonpath='{" + path + "}'");
    }
    [[nodiscard]] QString leftOfTests() const {
        return kubectl("get jobs,pods -o name -l app.kubernetes.io/managed-by=fleet-console");
    }

    [[nodiscard]] SchedulerSetting setting() const { return Kubelet::settingFor(m_cluster); }
    [[nodiscard]] std::unique_ptr<SchedulerRig> newRig(const SchedulerSetting &setting) const {
        return std::make_unique<SchedulerRig>(setting, m_cluster["KUBE_LIMITED_TOKEN"]);
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_cluster);
        m_kubelet = std::make_unique<Kubelet>(m_cluster, 22229, QStringList{"gpu-01", "gpu-02", "gpu-03", "gpu-04"});
    }
    void init() { m_rig = newRig(setting()); }

    void namesAMissingRightUntilTheManualsRoleIsBound() {
        const QString failure = failureOf(m_rig->scheduler->describe({}));
        QVERIFY2(failure.contains("rejected: Kubernetes \"k8s\" does not permit it"), qPrintable(failure));
        QVERIFY2(failure.contains("cannot get resource \"nodes\""), qPrintable(failure));
        VERIFY_HAS(failureOf(m_rig->scheduler->workloads("gpu-01", {})), "cannot list resource \"pods\"");

        const QString manual = contentsOf(FLEET_SOURCE_DIR "/docs/schedulers.md");
        apply(manual.sliced(manual.indexOf("apiVersion: rbac")).section("```", 0, 0));
        kubectl("create clusterrolebinding fleet-console --clusterrole=fleet-console --user=limited");
        AWAIT(m_rig->scheduler->describe({}));
        VERIFY_HAS(must(m_rig->scheduler->describe({})), "Kubernetes v1.");
    }

    void explainsATokenThatDoesNotWork() {
        m_rig->token = "not-the-token";
        const QString failure = failureOf(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        QVERIFY2(failure.contains("login: Kubernetes \"k8s\" refused the token"), qPrintable(failure));
        QVERIFY(!failure.contains(m_rig->token));
        VERIFY_HAS(failureOf(m_rig->jobs->poll(jobOn("gpu-01", "fleet-any", {}), {})), "login: ");
        m_rig->token = m_cluster["KUBE_LIMITED_TOKEN"];
        must(m_rig->scheduler->describe({}));
    }

    void checksTheCertificate() {
        SchedulerSetting pinned = setting();
        pinned.caFile.clear();
        VERIFY_HAS(failureOf(newRig(pinned)->scheduler->describe({})), "ca_file");
        pinned.fingerprint = QString(64, u'a');
        VERIFY_HAS(failureOf(newRig(pinned)->scheduler->describe({})), "certificate-changed: ");
        pinned.fingerprint = m_cluster.shell("openssl x509 -noout -fingerprint -sha256 -in $KUBE_CA_FILE");
        must(newRig(pinned)->scheduler->describe({}));
    }

    void cordonsAndUncordonsAnyNumberOfTimes() {
        const QStringList results = allAtOnce(64, [&](int) {
            const auto standing = m_rig->scheduler->cordon("gpu-01", kReason, {});
            return standing && standing->isCordonedByUs && standing->otherCordon.isEmpty() ? "ours"
                                                                                           : failureOf(standing);
        });
        QCOMPARE(results, QStringList(64, "ours"));
        QCOMPARE(field("node/gpu-01", ".spec.unschedulable"), "true");
        QCOMPARE(field("node/gpu-01", ".metadata.annotations.fleet-console/cordon"), kReason);
        AWAIT(field("node/gpu-01", ".spec.taints").contains("unschedulable"));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(!must(m_rig->scheduler->uncordon("gpu-01", {})).isCordonedByUs);
            QCOMPARE(field("node/gpu-01", ".spec.unschedulable"), "");
            QVERIFY(!field("node/gpu-01", ".metadata.annotations").contains("fleet-console"));
        }
        QVERIFY(!must(m_rig->scheduler->cordon("gpu-99", kReason, {})).isKnown);
    }

    void keepsSomebodyElsesCordon() {
        kubectl("cordon gpu-01");
        VERIFY_HAS(must(m_rig->scheduler->cordon("gpu-01", kReason, {})).otherCordon, "kubectl");
        must(m_rig->jobs->reserve({"gpu-01", {}}, {}));
        QVERIFY(!must(m_rig->scheduler->uncordon("gpu-01", {})).isCordonedByUs);
        QCOMPARE(field("node/gpu-01", ".spec.unschedulable"), "true");
        kubectl("uncordon gpu-01");

        // Ours is lifted by hand, and our annotation is still there when theirs is set.
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        kubectl("uncordon gpu-01");
        QVERIFY(!must(m_rig->scheduler->readNode("gpu-01", {})).isCordonedByUs);
        VERIFY_HAS(failureOf(m_rig->jobs->reserve({"gpu-01", {}}, {})), "refused: gpu-01 is not cordoned");
        kubectl("cordon gpu-01");
        VERIFY_HAS(must(m_rig->scheduler->uncordon("gpu-01", {})).otherCordon, "kubectl");
        QCOMPARE(field("node/gpu-01", ".spec.unschedulable"), "true");
        kubectl("uncordon gpu-01");
    }

    void runsAJobOnACordonedNode() {
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        must(m_rig->jobs->reserve({"gpu-01", {}}, {}));
        const Job test =
            jobOn("gpu-01", "fleet-one", "echo '$$ $(NODE_NAME) $$$' $NODE_NAME $(echo é); echo oops >&2; exit 3");
        QCOMPARE(m_rig->status(test).state, JobState::Missing);
        for (int round = 0; round < 2; ++round) {
            must(m_rig->jobs->start(test, {}));
        }
        QCOMPARE(field("job/fleet-one", ".spec.activeDeadlineSeconds"), "300");

        m_rig = newRig(setting());
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Ended);
        AWAIT_EQUAL(field("job/fleet-one", ".status.failed"), "1");
        QCOMPARE(m_rig->status(test).state, JobState::Ended);
        QCOMPARE(must(m_rig->jobs->output(test, {})), "$$ $(NODE_NAME) $$$ gpu-01 é\noops\n");
        must(m_rig->jobs->remove(test, {}));
        QCOMPARE(m_rig->status(test).state, JobState::Missing);
        AWAIT_EQUAL(leftOfTests(), "");
        must(m_rig->jobs->remove(test, {}));
    }

    void entersTheHostWhenToldTo() {
        SchedulerSetting entering = setting();
        entering.entersHost = true;
        const Job test = jobOn("gpu-01", "fleet-host", "true");
        must(newRig(entering)->jobs->start(test, {}));
        QCOMPARE(field("job/fleet-host", ".spec.template.spec.containers[0].command[*]"),
                 "nsenter -t 1 -m -u -i -n -p -- sh -c true");
        // Our kubelet will not start that.
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Lost);
        VERIFY_HAS(m_rig->status(test).note, "StartError");
        AWAIT(m_rig->release(test.host));
    }

    void leavesNoPodWhenCancelled() {
        const Job test = jobOn("gpu-01", "fleet-long", "echo begun; sleep 300");
        const Job other = jobOn("gpu-02", "fleet-other", "sleep 300");
        must(m_rig->jobs->start(test, {}));
        must(m_rig->jobs->start(other, {}));
        AWAIT_EQUAL(must(m_rig->jobs->output(test, {})), "begun\n");
        QCOMPARE(m_rig->status(test).state, JobState::Running);
        QVERIFY(m_rig->workloads("gpu-01").isEmpty());
        QVERIFY(!m_rig->release(test.host));
        AWAIT(m_rig->release(test.host));
        QVERIFY(!leftOfTests().contains("fleet-long"));
        AWAIT_EQUAL(m_rig->status(other).state, JobState::Running);
        AWAIT(m_rig->release(other.host));
        QCOMPARE(leftOfTests(), "");
    }

    void saysWhyAJobIsPending() {
        SchedulerSetting broken = setting();
        broken.image = "missing";
        m_rig = newRig(broken);
        const Job test = jobOn("gpu-01", "fleet-pending", "true");
        must(m_rig->jobs->start(test, {}));
        AWAIT(m_rig->status(test).note.contains("ImagePullBackOff"));
        QCOMPARE(m_rig->status(test).state, JobState::Pending);
        QCOMPARE(must(m_rig->jobs->output(test, {})), "");
        AWAIT(m_rig->release(test.host));

        apply("{apiVersion: v1, kind: Namespace, metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: "
              "baseline}}}");
        broken.jobNamespace = "strict";
        m_rig = newRig(broken);
        must(m_rig->jobs->start(test, {}));
        AWAIT(m_rig->status(test).note.contains("violates PodSecurity"));
        AWAIT(m_rig->release(test.host));
    }

    void losesAJobThatIsDeletedOrRunsOutOfTime() {
        const Job deleted = jobOn("gpu-01", "fleet-deleted", "sleep 300");
        Job late = jobOn("gpu-01", "fleet-late", "sleep 300");
        late.timeLimit = 2s;
        must(m_rig->jobs->start(deleted, {}));
        must(m_rig->jobs->start(late, {}));
        AWAIT_EQUAL(m_rig->status(deleted).state, JobState::Running);
        kubectl("delete pods -l fleet-console/job=fleet-deleted");
        QCOMPARE(m_rig->status(deleted).state, JobState::Lost);
        AWAIT(m_rig->status(late).note.contains("time limit"));
        QCOMPARE(m_rig->status(late).state, JobState::Lost);
        AWAIT(m_rig->release(late.host));
    }

    void clearsUpAfterANodeThatDies() {
        const Job test = jobOn("gpu-04", "fleet-doomed", "sleep 300");
        must(m_rig->jobs->start(test, {}));
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Running);
        m_kubelet->setReady("gpu-04", false);
        QCOMPARE(m_rig->status(test).state, JobState::Silent);
        VERIFY_HAS(m_rig->status(test).note, "gpu-04 is not ready");
        kubectl("delete node gpu-04");
        QCOMPARE(m_rig->status(test).state, JobState::Lost);
        AWAIT(m_rig->release(test.host));
        QCOMPARE(leftOfTests(), "");
    }

    void surveysCordonsAndJobs() {
        apply(controller("ReplicaSet", "serve", "gpu-03").replace("spec: {selector", "spec: {replicas: 2, selector"));
        apply(controller("DaemonSet", "exporter", "gpu-03"));
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        kubectl("cordon gpu-02");
        AWAIT_EQUAL(m_rig->workloads("gpu-03").size(), 2);
        AWAIT(kubectl("get pods -o name").contains("exporter"));

        const SchedulerSurvey survey = must(m_rig->scheduler->survey({}));
        QVERIFY(survey.nodes["gpu-01"].isCordonedByUs && survey.nodes["gpu-01"].otherCordon.isEmpty());
        VERIFY_HAS(survey.nodes["gpu-02"].otherCordon, "kubectl");
        QVERIFY(survey.nodes["gpu-03"].isKnown && survey.nodes["gpu-03"].otherCordon.isEmpty());
        QCOMPARE(survey.jobs.size(), 1);
        const ScheduledJob &found = survey.jobs[0];
        QCOMPARE(QStringList({found.id, found.name, found.user}), QStringList({"default/serve", "serve", "default"}));
        QVERIFY(std::chrono::abs(systemClock().now() - found.startedAt) < 5min);
        const QList<Workload> pods = m_rig->workloads("gpu-03");
        QCOMPARE(found.workloads.keys(), QStringList{"gpu-03"});
        QCOMPARE(found.workloads["gpu-03"], QStringList({pods[0].id, pods[1].id}));

        kubectl("delete replicaset/serve daemonset/exporter");
        kubectl("uncordon gpu-02");
        AWAIT_EQUAL(kubectl("get pods -o name"), "");
    }

    void evictsOnlyWhenTheBudgetAllows() {
        apply(controller("StatefulSet", "trainer", "gpu-02"));
        apply(controller("DaemonSet", "agent", "gpu-02"));
        apply("{apiVersion: v1, kind: Pod, metadata: {name: static, annotations: {kubernetes.io/config.mirror: x}}, "
              "spec: " +
              podOn("gpu-02") + "}");
        kubectl("create poddisruptionbudget keep-one --selector=app=trainer --min-available=1");
        AWAIT_EQUAL(field("pdb/keep-one", ".status.currentHealthy"), "1");
        AWAIT_EQUAL(field("daemonset/agent", ".status.numberReady"), "1");
        const QList<Workload> found = m_rig->workloads("gpu-02");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].label, "pod default/trainer-0 (StatefulSet trainer)");
        const auto checkpoint = [&] {
            return field("pod/trainer-0", ".metadata.annotations.fleet-console/checkpoint");
        };

        must(m_rig->scheduler->signalCheckpoint(found[0].id, {}));
        QVERIFY(QDateTime::fromString(checkpoint(), Qt::ISODate).isValid());
        VERIFY_HAS(must(m_rig->scheduler->evict(found[0].id, {})), "disruption budget keep-one needs 1 healthy");
        kubectl("create poddisruptionbudget second --selector=app=trainer --min-available=1");
        VERIFY_HAS(must(m_rig->scheduler->evict(found[0].id, {})), "more than one PodDisruptionBudget");
        QVERIFY(!m_rig->workloads("gpu-02").value(0).isLeaving);

        kubectl("delete pdb second");
        kubectl(R"(patch pdb keep-one -p '{"spec": {"minAvailable": 0}}')");
        AWAIT_EQUAL(field("pdb/keep-one", ".status.disruptionsAllowed"), "1");
        QCOMPARE(must(m_rig->scheduler->evict(found[0].id, {})), "");

        // Its replacement has the same name, and is none of that drain's business.
        AWAIT(m_rig->workloads("gpu-02").value(0, found[0]).id != found[0].id);
        const QString replacement = m_rig->workloads("gpu-02").value(0).id;
        must(m_rig->scheduler->signalCheckpoint(found[0].id, {}));
        QCOMPARE(must(m_rig->scheduler->evict(found[0].id, {})), "");
        QCOMPARE(checkpoint(), "");
        QCOMPARE(m_rig->workloads("gpu-02").value(0).id, replacement);
        QVERIFY(!m_rig->workloads("gpu-02").value(0).isLeaving);
    }

    void listsEveryPageOfPods() {
        m_kubelet->setReady("gpu-03", false); // Nothing need run.
        QStringList pods;
        for (int index = 0; index < 105; ++index) {
            pods.append(QString("{apiVersion: v1, kind: Pod, metadata: {name: bare-%1}, spec: %2}")
                            .arg(index)
                            .arg(podOn("gpu-03")));
        }
        apply(pods.join("\n---\n"));
        const QList<Workload> found = m_rig->workloads("gpu-03");
        QCOMPARE(found.size(), 105);
        VERIFY_HAS(found.back().obstacle, "No controller");
    }

    void explainsAServerThatIsDown() {
        must(m_rig->scheduler->describe({}));
        m_cluster.shell("kill -9 $(sed -n 2p $0/pids)"); // The script records etcd, then the API server.
        AWAIT(!m_rig->scheduler->describe({}));
        VERIFY_HAS(failureOf(m_rig->scheduler->workloads("gpu-01", {})),
                   "unreachable: Kubernetes \"k8s\": 127.0.0.1:22220 does not answer");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestKubernetes)
#include "tst_kubernetes.moc"
