#pragma once

#include "models/settings/Settings.h"

#include <memory>

namespace fleet {

using SettingsPointer = std::shared_ptr<const Settings>;

struct Plan;
struct Rule;
struct RuleSet;
enum class RuleMode;
using RulesPointer = std::shared_ptr<const RuleSet>;

/// All calls block, and may come from any thread.
class SettingsSource {
public:
    virtual ~SettingsSource() = default;
    /// Cheap, and the same pointer, while nothing has changed.
    virtual Result<SettingsPointer> load() = 0;
    virtual Result<> save(const Settings &settings) = 0;

    /// Burn-in plans: the built-in ones, and the site's own.
    virtual QStringList planNames() = 0;
    virtual Result<Plan> plan(const QString &name) = 0;

    /// The built-in rules with the site's laid over them. Cheap, and the same pointer, while nothing has changed.
    virtual Result<RulesPointer> rules() = 0;
    /// What would be in force with this text as the site's rules.
    virtual Result<RulesPointer> rulesFrom(const QString &siteText) = 0;
    /// The site's rules as they are written, even if they cannot be used.
    virtual Result<QString> rulesText() = 0;
    /// Refuses a text that rulesFrom() does.
    virtual Result<> saveRules(const QString &siteText) = 0;
    /// The text with one rule's mode set, and all else as it was written.
    virtual Result<QString> withRuleMode(const QString &siteText, const QString &ruleName, RuleMode mode) = 0;
    /// As it would be written, less its runbook.
    virtual QString ruleText(const Rule &rule) = 0;
};

} // namespace fleet
