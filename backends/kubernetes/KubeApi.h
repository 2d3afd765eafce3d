#pragma once

#include "backends/http/SchedulerClient.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fleet::kube {

/// Our name as the manager of fields, and in the label of what we create.
constexpr auto kManager = "fleet-console";
constexpr auto kManagedByLabel = "app.kubernetes.io/managed-by";

/// Follows keys through nested objects. What is missing is undefined.
QJsonValue at(const QJsonObject &object, std::initializer_list<const char *> keys);
/// The entry of `status.conditions` with this type, if its status is True. Otherwise empty.
QJsonObject trueCondition(const QJsonObject &object, const char *type);
QString objectName(const QJsonObject &object);
QString uidOf(const QJsonObject &object);
bool isBeingDeleted(const QJsonObject &object);
bool hasFinished(const QJsonObject &pod);

QString nodePath(const QString &node);
QString podsPath(const QString &space);

struct Reply {
    int status = 0;
    QByteArray bytes;
    QJsonObject body;

    [[nodiscard]] bool isSuccess() const { return status >= 200 && status < 300; }
    /// The API server itself says that a named object is not there, which a wrong URL's 404 does not.
    [[nodiscard]] bool isAbsent() const;
    [[nodiscard]] bool isConflict() const { return status == 409; }
    [[nodiscard]] QString message() const;
};

/// The Kubernetes API. Any number of threads may call it.
class Api {
public:
    Api(NetworkThread &network, Clock &clock, SecretStore &secrets, const SchedulerSetting &setting)
        : m_clock(clock), m_client(network, secrets, setting) {}

    /// Any status is a success. A PATCH is a merge patch.
    Result<Reply> send(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop);
    /// Empty if there is no such object.
    Result<QJsonObject> get(const QString &path, Stop stop);
    /// Every page of a collection. `query` narrows it.
    Result<QList<QJsonObject>> list(const QString &path, const QString &query, Stop stop);
    /// The same for a whole cluster's objects: in larger pages, of which one is kept at a time.
    Result<> forEach(const QString &path, const QString &query, const std::function<void(const QJsonObject &)> &take,
                     Stop stop, int pageSize = 500);
    /// Deletes an object and what it owns. One that has gone is no error.
    Result<> remove(const QString &path, Stop stop, QJsonObject options = {});

    /// What a reply that was not the one wanted means.
    [[nodiscard]] Error errorOf(const Reply &reply) const;

    [[nodiscard]] const SchedulerSetting &setting() const { return m_client.setting(); }
    [[nodiscard]] QString title() const { return m_client.title(); }
    [[nodiscard]] Instant now() const { return m_clock.now(); }

private:
    Clock &m_clock;
    SchedulerClient m_client;
};

} // namespace fleet::kube
