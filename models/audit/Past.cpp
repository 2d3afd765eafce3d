#include "models/audit/Past.h"

#include "models/base/Text.h"

#include <QDateTime>

namespace fleet {

namespace {

using enum TableColumn::Style;

void takeRecord(Past &past, const QJsonObject &record, bool isPast) {
    const QString kind = record[u"kind"].toString();
    const QJsonObject body = record[u"body"].toObject();
    const QString id = body[u"id"].toString();
    for (const QString &name : kind == QLatin1String(Device::kRecordKind)
                                   ? QStringList{body[u"name"].toString(), body[u"serial"].toString()}
                                   : QStringList()) {
        if (!past.namesAndSerials.contains(id, name.toUpper())) {
            past.namesAndSerials.insert(id, name.toUpper());
        }
    }
    if (!isPast) {
        return;
    }
    if (kind == QLatin1String(Hardware::kRecordKind)) {
        past.hardware.insert(id, json::decode<Hardware>(body));
    } else if (kind == QLatin1String(Attestation::kRecordKind)) {
        past.attestations.insert(id, json::decode<Attestation>(body).statement);
    } else {
        past.fleet.putStored(kind, body);
    }
}

} // namespace

EventSource eventsOf(Store &store) {
    return [&store](const auto &take) {
        return store.readJournal(std::nullopt, [&take](const JournalLine &line) { return take(line.body); });
    };
}

Result<Past> Past::replay(const EventSource &source, Instant at) {
    Past past{at};
    bool isPast = true; // Sequence orders events, so a clock that stepped back lets no later one in.
    FLEET_TRY(source([&](const QByteArray &body) {
        if (!isPast && !body.contains(R"("kind":"device")")) {
            return true;
        }
        const QJsonObject event = QJsonDocument::fromJson(body).object();
        isPast = isPast && Instant(Duration(event[u"time"].toInteger())) <= at;
        for (const auto &record : event[u"records"].toArray()) {
            takeRecord(past, record.toObject(), isPast);
        }
        return true;
    }));
    return past;
}

Section Past::devices(const QString &text) const {
    Section section{"devices",
                    Tr::tr("Devices"),
                    {{"name", Tr::tr("Device"), 116, Identifier},
                     {"where", Tr::tr("Where"), 160},
                     {"serial", Tr::tr("Serial"), 110, Identifier},
                     {"lifecycle", Tr::tr("Lifecycle"), 104},
                     {"custody", Tr::tr("Custody"), 104},
                     {"tenant", Tr::tr("Tenant"), 104},
                     {"bios", Tr::tr("BIOS"), 96, Identifier},
                     {"bmc_firmware", Tr::tr("BMC"), 96, Identifier},
                     {"holds", Tr::tr("Holds")}},
                    Tr::tr("The journal has no such rack or device at that moment.")};
    const QString wanted = text.trimmed();
    for (const auto &device : fleet.devices()) {
        if (!wanted.isEmpty() && !equalsIgnoringCase(fleet.rackOf(*device).name, wanted) &&
            !namesAndSerials.contains(device->id, wanted.toUpper())) {
            continue;
        }
        QStringList holds;
        for (const Hold &hold : device->holds) {
            holds.append(Tr::tr("%1 (%2)").arg(labelOf(hold.kind), hold.owner));
        }
        section.rows.append({{device->label(), fleet.whereIs(*device), device->serial, Value::named(device->lifecycle),
                              Value::named(device->custody), device->tenant, device->observed.biosVersion,
                              device->observed.bmcFirmware, holds.join("; ")},
                             device->id});
    }
    return section;
}

Section Past::partsOf(const QString &deviceId) const {
    Section section{"parts",
                    Tr::tr("Parts"),
                    {{"slot", Tr::tr("Slot"), 150, Identifier},
                     {"model", Tr::tr("Model")},
                     {"serial", Tr::tr("Serial"), 170, Identifier},
                     {"firmware", Tr::tr("Firmware"), 170, Identifier}},
                    Tr::tr("Choose a device whose BMC had been read by then.")};
    for (const Part &part : hardware.value(deviceId).parts) {
        if (!part.isAbsent) {
            section.rows.append(
                {{part.slot, joinFilled({labelOf(part.kind), part.model}, " "), part.serial, part.firmware}});
        }
    }
    return section;
}

Result<Instant> parseMoment(const QString &text) {
    const QString iso = text.simplified().replace(u' ', u'T');
    const QDateTime moment = QDateTime::fromString(iso.contains(u'T') ? iso : iso + "T23:59:59.999", Qt::ISODateWithMs);
    if (!moment.isValid()) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a date.").arg(text.left(60)),
                     Tr::tr("Write it as 2027-03-01, or 2027-03-01 14:00, or with Z for UTC.")};
    }
    return Instant(Duration(moment.toMSecsSinceEpoch()));
}

} // namespace fleet
