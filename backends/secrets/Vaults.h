#pragma once

#include "backends/http/SystemClient.h"

// Secret stores that are somebody else's.
namespace fleet {

/// HashiCorp Vault's KV version 2. With a user it signs in by AppRole, as that role id; otherwise its secret is a
/// token.
class Vault {
public:
    Vault(SystemAccess &access, const SystemSetting &system) : m_client(access, system) {}

    Result<QString> describe(Stop stop);
    /// Of `PATH#FIELD`. With no field, `password`.
    Result<Secret> read(const QString &reference, Stop stop);
    Result<> write(const QString &path, const Credential &credential, Stop stop);

private:
    Result<> signIn(Stop stop);
    Result<> logIn(const QByteArray &secretId, Stop stop);
    Result<JsonReply> send(SystemClient::Call call, Stop stop);
    void keepToken(const QJsonValue &auth);

    SystemClient m_client;
    QString m_tokenKey; ///< Set by signIn(). Another secret id does not find this one's token.
};

/// 1Password's Connect server; or with no url, for reading only, the program `op` with a service account's token.
class OnePassword {
public:
    OnePassword(SystemAccess &access, const SystemSetting &system) : m_client(access, system) {}

    Result<QString> describe(Stop stop);
    /// Of `op://VAULT/ITEM[/SECTION]/FIELD`. It is remembered for five minutes, since reads are rationed.
    Result<Secret> read(const QString &reference, Stop stop);
    Result<> write(const QString &vault, const QString &title, const Credential &credential, Stop stop);

private:
    Result<JsonReply> send(const SystemClient::Call &call, Stop stop);
    /// The id of the one entry of a list that has this name or id. Empty if none has.
    Result<QString> idIn(const QString &path, const QString &key, const QString &name, Stop stop);
    Result<Secret> readItem(const QStringList &parts, Stop stop);
    Result<QString> runOp(const QStringList &arguments, Stop stop);

    SystemClient m_client;
};

} // namespace fleet
