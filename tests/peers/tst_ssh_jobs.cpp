#include "backends/ssh/SshJobs.h"
#include "tests/peers/SshBench.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestSshJobs : public QObject, SshBench {
    Q_OBJECT

    [[nodiscard]] static JobState stateOf(SshJobs &jobs, const Job &job) { return must(jobs.poll(job, {})).state; }
    /// The ids of the processes that belong to jobs of this test.
    [[nodiscard]] QString jobProcesses() const {
        return m_sshd.shell("grep -lzF " + shellWord("FLEET_JOB=" + m_store->path()) +
                            " /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3 | xargs");
    }

private slots:
    void initTestCase() { SKIP_WITHOUT(m_sshd); }

    void init() { startAfresh(); }

    void runsAJobOnceAndFindsItAgain() {
        const Job job{"fleet-once",
                      {"../a b'", kAddress},
                      "echo \"it's $((1 + 1))\" | tee -a " + path("ran") + "; until [ -e " + path("go") +
                          " ]; do sleep 0.05; done; echo end >&2; exit 3"};
        {
            SshJobs jobs(*m_pool, m_settings);
            QCOMPARE(stateOf(jobs, job), JobState::Missing);
            must(jobs.start(job, {}));
            must(jobs.start(job, {}));
            QTRY_COMPARE(must(jobs.output(job, {})), "it's 2\n");
        }
        newPool();
        SshJobs jobs(*m_pool, m_settings);
        QCOMPARE(stateOf(jobs, {job.id, job.host}), JobState::Running);
        for (const QString &other : QStringList{"../a b", "+2E+2E+2Fa+20b+27", "", "..", QString(300, u'n')}) {
            QCOMPARE(stateOf(jobs, {job.id, {other, kAddress}}), JobState::Missing);
        }
        const JobStatus silent = must(jobs.poll({job.id, {job.host.name, kClosedAddress}}, {}));
        QCOMPARE(silent.state, JobState::Silent);
        VERIFY_HAS(silent.note, "cannot be reached");
        QVERIFY(jobs.remove({"", job.host}, {}).failedWith(ErrorKind::Usage));

        save(path("go"), {});
        QTRY_COMPARE(stateOf(jobs, job), JobState::Ended);
        QCOMPARE(must(jobs.output(job, {})), "it's 2\nend\n");
        QCOMPARE(contentsOf(path("ran")), "it's 2\n");
        QCOMPARE(QDir(path("work")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 1);

        const Job batch{"fleet-batch", job.host, "echo in front"};
        m_sshd.shell(jobs.foregroundLine(batch));
        QCOMPARE(stateOf(jobs, batch), JobState::Ended);
        QCOMPARE(must(jobs.output(batch, {})), "in front\n");
    }

    void callsAKilledJobLost() {
        SshJobs jobs(*m_pool, m_settings);
        const Job job{"fleet-killed", {"n1", kAddress}, "echo up; exec sleep 100"};
        must(jobs.start(job, {}));
        QTRY_COMPARE(must(jobs.output(job, {})), "up\n");
        m_sshd.shell("kill -KILL -- -$(cat " + path("work/n1/fleet-killed/pid") + ')');
        QVERIFY(QTest::qWaitFor([&] { return stateOf(jobs, job) == JobState::Lost; }, 30'000));
    }

    void leavesNothingBehind() {
        SshJobs jobs(*m_pool, m_settings);
        const Host host{"n1", kAddress};
        const QString stubborn = "trap '' TERM; setsid sleep 100 & echo up; sleep 100";
        const QList<Job> all{{"fleet-a", host, stubborn}, {"fleet-ab", host, stubborn}, {"fleet-c", host, "echo up"}};
        for (const Job &job : all) {
            must(jobs.start(job, {}));
            QTRY_COMPARE(must(jobs.output(job, {})), "up\n");
        }
        must(jobs.remove(all[0], {}));
        must(jobs.remove(all[0], {}));
        QCOMPARE(stateOf(jobs, all[0]), JobState::Missing);
        QCOMPARE(stateOf(jobs, all[1]), JobState::Running);
        QVERIFY(!jobProcesses().isEmpty());
        must(jobs.release(host, {}));
        must(jobs.release(host, {}));
        QCOMPARE(jobProcesses(), "");
        QVERIFY(QDir(path("work")).isEmpty());

        save(path("elsewhere/fleet-x/ended"), {});
        QVERIFY(QFile::link(path("elsewhere"), path("work/n1")));
        QVERIFY(jobs.poll({"fleet-x", host}, {}).failedWith(ErrorKind::Rejected));
        QVERIFY(jobs.release(host, {}).failedWith(ErrorKind::Rejected));
        QVERIFY(QFile::exists(path("elsewhere/fleet-x/ended")));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSshJobs)
#include "tst_ssh_jobs.moc"
