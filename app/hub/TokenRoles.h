#pragma once

#include "app/common/SettingsRelay.h"
#include "backends/hub/HubStore.h"
#include "models/sync/HubSettings.h"

namespace fleet::hub {

/// At a satellite: the roles that its hub's guards go by.
struct HubRoles {
    static constexpr const char *kRecordKind = "hub-roles";
    /// In whose name the hub's tenants and its automation switch are followed.
    static constexpr auto kActor = "hub:";

    QString id = "hub";
    QMap<QString, Role> roles;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("roles", self.roles);
    }
};

/// The guards read roles from the settings, and so judge a token's holder as they judge anybody.
class TokenRoles final : public SettingsRelay {
public:
    TokenRoles(SettingsSource &source, HubStore &store, const HubSettings &hub)
        : SettingsRelay(source), m_store(store), m_hub(hub) {}
    Result<SettingsPointer> load() override;

private:
    HubStore &m_store;
    const HubSettings &m_hub;
    std::mutex m_mutex;
    SettingsPointer m_file;
    qint64 m_stamp = 0;
    SettingsPointer m_settings;
};

} // namespace fleet::hub
