#pragma once

#include "app/common/BmcAdapters.h"
#include "app/common/EngineStore.h"
#include "app/common/HostAdapters.h"
#include "backends/secrets/SealedSecrets.h"
#include "backends/secrets/SodiumNotary.h"
#include "backends/sql/SqlStore.h"
#include "backends/yaml/SettingsFile.h"
#include "models/engine/EngineLoop.h"
#include "models/ports/Workspace.h"
#include <QSysInfo>

namespace fleet {

class SystemAdapters;

/// A store in a folder of this machine: the one place where adapters are wired to ports.
class LocalWorkspace : public Workspace {
public:
    /// How long submit() waits for the engine to decide.
    static constexpr Duration kDecisionPatience = 2min;
    /// `given`, else $FLEET_STORE, else a folder under the user's data folder.
    static QString folderFor(const QString &given);
    /// Creates a store that is missing. Without `actor`, it is the OS user.
    static Result<std::unique_ptr<LocalWorkspace>> open(const QString &folder, Clock &clock = systemClock(),
                                                        const QString &actor = {});
    /// The first half of open().
    static Result<std::unique_ptr<SqlStore>> openDatabase(const QString &folder);
    static QString osUser();
    /// A folder's canonical path, machine and all.
    static QString homeOf(const QString &path) {
        return QString::fromLatin1(QSysInfo::machineUniqueId()) + u':' + path;
    }
    LocalWorkspace(const QString &folder, std::unique_ptr<SqlStore> store, Clock &clock, QString actor);
    ~LocalWorkspace() override;
    Q_DISABLE_COPY_MOVE(LocalWorkspace)

    [[nodiscard]] const Services &services() const override { return m_services; }
    [[nodiscard]] QString folder() const override { return m_folder; }
    [[nodiscard]] QString actor() const override { return m_actor; }
    Result<> submit(const QList<Action> &intents) override;
    Result<QList<Action>> decide(const QList<Action> &intents, const QByteArray &attachment) override;
    Result<Sheet> readSheet(const QString &path) override;
    Result<QByteArray> readBytes(const QString &path, qsizetype maxBytes) override;
    Result<> writeBytes(const QByteArray &bytes, const QString &path) override;
    Result<> writeTable(const QList<QStringList> &rows, ExportFormat format, const QString &path) override;
    Result<> writeArchive(const QMap<QString, QByteArray> &files, const QString &path) override;
    Result<QMap<QString, QByteArray>> readArchive(const QString &path) override;
    Result<QByteArray> workbookOf(const Document &document) override;
    Result<bool> isAtHome() override { return m_store->isAtHome(); }
    Result<> confirmHome() override;

    /// Runs the engine on this thread, as EngineLoop::run() does. Returns false at once if another has the lock.
    Result<bool> tryRunEngine(const std::stop_token &stop, const std::function<bool(const Engine &)> &afterTick,
                              Signals wanted = Signals::Collected);
    SealedSecrets &secrets() { return m_secrets; }
    [[nodiscard]] SqlStore &database() const { return *m_store; }
    /// As services(), less the sites that satellites run.
    [[nodiscard]] const Services &engineServices() const { return m_engineServices; }

private:
    Result<> requireHome();
    /// Returns false if another has the lock.
    Result<bool> tryWithEngine(const std::function<Result<>(Engine &)> &work);

    QString m_folder;
    QString m_actor;
    std::unique_ptr<SqlStore> m_store;
    SealedSecrets m_secrets;
    SodiumNotary m_notary;
    SettingsFile m_settings;
    std::unique_ptr<SystemAdapters> m_systems;
    BmcAdapters m_bmcs;
    HostAdapters m_hosts;
    std::unique_ptr<History> m_history;
    std::unique_ptr<SignalSources> m_sources;
    Services m_services;
    EngineStore m_engineStore;
    Services m_engineServices;
    EngineLoop m_loop;
};

} // namespace fleet
