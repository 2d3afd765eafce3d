#include "app/common/LocalWorkspace.h"

#include "app/common/SignalAdapters.h"
#include "app/common/SystemAdapters.h"
#include "backends/files/Archive.h"
#include "backends/files/Files.h"
#include "backends/files/InventoryFiles.h"
#include "backends/files/Xlsx.h"
#include "backends/history/HistoryFiles.h"

#include <QDir>
#include <QStandardPaths>

#include "backends/sql/EngineLock.h"
#include "backends/yaml/HubFile.h"
#include <pwd.h>
#include <unistd.h>

namespace fleet {
namespace {

constexpr Duration kDecisionPoll = 15ms;

} // namespace

/// From the system, not from $USER, which anybody can set.
QString LocalWorkspace::osUser() {
    const passwd *entry = getpwuid(geteuid());
    return entry != nullptr ? QString::fromLocal8Bit(entry->pw_name) : QString("uid-%1").arg(geteuid());
}

QString LocalWorkspace::folderFor(const QString &given) {
    for (const QString &folder : {given, qEnvironmentVariable("FLEET_STORE")}) {
        if (!folder.isEmpty()) {
            return folder;
        }
    }
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fleet-console/store";
}

Result<std::unique_ptr<SqlStore>> LocalWorkspace::openDatabase(const QString &folder) {
    if (!QDir().mkpath(folder)) {
        return Error{ErrorKind::Storage, Tr::tr("The store's folder %1 cannot be created.").arg(folder),
                     Tr::tr("Choose another with --store, or check its permissions.")};
    }
    const QString path = QDir(folder).canonicalPath();
    FLEET_ASSIGN(const PostgresSettings postgres, readPostgresSettings(path));
    if (!postgres.url.isEmpty() && QFile::exists(path + "/fleet.db")) {
        return Error{ErrorKind::Usage, Tr::tr("hub.yaml names PostgreSQL, and %1 still has a SQLite store.").arg(path),
                     Tr::tr("Move it with \"fleet-hub move-to-postgres\", or take postgres out of hub.yaml.")};
    }
    return SqlStore::open(path + "/fleet.db", homeOf(path));
}

Result<std::unique_ptr<LocalWorkspace>> LocalWorkspace::open(const QString &folder, Clock &clock,
                                                             const QString &actor) {
    FLEET_ASSIGN(auto store, openDatabase(folder));
    const QString path = QDir(folder).canonicalPath();
    return std::make_unique<LocalWorkspace>(path, std::move(store), clock, actor.isEmpty() ? osUser() : actor);
}

LocalWorkspace::LocalWorkspace(const QString &folder, std::unique_ptr<SqlStore> store, Clock &clock, QString actor)
    : m_folder(folder), m_actor(std::move(actor)), m_store(std::move(store)), m_secrets(folder), m_notary(m_secrets),
      m_settings(folder + "/site.yaml"),
      m_systems(std::make_unique<SystemAdapters>(m_secrets, m_settings, folder, clock)), m_bmcs(clock, &m_secrets),
      m_hosts(m_systems->secrets(), folder, clock), m_history(openHistory(folder + "/history")),
      m_sources(makeSignalSources()), m_services{*m_store, m_systems->secrets(), m_bmcs,     m_settings, clock,
                                                 m_hosts,  *m_history,           *m_sources, m_notary,   *m_systems},
      m_engineStore(*m_store),
      m_engineServices{m_engineStore, m_systems->secrets(), m_bmcs,     m_settings, clock,
                       m_hosts,       *m_history,           *m_sources, m_notary,   *m_systems},
      m_loop(m_engineServices) {}

LocalWorkspace::~LocalWorkspace() = default;

Result<> LocalWorkspace::requireHome() {
    FLEET_ASSIGN(const QByteArray link, m_store->localValue(kHubLinkKey));
    if (!link.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("This store is a replica, and only its hub runs an engine."),
                     Tr::tr("Choose another with --store.")};
    }
    FLEET_ASSIGN(const bool isHome, isAtHome());
    if (!isHome) {
        return storeHasMoved();
    }
    return {};
}

Result<> LocalWorkspace::submit(const QList<Action> &intents) {
    FLEET_TRY(m_store->enqueue(intents, {}));
    m_loop.wake();
    return {};
}

Result<bool> LocalWorkspace::tryWithEngine(const std::function<Result<>(Engine &)> &work) {
    EngineLock lock(*m_store);
    FLEET_ASSIGN(const bool isOurs, lock.tryLock());
    if (!isOurs) {
        return false;
    }
    PoolExecutor executor;
    Engine engine(m_engineServices, executor);
    FLEET_TRY(engine.load());
    FLEET_TRY(work(engine));
    return true;
}

Result<QList<Action>> LocalWorkspace::decide(const QList<Action> &intents, const QByteArray &attachment) {
    FLEET_TRY(requireHome());
    FLEET_TRY(m_settings.load());
    FLEET_TRY(m_store->enqueue(intents, attachment));
    m_loop.wake();
    QStringList ids;
    for (const Action &intent : intents) {
        ids.append(intent.id);
    }

    QList<Action> decided;
    for (const Instant deadline = systemClock().now() + kDecisionPatience; decided.size() < ids.size();) {
        FLEET_ASSIGN(const QByteArray stored, m_store->record(Action::kRecordKind, ids[decided.size()]));
        if (!stored.isEmpty()) {
            decided.append(json::decodeBytes<Action>(stored));
            continue;
        }
        if (systemClock().now() > deadline) {
            return Error{ErrorKind::Storage,
                         Tr::tr("The program that runs this store's engine has not answered in two minutes."),
                         Tr::tr("The request stays queued. Check that program.")};
        }
        FLEET_ASSIGN(const bool wasOurs, tryWithEngine([&ids](Engine &engine) { return engine.settle(ids); }));
        if (!wasOurs) {
            systemClock().sleep(kDecisionPoll, {});
        }
    }
    return decided;
}

Result<bool> LocalWorkspace::tryRunEngine(const std::stop_token &stop,
                                          const std::function<bool(const Engine &)> &afterTick, Signals wanted) {
    FLEET_TRY(requireHome());
    EngineLock lock(*m_store);
    FLEET_ASSIGN(const bool isOurs, lock.tryLock());
    if (!isOurs) {
        return false;
    }
    FLEET_TRY(m_loop.run(stop, [&](const Engine &engine) { return afterTick(engine) && !lock.isLost(); }, wanted));
    return true;
}

Result<> LocalWorkspace::confirmHome() {
    FLEET_ASSIGN(const bool isHome, isAtHome());
    if (isHome) {
        return {};
    }
    // Old intents are ended before the engine is allowed on, so a crash in between cannot let one through.
    FLEET_ASSIGN(const bool wasOurs, tryWithEngine([this](Engine &engine) -> Result<> {
                     FLEET_TRY(engine.abandonOpenActions(m_actor));
                     return m_store->moveHome();
                 }));
    if (!wasOurs) {
        return Error{ErrorKind::Usage, Tr::tr("An engine is still running on this store."),
                     Tr::tr("Stop it, and confirm again.")};
    }
    return {};
}

Result<Sheet> LocalWorkspace::readSheet(const QString &path) {
    return readInventoryFile(path);
}

Result<QByteArray> LocalWorkspace::readBytes(const QString &path, qsizetype maxBytes) {
    return readFile(path, maxBytes);
}

Result<> LocalWorkspace::writeBytes(const QByteArray &bytes, const QString &path) {
    return writeFile(path, bytes);
}

Result<> LocalWorkspace::writeArchive(const QMap<QString, QByteArray> &files, const QString &path) {
    FLEET_ASSIGN(const QByteArray bytes, zipFiles(files));
    return writeFile(path, bytes);
}

Result<QMap<QString, QByteArray>> LocalWorkspace::readArchive(const QString &path) {
    return unzipFile(path);
}

Result<QByteArray> LocalWorkspace::workbookOf(const Document &document) {
    return writeXlsx(document);
}

Result<> LocalWorkspace::writeTable(const QList<QStringList> &rows, ExportFormat format, const QString &path) {
    FLEET_ASSIGN(const QByteArray bytes, encodeTable(rows, format));
    // The mark is what makes Excel read a CSV as UTF-8.
    return writeFile(path, format == ExportFormat::Csv &&
                                   !std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; })
                               ? "\xEF\xBB\xBF" + bytes
                               : bytes);
}

} // namespace fleet
