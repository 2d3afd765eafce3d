#pragma once

#include "app/common/LocalWorkspace.h"
#include "backends/http/WebClient.h"
#include "backends/hub/HubStore.h"
#include "backends/sqlite/JournalFeed.h"
#include "models/journal/Replica.h"
#include "models/radar/Chronicle.h"
#include "models/sync/HubSettings.h"
#include "models/views/Snapshot.h"

namespace fleet::hub {

/// A store that is the authority for its consoles. It has no thread and no socket. Any thread may call.
class Hub {
public:
    static Result<std::unique_ptr<Hub>> open(const QString &folder, Clock &clock = systemClock());
    Hub(std::unique_ptr<LocalWorkspace> workspace, HubSettings settings);
    ~Hub();
    Q_DISABLE_COPY_MOVE(Hub)

    /// Call it before the engine starts. It recovers a store that has been put back from a copy. Returns false while
    /// the store has moved and nobody has confirmed it.
    Result<bool> becomeAuthority();
    /// Opens a new era: unfinished actions end, and every breaker trips.
    Result<> recover();
    [[nodiscard]] bool isAuthority() const { return m_isAuthority; }
    /// Call it after the engine has committed. Returns whether followers have anything new.
    Result<bool> noteChanges();
    Result<> saveCheckpoints();

    /// As the store's own, except that the roles in its settings are those of the tokens.
    [[nodiscard]] const Services &services() const { return m_services; }
    [[nodiscard]] LocalWorkspace &workspace() const { return *m_workspace; }
    [[nodiscard]] const HubSettings &settings() const { return m_settings; }
    [[nodiscard]] const Signer &signer() const { return m_signer; }
    [[nodiscard]] Instant now() const { return m_services.clock.now(); }
    HubStore &store() { return m_store; }
    JournalFeed &feed() { return m_feed; }
    WebClient &web();

    Result<Snapshot> snapshot();
    /// Brought up to date with the journal, and its notices published.
    Result<Chronicle> chronicle();
    /// Durable once it returns. `attachments` are by action id.
    Result<> submit(const QList<Action> &intents, const QHash<QString, QByteArray> &attachments = {});

    /// These rise with the journal and the watch's status, and with the notices.
    [[nodiscard]] qint64 pulse() const { return m_pulse; }
    [[nodiscard]] qint64 lastNotice() const { return m_lastNotice; }

    std::function<void()> wakeEngine = [] {};
    /// Requested when the hub shuts down.
    std::stop_source stopping;

private:
    Result<> load();

    std::unique_ptr<LocalWorkspace> m_workspace;
    HubSettings m_settings;
    HubStore m_store;
    JournalFeed m_feed;
    Signer m_signer;
    std::unique_ptr<SettingsSource> m_roles;
    Services m_services;
    std::once_flag m_webMade;
    std::unique_ptr<WebClient> m_web;

    std::mutex m_following;
    Replica m_replica;
    std::mutex m_chronicling;
    std::unique_ptr<Chronicle> m_chronicle;
    Cursor m_chronicled;
    std::mutex m_signing;
    QHash<QString, ChainHead> m_signedHeads;

    std::atomic<bool> m_isAuthority = false;
    std::pair<Cursor, QByteArray> m_noted;
    std::atomic<qint64> m_pulse = 0;
    std::atomic<qint64> m_lastNotice = 0;
};

} // namespace fleet::hub
