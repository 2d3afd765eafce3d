#pragma once

#include "models/burnin/Plan.h"
#include "models/ports/SettingsSource.h"

namespace fleet {

/// Passes every call on, for those that differ in a few.
class SettingsRelay : public SettingsSource {
public:
    explicit SettingsRelay(SettingsSource &source) : m_source(source) {}

    Result<SettingsPointer> load() override { return m_source.load(); }
    Result<> save(const Settings &settings) override { return m_source.save(settings); }
    QStringList planNames() override { return m_source.planNames(); }
    Result<Plan> plan(const QString &name) override { return m_source.plan(name); }
    Result<RulesPointer> rules() override { return m_source.rules(); }
    Result<RulesPointer> rulesFrom(const QString &siteText) override { return m_source.rulesFrom(siteText); }
    Result<QString> rulesText() override { return m_source.rulesText(); }
    Result<> saveRules(const QString &siteText) override { return m_source.saveRules(siteText); }
    Result<QString> withRuleMode(const QString &siteText, const QString &ruleName, RuleMode mode) override {
        return m_source.withRuleMode(siteText, ruleName, mode);
    }
    QString ruleText(const Rule &rule) override { return m_source.ruleText(rule); }

private:
    SettingsSource &m_source;
};

} // namespace fleet
