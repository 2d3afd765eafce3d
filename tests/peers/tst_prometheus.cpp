#include "app/sim/Systems.h"
#include "models/operations/Importing.h"
#include "tests/support/Inventory.h"
#include "tests/support/Kubelet.h"
#include "tests/support/Prometheus.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"

using namespace fleet;
using namespace fleet::test;

namespace {

constexpr int kPort = 22500;

/// `fleetctl run` on a store of one node, gpu-01, whose only signals come from the real Prometheus and Alertmanager.
class Site {
public:
    Site(const Peer &prometheus, const std::function<void(Settings &, const QString &folder)> &edit) {
        scrapeHall(prometheus, hall.path("hall"), {{kAmiNode, "gpu-01"}});
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        Settings settings;
        settings.telemetry = {.metrics = MetricsRoute::Prometheus,
                              .interval = 1s,
                              .prometheus = {.url = prometheus["PROMETHEUS_URL"], .nodeLabels = {"node"}},
                              .alerts = QString("127.0.0.1:%1").arg(kPort + 2)};
        settings.burnIn.pollInterval = 500ms;
        edit(settings, hall.path({}));
        must(workspace->services().settings.save(settings));
        // Nothing listens at its host address, so no evidence is captured; and having never been adopted, it is not
        // reset.
        must(runImport(*workspace,
                       {.tables = {tableOf("name,site,role,status,host_address\ngpu-01,Lab,server,active,127.0.0.1:" +
                                           QByteArray::number(kPort + 9) + '\n')}}));
        m_engine.start(programPath("fleetctl"), {"--store", hall.path("store"), "run"});
        AWAIT_EQUAL(health(), "ok");
    }
    ~Site() {
        m_engine.terminate();
        m_engine.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Site)

    QString health() { return hall.ctl({"node", "show", "gpu-01"}).json[u"health"].toString(); }
    QString incidents() { return hall.ctl({"incident", "list"}).out; }
    QString statusOf(const QString &kind) {
        for (const auto &action : hall.ctl({"action", "list"}).json.toArray()) {
            if (action.toObject().value(u"kind") == kind) {
                return action.toObject().value(u"status").toString();
            }
        }
        return {};
    }

    ServedHall hall{{.servers = 1, .isHealthy = true}};

private:
    QProcess m_engine;
};

class TestPrometheus : public QObject {
    Q_OBJECT

    Peer m_prometheus{"prometheus", kPort};

private slots:
    void initTestCase() { SKIP_WITHOUT(m_prometheus); }

    void promtoolAcceptsTheSimulatorsPages() {
        const ServedHall hall({.servers = 1, .isHealthy = true});
        const QString url = QString::fromUtf8(contentsOf(hall.path("hall/control-url"))).trimmed() + u'/' + kAmiNode;
        for (const char *exporter : {"gpu", "node"}) {
            const QString page = hall.path(exporter);
            m_prometheus.shell(QString("curl -fs --noproxy '*' -o %1 %2/%3/metrics").arg(page, url, exporter));
            QVERIFY(contentsOf(page).count('\n') > 40);
            QCOMPARE(m_prometheus.shell("promtool check metrics <" + page + " 2>&1; echo $?"), "0");
        }
    }

    void aDoubleBitErrorDrainsSlurmAndRequeuesTheJob() {
        const Peer slurm("slurm", kPort + 10);
        const Peer sshd("sshd", kPort + 20);
        SKIP_WITHOUT(slurm);
        SKIP_WITHOUT(sshd);
        const QString script =
            save(slurm["SLURM_WORK_DIR"] + "/job.sh",
                 "#!/bin/bash\ntrap 'touch checkpoint' USR1\ntouch started\nwhile :; do sleep 1 & wait; done\n");
        const QString job = slurm.shell("cd $SLURM_WORK_DIR && sbatch --parsable --requeue -w gpu-01 " + script);
        AWAIT(QFile::exists(slurm["SLURM_WORK_DIR"] + "/started"));
        Site site(m_prometheus, [&](Settings &settings, const QString &folder) {
            settings.ssh = {.user = sshd["SSH_USER"],
                            .keyFile = sshd["SSH_KEY_ED25519"],
                            .knownHostsFile = sshd["SSH_KNOWN_HOSTS"]};
            SchedulerSetting &scheduler =
                settings.schedulers.emplace_back(SchedulerSetting{.name = "hpc",
                                                                  .url = slurm["SLURM_REST_URL"],
                                                                  .controlHost = "127.0.0.1:" + sshd["SSH_PORT"],
                                                                  .slurmConf = slurm["SLURM_CONF"]});
            scheduler.token = "file:" + save(folder + "/token", slurm["SLURM_REST_TOKEN"].toUtf8());
            scheduler.grace = 2s;
        });
        must(site.hall.simulator.systems().inject(kAmiNode, sim::LiveFault::DoubleBitEcc));
        AWAIT_EQUAL(site.statusOf("drain"), "done");
        VERIFY_HAS(slurm.shell("sinfo -h -o '%T %E' -n gpu-01"),
                   "drained fleet-console: cordon by rule:double-bit-ecc");
        QCOMPARE(slurm.shell("squeue -h -o %T -j " + job), "PENDING");
        VERIFY_HAS(slurm.shell("scontrol -o show job " + job), "Restarts=1");
        QVERIFY(QFile::exists(slurm["SLURM_WORK_DIR"] + "/checkpoint"));
        QCOMPARE(site.health(), "failed");
    }

    void aDoubleBitErrorCordonsKubernetes() {
        const Peer cluster("kubernetes", kPort + 30);
        SKIP_WITHOUT(cluster);
        const Kubelet kubelet(cluster, kPort + 39, {"gpu-01"});
        Site site(m_prometheus, [&](Settings &settings, const QString &folder) {
            settings.schedulers = {Kubelet::settingFor(cluster)};
            settings.schedulers[0].token = "file:" + save(folder + "/token", cluster["KUBE_TOKEN"].toUtf8());
        });
        const auto isCordoned = [&] {
            return cluster.shell("$KUBECTL get node gpu-01 -o jsonpath='{.spec.unschedulable}'") == u"true";
        };
        QVERIFY(!isCordoned());
        must(site.hall.simulator.systems().inject(kAmiNode, sim::LiveFault::DoubleBitEcc));
        AWAIT(isCordoned());
        VERIFY_HAS(site.incidents(), "double-bit-ecc");
    }

    void followsAnAlertAndBlamesADeadServerOnce() {
        Site site(m_prometheus, [](Settings &, const QString &) {});
        AWAIT_EQUAL(site.hall.ctl({"telemetry", "test"}).status, 0);
        save(m_prometheus["PROMETHEUS_RULES_DIR"] + "/hot.yml",
             "groups: [{name: gpu, rules: [{alert: GpuHot, expr: DCGM_FI_DEV_GPU_TEMP > 88, labels: {severity: "
             "critical}, annotations: {summary: Far too hot}}]}]");
        m_prometheus.shell("curl -fs --noproxy '*' -X POST $PROMETHEUS_URL/-/reload");
        must(site.hall.simulator.systems().inject(kAmiNode, sim::LiveFault::ThermalThrottle));
        AWAIT(site.incidents().contains(u"alert-critical"));
        site.hall.simulator.systems().clear(kAmiNode);
        AWAIT(site.hall.ctl({"node", "show", "gpu-01"}).out.contains(u"No longer reported: Critical alert"));

        m_prometheus.shell("kill $(sed -n 2p $0/pids)");
        AWAIT(site.incidents().contains(u"collector-down"));
        QCOMPARE(site.hall.ctl({"telemetry", "test"}).status, 3);
        AWAIT(site.hall.ctl({"node", "show", "gpu-01"}).out.contains(u"device.unseen"));
        QVERIFY(!site.incidents().contains(u"silent-node"));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestPrometheus)
#include "tst_prometheus.moc"
