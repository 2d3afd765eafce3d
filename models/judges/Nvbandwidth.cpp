#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/EmbeddedJson.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <QSet>

#include <map>

namespace fleet {
namespace {

using namespace judging;

struct TestCase {
    QString name;
    bool isColumnToRow = false; ///< Versions differ in which way their matrix reads.
    bool hasRows = false;
    QString error;
};

class BandwidthReader {
public:
    Judgement judge(const QString &text) {
        for (const auto &[object, isWhole] : findJson(text, {"nvbandwidth"})) {
            readJson(object[u"nvbandwidth"], isWhole);
        }
        for (const QStringView line : linesOf(text)) {
            readLine(line.trimmed(), touchesEnd(line, text));
        }
        abandonCase();
        if (!m_hasResult && m_judgement.findings.isEmpty()) {
            findCutOff(m_judgement, Tr::tr("No test case of nvbandwidth gave a result."));
        }
        const auto hostToDevice = addSamples("host_to_device_gbps", m_hostToDevice);
        addSamples("device_to_host_gbps", m_deviceToHost);
        const auto deviceToDevice = addSamples("device_to_device_gbps", m_deviceToDevice);
        m_judgement.figures = {{"gpu_count", countFigure(std::max(m_jsonDevices.size(), m_textDevices.size()))},
                               {"min_host_to_device_gbps", figureOf(hostToDevice)},
                               {"min_device_to_device_gbps", figureOf(deviceToDevice)}};
        return m_judgement;
    }

private:
    static constexpr int kHost = -1;
    /// By source and target.
    using Rates = std::map<std::pair<int, int>, std::optional<double>>;

    void readJson(const QJsonValue &report, bool isWhole) {
        if (isWhole && !report.isObject()) {
            return;
        }
        for (const QJsonValue device : report[u"GPU Device list"].toArray()) {
            m_jsonDevices.insert(device.toString());
        }
        const QString fatal = report[u"error"].toString();
        QString lastBegun;
        for (const QJsonValue json : report[u"testcases"].toArray()) {
            const QString status = json[u"status"].toString().toLower();
            const TestCase test{json[u"name"].toString(), readsColumnToRow(json[u"bandwidth_description"].toString())};
            const QJsonArray matrix = json[u"bandwidth_matrix"].toArray();
            readMatrix(test, matrix);
            lastBegun = status == u"waived" ? lastBegun : test.name;
            if (status == u"error" || status == u"failed" || !json[u"error"].toString().isEmpty()) {
                findError(test.name, json[u"error"].toString(fatal.isEmpty() ? json[u"status"].toString() : fatal));
            } else if (status == u"passed" && !matrix.isEmpty()) {
                m_hasResult = true;
            } else if (status != u"waived") {
                findUnfinished(test.name);
            }
        }
        if (!fatal.isEmpty()) {
            findFatal(lastBegun, fatal);
        } else if (!isWhole) {
            findCutOff(m_judgement, Tr::tr("nvbandwidth's report is not whole."));
        }
    }

    void readMatrix(const TestCase &test, const QJsonArray &matrix) {
        for (int row = 0; row < matrix.size(); ++row) {
            const QJsonArray cells = matrix[row].toArray();
            for (int column = 0; column < cells.size(); ++column) {
                addCell(test, row, column, numberOf(cells[column]));
            }
        }
    }

    void readLine(QStringView line, bool mayBeCut) {
        static const QRegularExpression kDevice(R"(^(?:Process\s++\d++ \(([^)]*+)\): d|D)evice (\d++):)");
        static const QRegularExpression kCase(
            R"(\bRunning (?:benchmark )?((?=\w*(?:_to_|_latency|_copy|multinode_))\w++))");
        if (const auto device = kDevice.match(line); device.hasMatch()) {
            m_textDevices.insert(device.captured(1) + u' ' + device.captured(2));
        } else if (const auto begun = kCase.match(line.left(300));
                   begun.hasMatch() || (mayBeCut && line.startsWith(u"Running"))) {
            abandonCase();
            m_case = TestCase{begun.hasMatch() ? begun.captured(1) : QString("?")};
            m_lastBegun = m_case->name;
        } else if (line.contains(u"nvbandwidth Version")) {
            abandonCase();
            m_lastBegun.clear();
        } else if (line.contains(u"Invalid value when checking the pattern")) {
            findError(m_lastBegun, line);
        } else if (line.contains(u" in expression ") && !line.contains(u"\"error\"")) {
            findFatal(m_lastBegun, line);
        } else if (line.contains(u"Testcase ") && line.contains(u"not found")) {
            findNotRun(m_judgement, line);
        } else if (m_case && readInCase(*m_case, line, mayBeCut)) {
            m_case.reset();
        }
    }

    /// Returns whether the line ends the case.
    bool readInCase(TestCase &test, QStringView line, bool mayBeCut) {
        QList<QStringView> words = wordsOf(line);
        if (words.size() >= 3 && words[0] == u"SUM" && numberOf(words[2])) {
            m_hasResult = true;
            return true;
        }
        if (line.startsWith(u"Waiv", Qt::CaseInsensitive)) {
            return !test.hasRows && test.error.isEmpty();
        }
        if (line.startsWith(u"Error", Qt::CaseInsensitive) || line.contains(u"CUDA_ERROR_")) {
            test.error = line.toString(); // It is another program's line if the case still reaches its SUM.
        } else if (line.contains(u"(row)")) {
            test.isColumnToRow = readsColumnToRow(line);
        } else if (words.size() > 1 && isWholeNumber(words[0]) && !std::ranges::all_of(words, isWholeNumber) &&
                   (words[1] == u"N/A" || numberOf(words[1]))) {
            test.hasRows = true;
            words.resize(words.size() - (mayBeCut ? 1 : 0));
            for (int at = 1; at < words.size() && (words[at] == u"N/A" || numberOf(words[at])); ++at) {
                addCell(test, words[0].toInt(), at - 1, numberOf(words[at]));
            }
        }
        return false;
    }

    static bool readsColumnToRow(QStringView description) { return description.contains(u"(row) <- "); }

    void addCell(const TestCase &test, int row, int column, std::optional<double> rate) {
        if (!rate) {
            return;
        }
        if (test.name == u"host_to_device_memcpy_ce") {
            keepLowest(m_hostToDevice[{kHost, column}], rate);
        } else if (test.name == u"device_to_host_memcpy_ce") {
            keepLowest(m_deviceToHost[{kHost, column}], rate);
        } else if (row != column && (test.name == u"device_to_device_memcpy_read_ce" ||
                                     test.name == u"multinode_device_to_device_memcpy_read_ce")) {
            keepLowest(m_deviceToDevice[test.isColumnToRow ? std::pair(column, row) : std::pair(row, column)], rate);
        }
    }

    /// Returns the lowest.
    std::optional<double> addSamples(const QString &figure, const Rates &rates) {
        std::optional<double> lowest;
        for (const auto &[link, rate] : rates) {
            const QString from = link.first == kHost ? QString() : gpuPart(link.first);
            m_judgement.samples.append({figure, joinFilled({from, gpuPart(link.second)}, " to "), rate.value_or(0)});
            keepLowest(lowest, rate);
        }
        return lowest;
    }

    void abandonCase() {
        if (m_case && m_case->error.isEmpty()) {
            findUnfinished(m_case->name);
        } else if (m_case) {
            findError(m_case->name, m_case->error);
        }
        m_case.reset();
    }

    void findUnfinished(const QString &name) {
        findCutOff(m_judgement, Tr::tr("The test case %1 gave no result.").arg(name));
    }

    /// An error before the first case is the installation's, and says nothing of the hardware.
    void findFatal(const QString &name, QStringView message) {
        if (name.isEmpty()) {
            findNotRun(m_judgement, message);
        } else {
            findError(name, message);
        }
    }

    void findError(const QString &name, QStringView message) {
        m_judgement.find(TestVerdict::Fail,
                         name.isEmpty() ? Tr::tr("A test case failed: %1.").arg(inQuotes(message))
                                        : Tr::tr("The test case %1 failed: %2.").arg(name, inQuotes(message)),
                         {}, Tr::tr("Check the kernel log for an Xid, and the state of the PCIe and NVLink links."));
    }

    Judgement m_judgement;
    std::optional<TestCase> m_case;
    QString m_lastBegun;
    bool m_hasResult = false;
    QSet<QString> m_jsonDevices;
    QSet<QString> m_textDevices;
    Rates m_hostToDevice;
    Rates m_deviceToHost;
    Rates m_deviceToDevice;
};

} // namespace

int scoreNvbandwidth(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"(nvbandwidth Version|"nvbandwidth"\s*+:|memcpy (?:CE|SM) .{0,60}\(GB/s\))"
        R"(|(?:Running|SUM) (?:multinode_)?(?:host|device|all|one)_to_\w++)");
    static const QRegularExpression kWeak(R"(nvbandwidth|\] .{0,200} in expression cu)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeNvbandwidth(const QString &text) {
    return BandwidthReader().judge(text);
}

} // namespace fleet
