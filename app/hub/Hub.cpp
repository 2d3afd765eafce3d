#include "app/hub/Hub.h"

#include "app/common/SettingsRelay.h"
#include "backends/files/Files.h"
#include "backends/yaml/HubFile.h"
#include "models/base/Text.h"
#include "models/sync/Intake.h"

#include <QFileInfo>

#include <sys/stat.h>

namespace fleet::hub {
namespace {

const QString kIdentityKey = QStringLiteral("hub/file");

/// How far the journal has been read for notices.
struct Bookmark {
    static constexpr const char *kRecordKind = "bookmark";

    QString id = "chronicle";
    Cursor cursor;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("cursor", self.cursor);
    }
};

/// The guards read roles from the settings, and so judge a token's holder as they judge anybody.
class TokenRoles final : public SettingsRelay {
public:
    TokenRoles(SettingsSource &source, HubStore &store, const HubSettings &hub)
        : SettingsRelay(source), m_store(store), m_hub(hub) {}

    Result<SettingsPointer> load() override {
        const std::scoped_lock lock(m_mutex);
        FLEET_ASSIGN(const SettingsPointer file, SettingsRelay::load());
        FLEET_ASSIGN(const qint64 stamp, m_store.changeStamp());
        if (file == m_file && stamp == m_stamp) {
            return m_settings;
        }
        Settings settings = *file;
        if (settings.roles.isEmpty()) {
            settings.roles.insert(LocalWorkspace::osUser(), Role::Admin);
        }
        for (const TicketSetting &system : m_hub.tickets) {
            settings.roles.insert("ticket:" + system.name, Role::Operator);
        }
        FLEET_ASSIGN(const QList<Grant> grants, m_store.grants());
        QMultiHash<QString, Instant> revocations;
        for (const Grant &grant : grants) {
            revocations.insert(grant.actor(), grant.revokedAt);
        }
        for (const Grant &grant : grants) {
            // One that has only expired still stands behind the day-long burn-in that it started, until a later token
            // of its name is revoked.
            const bool isOverruled = std::ranges::any_of(revocations.values(grant.actor()),
                                                         [&grant](Instant when) { return grant.expiresAt <= when; });
            if (grant.revokedAt == Instant{} && !isOverruled) {
                settings.roles.insert(grant.actor(), grant.isTenant() ? Role::Operator : grant.role);
            }
        }
        m_file = file;
        m_stamp = stamp;
        if (!m_settings || *m_settings != settings) {
            m_settings = std::make_shared<const Settings>(std::move(settings));
        }
        return m_settings;
    }

private:
    HubStore &m_store;
    const HubSettings &m_hub;
    std::mutex m_mutex;
    SettingsPointer m_file;
    qint64 m_stamp = 0;
    SettingsPointer m_settings;
};

/// A copy that is put in a file's place is another file.
QByteArray identityOf(const QString &path) {
    struct stat status{};
    stat(QFile::encodeName(path).constData(), &status);
    const QDateTime born = QFileInfo(path).birthTime();
    return QByteArray::number(status.st_ino) + '@' + QByteArray::number(born.isValid() ? born.toMSecsSinceEpoch() : 0);
}

Services withSettings(const Services &base, SettingsSource &settings) {
    return {base.store, base.secrets, base.bmcs,    settings,    base.clock,
            base.hosts, base.history, base.sources, base.notary, base.systems};
}

} // namespace

Result<std::unique_ptr<Hub>> Hub::open(const QString &folder, Clock &clock) {
    FLEET_ASSIGN(auto workspace, LocalWorkspace::open(folder, clock));
    FLEET_ASSIGN(const QByteArray link, workspace->database().localValue(kHubLinkKey));
    if (!link.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 is a replica of another hub.").arg(folder),
                     Tr::tr("Choose another with --store.")};
    }
    FLEET_ASSIGN(HubSettings settings, readHubSettings(workspace->folder()));
    auto hub = std::make_unique<Hub>(std::move(workspace), std::move(settings));
    FLEET_TRY(hub->load());
    return hub;
}

Hub::Hub(std::unique_ptr<LocalWorkspace> workspace, HubSettings settings)
    : m_workspace(std::move(workspace)), m_settings(std::move(settings)), m_store(m_workspace->folder()),
      m_feed(m_workspace->database().path()),
      m_roles(std::make_unique<TokenRoles>(m_workspace->services().settings, m_store, m_settings)),
      m_services(withSettings(m_workspace->services(), *m_roles)), m_replica(m_services.store) {}

Hub::~Hub() = default;

Result<> Hub::load() {
    FLEET_TRY(m_store.open());
    FLEET_TRY(m_feed.open());
    FLEET_TRY(m_services.settings.load());
    FLEET_ASSIGN(m_signer, Signer::load(m_services.secrets));
    // Signing afresh would bless whatever has been done to the journal while no hub ran.
    FLEET_ASSIGN(const Checkpoints checkpoints, Checkpoints::load(m_workspace->folder()));
    FLEET_ASSIGN(QString problem, m_feed.check(checkpoints));
    if (!checkpoints.key.isEmpty() && checkpoints.key != m_signer.publicKey()) {
        problem = Tr::tr("checkpoints.json is signed with another key.");
    }
    if (!problem.isEmpty()) {
        return Error{ErrorKind::Storage, Tr::tr("The journal is not the one that this hub signed. %1").arg(problem),
                     Tr::tr("Keep this folder as evidence, and restore a backup with \"fleet-hub restore\".")};
    }
    return {};
}

WebClient &Hub::web() {
    std::call_once(m_webMade, [this] { m_web = std::make_unique<WebClient>(); });
    return *m_web;
}

Result<bool> Hub::becomeAuthority() {
    SqliteStore &database = m_workspace->database();
    FLEET_ASSIGN(const bool isHome, database.isAtHome());
    if (!isHome) {
        return false;
    }
    const QByteArray identity = identityOf(database.path());
    FLEET_ASSIGN(const QByteArray known, database.localValue(kIdentityKey));
    if (known != identity) {
        FLEET_TRY(known.isEmpty() ? database.setLocalValue(kIdentityKey, identity) : recover());
    }
    FLEET_TRY(saveCheckpoints());
    FLEET_TRY(database.setLocalValue(Checkpoints::kKeyName, m_signer.publicKey().toUtf8()));
    m_isAuthority = true;
    return true;
}

Result<> Hub::recover() {
    FLEET_TRY(m_workspace->database().leaveHome());
    // Confirming refuses all that is queued. What only protects may have been acknowledged since, and is kept.
    FLEET_ASSIGN(QList<Action> kept, m_services.store.outbox());
    kept.removeIf([](const Action &intent) { return !isProtective(intent.kind); });
    Batch setAside;
    for (Action &intent : kept) {
        setAside.takenFromOutbox.append(intent.id);
        intent.expiresAt = now() + defaultExpiry(intent.kind);
    }
    FLEET_TRY(m_services.store.commit(setAside));
    FLEET_TRY(m_workspace->confirmHome());
    FLEET_TRY(m_services.store.enqueue(kept, {}));
    const FileLock lock(m_workspace->lockPath());
    if (!lock.tryLock()) {
        return Error{ErrorKind::Usage, Tr::tr("An engine is still running on this store."),
                     Tr::tr("Stop it, and start the hub again.")};
    }
    Ledger ledger(m_services.store, m_services.clock);
    FLEET_TRY(ledger.load());
    for (const auto &known : RecordTable<Site>(ledger.fleet().sites)) {
        Site site = *known;
        site.breakerTrippedAt = ledger.now();
        ledger.begin("site.breaker-tripped", site.id, {}, m_workspace->actor(),
                     Tr::tr("The hub was restored or moved, and may not know all that has been done."));
        ledger.put(site);
    }
    ledger.setLocalValue(kIdentityKey, identityOf(m_workspace->database().path()));
    return ledger.commit();
}

Result<bool> Hub::noteChanges() {
    FLEET_ASSIGN(const Cursor tip, m_feed.tip());
    FLEET_ASSIGN(const QByteArray status, m_services.store.localValue(WatchStatus::kKey));
    const bool hasChanged = std::exchange(m_noted, {tip, status}) != std::pair(tip, status);
    m_pulse += hasChanged ? 1 : 0;
    return hasChanged;
}

Result<> Hub::saveCheckpoints() {
    const std::scoped_lock lock(m_signing);
    FLEET_ASSIGN(const auto heads, m_feed.heads());
    if (heads == m_signedHeads && !heads.isEmpty()) {
        return {};
    }
    Checkpoints checkpoints{.key = m_signer.publicKey()};
    for (const Checkpoint &checkpoint : m_signer.sign(heads)) {
        checkpoints.bySite.insert(checkpoint.siteId, checkpoint);
    }
    FLEET_TRY(checkpoints.save(m_workspace->folder()));
    m_signedHeads = heads;
    return {};
}

Result<Snapshot> Hub::snapshot() {
    FLEET_ASSIGN(const SettingsPointer settings, m_services.settings.load());
    const std::scoped_lock lock(m_following);
    FLEET_TRY(m_replica.catchUp());
    return Snapshot{m_replica.fleet(), settings, now()};
}

Result<Chronicle> Hub::chronicle() {
    const std::scoped_lock lock(m_chronicling);
    if (!m_chronicle) {
        FLEET_ASSIGN(const QList<Told> told, m_store.all<Told>());
        FLEET_ASSIGN(const QList<Bookmark> bookmarks, m_store.all<Bookmark>());
        m_chronicle = std::make_unique<Chronicle>(told);
        m_chronicled = bookmarks.value(0).cursor;
    }
    for (bool hasMore = true; hasMore && !stopping.stop_requested();) {
        FLEET_ASSIGN(FeedPage page, m_feed.eventsAfter(m_chronicled, std::nullopt));
        if (page.isDiverged) { // hub.db is newer than the journal, and has told all that is in it.
            FLEET_ASSIGN(page.cursor, m_feed.tip());
        }
        if (page.cursor == m_chronicled) {
            break;
        }
        FLEET_ASSIGN(const Snapshot names, snapshot());
        Chronicle::News news;
        for (const QByteArray &line : page.payload.split('\n')) {
            m_chronicle->take(QJsonDocument::fromJson(line).object(), names.fleet, news);
        }
        if (!news.changes.isEmpty() || page.isDiverged) {
            news.changes.append(StoredRecord::of(Bookmark{.cursor = page.cursor}));
            if (const auto published = m_store.publish(news.notices, news.changes); !published) {
                m_chronicle.reset(); // It is ahead of the store.
                return published.error();
            }
        }
        m_chronicled = page.cursor;
        hasMore = page.hasMore;
    }
    FLEET_ASSIGN(m_lastNotice, m_store.lastSequence());
    return *m_chronicle;
}

Result<> Hub::submit(const QList<Action> &intents, const QHash<QString, QByteArray> &attachments) {
    if (!m_isAuthority) {
        return Error{ErrorKind::Busy, Tr::tr("The hub's store has been moved, so its engine is off."),
                     Tr::tr("Its admin confirms it with \"fleetctl store confirm\".")};
    }
    // An attachment belongs to the first of those that are queued together.
    for (qsizetype first = 0; first < intents.size();) {
        qsizetype end = first + 1;
        while (end < intents.size() && !attachments.contains(intents[end].id)) {
            ++end;
        }
        FLEET_TRY(m_services.store.enqueue(intents.mid(first, end - first), attachments.value(intents[first].id)));
        first = end;
    }
    wakeEngine();
    return {};
}

} // namespace fleet::hub
