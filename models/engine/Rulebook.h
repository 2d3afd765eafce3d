#pragma once

#include "models/engine/Ledger.h"
#include "models/ports/SettingsSource.h"

namespace fleet {

/// The rules in force. They are journalled whenever they change, and while rules.yaml cannot be used the last ones
/// that could stay in force, across restarts too: a typing mistake must not blind a site.
class Rulebook {
public:
    Result<> refresh(Ledger &ledger, SettingsSource &source);
    /// Set by refresh().
    [[nodiscard]] const RulesPointer &rules() const { return m_rules; }

private:
    RulesPointer m_rules;
};

} // namespace fleet
