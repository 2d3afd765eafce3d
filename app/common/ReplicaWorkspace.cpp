#include "app/common/ReplicaWorkspace.h"

#include "app/common/SettingsRelay.h"
#include "app/common/SystemAdapters.h"
#include "backends/api/Asker.h"

#include <QDir>

namespace fleet {
namespace {

/// The replica, and through the hub what no journal carries.
class ReplicaStore final : public StoreRelay {
public:
    ReplicaStore(SqlStore &local, HubConnection &hub, Asker &asker)
        : StoreRelay(local), m_local(local), m_hub(hub), m_asker(asker) {}

    Result<> commit(Batch /*batch*/) override {
        return Error{ErrorKind::Usage, Tr::tr("Only the hub's engine does that."), {}};
    }

    Result<QList<Event>> history(const QString &deviceId, int limit) override {
        FLEET_ASSIGN(QList<Event> events, m_local.history(deviceId, limit));
        FLEET_ASSIGN(const LinkRecord link, m_hub.tables().link());
        if (link.hasSnapshot && events.size() < limit) {
            FLEET_ASSIGN(HubAnswer older, m_asker.askOrRecall({Topic::History, {deviceId}}));
            const Event oldest = events.value(events.size() - 1);
            older.events.removeIf([&oldest](const Event &event) {
                return event.siteId == oldest.siteId && event.sequence >= oldest.sequence;
            });
            events += older.events;
        }
        return events.mid(0, limit);
    }

    Result<> enqueue(const QList<Action> &intents, const QByteArray &attachment) override {
        FLEET_TRY(m_hub.tables().enqueue(intents, attachment, Moment::now()));
        return m_hub.reread();
    }

    Result<QByteArray> localValue(const QString &key) override {
        if (!isSharedValue(key)) {
            return m_local.localValue(key);
        }
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({.topic = Topic::Value, .key = key}));
        return QByteArray::fromBase64(answer.text.toLatin1());
    }

private:
    SqlStore &m_local;
    HubConnection &m_hub;
    Asker &m_asker;
};

/// Passwords go to the hub, and none comes back.
class HubSecrets final : public SecretStore {
public:
    explicit HubSecrets(HubConnection &hub) : m_hub(hub) {}

    Result<Secret> get(const QString & /*name*/) override { return unavailable(); }
    Result<Secret> resolve(const QString & /*reference*/) override { return unavailable(); }
    Result<> put(const QMap<QString, Secret> &secrets) override {
        QJsonObject named;
        for (auto secret = secrets.begin(); secret != secrets.end(); ++secret) {
            named.insert(secret.key(), secret->reveal());
        }
        FLEET_TRY(m_hub.call("PUT", "/v1/sync/secrets", {{"secrets", named}}, {}));
        return {};
    }

    static Error unavailable() {
        return {ErrorKind::Refused, Tr::tr("The hub's passwords and keys stay on the hub."),
                Tr::tr("Use fleetctl on the hub's own machine.")};
    }

private:
    HubConnection &m_hub;
};

/// A copy of the hub's files, which only the hub changes.
class HubSettingsSource final : public SettingsRelay {
public:
    HubSettingsSource(SettingsSource &copy, HubConnection &hub) : SettingsRelay(copy), m_hub(hub) {}

    Result<> save(const Settings &settings) override {
        return send("settings", QString::fromUtf8(settingsYaml(settings)));
    }
    Result<> saveRules(const QString &siteText) override { return send("rules", siteText); }

private:
    Result<> send(const QString &name, const QString &text) {
        FLEET_ASSIGN(const QJsonObject files, m_hub.call("PUT", "/v1/sync/" + name, {{"text", text}}, {}));
        return m_hub.takeFiles(files);
    }

    HubConnection &m_hub;
};

/// Schedulers are asked through the hub. SSH has none of its secrets.
class HubHosts final : public HostConnector {
public:
    HubHosts(Asker &asker, SecretStore &secrets, const QString &folder)
        : m_asker(asker), m_own(secrets, folder, systemClock()) {}

    Ssh &ssh() override { return m_own.ssh(); }
    std::shared_ptr<Scheduler> scheduler(const SchedulerSetting &setting, const SshSettings & /*ssh*/) override {
        return makeRemoteScheduler(m_asker, setting.name);
    }
    std::shared_ptr<JobRunner> jobs(const SchedulerSetting *setting, const SshSettings &ssh) override {
        return m_own.jobs(setting, ssh);
    }

private:
    Asker &m_asker;
    HostAdapters m_own;
};

/// Only the hub has their secrets.
class HubSystems final : public SystemAdapters {
public:
    HubSystems(Asker &asker, SecretStore &secrets, SettingsSource &settings, const QString &folder)
        : SystemAdapters(secrets, settings, folder, systemClock()), m_asker(asker) {}

    [[nodiscard]] bool isRelayed() const override { return true; }
    Result<QString> describe(const Settings & /*settings*/, const SystemSetting &system, Stop stop) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.ask({.topic = Topic::System, .key = system.name}, stop));
        return answer.text;
    }

private:
    Asker &m_asker;
};

class ReplicaWorkspace final : public LocalWorkspace {
public:
    ReplicaWorkspace(const QString &path, std::unique_ptr<SqlStore> store)
        : LocalWorkspace(path, std::move(store), systemClock(), {}),
          m_hub(std::make_unique<HubConnection>(path, secrets())), m_asker(*m_hub),
          m_store(database(), *m_hub, m_asker), m_secrets(*m_hub), m_copy(m_hub->filesFolder() + "/site.yaml"),
          m_settings(m_copy, *m_hub), m_hosts(m_asker, m_secrets, path),
          m_systems(m_asker, m_secrets, m_settings, path), m_history(makeRemoteHistory(m_asker)),
          m_services{m_store,
                     m_secrets,
                     LocalWorkspace::services().bmcs,
                     m_settings,
                     *m_hub,
                     m_hosts,
                     *m_history,
                     LocalWorkspace::services().sources,
                     LocalWorkspace::services().notary,
                     m_systems} {}

    [[nodiscard]] HubConnection *hub() const override { return m_hub.get(); }
    [[nodiscard]] const Services &services() const override { return m_services; }
    /// Empty until the hub has said who we are.
    [[nodiscard]] QString actor() const override { return m_hub->status().me.name; }
    Result<bool> isAtHome() override { return true; }
    Result<> confirmHome() override {
        return Error{ErrorKind::Usage, Tr::tr("This store is a replica, and only its hub runs an engine."), {}};
    }

    Result<> submit(const QList<Action> &intents) override { return m_store.enqueue(intents, {}); }

    Result<QList<Action>> decide(const QList<Action> &intents, const QByteArray &attachment) override {
        QList<Action> decided = intents;
        QList<Action> forHub;
        for (Action &intent : decided) {
            using enum ActionKind;
            if (intent.kind == RevealPassword || intent.kind == RunCommand || intent.kind == TrustHostKey) {
                return HubSecrets::unavailable();
            }
            FLEET_ASSIGN(const bool isWithdrawn,
                         intent.kind == Cancel ? m_hub->tables().withdraw(intent.argument, actor()) : false);
            if (isWithdrawn) {
                intent.status = ActionStatus::Done;
            } else {
                forHub.append(intent);
            }
        }
        FLEET_TRY(m_store.enqueue(forHub, attachment));
        const Instant deadline = systemClock().now() + kDecisionPatience;
        for (Action &action : decided) {
            while (action.status == ActionStatus::Queued) {
                FLEET_ASSIGN(const QByteArray stored, m_store.record(Action::kRecordKind, action.id));
                if (!stored.isEmpty()) {
                    action = json::decodeBytes<Action>(stored);
                    break;
                }
                if (m_hub->isApart() || systemClock().now() > deadline || !m_hub->sync({})) {
                    break;
                }
                systemClock().sleep(20ms, {});
            }
        }
        return decided;
    }

private:
    std::unique_ptr<HubConnection> m_hub;
    Asker m_asker;
    ReplicaStore m_store;
    HubSecrets m_secrets;
    SettingsFile m_copy;
    HubSettingsSource m_settings;
    HubHosts m_hosts;
    HubSystems m_systems;
    std::unique_ptr<History> m_history;
    Services m_services;
};

} // namespace

Result<std::unique_ptr<LocalWorkspace>> openWorkspace(const QString &folder, const HubAddress &address) {
    FLEET_ASSIGN(auto store, LocalWorkspace::openDatabase(folder));
    FLEET_ASSIGN(const QByteArray link, store->localValue(kHubLinkKey));
    FLEET_ASSIGN(const QList<Action> queued, link.isEmpty() ? QList<Action>() : store->outbox());
    const QString path = QDir(folder).canonicalPath();
    // An address that never answered may have been a slip, and does not bind the store.
    if (address.url.isEmpty() && queued.isEmpty() && json::decodeBytes<LinkRecord>(link).last.hubKey.isEmpty()) {
        FLEET_TRY(link.isEmpty() ? Result<>() : store->setLocalValue(kHubLinkKey, {}));
        return std::make_unique<LocalWorkspace>(path, std::move(store), systemClock(), LocalWorkspace::osUser());
    }
    auto workspace = std::make_unique<ReplicaWorkspace>(path, std::move(store));
    FLEET_TRY(workspace->hub()->open(address));
    return std::unique_ptr<LocalWorkspace>(std::move(workspace));
}

} // namespace fleet
