#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <array>

namespace fleet {
namespace {

using namespace judging;

class HplReader {
public:
    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            if (isAboutHpl(line)) {
                readRunLimits(line);
                readResult(line, touchesEnd(line, text));
            }
        }
        if (m_isOpen || m_endings == 0 || std::ranges::max(m_openings) > m_endings) {
            findCutOff(m_judgement, Tr::tr("HPL did not reach its closing \"Finished\" line."));
        }
        m_judgement.figures = {
            {"gflops", figureOf(m_gflops)}, {"residuals_passed", m_passed}, {"residuals_failed", m_failed}};
        if (m_gflops) {
            m_judgement.samples.append({"gflops", {}, *m_gflops});
        }
        return m_judgement;
    }

private:
    /// HPC Challenge runs other benchmarks too, and one of them words its results as HPL does.
    bool isAboutHpl(QStringView line) {
        static const QRegularExpression kSection(R"((Begin|End) of (\w++) section\.|HPC Challenge Benchmark version)");
        if (const auto section = kSection.match(line); section.hasMatch()) {
            m_openings[2] += section.lastCapturedIndex() == 0 ? 1 : 0;
            m_isInHpl = section.capturedView(1) == u"Begin" && section.capturedView(2) == u"HPL";
        } else if (line.contains(u"End of HPC Challenge tests")) {
            m_isInHpl = true;
        }
        return m_isInHpl;
    }

    void readRunLimits(QStringView line) {
        static const QRegularExpression kLimit(
            R"((HPLinpack \d)|(The following parameter values)|(HPL-NVIDIA \d|T/V\s++N\s)|(Finished\s++\d++\s++tests\b(?!,)))"
            R"(|(?<!\d)([1-9]\d*+) tests completed and failed)");
        const auto limit = kLimit.match(line);
        switch (limit.lastCapturedIndex()) {
        case 1:
        case 2:
            ++m_openings.at(limit.lastCapturedIndex() - 1);
            m_isOpen = true;
            break;
        case 3:
            m_isOpen = true;
            break;
        case 4:
            ++m_endings;
            m_isOpen = false;
            if (m_passed + m_failed < m_endings) {
                m_judgement.find(TestVerdict::Incomplete, Tr::tr("HPL finished without checking a residual."), {},
                                 Tr::tr("Check that HPL.dat is valid and that its threshold is above 0."));
            }
            break;
        case 5:
            if (m_failed == 0) {
                findWrongAnswer(line);
            }
            break;
        default:
            break;
        }
    }

    void readResult(QStringView line, bool mayBeCut) {
        static const QRegularExpression kRow(R"(\bW[RC]\w*+(?:\s++\d++){4}\s++[\d.]++\s++([\d.]++(?:[eE][+-]?\d++)?))");
        static const QRegularExpression kResidual(R"(\|\|\s*+Ax\s*+-\s*+b.{0,200}\b(PASSED|FAILED)\b)");
        if (const auto row = kRow.match(line); row.hasMatch()) {
            m_isOpen = true;
            if (!mayBeCut || row.capturedEnd() < line.size()) {
                keepHighest(m_gflops, numberOf(row.capturedView(1)));
            }
        } else if (const auto residual = kResidual.match(line); residual.capturedView(1) == u"PASSED") {
            m_isOpen = true;
            ++m_passed;
        } else if (residual.hasMatch()) {
            ++m_failed;
            findWrongAnswer(line);
        }
    }

    void findWrongAnswer(QStringView line) {
        m_judgement.find(TestVerdict::Fail, Tr::tr("HPL computed a wrong answer: %1.").arg(inQuotes(line)), {},
                         Tr::tr("Test the memory and each processor alone to find the part that miscalculates."));
    }

    Judgement m_judgement;
    std::array<int, 3> m_openings{}; ///< By kind of heading. A run prints each once at most.
    int m_endings = 0;
    bool m_isInHpl = true;
    bool m_isOpen = false;
    int m_passed = 0;
    int m_failed = 0;
    std::optional<double> m_gflops;
};

} // namespace

int scoreHpl(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"(HPLinpack|HPL-NVIDIA|HPC Challenge Benchmark|T/V\s++N\s++NB|\|\|Ax-b\|\||HPL_pdgesv|HPL ERROR)"
        R"(|Column=\d++\s++Fraction=|Prog=\s*+[\d.]++%\s++N_left)");
    static const QRegularExpression kWeak(R"(\bxhpl|\bhpl\.sh|HPL\.dat|This is a SAMPLE run script)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeHpl(const QString &text) {
    return HplReader().judge(text);
}

} // namespace fleet
