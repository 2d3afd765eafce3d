#pragma once

#include "models/base/Result.h"
#include "models/judges/Judgement.h"

namespace fleet {

inline constexpr qsizetype kMaxToolOutputBytes = qsizetype{256} << 20;

/// The names that judgeOutput() takes.
QStringList judgedTools();
/// From its content alone. Empty if it is no tool that we know.
QString recogniseTool(const QByteArray &output);

/// With no `tool`, recognises it. Empty output is incomplete. An unknown name, or output that cannot be recognised, is
/// an error; output that is not the named tool's is incomplete.
Result<Judgement> judgeOutput(const QByteArray &output, const QString &tool = {});

/// How a plan judges a tool that has no judge of its own. Each is a regular expression, tried on every line.
struct Patterns {
    QString expect; ///< Without a line that matches, the run is incomplete.
    QString reject; ///< A line that matches fails the node.
    /// By figure. The group `value`, or else the first, is the number; an optional group `part` names what was
    /// measured.
    TextMap figures;

    bool operator==(const Patterns &) const = default;
    static void fields(auto &self, auto &&field) {
        field("expect", self.expect);
        field("reject", self.reject);
        field("figures", self.figures);
    }
};

Result<> checkPatterns(const Patterns &patterns);
Judgement judgeByPatterns(const QByteArray &output, const Patterns &patterns);

} // namespace fleet
