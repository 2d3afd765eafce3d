#pragma once

#include "backends/redfish/Session.h"

#include <QSet>

#include <mutex>

namespace fleet::redfish {

/// What has been learnt about kinds of firmware, shared by all connections.
class FirmwareHabits {
public:
    bool refusesIfMatch(const QString &firmware);
    void setRefusesIfMatch(const QString &firmware, bool refuses);

private:
    std::mutex m_mutex;
    QSet<QString> m_refusingIfMatch;
};

enum class Await {
    End,
    /// For a task that is meant to stay pending, such as one that waits for a reset.
    Start,
    Nothing,
};

/// Writes, with the ETags and tasks that go with them. Success means accepted: the caller reads back.
class Patcher {
public:
    Patcher(Session &session, FirmwareHabits &habits, QString firmware)
        : m_session(session), m_habits(habits), m_firmware(std::move(firmware)) {}

    /// `current` is a fresh reading of the resource.
    Result<> patch(Resource current, const QJsonObject &changes, Await await, Stop stop);
    Result<> post(const QString &uri, const QJsonObject &body, Await await, Stop stop);

private:
    Result<> conclude(const HttpRequest &request, const HttpResponse &response, Await await, Stop stop);

    Session &m_session;
    FirmwareHabits &m_habits;
    QString m_firmware;
};

} // namespace fleet::redfish
