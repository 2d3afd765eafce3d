#pragma once

#include "models/ports/SettingsSource.h"
#include "models/rules/RuleEntry.h"
#include "models/telemetry/Signals.h"

#include <QRegularExpression>

#include <mutex>
#include <vector>

namespace fleet {

/// One condition of one rule.
struct Clause {
    const Rule *rule = nullptr;
    int index = 0;

    [[nodiscard]] const Condition &condition() const { return rule->conditions[index]; }
};

/// A clause that a line meets.
struct LineMatch {
    Clause clause;
    QString address; ///< On PCI.
    QString part;    ///< A label.
    QString text;    ///< For people.
    bool hasEnded = false;
};

/// A rule set, arranged for judging. Any thread may use it.
class RuleIndex {
public:
    explicit RuleIndex(RulesPointer rules);

    [[nodiscard]] const RuleSet &rules() const { return *m_rules; }
    /// Of the rules that are on.
    [[nodiscard]] const QList<Clause> &clausesOn(Metric metric) const { return useOf(metric).clauses; }
    /// Its last reading is needed, if only so that a rule that is switched on later does not start from nothing.
    [[nodiscard]] bool isKept(Metric metric) const { return useOf(metric).isKept; }
    /// Its last reading must outlive a restart, or it would be reported again.
    [[nodiscard]] bool isRemembered(Metric metric) const { return useOf(metric).isRemembered; }

    /// For each of the report's lines.
    [[nodiscard]] QList<QList<LineMatch>> matchLines(const SignalReport &report) const;
    /// For a code that came without its line.
    [[nodiscard]] QList<LineMatch> matchXid(int code, bool isFatal) const;

private:
    struct MetricUse {
        QList<Clause> clauses;
        bool isKept = false;
        bool isRemembered = false;
    };
    struct LineClause {
        Clause clause;
        QList<CodeRange> codes;
        QRegularExpression kernel;
        QRegularExpression text;

        [[nodiscard]] bool lists(int code) const;
        [[nodiscard]] bool accepts(const QString &line) const;
    };
    using Listing = QStringList Condition::*;

    [[nodiscard]] const MetricUse &useOf(Metric metric) const { return m_uses[static_cast<size_t>(metric)]; }
    [[nodiscard]] QList<Clause> clausesOfCode(Listing listing, int code, bool isFatal, const QString &line) const;
    [[nodiscard]] QList<LineMatch> matchKernel(const QString &message) const;
    [[nodiscard]] QList<LineMatch> readKernel(const QString &message) const;
    [[nodiscard]] QList<LineMatch> matchNamed(Listing listing, const SignalLine &line) const;

    RulesPointer m_rules;
    std::vector<MetricUse> m_uses;
    QList<LineClause> m_lineClauses; ///< Those of rules that are off too, since they decide what `other` means.
    /// A flood has few distinct lines.
    mutable QHash<QString, QList<LineMatch>> m_recent;
    mutable std::mutex m_mutex;
};

} // namespace fleet
