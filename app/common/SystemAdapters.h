#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/SettingsSource.h"
#include "models/ports/Systems.h"

#include <QDir>

namespace fleet {

/// The adapters of other systems, for one store. It must outlive what it gives.
class SystemAdapters : public SystemConnector {
public:
    SystemAdapters(SecretStore &own, SettingsSource &settings, const QString &storeFolder, Clock &clock)
        : m_secrets(own, settings, m_access), m_access(m_secrets, clock), m_folder(storeFolder) {}

    /// The store's own secrets, and through them Vault's and 1Password's.
    SecretStore &secrets() { return m_secrets; }

    Result<QString> describe(const Settings &settings, const SystemSetting &system, Stop stop) override;
    std::unique_ptr<DhcpServer> dhcp(const SystemSetting &system) override;
    std::unique_ptr<Switch> switchAt(const SystemSetting &system) override;
    std::unique_ptr<SubnetManager> subnetManager(const SystemSetting &system) override;
    std::unique_ptr<SystemOfRecord> systemOfRecord(const SystemSetting &system) override;
    std::unique_ptr<BareMetal> bareMetal(const Settings &settings, const SystemSetting &ironic) override;
    Result<std::optional<bool>> hasTrait(const Settings &settings, const SystemSetting &placement,
                                         const QString &nodeId, const QString &trait, Stop stop) override;
    Result<QStringList> instancesOn(const Settings &settings, const SystemSetting &nova, const QString &nodeId,
                                    Stop stop) override;
    Result<> keepPassword(const SystemSetting &vault, const QString &name, const Credential &credential,
                          Stop stop) override;
    Result<> publishFile(const SystemSetting &system, const QByteArray &bytes) override;
    Result<QByteArray> readImage(const QString &place, Stop stop) override;
    Result<QList<Sighted>> sweep(const QString &range, int port, Stop stop) override;

private:
    class LinkedSecrets final : public SecretStore {
    public:
        LinkedSecrets(SecretStore &own, SettingsSource &settings, SystemAccess &access)
            : m_own(own), m_settings(settings), m_access(access) {}

        Result<Secret> get(const QString &name) override { return m_own.get(name); }
        Result<> put(const QMap<QString, Secret> &secrets) override { return m_own.put(secrets); }
        Result<Secret> resolve(const QString &reference) override;

    private:
        SecretStore &m_own;
        SettingsSource &m_settings;
        SystemAccess &m_access;
    };

    LinkedSecrets m_secrets;
    SystemAccess m_access;
    QDir m_folder;
};

} // namespace fleet
