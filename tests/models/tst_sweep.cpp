#include "models/base/Versions.h"
#include "models/burnin/Scripts.h"
#include "models/sweep/Sweep.h"
#include "tests/models/SweepSamples.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

SweepExpectation fullExpectation() {
    SweepExpectation expected;
    expected.serial = "sn1234";
    expected.profile.cpus = 2;
    expected.profile.gpus = 4;
    expected.profile.drives = 2;
    expected.profile.memoryGib = 2048;
    expected.profile.gpuModel = "H200";
    expected.profile.firmware = {{"BIOS", "2.9.0"}, {"bmc", "99"}};
    expected.profile.host = {2, 16, 2, 100, 9000, 2, 400, 4800, "570.9", "96.00.9F", "28.40.1000", "GDC5602Q"};
    return expected;
}

QString describe(const Judgement &judgement) {
    QString text = nameOf(judgement.verdict());
    for (const TestFinding &finding : judgement.findings) {
        text += QString("\n%1 [%2] %3").arg(nameOf(finding.verdict), finding.part, finding.text);
    }
    return text;
}

void addColumns() {
    QTest::addColumn<QByteArray>("output");
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("part");
    QTest::addColumn<QString>("words");
}

void row(const char *name, const SweptNode &node, const char *verdict, const QString &part = {},
         const QString &words = {}) {
    QTest::newRow(name) << node.output() << QString(verdict) << part << words;
}

/// The verdict, that no other part is blamed for it, and that a finding says why.
void checkRow(const SweepExpectation &expected, const QByteArray &opening = {}) {
    QFETCH(const QByteArray, output);
    QFETCH(const QString, verdict);
    QFETCH(const QString, part);
    QFETCH(const QString, words);
    const Judgement judgement = judgeSweep(output, expected, opening).judgement;
    const QString all = describe(judgement);
    QVERIFY2(nameOf(judgement.verdict()) == verdict && all.contains(words), qPrintable(all));
    for (const TestFinding &finding : judgement.findings) {
        QVERIFY2(finding.verdict != judgement.verdict() || finding.part == part || finding.part.isEmpty(),
                 qPrintable(all));
        QVERIFY(!finding.remedy.isEmpty());
    }
    QVERIFY2(verdict == u"pass" || all.contains(verdict + " [" + part + u']'), qPrintable(all));
}

QByteArray runScript(const QString &extraPath = {}) {
    QProcess shell;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!extraPath.isEmpty()) {
        environment.insert("PATH", extraPath + u':' + environment.value("PATH"));
    }
    shell.setProcessEnvironment(environment);
    shell.start("/bin/sh", {"-c", sweepScript()});
    shell.waitForFinished(300'000);
    return shell.readAllStandardOutput();
}

class TestSweep : public QObject {
    Q_OBJECT

private slots:
    void passesAHealthyNode() {
        const SweepResult result = judgeSweep(SweptNode().output(), fullExpectation());
        QCOMPARE(describe(result.judgement), "pass");
        QCOMPARE(result.facts.gpus, 4);
        QCOMPARE(result.facts.gpuModel, "NVIDIA H200");
        QCOMPARE(result.facts.rdmaPorts, 2);
        QCOMPARE(result.facts.partDetails.value("GPU 3"), "PCI 0000:a3:00.0, module 4, serial 1650003");
        QCOMPARE(result.facts.partDetails.value("nvme0n1"), "PM9A3, serial S1");
        QCOMPARE(result.judgement.figures[u"storage_gb"].toInt(), 4800);
    }

    void holdsANodeToItsProfile_data() {
        addColumns();
        const SweptNode node;
        row("another machine", node.with("identity", "SN1234", "SN12345").with("gpus", gpusXml({0})), "incomplete", {},
            "Another machine");
        row("no serial", node.with("identity", ".SN1234.CN77.", "0000"), "warn", {}, "no serial");
        row("old BIOS", node.with("identity", "2.10.1", "2.8.9"), "fail", "BIOS", "older");
        row("BIOS family only", node.with("identity", "2.10.1", "U30"), "warn", "BIOS", "cannot be compared");

        row("one CPU", node.with("cpus", "Socket(s): 2", "Socket(s): 1"), "fail", {}, "1 of 2 CPUs");
        row("offline CPU", node.with("cpus", "Thread", "Off-line CPU(s) list: 5\nThread"), "fail", "CPU",
            "5 are offline");
        row("hyper-threading off",
            node.with("cpus", "Thread(s) per core: 2", "Off-line CPU(s) list: 4-7\nThread(s) per core: 1"), "warn",
            "CPU");
        row("no lscpu", node.without("cpus", "lscpu"), "incomplete", {}, "lscpu is not installed");
        row("one DIMM of 32 short", node.with("memory", "2113000000", "2047000000"), "fail", {}, "of 2048 GiB");
        row("DIMM errors",
            node.with("memory", "dimm_ue_count:0", "dimm_ue_count:2").with("memory", "/ue_count:0", "/ue_count:2"),
            "fail", "DIMM A4", "uncorrected");
        row("errors of no DIMM", node.with("memory", "/ue_count:0", "/ue_count:1"), "fail", "Memory controller mc0");

        row("a GPU short", node.with("gpus", gpusXml({0, 2, 3})), "fail", "GPU module 2", "3 of 4");
        row("no devices", node.with("gpus", "No devices were found\n@@fleet status 6\n"), "fail", {}, "no GPU");
        row("lost GPU",
            node.with("gpus", "Unable to determine the device handle for GPU2: 0000:A2:00.0: Unknown Error\n"), "fail",
            "GPU 2", "lost");
        row("no nvidia-smi", node.without("gpus", "nvidia-smi"), "incomplete", {}, "not installed");
        row("no driver", node.with("gpus", "NVIDIA-SMI has failed because ...\n@@fleet status 9\n"), "incomplete");
        row("nvidia-smi hangs", node.with("gpus", gpusXml({0, 1, 2, 3}).left(900) + "@@fleet status 124\n"),
            "incomplete", {}, "in time");
        row("wrong model", node.with("gpus", "H200", "H100"), "fail", "GPU 3", "not H200");
        row("ECC errors", node.with("gpus", "uncorrectable>0", "uncorrectable>1"), "fail", "GPU 3", "ECC");
        row("ECC off", node.with("gpus", "Enabled", "Disabled"), "warn", "GPU 3", "ECC");
        row("remap pending", node.with("gpus", ">No<", ">Yes<"), "fail", "GPU 3", "remap");
        row("narrow PCIe", node.with("gpus", ">16x", ">8x"), "fail", "GPU 3", "x8");
        row("old driver", node.with("gpus", "570.86.15", "535.161.08"), "fail", {}, "driver 535");
        row("old VBIOS", node.with("gpus", "96.00.A5", "96.00.89"), "fail", "GPU 3", "older");
        row("odd VBIOS", node.with("gpus", "96.00.A5", "96.00.BC"), "warn", "GPU 3", "others have");
        row("busy GPU", node.with("gpus", "</processes>", "<type>C</type></processes>"), "incomplete", "GPU 3", "work");
        row("a display server", node.with("gpus", "</processes>", "<type>G</type></processes>"), "pass");
        row("NVLink down", node.with("nvlink", "26.562 GB/s", "<inactive>"), "fail", "GPU 3", "Inactive: 1");
        row("NVLink slow", node.with("nvlink", "26.562", "13.281"), "fail", "GPU 3", "13.281");
        row("NVLinks unread", node.with("nvlink", "@@fleet status 124\n"), "incomplete", {}, "NVLinks");

        row("Ethernet down", node.with("ethernet", "operstate:up", "operstate:down"), "fail", "ens2", "is down");
        row("Ethernet slow", node.with("ethernet", "100000", "25000"), "fail", "ens2", "25 of 100");
        row("Ethernet of unknown speed", node.with("ethernet", "100000", "-1"), "incomplete");
        row("small MTU", node.with("ethernet", "mtu:9000", "mtu:1500"), "fail", "ens2", "MTU of 1500");
        row("dim light", node.with("optics ens2", "-0.44", "-12.00"), "fail", "ens2", "received power");
        row("little margin", node.with("optics ens2", "-0.44", "-8.20"), "warn", "ens2", "close to");
        row("unused lane", node.with("optics ens2", "-0.44", "-inf"), "warn", "ens2", "lane");
        row("hot module", node.with("optics ens2", "41.00", "83.00"), "fail", "ens2", "temperature");
        row("no ethtool", node.without("optics ens2", "ethtool"), "warn", {}, "ethtool");

        row("RDMA down", node.with("rdma", kActive, kPolling), "fail", "mlx5_1", "Polling");
        row("RDMA slow", node.with("rdma", "Rate: 400", "Rate: 200"), "fail", "mlx5_1", "200 of 400");
        row("RDMA adapter missing", node.with("rdma", adapter("mlx5_0", "28.41.1000", kActive, "InfiniBand")), "fail",
            {}, "1 of 2");
        row("no subnet manager", node.with("rdma", "Active", "Initializing").with("rdma", "Active", "Initializing"),
            "incomplete");
        row("RDMA adapter unreadable", node.with("rdma", "ibpanic: [1] main: stat of IB device 'mlx5_0' failed\n"),
            "fail", "mlx5_0");
        row("old RDMA firmware", node.with("rdma", "28.41", "28.39"), "fail", "mlx5_1", "older");
        row("another product's firmware", node.with("rdma", "28.41", "22.39"), "pass");
        row("no ibstat", node.without("rdma", "ibstat"), "incomplete", {}, "ibstat");
        row("weak RDMA lane", node.with("rdma-optics mlx5_1", "0.9", "-11.5"), "fail", "mlx5_1", "-11.5 dBm");
        row("weak transmitter", node.with("rdma-optics mlx5_1", "1.5", "-9"), "fail", "mlx5_1", "transmitted");
        row("no mlxlink", node.without("rdma-optics mlx5_1", "mlxlink"), "warn", {}, "mlxlink");

        row("a drive short", node.with("drives", kSataDrive, {}), "fail", {}, "1 of 2 drives");
        row("drives behind RAID",
            node.with("drives", kSataDrive, {}).with("drives", "PM9A3", "PERC H965i").with("drives", "384", "480"),
            "warn", {}, "RAID");
        row("small drive", node.with("drives", "384", "192"), "fail", {}, "2880 of 4800");
        row("old drive firmware", node.with("drives", "GDC59", "GDC53"), "fail", "nvme0n1", "older");
        row("critical warning", node.with("smart nvme0n1", "warning\":0", "warning\":4"), "fail", "nvme0n1", "0x4");
        row("no spares", node.with("smart nvme0n1", ":100", ":4"), "fail", "nvme0n1", "spare");
        row("worn", node.with("smart nvme0n1", "used\":1", "used\":93"), "warn", "nvme0n1", "93%");
        row("SMART fails", node.with("smart sda", "true", "false"), "fail", "sda", "SMART");
        row("attribute past its threshold", node.with("smart sda", ":68", ":16"), "fail", "sda", "SMART");
        row("pending sectors", node.with("smart sda", "value\":0", "value\":3"), "warn", "sda", "cannot read");
        row("SMART refused",
            node.with("smart sda",
                      "{\"smartctl\":{\"messages\":[{\"string\":\"Permission denied\"}]}}\n@@fleet status 2\n"),
            "incomplete", "sda", "Permission denied");
        row("no smartctl", node.without("smart sda", "smartctl"), "incomplete", {}, "smartctl");

        row("an earlier Xid", node.with("kernel", kXid79), "warn", "GPU 2", "before the test");
        row("no kernel log", node.with("kernel", "@@fleet status 1\n"), "warn", {}, "kernel log");
    }
    void holdsANodeToItsProfile() { checkRow(fullExpectation()); }

    void checksLessWithNoProfile_data() {
        addColumns();
        const SweptNode node = SweptNode().with("rdma", "Polling", "Disabled");
        row("healthy", node, "pass");
        row("narrow PCIe", node.with("gpus", ">16x", ">8x"), "warn", "GPU 3");
        row("NVLink down", node.with("nvlink", "26.562 GB/s", "<inactive>"), "fail", "GPU 3");
        row("no bridges", node.with("nvlink", forEachGpu("NVML: all links are inActive\n")), "pass");
        row("RDMA down", node.with("rdma", kActive, kPolling), "warn", "mlx5_1");
        row("no GPUs", node.without("gpus", "nvidia-smi").without("nvlink", "nvidia-smi"), "pass");
        row("no smartctl", node.without("smart sda", "smartctl"), "warn");
        row("no ibstat", node.without("rdma", "ibstat"), "warn");
    }
    void checksLessWithNoProfile() { checkRow({}); }

    void takesTheBmcsCountOfGpus() {
        SweepExpectation expected;
        expected.gpus = 8;
        QCOMPARE(judgeSweep(SweptNode().output(), expected).judgement.verdict(), TestVerdict::Fail);
        QCOMPARE(judgeSweep(SweptNode().without("gpus", "nvidia-smi").output(), expected).judgement.verdict(),
                 TestVerdict::Incomplete);
    }

    void judgesWhatChangedUnderTest_data() {
        addColumns();
        const SweptNode node = SweptNode().with("uptime", "8200.00 5.00\n").with("rdma", "Polling", "Disabled");
        row("nothing", node, "pass");
        row("our own load", node.with("gpus", "</processes>", "<type>C</type></processes>"), "pass");
        row("restarted", node.with("identity", "first", "second").with("rdma-counters", "downed:3", "downed:1"), "fail",
            {}, "restarted");
        row("a few DIMM errors", node.with("memory", "dimm_ce_count:7", "dimm_ce_count:9"), "warn", "DIMM A4", ": 2.");
        row("many DIMM errors", node.with("memory", "dimm_ce_count:7", "dimm_ce_count:9000"), "fail", "DIMM A4");
        row("GPU gone", node.with("gpus", gpusXml({0, 2, 3})), "fail", "GPU 1", "has gone");
        row("GPU lost", node.with("gpus", "Unable to determine the device handle for GPU0000:A1:00.0: Unknown Error\n"),
            "fail", "GPU 1", "lost");
        row("driver gone", node.with("gpus", "NVIDIA-SMI has failed\n@@fleet status 9\n"), "incomplete");
        row("PCIe narrowed", node.with("gpus", ">16x", ">8x"), "fail", "GPU 3", "narrowed");
        row("PCIe replays", node.with("gpus", "counter>3", "counter>3000"), "warn", "GPU 3", "replays");
        row("row remapped", node.with("gpus", "unc>2", "unc>3"), "fail", "GPU 3", "remapped");
        row("corrected ECC", node.with("gpus", "correctable>5", "correctable>8"), "warn", "GPU 3", ": 3.");
        row("NVLink recovered", node.with("nvlink-errors", "Errors: 4", "Errors: 5"), "fail", "GPU 3", "Recovery");
        row("a few CRC errors", node.with("nvlink-errors", "9000", "9010"), "warn", "GPU 3", "CRC");
        row("many CRC errors", node.with("nvlink-errors", "9000", "19000"), "fail", "GPU 3", "CRC");
        row("sound FEC blocks", node.with("nvlink-errors", ": 11", ": 9000000000"), "pass");
        row("Ethernet went down", node.with("ethernet", "operstate:up", "operstate:down"), "fail", "ens2", "gone down");
        row("one flap", node.with("ethernet", "count:20", "count:21"), "warn", "ens2", "flapped");
        row("flapping", node.with("ethernet", "count:20", "count:26"), "fail", "ens2", "flapped");
        const SweptNode busy = node.with("ethernet", "packets:1000", "packets:10001000");
        row("a rare bad packet", busy.with("ethernet", "errors:900", "errors:902"), "pass");
        row("bad packets", busy.with("ethernet", "errors:900", "errors:9000"), "fail", "ens2", "errors");
        row("drops", busy.with("ethernet", "dropped:900", "dropped:90000"), "warn", "ens2", "dropped");
        row("RDMA went down", node.with("rdma", kActive, kPolling), "fail", "mlx5_1", "gone down");
        row("RDMA slowed", node.with("rdma", "Rate: 400", "Rate: 100"), "fail", "mlx5_1", "slowed");
        row("RDMA flapped", node.with("rdma-counters", "downed:3", "downed:4"), "fail", "mlx5_1", "link_downed");
        row("symbol errors at the limit", node.with("rdma-counters", "5000", "5240"), "pass");
        row("symbol errors past it", node.with("rdma-counters", "5000", "5241"), "fail", "mlx5_1", "symbol_error");
        row("counter cleared", node.with("rdma-counters", "5000", "0"), "pass");
        row("counter stuck", node.with("rdma-counters", "errors:1", "errors:65535"), "warn", "mlx5_1", "stuck");
        row("drive gone", node.with("drives", kSataDrive, {}), "fail", "sda", "has gone");
        row("media errors", node.with("smart nvme0n1", "errors\":2", "errors\":3"), "fail", "nvme0n1", "media");
        row("reallocations", node.with("smart sda", "value\":8", "value\":9"), "fail", "sda", "reallocated");
        row("grown defects", node.with("smart sda", "list\":1", "list\":2"), "fail", "sda", "defects");
        row("a new Xid", node.with("kernel", kXid79), "fail", "GPU 2", "Xid 79");
        row("a job's Xid", node.with("kernel", QString(kXid79).replace("79,", "13,")), "application", "GPU 2");
    }
    void judgesWhatChangedUnderTest() { checkRow({}, SweptNode().output()); }

    void tellsARepeatedFaultFromAnOldOne() {
        const SweptNode opening = SweptNode().with("kernel", kXid79);
        const auto verdictWith = [&opening](const QString &log) {
            return judgeSweep(opening.with("kernel", log).output(), fullExpectation(), opening.output())
                .judgement.verdict();
        };
        QCOMPARE(verdictWith(kXid79), TestVerdict::Warn);
        QCOMPARE(verdictWith(QString(kXid79).replace("900", "990")), TestVerdict::Fail);
    }

    void findsACutSweepIncomplete() {
        const QByteArray whole = SweptNode().output();
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            const QByteArray cut = whole.first(1 + random.bounded(whole.size() - 2));
            QCOMPARE(judgeSweep(cut, fullExpectation()).judgement.verdict(), TestVerdict::Incomplete);
            QCOMPARE(judgeSweep(whole, fullExpectation(), cut).judgement.verdict(), TestVerdict::Incomplete);
        }
        QCOMPARE(judgeSweep({}, {}).judgement.verdict(), TestVerdict::Incomplete);
    }

    void keepsAFaultWhateverElseIsGarbled() {
        const QByteArray opening = SweptNode().output();
        const QByteArray whole = SweptNode().with("kernel", kXid79).output();
        const qsizetype first = whole.indexOf("MemTotal");
        const qsizetype last = whole.indexOf("\n@@fleet section kernel");
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator random(seed);
            QByteArray garbled = whole;
            for (int count = 0; count < 60; ++count) {
                garbled[random.bounded(first, last)] = whole[random.bounded(first, last)];
            }
            QVERIFY2(judgeSweep(garbled, fullExpectation(), opening).judgement.verdict() == TestVerdict::Fail,
                     qPrintable(QString::number(seed)));
        }
    }

    void comparesVersions() {
        QVERIFY(isOlderVersion("96.00.9F.00.01", "96.00.A5"));
        QVERIFY(!isOlderVersion("96.00.9F.00.01", "96.00.89"));
        QVERIFY(!isOlderVersion("96.00.89.00.01", "96.00.89"));
        QVERIFY(isOlderVersion("v2.9", "2.10"));
    }

    void sweepsThisMachine() {
        if (QSysInfo::kernelType() != u"linux") {
            QSKIP("Nodes run Linux.");
        }
        const QByteArray opening = runScript();
        const SweepResult result = judgeSweep(opening, {});
        QVERIFY2(result.judgement.verdict() == TestVerdict::Pass || result.judgement.verdict() == TestVerdict::Warn,
                 qPrintable(describe(result.judgement)));
        QVERIFY(result.judgement.figures[u"memory_gib"].toDouble() > 0);

        SweepExpectation larger;
        larger.profile.memoryGib = 1e6;
        QCOMPARE(judgeSweep(opening, larger).judgement.verdict(), TestVerdict::Fail);

        // One fault, and then more of one message than the script keeps lines.
        const QTemporaryDir folder;
        const QString dmesg = save(folder.filePath("dmesg"), "#!/bin/sh\necho '[1.000000] Linux version 6.1'\n");
        QVERIFY(QFile::setPermissions(dmesg, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const QByteArray before = runScript(folder.path()); // The real dmesg may be for root alone.
        save(dmesg, "#!/bin/sh\necho '" + kXid79.toUtf8() +
                        "'\nseq 3000 | sed 's/.*/[&.000000] pcieport 0000:00:01.1: AER: Corrected error/'\n");
        const QByteArray after = runScript(folder.path());
        VERIFY_HAS(describe(judgeSweep(after, {}, before).judgement), "fail [0000:a2:00.0]");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSweep)
#include "tst_sweep.moc"
