#include "app/hub/Uplink.h"

#include "backends/http/Tls.h"
#include "models/sync/Intake.h"

namespace fleet::hub {
namespace {

/// Less is the network's delay rather than a clock's error.
constexpr Duration kClockSlack = 2s;
constexpr qint64 kMostReplyBytes = 256 << 20;
constexpr auto kMemoryKey = "satellite/link";

QMap<QString, std::pair<qint64, QString>> bySite(const QList<Checkpoint> &heads) {
    QMap<QString, std::pair<qint64, QString>> map;
    for (const Checkpoint &head : heads) {
        map.insert(head.siteId, {head.sequence, head.hash});
    }
    return map;
}

} // namespace

struct Uplink::Memory {
    QString era;
    Instant restoredAt;
    Instant inStepAt; ///< The hub had seen our journal up to then.
    QString rules;    ///< These two as the hub last gave them, so that only its changes are followed.
    Instant pausedAt;

    static void fields(auto &self, auto &&field) {
        field("era", self.era);
        field("restored_at", self.restoredAt);
        field("in_step_at", self.inStepAt);
        field("rules", self.rules);
        field("paused_at", self.pausedAt);
    }
};

Result<> Uplink::seek(const QStringList &siteIds, SatelliteReport &report) {
    const auto heads = bySite(m_last.value_or(SatelliteOrders{}).heads);
    FLEET_ASSIGN(Cursor earliest, m_hub.feed().tip());
    FLEET_ASSIGN(const auto ours, m_hub.feed().heads());
    for (const QString &id : siteIds) {
        const auto [sequence, hash] = heads.value(id);
        FLEET_ASSIGN(const std::optional<Cursor> found,
                     sequence == 0 ? std::optional(Cursor{}) : m_hub.feed().find({id, sequence, hash}));
        if (!found) {
            FLEET_ASSIGN(const QList<Checkpoint> ends, m_hub.feed().endsOfEpochs(id));
            report.forks += ends.mid(1); // Only a restore, which begins an epoch, may take events back.
            if (ends.size() < 2) {
                return Error{ErrorKind::Mismatch,
                             Tr::tr("The satellite's events do not continue the hub's copy of its journal."),
                             Tr::tr("If this lasts, run \"fleetctl journal verify\" on both.")};
            }
        } else if (ours[id].sequence > sequence && found->position < earliest.position) {
            earliest = *found;
        }
    }
    m_cursor = report.forks.isEmpty() ? std::optional(earliest) : std::nullopt;
    m_siteIds = siteIds;
    return {};
}

Result<Cursor> Uplink::fill(SatelliteReport &report, const FleetState &fleet) {
    const SatelliteOrders last = m_last.value_or(SatelliteOrders{});
    QStringList siteIds;
    for (const auto &site : fleet.sites) {
        if (last.siteNames.contains(site->name, Qt::CaseInsensitive)) {
            siteIds.append(site->id);
        }
    }
    FLEET_TRY(!m_cursor || siteIds != m_siteIds ? seek(siteIds, report) : Result<>());
    if (!m_cursor) {
        return Cursor{};
    }
    FLEET_ASSIGN(const FeedPage page, m_hub.feed().eventsAfter(*m_cursor, siteIds));
    FLEET_ASSIGN(const Cursor tip, m_hub.feed().tip());
    const auto heads = bySite(last.heads);
    QByteArray lines;
    for (const QByteArray &line : page.payload.split('\n')) {
        const QJsonDocument event = QJsonDocument::fromJson(line);
        if (const QString site = event[u"site"].toString();
            !site.isEmpty() && event[u"sequence"].toInteger() > heads.value(site).first) {
            lines += line + '\n';
        }
    }
    for (auto head = page.heads.begin(); head != page.heads.end(); ++head) {
        if (!head.key().isEmpty() && head->sequence > heads.value(head.key()).first) {
            report.heads.append({head.key(), head->sequence, QString::fromLatin1(head->hash.toHex())});
        }
    }
    report.events = QString::fromLatin1(lines.toBase64());
    report.backlog = page.hasMore ? tip.position - page.cursor.position : 0;
    for (const auto &type : fleet.types) {
        if (!m_sentTypes.contains(type->id)) {
            report.types.append(*type);
        }
    }
    return page.cursor;
}

Result<qint64> Uplink::exchange(Stop stop) {
    m_isInStep = false;
    FLEET_TRY(m_hub.checkAuthority());
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    FLEET_ASSIGN(const QByteArray status, m_hub.services().store.localValue(WatchStatus::kKey));
    SatelliteReport report{.version = QCoreApplication::applicationVersion(),
                           .share = m_hub.settings().satellite.shared(),
                           .companyVersion = m_companyVersion,
                           .replies = m_desk.takeReplies()};
    FLEET_ASSIGN(const Cursor reached, m_last ? fill(report, snapshot.fleet) : Cursor{});
    const bool isWhole = m_last && report.backlog == 0 && report.forks.isEmpty();
    if (isWhole && status != m_sentStatus) {
        report.status = json::decodeBytes<WatchStatus>(status);
    }

    // Until the reply says otherwise, what the hub has is not known.
    const std::optional<SatelliteOrders> before = std::exchange(m_last, {});
    m_cursor.reset();
    report.time = m_hub.now();
    FLEET_ASSIGN(const HttpResponse response,
                 m_transport({"POST", "/v1/satellite/exchange", json::encode(report)}, stop));
    const auto orders = json::decodeBytes<SatelliteOrders>(response.body);
    if (!response.isSuccess() || orders.siteNames.isEmpty()) {
        return problemOf(response);
    }
    m_last = orders;
    const bool isTaken = before && orders.problem.isEmpty() && report.forks.isEmpty() &&
                         bySite(orders.heads) == bySite(before->heads + report.heads);
    m_isInStep = isTaken && isWhole;
    if (isTaken) {
        m_cursor = reached;
        m_sentStatus = report.status ? status : m_sentStatus;
        for (const DeviceType &type : std::as_const(report.types)) {
            m_sentTypes.insert(type.id);
        }
    } else {
        m_sentTypes.clear();
        m_sentStatus.clear();
    }

    // The hub read its clock as it finished, however long the upload took.
    const Duration offset = orders.time - m_hub.now();
    FLEET_TRY(obey(orders, std::chrono::abs(offset) > kClockSlack ? offset : 0ms));
    if (!orders.problem.isEmpty()) {
        return Error{ErrorKind::Rejected, orders.problem, {}};
    }
    return report.backlog;
}

Result<> Uplink::obey(const SatelliteOrders &orders, Duration offset) {
    Store &store = m_hub.services().store;
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    if (std::ranges::any_of(orders.lostSiteIds,
                            [&](const QString &id) { return snapshot.fleet.sites.find(id) != nullptr; })) {
        FLEET_TRY(m_hub.standDown());
        return Error{ErrorKind::Refused,
                     Tr::tr("The hub has taken over this satellite's sites, so its engine is now off."),
                     Tr::tr("Stop it. Its store still has their passwords.")};
    }

    FLEET_ASSIGN(const QByteArray stored, store.localValue(kMemoryKey));
    FLEET_ASSIGN(const QByteArray era, store.localValue(kEraKey));
    auto memory = json::decodeBytes<Memory>(stored);
    if (std::exchange(memory.era, QString::fromUtf8(era)).toUtf8() != era && !stored.isEmpty()) {
        memory.restoredAt = m_hub.now();
    }
    if (orders.company) {
        FLEET_TRY(adopt(*orders.company, memory));
    }
    FLEET_TRY(queue(orders.intents, memory, offset));
    if (m_isInStep && std::chrono::abs(m_hub.now() - memory.inStepAt) > 5s) {
        memory.inStepAt = m_hub.now();
    }
    FLEET_TRY(json::encode(memory) == stored ? Result<>() : store.setLocalValue(kMemoryKey, json::encode(memory)));

    QList<Errand> errands = orders.errands;
    errands.removeIf([this](const Errand &errand) {
        const auto needed = sharingNeededFor(errand.question);
        return !needed || !m_hub.settings().satellite.shared().contains(*needed);
    });
    for (Errand &errand : errands) { // Not of a site that the hub does not know.
        errand.siteNames = errand.siteNames.isEmpty() ? orders.siteNames : errand.siteNames;
    }
    m_desk.begin(errands);
    return {};
}

Result<> Uplink::adopt(const Company &company, Memory &memory) {
    FLEET_TRY(m_hub.store().adopt(company.tokens));
    FLEET_TRY(m_hub.store().put(HubRoles{.roles = company.roles}));
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    for (const Tenant &tenant : company.tenants) {
        if (snapshot.fleet.tenants.value(tenant.id) != tenant) {
            const Action intent =
                makeIntent({.kind = ActionKind::SetTenant, .actor = HubRoles::kActor, .argument = tenant.name}, nullptr,
                           snapshot.now);
            FLEET_TRY(m_hub.submit({intent}, {{intent.id, json::encode(tenant)}}));
        }
    }
    const Automation &wanted = company.automation;
    if (std::exchange(memory.pausedAt, wanted.pausedAt) != wanted.pausedAt &&
        wanted.isPaused() != snapshot.fleet.automation.isPaused()) {
        FLEET_TRY(m_hub.submit({makeIntent(
            {wanted.isPaused() ? ActionKind::PauseAutomation : ActionKind::ResumeAutomation, HubRoles::kActor,
             wanted.isPaused() ? Tr::tr("%1: %2").arg(wanted.pausedBy, wanted.reason)
                               : Tr::tr("Automation has been resumed.")},
            nullptr, snapshot.now)}));
    }
    // Rules that this version cannot read must not keep intents from it.
    if (memory.rules != company.rules && m_hub.services().settings.saveRules(company.rules)) {
        memory.rules = company.rules;
    }
    m_companyVersion = company.version;
    return {};
}

Result<> Uplink::queue(QList<SentIntent> intents, const Memory &memory, Duration offset) {
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    intents.removeIf(
        [&snapshot](const SentIntent &sent) { return snapshot.fleet.actions().find(sent.intent.id) != nullptr; });
    QHash<QString, QByteArray> attachments;
    for (SentIntent &sent : intents) {
        sent.intent.createdAt -= offset;
        sent.intent.expiresAt -= offset;
        sent.knownUntil = std::min(sent.intent.createdAt,
                                   m_isInStep && snapshot.now - memory.inStepAt < 10s ? snapshot.now : memory.inStepAt);
        // It may have been carried out in the past that we have lost.
        sent.doubt = sent.intent.createdAt < memory.restoredAt ? Doubt::Older : Doubt::None;
        if (!sent.attachment.isEmpty()) {
            attachments.insert(sent.intent.id, QByteArray::fromBase64(sent.attachment.toLatin1()));
        }
    }
    const Grant nobody;
    const SecondPerson none;
    return intents.isEmpty()
               ? Result<>()
               : m_hub.submit(Intake(snapshot.fleet, nobody, none, snapshot.now).readmit(intents), attachments);
}

Result<HubTransport> transportToHub(Hub &satellite) {
    const SatelliteSettings &settings = satellite.settings().satellite;
    FLEET_ASSIGN(const QString pin,
                 settings.fingerprint.isEmpty() ? QString() : normalFingerprint(settings.fingerprint));
    FLEET_TRY(satellite.services().secrets.resolve(settings.token));
    struct Link {
        NetworkThread network;
        HttpClient client;
        explicit Link(const HttpPeer &peer) : client(network, peer) {}
    };
    const QUrl url = QUrl(settings.hub).adjusted(QUrl::StripTrailingSlash);
    const auto link = std::make_shared<Link>(HttpPeer{url.adjusted(QUrl::RemovePath), pin, satellite.settings().caFile,
                                                      12s, 1, PeerKind::Service, kMostReplyBytes});
    return HubTransport([&satellite, link, base = url.path() == u"/" ? QString() : url.path(QUrl::FullyEncoded)](
                            HttpRequest request, Stop stop) -> Result<HttpResponse> {
        // Read each time, so that a file can be given a new token.
        FLEET_ASSIGN(const Secret token, satellite.services().secrets.resolve(satellite.settings().satellite.token));
        request.path.prepend(base);
        request.headers = {{"Authorization", "Bearer " + token.reveal().toUtf8().simplified()},
                           {"Content-Type", "application/json"}};
        request.timeout = 12s + std::chrono::seconds(request.body.size() >> 14); // A slow link needs longer.
        return link->client.send(request, stop);
    });
}

} // namespace fleet::hub
