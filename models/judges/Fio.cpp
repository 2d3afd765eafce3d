#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/EmbeddedJson.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <cmath>
#include <map>

namespace fleet {
namespace {

using namespace judging;

/// It spreads through a sum, so that a rate which cannot be read is not taken for 0.
constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();
constexpr double kMib = 1024.0 * 1024.0;

/// `prefix` is empty, or one of k, M, G, T and P.
double scaled(QStringView number, QStringView prefix, double base) {
    const qsizetype power = prefix.isEmpty() ? 0 : QStringView(u"KMGTP").indexOf(prefix.front().toUpper()) + 1;
    return number.toDouble() * std::pow(base, static_cast<double>(power));
}

/// The drive, where fio was given a device and not a file.
QString driveIn(QStringView text) {
    static const QRegularExpression kDevice(R"((?<![\w/])/dev/([\w-]++)(?!/))");
    return kDevice.match(text).captured(1);
}

class FioReader {
public:
    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            readMessage(line);
            readReportLine(line);
        }
        endReport();
        const QList<FoundJson> reports = findJson(text, {"fio version"});
        for (const auto &[object, isWhole] : reports) {
            readJson(object, isWhole);
        }
        if (!m_hasMovedData && m_judgement.findings.isEmpty()) {
            findCutOff(m_judgement, Tr::tr("No job of fio's read or wrote anything."));
        } else if (m_judgement.findings.isEmpty() &&
                   (m_isOpen || std::max(m_starts, m_banners) > m_endings + reports.size())) {
            findUnfinished();
        }
        for (const QString figure : {"read_iops", "write_iops", "read_mib_s", "write_mib_s"}) {
            const double value = m_best[figure].value_or(0);
            m_judgement.figures.insert(figure,
                                       m_hasDirections && !std::isnan(value) ? QJsonValue(value) : QJsonValue());
            if (value > 0) {
                m_judgement.samples.append({figure, {}, value});
            }
        }
        return m_judgement;
    }

private:
    void readMessage(QStringView line) {
        static const QRegularExpression kMessage(
            R"((verify: bad |verify failed at |bad pattern block|verify type mismatch|bad magic header))"
            R"(|(fio: pid=\d++, err=\s*+-?[1-9]|fio: io_u error on)|(terminating on signal|fio: pid=\d++, got signal))");
        const int kind = kMessage.match(line).lastCapturedIndex();
        // One bad drive prints thousands, so the first speaks for them.
        if (kind == 1 && m_corruptDrives.insert(driveIn(line)).second) {
            m_judgement.find(
                TestVerdict::Fail, Tr::tr("Data read back differs from what was written: %1.").arg(inQuotes(line)),
                driveIn(line), Tr::tr("Check that no other job wrote to the same file, then replace the drive."));
        } else if (kind == 2) {
            findError(Tr::tr("A job ended in an error: %1.").arg(inQuotes(line)), driveIn(line));
        } else if (kind == 3) {
            findNotRun(m_judgement, line);
        }
    }

    void readReportLine(QStringView line) {
        static const QRegularExpression kStart(
            R"(^\s*+(?:fio-\d\S*+\s*+$|Starting \d++ (?:process|thread)(?:es|s)?(?: and |\s*+$)))");
        static const QRegularExpression kJob(R"(\(groupid=(\d++), jobs=\d++\): err=\s*+(-?\d++))");
        static const QRegularExpression kDirection(R"(\b(read|write|trim|mixed)\s*+:\s++(IOPS|io)=)");
        if (kStart.match(line).hasMatch()) {
            ++(line.contains(u"Starting") ? m_starts : m_banners);
            endReport();
        } else if (line.contains(u"): rw=")) {
            m_isOpen = true;
        } else if (const auto job = kJob.match(line); job.hasMatch()) {
            m_group = job.capturedView(1).toInt();
            m_isOpen = true;
            if (job.capturedView(2).toInt() != 0) {
                findError(Tr::tr("A job ended in an error: %1.").arg(inQuotes(line)), {});
            }
        } else if (const auto direction = kDirection.match(line); direction.hasMatch()) {
            readRates(direction.captured(1), line, direction.capturedView(2) == u"io");
        } else if (line.contains(u"Run status group") && std::exchange(m_isOpen, false)) {
            m_endings += m_sums.empty() ? 0 : 1;
            endReport();
        }
    }

    /// Before version 3, fio wrote KB and MB for powers of 1,024.
    void readRates(const QString &direction, QStringView line, bool isOld) {
        static const QRegularExpression kIops(R"((?i)iops=\s*+([\d.]++)([kMG]?)\s*+,)");
        static const QRegularExpression kRate(R"((?:BW|bw)=\s*+([\d.]++)\s*+([kKMGTP]?)(i?)(B|bit)\s*+/s)");
        const auto iops = kIops.match(line);
        const auto rate = kRate.match(line);
        if (iops.hasMatch() && rate.hasMatch()) {
            const double base = isOld || rate.capturedLength(3) > 0 ? 1024 : 1000;
            const double perByte = rate.capturedView(4) == u"B" ? 1 : 8;
            add(direction, scaled(iops.capturedView(1), iops.capturedView(2), 1000),
                scaled(rate.capturedView(1), rate.capturedView(2), base) / perByte / kMib);
        }
    }

    void readJson(const QJsonObject &report, bool isWhole) {
        const QJsonArray jobs = report[report.contains(u"client_stats") ? "client_stats" : "jobs"].toArray();
        for (const QJsonValue job : jobs) {
            const QString name = job[u"jobname"].toString();
            if (const double error = numberOf(job[u"error"]).value_or(0); error != 0) {
                const QString file =
                    job[u"job options"][u"filename"].toString(report[u"global options"][u"filename"].toString());
                findError(Tr::tr("The job %1 ended in error %2.").arg(inQuotes(name), number(error)), driveIn(file));
            }
            m_group = job[u"groupid"].toInt();
            for (const QString direction : {"read", "write", "trim", "mixed"}) {
                if (isWhole && job[direction].isObject() && name != u"All clients") {
                    add(direction, numberOf(job[direction][u"iops"]).value_or(kUnknown),
                        numberOf(job[direction][u"bw"]).value_or(kUnknown) / 1024);
                }
            }
        }
        endReport();
        if (!isWhole || jobs.isEmpty()) {
            findUnfinished();
        }
    }

    void add(const QString &direction, double iops, double mibPerSecond) {
        m_sums[{m_group, direction + "_iops"}] += iops;
        m_sums[{m_group, direction + "_mib_s"}] += mibPerSecond;
        m_hasMovedData = m_hasMovedData || iops > 0 || mibPerSecond > 0;
        m_hasDirections = m_hasDirections || direction != u"mixed";
    }

    /// The jobs of a group run together, and groups one after another.
    void endReport() {
        for (const auto &[key, sum] : std::exchange(m_sums, {})) {
            keepHighest(m_best[key.second], sum);
        }
    }

    void findError(const QString &text, const QString &drive) {
        m_judgement.find(TestVerdict::Fail, text, drive,
                         Tr::tr("Check the drive's SMART log and the kernel log, and that the job's file has room."));
    }

    void findUnfinished() { findCutOff(m_judgement, Tr::tr("A run of fio has no whole report of its jobs.")); }

    Judgement m_judgement;
    int m_group = 0;
    std::map<std::pair<int, QString>, double> m_sums;
    std::map<QString, std::optional<double>> m_best;
    std::set<QString> m_corruptDrives;
    int m_banners = 0;
    int m_starts = 0;
    int m_endings = 0;
    bool m_isOpen = false;
    bool m_hasMovedData = false;
    bool m_hasDirections = false;
};

} // namespace

int scoreFio(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"("fio version"|\(g=\d++\): rw=|\(groupid=\d++, jobs=|Run status group \d|verify: bad (?:header|magic))"
        R"(|verify failed at file|fio: (?:pid=\d|terminating on signal|io_u error))");
    static const QRegularExpression kWeak(R"(\bfio(?:-\d|: | --)|"fio )");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeFio(const QString &text) {
    return FioReader().judge(text);
}

} // namespace fleet
