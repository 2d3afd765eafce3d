#include "app/hub/Hub.h"

#include "app/hub/Bookmark.h"
#include "backends/files/Files.h"
#include "backends/yaml/HubFile.h"
#include "models/base/Text.h"
#include "models/sync/Intake.h"

#include <QFileInfo>

#include "backends/sql/EngineLock.h"
#include <sys/stat.h>

namespace fleet::hub {
namespace {

/// In a shared store: a copy of checkpoints.json, for a hub that has none yet.
const QString kCheckpointsKey = QStringLiteral("hub/checkpoints");
const QString kChronicler = QStringLiteral("chronicle");

/// A copy that is put in a file's place is another file.
QByteArray identityOf(const SqlStore &store) {
    if (store.isShared()) {
        return store.home().toUtf8();
    }
    const QString &path = store.path();
    struct stat status{};
    stat(QFile::encodeName(path).constData(), &status);
    const QDateTime born = QFileInfo(path).birthTime();
    return QByteArray::number(status.st_ino) + '@' + QByteArray::number(born.isValid() ? born.toMSecsSinceEpoch() : 0);
}

Services withPorts(const Services &base, SettingsSource &settings, History &history) {
    return {base.store, base.secrets, base.bmcs,    settings,    base.clock,
            base.hosts, history,      base.sources, base.notary, base.systems};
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
      m_feed(m_workspace->database().path()), m_mirror(m_workspace->database().path()),
      m_roles(std::make_unique<TokenRoles>(m_workspace->services().settings, m_store, m_settings)),
      m_tap(m_workspace->services().history), m_services(withPorts(m_workspace->services(), *m_roles, m_tap)),
      m_engineServices(withPorts(m_workspace->engineServices(), *m_roles, m_tap)), m_replica(m_services.store) {}

Hub::~Hub() = default;

Result<> Hub::load() {
    FLEET_TRY(m_store.open());
    FLEET_TRY(m_feed.open());
    FLEET_TRY(m_services.settings.load());
    FLEET_TRY(m_mirror.open());
    SqlStore &database = m_workspace->database();
    Result<Signer> signer;
    const auto loadSigner = [&] { signer = Signer::load(m_services.secrets); };
    if (database.isShared()) { // Two hubs that start at once must not each make a key.
        FLEET_TRY(database.exclusively(loadSigner));
    } else {
        loadSigner();
    }
    FLEET_ASSIGN(m_signer, signer);
    FLEET_ASSIGN(const QByteArray shared, database.localValue(kCheckpointsKey));
    // Signing afresh would bless whatever has been done to the journal while no hub ran.
    FLEET_ASSIGN(Checkpoints checkpoints, Checkpoints::load(m_workspace->folder()));
    if (checkpoints.key.isEmpty() && database.isShared() && !shared.isEmpty()) {
        checkpoints = json::decodeBytes<Checkpoints>(shared);
        FLEET_TRY(checkpoints.save(m_workspace->folder()));
    }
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
    SqlStore &database = m_workspace->database();
    FLEET_ASSIGN(const bool isHome, database.isAtHome());
    if (!isHome) {
        return false;
    }
    const QByteArray identity = identityOf(database);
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
    EngineLock lock(m_workspace->database());
    FLEET_ASSIGN(const bool isOurs, lock.tryLock());
    if (!isOurs) {
        return Error{ErrorKind::Usage, Tr::tr("An engine is still running on this store."),
                     Tr::tr("Stop it, and start the hub again.")};
    }
    Ledger ledger(m_engineServices.store, m_services.clock);
    FLEET_TRY(ledger.load());
    for (const auto &known : RecordTable<Site>(ledger.fleet().sites)) {
        if (ledger.fleet().satelliteSites.contains(known->id)) {
            continue;
        }
        Site site = *known;
        site.breakerTrippedAt = ledger.now();
        ledger.begin("site.breaker-tripped", site.id, {}, m_workspace->actor(),
                     Tr::tr("The hub was restored or moved, and may not know all that has been done."));
        ledger.put(site);
    }
    ledger.setLocalValue(kIdentityKey, identityOf(m_workspace->database()));
    return ledger.commit();
}

Result<> Hub::checkAuthority() const {
    if (m_isAuthority) {
        return {};
    }
    return Error{ErrorKind::Busy, Tr::tr("The hub's store has been moved, so its engine is off."),
                 Tr::tr("Its admin confirms it with \"fleetctl store confirm\".")};
}

bool Hub::isLeading() const {
    return m_isAuthority && (!m_workspace->database().isShared() || (m_hasEngine && Fence::check()));
}

Result<> Hub::becomeSatellite(const QString &hubUrl) {
    m_settings.satellite.hub = hubUrl.isEmpty() ? m_settings.satellite.hub : hubUrl;
    if (!isSafeUrl(QUrl(m_settings.satellite.hub))) {
        return Error{ErrorKind::Usage, Tr::tr("A satellite needs its hub's address."),
                     Tr::tr("Give https://HOST:PORT with --hub, or as satellite.hub in hub.yaml.")};
    }
    return {};
}

Result<> Hub::standDown() {
    FLEET_TRY(m_workspace->database().leaveHome());
    m_isAuthority = false;
    return {};
}

Result<QList<SatelliteRecord>> Hub::satellites() {
    FLEET_ASSIGN(QList<SatelliteRecord> records, m_store.all<SatelliteRecord>());
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(m_services.store));
    for (const SatelliteSites::Entry &site : sites.byId) {
        if (std::ranges::find(records, site.satellite, &SatelliteRecord::id) == records.end()) {
            records.append({site.satellite});
        }
    }
    records.removeIf([&sites](const SatelliteRecord &record) {
        return sites.idsOf(record.id).isEmpty() && sites.takenOver.values().contains(record.id);
    });
    return records;
}

Result<bool> Hub::noteChanges() {
    const std::scoped_lock lock(m_noting);
    FLEET_ASSIGN(const Cursor tip, m_feed.tip());
    FLEET_ASSIGN(const QByteArray own, m_services.store.localValue(WatchStatus::kKey));
    FLEET_ASSIGN(const QByteArray others, m_services.store.localValue(SatelliteSites::kKey));
    const QByteArray status = own + others;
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
    const bool publishes = m_workspace->database().isShared() && (isLeading() || !m_isAuthority);
    FLEET_TRY(publishes ? m_services.store.setLocalValue(kCheckpointsKey, json::encode(checkpoints)) : Result<>());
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
    // A hub that stands by follows the journal in memory, and starts from what is published when it comes to lead.
    const bool publishes = !m_workspace->database().isShared() || isLeading();
    if (std::exchange(m_wasPublishing, publishes) != publishes || !m_chronicle) {
        m_chronicle.reset();
        FLEET_ASSIGN(const QList<Bookmark> bookmarks, m_store.all<Bookmark>(kChronicler));
        FLEET_ASSIGN(const QList<Told> told, m_store.all<Told>());
        FLEET_ASSIGN(const QList<Bookmark> since, m_store.all<Bookmark>(kChronicler));
        if (since.value(0).cursor != bookmarks.value(0).cursor) {
            return Error{ErrorKind::Busy, Tr::tr("The hub cannot answer just now."), Tr::tr("Try again later.")};
        }
        m_chronicle = std::make_unique<Chronicle>(told);
        m_chronicled = m_published = bookmarks.value(0).cursor;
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
        if (publishes && (!news.changes.isEmpty() || page.isDiverged)) {
            news.changes.append(StoredRecord::of(Bookmark{kChronicler, page.cursor}));
            if (const auto published =
                    m_store.publish(news.notices, news.changes, StoredRecord::of(Bookmark{kChronicler, m_published}));
                !published) {
                m_chronicle.reset(); // It is ahead of the store.
                return published.error();
            }
            m_published = page.cursor;
        }
        m_chronicled = page.cursor;
        hasMore = page.hasMore;
    }
    FLEET_ASSIGN(m_lastNotice, m_store.lastSequence());
    return *m_chronicle;
}

Result<> Hub::route(QList<Action> &intents) {
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(m_services.store));
    if (sites.byId.isEmpty()) {
        return {};
    }
    FLEET_ASSIGN(const Snapshot known, snapshot());
    QHash<QString, QString> sitesOfBatch;
    for (Action &intent : intents) {
        if (intent.siteId.isEmpty() && intent.isOpen()) {
            const bool isAboutAction = intent.kind == ActionKind::Cancel || intent.kind == ActionKind::Approve;
            const QString siteId =
                isAboutAction ? sitesOfBatch.value(intent.argument, known.fleet.actions().value(intent.argument).siteId)
                              : known.fleet.incidents().value(intent.incidentId).siteId;
            intent.siteId = sites.byId.contains(siteId) ? siteId : QString();
        } else if (!intent.isOpen() && sites.byId.contains(intent.siteId)) {
            intent.siteId
                .clear(); // Our own engine journals the refusal, so its author need not wait for the satellite.
        }
        sitesOfBatch.insert(intent.id, intent.siteId);
    }
    return {};
}

Result<> Hub::submit(QList<Action> intents, const QHash<QString, QByteArray> &attachments) {
    FLEET_TRY(checkAuthority());
    FLEET_TRY(route(intents));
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
