#include "models/operations/Finder.h"

#include "models/base/Ids.h"
#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Identifiers.h"
#include "models/floor/PartLedger.h"
#include "models/operations/FoldedNames.h"
#include "models/ports/History.h"
#include "models/rules/RuleWords.h"
#include "models/views/ActionText.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace fleet {
namespace {

/// Shorter ends of ids, and shorter serials, would match by chance.
constexpr int kShortestId = 6;

/// Chats and tickets add quotes, a leading # and characters that take no room.
QString unwrapped(const QString &text) {
    static const QRegularExpression kWrapping(R"(\p{Cf}|^[\s\p{Cf}\p{Pi}"'`#]+|[\s\p{Cf}\p{Pf}"'`,;]+$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return text.left(Finder::kMaxLength).remove(kWrapping);
}

/// `address` is `[scheme://]host[:port]`. The text may leave out the port.
bool isAddress(QStringView address, QStringView text) {
    const qsizetype scheme = address.indexOf(u"://");
    const QStringView rest = scheme < 0 ? address : address.sliced(scheme + 3);
    return !text.isEmpty() && rest.startsWith(text, Qt::CaseInsensitive) &&
           (rest.size() == text.size() || rest[text.size()] == u':');
}

/// The text in each spelling that devices keep.
class Spellings {
public:
    Spellings(const QString &text, const Settings &settings)
        : m_text(text), m_mac(normalMac(text)), m_isSerial(isRealSerial(text)), m_loose(Query::anywhere(text)) {
        const auto bmc = normalBmcAddress(text);
        m_address = bmc ? bmc->section("://", 1) : QString();
        const QString domain = u'.' + settings.ssh.domain;
        m_name = domain.size() > 1 && text.endsWith(domain, Qt::CaseInsensitive) ? text.chopped(domain.size()) : text;
    }

    [[nodiscard]] std::optional<MatchedBy> match(const Device &device, const QueryScope &scope) const {
        using enum MatchedBy;
        if (equalsIgnoringCase(device.name, m_text) || equalsIgnoringCase(device.name, m_name)) {
            return Name;
        }
        if (equalsIgnoringCase(device.id, m_text)) {
            return Id;
        }
        if (m_isSerial && equalsIgnoringCase(device.serial, m_text)) {
            return Serial;
        }
        if (m_isSerial && equalsIgnoringCase(device.assetTag, m_text)) {
            return AssetTag;
        }
        if (isAddress(device.bmc.address, m_address)) {
            return BmcAddress;
        }
        if (isAddress(device.hostAddress, m_address)) {
            return HostAddress;
        }
        if (m_mac && (device.bmc.mac == *m_mac || device.observed.macs.contains(*m_mac) ||
                      std::ranges::find(device.ports, *m_mac, &Port::mac) != device.ports.end())) {
            return Mac;
        }
        return m_loose.matches(device, scope) ? std::optional(Text) : std::nullopt;
    }

private:
    QString m_text;
    std::optional<QString> m_mac;
    bool m_isSerial;
    Query m_loose;
    QString m_address;
    QString m_name;
};

QList<Match> exactFirst(QList<Match> matches) {
    std::ranges::stable_partition(matches, &Match::isExact);
    return matches;
}

} // namespace

std::span<const EnumEntry<MatchKind>> entriesOf(MatchKind /*tag*/) {
    static constexpr EnumEntry<MatchKind> kEntries[] = {
        {MatchKind::Device, "node"},       {MatchKind::Rack, "rack"},     {MatchKind::Job, "job"},
        {MatchKind::Incident, "incident"}, {MatchKind::Action, "action"},
    };
    return kEntries;
}

std::span<const EnumEntry<MatchedBy>> entriesOf(MatchedBy /*tag*/) {
    using enum MatchedBy;
    static constexpr EnumEntry<MatchedBy> kEntries[] = {
        {Name, "name", QT_TRANSLATE_NOOP("Fleet", "Name")},
        {Id, "id", QT_TRANSLATE_NOOP("Fleet", "Id")},
        {Serial, "serial", QT_TRANSLATE_NOOP("Fleet", "Serial")},
        {AssetTag, "asset-tag", QT_TRANSLATE_NOOP("Fleet", "Asset tag")},
        {BmcAddress, "bmc-address", QT_TRANSLATE_NOOP("Fleet", "BMC address")},
        {HostAddress, "host-address", QT_TRANSLATE_NOOP("Fleet", "Host address")},
        {Mac, "mac", QT_TRANSLATE_NOOP("Fleet", "MAC")},
        {Part, "part", QT_TRANSLATE_NOOP("Fleet", "Part")},
        {Text, "text", QT_TRANSLATE_NOOP("Fleet", "Contains it")},
    };
    return kEntries;
}

Finder::Finder(Snapshot snapshot, const QString &text) : m_snapshot(std::move(snapshot)), m_text(unwrapped(text)) {}

const Match *Finder::sole(const QList<Match> &matches) {
    return matches.size() == 1 || std::ranges::count_if(matches, &Match::isExact) == 1 ? &matches.front() : nullptr;
}

Match Finder::deviceMatch(const Device &device, MatchedBy by) const {
    return {.by = by,
            .id = device.id,
            .title = device.label(),
            .where = m_snapshot.fleet.whereIs(device),
            .detail = joinFilled({device.serial, device.tenant}, " · "),
            .deviceIds = {device.id}};
}

QString Finder::whereAre(const QStringList &deviceIds) const {
    const FleetState &fleet = m_snapshot.fleet;
    if (deviceIds.size() <= 1) {
        return fleet.whereIs(fleet.devices().value(deviceIds.value(0)));
    }
    QStringList sites;
    QStringList racks;
    for (const QString &id : deviceIds) {
        sites.append(fleet.siteOf(fleet.devices().value(id)).name);
        racks.append(fleet.rackOf(fleet.devices().value(id)).name);
    }
    sites.removeDuplicates();
    racks.removeAll(QString());
    return joinFilled({joinFilled(sites, ", "), foldedNames(racks),
                       Tr::tr("%n node(s)", nullptr, static_cast<int>(deviceIds.size()))},
                      ", ");
}

QList<Match> Finder::devices() const {
    const QueryScope scope = m_snapshot.scope();
    const Spellings spellings(m_text, *m_snapshot.settings);
    QList<Match> found;
    int room = kMaxLoose;
    for (const auto &device : scope.fleet.devices()) {
        if (const auto by = spellings.match(*device, scope); by && (by != MatchedBy::Text || room-- > 0)) {
            found.append(deviceMatch(*device, *by));
        }
    }
    return found;
}

QList<Match> Finder::inFleet() const {
    if (m_text.isEmpty()) {
        return {};
    }
    const FleetState &fleet = m_snapshot.fleet;
    QList<Match> found;
    int room = kMaxLoose;
    for (const auto &rack : fleet.racks) {
        if (const bool isExact = equalsIgnoringCase(rack->name, m_text);
            isExact || (rack->name.contains(m_text, Qt::CaseInsensitive) && room-- > 0)) {
            found.append({MatchKind::Rack, isExact ? MatchedBy::Name : MatchedBy::Text, rack->id,
                          Tr::tr("Rack %1").arg(rack->name),
                          joinFilled({fleet.sites.value(rack->siteId).name, rack->location}, ", ")});
        }
    }
    found += devices();

    const auto isEndOf = [this](const QString &id) {
        return m_text.size() >= kShortestId && id.endsWith(m_text, Qt::CaseInsensitive);
    };
    room = kMaxLoose;
    const auto named = [this](const auto &table) {
        return m_text.size() >= kShortestId ? table.rowsWithIdsContaining(m_text) : QList<int>();
    };
    const QList<int> rows = named(fleet.incidents()) + fleet.briefs().incidentsWhere(&IncidentBrief::isOpen);
    for (const int row : std::set(rows.begin(), rows.end())) {
        const auto incident = fleet.incidents().borrow(row);
        const bool isInQueue = incident->isOpen() && incident->parentId.isEmpty();
        if (const bool isExact = isEndOf(incident->id);
            isExact || (isInQueue && ruleWords(incident->title).contains(m_text, Qt::CaseInsensitive) && room-- > 0)) {
            const QStringList ids = fleet.devicesOf(*incident);
            found.append({MatchKind::Incident, isExact ? MatchedBy::Id : MatchedBy::Text, incident->id,
                          ruleWords(incident->title), whereAre(ids),
                          joinFilled({Tr::tr("Incident %1").arg(shortId(incident->id)),
                                      ids.size() == 1 ? fleet.devices().value(ids.front()).label() : QString()},
                                     " · "),
                          ids});
        }
    }
    for (const int row : named(fleet.actions())) {
        if (const auto action = fleet.actions().borrow(row); isEndOf(action->id)) {
            const QStringList ids = action->deviceId.isEmpty() ? QStringList() : QStringList{action->deviceId};
            found.append({MatchKind::Action, MatchedBy::Id, action->id,
                          Tr::tr("%1: %2").arg(labelOf(action->kind), targetText(fleet, *action)), whereAre(ids),
                          Tr::tr("Action %1 · %2").arg(shortId(action->id), action->actor), ids});
        }
    }
    return exactFirst(found);
}

Result<QList<Match>> Finder::jobs(History &history) const {
    static const QRegularExpression kWord(R"(^job[\s#:=]+)", QRegularExpression::CaseInsensitiveOption);
    const QString wanted = QString(m_text).remove(kWord);
    const TelemetrySettings &telemetry = m_snapshot.settings->telemetry;
    const Instant now = m_snapshot.now;
    FLEET_ASSIGN(const QList<JobSighting> sightings, history.jobs(now - telemetry.retention, now + 1h));
    QList<Match> found;
    int room = kMaxLoose;
    for (const JobSighting &job : sightings) {
        const bool isExact = equalsIgnoringCase(job.id, wanted);
        const bool isWanted = isExact || (job.name.contains(wanted, Qt::CaseInsensitive) && room-- > 0);
        if (wanted.isEmpty() || !isWanted) {
            continue;
        }
        const bool hasEnded = now - job.lastSeenAt > std::max<Duration>(3 * telemetry.interval, 3min);
        found.append({MatchKind::Job, isExact ? MatchedBy::Id : MatchedBy::Text, job.id,
                      joinFilled({Tr::tr("Job %1").arg(job.id), job.name}, " · "), whereAre(job.deviceIds),
                      joinFilled({job.user, job.scheduler,
                                  hasEnded ? Tr::tr("last seen %1").arg(ageText(job.lastSeenAt, now))
                                           : Tr::tr("began %1").arg(ageText(job.startedAt, now))},
                                 " · "),
                      job.deviceIds, hasEnded ? std::optional(job.lastSeenAt) : std::nullopt});
    }
    return found;
}

Result<QList<Match>> Finder::watchedParts(History &history) const {
    FLEET_ASSIGN(const QStringList ids, history.devicesWithPart(m_text));
    QList<Match> found;
    for (const QString &id : ids) {
        const Device *device = m_snapshot.fleet.devices().find(id);
        if (device == nullptr) {
            continue;
        }
        FLEET_ASSIGN(const QList<WatchedPart> parts, history.parts(id));
        const auto part = std::ranges::find_if(parts, [this](const WatchedPart &one) {
            return equalsIgnoringCase(one.id, m_text) || equalsIgnoringCase(one.serial, m_text);
        });
        found.append(deviceMatch(*device, MatchedBy::Part));
        found.last().detail = part != parts.end() ? Tr::tr("Has or had %1").arg(part->text()) : Tr::tr("Had this part");
    }
    return found;
}

Result<QList<Match>> Finder::fittedParts(Store &store, const std::stop_token &stop) const {
    const QByteArray needle = m_text.toUtf8().toLower();
    QList<Match> found;
    for (const auto &device : m_snapshot.fleet.devices()) {
        if (stop.stop_requested()) {
            return Error{ErrorKind::Cancelled, Tr::tr("The search was stopped."), {}};
        }
        FLEET_ASSIGN(const QByteArray stored, store.record(Hardware::kRecordKind, device->id));
        if (!stored.toLower().contains(needle)) { // Far cheaper than decoding it.
            continue;
        }
        const auto hardware = json::decodeBytes<Hardware>(stored);
        const auto part = std::ranges::find_if(
            hardware.parts, [this](const Part &one) { return equalsIgnoringCase(one.serial, m_text); });
        if (part != hardware.parts.end()) {
            found.append(deviceMatch(*device, MatchedBy::Part));
            found.last().detail = Tr::tr("%1 in %2, by its BMC").arg(labelOf(part->kind), part->slot);
        }
    }
    return found;
}

Result<QList<Match>> Finder::withHistory(QList<Match> found, const Services &services,
                                         const std::stop_token &stop) const {
    if (m_text.isEmpty()) {
        return found;
    }
    const bool isNamed = std::ranges::any_of(found, &Match::isExact);
    QList<Match> parts;
    if (m_text.size() >= kShortestId && isRealSerial(m_text)) {
        FLEET_ASSIGN(parts, watchedParts(services.history));
        // This reads every device's record of parts, so it is spared when the text is known to be something else.
        FLEET_ASSIGN(const QList<Match> fitted, isNamed ? QList<Match>() : fittedParts(services.store, stop));
        parts = fitted + parts;
        for (const Stay &stay : PartLedger(m_snapshot.fleet).staysOf(m_text)) {
            parts.prepend(deviceMatch(m_snapshot.fleet.devices().value(stay.deviceId), MatchedBy::Part));
            parts.first().detail = (stay.isOpen() ? Tr::tr("Fitted in %1") : Tr::tr("Taken out of %1")).arg(stay.slot);
        }
    }
    for (const Match &part : std::as_const(parts)) {
        const auto same = std::ranges::find(found, part.id, &Match::id);
        if (same == found.end()) {
            found.append(part);
        } else if (!same->isExact()) {
            *same = part;
        }
    }
    FLEET_ASSIGN(const QList<Match> seen, jobs(services.history));
    return exactFirst(found + seen);
}

} // namespace fleet
