#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <array>

namespace fleet {
namespace {

using namespace judging;

class NcclReader {
public:
    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            readFailure(line, text);
            if (!readOpening(line) && !readClosing(line)) {
                readRow(line);
            }
        }
        // Copies that share one log overlap, so runs are counted and not paired.
        if (m_isOpen || std::ranges::max(m_openings) > m_endings) {
            findCutOff(m_judgement, Tr::tr("A run has no closing \"Out of bounds values\" line."));
            if (m_hasWrongRow) {
                findWrongValues(Tr::tr("A row counts wrong values."));
            }
        } else if (!m_peak && m_judgement.findings.isEmpty()) {
            findCutOff(m_judgement, Tr::tr("The output holds no run of nccl-tests with a result."));
        }
        m_judgement.figures = {{"ranks", countFigure(std::ssize(m_ranks))},
                               {"peak_busbw_gbps", figureOf(m_peak)},
                               {"wrong", figureOf(m_wrong)}};
        if (m_peak) {
            m_judgement.samples.append({"busbw_gbps", {}, *m_peak});
        }
        return m_judgement;
    }

private:
    void readFailure(QStringView line, const QString &text) {
        static const QRegularExpression kFailure(R"((?:(?<![\w.-])([\w.-]++): )?Test (?:NCCL|CUDA|HIP) failure)");
        static const QRegularExpression kJobsFault("out of memory|invalid usage|invalid argument",
                                                   QRegularExpression::CaseInsensitiveOption);
        const auto failure = line.contains(u" failure") ? kFailure.match(line) : QRegularExpressionMatch();
        if (!failure.hasMatch()) {
            return;
        }
        QStringView message = line.sliced(failure.capturedStart());
        if (const QStringView next = QStringView(line.end(), QStringView(text).end()).left(300).trimmed();
            !message.contains(u'\'') && next.startsWith(u'\'')) { // The reason was wrapped onto the next line.
            message = QStringView(message.begin(), next.left(next.indexOf(u'\n')).end());
        }
        if (kJobsFault.match(message).hasMatch()) {
            m_judgement.find(TestVerdict::Application,
                             Tr::tr("The test was set up wrongly: %1.").arg(inQuotes(message)), {},
                             Tr::tr("Check its sizes and arguments, and that nothing else uses the GPUs."));
        } else {
            m_judgement.find(TestVerdict::Fail, Tr::tr("The collective failed: %1.").arg(inQuotes(message)),
                             failure.captured(1),
                             Tr::tr("Check the kernel log and the links of every node in the run. The one that "
                                    "reports the failure may not be its cause."));
        }
        m_endings += std::exchange(m_hasFailed, true) ? 0 : 1;
        m_isOpen = false;
    }

    bool readOpening(QStringView line) {
        static const QRegularExpression kOpening(
            R"((nccl-tests version)|(Collective test starting)|(nThread\s++\d++\s))"
            R"(|(#\s*+Using devices)|(algbw\s++busbw))");
        static const QRegularExpression kRank(R"(\bRank\s++(\d++)\s++(?:Group|Pid|uses)\b)");
        if (const auto rank = line.contains(u"Rank") ? kRank.match(line) : QRegularExpressionMatch(); rank.hasMatch()) {
            m_ranks.insert(rank.capturedView(1).toInt());
            return true;
        }
        const auto opening = kOpening.match(line);
        if (!opening.hasMatch()) {
            return false;
        }
        const int kind = opening.lastCapturedIndex() - 1;
        ++m_openings.at(kind);
        // A failure goes to standard error, and can overtake the heading of its own run.
        m_hasFailed = m_hasFailed && m_openings.at(kind) <= m_endings;
        m_isOpen = !m_hasFailed;
        if (kind == std::ssize(m_openings) - 1) {
            const QList<QStringView> columns = wordsOf(line);
            m_hasRoot = columns.contains(u"root");
            m_countsWrong = columns.contains(u"#wrong");
            m_stride = std::max<qsizetype>(columns.lastIndexOf(u"busbw") - columns.indexOf(u"busbw"), 4);
        }
        return true;
    }

    bool readClosing(QStringView line) {
        static const QRegularExpression kClosing(R"(Out of bounds values\s*+:\s*+(\d++)\s*+(OK|FAILED)?)");
        const auto closing = kClosing.match(line);
        if (!closing.hasMatch()) {
            return false;
        }
        const double wrong = closing.capturedView(1).toDouble();
        if (wrong > 0 || closing.capturedView(2) == u"FAILED") {
            findWrongValues(Tr::tr("The collective gave wrong values: %1.").arg(inQuotes(closing.capturedView())));
        } else if (closing.capturedView(2).isEmpty()) {
            return true;
        }
        addTo(m_wrong, wrong);
        m_endings += std::exchange(m_hasFailed, false) ? 0 : 1;
        m_isOpen = false;
        return true;
    }

    /// Size, count, type, perhaps an operation and a root, then time, algbw, busbw and errors for each placement.
    void readRow(QStringView line) {
        static const QRegularExpression kHead(
            R"((?<!\S)\d++\s++\d++\s++(?:u?int|b?float|half|double|char|[bf]\w?\d)\w*+(?:\s++[a-z]++(?!\S))?)");
        const auto head = kHead.match(line);
        if (!head.hasMatch() && !m_isRowBroken) {
            return;
        }
        QList<QStringView> cells = wordsOf(line.sliced(head.hasMatch() ? head.capturedEnd() : 0));
        cells.erase(std::ranges::find_if(cells, [](QStringView cell) { return cell != u"N/A" && !numberOf(cell); }),
                    cells.end());
        if (head.hasMatch()) {
            m_isOpen = !m_hasFailed;
            if (!cells.isEmpty() && m_hasRoot.value_or(cells.size() % 2 == 1)) {
                cells.removeFirst();
            }
        } else if (cells.size() < 3 || !cells[2].contains(u'.')) {
            return;
        }
        // A row is printed in pieces, and other ranks' lines get between them.
        m_isRowBroken = cells.size() < m_stride + 3;
        for (const qsizetype busbw : {qsizetype{2}, m_stride + 2}) {
            keepHighest(m_peak, numberOf(cells.value(busbw)));
            m_hasWrongRow = m_hasWrongRow || (m_countsWrong && numberOf(cells.value(busbw + 1)).value_or(0) > 0);
        }
    }

    void findWrongValues(const QString &text) {
        m_judgement.find(TestVerdict::Fail, text, {},
                         Tr::tr("Run it again on fewer GPUs or nodes to find the one that corrupts data."));
    }

    Judgement m_judgement;
    std::array<int, 5> m_openings{}; ///< By kind of heading. A run prints each once at most.
    int m_endings = 0;
    bool m_isOpen = false;
    bool m_hasFailed = false;
    std::optional<bool> m_hasRoot;
    bool m_countsWrong = false;
    qsizetype m_stride = 4;
    bool m_isRowBroken = false;
    bool m_hasWrongRow = false;
    std::set<int> m_ranks;
    std::optional<double> m_peak;
    std::optional<double> m_wrong;
};

} // namespace

int scoreNcclTests(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"(# nccl-tests version|# Collective test start|nThread\s++\d++\s++nGpus|Out of bounds values|algbw\s++busbw)"
        R"(|Test (?:NCCL|CUDA|HIP) failure|#\s++Rank\s++\d++\s++(?:Group|Pid)\b)");
    static const QRegularExpression kWeak(
        R"(# nThread|# nccl-tests|# Using devices|Avg bus bandwidth|NCCL (?:INFO|WARN))"
        R"(|(?:reduce|gather|scatter|alltoall|sendrecv|broadcast)_perf\b)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeNcclTests(const QString &text) {
    return NcclReader().judge(text);
}

} // namespace fleet
