#include "models/engine/Rulebook.h"

#include "models/health/Rules.h"

namespace fleet {
namespace {

struct RulesRecord {
    static constexpr const char *kRecordKind = "rules";

    QString id = "rules.yaml";
    QString text;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("text", self.text);
    }
};

} // namespace

Result<> Rulebook::refresh(Ledger &ledger, SettingsSource &source) {
    const auto loaded = source.rules();
    if (m_rules && (!loaded || *loaded == m_rules)) {
        return {};
    }
    FLEET_ASSIGN(const QByteArray stored, ledger.store().record(RulesRecord::kRecordKind, RulesRecord().id));
    const QString journalled = json::decodeBytes<RulesRecord>(stored).text;
    if (!loaded) {
        const auto last = source.rulesFrom(journalled);
        FLEET_ASSIGN(m_rules, last ? last : source.rulesFrom({}));
        return {};
    }
    m_rules = *loaded;
    if (m_rules->siteText != journalled) {
        ledger.begin("rules.changed", {}, {}, "file:rules.yaml", Tr::tr("The rules changed."));
        ledger.put(RulesRecord{.text = m_rules->siteText});
    }
    return {};
}

} // namespace fleet
