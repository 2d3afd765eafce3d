#pragma once

#include "app/common/LocalWorkspace.h"
#include "app/hub/HistoryTap.h"
#include "app/hub/TokenRoles.h"
#include "backends/http/WebClient.h"
#include "backends/hub/HubStore.h"
#include "backends/sql/JournalFeed.h"
#include "backends/sql/SiteMirror.h"
#include "models/journal/Replica.h"
#include "models/radar/Chronicle.h"
#include "models/sync/HubSettings.h"
#include "models/views/Snapshot.h"

namespace fleet::hub {

/// A store that is the authority for its consoles. It has no thread and no socket. Any thread may call.
class Hub {
public:
    /// A local value: which file or database the store was, when it was last served.
    static constexpr auto kIdentityKey = "hub/file";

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
    [[nodiscard]] Result<> checkAuthority() const;
    /// Of the hubs that share a store, it is the one that runs the engine, and does all else that must be done once.
    [[nodiscard]] bool isLeading() const;
    [[nodiscard]] bool hasEngine() const { return m_hasEngine; }
    void setHasEngine(bool hasEngine) { m_hasEngine = hasEngine; }
    /// Call it before it is put to work. With no address, hub.yaml must have one.
    Result<> becomeSatellite(const QString &hubUrl);
    /// Switches its engine off until somebody confirms the store.
    Result<> standDown();
    /// Call it after the engine has committed. Returns whether followers have anything new.
    Result<bool> noteChanges();
    Result<> saveCheckpoints();

    /// As the store's own, except that the roles in its settings are those of the tokens.
    [[nodiscard]] const Services &services() const { return m_services; }
    /// The same, less the sites that satellites run.
    [[nodiscard]] const Services &engineServices() const { return m_engineServices; }
    [[nodiscard]] LocalWorkspace &workspace() const { return *m_workspace; }
    [[nodiscard]] const HubSettings &settings() const { return m_settings; }
    [[nodiscard]] const Signer &signer() const { return m_signer; }
    [[nodiscard]] Instant now() const { return m_services.clock.now(); }
    HubStore &store() { return m_store; }
    JournalFeed &feed() { return m_feed; }
    SiteMirror &mirror() { return m_mirror; }
    HistoryTap &tap() { return m_tap; }
    WebClient &web();
    /// Those that have been heard, or have been given a site.
    Result<QList<SatelliteRecord>> satellites();

    Result<Snapshot> snapshot();
    /// Brought up to date with the journal, and its notices published.
    Result<Chronicle> chronicle();
    /// Durable once it returns. `attachments` are by action id.
    Result<> submit(QList<Action> intents, const QHash<QString, QByteArray> &attachments = {});

    /// These rise with the journal and the watch's status, and with the notices.
    [[nodiscard]] qint64 pulse() const { return m_pulse; }
    [[nodiscard]] qint64 lastNotice() const { return m_lastNotice; }

    std::function<void()> wakeEngine = [] {};
    /// Requested when the hub shuts down.
    std::stop_source stopping;

private:
    Result<> load();
    /// Gives each intent for a satellite its site.
    Result<> route(QList<Action> &intents);

    std::unique_ptr<LocalWorkspace> m_workspace;
    HubSettings m_settings;
    HubStore m_store;
    JournalFeed m_feed;
    SiteMirror m_mirror;
    Signer m_signer;
    std::unique_ptr<SettingsSource> m_roles;
    HistoryTap m_tap;
    Services m_services;
    Services m_engineServices;
    std::once_flag m_webMade;
    std::unique_ptr<WebClient> m_web;

    std::mutex m_following;
    Replica m_replica;
    std::mutex m_chronicling;
    std::unique_ptr<Chronicle> m_chronicle;
    Cursor m_chronicled;
    Cursor m_published;
    bool m_wasPublishing = false;
    std::mutex m_signing;
    QHash<QString, ChainHead> m_signedHeads;

    std::atomic<bool> m_isAuthority = false;
    std::atomic<bool> m_hasEngine = false;
    std::mutex m_noting;
    std::pair<Cursor, QByteArray> m_noted;
    std::atomic<qint64> m_pulse = 0;
    std::atomic<qint64> m_lastNotice = 0;
};

} // namespace fleet::hub
