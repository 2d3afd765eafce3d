#include "app/common/SystemAdapters.h"

#include "backends/files/Files.h"
#include "backends/kea/Kea.h"
#include "backends/netbox/NetBox.h"
#include "backends/openstack/OpenStack.h"
#include "backends/redfish/Sweep.h"
#include "backends/secrets/Vaults.h"
#include "backends/switches/Switches.h"
#include "backends/switches/Ufm.h"
#include "models/base/Text.h"
#include "models/settings/SettingChecks.h"

#include <QFileInfo>

namespace fleet {

Result<Secret> SystemAdapters::LinkedSecrets::resolve(const QString &reference) {
    if (!isRemoteReference(reference)) {
        return m_own.resolve(reference);
    }
    FLEET_ASSIGN(const SettingsPointer settings, m_settings.load());
    const bool isVaults = reference.startsWith(u"vault:");
    const SystemKind kind = isVaults ? SystemKind::Vault : SystemKind::OnePassword;
    const auto system = std::ranges::find(settings->systems, kind, &SystemSetting::kind);
    if (system == settings->systems.end()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 needs %2, which is not set up.").arg(reference, labelOf(kind)),
                     Tr::tr("Add it under Settings, and retry.")};
    }
    FLEET_ASSIGN(const Secret secret, isVaults ? Vault(m_access, *system).read(reference.section(u':', 1), {})
                                               : OnePassword(m_access, *system).read(reference, {}));
    if (secret.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The secret %1 is missing or empty.").arg(reference),
                     Tr::tr("Set it where the engine runs, and retry.")};
    }
    return secret;
}

Result<QString> SystemAdapters::describe(const Settings &settings, const SystemSetting &system, Stop stop) {
    switch (system.kind) {
    case SystemKind::Kea:
        return Kea(m_access, system).describe(stop);
    case SystemKind::Ufm:
        return Ufm(m_access, system).describe(stop);
    case SystemKind::NetBox:
        return NetBox(m_access, system).describe(stop);
    case SystemKind::Vault:
        return Vault(m_access, system).describe(stop);
    case SystemKind::OnePassword:
        return OnePassword(m_access, system).describe(stop);
    case SystemKind::Targets:
        if (const QFileInfo file(m_folder.absoluteFilePath(system.path)); QFileInfo(file.path()).isWritable()) {
            return file.filePath();
        }
        return Error{ErrorKind::Usage, Tr::tr("%1 cannot be written.").arg(system.path),
                     Tr::tr("Choose a folder that you may write to.")};
    default:
        return describeOpenStack(m_access, settings, system, stop);
    }
}

std::unique_ptr<DhcpServer> SystemAdapters::dhcp(const SystemSetting &system) {
    return std::make_unique<Kea>(m_access, system);
}

std::unique_ptr<Switch> SystemAdapters::switchAt(const SystemSetting &system) {
    return (system.kind == SystemKind::Nvue ? makeNvueSwitch : makeEapiSwitch)(m_access, system);
}

std::unique_ptr<SubnetManager> SystemAdapters::subnetManager(const SystemSetting &system) {
    return std::make_unique<Ufm>(m_access, system);
}

std::unique_ptr<SystemOfRecord> SystemAdapters::systemOfRecord(const SystemSetting &system) {
    return std::make_unique<NetBox>(m_access, system);
}

std::unique_ptr<BareMetal> SystemAdapters::bareMetal(const Settings &settings, const SystemSetting &ironic) {
    return makeIronic(m_access, settings, ironic);
}

Result<std::optional<bool>> SystemAdapters::hasTrait(const Settings &settings, const SystemSetting &placement,
                                                     const QString &nodeId, const QString &trait, Stop stop) {
    return providerHasTrait({m_access, settings, placement}, nodeId, trait, stop);
}

Result<QStringList> SystemAdapters::instancesOn(const Settings &settings, const SystemSetting &nova,
                                                const QString &nodeId, Stop stop) {
    return serversOn({m_access, settings, nova}, nodeId, stop);
}

Result<> SystemAdapters::keepPassword(const SystemSetting &vault, const QString &name, const Credential &credential,
                                      Stop stop) {
    // A device's name must not lead out of the folder.
    return vault.kind == SystemKind::Vault
               ? Vault(m_access, vault).write(vault.path + u'/' + QString(name).replace(u'/', u'_'), credential, stop)
               : OnePassword(m_access, vault).write(vault.path, name, credential, stop);
}

Result<> SystemAdapters::publishFile(const SystemSetting &system, const QByteArray &bytes) {
    const QString path = m_folder.absoluteFilePath(system.path);
    const auto present = readFile(path, bytes.size() + 1);
    return present && *present == bytes ? Result<>() : writeFile(path, bytes);
}

Result<QByteArray> SystemAdapters::readImage(const QString &place, Stop stop) {
    if (!place.contains(u"://")) {
        return readFile(m_folder.absoluteFilePath(place), kMaxImageBytes);
    }
    const QUrl url(place);
    HttpClient client(m_access.network(), {.origin = url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery),
                                           .timeout = 15min,
                                           .kind = PeerKind::System,
                                           .maxReplyBytes = kMaxImageBytes});
    const auto reply =
        client.send({.path = url.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::FullyEncoded)}, stop);
    if (!reply) {
        return Error{reply.failedWith(ErrorKind::Unreachable) ? ErrorKind::Outage : reply.error().kind,
                     reply.error().cause, reply.error().remedy};
    }
    if (!reply->isSuccess()) {
        return Error{reply->status >= 500 || reply->status == 429 ? ErrorKind::Outage : ErrorKind::Usage,
                     Tr::tr("%1 failed: %2.").arg("GET " + place, number(reply->status)),
                     Tr::tr("Check that its url is right.")};
    }
    return reply->body;
}

Result<QList<Sighted>> SystemAdapters::sweep(const QString &range, int port, Stop stop) {
    return sweepForRedfish(m_access.network(), range, port, stop);
}

} // namespace fleet
