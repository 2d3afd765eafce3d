#include "app/sim/host/ShellReader.h"

namespace fleet::sim {
namespace {

constexpr QStringView kOperators = u"&|<>()";
constexpr QStringView kWordEnds = u" \t\n;&|<>()";

} // namespace

bool ShellReader::take(QStringView text) {
    const bool isThere = QStringView(m_text).mid(m_at).startsWith(text);
    m_at += isThere ? text.size() : 0;
    return isThere;
}

void ShellReader::skipBlanks() {
    while (take(u" ") || take(u"\t") || take(u"\\\n")) {
    }
    if (take(u"#")) {
        const qsizetype end = m_text.indexOf(u'\n', m_at);
        m_at = end < 0 ? m_text.size() : end;
    }
}

bool ShellReader::readDoubleQuoted(QString &word) {
    while (!take(u"\"")) {
        if (take(u"\\\n")) {
            continue;
        }
        if (isAtEnd()) {
            return false;
        }
        const QChar character = m_text.at(m_at++);
        const bool escapes = character == u'\\' && !isAtEnd() && QStringView(u"$`\"\\").contains(m_text.at(m_at));
        word += escapes ? m_text.at(m_at++) : character;
    }
    return true;
}

std::optional<QString> ShellReader::word() {
    QString word;
    while (!isAtEnd() && !kWordEnds.contains(m_text.at(m_at))) {
        if (take(u"'")) {
            const qsizetype end = m_text.indexOf(u'\'', m_at);
            if (end < 0) {
                return {};
            }
            word += QStringView(m_text).sliced(m_at, end - m_at);
            m_at = end + 1;
        } else if (take(u"\"")) {
            if (!readDoubleQuoted(word)) {
                return {};
            }
        } else if (!take(u"\\\n")) {
            m_at += m_text.at(m_at) == u'\\' && m_at + 1 < m_text.size() ? 1 : 0;
            word += m_text.at(m_at++);
        }
    }
    return word;
}

std::optional<ShellCommand> ShellReader::next() {
    using enum ShellCommand::Runs;
    ShellCommand command{.runs = std::exchange(m_nextRuns, Always)};
    for (skipBlanks(); !isAtEnd(); skipBlanks()) {
        if (take(u"\n") || take(u";")) {
            if (command.words.isEmpty()) {
                continue;
            }
            break;
        }
        if (const bool isAnd = take(u"&&"); isAnd || take(u"||")) {
            m_nextRuns = isAnd ? AfterSuccess : AfterFailure;
            break;
        }
        const bool isOperator = kOperators.contains(m_text.at(m_at));
        if (const auto text = isOperator ? std::nullopt : word()) {
            command.words.append(*text);
            continue;
        }
        command.problem = isOperator ? QString("\"%1\" is not simulated").arg(m_text.at(m_at))
                                     : QString("Syntax error: Unterminated quoted string");
        m_at = m_text.size();
    }
    if (command.words.isEmpty() && command.problem.isEmpty()) {
        return {};
    }
    return command;
}

} // namespace fleet::sim
