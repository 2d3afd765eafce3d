#pragma once

#include "app/hub/Hub.h"
#include "backends/kusto/KustoClient.h"

namespace fleet::hub {

/// Keeps one tenant's table current. It compares states, so after any outage it sends only what differs by then.
class KustoDesk {
public:
    KustoDesk(Hub &hub, const KustoSetting &setting)
        : m_hub(hub), m_setting(setting), m_client(hub.web(), hub.services().secrets, setting, hub.settings().caFile) {}
    Result<QString> advance();

private:
    Hub &m_hub;
    KustoSetting m_setting;
    KustoClient m_client;
};

} // namespace fleet::hub
