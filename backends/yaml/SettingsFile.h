#pragma once

#include "models/ports/SettingsSource.h"

#include <mutex>

namespace fleet {

/// site.yaml. A missing file means the defaults.
class SettingsFile final : public SettingsSource {
public:
    explicit SettingsFile(QString path) : m_path(std::move(path)) {}

    Result<SettingsPointer> load() override;
    /// The file is written anew, without its comments, so the one before is kept as site.yaml.bak.
    Result<> save(const Settings &settings) override;
    /// The site's own are the files of `plans`, beside site.yaml. One with a built-in plan's name takes its place.
    QStringList planNames() override;
    Result<Plan> plan(const QString &name) override;
    /// The site's own are in rules.yaml, beside site.yaml.
    Result<RulesPointer> rules() override;
    Result<RulesPointer> rulesFrom(const QString &siteText) override;
    Result<QString> rulesText() override;
    /// The one before is kept as rules.yaml.bak.
    Result<> saveRules(const QString &siteText) override;
    Result<QString> withRuleMode(const QString &siteText, const QString &ruleName, RuleMode mode) override;
    QString ruleText(const Rule &rule) override;

private:
    QString m_path;
    std::mutex m_mutex;
    QByteArray m_bytes;
    SettingsPointer m_settings;
    RulesPointer m_rules;
};

/// Reads YAML over `settings`: what it does not mention stays, and lists are added to.
Result<> mergeSettings(Settings &settings, const QString &file, const QByteArray &bytes);
QByteArray settingsYaml(const Settings &settings);

} // namespace fleet
