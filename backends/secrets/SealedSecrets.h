#pragma once

#include "backends/secrets/StoreKey.h"
#include "backends/sql/Database.h"
#include "models/ports/Secrets.h"

namespace fleet {

/// Secrets in a file of their own, so that a copy of the fleet's database holds none.
/// Nothing is opened until the first call: reading the inventory never needs the key.
class SealedSecrets final : public SecretStore {
public:
    explicit SealedSecrets(const QString &storeFolder);

    /// Loads the key now. A keychain answers only on the main thread, so call this there before any worker needs it.
    Result<> unlock();
    Result<QStringList> names();
    /// Seals every secret with a new key, which it leaves in `store.key`. The caller holds the engine's lock. Programs
    /// that have the old key can then neither read nor write until they are restarted.
    Result<> replaceKey();

    Result<Secret> get(const QString &name) override;
    Result<> put(const QMap<QString, Secret> &secrets) override;
    Result<Secret> resolve(const QString &reference) override;

private:
    QString m_folder;
    sql::Database m_database;
    std::mutex m_unlocking;
    QByteArray m_key;
};

} // namespace fleet
