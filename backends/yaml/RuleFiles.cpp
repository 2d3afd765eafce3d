#include "backends/yaml/SettingsFile.h"
#include "models/health/Rules.h"

namespace fleet {

// SCAFFOLD
Result<RulesPointer> SettingsFile::rules() {
    static const RulesPointer kNone = std::make_shared<const RuleSet>();
    return kNone;
}
Result<RulesPointer> SettingsFile::rulesFrom(const QString &) {
    return rules();
}
Result<QString> SettingsFile::rulesText() {
    return QString();
}
Result<> SettingsFile::saveRules(const QString &) {
    return {};
}

} // namespace fleet
