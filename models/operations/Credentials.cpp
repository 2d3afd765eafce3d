#include "models/operations/Credentials.h"

#include "models/workflows/BmcAccess.h"

namespace fleet {

Result<> saveSettings(const Services &services, Settings settings, const QMap<QString, Secret> &passwords,
                      const QMap<QString, Secret> &systemSecrets) {
    QMap<QString, Secret> secrets;
    for (SystemSetting &system : settings.systems) {
        if (const Secret secret = systemSecrets.value(system.name); !secret.isEmpty()) {
            system.secret = "store:system/" + system.name;
            secrets.insert("system/" + system.name, secret);
        }
    }
    for (CredentialSetting &credential : settings.credentials) {
        if (const Secret password = passwords.value(credential.name); !password.isEmpty()) {
            const QString name = "credential/" + credential.name;
            credential.password = "store:" + name;
            secrets.insert(name, password);
        }
    }
    FLEET_TRY(settings.validate());
    if (!secrets.isEmpty()) {
        FLEET_TRY(services.secrets.put(secrets));
    }
    return services.settings.save(settings);
}

Result<> correctBmcPassword(const Services &services, const QString &deviceId, const Secret &password) {
    if (password.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No password was given."), Tr::tr("Give the one that the BMC has now.")};
    }
    const QString name = bmcPasswordName(deviceId);
    FLEET_ASSIGN(const Secret held, services.secrets.get(name));
    // Where we never set one, this is the password that it came with, and enrolment must still replace it.
    if (held.isEmpty()) {
        return services.secrets.put({{factoryPasswordName(deviceId), password}});
    }
    // As a pending one, it is tried beside the held one, and takes its place only once a login with it has worked.
    return services.secrets.put({{pendingPasswordName(deviceId), password}, {passwordOrderName(deviceId), {}}});
}

} // namespace fleet
