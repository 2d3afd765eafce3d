#pragma once

#include "app/sim/bmc/Tree.h"
#include "app/sim/server/HttpServer.h"

#include <QUrlQuery>

namespace fleet::sim {

/// How one firmware departs from the next. Each is something that a real BMC is reported to do.
struct Quirks {
    enum class IfMatch { Optional, Required, Refused };
    enum class Expand { AsAdvertised, DropsFields, Ignored, Rejected };

    IfMatch ifMatch = IfMatch::Optional;
    Expand expand = Expand::AsAdvertised;
    int pageSize = 0; ///< 0 for no paging.
    int sessionLimit = 8;
    Duration sessionTimeout = 30s;
    int lockoutThreshold = 3;
    bool mustChangePassword = false;
    bool endsSessionsWithPassword = false;
    /// BIOS changes need an apply time, and answer with a task that stays pending until the reset.
    bool usesJobs = false;
    bool hasFixedAccountSlots = false;
    bool hasReadOnlyProtocolHostName = false;
    bool forgetsBootModeIfOmitted = false;
    bool needsRestartAfterUpdate = false;
    bool failsUpdates = false;
    Duration latency{};
    Duration bootTime = 1500ms;
};

/// A Redfish service over a tree of resources, generated or captured. It keeps sessions, locks accounts, boots, and
/// applies BIOS settings at a reset. It is used on one thread.
class SimulatedBmc {
public:
    using EffectSink = std::function<void(const QString &effect)>;

    SimulatedBmc(Tree resources, const Quirks &habits, const QString &user, QString password, const Clock &clock,
                 EffectSink onEffect);

    Response handle(const Request &request);

    [[nodiscard]] qsizetype openSessions() const { return m_sessions.size(); }
    [[nodiscard]] bool isLockedOut() const { return m_failedLogins >= quirks.lockoutThreshold; }
    [[nodiscard]] const QString &password() const { return m_password; }
    [[nodiscard]] const QString &hostUri() const { return m_hostUri; }
    void dropSessions() { m_sessions.clear(); }

    Tree tree;
    Quirks quirks;

private:
    struct OpenSession {
        QString uri;
        Instant usedAt;
    };

    // SimulatedBmc.cpp
    Response route(const Request &request, const QString &path, const QUrlQuery &query);
    Response login(const QJsonObject &body);
    Response logout(const QString &path);
    bool checkPassword(const QString &user, const QString &password);
    bool isAuthenticated(const Request &request);
    [[nodiscard]] Response read(const QString &path, const QUrlQuery &query) const;
    [[nodiscard]] QJsonObject pageOf(const QString &path, int skip) const;
    [[nodiscard]] QByteArray etagOf(const QString &path) const;

    // BmcEvents.cpp
    /// Each entry that the manager's log gains, as a server-sent event.
    [[nodiscard]] Response eventStream() const;

    // BmcWrites.cpp
    Response patch(const Request &request, const QString &path, const QJsonObject &body);
    Response patchAccount(const QString &path, QJsonObject body);
    Response patchBios(const QJsonObject &body);
    Response patchSettings(const QString &path, QJsonObject body);
    Response post(const QString &path, QJsonObject body);
    Response reset(const QString &type);
    void finishBoot();

    // BmcUpdates.cpp
    std::optional<Response> postUpdate(const Request &request, const QString &path, const QJsonObject &body);
    Response beginFlash(const QByteArray &header);
    void finishFlash();
    void activate(bool isOfBmc);

    const Clock &m_clock;
    EffectSink m_onEffect;
    QString m_user;
    QString m_password;
    int m_failedLogins = 0;
    int m_nextId = 100;
    QHash<QByteArray, OpenSession> m_sessions;
    std::optional<Instant> m_bootEndsAt;
    std::optional<Instant> m_flashEndsAt;
    QString m_flashTask;
    std::pair<QString, QString> m_flashing; ///< A component and its version.
    QMap<QString, QString> m_flashed;       ///< Written, and not yet running.
    QString m_managerUri;
    QString m_hostUri;
    QString m_biosUri;
    QString m_pendingBiosUri;
    QString m_sessionsUri;
    QString m_accountsUri;
    QString m_accountUri;
};

Response jsonResponse(int status, const QJsonObject &body);
Response errorResponse(int status, const QString &messageName, const QString &text, const QJsonArray &arguments = {});

} // namespace fleet::sim
