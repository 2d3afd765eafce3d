#pragma once

#include "backends/redfish/Machine.h"
#include "backends/redfish/Patcher.h"

namespace fleet::redfish {

/// Defined in WriteHost.cpp and WriteManager.cpp.
class RedfishWriter final : public BmcWriter {
public:
    RedfishWriter(Explorer &explorer, FirmwareHabits &habits) : m_explorer(explorer), m_habits(habits) {}

    Result<> sendPower(PowerCommand command, Stop stop) override;
    Result<> setBootOnce(const QString &target, Stop stop) override;
    Result<> setLocator(bool isLit, Stop stop) override;
    Result<> stageBios(const TextMap &attributes, Stop stop) override;

    Result<> changePassword(const Secret &password, Stop stop) override;
    Result<QStringList> setNetwork(const NetworkSettings &wanted, Stop stop) override;
    Result<bool> addReadOnlyAccount(const Credential &account, Stop stop) override;

private:
    /// Fails if it is unclear which system is the host.
    Result<Patcher> patcher(Stop stop);
    /// Patches, and returns the resource as it reads afterwards. A lost reply is settled by that reading.
    Result<Resource> patchAndRead(const Resource &current, const QJsonObject &changes, Await await, Stop stop);
    Result<bool> setHostName(const Resource &protocol, const QString &hostName, Stop stop);
    Result<std::pair<QString, Resources>> accounts(Stop stop);

    Explorer &m_explorer;
    FirmwareHabits &m_habits;
};

/// For a write that was accepted and not applied.
Error notApplied(const QString &what, const QString &wanted, const QString &found);

} // namespace fleet::redfish
