#pragma once

#include <QStringList>

#include <optional>

namespace fleet::sim {

struct ShellCommand {
    /// What joins it to the command before.
    enum class Runs { Always, AfterSuccess, AfterFailure };

    QStringList words;
    Runs runs = Runs::Always;
    /// Why it cannot be run. Nothing after it is read.
    QString problem;
};

/// Splits shell text into commands and words, with POSIX's quotes, backslashes and comments. It expands nothing.
class ShellReader {
public:
    explicit ShellReader(QString text) : m_text(std::move(text)) {}

    std::optional<ShellCommand> next();

private:
    [[nodiscard]] bool isAtEnd() const { return m_at >= m_text.size(); }
    bool take(QStringView text);
    void skipBlanks();
    /// Nothing if a quote is left open.
    std::optional<QString> word();
    bool readDoubleQuoted(QString &word);

    QString m_text;
    qsizetype m_at = 0;
    ShellCommand::Runs m_nextRuns = ShellCommand::Runs::Always;
};

} // namespace fleet::sim
