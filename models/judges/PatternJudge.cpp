#include "models/base/Tr.h"
#include "models/judges/Judges.h"
#include "models/judges/Reading.h"
#include "models/judges/ToolText.h"

#include <map>

namespace fleet {
namespace {

using namespace judging;

constexpr qsizetype kMaxLineLength = 4096;

/// A pattern that backtracks without end gives up instead.
QRegularExpression bounded(const QString &pattern) {
    return QRegularExpression("(*LIMIT_MATCH=1000000)" + pattern);
}

Result<> checkPattern(const QString &name, const QString &pattern) {
    if (const QRegularExpression compiled(pattern); !compiled.isValid()) {
        return Error{
            ErrorKind::Input,
            Tr::tr("The pattern for \"%1\" is not a regular expression: %2.").arg(name, compiled.errorString()),
            Tr::tr("Mend it near character %1.").arg(compiled.patternErrorOffset() + 1)};
    }
    return {};
}

class PatternReader {
public:
    explicit PatternReader(const Patterns &patterns)
        : m_patterns(patterns), m_expect(bounded(patterns.expect)), m_reject(bounded(patterns.reject)) {
        for (const auto &[figure, pattern] : patterns.figures.asKeyValueRange()) {
            m_figures.emplace(figure, bounded(pattern));
        }
    }

    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            // The pieces of a long line overlap, so that none of them splits a match.
            for (qsizetype at = 0; at == 0 || at + (kMaxLineLength / 2) < line.size(); at += kMaxLineLength / 2) {
                if (!read(line.mid(at, kMaxLineLength))) {
                    m_judgement.find(TestVerdict::Incomplete, Tr::tr("A pattern takes too long on this output."), {},
                                     Tr::tr("Rewrite it without a repeat inside a repeat."));
                    return m_judgement;
                }
            }
        }
        if (QStringView(text).trimmed().isEmpty()) {
            findCutOff(m_judgement, Tr::tr("The output is empty."));
        } else if (!m_hasExpected) {
            findCutOff(m_judgement, Tr::tr("No line matches %1.").arg(inQuotes(m_patterns.expect)));
        }
        std::map<QString, std::optional<double>> lowest;
        for (const auto &[key, value] : m_values) {
            m_judgement.samples.append({key.first, key.second, value});
            keepLowest(lowest[key.first], value);
        }
        for (const auto &[figure, pattern] : m_figures) {
            m_judgement.figures.insert(figure, figureOf(lowest[figure]));
        }
        return m_judgement;
    }

private:
    /// Returns false if a pattern gave up.
    bool read(QStringView line) {
        bool isRead = true;
        const auto search = [line, &isRead](const QRegularExpression &pattern) {
            QRegularExpressionMatch match = pattern.match(line);
            isRead = isRead && match.isValid();
            return match;
        };
        m_hasExpected = m_hasExpected || search(m_expect).hasMatch();
        if (const auto bad = m_patterns.reject.isEmpty() ? QRegularExpressionMatch() : search(m_reject);
            bad.hasMatch()) {
            m_judgement.find(TestVerdict::Fail, Tr::tr("The test reports a failure: %1.").arg(inQuotes(line)),
                             bad.captured(u"part"), Tr::tr("Read the test's output around that line."));
        }
        for (const auto &[figure, pattern] : m_figures) {
            const auto match = search(pattern);
            const bool isNamed = match.hasCaptured(u"value");
            if (const auto value = numberOf(isNamed ? match.capturedView(u"value") : match.capturedView(1))) {
                m_values[{figure, match.captured(u"part")}] = *value;
            }
        }
        return isRead;
    }

    Patterns m_patterns;
    QRegularExpression m_expect;
    QRegularExpression m_reject;
    std::map<QString, QRegularExpression> m_figures;
    Judgement m_judgement;
    bool m_hasExpected = false;
    /// The last of each figure and part.
    std::map<std::pair<QString, QString>, double> m_values;
};

} // namespace

Result<> checkPatterns(const Patterns &patterns) {
    FLEET_TRY(checkPattern("expect", patterns.expect));
    FLEET_TRY(checkPattern("reject", patterns.reject));
    for (const auto &[figure, pattern] : patterns.figures.asKeyValueRange()) {
        FLEET_TRY(checkPattern(figure, pattern));
        const QStringList groups = QRegularExpression(pattern).namedCaptureGroups();
        if (!groups.contains(u"value") && (groups.size() < 2 || groups[1] == u"part")) {
            return Error{ErrorKind::Input, Tr::tr("The pattern for \"%1\" has no group for its number.").arg(figure),
                         Tr::tr("Put the number in a group named value, such as (?<value>[0-9.]+).")};
        }
    }
    return {};
}

Judgement judgeByPatterns(const QByteArray &output, const Patterns &patterns) {
    Judgement judgement;
    if (const auto checked = checkPatterns(patterns); !checked) {
        judgement.find(TestVerdict::Incomplete, checked.error().cause, {}, checked.error().remedy);
    } else if (output.size() > kMaxToolOutputBytes) {
        judgement.find(TestVerdict::Incomplete, Tr::tr("The output is too large to judge."), {},
                       Tr::tr("Have the test print less."));
    } else {
        judgement = PatternReader(patterns).judge(cleanToolOutput(output));
    }
    judgement.tool = "patterns";
    return judgement;
}

} // namespace fleet
