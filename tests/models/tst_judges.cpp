#include "models/base/PrometheusText.h"
#include "models/judges/Judges.h"
#include "models/judges/ToolText.h"
#include "tests/models/ToolOutputs.h"
#include "tests/support/LogVariations.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

struct GoodRun {
    const char *name;
    const char *tool;
    const char *output;
    const char *figures;
    const char *samples;
    /// The last words without which it proves nothing. A scrape has none.
    const char *closing;
};

constexpr GoodRun kGoodRuns[] = {
    {"nccl", "nccl-tests", kNccl, "peak_busbw_gbps:350.25,ranks:2,wrong:0", "busbw_gbps//350.25", "0 OK"},
    {"nccl by iteration", "nccl-tests", kNcclPerIteration, "peak_busbw_gbps:31.64,ranks:1,wrong:0", "busbw_gbps//31.64",
     "0 OK"},
    {"DCGM 3", "dcgmi-diag", kDcgm3, "failed_gpus:[],tests:3,tests_failed:0,tests_skipped:1", "", "-+"},
    {"DCGM 4", "dcgmi-diag", kDcgm4, "failed_gpus:[],tests:2,tests_failed:0,tests_skipped:0", "", "-+"},
    {"DCGM 4 JSON", "dcgmi-diag", kDcgm4Json, "failed_gpus:[],tests:2,tests_failed:0,tests_skipped:0", "", "}"},
    {"scrape", "dcgm-exporter", kScrape,
     "gpu_count:2,max_gpu_temp_c:41,max_memory_temp_c:null,power_watts:160.5,xids:[]", "", nullptr},
    {"NVIDIA's HPL", "hpl", kHpl, "gflops:337000,residuals_failed:0,residuals_passed:1", "gflops//337000", "1 tests"},
    {"hpcc", "hpl", kHpcc, "gflops:1.794,residuals_failed:0,residuals_passed:1", "gflops//1.794", "1 tests"},
    {"gpu-burn", "gpu-burn", kGpuBurn, "faulty_gpus:[],gpu_count:2,max_gpu_temp_c:71,min_gflops:4900",
     "gflops/GPU 0/5100 gflops/GPU 1/4900", "OK"},
    {"nvbandwidth", "nvbandwidth", kNvbandwidth,
     "gpu_count:2,min_device_to_device_gbps:731.5,min_host_to_device_gbps:null",
     "device_to_device_gbps/GPU 0 to GPU 1/731.5 device_to_device_gbps/GPU 1 to GPU 0/798.02", "_ce 1"},
    {"nvbandwidth JSON", "nvbandwidth", kNvbandwidthJson,
     "gpu_count:2,min_device_to_device_gbps:null,min_host_to_device_gbps:27.25",
     "host_to_device_gbps/GPU 0/55.5 host_to_device_gbps/GPU 1/27.25", "}"},
    {"fio 3", "fio", kFio3, "read_iops:1265500,read_mib_s:5000,write_iops:0,write_mib_s:0",
     "read_iops//1265500 read_mib_s//5000", "status group"},
    {"fio 2", "fio", kFio2, "read_iops:2560,read_mib_s:10,write_iops:512000,write_mib_s:2000",
     "read_iops//2560 write_iops//512000 read_mib_s//10 write_mib_s//2000", "status group"},
    {"fio JSON", "fio", kFioJson, "read_iops:0,read_mib_s:0,write_iops:16.5,write_mib_s:2",
     "write_iops//16.5 write_mib_s//2", "}"},
    {"iperf3", "iperf3", kIperf, "received_gbit:93,retransmits:9,streams:2", "received_gbit//93", "receiver"},
    {"iperf3 UDP", "iperf3", kIperfUdp, "received_gbit:0.075,retransmits:null,streams:1", "received_gbit//0.075",
     "receiver"},
    {"iperf3 both ways", "iperf3", kIperfBothWays, "received_gbit:15,retransmits:3,streams:1", "received_gbit//15",
     "receiver"},
    {"iperf3 server", "iperf3", kIperfServer, "received_gbit:0.998244352,retransmits:null,streams:1",
     "received_gbit//0.998244352", "receiver"},
    {"iperf3 stream", "iperf3", kIperfStream, "received_gbit:9.25,retransmits:3,streams:8", "received_gbit//9.25", "}"},
    {"stress-ng", "stress-ng", kStress, "bogo_ops:135045,seconds:90.25,stressors:2",
     "bogo_ops_s/cpu/1000 bogo_ops_s/vm/500.5", "30.25 s"},
};

/// A good run with `from` changed to `to`.
struct Fault {
    const char *name;
    const char *output;
    const char *from;
    const char *to;
    const char *verdict;
    const char *part = "";
    const char *figure = "";
};

constexpr Fault kFaults[] = {
    {"wrong values", kNccl, "0 OK", "12 FAILED", "fail", "", "wrong:12"},
    {"wrong values, then a hang", kNccl, "0\n# Out of bounds values : 0 OK", "7", "fail"},
    {"a failure inside a row", kNccl, "3067.8", "n2: Test CUDA failure common.cu:389 'an illegal memory access'\n",
     "fail", "n2"},
    {"out of memory", kNccl, "# Out of bounds values : 0 OK", "n1: Test CUDA failure common.cu:652 'out of memory'",
     "application"},
    {"a wrapped reason", kNccl, "# Out of bounds values : 0 OK", "n1: Test NCCL failure common.cu:9\n 'invalid usage'",
     "application"},
    {"under nccl-tests' own floor", kNccl, "174.08", "174.08 FAILED", "pass"},
    {"a row in pieces", kNccl, "   3067.8", "n1:11:11 [0] NCCL INFO Connected\n 3067.8", "pass", "",
     "peak_busbw_gbps:350.25"},

    {"some GPUs fail", kDcgm3, "Pass - All", "Pass - GPU: 0 |\n| | Fail - GPUs: 1, 6", "fail", "GPU 6",
     "failed_gpus:[1,6]"},
    {"all GPUs fail", kDcgm3, "Pass - All", "Fail - All", "fail", "", "failed_gpus:[],tests:3,tests_failed:1"},
    {"an error row", kDcgm3, "Pass - All", "Pass - All |\n| Error | No access", "fail", "", "tests:3,tests_failed:0"},
    {"a warning row", kDcgm3, "Pass - All", "Pass - All |\n| Warning | It may |\n| | Fail", "pass", "", "tests:3"},
    {"a warning", kDcgm3, "Pass - All", "Warn - GPU: 2", "warn", "GPU 2", "failed_gpus:[]"},
    {"everything skipped", kDcgm3, "Pass - All", "Skip - All", "incomplete", "", "tests_skipped:2"},
    {"no host engine", kDcgm3, kDcgm3, "Error: Unable to complete diagnostic for group 2. Return: (-21)\n",
     "incomplete"},
    {"a missing iteration", kDcgm3, "Successfully", "Running iteration 1 of 3...\nSuccessfully", "incomplete"},
    {"DCGM 4 fails", kDcgm4, "GPU1: Pass", "GPU1: Fail |\n| Warning: GPU1 | Bad cell", "fail", "GPU 1",
     "failed_gpus:[1],tests:2"},
    {"DCGM 4 fails a CPU", kDcgm4, "GPU1: Pass", "CPU1: Fail", "fail", "CPU 1", "failed_gpus:[]"},
    {"DCGM 4 skips", kDcgm4, "GPU1: Pass", "GPU1: Skip", "incomplete", "", "tests_skipped:1"},
    {"JSON fails", kDcgm4Json, "PASS", "FAIL", "fail", "GPU 5", "failed_gpus:[5]"},
    {"JSON of DCGM 3 fails", kDcgm4Json, "\"entity_id\" : 5, \"status\" : \"PASS",
     "\"gpu_ids\" : \"2,3\", \"status\" : \"Fail", "fail", "GPU 3", "failed_gpus:[2,3]"},
    {"JSON fails and is cut", kDcgm4Json, "PASS\" } ],", "Fail\"", "fail", "GPU 5"},
    {"JSON written into", kDcgm4Json, "\"metadata\"", "srun: step 1\"metadata\"", "incomplete"},
    {"an unknown status", kDcgm4Json, "PASS", "Perhaps", "incomplete"},
    {"a runtime error", kDcgm4Json, "\"test_categories\"", "\"runtime_error\" : \"Killed\", \"test_categories\"",
     "incomplete"},

    {"double-bit errors", kScrape, "9.223372036854776e+18", "2", "fail", "GPU 1"},
    {"a failed remap", kScrape, "CLOCKS_EVENT_REASONS", "ROW_REMAP_FAILED", "fail", "GPU 1"},
    {"a pending remap", kScrape, "CLOCKS_EVENT_REASONS", "ROW_REMAP_PENDING", "fail", "GPU 1"},
    {"a power brake", kScrape, "} 37", "} 132", "fail", "GPU 1"},
    {"Xid 79", kScrape, "} 0", "} 79", "fail", "GPU 1", "xids:[79]"},
    {"Xid 45 beside 13", kScrape, "} 0", "} 13\nDCGM_FI_DEV_XID_ERROR{UUID=\"GPU-a\"} 45", "application", "GPU 1",
     "xids:[13,45]"},
    {"a cut scrape", kScrape, "} 0\n", "", "incomplete"},
    {"no series", kScrape, kScrape, "# TYPE DCGM_FI_DEV_GPU_TEMP gauge\n", "incomplete", "", "gpu_count:null"},

    {"a bad residual", kHpl, "0.000550841189 ...... PASSED", "-nan ...... FAILED", "fail", "",
     "residuals_failed:1,residuals_passed:0"},
    {"no residual", kHpl, " ...... PASSED", "", "incomplete"},

    {"faulty", kGpuBurn, "1: OK", "1: FAULTY", "fail", "GPU 1", "faulty_gpus:[1]"},
    {"errors", kGpuBurn, "0 - 0   temps: 71", "0 - 31  (WARNING!)  temps: 71", "fail", "GPU 1", "faulty_gpus:[]"},
    {"died", kGpuBurn, "0 - 0   temps: 66", "-1  (DIED!)- 0   temps: 66", "fail", "GPU 0"},
    {"idle", kGpuBurn, "180 (4900", "0 (0", "incomplete", "GPU 1", "min_gflops:0"},

    {"a CUDA error", kNvbandwidth, "memcpy CE", "[CUDA_ERROR_ECC_UNCORRECTABLE] x in expression cuMemcpy(a)\n", "fail"},
    {"a bad pattern", kNvbandwidth, "SUM", " Invalid value when checking the pattern at 0x7f\n", "fail"},
    {"no driver", kNvbandwidth, "Process 0", "[CUDA_ERROR_NO_DEVICE] x in expression cuInit(0)\n", "incomplete"},
    {"a case's error", kNvbandwidthJson, "Waived", "Error", "fail"},
    {"a fatal error", kNvbandwidthJson, "\"Passed\" } ]", "\"Running\" } ], \"error\" : \"[CUDA_ERROR_UNKNOWN]\"",
     "fail"},
    {"all waived", kNvbandwidthJson, "Passed", "Waived", "incomplete"},

    {"a job's error", kFio3, "err= 0: pid=8", "err= 5 (file:io_u.c:1876, func=io_u error): pid=8", "fail"},
    {"corrupt data", kFio3, "b: (", "crc32c: verify failed at file /dev/nvme2n1 offset 4096\nb: (", "fail", "nvme2n1"},
    {"a signal", kFioJson, "note:", "fio: terminating on signal 15\n", "incomplete"},
    {"an error in JSON", kFioJson, "\"error\" : 0", "\"error\" : 84", "fail", "nvme3n1"},
    {"an unreadable rate", kFioJson, "16.5", "nan", "pass", "", "write_iops:null,write_mib_s:2"},
    {"no work", kFioJson, "2048, \"iops\" : 16.5", "0, \"iops\" : 0", "incomplete"},

    {"nothing received", kIperf, "10.8 GBytes  93.0 Gbits", "0.00 Bytes  0.00 bits", "fail", "", "received_gbit:0"},
    {"interrupted", kIperfUdp, "8.94 MBytes  75.0 Mbits/sec  0.012 ms  100/400 (25%)  receiver",
     "0.00 Bytes  0.00 bits/sec  0.000 ms  0/0 (0%)  receiver\niperf3: interrupt - the client has terminated",
     "incomplete"},
    {"one way is dead", kIperfBothWays, "596 MBytes  5.00 Gbits/sec      ", "0.00 Bytes  0.00 bits/sec", "fail"},
    {"the server sent", kIperfServer, "receiver", "4 sender", "pass", "", "received_gbit:null,retransmits:4"},
    {"the server's copy", kIperf, "\niperf Done",
     "Server output:\nAccepted connection from 192.0.2.2, port 4\niperf Done", "pass", "", "received_gbit:93"},
    {"old UDP", kIperfUdp, kIperfUdp,
     "Connecting to host h, port 5201\n- - - - - - -\n[ ID] Interval Transfer Bandwidth Jitter Lost/Total Datagrams\n"
     "[  4] 0.00-1.00 sec 11.9 MBytes 100 Mbits/sec 0.1 ms 200/400 (50%)\n",
     "pass", "", "received_gbit:0.05,"},
    {"old UDP in JSON", kIperfStream, "\"sum_received\":{", "\"sum\":{\"lost_percent\":100,", "fail"},
    {"nothing in JSON", kIperfStream, "9.25e9", "0", "fail"},
    {"an error event", kIperfStream, "\"interval\",\"data\"", "\"error\",\"data\":\"the server is busy\",\"x\"",
     "incomplete"},

    {"bad memory", kStress, "info:  [70] skipped: 0", "fail:  [71] vm: detected 3 bit errors", "fail"},
    {"unsuccessful", kStress, "successful", "unsuccessful", "fail"},
    {"stopped early", kStress, "in 1 min, 30.25", "in 30.25", "incomplete"},
    {"all skipped", kStress, "passed: 6: cpu (4) vm (2)", "passed: 0", "incomplete"},
    {"one skipped", kStress, "skipped: 0", "skipped: 1: rdrand (1)", "warn"},
};

QString figuresOf(const Judgement &judgement) {
    return QString(QJsonDocument(judgement.figures).toJson(QJsonDocument::Compact)).remove(u'"').sliced(1).chopped(1);
}

QString samplesOf(const Judgement &judgement) {
    QStringList samples;
    for (const Sample &sample : judgement.samples) {
        samples.append(sample.figure + u'/' + sample.part + u'/' + QString::number(sample.value, 'g', 10));
    }
    return samples.join(u' ');
}

QString verdictOn(const QByteArray &output, const QString &tool = {}) {
    return nameOf(must(judgeOutput(output, tool)).verdict());
}

template <typename Row, std::size_t count>
void addRows(const Row (&rows)[count]) {
    QTest::addColumn<std::size_t>("row");
    for (std::size_t row = 0; row < count; ++row) {
        QTest::newRow(rows[row].name) << row;
    }
}

template <typename Row, std::size_t count>
const Row &current(const Row (&rows)[count]) {
    QFETCH(const std::size_t, row);
    return rows[row];
}

class TestJudges : public QObject {
    Q_OBJECT

private slots:
    void passesAGoodRun_data() { addRows(kGoodRuns); }
    void passesAGoodRun() {
        const GoodRun &run = current(kGoodRuns);
        const Judgement judgement = must(judgeOutput(run.output));
        QCOMPARE(judgement.tool, run.tool);
        QCOMPARE(judgement.findings.value(0).text, QString());
        QCOMPARE(figuresOf(judgement), run.figures);
        QCOMPARE(samplesOf(judgement), run.samples);
        QCOMPARE(verdictOn(QByteArray(run.output) + run.output), "pass");
        for (const QString &tool : judgedTools()) {
            QCOMPARE(verdictOn(run.output, tool), tool == run.tool ? "pass" : "incomplete");
        }
    }

    void judgesAFault_data() { addRows(kFaults); }
    void judgesAFault() {
        const Fault &fault = current(kFaults);
        QCOMPARE(QByteArray(fault.output).count(fault.from), 1);
        const QByteArray output = QByteArray(fault.output).replace(fault.from, fault.to);
        const Judgement judgement = must(judgeOutput(output));
        QCOMPARE(judgement.tool, recogniseTool(fault.output));
        QCOMPARE(nameOf(judgement.verdict()), fault.verdict);
        VERIFY_HAS(figuresOf(judgement), fault.figure);
        QStringList parts{QString()};
        for (const TestFinding &finding : judgement.findings) {
            QVERIFY(!finding.text.isEmpty() && !finding.remedy.isEmpty());
            parts.append(finding.part);
        }
        QVERIFY(parts.contains(fault.part));

        QRandomGenerator random(3);
        for (const QString &variation : logVariations()) {
            const bool hidesTheCut = !output.endsWith('\n') && judgement.tool == u"dcgm-exporter";
            QVERIFY2(hidesTheCut || verdictOn(varied(output, variation, random)) == fault.verdict,
                     qPrintable(variation));
        }
        if (judgement.verdict() == TestVerdict::Fail) {
            QCOMPARE(verdictOn(output + '\n' + fault.output), "fail");
            QCOMPARE(verdictOn(fault.output + output), "fail");
        }
    }

    void neverPassesACutRun_data() { addRows(kGoodRuns); }
    void neverPassesACutRun() {
        const GoodRun &run = current(kGoodRuns);
        const QByteArray output = run.output;
        const qsizetype needed = run.closing == nullptr
                                     ? output.indexOf("} 41") + 3
                                     : output.lastIndexOf(run.closing) + QByteArray(run.closing).size();
        for (qsizetype length = 0; length < needed; ++length) {
            QVERIFY2(verdictOn(output.first(length), run.tool) == u"incomplete", output.first(length).constData());
        }
        if (run.closing != nullptr) {
            const QByteArray cut = output.first(output.lastIndexOf('\n', needed - 2) + 1);
            QCOMPARE(verdictOn(cut + output), "incomplete");
            QCOMPARE(verdictOn(output + cut), "incomplete");
        }
    }

    void readsThroughAnyTwoVariations_data() { addRows(kGoodRuns); }
    void readsThroughAnyTwoVariations() {
        const GoodRun &run = current(kGoodRuns);
        for (quint32 seed = 0; seed < 3; ++seed) {
            QRandomGenerator random(seed);
            for (const QString &first : logVariations()) {
                for (const QString second : {"CRLF", "UTF-16", "colours"}) {
                    const QByteArray once = varied(run.output, first, random);
                    const Judgement judgement =
                        must(judgeOutput(first == u"UTF-16" ? once : varied(once, second, random)));
                    QVERIFY2(judgement.findings.isEmpty() && figuresOf(judgement) == run.figures &&
                                 samplesOf(judgement) == run.samples,
                             qPrintable(QString("%1, %2, seed %3").arg(first, second).arg(seed)));
                }
            }
        }
    }

    void sortsOutHostsThatShareALog() {
        QByteArray log;
        for (const QByteArray &line : QByteArray(kDcgm4Json).split('\n')) {
            log += "n1: " + line + "\nn2: " + QByteArray(line).replace("PASS", "Fail") + '\n';
        }
        const Judgement judgement = must(judgeOutput(log));
        QCOMPARE(judgement.findings.size(), 1);
        QCOMPARE(judgement.findings[0].part, "GPU 5");
    }

    void readsJsonPastLinesThatPassForValues() {
        for (const QByteArray noise : {"42\n", "42\n43\n", "{\"level\": \"info\"}\n"}) {
            QCOMPARE(verdictOn(QByteArray(kDcgm4Json).replace("\" :\n", "\" :\n" + noise)), "pass");
        }
    }

    void leavesWhatOnlyLooksLikeATag() {
        const QByteArray text = "GPU 0: OK\n\tstate:\t 4: ACTIVE\na: (groupid=0, jobs=1): err= 0: pid=4\n"
                                "[  5] local\n[100]   0.00-1.00 sec\n[12.500000] NVRM: Xid (PCI:0000:91:00): 79, x";
        QCOMPARE(cleanToolOutput(text), text);
        for (const QByteArray label : {"0: ", "4: "}) {
            QCOMPARE(cleanToolOutput(label + QByteArray(text).replace("\n", '\n' + label)), text);
        }
    }

    void survivesDamage() {
        QRandomGenerator random(5);
        for (const GoodRun &run : kGoodRuns) {
            for (int round = 0; round < 200; ++round) {
                QByteArray output = run.output;
                for (int edit = 0; edit < 4; ++edit) {
                    output.replace(random.bounded(output.size()), random.bounded(20),
                                   output.mid(random.bounded(output.size()), random.bounded(60)) +
                                       static_cast<char>(random.bounded(256)));
                }
                const Judgement judgement = must(judgeOutput(output, run.tool));
                QCOMPARE(judgement.figures.keys(), must(judgeOutput({}, run.tool)).figures.keys());
            }
        }
    }

    void takesLinearTimeOnRepetitiveInput() {
        for (const QByteArray piece : {"1", " ", "a", "{\"", "{\"start\":[", "1 ", "|", "proc'd: 1 ", "\x1b[", "0: "}) {
            const QByteArray output = 'x' + piece.repeated(300'000 / piece.size()) + " failure";
            QElapsedTimer timer;
            timer.start();
            for (const QString &tool : judgedTools()) {
                QVERIFY(tool == u"kernel-log" || verdictOn(output, tool) == u"incomplete");
            }
            QVERIFY2(timer.elapsed() < 20'000, piece.constData());
        }
    }

    void refusesWhatItCannotJudge() {
        QVERIFY(judgeOutput("Dear Sir,").failedWith(ErrorKind::Input));
        QVERIFY(judgeOutput(kHpl, "linpack").failedWith(ErrorKind::Usage));
        QCOMPARE(verdictOn(" \r\n"), "incomplete");
        for (const QString &tool : judgedTools()) {
            QCOMPARE(verdictOn({}, tool), "incomplete");
        }
    }

    void readsPrometheusText() {
        const MetricSeries series =
            parseMetricLine(u" a:b { x = \"1\\n\\\"}\\\\\", y=\"\", } -Inf 17").value_or(MetricSeries());
        QCOMPARE(series.name, "a:b");
        QCOMPARE(series.labels, (QMap<QString, QString>{{"x", "1\n\"}\\"}, {"y", ""}}));
        QVERIFY(std::isinf(series.value) && series.timeMs == 17);
        for (const QString line : {"", "# a 1", "a", "a{x=1} 1", "a{x=\"1\" 1", "a one", "a 1 b", "1a 1"}) {
            QVERIFY2(!parseMetricLine(line), qPrintable(line));
        }
    }

    void judgesByPatterns() {
        const Patterns patterns{"^done$",
                                "(?<part>DIMM \\w+) is bad",
                                {{"gbps", "(?<part>\\w+): (?<value>[\\d.]+) GB/s"}, {"loops", "(\\d+) loops"}}};
        QVERIFY(checkPatterns(patterns));
        const QByteArray output = "copy: 1 GB/s\r\ncopy: 12.5 GB/s\r\nadd: 14 GB/s\r\n";
        const Judgement good = judgeByPatterns(output + "done\r\n", patterns);
        QVERIFY(good.findings.isEmpty());
        QCOMPARE(figuresOf(good), "gbps:12.5,loops:null");
        QCOMPARE(samplesOf(good), "gbps/add/14 gbps/copy/12.5");
        QCOMPARE(judgeByPatterns(output, patterns).verdict(), TestVerdict::Incomplete);
        QCOMPARE(judgeByPatterns({}, {}).verdict(), TestVerdict::Incomplete);

        const Judgement bad = judgeByPatterns(QByteArray(8185, '.') + "DIMM A1 is bad\ndone", patterns);
        QCOMPARE(bad.verdict(), TestVerdict::Fail);
        QCOMPARE(bad.findings[0].part, "DIMM A1");
    }

    void neverPassesOnABrokenPattern() {
        for (const Patterns &patterns :
             {Patterns{.expect = "("}, Patterns{.reject = "["}, Patterns{.figures = {{"x", "\\d+"}}},
              Patterns{.figures = {{"x", "(?<part>a) \\d+"}}}}) {
            QVERIFY(!checkPatterns(patterns));
            QCOMPARE(judgeByPatterns("a 1", patterns).verdict(), TestVerdict::Incomplete);
        }
        QCOMPARE(judgeByPatterns(QByteArray(60, 'a') + '!', {.reject = "^(a|aa)+$"}).verdict(),
                 TestVerdict::Incomplete);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestJudges)
#include "tst_judges.moc"
