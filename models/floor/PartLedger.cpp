#include "models/floor/PartLedger.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"

#include <QSet>
#include <set>

namespace fleet {

namespace {

constexpr std::pair<const char *, const char *> kPartKinds[] = {{"gpu", QT_TRANSLATE_NOOP("Fleet", "GPU")},
                                                                {"nic", QT_TRANSLATE_NOOP("Fleet", "Network adapter")},
                                                                {"dimm", QT_TRANSLATE_NOOP("Fleet", "Memory module")},
                                                                {"drive", QT_TRANSLATE_NOOP("Fleet", "Drive")},
                                                                {"cpu", QT_TRANSLATE_NOOP("Fleet", "CPU")},
                                                                {"psu", QT_TRANSLATE_NOOP("Fleet", "Power supply")},
                                                                {"fan", QT_TRANSLATE_NOOP("Fleet", "Fan")},
                                                                {"riser", QT_TRANSLATE_NOOP("Fleet", "Riser")},
                                                                {"cable", QT_TRANSLATE_NOOP("Fleet", "Cable or optic")},
                                                                {"other", QT_TRANSLATE_NOOP("Fleet", "Other part")}};

void fillIn(QString &known, const QString &stated) {
    known = stated.isEmpty() ? known : stated;
}

} // namespace

std::span<const EnumEntry<PartPlace>> entriesOf(PartPlace /*tag*/) {
    using enum PartPlace;
    static constexpr EnumEntry<PartPlace> kEntries[] = {
        {Fitted, "fitted", QT_TRANSLATE_NOOP("Fleet", "Fitted")},
        {Shelf, "shelf", QT_TRANSLATE_NOOP("Fleet", "In stock")},
        {Removed, "removed", QT_TRANSLATE_NOOP("Fleet", "Removed, for the vendor")},
        {Shipped, "shipped", QT_TRANSLATE_NOOP("Fleet", "Shipped to the vendor")},
        {Returned, "returned", QT_TRANSLATE_NOOP("Fleet", "Returned, in stock")},
        {Replaced, "replaced", QT_TRANSLATE_NOOP("Fleet", "Replaced by the vendor")},
        {Scrapped, "scrapped", QT_TRANSLATE_NOOP("Fleet", "Scrapped")}};
    return kEntries;
}

QStringList partKinds() {
    QStringList kinds;
    for (const auto &[name, label] : kPartKinds) {
        kinds.append(name);
    }
    return kinds;
}

QString partKindLabel(const QString &kind) {
    const qsizetype index = partKinds().indexOf(kind);
    return index < 0 ? kind : Tr::tr(kPartKinds[index].second);
}

PartLedger::PartLedger(const FleetState &fleet) : m_fleet(fleet) {
    const QList<const Action *> facts = fleet.floorFacts();
    QSet<QString> dropped;
    for (const Action *action : facts) {
        if (action->kind == ActionKind::Settle) {
            dropped.insert(action->facts.value(fact::kDrop));
        }
    }
    for (const Action *action : facts) {
        if (action->kind == ActionKind::SwapPart) {
            takeSwap(*action, dropped.contains(action->id));
        } else if (action->kind == ActionKind::StockPart || action->kind == ActionKind::MovePart) {
            TrackedPart &part = touch(action->facts.value(fact::kSerial), *action);
            fillIn(part.model, action->facts.value(fact::kModel));
            part.shelf = action->facts.value(fact::kShelf);
            part.place = parseEnum<PartPlace>(action->facts.value(fact::kPlace)).value_or(PartPlace::Shelf);
        }
    }
    for (const QList<Stay> &stays : std::as_const(m_stays)) {
        for (const Stay &stay : stays) {
            m_devicesBySerial.insert(stay.serial.toUpper(), stay.deviceId);
            if (stay.isOpen()) {
                m_parts[stay.serial.toUpper()].place = PartPlace::Fitted;
            }
        }
    }
}

TrackedPart &PartLedger::touch(const QString &serial, const Action &action) {
    TrackedPart &part = m_parts[serial.toUpper()];
    part.serial = serial;
    fillIn(part.kind, action.facts.value(fact::kKind));
    fillIn(part.siteId, action.siteId);
    part.since = action.createdAt;
    part.actionIds.append(action.id);
    return part;
}

void PartLedger::takeOut(const QString &serial, const QString &deviceId, const QString &slot, const Action &swap) {
    QList<Stay> &stays = m_stays[deviceId];
    const auto last = std::ranges::find_if(stays.rbegin(), stays.rend(), [&](const Stay &stay) {
        return stay.slot == slot && equalsIgnoringCase(stay.serial, serial);
    });
    Stay &stay = last != stays.rend() ? *last : stays.emplace_back(Stay{serial, deviceId, slot});
    if (stay.isOpen()) {
        stay.to = swap.createdAt;
        stay.removedBy = swap.id;
    }
    if (deviceId == swap.deviceId && slot == swap.facts.value(fact::kSlot)) {
        fillIn(stay.pciAddress, swap.facts.value(fact::kPci));
    }
}

void PartLedger::takeSwap(const Action &swap, bool isFittingDropped) {
    const TextMap &facts = swap.facts;
    const QString slot = facts.value(fact::kSlot);
    if (const QString old = facts.value(fact::kOld); !old.isEmpty()) {
        takeOut(old, swap.deviceId, slot, swap);
        TrackedPart &part = touch(old, swap);
        fillIn(part.model, facts.value(fact::kOldModel));
        fillIn(part.partNumber, facts.value(fact::kPartNumber));
        fillIn(part.firmware, facts.value(fact::kFirmware));
        part.place = parseEnum<PartPlace>(facts.value(fact::kPlace)).value_or(PartPlace::Removed);
        part.shelf = facts.value(fact::kShelf);
    }
    if (const QString fitted = facts.value(fact::kSerial); !fitted.isEmpty() && !isFittingDropped) {
        if (facts.contains(fact::kFromDevice)) {
            takeOut(fitted, facts.value(fact::kFromDevice), facts.value(fact::kFromSlot), swap);
        }
        fillIn(touch(fitted, swap).model, facts.value(fact::kModel));
        m_stays[swap.deviceId].append(
            {fitted, swap.deviceId, slot, facts.value(fact::kPci), swap.createdAt, {}, swap.id});
    }
}

PartFault PartLedger::faultOf(const Incident &incident, const Symptom &symptom) const {
    PartFault fault{&incident, &symptom, symptom.serial,
                    symptom.pciAddress.isEmpty() ? symptom.slot : symptom.pciAddress};
    const QList<Stay> stays = m_stays.value(incident.deviceId);
    const auto covers = [&symptom](const Stay &stay) {
        return stay.from <= symptom.firstAt && (stay.isOpen() || symptom.firstAt < stay.to);
    };
    // The address comes first: a source may go on naming the part that was there before a swap.
    auto home = std::ranges::find_if(
        stays, [&](const Stay &stay) { return !stay.pciAddress.isEmpty() && stay.pciAddress == symptom.pciAddress; });
    if (home == stays.end()) {
        home = std::ranges::find_if(stays, [&](const Stay &stay) {
            return (covers(stay) && equalsIgnoringCase(stay.serial, symptom.serial)) ||
                   equalsIgnoringCase(stay.slot, symptom.partId);
        });
    }
    if (home != stays.end()) {
        fault.slot = home->slot;
        const auto occupant =
            std::ranges::find_if(stays, [&](const Stay &stay) { return stay.slot == fault.slot && covers(stay); });
        fault.serial = occupant != stays.end() ? occupant->serial : fault.serial;
    } else if (fault.slot.isEmpty() && !symptom.partId.startsWith(u"GPU")) {
        fault.slot = symptom.partId;
    }
    return fault;
}

QList<PartFault> PartLedger::faultsOf(const Incident &incident) const {
    QList<PartFault> faults;
    for (const Symptom &symptom : incident.symptoms) {
        if (symptom.rule.subject != RuleSubject::Hardware || symptom.rule.severity == Severity::Info ||
            symptom.partId.isEmpty() || incident.deviceId.isEmpty() || !incident.permitHolder.isEmpty()) {
            continue;
        }
        if (const PartFault fault = faultOf(incident, symptom);
            std::ranges::none_of(faults, [&fault](const PartFault &earlier) {
                return earlier.slot == fault.slot && earlier.serial == fault.serial;
            })) {
            faults.append(fault);
        }
    }
    return faults;
}

QList<PartFault> PartLedger::faultsOn(const QString &deviceId) const {
    QList<PartFault> faults;
    for (const int row : m_fleet.briefs().incidentsOn(deviceId)) {
        faults += faultsOf(m_fleet.incidents().at(row));
    }
    return faults;
}

const TrackedPart *PartLedger::find(const QString &serial) const {
    const auto found = m_parts.constFind(serial.toUpper());
    return found == m_parts.cend() ? nullptr : &*found;
}

QList<Stay> PartLedger::staysOf(const QString &serial) const {
    QList<Stay> found;
    for (const QList<Stay> &stays : m_stays) {
        std::ranges::copy_if(stays, std::back_inserter(found),
                             [&serial](const Stay &stay) { return equalsIgnoringCase(stay.serial, serial); });
    }
    std::ranges::stable_sort(found, {}, &Stay::from);
    return found;
}

QList<PartFault> PartLedger::faultsOf(const QString &serial) const {
    QList<int> rows = m_fleet.briefs().incidentsNaming(serial);
    for (const QString &deviceId : m_devicesBySerial.values(serial.toUpper())) {
        rows += m_fleet.briefs().incidentsOn(deviceId);
    }
    QList<PartFault> found;
    for (const int row : std::set(rows.begin(), rows.end())) {
        found += faultsOf(m_fleet.incidents().at(row));
    }
    found.removeIf(
        [&serial](const PartFault &fault) { return serial.isEmpty() || !equalsIgnoringCase(fault.serial, serial); });
    return found;
}

QList<PartFault> PartLedger::faultsIn(const QString &deviceId, const QString &slot) const {
    QList<PartFault> found = faultsOn(deviceId);
    found.removeIf([&slot](const PartFault &fault) { return slot.isEmpty() || fault.slot != slot; });
    return found;
}

QList<SwapConflict> PartLedger::conflicts() const {
    QList<SwapConflict> found;
    QHash<QString, Stay> claims;
    for (const QList<Stay> &stays : m_stays) {
        for (const Stay &stay : stays) {
            if (!stay.isOpen()) {
                continue;
            }
            const QString bySerial = stay.serial.toUpper();
            const QString bySlot = stay.deviceId + u'/' + stay.slot;
            if (const Stay rival = claims.value(bySerial, claims.value(bySlot)); !rival.serial.isEmpty()) {
                found.append({rival, stay});
            }
            claims.insert(bySerial, stay);
            claims.insert(bySlot, stay);
        }
    }
    return found;
}

QList<const TrackedPart *> PartLedger::sparesFor(const QString &siteId, const QString &kind,
                                                 const QString &model) const {
    QList<const TrackedPart *> spares;
    for (const TrackedPart &part : m_parts) {
        if (part.isSpare() && part.siteId == siteId && part.kind == kind &&
            (model.isEmpty() || foldedKey(part.model) == foldedKey(model))) {
            spares.append(&part);
        }
    }
    return spares;
}

QString PartLedger::findingOnPart(const QString &serial) const {
    QMap<QString, QString> evidence;
    for (const PartFault &fault : faultsOf(serial)) {
        if (!fault.slot.isEmpty()) {
            evidence.insert(fault.incident->deviceId + fault.slot,
                            Tr::tr("%1, %2 (%3)")
                                .arg(m_fleet.devices().value(fault.incident->deviceId).label(), fault.slot,
                                     localTimeText(fault.symptom->firstAt)));
        }
    }
    return evidence.size() < 2
               ? QString()
               : Tr::tr("The fault follows the part: %1 has failed in %2.").arg(serial, evidence.values().join("; "));
}

QString PartLedger::findingOnSlot(const QString &deviceId, const QString &slot) const {
    QMap<QString, QString> evidence;
    for (const PartFault &fault : faultsIn(deviceId, slot)) {
        if (!fault.serial.isEmpty()) {
            evidence.insert(fault.serial.toUpper(),
                            Tr::tr("%1 (%2)").arg(fault.serial, localTimeText(fault.symptom->firstAt)));
        }
    }
    return evidence.size() < 2 ? QString()
                               : Tr::tr("The fault stays with the slot: these parts have failed in %1: %2. Suspect its "
                                        "riser, cable or board.")
                                     .arg(slot, evidence.values().join("; "));
}

} // namespace fleet
