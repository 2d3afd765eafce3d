#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/Systems.h"

namespace fleet {

/// Kea's control agent. It needs the lease_cmds hook, and either or both of the two servers.
class Kea final : public DhcpServer {
public:
    Kea(SystemAccess &access, const SystemSetting &system) : m_client(access, system) {}

    Result<QString> describe(Stop stop);
    Result<QList<Sighted>> leases(Stop stop) override;
    Result<QStringList> publish(const QList<Reservation> &reservations, Stop stop) override;

private:
    /// Gives the one answer. A result other than "done" or "nothing found" is an error.
    Result<QJsonObject> command(const QString &name, int family, const QJsonObject &arguments, Stop stop);
    /// 4, 6 or both.
    Result<QList<int>> families(Stop stop);
    Result<> replaceConfig(int family, const QJsonObject &before, const QJsonObject &after, Stop stop);

    SystemClient m_client;
    QList<int> m_families;
    QString m_version;
};

} // namespace fleet
