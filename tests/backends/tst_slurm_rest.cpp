#include "app/sim/Simulator.h"
#include "app/sim/Systems.h"
#include "backends/slurm/HostList.h"
#include "backends/yaml/SettingsFile.h"
#include "tests/support/Schedulers.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kReason = "burn-in, by ann";

/// A simulated hall on a clock that the test moves, and the adapters that its site.yaml describes.
struct SlurmHall {
    explicit SlurmHall(int servers = 2) {
        must(simulator.serveHall({.servers = servers, .isHealthy = true}));
        for (const sim::Unit &unit : simulator.hall().units) {
            if (unit.isServer()) {
                hosts.append({unit.name, "127.0.0.1:" + QString::number(unit.hostPort)});
            }
        }
        restartEngine();
    }

    void restartEngine() {
        const SettingsPointer settings = must(SettingsFile(folder.filePath("site.yaml")).load());
        rig = std::make_unique<SchedulerRig>(settings->schedulers.front(), token(), settings->ssh, clock);
    }
    [[nodiscard]] QString token() const { return contentsOf(folder.filePath("slurm-token")); }
    [[nodiscard]] sim::Systems &systems() { return simulator.systems(); }
    [[nodiscard]] sim::SlurmJob slurmJob(int id) {
        const QList<sim::SlurmJob> jobs = systems().slurmJobs();
        const auto found = std::ranges::find(jobs, id, &sim::SlurmJob::id);
        return found == jobs.end() ? sim::SlurmJob() : *found;
    }
    /// Takes the host for tests, and starts one that lasts a second.
    [[nodiscard]] Job startTest(const Host &host, const QString &id) const {
        const Job job{id, host, "export FLEET_COMMAND='echo hello'\n", 90s, 8};
        must(rig->scheduler->cordon(host.name, kReason, {}));
        must(rig->jobs->reserve(host, {}));
        must(rig->jobs->start(job, {}));
        return job;
    }

    QTemporaryDir folder;
    FakeClock clock;
    sim::Simulator simulator{{.folder = folder.path(), .testTime = 1s}, clock};
    QList<Host> hosts;
    std::unique_ptr<SchedulerRig> rig;
};

/// The adapter against the simulator's Slurm, which speaks REST v0.0.43.
class TestSlurmRest : public QObject {
    Q_OBJECT

private slots:
    void runsATestWithCustomersKeptOff() {
        SlurmHall hall;
        const Host host = hall.hosts[0];
        QCOMPARE(must(hall.rig->scheduler->describe({})), "Slurm 25.05.3, REST v0.0.43");
        must(hall.rig->scheduler->cordon(host.name, kReason, {}));
        QCOMPARE(hall.systems().slurmNode(host.name).reason, "fleet-console: " + kReason);
        const int customer = hall.systems().addCustomerJob({host.name});

        const Job job = hall.startTest(host, "fleet-one");
        QCOMPARE(hall.rig->status(job).state, JobState::Running);
        QVERIFY(hall.rig->workloads(host.name).isEmpty());
        QVERIFY(hall.slurmJob(customer + 1).timeLimit == Duration(2min));
        QVERIFY(!hall.slurmJob(customer + 1).isRequeueable);
        hall.restartEngine();
        QCOMPARE(hall.rig->status(job).state, JobState::Running);
        hall.clock.advance(2s);
        QCOMPARE(hall.rig->status(job).state, JobState::Ended);
        hall.clock.advance(10min); // Slurm forgets it.
        QCOMPARE(hall.rig->status(job).state, JobState::Ended);
        VERIFY_HAS(must(hall.rig->jobs->output(job, {})), "hello");

        must(hall.rig->scheduler->cordon(host.name, kReason, {}));
        QVERIFY(hall.rig->release(host));
        QVERIFY(hall.systems().reservations().isEmpty());
        QCOMPARE(hall.rig->status(job).state, JobState::Missing);
        QCOMPARE(hall.slurmJob(customer).state, sim::SlurmJob::State::Pending);
        must(hall.rig->scheduler->uncordon(host.name, {}));
        QCOMPARE(hall.slurmJob(customer).state, sim::SlurmJob::State::Running);
    }

    void keepsSomebodyElsesDrain() {
        SlurmHall hall;
        const Host host = hall.hosts[0];
        hall.systems().drainAsSomebodyElse(host.name, "bad cable");
        VERIFY_HAS(must(hall.rig->scheduler->cordon(host.name, kReason, {})).otherCordon, "bad cable");
        VERIFY_HAS(failureOf(hall.rig->jobs->reserve(host, {})), "bad cable");
        must(hall.rig->scheduler->uncordon(host.name, {}));
        QCOMPARE(hall.systems().slurmNode(host.name).reason, "bad cable");
        QVERIFY(hall.systems().reservations().isEmpty());
    }

    void signalsAndRequeuesOnce_data() {
        QTest::addColumn<bool>("trapsSignal");
        QTest::newRow("trapped") << true;
        QTest::newRow("killed by the signal") << false;
    }
    void signalsAndRequeuesOnce() {
        QFETCH(const bool, trapsSignal);
        SlurmHall hall;
        const int id = hall.systems().addCustomerJob({hall.hosts[0].name, hall.hosts[1].name}, true, trapsSignal);
        const QList<Workload> found = hall.rig->workloads(hall.hosts[0].name) + hall.rig->workloads(hall.hosts[1].name);
        QCOMPARE(found.size(), 2);
        must(hall.rig->scheduler->signalCheckpoint(found[0].id, {}));
        QCOMPARE(must(hall.rig->scheduler->evict(found[0].id, {})), "");
        QCOMPARE(hall.slurmJob(id).state, sim::SlurmJob::State::Pending);

        // The other node's drain comes late, when the job is on its next run.
        hall.clock.advance(3min);
        must(hall.rig->scheduler->signalCheckpoint(found[1].id, {}));
        QCOMPARE(must(hall.rig->scheduler->evict(found[1].id, {})), "");
        QCOMPARE(hall.slurmJob(id).state, sim::SlurmJob::State::Running);
        QCOMPARE(hall.slurmJob(id).restarts, 1);
    }

    void losesAJobWhoseNodeDies() {
        SlurmHall hall;
        const Job job = hall.startTest(hall.hosts[0], "fleet-doomed");
        hall.systems().killHost(job.host.name);
        QCOMPARE(hall.rig->status(job).state, JobState::Silent);
        hall.clock.advance(6s);
        QCOMPARE(hall.rig->status(job).state, JobState::Lost);
        VERIFY_HAS(hall.rig->status(job).note, "its node failed");
        QVERIFY(must(hall.rig->scheduler->cordon(job.host.name, kReason, {})).isCordonedByUs);
        QVERIFY(hall.rig->release(job.host));
        QVERIFY(hall.systems().reservations().isEmpty());
    }

    void recoversFromAnOutageAndAnExpiredToken() {
        SlurmHall hall;
        const Job job = hall.startTest(hall.hosts[0], "fleet-one");
        hall.systems().setSlurmDown(true);
        VERIFY_HAS(failureOf(hall.rig->jobs->poll(job, {})), "unreachable: Slurm \"slurm\"");
        VERIFY_HAS(failureOf(hall.rig->jobs->release(job.host, {})), "unreachable: ");
        hall.systems().setSlurmDown(false);
        hall.systems().expireToken();
        VERIFY_HAS(failureOf(hall.rig->jobs->poll(job, {})), "login: Slurm \"slurm\" refused the token");
        must(hall.systems().renewToken());
        hall.rig->token = hall.token();
        QCOMPARE(hall.rig->status(job).state, JobState::Running);
    }

    void servesSixtyFourThreadsAndLeavesNothing() {
        SlurmHall hall(64);
        const QStringList results = allAtOnce(64, [&](int index) {
            const Job job = hall.startTest(hall.hosts.at(index), QString("fleet-%1").arg(index));
            const bool isRunning = hall.rig->status(job).state == JobState::Running;
            must(hall.rig->scheduler->cordon(job.host.name, kReason, {}));
            const bool isReleased = !hall.rig->release(job.host) && hall.rig->release(job.host);
            return isRunning && isReleased && hall.rig->status(job).state == JobState::Missing ? "clean" : job.id;
        });
        QCOMPARE(results, QStringList(64, "clean"));
        QVERIFY(hall.systems().reservations().isEmpty());
        QVERIFY(std::ranges::none_of(hall.systems().slurmJobs(), &sim::SlurmJob::isLive));
    }

    void matchesHostLists_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("node");
        QTest::addColumn<bool>("isNamed");
        QTest::newRow("plain") << "a,gpu-1,b" << "gpu-1" << true;
        QTest::newRow("only its beginning") << "gpu-1" << "gpu-10" << false;
        QTest::newRow("padded") << "gpu-[08-10]" << "gpu-09" << true;
        QTest::newRow("not padded") << "gpu-[08-10]" << "gpu-9" << false;
        QTest::newRow("growing") << "gpu-[8-11]" << "gpu-10" << true;
        QTest::newRow("digits before the range") << "n1[0-5]" << "n13" << true;
        QTest::newRow("two ranges and a tail") << "r[1-2]n[1,3-4]-ib" << "r2n4-ib" << true;
        QTest::newRow("ranges side by side") << "n[1-12][0-9]" << "n125" << true;
        QTest::newRow("vast") << "n[0-999999999999]" << "n123456789" << true;
        QTest::newRow("never closed") << "n[1-3" << "n2" << false;
        QTest::newRow("empty") << "" << "" << false;
    }
    void matchesHostLists() {
        QFETCH(const QString, list);
        QFETCH(const QString, node);
        QTEST(slurm::hostListHas(list, node), "isNamed");
    }

    void matchesExactlyWhatAHostListExpandsTo() {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator random(seed);
            const auto padded = [](int value, int width) { return QString::number(value).rightJustified(width, u'0'); };
            QStringList ranges;
            QSet<QString> expanded;
            for (int count = random.bounded(1, 5); count > 0; --count) {
                const int width = random.bounded(1, 4);
                const int low = random.bounded(110);
                const int high = low + random.bounded(12);
                ranges.append(low == high ? padded(low, width) : padded(low, width) + u'-' + padded(high, width));
                for (int value = low; value <= high; ++value) {
                    expanded.insert("gpu-" + padded(value, width));
                }
            }
            const QString list = "cpu-[0-200],gpu-[" + ranges.join(u',') + "],login";
            for (int index = 0; index < 3 * 125; ++index) {
                const QString node = "gpu-" + padded(index / 3, 1 + (index % 3));
                QVERIFY2(slurm::hostListHas(list, node) == expanded.contains(node), qPrintable(list + u' ' + node));
            }
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSlurmRest)
#include "tst_slurm_rest.moc"
