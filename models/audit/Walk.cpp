#include "models/audit/Walk.h"

#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/Scans.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

QList<Sighting> lessWithdrawn(QList<Sighting> sightings) {
    QSet<QString> withdrawn;
    for (const Sighting &sighting : std::as_const(sightings)) {
        withdrawn.insert(sighting.withdraws);
    }
    sightings.removeIf([&withdrawn](const Sighting &sighting) { return withdrawn.contains(sighting.id); });
    return sightings;
}

QString nameOfEntry(const Device *device, const Sighting &sighting) {
    if (device != nullptr) {
        return device->label();
    }
    return sighting.scanned.isEmpty() ? labelOf(Presence::Unreadable) : sighting.scanned;
}

Sighting sightingIn(const Action &action) {
    return json::decodeBytes<Sighting>(action.facts.value(fact::kSighting).toUtf8());
}

} // namespace

std::span<const EnumEntry<SightingKind>> entriesOf(SightingKind /*tag*/) {
    using enum SightingKind;
    static constexpr EnumEntry<SightingKind> kEntries[] = {
        {Rack, "rack"}, {Device, "device"}, {Unreadable, "unreadable"}, {Finish, "finish"}, {Withdrawal, "withdrawal"}};
    return kEntries;
}

std::span<const EnumEntry<Presence>> entriesOf(Presence /*tag*/) {
    using enum Presence;
    static constexpr EnumEntry<Presence> kEntries[] = {
        {Found, "found", QT_TRANSLATE_NOOP("Fleet", "Found")},
        {Missing, "missing", QT_TRANSLATE_NOOP("Fleet", "Missing")},
        {Misplaced, "misplaced", QT_TRANSLATE_NOOP("Fleet", "Misplaced")},
        {Unexpected, "unexpected", QT_TRANSLATE_NOOP("Fleet", "Unexpected")},
        {Unreadable, "unreadable", QT_TRANSLATE_NOOP("Fleet", "Unreadable label")},
        {NotYet, "not-yet", QT_TRANSLATE_NOOP("Fleet", "Not yet scanned")}};
    return kEntries;
}

std::span<const EnumEntry<Standing>> entriesOf(Standing /*tag*/) {
    static constexpr EnumEntry<Standing> kEntries[] = {
        {Standing::Agrees, "agrees", QT_TRANSLATE_NOOP("Fleet", "Agrees")},
        {Standing::ChangedSince, "changed-since", QT_TRANSLATE_NOOP("Fleet", "Changed since")},
        {Standing::Conflict, "conflict", QT_TRANSLATE_NOOP("Fleet", "Conflict")}};
    return kEntries;
}

Tone toneOf(Presence presence) {
    static constexpr std::array kTones{Tone::Done,   Tone::Critical, Tone::Warning,
                                       Tone::Active, Tone::Unknown,  Tone::Quiet};
    return kTones.at(static_cast<size_t>(presence));
}

QString placeTextOf(const FleetState &fleet, const QString &rackId, std::optional<double> position) {
    return joinFilled({fleet.racks.value(rackId).name, position ? QString("U%1").arg(*position) : QString()}, " ");
}

Sighting Walk::sightingOf(const FleetState &fleet, const QString &rackId, const QString &text,
                          const QStringList &prefixes) {
    const Scanned scanned = identifyScan(fleet, text, prefixes);
    if (scanned.rack != nullptr) {
        return {.kind = SightingKind::Rack, .rackId = scanned.rack->id, .scanned = scanned.text};
    }
    return {.rackId = rackId,
            .scanned = scanned.text,
            .deviceId = scanned.device != nullptr ? scanned.device->id : QString()};
}

Presence Walk::presenceOf(const FleetState &fleet, const Sighting &sighting) {
    const Device *device = fleet.devices().find(sighting.deviceId);
    if (sighting.kind == SightingKind::Unreadable) {
        return Presence::Unreadable;
    }
    if (device == nullptr || device->lifecycle == Lifecycle::Retired) {
        return Presence::Unexpected;
    }
    return device->place.rackId == sighting.rackId &&
                   (!sighting.position || sighting.position == device->place.position)
               ? Presence::Found
               : Presence::Misplaced;
}

Walk::Walk(const FleetState &fleet, const QList<Sighting> &sightings, bool expectsPlanned) : m_fleet(fleet) {
    QStringList visited;
    QHash<QString, qsizetype> rows;
    QSet<QString> seen;
    for (const Sighting &sighting : lessWithdrawn(sightings)) {
        if (!sighting.rackId.isEmpty() && !visited.contains(sighting.rackId)) {
            visited.append(sighting.rackId);
        }
        if (sighting.kind == SightingKind::Finish) {
            m_finished.insert(sighting.rackId);
        }
        if (sighting.kind != SightingKind::Device && sighting.kind != SightingKind::Unreadable) {
            continue;
        }
        // A second scan in one rack is the same device, and only adds what it says beyond the first.
        const QString key =
            sighting.rackId +
            (sighting.kind == SightingKind::Unreadable
                 ? sighting.id
                 : joinFilled({sighting.deviceId, sighting.scanned.toUpper()}, "\n").section(u'\n', 0, 0));
        const Entry entry{presenceOf(fleet, sighting), fleet.devices().find(sighting.deviceId), sighting};
        seen.insert(sighting.deviceId);
        if (!rows.contains(key)) {
            rows.insert(key, m_entries.size());
            m_entries.append(entry);
        } else if (sighting.position || !sighting.note.isEmpty() || sighting.hasPhoto) {
            m_entries[rows[key]] = entry;
        }
    }
    for (const QString &rackId : std::as_const(visited)) {
        for (const Device *device : fleet.devicesIn(rackId)) {
            if (!seen.contains(device->id) && device->lifecycle != Lifecycle::Retired &&
                (expectsPlanned || device->lifecycle != Lifecycle::Planned)) {
                m_entries.append(
                    {isFinished(rackId) ? Presence::Missing : Presence::NotYet, device, {.rackId = rackId}});
            }
        }
    }
}

int Walk::count(Presence presence, const QString &rackId) const {
    return static_cast<int>(std::ranges::count_if(m_entries, [&](const Entry &entry) {
        return entry.presence == presence && (rackId.isEmpty() || entry.sighting.rackId == rackId);
    }));
}

Section Walk::list(const QString &rackId, bool hidesUnseen) const {
    Section section{"findings",
                    Tr::tr("Findings"),
                    {{"name", Tr::tr("Device"), 122, Identifier},
                     {"result", Tr::tr("Result"), 130},
                     {"serial", Tr::tr("Serial"), 116, Identifier},
                     {"recorded", Tr::tr("Recorded at"), 92},
                     {"found", Tr::tr("Found at"), 88},
                     {"note", Tr::tr("Note")},
                     {"by", Tr::tr("By"), 76},
                     {"at", Tr::tr("When"), 190}},
                    Tr::tr("Scan a rack's label, and then each device in it.")};
    for (const auto &[presence, device, sighting] : m_entries) {
        if ((rackId.isEmpty() || sighting.rackId == rackId) && (!hidesUnseen || presence != Presence::NotYet)) {
            const QString note = joinFilled({sighting.note, sighting.hasPhoto ? Tr::tr("With a photo.") : QString(),
                                             sighting.isTyped ? Tr::tr("Typed, not scanned.") : QString()},
                                            " ");
            section.rows.append(
                {{nameOfEntry(device, sighting), Value::named(presence, toneOf(presence)),
                  device != nullptr ? device->serial : sighting.scanned,
                  device != nullptr ? placeTextOf(m_fleet, device->place.rackId, device->place.position) : QString(),
                  sighting.id.isEmpty() ? QString() : placeTextOf(m_fleet, sighting.rackId, sighting.position), note,
                  sighting.by, Value::time(sighting.at)},
                 device != nullptr ? device->id : QString(),
                 {},
                 sighting.id});
        }
    }
    return section;
}

QList<HandedIn> handedInSightings(const FleetState &fleet) {
    QList<Sighting> sightings;
    TextMap packPlaces;
    for (const Action *action : fleet.floorFacts()) {
        if (action->kind == ActionKind::Sighting && action->facts.contains(fact::kRecordedPlace)) {
            sightings.append(sightingIn(*action));
            packPlaces.insert(sightings.last().id, action->facts.value(fact::kRecordedPlace));
        }
    }
    QList<HandedIn> all;
    for (const Sighting &sighting : lessWithdrawn(sightings)) {
        if (sighting.kind == SightingKind::Rack || sighting.kind == SightingKind::Withdrawal ||
            (sighting.kind == SightingKind::Finish && sighting.deviceId.isEmpty())) {
            continue;
        }
        // The end of a rack that names a device says that it was not there.
        const bool isMissing = sighting.kind == SightingKind::Finish;
        const Device *device = fleet.devices().find(sighting.deviceId);
        const QString place =
            device != nullptr ? placeTextOf(fleet, device->place.rackId, device->place.position) : QString();
        const QString where = placeTextOf(fleet, sighting.rackId, sighting.position);
        Standing standing =
            !isMissing && Walk::presenceOf(fleet, sighting) == Presence::Found ? Standing::Agrees : Standing::Conflict;
        if (device != nullptr && (place != packPlaces.value(sighting.id).trimmed() ||
                                  (isMissing && device->lifecycle == Lifecycle::Retired))) {
            standing = Standing::ChangedSince;
        }
        all.append(
            {sighting.id, sighting.deviceId, nameOfEntry(device, sighting),
             Tr::tr("%1 (%2, %3)")
                 .arg(joinFilled(
                          {(isMissing ? Tr::tr("Not found in %1") : Tr::tr("Seen in %1")).arg(where), sighting.note},
                          ": "),
                      sighting.by, localTimeText(sighting.at)),
             device != nullptr ? Tr::tr("The records have it in %1").arg(place) : Tr::tr("The records do not have it"),
             standing});
    }
    return all;
}

Section handedInList(const FleetState &fleet) {
    Section section{"handed_in",
                    Tr::tr("Handed in"),
                    {{"name", Tr::tr("Device"), 130, Identifier},
                     {"standing", Tr::tr("Result"), 140},
                     {"seen", Tr::tr("The auditor")},
                     {"recorded", Tr::tr("The records, now"), 260}},
                    Tr::tr("No audit has been handed in to this store.")};
    static constexpr std::array kTones{Tone::Done, Tone::Active, Tone::Warning};
    for (const HandedIn &one : handedInSightings(fleet)) {
        section.rows.append({{one.name, Value::named(one.standing, kTones.at(static_cast<size_t>(one.standing))),
                              one.seen, one.recorded},
                             one.deviceId,
                             {},
                             one.id});
    }
    std::ranges::stable_partition(section.rows, [](const Row &row) { return row.values[1].tone != Tone::Done; });
    return section;
}

QList<Sighting> receivedSightings(const FleetState &fleet, const QString &rackId) {
    QList<Sighting> sightings{{.id = rackId, .kind = SightingKind::Rack, .rackId = rackId}};
    for (const Action *action : fleet.floorFacts()) {
        if (action->kind == ActionKind::Sighting && !action->facts.contains(fact::kRecordedPlace)) {
            if (const Sighting sighting = sightingIn(*action); sighting.rackId == rackId) {
                sightings.append(sighting);
                sightings.first().kind = SightingKind::Finish; // Once a delivery is begun, what it lacks is missing.
            }
        }
    }
    return sightings;
}

} // namespace fleet
