#pragma once

#include "backends/http/HttpClient.h"
#include "models/ports/Secrets.h"
#include "models/settings/SystemSettings.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <mutex>

namespace fleet {

/// What all the adapters of one store share. Any thread may use it.
class SystemAccess {
public:
    /// Something that is remembered until a time: a token, a secret, or that a system has asked for quiet.
    struct Kept {
        Secret secret;
        Instant until;
        QJsonObject details;
    };

    SystemAccess(SecretStore &store, Clock &time) : secrets(store), clock(time) {}

    NetworkThread &network();
    /// Empty once its time is over.
    Kept recall(const QString &key);
    void keep(const QString &key, const Kept &kept);
    /// For what only one may do at a time.
    std::unique_lock<std::mutex> takeTurn(const QString &key);

    SecretStore &secrets;
    Clock &clock;

private:
    std::mutex m_mutex;
    std::unique_ptr<NetworkThread> m_network;
    QHash<QString, Kept> m_kept;
    std::map<QString, std::mutex> m_turns;
};

struct JsonReply {
    int status = 0;
    QJsonValue body;
    HttpHeaders headers;

    QJsonValue operator[](QStringView key) const { return body[key]; }
};

/// JSON over HTTP to one system, for one thread. What may pass or be mended meanwhile is an Outage: no answer, an
/// untrusted certificate, 401, 403, 409, 429 and any 5xx. A Retry-After is honoured by every client of that system.
class SystemClient {
public:
    struct Call {
        QByteArray method = "GET";
        QString path; ///< Below that of the system's url.
        QJsonValue body = QJsonValue::Undefined;
        QList<int> accepted; ///< Statuses that the caller will look at itself.
        /// A lost reply is OutcomeUnknown. Otherwise it is an Outage, since the call can be made again.
        bool isOnce = false;
    };

    SystemClient(SystemAccess &shared, SystemSetting setting);

    Result<JsonReply> send(const Call &call, Stop stop);
    Result<JsonReply> get(const QString &path, Stop stop) { return send({.path = path}, stop); }

    /// The system's secret, read anew. It is blanked out of what errors quote.
    Result<QByteArray> secret();
    void hide(const QByteArray &secret) { m_hidden.append(secret); }
    /// With the system's user and secret, if it has a user.
    Result<> useBasicLogin();

    /// For a reply that is no success, or not what its docs promise.
    [[nodiscard]] Error errorOf(const Call &call, const JsonReply &reply) const;
    [[nodiscard]] Error error(ErrorKind kind, const QString &cause, const QString &remedy = {}) const;

    SystemAccess &access;
    const SystemSetting system;
    HttpHeaders headers;

private:
    [[nodiscard]] Result<> checkUrl() const;

    QByteArrayList m_hidden;
    HttpClient m_http;
};

/// Sets the value at a path, making the objects on the way.
void setAt(QJsonObject &object, const QStringList &path, const QJsonValue &value);
/// A string or a number, as text.
QString textOf(const QJsonValue &value);

} // namespace fleet
