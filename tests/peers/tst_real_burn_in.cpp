#include "tests/support/Kubelet.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"

#include <QDir>
#include <QStandardPaths>

using namespace fleet;
using namespace fleet::test;

namespace {

const QStringList kNodes{"gpu-01", "gpu-02"};

/// Real programs, small enough for any machine. The same text runs through all three routes.
constexpr auto kPlan = R"(
tests:
  - name: fio
    command: fio --name=verify --filename=fio.scratch --size=4M --rw=randwrite --bs=128k --verify=crc32c --output-format=json
    judge: fio
    duration: 5s
  - name: stress
    command: stress-ng --cpu 1 --vm 1 --vm-bytes 16M --verify --metrics-brief --timeout "$FLEET_SECONDS"
    judge: stress-ng
    duration: 1s
  - name: hpl
    command: |
      printf '%s\n' HPL test HPL.out 8 1 200 1 32 0 1 1 1 16.0 1 2 1 4 1 2 1 1 1 1 1 1 2 64 0 0 1 8 '#' 0 100 0 32 >hpccinf.txt
      TMPDIR=$PWD OMPI_MCA_btl=self OMPI_MCA_ess_singleton_isolated=1 hpcc && cat hpccoutf.txt
    judge: hpl
    duration: 5s
    limits: {figure: gflops, min: 0.001}
  - name: iperf3
    scope: pair
    partner: iperf3 --server --one-off --bind 127.0.0.1 --port 22390
    command: until out=$(iperf3 --client "$FLEET_PEER" --port 22390 --time 1) ; do sleep 0.2; done; echo "$out"
    judge: iperf3
    duration: 1s
    timeout: 1m
)";

/// A store whose two nodes are this machine, behind the real sshd. Simulated PDUs lend them BMCs that list no GPUs.
class RealSite : public ServedHall {
public:
    RealSite(const Peer &sshd, const QString &more) : ServedHall({.servers = 1, .isHealthy = true}) {
        QString inventory = "name,role,status,bmc_address,host_address\n";
        QStringList names = kNodes;
        for (const sim::Unit &unit : simulator.hall().units) {
            if (unit.model != &sim::kPdu) {
                continue;
            }
            inventory += QString("%1,server,active,%2,127.0.0.1:%3\n")
                             .arg(names.takeFirst(), simulator.addressOf(unit.name), sshd["SSH_PORT"]);
            // Without a serial, since this machine's own would show it to be another.
            simulator.with(unit.name, [serial = unit.serial.toUtf8()](sim::Simulator::Node &node) {
                node.intercept = [serial](const sim::Request &request, sim::SimulatedBmc &bmc) {
                    sim::Response response = bmc.handle(request);
                    response.body.replace(serial, "N/A");
                    return response;
                };
            });
        }
        save(path("store/site.yaml"), (QString("bmc: {trust: first-contact, retry_delay: 250ms}\n"
                                               "credentials: {name: factory, user: admin, password: 'file:%1'}\n"
                                               "ssh: {user: %2, key_file: '%3', known_hosts: '%4', work_dir: '%5'}\n"
                                               "burn_in: {plan: real, poll_interval: 200ms, patience: 60s}\n")
                                           .arg(path("hall/factory-password"), sshd["SSH_USER"],
                                                sshd["SSH_KEY_ED25519"], sshd["SSH_KNOWN_HOSTS"], path("work")) +
                                       more)
                                          .toUtf8());
        save(path("store/plans/real.yaml"), kPlan);
        save(path("store/plans/long.yaml"),
             "tests: {name: wait, command: 'sleep 600', judge: patterns, duration: 10m}");
        ctl({"inventory", "import", save(path("real.csv"), inventory.toUtf8())});
        ctl({"adopt", "--all", "--wait"});
    }

    void startEngine() { m_engine.start(programPath("fleetctl"), {"--store", path("store"), "run"}); }
    void killEngine() {
        m_engine.kill();
        m_engine.waitForFinished();
    }
    QJsonValue submit(const QString &kind, const QStringList &more = {}) {
        return ctl(QStringList{"action", "submit", kind, kNodes.first(), "--reason", "a test", "--yes"} + more).json[0];
    }
    QString textOf(const QJsonValue &action) {
        return fleetctl(path("store"), {"action", "show", action[u"id"].toString()}).out;
    }
    QString statusOf(const QJsonValue &action) {
        return ctl({"action", "show", action[u"id"].toString()}).json[u"status"].toString();
    }
    [[nodiscard]] QStringList leftOnNodes() const {
        return QDir(path("work")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    void burnInBoth() {
        const Ran ran = ctl(QStringList{"burn-in", "start", "--yes", "--wait"} + kNodes);
        QVERIFY2(ran.status == 0, qPrintable(ran.out));
        for (const QString &node : kNodes) {
            const QJsonValue tests = ctl({"burn-in", "show", node}).json[u"tests"];
            for (int index = 1; index <= 4; ++index) {
                QCOMPARE(tests[index][u"outcome"], "pass");
                QVERIFY(tests[index][u"samples"][0][u"value"].toDouble() > 0);
            }
            QCOMPARE(ctl({"node", "show", node}).json[u"schedulable"], true);
        }
        QCOMPARE(leftOnNodes(), QStringList());
    }

private:
    QProcess m_engine;
};

class TestRealBurnIn : public QObject {
    Q_OBJECT

    Peer m_sshd{"sshd", 22300};

    [[nodiscard]] QString slurmSetting(const Peer &slurm) const {
        return QString("schedulers: {name: slurm, url: '%1', token: 'file:%2', control_host: '127.0.0.1:%3', "
                       "slurm_conf: '%4', grace: 3s}\n")
            .arg(slurm["SLURM_REST_URL"], save(slurm.folder() + "/token", slurm["SLURM_REST_TOKEN"].toUtf8()),
                 m_sshd["SSH_PORT"], slurm["SLURM_CONF"]);
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_sshd);
        for (const char *program : {"fio", "iperf3", "stress-ng", "hpcc"}) {
            if (QStandardPaths::findExecutable(program).isEmpty()) {
                QVERIFY2(!qEnvironmentVariableIsSet("FLEET_REQUIRE_PEERS"), program);
                QSKIP("fio, iperf3, stress-ng and hpcc are needed: run installer/packages peers.");
            }
        }
    }

    void overSsh() { RealSite(m_sshd, {}).burnInBoth(); }

    void throughSlurm() {
        const Peer slurm("slurm", 22310, {"NODES=" + kNodes.join(u' ')});
        SKIP_WITHOUT(slurm);
        RealSite site(m_sshd, slurmSetting(slurm));
        site.burnInBoth();
        QCOMPARE(slurm.shell("squeue -h -t all -o %j | grep -c ^fleet-"), "12");
        QCOMPARE(slurm.shell("sinfo -h -o %T"), "idle");

        // A customer's job checkpoints, is requeued, and stays off while the test runs, also across a crash.
        const QString script =
            save(slurm.folder() + "/train.sh", "#!/bin/sh\ntrap 'echo saved >>checkpoint' USR1\n: >started\n"
                                               "while :; do sleep 1 & wait; done\n");
        const QString job = slurm.shell("cd $SLURM_WORK_DIR && sbatch --parsable --requeue -w gpu-01 " + script);
        AWAIT(QFile::exists(slurm["SLURM_WORK_DIR"] + "/started"));
        site.startEngine();
        const QJsonValue burnIn = site.submit("burn-in", {"--value", "long"});
        const auto running = [&slurm] { return slurm.shell("squeue -h -t running -o '%i %l' | grep -v UNLIMITED"); };
        AWAIT(site.textOf(burnIn).contains(u"wait (2 of 3)") && !running().isEmpty());
        QCOMPARE(contentsOf(slurm["SLURM_WORK_DIR"] + "/checkpoint"), "saved\n");
        VERIFY_HAS(slurm.shell("scontrol show job " + job), "Restarts=1");
        slurm.shell("scontrol update job=" + job + " StartTime=now");
        const QString before = running();
        site.killEngine();
        site.ctl({"action", "cancel", burnIn[u"id"].toString()});
        QCOMPARE(running(), before);
        site.ctl({"run", "--until-idle"});
        QCOMPARE(site.statusOf(burnIn), "cancelled");
        QCOMPARE(slurm.shell("squeue -h -o '%i %T'"), job + " PENDING");
        VERIFY_HAS(slurm.shell("scontrol show reservations"), "No reservations");
        VERIFY_HAS(slurm.shell("sinfo -h -n gpu-01 -o '%T %E'"), "drained fleet-console: validating");
        QCOMPARE(site.leftOnNodes(), QStringList());
    }

    void throughKubernetes() {
        const Peer cluster("kubernetes", 22320);
        SKIP_WITHOUT(cluster);
        const Kubelet kubelet(cluster, 22329, kNodes);
        RealSite site(m_sshd, QString("schedulers: {name: k8s, kind: kubernetes, url: '%1', ca_file: '%2', token: "
                                      "'file:%3', enter_host: false, grace: 1s}\n")
                                  .arg(cluster["KUBE_URL"], cluster["KUBE_CA_FILE"],
                                       save(cluster.folder() + "/token", cluster["KUBE_TOKEN"].toUtf8())));
        site.burnInBoth();
        QCOMPARE(cluster.shell("$KUBECTL get jobs,pods -o name"), "");
        QCOMPARE(cluster.shell("$KUBECTL get events -o name --field-selector reason=SuccessfulCreate | wc -l"), "12");

        const QString objects =
            save(cluster.folder() + "/app.yaml", "---\n{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, "
                                                 "spec: {selector: {matchLabels: {app: db}}, "
                                                 "template: {metadata: {labels: {app: db}}, spec: {nodeSelector: "
                                                 "{pool: a}, containers: [{name: db, image: db}]}}}}\n"
                                                 "---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: "
                                                 "{name: keep-db}, spec: {minAvailable: 1, "
                                                 "selector: {matchLabels: {app: db}}}}\n");
        cluster.shell("$KUBECTL label node gpu-01 pool=a; $KUBECTL create -f " + objects);
        AWAIT_EQUAL(cluster.shell("$KUBECTL get pod db-0 -o jsonpath={.status.phase}"), "Running");
        site.startEngine();
        const QJsonValue drain = site.submit("drain");
        AWAIT(site.textOf(drain).contains(u"keep-db"));
        QCOMPARE(cluster.shell("$KUBECTL get node gpu-01 -o jsonpath={.spec.unschedulable}"), "true");
        VERIFY_HAS(cluster.shell("$KUBECTL get node gpu-01 -o jsonpath={.metadata.annotations}"), ": a test");
        cluster.shell("$KUBECTL delete pdb keep-db");
        AWAIT_EQUAL(site.statusOf(drain), "done");
        // A kubelet reports a pod's end first, and deletes it afterwards.
        const QString podsThere = "$KUBECTL get pods -o name --field-selector spec.nodeName=gpu-01";
        QCOMPARE(cluster.shell(podsThere + ",status.phase!=Failed"), "");
        AWAIT_EQUAL(cluster.shell(podsThere), "");
        site.killEngine();
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRealBurnIn)
#include "tst_real_burn_in.moc"
