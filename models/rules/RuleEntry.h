#pragma once

#include "models/base/Result.h"
#include "models/health/Rules.h"

namespace fleet {

inline constexpr int kMaxRules = 500;
inline constexpr int kMaxConditions = 16;

/// A rule as it is written. What it leaves out stays as the rule of that name has it.
struct RuleEntry {
    QString name;
    std::optional<QString> title;
    std::optional<RuleSubject> subject;
    std::optional<Severity> severity;
    std::optional<QString> mode; ///< As text, because tools that rewrite YAML turn `off` into `false`.
    std::optional<Remedy> remedy;
    std::optional<Duration> clearsAfter;
    std::optional<QString> plan;
    std::optional<QStringList> proof;
    std::optional<QList<Condition>> conditions;
    std::optional<QString> runbook;

    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("title", self.title);
        field("about", self.subject);
        field("severity", self.severity);
        field("mode", self.mode);
        field("remedy", self.remedy);
        field("clears_after", self.clearsAfter);
        field("plan", self.plan);
        field("proof", self.proof);
        field("when", self.conditions);
        field("runbook", self.runbook);
    }
};

struct CodeRange {
    int first = 0;
    int last = 0;
};
/// Reads `48` and `144-150`.
std::optional<CodeRange> parseCodeRange(const QString &text);

/// Checks what the shape of a condition cannot show.
Result<> checkCondition(const Condition &condition);
/// Lays the entry over the set's rule of that name, or adds it.
Result<> layOver(RuleSet &set, const RuleEntry &entry, bool isBuiltIn);

} // namespace fleet
