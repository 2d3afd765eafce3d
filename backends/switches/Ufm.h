#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/Systems.h"

namespace fleet {

/// NVIDIA's Unified Fabric Manager. A host's ports are those whose node description begins with its name.
class Ufm final : public SubnetManager {
public:
    Ufm(SystemAccess &access, const SystemSetting &system) : m_client(access, system) {}

    Result<QString> describe(Stop stop);
    Result<QList<InfinibandLink>> links(Stop stop) override;
    Result<int> assign(const QString &host, const QString &partition, Stop stop) override;

private:
    Result<JsonReply> send(SystemClient::Call call, Stop stop);
    /// By P_Key, those of the GUIDs that are in it. The default partition is left out.
    Result<QMap<int, QStringList>> membershipsOf(const QStringList &guids, Stop stop);

    SystemClient m_client;
};

} // namespace fleet
