#pragma once

#include "models/base/Result.h"
#include "models/base/Secret.h"

namespace fleet {

/// Secrets, encrypted at rest. Every call blocks, may come from any thread, and is durable once it returns.
class SecretStore {
public:
    virtual ~SecretStore() = default;

    /// Empty if there is none.
    virtual Result<Secret> get(const QString &name) = 0;
    /// Sets all or none. An empty secret removes its name.
    virtual Result<> put(const QMap<QString, Secret> &secrets) = 0;
    /// Follows `env:NAME`, `file:PATH`, `store:NAME`, `vault:PATH#FIELD` or `op://VAULT/ITEM/FIELD`.
    /// A missing secret is an error.
    virtual Result<Secret> resolve(const QString &reference) = 0;
};

/// The password that we set on a device's BMC; with `user`, that of an account that we added.
inline QString bmcPasswordName(const QString &deviceId, const QString &user = {}) {
    return "bmc/" + deviceId + (user.isEmpty() ? QString() : "/account/" + user);
}

/// The password that a machine came with, by whatever is known of it: its device's id, its serial or its address.
inline QString factoryPasswordName(const QString &machine) {
    return "factory/" + machine.toUpper();
}

} // namespace fleet
