#include "models/judges/Tools.h"
#include "models/judges/Xids.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

using namespace fleet;

namespace {

const QString kQueryGpu = R"(GPU 00000000:%1:00.0
    Product Name                          : NVIDIA H100 80GB HBM3
    MIG Mode
        Current                           : Disabled
        Pending                           : Enabled
    GPU Reset Status
        Reset Required                    : No
    GPU Recovery Action                   : None
    PCI
        GPU Link Info
            PCIe Generation
                Max                       : 5
                Current                   : 1
            Link Width
                Max                       : 16x
                Current                   : 16x
        Replays Since Reset               : 7
    Clocks Event Reasons
        SW Power Cap                      : Active
        HW Slowdown                       : Not Active
        SW Thermal Slowdown               : Not Active
    ECC Errors
        Volatile
            DRAM Correctable              : 12
            DRAM Uncorrectable            : 0
        Aggregate
            DRAM Uncorrectable            : 3
            SRAM Threshold Exceeded       : No
    Remapped Rows
        Uncorrectable Error               : 3
        Pending                           : No
        Remapping Failure Occurred        : No
    Temperature
        GPU Current Temp                  : 41 C
        GPU Shutdown Temp                 : 92 C
    Processes                             : None

)";
const QString kQuery = "==============NVSMI LOG==============\n\nDriver Version : 550.54.15\nAttached GPUs : 2\n" +
                       kQueryGpu.arg("19") + kQueryGpu.arg("3B");

const QString kOldXml = R"(<?xml version="1.0" ?>
<nvidia_smi_log><driver_version>418.87</driver_version><attached_gpus>1</attached_gpus>
<gpu id="0000:02:00.0"><product_name>Tesla V100</product_name>
<ecc_errors><volatile><single_bit><device_memory>9</device_memory><total>9</total></single_bit>
<double_bit><device_memory>0</device_memory><total>0</total></double_bit></volatile>
<aggregate><double_bit><total>2</total></double_bit></aggregate></ecc_errors>
<retired_pages><pending_retirement>No</pending_retirement></retired_pages>
<temperature><gpu_temp>35 C</gpu_temp></temperature>
</gpu></nvidia_smi_log>
)";

const QString kTable = R"(+-----------------------------------------------------------------------------------------+
| NVIDIA-SMI 550.54.15              Driver Version: 550.54.15      CUDA Version: 12.4     |
|=========================================+========================+======================|
|   0  NVIDIA H100 80GB HBM3          On  |   00000000:19:00.0 Off |                    0 |
| N/A   33C    P0             71W /  700W |       0MiB /  81559MiB |      0%      Default |
+-----------------------------------------+------------------------+----------------------+
| MIG devices:                                                                            |
|  0    1   0   0  |              12MiB / 40192MiB    | 60      0 |  3   0    3    0    3 |
+-----------------------------------------------------------------------------------------+
| Processes:                                                                              |
|=========================================================================================|
|  No running processes found                                                             |
+-----------------------------------------------------------------------------------------+
)";

const QString kIbstat = "CA 'mlx4_0'\n\tNumber of ports: 2\n"
                        "\tPort 1:\n\t\tState: Active\n\t\tPhysical state: LinkUp\n\t\tRate: 40 (FDR10)\n"
                        "\t\tLink layer: InfiniBand\n"
                        "\tPort 2:\n\t\tState: Active\n\t\tPhysical state: LinkUp\n\t\tRate: 25\n"
                        "\t\tLink layer: Ethernet\n";

const QString kRule = QString(87, u'-') + u'\n';

QString perftestHeader(const QString &adapter) {
    return kRule + "      RDMA_Write BW Test\n Dual-port       : OFF\t\tDevice         : " + adapter + u'\n' + kRule +
           " #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]\n";
}

QString perftest(const QString &adapter, const QString &gbit) {
    return perftestHeader(adapter) + " 1048576    420000           0.00               " + gbit + " \t\t   0.046721\n" +
           kRule;
}

/// The last occurrence, so that the fault is the last GPU's or port's.
QString changed(QString text, const QString &from, const QString &to) {
    const qsizetype at = text.lastIndexOf(from);
    if (at < 0) {
        qFatal("The text has no \"%s\".", qPrintable(from));
    }
    return text.replace(at, from.size(), to);
}

/// Gives the last field of that name another value.
QString queryWith(const QString &name, const QString &value) {
    QString text = kQuery;
    const qsizetype colon = text.indexOf(u':', text.lastIndexOf(name));
    return text.replace(colon, text.indexOf(u'\n', colon) - colon, ": " + value);
}

void addColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("part");
}

void row(const char *name, const QString &text, const char *verdict, const QString &part = {}) {
    QTest::newRow(name) << text << QString(verdict) << part;
}

void checkRow(Judgement (*judge)(const QString &), int (*score)(const QString &)) {
    QFETCH(const QString, text);
    QFETCH(const QString, verdict);
    QFETCH(const QString, part);
    const Judgement judgement = judge(text);
    QCOMPARE(nameOf(judgement.verdict()), verdict);
    QVERIFY(score(text) > 0);
    for (const TestFinding &finding : judgement.findings) {
        QVERIFY(!finding.remedy.isEmpty());
        if (finding.verdict == judgement.verdict()) {
            QCOMPARE(finding.part, part);
        }
    }
}

class TestGpuJudges : public QObject {
    Q_OBJECT

private slots:
    void judgesNvidiaSmi_data() {
        addColumns();
        row("healthy", kQuery, "pass");
        row("uncorrectable", changed(kQuery, "Uncorrectable            : 0", "Uncorrectable : 1"), "fail", "GPU 1");
        row("remap pending", queryWith("Pending", "Yes"), "fail", "GPU 1");
        row("remap failed", queryWith("Remapping Failure", "Yes"), "fail", "GPU 1");
        row("SRAM", queryWith("SRAM Threshold", "Yes"), "fail", "GPU 1");
        row("reset", queryWith("Reset Required", "Yes"), "fail", "GPU 1");
        row("recovery", queryWith("Recovery Action", "Drain P2P"), "fail", "GPU 1");
        row("lost field", queryWith("Current Temp", "GPU is lost"), "fail", "GPU 1");
        row("slowdown", queryWith("HW Slowdown", "Active"), "fail", "GPU 1");
        row("hot", queryWith("SW Thermal", "Active"), "warn", "GPU 1");
        row("narrow", queryWith("Current   ", "8x"), "warn", "GPU 1");
        row("one of three", queryWith("Attached GPUs", "3"), "incomplete");
        row("a good run after a bad", queryWith("Pending", "Yes") + kQuery, "fail", "GPU 1");
        row("no handle", "Unable to determine the device handle for GPU0000:9B:00.0: Unknown Error\n", "fail",
            "0000:9b:00.0");
        row("no handle, by index",
            "Unable to determine the device handle for GPU4: 0000:1A:00.0: Unknown Error\n" + kTable, "fail", "GPU 4");
        row("no driver", "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.\n",
            "incomplete");
        row("mismatch", "Failed to initialize NVML: Driver/library version mismatch\n", "incomplete");
        row("no devices", "No devices were found\n", "incomplete");
        row("old XML", kOldXml, "pass");
        row("old XML, double bit", changed(kOldXml, "<total>0", "<total>1"), "fail", "GPU 0");
        row("old XML, retirement", changed(kOldXml, ">No<", ">Yes<"), "fail", "GPU 0");
        row("old XML among other lines", "$ cat <log\n" + changed(kOldXml, "<retired", "a < b & c\n<retired"), "pass");
        row("table", kTable, "pass");
        row("table, ECC", changed(kTable, "                  0 |", "                  2 |"), "fail", "GPU 0");
        row("table, no answer", changed(kTable, " 33C", "ERR!"), "fail", "GPU 0");
        row("table, InfoROM", kTable + "WARNING: infoROM is corrupted at gpu 0000:19:00.0\n", "fail", "GPU 0");
    }
    void judgesNvidiaSmi() { checkRow(judgeNvidiaSmi, scoreNvidiaSmi); }

    void countsEachGpuOnce() {
        const QJsonObject figures = judgeNvidiaSmi(kTable + queryWith("Current Temp", "77 C") + kQuery).figures;
        QCOMPARE(figures[u"gpu_count"].toInt(), 2);
        QCOMPARE(figures[u"max_gpu_temp_c"].toInt(), 77);
        QCOMPARE(figures[u"narrow_link_gpus"], QJsonValue(0));
        QVERIFY(judgeNvidiaSmi(kTable).figures[u"narrow_link_gpus"].isNull());
    }

    void judgesKernelLogs_data() {
        addColumns();
        const auto xid = [](const char *rest) {
            return QString("[ 12.000001] NVRM: Xid (PCI:0000:3b:00): %1\n").arg(rest);
        };
        const auto line = [](const char *rest) { return QString("Dec 25 10:11:12 gpu-1 kernel: %1\n").arg(rest); };
        const QString gpu = "0000:3b:00.0";
        row("quiet", line("eth0: link up"), "pass");
        row("application", xid("31, pid=1, MMU Fault"), "application", gpu);
        row("45 alone", xid("45, Ch 00000008"), "warn", gpu);
        row("45 beside 13", xid("45, Ch 00000008") + xid("13, Graphics Exception"), "application", gpu);
        row("unlisted", xid("999, new"), "warn", gpu);
        row("contained", xid("94, Contained: SM (0x1)"), "warn", gpu);
        row("MIG", "NVRM: Xid (PCI:0000:3b:00 GPU-I:05): 95, Uncontained\n", "fail", gpu);
        row("old driver", "NVRM: Xid (0000:3b:00): 48, DBE\n", "fail", gpu);
        row("NVLink, nonfatal", xid("145, RLW_CTRL Nonfatal XC0 i0 Link 00"), "warn", gpu);
        row("NVLink, fatal", xid("149, NETIR Fatal XC0 i0") + xid("149, NETIR Nonfatal XC0 i0"), "fail", gpu);
        row("154 to reset", xid("154, GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)"), "fail",
            gpu);
        row("154 to none", xid("154, GPU recovery action changed from 0x1 (GPU Reset Required) to 0x0 (None)"), "warn",
            gpu);
        row("SXid", line("nvidia-nvswitch0: SXid (PCI:0000:05:00.0): 12028, Non-fatal, Link 32"), "warn",
            "0000:05:00.0");
        row("off the bus at boot",
            line("NVRM: The NVIDIA GPU 0000:3b:00.0") + line("NVRM: fallen off the bus and is not responding"), "fail",
            gpu);
        row("corrected machine check", line("mce: [Hardware Error]: CPU 1: Machine Check: 0 Bank 7: 8c00004000010090"),
            "pass");
        row("uncorrected machine check",
            line("mce: [Hardware Error]: CPU 1: Machine Check: 0 Bank 5: bea0000000000108"), "fail");
        row("EDAC, corrected", line("EDAC MC0: 1 CE memory read error on DIMM_A1"), "pass");
        row("EDAC, uncorrected", line("EDAC MC0: 1 UE memory read error on DIMM_A1"), "fail");
        row("firmware's report",
            line("{1}[Hardware Error]: event severity: recoverable") +
                line("{1}[Hardware Error]:  section_type: memory error"),
            "fail");
        row("PCIe, not fatal", line("pcieport 0000:00:01.1: PCIe Bus Error: severity=Uncorrected (Non-Fatal)"), "pass");
        row("PCIe, fatal",
            "2026-12-25T10:11:12,000001+00:00 pcieport 0000:00:01.1: AER: Uncorrectable (Fatal) error message received "
            "from 0000:3b:00.0\n",
            "fail", gpu);
        row("out of memory", line("Memory cgroup out of memory: Killed process 7 (python)"), "application");
    }
    void judgesKernelLogs() { checkRow(judgeKernelLog, scoreKernelLog); }

    void judgesALoneXid() {
        QVERIFY(!judgeXid(0));
        QCOMPARE(judgeXid(79).value_or(TestFinding()).verdict, TestVerdict::Fail);
        QCOMPARE(judgeXid(43).value_or(TestFinding()).verdict, TestVerdict::Application);
        QCOMPARE(judgeXid(63).value_or(TestFinding()).verdict, TestVerdict::Warn);
    }

    void judgesInfiniband_data() {
        addColumns();
        const QString down = changed(kIbstat, "Active", "Down");
        row("active", kIbstat, "pass");
        row("polling", changed(down, "LinkUp", "Polling"), "fail", "mlx4_0 port 2");
        row("no subnet manager", changed(kIbstat, "Active", "Initializing"), "fail", "mlx4_0 port 2");
        row("disabled", changed(down, "LinkUp", "Disabled"), "warn", "mlx4_0 port 2");
        row("no adapters", "Fatal error:  device '*': sys files not found (/sys/class/infiniband/*/ports)\n",
            "incomplete");
        row("ibstatus",
            "Infiniband device 'mlx5_3' port 1 status:\n\tstate:\t 2: INIT\n\tphys state:\t 5: LinkUp\n"
            "\trate:\t 200 Gb/sec (4X HDR)\n\tlink_layer:\t InfiniBand\n",
            "fail", "mlx5_3");
        row("bandwidth", perftest("mlx5_0", "391.20"), "pass");
        row("completion error", perftestHeader("mlx5_2") + " Completion with error at client\n", "fail", "mlx5_2");
        row("a run with no row", perftestHeader("mlx5_0") + perftest("mlx5_1", "391.20"), "incomplete", "mlx5_0");
        row("a last run with no row", perftest("mlx5_0", "391.20") + perftestHeader("mlx5_1"), "incomplete", "mlx5_1");
        row("cut in the server's row", perftest("mlx5_0", "391.20") + " 1048576    4200", "incomplete", "mlx5_0");
        row("no partner", "Couldn't connect to peer:18515\n" + perftest("mlx5_1", "391.20"), "incomplete");
    }
    void judgesInfiniband() { checkRow(judgeInfiniband, scoreInfiniband); }

    void samplesEachRun() {
        const Judgement judgement = judgeInfiniband(perftest("mlx5_0", "391.25") + perftest("mlx5_1", "200.50"));
        const QList<Sample> wanted{{"bandwidth_gbit", "mlx5_0", 391.25}, {"bandwidth_gbit", "mlx5_1", 200.5}};
        QCOMPARE(judgement.samples, wanted);
        QCOMPARE(judgement.figures[u"bandwidth_gbit"].toDouble(), 391.25);
    }

    /// Up to the last thing that matters, a cut at any place is neither a pass nor the node's fault.
    void findsEveryCutIncomplete() {
        const auto check = [](Judgement (*judge)(const QString &), const QString &text, qsizetype end) {
            for (qsizetype size = 0; size < end; ++size) {
                QVERIFY2(judge(text.first(size)).verdict() == TestVerdict::Incomplete, qPrintable(text.first(size)));
            }
        };
        check(judgeNvidiaSmi, kQuery, kQuery.lastIndexOf(u"Processes"));
        check(judgeNvidiaSmi, kOldXml, kOldXml.size() - 1);
        check(judgeNvidiaSmi, kTable, kTable.size() - 1);
        check(judgeInfiniband, kIbstat, kIbstat.size() - 1);
        const QString run = perftest("mlx5_0", "391.20");
        check(judgeInfiniband, run, run.size() - kRule.size() - 1);
    }

    void keepsAFaultAmongShuffledNoise() {
        const QStringList noise = (kOldXml + kIbstat + kTable).split(u'\n');
        const QString fault = "NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.";
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator random(seed);
            QStringList lines{fault, "WARNING: infoROM is corrupted at gpu 0000:19:00.0",
                              "ibpanic: [7] main: stat of IB device 'mlx5_8' failed"};
            for (int added = 0; added < 40; ++added) {
                const QString &line = noise[random.bounded(noise.size())];
                lines.insert(random.bounded(lines.size() + 1), line.left(random.bounded(150)));
            }
            for (const auto judge : {judgeKernelLog, judgeNvidiaSmi, judgeInfiniband}) {
                QVERIFY2(judge(lines.join(u'\n')).verdict() == TestVerdict::Fail, qPrintable(QString::number(seed)));
            }
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestGpuJudges)
#include "tst_gpu_judges.moc"
