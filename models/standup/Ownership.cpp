#include "models/standup/Ownership.h"

#include "models/base/Text.h"
#include "models/engine/RecordActions.h"
#include "models/fleet/Identifiers.h"
#include "models/inventory/ImportPlan.h"
#include "models/network/SwitchConfig.h"
#include "models/standup/Chores.h"

namespace fleet {

namespace {

constexpr int kPartListsARound = 200;
const QString kPartsStamp = QStringLiteral("parts");

bool isTouched(const Device &device) {
    return device.observed.at != Instant{} || device.lifecycle > Lifecycle::Discovered;
}

QString statusOf(const Device &device) {
    using enum Lifecycle;
    static const QMap<Lifecycle, QString> kStatuses{{Enrolling, "staged"}, {Validating, "staged"},
                                                    {BurnIn, "staged"},    {Available, "active"},
                                                    {Repair, "failed"},    {Retired, "decommissioning"}};
    return kStatuses.value(device.lifecycle, device.sourceStatus);
}

ImportTable tableOf(TableKind kind, const QList<TextMap> &records) {
    ImportTable table{.file = "NetBox " + nameOf(kind), .kind = kind, .headers = records.value(0).keys()};
    for (const QString &header : std::as_const(table.headers)) {
        table.columns.append(parseEnum<Column>(header).value_or(Column::Ignored));
    }
    for (const TextMap &record : records) {
        table.rows.append({static_cast<int>(table.rows.size()) + 1, record.values()});
    }
    return table;
}

/// One site's round.
class Comparison {
public:
    Comparison(ChoreContext &context, const SourceSite &source) : m_context(context), m_source(source) {
        for (const auto &device : context.fleet.devices()) {
            if (equalsIgnoringCase(context.fleet.siteOf(*device).name, source.name)) {
                m_known.insert(device->sourceId.isEmpty() ? "name " + device->name.toLower() : "id " + device->sourceId,
                               device.get());
            }
        }
    }

    Result<> run(SystemOfRecord &netbox) {
        for (const SourceDevice &theirs : m_source.devices) {
            const QString name = theirs.fields.value("name").toLower();
            const Device *ours =
                m_known.value("id " + theirs.id, name.isEmpty() ? nullptr : m_known.value("name " + name));
            if (ours == nullptr) {
                m_new.append(theirs.fields);
                m_agreed.insert(theirs.id, theirs.fields);
            } else {
                m_matched.append({theirs.id, ours});
                compare(*ours, theirs);
            }
        }
        const auto pushed = push(netbox);
        record();
        return pushed;
    }

    [[nodiscard]] QString summary() const {
        return Tr::tr("%1: new %2, pulled %3, pushed %4, drifting %5.")
            .arg(m_source.name, number(m_new.size()), number(m_pulled.size()), number(m_toPush.size()),
                 number(m_drift.size()));
    }

private:
    void compare(const Device &device, const SourceDevice &theirs) {
        const TextMap ours = sharedFieldsOf(m_context.fleet, device);
        const TextMap base = m_context.fleet.hookups.value(device.id).agreed;
        TextMap pulled = ours;
        TextMap pushed;
        for (auto field = ours.begin(); field != ours.end(); ++field) {
            const QString &key = field.key();
            const QString their = theirs.fields.value(key);
            const bool isOurs = isOurField(device, key);
            const QString &follower = isOurs ? their : *field;
            const bool isBlank =
                follower.isEmpty() || (key == u"status" && (follower == u"planned" || follower == u"staged"));
            const bool isUnedited = base.contains(key) ? equalsIgnoringCase(follower, base[key]) : isBlank;
            const bool isSame = equalsIgnoringCase(*field, their);
            if (!isSame && (!isUnedited || (isOurs && field->isEmpty()))) {
                m_drift.append({device.id, key, *field, their, isOurs});
            } else if (!isSame && isOurs) {
                pushed.insert(key, *field);
            } else {
                pulled.insert(key, isSame ? *field : their);
                m_agreed[theirs.id].insert(key, their);
            }
        }
        if (pulled != ours || device.sourceId != theirs.id) {
            pulled.insert({{"fleet_id", device.id},
                           {"netbox_id", theirs.id},
                           {"site", m_source.name},
                           {"manufacturer", theirs.fields.value("manufacturer")},
                           {"location", pulled["rack"] == theirs.fields.value("rack") ? theirs.fields.value("location")
                                                                                      : device.place.location}});
            m_pulled.append(pulled);
        }
        if (!pushed.isEmpty() && m_context.mayWriteFor(device)) {
            m_toPush.append({theirs.id, pushed});
        }
    }

    Result<> push(SystemOfRecord &netbox) {
        FLEET_ASSIGN(const TextMap refused, netbox.push(m_toPush, m_context.stop));
        for (const SourceDevice &change : std::as_const(m_toPush)) {
            if (!refused.contains(change.id)) {
                m_agreed[change.id].insert(change.fields);
            } else {
                m_context.warnings.append(joinFilled(
                    {Tr::tr("NetBox did not take the change to its device %1.").arg(change.id), refused[change.id]},
                    " "));
            }
        }
        int lists = 0;
        for (const auto &[sourceId, device] : std::as_const(m_matched)) {
            const QString stamp = number(device->observed.at.time_since_epoch().count());
            if (device->observed.at == Instant{} ||
                m_context.fleet.hookups.value(device->id).agreed.value(kPartsStamp) == stamp ||
                !m_context.mayWriteFor(*device) || ++lists > kPartListsARound) {
                continue;
            }
            FLEET_ASSIGN(const QByteArray stored, m_context.services.store.record(Hardware::kRecordKind, device->id));
            FLEET_TRY(netbox.pushParts(sourceId, json::decodeBytes<Hardware>(stored).parts, m_context.stop));
            m_agreed[sourceId].insert(kPartsStamp, stamp);
        }
        return {};
    }

    void record() {
        ImportRequest request;
        for (const auto &[kind, records] : {std::pair(TableKind::DeviceTypes, m_source.types),
                                            {TableKind::Racks, m_source.racks},
                                            {TableKind::Devices, m_new},
                                            {TableKind::Devices, m_pulled},
                                            {TableKind::Interfaces, m_source.interfaces},
                                            {TableKind::Cables, m_source.cables}}) {
            if (!records.isEmpty()) {
                request.tables.append(tableOf(kind, records));
            }
        }
        // Tried here first, so that the engine's thread is spared a round that changes nothing.
        const ImportReport report = planImport(m_context.fleet, request).report;
        for (const RowNote &note : report.rejected) {
            m_context.warnings.append(Tr::tr("%1: %2").arg(note.file, note.cause));
        }
        SourceBook book = m_source.book;
        book.drift = m_drift;
        m_context.changes.append([request = report.changesAnything() ? request : ImportRequest{}, book,
                                  agreed = m_agreed, site = m_source.name](Ledger &ledger) {
            if (!request.tables.isEmpty()) {
                journalImport(ledger, planImport(ledger.fleet(), request), kActor, "NetBox");
            }
            noteAgreement(ledger, site, book, agreed);
        });
    }

    static void noteAgreement(Ledger &ledger, const QString &siteName, SourceBook book,
                              const QHash<QString, TextMap> &agreed) {
        for (const auto &site : ledger.fleet().sites) {
            book.id = equalsIgnoringCase(site->name, siteName) && !ledger.fleet().satelliteSites.contains(site->id)
                          ? site->id
                          : book.id;
        }
        for (const auto &device : ledger.fleet().devices()) {
            const TextMap shared = device->siteId == book.id ? agreed.value(device->sourceId) : TextMap();
            Hookup hookup = ledger.fleet().hookups.value(device->id);
            for (const QString &field :
                 shared.isEmpty() ? QStringList() : sharedFieldsOf(ledger.fleet(), *device).keys() << kPartsStamp) {
                if (shared.contains(field)) {
                    hookup.agreed.insert(field, shared[field]);
                }
            }
            if (hookup != ledger.fleet().hookups.value(device->id)) {
                hookup.id = device->id;
                ledger.begin("device.netbox", device->siteId, device->id, kActor,
                             Tr::tr("Brought into step with NetBox."));
                ledger.put(hookup);
            }
        }
        if (!book.id.isEmpty() && book != ledger.fleet().sourceBooks.value(book.id)) {
            ledger.begin("site.netbox", book.id, {}, kActor,
                         Tr::tr("Fields that have drifted: %1.").arg(book.drift.size()));
            ledger.put(book);
        }
    }

    static constexpr auto kActor = "rule:netbox";

    ChoreContext &m_context;
    const SourceSite &m_source;
    QHash<QString, const Device *> m_known;
    QList<std::pair<QString, const Device *>> m_matched;
    QList<TextMap> m_new;
    QList<TextMap> m_pulled;
    QList<SourceDevice> m_toPush;
    QList<Drift> m_drift;
    QHash<QString, TextMap> m_agreed; ///< By NetBox's id.
};

} // namespace

TextMap sharedFieldsOf(const FleetState &fleet, const Device &device) {
    const auto &position = device.place.position;
    return {{"name", device.name},
            {"role", device.role},
            {"asset_tag", device.assetTag},
            {"device_type", fleet.typeOf(device).model},
            {"rack", fleet.rackOf(device).name},
            {"position", position ? number(*position) : QString()},
            {"face", position ? nameOf(device.place.face) : QString()},
            {"status", statusOf(device)},
            {"serial", device.serial}};
}

bool isOurField(const Device &device, const QString &field) {
    return field == u"status" ? isTouched(device) : field == u"serial" && device.observed.at != Instant{};
}

void settleDrift(Ledger &ledger, const Action &action) {
    SourceBook book = ledger.fleet().sourceBooks.value(action.siteId);
    Hookup hookup = ledger.fleet().hookups.value(action.deviceId);
    hookup.id = action.deviceId;
    QStringList fields;
    for (const Drift &drift : std::as_const(book.drift)) {
        if (drift.deviceId == action.deviceId) {
            hookup.agreed.insert(drift.field, drift.isOurs ? drift.theirs : drift.ours);
            fields.append(drift.field);
        }
    }
    if (fields.isEmpty()) {
        ledger.finish(action, ActionStatus::Refused, Tr::tr("None of its fields has drifted."));
        return;
    }
    book.drift.removeIf([&action](const Drift &drift) { return drift.deviceId == action.deviceId; });
    ledger.finish(action, ActionStatus::Done, fields.join(", "));
    ledger.put(hookup);
    ledger.put(book);
}

Result<QString> chores::syncNetBox(ChoreContext &context) {
    const auto netbox = context.services.systems.systemOfRecord(context.system);
    FLEET_ASSIGN(const QList<SourceSite> sites, netbox->pull(context.stop));
    QStringList lines;
    for (const SourceSite &site : sites) {
        Comparison comparison(context, site);
        FLEET_TRY(comparison.run(*netbox));
        lines.append(comparison.summary());
    }
    return lines.join(u' ');
}

} // namespace fleet
