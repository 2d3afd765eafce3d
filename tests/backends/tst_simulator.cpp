#include "app/sim/host/ShellReader.h"
#include "tests/backends/SimulatorBench.h"

#include <QRandomGenerator>

#include <thread>

using namespace fleet;
using namespace fleet::test;
using sim::Fault;

namespace {

const sim::HallOptions kEveryModel{.servers = 21, .isHealthy = true};
const QString kTrayNode = "tray-a02-01";

/// Fails what is over 5% under the best of the same figure in `healthy`.
void compareWith(Judgement &judgement, const Judgement &healthy, const QStringList &figures) {
    for (const Sample &sample : std::as_const(judgement.samples)) {
        const bool isSlow = std::ranges::any_of(healthy.samples, [&sample](const Sample &peer) {
            return peer.figure == sample.figure && sample.value < peer.value * 0.95;
        });
        if (isSlow && figures.contains(sample.figure)) {
            judgement.find(TestVerdict::Fail, sample.figure + " is under its peers'.", sample.part);
        }
    }
}

QMap<QString, Judgement> comparedWith(QMap<QString, Judgement> results, const QMap<QString, Judgement> &healthy) {
    for (const HallTest &test : standardPlan()) {
        compareWith(results[test.name], healthy[test.name], test.comparedFigures);
    }
    return results;
}

class TestSimulator : public QObject {
    Q_OBJECT

private slots:
    void theShellSplitsWordsAsPosixDoes() {
        QCOMPARE(
            sim::ShellReader("a\\ b 'c\\'\"d\\\"\\e\\$\" '' x#y \\\n z # w").next().value_or(sim::ShellCommand()).words,
            (QStringList{"a b", "c\\d\"\\e$", "", "x#y", "z"}));
        QRandomGenerator random(7);
        const QString alphabet = "a '\"\\\n\t$;&|#()=é";
        for (int round = 0; round < 2000; ++round) {
            QStringList words(1 + random.bounded(4));
            for (QString &word : words) {
                for (int length = random.bounded(8); length > 0; --length) {
                    word += alphabet[random.bounded(alphabet.size())];
                }
            }
            QCOMPARE(sim::ShellReader(shellLine(words)).next().value_or(sim::ShellCommand()).words, words);
            // Any text at all comes to an end.
            sim::ShellReader reader(words.join(QString()));
            int commands = 0;
            while (reader.next()) {
                QVERIFY(++commands < 40);
            }
        }
    }

    void aHostAnswersEverydayCommands_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("part");
        QTest::newRow("lists") << "false && echo no || hostname; exit 3; echo no" << 3 << "gpu-a01-3\n";
        QTest::newRow("nested") << "sudo -n sh -c 'uname -r'" << 0 << "-nvidia\n";
        QTest::newRow("uptime") << "uptime" << 0 << "up 1 min";
        QTest::newRow("list") << "/usr/bin/nvidia-smi -L" << 0 << "GPU 7: NVIDIA H200 (UUID: GPU-";
        QTest::newRow("query") << "nvidia-smi --query-gpu=index,memory.total --format=csv" << 0
                               << "[MiB]\n0, 143771 MiB\n";
        QTest::newRow("unknown") << "rm -rf x" << 127 << "sh: 1: rm: not found\n";
        QTest::newRow("open quote") << "echo 'a" << 2 << "Unterminated";
        QTest::newRow("pipe") << "dmesg | tail" << 2 << "not simulated";
    }
    void aHostAnswersEverydayCommands() {
        QFETCH(const QString, line);
        QFETCH(const int, status);
        QFETCH(const QString, part);
        const SshReply reply = must(Bench().ssh(kIdracNode, line));
        QCOMPARE(reply.exitStatus, status);
        VERIFY_HAS(reply.out + reply.err, part);
        QVERIFY(!reply.out.startsWith("no\n") && !reply.out.endsWith("no\n"));
    }

    void everydayOutputIsWhatTheJudgesRead() {
        const Bench bench;
        for (const auto &[line, tool] : TextMap{{"nvidia-smi", "nvidia-smi"},
                                                {"nvidia-smi -q -x", "nvidia-smi"},
                                                {"ibstat", "infiniband"},
                                                {"dmesg", "kernel-log"}}
                                            .toStdMap()) {
            const Judgement judgement = must(judgeOutput(must(bench.ssh(kAmiNode, line)).out));
            QCOMPARE(judgement.tool, tool);
            QCOMPARE(described(judgement), QString());
        }
    }

    void manyClientsAtOnceEachGetAllOfALongOutput() {
        Bench bench(kEveryModel);
        // Longer than an SSH window, and on both streams.
        const SshCommand command{.line = QString("nvidia-smi -q -x;").repeated(200) + "nothing",
                                 .maxOutputBytes = 16 << 20};
        QList<std::pair<QString, Result<SshReply>>> replies;
        for (const QString &node : {kAmiNode, kAmiNode, kIdracNode, kTrayNode}) {
            replies.append({node, {}});
        }
        {
            std::vector<std::jthread> clients;
            for (auto &entry : replies) {
                clients.emplace_back([&] { entry.second = bench.sshTo(bench.host(entry.first).address, command); });
            }
        }
        for (const auto &[node, reply] : std::as_const(replies)) {
            QVERIFY(must(reply).out == must(bench.ssh(node, "nvidia-smi -q -x")).out.repeated(200));
            QCOMPARE(reply->err, "sh: 1: nothing: not found\n");
            QCOMPARE(reply->exitStatus, 127);
        }
    }

    void onlyRootSignsInByKeyOrPassword() {
        Bench bench;
        QVERIFY(!QFile::permissions(bench.file("id_ed25519")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        bench.settings.ssh.user = "ann";
        QVERIFY(bench.ssh(kAmiNode, "true").failedWith(ErrorKind::Login));
        bench.settings.ssh.user = "root";
        bench.settings.ssh.keyFile.clear();
        bench.settings.ssh.password = "file:" + bench.file("factory-password");
        QCOMPARE(must(bench.ssh(kAmiNode, "hostname")).out, "gpu-a01-1\n");
        bench.settings.ssh.password = "file:" + bench.file("slurm-token");
        QVERIFY(bench.ssh(kSupermicroNode, "true").failedWith(ErrorKind::Login));

        const Bench another;
        bench.settings.ssh.password.clear();
        bench.settings.ssh.keyFile = another.settings.ssh.keyFile;
        QVERIFY(bench.ssh(kIdracNode, "true").failedWith(ErrorKind::Login));
    }

    void aJobRunsOnceAndEndsByTheClock() {
        Bench bench;
        const Job job = bench.start(planned("gemm"), {kAmiNode});
        must(bench.jobs->start(job, {}));
        const Job partner = bench.start(planned("iperf3"), {kAmiNode, kIdracNode}, "partner");
        bench.clock.advance(kTestTime - 1ms);
        QCOMPARE(bench.stateOf(job), JobState::Running);
        const QByteArray soFar = must(bench.jobs->output(job, {}));
        QVERIFY(soFar.contains("proc'd") && !soFar.contains("@@fleet"));
        bench.clock.advance(1ms);
        QCOMPARE(bench.stateOf(job), JobState::Ended);
        QVERIFY(must(bench.jobs->output(job, {})).startsWith(soFar));
        QCOMPARE(bench.effects()[kAmiNode]["test-job"], 2);

        must(bench.jobs->remove(job, {}));
        QCOMPARE(bench.stateOf(job), JobState::Missing);
        bench.clock.advance(24h);
        QCOMPARE(bench.stateOf(partner), JobState::Running);
        must(bench.jobs->release(partner.host, {}));
        QVERIFY(bench.systems().testJobs(kAmiNode).isEmpty());
        QCOMPARE(bench.finish(bench.start({.command = "memtester 1G"}, {kAmiNode})),
                 "sh: 1: memtester: not found\n\n@@fleet exit 127\n");
    }

    void aHostFollowsItsBmc() {
        Bench bench;
        const QByteArray opening = bench.sweep(kSupermicroNode);
        const Job job = bench.start(planned("stress"), {kSupermicroNode});
        QCOMPARE(bench.reset("ForceOff"), 204);
        bench.clock.advance(1min);
        QVERIFY(bench.ssh(kSupermicroNode, "true").failedWith(ErrorKind::Unreachable));
        QCOMPARE(bench.reset("On"), 204);
        bench.clock.advance(kBootTime - 1ms);
        QCOMPARE(bench.stateOf(job), JobState::Silent);
        bench.clock.advance(1ms);
        QCOMPARE(bench.stateOf(job), JobState::Lost);
        VERIFY_HAS(described(bench.judgedSweep(kSupermicroNode, bench.sweep(kSupermicroNode), opening).judgement),
                   "restarted");
    }

    void aRackDrawsMoreWhileGemmRuns() {
        Bench bench(kEveryModel);
        for (const auto &[node, meter] : TextMap{{kAmiNode, "pdu-a01-b"}, {kTrayNode, "shelf-a02-4"}}.toStdMap()) {
            const auto watts = [&bench, name = meter] {
                return QJsonDocument::fromJson(bench.redfish(name, "GET", "/Chassis/Chassis_0/EnvironmentMetrics")
                                                   .body)[u"PowerWatts"][u"Reading"]
                    .toInt();
            };
            const int idle = watts();
            const Job job = bench.start(planned("gemm"), {node});
            QVERIFY(watts() > idle + 500);
            bench.finish(job);
            QCOMPARE(watts(), idle);
        }
    }

    void aHealthyHostPassesEveryJudge_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("partner");
        QTest::newRow("DGX") << kAmiNode << kIdracNode;
        QTest::newRow("Supermicro") << kSupermicroNode << kAmiNode;
        QTest::newRow("Dell") << kIdracNode << kSupermicroNode;
        QTest::newRow("tray") << kTrayNode << "tray-a02-02";
    }
    void aHealthyHostPassesEveryJudge() {
        QFETCH(const QString, node);
        QFETCH(const QString, partner);
        for (quint32 seed = 1; seed <= 3; ++seed) {
            Bench bench({.servers = kEveryModel.servers, .seed = seed, .isHealthy = true});
            const auto results = bench.burnIn(node, partner);
            for (const auto &[name, judgement] : comparedWith(results, results).toStdMap()) {
                QVERIFY2(judgement.findings.isEmpty(), qPrintable(name + ": " + described(judgement)));
            }
            for (const HallTest &test : standardPlan()) {
                for (const QString &figure : test.comparedFigures) {
                    QVERIFY2(std::ranges::count(results[test.name].samples, figure, &Sample::figure) > 0,
                             qPrintable(figure));
                }
            }
            const HostFacts facts = bench.judgedSweep(node, bench.sweep(node)).facts;
            QCOMPARE(facts.gpus, bench.unit(node).model->gpus);
            QCOMPARE(facts.rdmaPorts, facts.gpus);
        }
    }

    void eachFaultFailsItsOwnStepsAndNamesItsPart_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QStringList>("steps");
        const auto row = [](Fault fault, const QStringList &steps) {
            QTest::newRow(sim::faultName(fault)) << fault << steps;
        };
        for (const Fault fault : {Fault::DimmErrors, Fault::RowRemap, Fault::NvlinkDown, Fault::InfinibandDown,
                                  Fault::FailingDrive, Fault::WeakOptic, Fault::OldDriver}) {
            row(fault, {"final-sweep", "sweep"});
        }
        row(Fault::NarrowPcie, {"final-sweep", "nvbandwidth", "sweep"});
        row(Fault::FlappingLink, {"final-sweep"});
        row(Fault::XidUnderLoad, {"final-sweep"});
        row(Fault::DcgmMemory, {"dcgm"});
        for (const Fault fault : {Fault::GemmErrors, Fault::SlowGpu, Fault::Throttling, Fault::NeverSettles}) {
            row(fault, {"gemm"});
        }
        row(Fault::HplResidual, {"hpl"});
        row(Fault::SlowHostCopy, {"nvbandwidth"});
        row(Fault::NcclWrongValues, {"all-gather", "all-reduce", "fabric"});
        row(Fault::StressFailure, {"stress"});
        row(Fault::FioFailure, {"fio"});
        row(Fault::SlowInfiniband, {"ib-write"});
        row(Fault::DeadEthernet, {"iperf3"});
        row(Fault::SlowFabric, {"all-gather", "fabric"});
    }
    void eachFaultFailsItsOwnStepsAndNamesItsPart() {
        QFETCH(const Fault, fault);
        QFETCH(const QStringList, steps);
        Bench bench(kEveryModel);
        for (const auto &[node, partner] :
             TextMap{{kAmiNode, kSupermicroNode}, {kTrayNode, "tray-a02-02"}}.toStdMap()) {
            const auto healthy = bench.burnIn(partner, node);
            sim::Unit faulty = bench.unit(node);
            faulty.fault = fault;
            faulty.faultySlot = 3;
            bench.systems().setFault(node, fault, faulty.faultySlot);
            QStringList failed;
            for (const auto &[name, judgement] : comparedWith(bench.burnIn(node, partner), healthy).toStdMap()) {
                if (judgement.findings.isEmpty()) {
                    continue;
                }
                failed.append(name);
                QVERIFY2(judgement.verdict() == TestVerdict::Fail, qPrintable(name + ": " + described(judgement)));
                const auto first = std::ranges::find(judgement.findings, TestVerdict::Fail, &TestFinding::verdict);
                QVERIFY2(faulty.faultyPart().isEmpty() || first->part == faulty.faultyPart(),
                         qPrintable(first->part + ": " + first->text));
            }
            QCOMPARE(failed, steps);
        }
    }

    void aFaultyPartnerSpoilsOnlyItsOwnGroups() {
        Bench bench;
        const auto bandwidth = [&bench](const QStringList &nodes) {
            return bench.judge(planned("fabric"), nodes).figures.value(u"peak_busbw_gbps").toDouble();
        };
        const QStringList all{kAmiNode, kSupermicroNode, kIdracNode};
        QVERIFY(std::abs((bandwidth(all) / bandwidth({kAmiNode, kSupermicroNode})) - 1) < 0.03);
        bench.systems().setBadLink(kIdracNode, kSupermicroNode);
        QVERIFY(bandwidth(all) < 150);
        QVERIFY(bandwidth({kAmiNode, kIdracNode}) > 400);
        bench.systems().setBadLink(kSupermicroNode, kIdracNode, false);

        for (const auto &[fault, test] :
             QList<std::pair<Fault, QString>>{{Fault::SlowFabric, "fabric"}, {Fault::DeadEthernet, "iperf3"}}) {
            bench.systems().setFault(kIdracNode, fault);
            QCOMPARE(bench.judge(planned(test), {kAmiNode, kIdracNode}).verdict(), TestVerdict::Fail);
            QCOMPARE(bench.judge(planned(test), {kAmiNode, kSupermicroNode}).verdict(), TestVerdict::Pass);
        }
    }

    void aPartnerThatDiesGivesNoPass() {
        Bench bench;
        for (const HallTest &test : standardPlan()) {
            if (!test.isShared) {
                continue;
            }
            const Job job = bench.start(test, {kAmiNode, kIdracNode});
            bench.clock.advance(kTestTime / 2);
            bench.systems().killHost(kIdracNode);
            QCOMPARE(must(judgeOutput(bench.finish(job), test.judge)).verdict(), TestVerdict::Incomplete);
            QCOMPARE(bench.judge(test, {kAmiNode, kIdracNode}).verdict(), TestVerdict::Incomplete);
            bench.systems().reviveHost(kIdracNode);
            QCOMPARE(bench.judge(test, {kAmiNode, kIdracNode}).verdict(), TestVerdict::Pass);
        }
    }

    void aWeakNodeRestartsAtEveryGemm() {
        Bench bench;
        bench.systems().setFault(kAmiNode, Fault::RestartsUnderLoad);
        for (int attempt = 0; attempt < 2; ++attempt) {
            QCOMPARE(bench.judge(planned("hpl"), {kAmiNode}).verdict(), TestVerdict::Pass);
            const Job job = bench.start(planned("gemm"), {kAmiNode});
            bench.clock.advance(kTestTime);
            QCOMPARE(bench.stateOf(job), JobState::Silent);
            bench.clock.advance(kBootTime);
            QCOMPARE(bench.stateOf(job), JobState::Lost);
            QVERIFY(!must(bench.jobs->output(job, {})).contains("Tested"));
        }
    }

    void twentySeedsCoverEveryFaultAndLeaveEnoughHealthy() {
        for (const int servers : {3, 5, 14, 20, 64}) {
            QSet<Fault> seen;
            for (quint32 seed = 1; seed <= 20; ++seed) {
                const QList<sim::Unit> units = sim::Hall::plan({.servers = servers, .seed = seed}).units;
                for (const sim::Unit &unit : units) {
                    const auto partners = std::ranges::count_if(units, [&unit](const sim::Unit &other) {
                        return other.fault == Fault::None && other.model->gpus == unit.model->gpus;
                    });
                    QVERIFY(partners >= 3 || !sim::traitsOf(unit.fault).needsPartners);
                    if (sim::isHostFault(unit.fault)) {
                        seen.insert(unit.fault);
                    }
                }
                QVERIFY(std::ranges::count_if(units, sim::isHostFault, &sim::Unit::fault) <= (servers + 2) / 5);
            }
            QVERIFY2(servers < 14 || seen.size() == sim::kHostFaults,
                     qPrintable(QString("%1 servers: %2").arg(servers).arg(seen.size())));
        }
    }

    void aLivedInHallHasWorkToDrainAndFaultsToFind() {
        const sim::Hall hall = sim::Hall::plan({.servers = 238, .isLivedIn = true});
        QSet<bool> areTenants;
        for (const sim::PastJob &job : hall.jobs) {
            const sim::Unit &unit = *std::ranges::find(hall.units, job.nodes.first(), &sim::Unit::name);
            QVERIFY(unit.isRunning);
            areTenants.insert(!unit.tenant.isEmpty());
        }
        QCOMPARE(areTenants.size(), 2);
        for (const Fault fault : {Fault::SlowGpu, Fault::SlowFabric}) {
            QCOMPARE(std::ranges::count(hall.units, fault, &sim::Unit::fault), 1);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSimulator)
#include "tst_simulator.moc"
