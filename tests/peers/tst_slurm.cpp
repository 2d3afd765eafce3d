#include "models/collectors/SchedulerCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Peer.h"
#include "tests/support/Schedulers.h"

#include <QFile>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kReason = "burn-in, by ann";

/// The adapter against a real slurmctld, slurmrestd and slurmd, with a real sshd for scontrol and the nodes' files.
class TestSlurm : public QObject {
    Q_OBJECT

    Peer m_slurm{"slurm", 22200};
    Peer m_sshd{"sshd", 22210};
    std::unique_ptr<SchedulerRig> m_rig;

    [[nodiscard]] QString sshAddress() const { return "127.0.0.1:" + m_sshd["SSH_PORT"]; }
    [[nodiscard]] QString workFolder() const { return m_sshd.folder() + "/work"; }
    [[nodiscard]] Host host(const QString &node) const { return {node, sshAddress()}; }
    [[nodiscard]] Job job(const QString &id, const QString &node, const QString &script) const {
        return {id, host(node), script, 5min, 8};
    }

    [[nodiscard]] SchedulerSetting setting() const {
        return {.name = "hpc",
                .url = m_slurm["SLURM_REST_URL"],
                .controlHost = sshAddress(),
                .slurmConf = m_slurm["SLURM_CONF"]};
    }
    [[nodiscard]] std::unique_ptr<SchedulerRig> newRig(const SchedulerSetting &setting) const {
        return std::make_unique<SchedulerRig>(setting, m_slurm["SLURM_REST_TOKEN"],
                                              SshSettings{.user = m_sshd["SSH_USER"],
                                                          .keyFile = m_sshd["SSH_KEY_ED25519"],
                                                          .knownHostsFile = m_sshd["SSH_KNOWN_HOSTS"],
                                                          .workFolder = workFolder()});
    }

    /// Submits a customer's job, and returns its id.
    [[nodiscard]] QString sbatch(const QString &options, const QByteArray &script) const {
        const QString path = save(m_slurm["SLURM_WORK_DIR"] + "/job.sh", "#!/bin/bash\n" + script);
        return m_slurm.shell("cd $SLURM_WORK_DIR && sbatch --parsable " + options + u' ' + path);
    }
    [[nodiscard]] QString written(const QString &name) const {
        return m_slurm.shell("sort $SLURM_WORK_DIR/" + name + " | xargs");
    }
    [[nodiscard]] QString stateOf(const QString &id) const { return m_slurm.shell("squeue -h -t all -o %T -j " + id); }
    [[nodiscard]] QString reasonOf(const QString &node) const { return m_slurm.shell("sinfo -h -o %E -n " + node); }
    /// The script records its daemons in the order munged, slurmctld, then one slurmd a node.
    void killDaemon(int line) const { m_slurm.shell(QString("kill -9 $(sed -n %1p $0/pids)").arg(line)); }

    void takeForTests(const QString &node) const {
        must(m_rig->scheduler->cordon(node, kReason, {}));
        must(m_rig->jobs->reserve(host(node), {}));
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_slurm);
        SKIP_WITHOUT(m_sshd);
    }
    void init() { m_rig = newRig(setting()); }

    void saysWhatAnswered() {
        VERIFY_HAS(must(m_rig->scheduler->describe({})), ", REST v0.0.38");
        VERIFY_HAS(must(m_rig->scheduler->describe({})), m_slurm.shell("sinfo -V | cut -d' ' -f2"));
    }

    void cordonsAndUncordonsAnyNumberOfTimes() {
        const QString reason = "it's $(hot); state=resume `now`, by ann";
        for (int round = 0; round < 2; ++round) {
            const NodeStanding standing = must(m_rig->scheduler->cordon("gpu-01", reason, {}));
            QVERIFY(standing.isKnown && standing.isCordonedByUs && standing.otherCordon.isEmpty() &&
                    !standing.isReserved);
            QCOMPARE(m_slurm.shell("sinfo -h -o '%T %E' -n gpu-01"), "drained fleet-console: " + reason);
        }
        for (int round = 0; round < 2; ++round) {
            QVERIFY(!must(m_rig->scheduler->uncordon("gpu-01", {})).isCordonedByUs);
            AWAIT_EQUAL(m_slurm.shell("sinfo -h -o %T -n gpu-01"), "idle");
        }
    }

    void touchesNothingForANameThatIsNotOneNode() {
        for (const char *name : {"gpu-99", "ALL", "gpu-[01-04]", "gpu-01,gpu-02", "../nodes", ""}) {
            QVERIFY2(!must(m_rig->scheduler->cordon(name, kReason, {})).isKnown, name);
            QVERIFY(m_rig->release(host(name)));
        }
        QCOMPARE(m_slurm.shell("sinfo -h -o %T"), "idle");
    }

    void keepsSomebodyElsesDrain_data() {
        // Each has its own node: one that was just resumed registers again, which would bring it up.
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("state");
        QTest::newRow("drained") << "gpu-03" << "drain";
        QTest::newRow("down") << "gpu-04" << "down";
    }
    void keepsSomebodyElsesDrain() {
        QFETCH(const QString, node);
        QFETCH(const QString, state);
        m_slurm.shell("scontrol update nodename=" + node + " reason='bad cable' state=" + state);
        const NodeStanding standing = must(m_rig->scheduler->cordon(node, kReason, {}));
        QVERIFY(!standing.isCordonedByUs);
        QCOMPARE(standing.otherCordon, "bad cable (root)");
        VERIFY_HAS(failureOf(m_rig->jobs->reserve(host(node), {})), "refused: Somebody else has drained " + node);
        const NodeStanding after = must(m_rig->scheduler->uncordon(node, {}));
        QVERIFY(!after.isReserved);
        QCOMPARE(after.otherCordon, "bad cable (root)");
        m_slurm.shell("scontrol update state=resume nodename=" + node);
    }

    void keepsCustomersOffANodeUnderTest() {
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        const QString customer = sbatch("-w gpu-01 -t 1", "true");
        for (int round = 0; round < 2; ++round) {
            must(m_rig->jobs->reserve(host("gpu-01"), {}));
        }
        QVERIFY(must(m_rig->scheduler->readNode("gpu-01", {})).isReserved);

        const Job test = job("fleet-one", "gpu-01",
                             "echo \"it's $SLURMD_NODENAME\" $SLURM_CPUS_ON_NODE $SLURM_GPUS_ON_NODE; exit 3");
        QCOMPARE(m_rig->status(test).state, JobState::Missing);
        must(m_rig->jobs->start(test, {}));
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Ended);
        QCOMPARE(must(m_rig->jobs->output(test, {})), "it's gpu-01 8 8\n");
        const QString record = m_slurm.shell("scontrol -o show job | grep fleet-one");
        for (const char *part : {"Requeue=0", "TimeLimit=00:05:00", "TresPerNode=gres:gpu:8", "StdOut=/dev/null"}) {
            QVERIFY2(record.contains(part), qPrintable(record));
        }
        m_slurm.shell("rm -r " + workFolder() + "/gpu-01/fleet-one");
        VERIFY_HAS(m_rig->status(test).note, "SSH finds no trace");
        must(m_rig->jobs->remove(test, {}));
        QCOMPARE(m_rig->status(test).state, JobState::Missing);

        // The scheduler has been round since the node fell idle, if a later job has run.
        const QString later = sbatch("-w gpu-02", "true");
        AWAIT_EQUAL(stateOf(later), "COMPLETED");
        QCOMPARE(stateOf(customer), "PENDING");
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        AWAIT(m_rig->release(host("gpu-01")));
        QCOMPARE(stateOf(customer), "PENDING");
        must(m_rig->scheduler->uncordon("gpu-01", {}));
        AWAIT_EQUAL(stateOf(customer), "COMPLETED");
    }

    void surveysCordonsAndJobs() {
        const QString running = sbatch("-J train -w 'gpu-[02-03]' -N 2", "sleep 300");
        const QString queued = sbatch("--hold", "true");
        AWAIT_EQUAL(stateOf(running), "RUNNING");
        must(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        m_slurm.shell("scontrol update nodename=gpu-03 reason='bad cable' state=drain");

        const SchedulerSurvey survey = must(m_rig->scheduler->survey({}));
        QCOMPARE(survey.nodes.keys(), QStringList({"gpu-01", "gpu-02", "gpu-03", "gpu-04"}));
        QVERIFY(survey.nodes["gpu-01"].isCordonedByUs && survey.nodes["gpu-01"].otherCordon.isEmpty());
        QVERIFY(!survey.nodes["gpu-02"].isCordonedByUs && survey.nodes["gpu-02"].otherCordon.isEmpty());
        QCOMPARE(survey.nodes["gpu-03"].otherCordon, "bad cable (root)");
        QCOMPARE(survey.jobs.size(), 1);
        const ScheduledJob &found = survey.jobs[0];
        QCOMPARE(QStringList({found.id, found.name, found.user}), QStringList({running, "train", "root"}));
        QVERIFY(std::chrono::abs(systemClock().now() - found.startedAt) < 5min);
        QCOMPARE(found.workloads.keys(), QStringList({"gpu-02", "gpu-03"}));
        QCOMPARE(found.workloads["gpu-03"], QStringList{m_rig->workloads("gpu-03").value(0).id});

        CollectorRig watch(makeSchedulerCollector);
        watch.add("gpu-03", {});
        watch.add("elsewhere", {});
        watch.edit([&](Settings &settings) {
            settings.schedulers = {setting()};
            settings.schedulers[0].token = "file:" + save(watch.path("token"), m_slurm["SLURM_REST_TOKEN"].toUtf8());
        });
        watch.tick();
        QVERIFY(watch.surveys.isEmpty());
        watch.edit([](Settings &settings) { settings.telemetry.readsBmcs = true; });
        for (const Duration wait : {0s, 29s, 1s}) {
            watch.tickAfter(wait);
        }
        QCOMPARE(watch.state(), "works");
        QCOMPARE(watch.surveys.size(), 2);
        const SchedulerReport report = watch.surveys.constLast();
        QCOMPARE(report.nodes.size(), 1);
        QCOMPARE(report.nodes[0].otherCordon, "bad cable (root)");
        QCOMPARE(report.jobs.value(0).deviceIds, QStringList{"gpu-03"});
        watch.edit([](Settings &settings) { settings.schedulers[0].url = "http://127.0.0.1:22219"; });
        watch.tickAfter(30s);
        VERIFY_HAS(watch.state(), "does not answer");
        QCOMPARE(watch.surveys.size(), 2);

        m_slurm.shell("scancel " + running + u' ' + queued + "; scontrol update state=undrain nodename=gpu-03");
        must(m_rig->scheduler->uncordon("gpu-01", {}));
        AWAIT(must(m_rig->scheduler->survey({})).jobs.isEmpty());
    }

    void requeuesAJobThatHasCheckpointed() {
        const QString id = sbatch("-J fleet-lookalike -w 'gpu-[02-03]' -N 2",
                                  "stay() { echo $1 >>up; while :; do sleep 0.2 & wait $!; done; }; export -f stay\n"
                                  "srun bash -c 'trap \"echo task >>saved\" USR1; stay task' &\n"
                                  "trap 'echo batch >>saved' USR1; stay batch\n");
        AWAIT_EQUAL(written("up"), "batch task task");
        QVERIFY(m_rig->workloads("gpu-01").isEmpty());
        const QList<Workload> found = m_rig->workloads("gpu-03");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].label, "job " + id + " (fleet-lookalike, root)");
        QCOMPARE(found[0].obstacle, "");

        must(m_rig->scheduler->signalCheckpoint(found[0].id, {}));
        AWAIT_EQUAL(written("saved"), "batch task task");
        QCOMPARE(stateOf(id), "RUNNING");
        QCOMPARE(must(m_rig->scheduler->evict(found[0].id, {})), "");
        AWAIT(m_rig->workloads("gpu-03").isEmpty());
        AWAIT_EQUAL(stateOf(id), "PENDING");
        QCOMPARE(must(m_rig->scheduler->evict(found[0].id, {})), "");

        // Its next run is none of that drain's business.
        // Not at once: slurmd refuses a launch in the second in which it revoked the last one.
        m_slurm.shell("scontrol update starttime=now+3 jobid=" + id);
        AWAIT_EQUAL(stateOf(id), "RUNNING");
        QCOMPARE(must(m_rig->scheduler->evict(found[0].id, {})), "");
        VERIFY_HAS(m_slurm.shell("scontrol -o show job " + id), "JobState=RUNNING");
        m_slurm.shell("scancel " + id);
        AWAIT_EQUAL(stateOf(id), "CANCELLED");
    }

    void requeuesAJobThatTheSignalKilled_data() {
        QTest::addColumn<QByteArray>("trap");
        QTest::addColumn<QString>("signalled");
        QTest::addColumn<QString>("evicted");
        QTest::newRow("no trap") << QByteArray() << "FAILED" << "PENDING";
        QTest::newRow("but not one that finishes well")
            << QByteArray("trap 'exit 0' USR1\n") << "COMPLETED" << "COMPLETED";
    }
    void requeuesAJobThatTheSignalKilled() {
        QFETCH(const QByteArray, trap);
        QFETCH(const QString, signalled);
        QFETCH(const QString, evicted);
        const QString id =
            sbatch("-w gpu-02", trap + "echo yes >up-$SLURM_JOB_ID; while :; do sleep 0.2 & wait $!; done");
        AWAIT_EQUAL(written("up-" + id), "yes");
        const Workload workload = m_rig->workloads("gpu-02").value(0);
        must(m_rig->scheduler->signalCheckpoint(workload.id, {}));
        AWAIT_EQUAL(stateOf(id), signalled);
        must(m_rig->scheduler->signalCheckpoint(workload.id, {}));
        QCOMPARE(must(m_rig->scheduler->evict(workload.id, {})), "");
        QCOMPARE(stateOf(id), evicted);
        m_slurm.shell("scancel " + id);
    }

    void movesOnlyItsOwnTaskOfAnArray() {
        // Each takes a whole node, and the last has the array's own id.
        const QString id = sbatch("--array=0-1 --exclusive -x gpu-01,gpu-04", "echo up >>array; sleep 300");
        const auto tasks = [&] { return m_slurm.shell("squeue -h -r -o %K:%T -j " + id + " | sort | xargs"); };
        AWAIT_EQUAL(tasks(), "0:RUNNING 1:RUNNING");
        AWAIT_EQUAL(written("array"), "up up");
        const Workload last = m_rig->workloads(m_slurm.shell("squeue -h -o %N -j " + id + "_1")).value(0);
        VERIFY_HAS(last.label, "job " + id + " ");
        must(m_rig->scheduler->signalCheckpoint(last.id, {}));
        AWAIT_EQUAL(tasks(), "0:RUNNING");
        QCOMPARE(must(m_rig->scheduler->evict(last.id, {})), "");
        AWAIT_EQUAL(tasks(), "0:RUNNING 1:PENDING");
        m_slurm.shell("scancel " + id);
        AWAIT_EQUAL(m_slurm.shell("squeue -h"), "");
    }

    void leavesAJobThatCannotBeRequeued() {
        const QString id = sbatch("--no-requeue -w gpu-02", "sleep 300");
        AWAIT_EQUAL(stateOf(id), "RUNNING");
        const Workload workload = m_rig->workloads("gpu-02").value(0);
        VERIFY_HAS(workload.obstacle, "not to be requeued");
        QCOMPARE(must(m_rig->scheduler->evict(workload.id, {})), workload.obstacle);
        QCOMPARE(stateOf(id), "RUNNING");
        m_slurm.shell("scancel " + id);
        AWAIT_EQUAL(stateOf(id), "CANCELLED");
    }

    void findsJobsAgainAndLeavesNothingWhenCancelled() {
        takeForTests("gpu-02");
        const Job first = job("fleet-first", "gpu-02", "echo begun; sleep 300");
        const Job second = job("fleet-second", "gpu-02", "true");
        must(m_rig->jobs->start(first, {}));
        AWAIT_EQUAL(must(m_rig->jobs->output(first, {})), "begun\n");
        must(m_rig->jobs->start(second, {}));

        m_rig = newRig(setting());
        const QStringList states = allAtOnce(64, [&](int) {
            const auto status = m_rig->jobs->poll(first, {});
            return status && status->state == JobState::Running ? "running" : failureOf(status);
        });
        QCOMPARE(states, QStringList(64, "running"));
        QCOMPARE(m_rig->status(second).state, JobState::Pending);
        AWAIT(m_rig->status(second).note.contains("Resources"));
        QVERIFY(m_rig->workloads("gpu-02").isEmpty());

        must(m_rig->scheduler->cordon("gpu-02", kReason, {}));
        QVERIFY(!m_rig->release(host("gpu-02")));
        AWAIT(m_rig->release(host("gpu-02")));
        QCOMPARE(m_slurm.shell("squeue -h"), "");
        VERIFY_HAS(m_slurm.shell("scontrol show reservation"), "No reservations");
        QVERIFY(!QFile::exists(workFolder() + "/gpu-02"));
        QCOMPARE(m_rig->status(first).state, JobState::Missing);
        QCOMPARE(reasonOf("gpu-02"), "fleet-console: " + kReason);
        QVERIFY(m_rig->release(host("gpu-02")));
    }

    void losesAJobThatSomebodyCancelsAndCanStartItAgain() {
        takeForTests("gpu-02");
        Job test = job("fleet-cancelled", "gpu-02", "sleep 300");
        must(m_rig->jobs->start(test, {}));
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Running);
        m_slurm.shell("scancel -n fleet-cancelled");
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Lost);
        VERIFY_HAS(newRig(setting())->status(test).note, "CANCELLED");

        must(m_rig->jobs->remove(test, {}));
        QCOMPARE(m_rig->status(test).state, JobState::Missing);
        test.script = "echo again";
        must(m_rig->jobs->start(test, {}));
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Ended);
        QCOMPARE(newRig(setting())->status(test).state, JobState::Ended);

        // Once Slurm has forgotten it, the node's files still know.
        m_slurm.shell("sed -i s/MinJobAge=.*/MinJobAge=2/ $SLURM_CONF && scontrol reconfigure");
        AWAIT_EQUAL(m_slurm.shell("squeue -h -t all -n fleet-cancelled"), "");
        m_slurm.shell("sed -i s/MinJobAge=.*/MinJobAge=3600/ $SLURM_CONF && scontrol reconfigure");
        QCOMPARE(m_rig->status(test).state, JobState::Ended);
        QCOMPARE(must(m_rig->jobs->output(test, {})), "again\n");
    }

    void explainsATokenThatDoesNotWork() {
        must(m_rig->scheduler->describe({}));
        m_rig->token = "not-the-token";
        const QString failure = failureOf(m_rig->scheduler->cordon("gpu-01", kReason, {}));
        QVERIFY2(failure.contains("login: Slurm \"hpc\" refused the token"), qPrintable(failure));
        QVERIFY(!failure.contains(m_rig->token));
        VERIFY_HAS(failureOf(m_rig->jobs->poll(job("fleet-any", "gpu-01", {}), {})), "login: ");
        VERIFY_HAS(failureOf(m_rig->scheduler->workloads("gpu-01", {})), "login: ");

        m_rig->token = m_slurm.shell("scontrol token lifespan=1");
        AWAIT(!m_rig->scheduler->describe({}));
        VERIFY_HAS(failureOf(m_rig->scheduler->describe({})), "login: The token for Slurm \"hpc\" expired at 20");
        m_rig->token = m_slurm.shell("scontrol token");
        must(m_rig->scheduler->describe({}));
    }

    void namesWhatIsMissingForAChange() {
        const QString id = sbatch("-w gpu-01", "sleep 300");
        AWAIT_EQUAL(stateOf(id), "RUNNING");
        SchedulerSetting limited = setting();
        limited.user = "nobody";
        limited.controlHost.clear();
        m_rig = newRig(limited);
        m_rig->token = m_slurm.shell("scontrol token username=nobody");
        const QString failure =
            failureOf(m_rig->scheduler->signalCheckpoint(m_rig->workloads("gpu-01").value(0).id, {}));
        QVERIFY2(failure.contains("rejected: Slurm \"hpc\" does not permit nobody"), qPrintable(failure));
        QVERIFY2(failure.contains("AdminLevel"), qPrintable(failure));
        VERIFY_HAS(failureOf(m_rig->scheduler->cordon("gpu-01", kReason, {})), "control_host");
        m_slurm.shell("scancel " + id);
    }

    void losesAJobWhoseNodeDies() {
        m_slurm.shell("echo SlurmdTimeout=12 >>$SLURM_CONF && scontrol reconfigure");
        takeForTests("gpu-04");
        Job test = job("fleet-doomed", "gpu-04", "echo begun; sleep 300");
        must(m_rig->jobs->start(test, {}));
        AWAIT_EQUAL(must(m_rig->jobs->output(test, {})), "begun\n");
        killDaemon(6);
        test.host.address = "127.0.0.1:22219"; // The sshd's own last port, where nothing listens.
        AWAIT_EQUAL(m_rig->status(test).state, JobState::Lost);
        VERIFY_HAS(m_rig->status(test).note, "its node failed");

        QCOMPARE(must(m_rig->scheduler->readNode("gpu-04", {})).otherCordon, "");
        QVERIFY(must(m_rig->scheduler->cordon("gpu-04", kReason, {})).isCordonedByUs);
        AWAIT(m_rig->release(test.host));
        QVERIFY(!must(m_rig->scheduler->readNode("gpu-04", {})).isReserved);
        must(m_rig->scheduler->uncordon("gpu-04", {}));
        QVERIFY(!reasonOf("gpu-04").contains("fleet-console"));
    }

    void explainsAControllerThatIsDown() {
        must(m_rig->scheduler->describe({}));
        killDaemon(2);
        const QStringList failures = allAtOnce(2, [&](int index) {
            return index == 0 ? failureOf(m_rig->scheduler->cordon("gpu-01", kReason, {}))
                              : failureOf(m_rig->jobs->poll(job("fleet-any", "gpu-01", {}), {}));
        });
        for (const QString &failure : failures) {
            QVERIFY2(failure.contains("unreachable: The controller of Slurm \"hpc\" does not answer"),
                     qPrintable(failure));
        }
        killDaemon(7);
        VERIFY_HAS(failureOf(m_rig->scheduler->workloads("gpu-01", {})), "unreachable: Slurm \"hpc\": 127.0.0.1:22201");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSlurm)
#include "tst_slurm.moc"
