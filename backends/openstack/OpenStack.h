#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/Systems.h"
#include "models/settings/Settings.h"

namespace fleet {

/// Calls to one OpenStack service. With a Keystone in the settings it signs with that one's token, and may take its
/// url from the catalogue. Otherwise its own secret is the token, or with a user a Basic login.
class OpenStackService {
public:
    OpenStackService(SystemAccess &access, const Settings &settings, const SystemSetting &system);

    Result<JsonReply> send(const SystemClient::Call &call, Stop stop);
    /// Once send() has been called.
    SystemClient &client() { return *m_client; }

private:
    Result<> signIn(Stop stop);

    SystemAccess &m_access;
    SystemSetting m_system;
    std::optional<SystemSetting> m_keystone;
    std::unique_ptr<SystemClient> m_client;
};

/// For Keystone, Ironic, Placement and Nova.
Result<QString> describeOpenStack(SystemAccess &access, const Settings &settings, const SystemSetting &system,
                                  Stop stop);

std::unique_ptr<BareMetal> makeIronic(SystemAccess &access, const Settings &settings, const SystemSetting &system);
Result<std::optional<bool>> providerHasTrait(OpenStackService placement, const QString &nodeId, const QString &trait,
                                             Stop stop);
Result<QStringList> serversOn(OpenStackService nova, const QString &nodeId, Stop stop);

} // namespace fleet
