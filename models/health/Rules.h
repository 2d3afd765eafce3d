#pragma once

#include "models/health/RuleTerms.h"

namespace fleet {

struct Rule {
    RuleTerms terms;
};

/// The rules in force: the built-in ones, with the site's laid over them.
struct RuleSet {
    QList<Rule> rules;
    /// The site's rules.yaml, as it is journalled.
    QString siteText;

    [[nodiscard]] const Rule *find(const QString &name) const {
        const auto found = std::ranges::find(rules, name, [](const Rule &rule) { return rule.terms.name; });
        return found == rules.end() ? nullptr : &*found;
    }
};

} // namespace fleet
