#include "models/floor/Swaps.h"

#include "models/base/Text.h"
#include "models/floor/Facts.h"
#include "models/operations/Intents.h"
#include "models/ports/History.h"
#include "models/rules/RuleWords.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

constexpr qsizetype kShortestSerial = 8; ///< A shorter one could be any figure in a sentence.

Result<Hardware> hardwareOf(Store &store, const QString &deviceId) {
    FLEET_ASSIGN(const QByteArray stored, store.record(Hardware::kRecordKind, deviceId));
    return json::decodeBytes<Hardware>(stored);
}

void layOverSwaps(QList<Slot> &all, const PartLedger &parts, const Device &device) {
    for (const Stay &stay : parts.staysIn(device.id)) {
        const auto known = std::ranges::find(all, stay.slot, &Slot::name);
        const TrackedPart *part = parts.find(stay.serial);
        const bool isNewer =
            known == all.end() || std::max(stay.from, stay.to) > device.observed.at || known->serial.isEmpty();
        Slot &slot =
            known != all.end() ? *known : all.emplace_back(Slot{stay.slot, part != nullptr ? part->kind : QString()});
        slot.pciAddress = stay.pciAddress.isEmpty() ? slot.pciAddress : stay.pciAddress;
        if (isNewer && stay.isOpen()) {
            slot = {slot.name, slot.kind, stay.serial,    part->model.isEmpty() ? slot.model : part->model,
                    {},        {},        slot.pciAddress};
        } else if (isNewer && equalsIgnoringCase(slot.serial, stay.serial)) {
            slot.serial.clear();
        }
    }
}

/// A failed burn-in opens no incident, but its finding names the part's serial.
QString findingOn(const Device &device, const QString &serial) {
    const auto found = std::ranges::find_if(device.findings, [&serial](const Finding &finding) {
        return serial.size() >= kShortestSerial && finding.text.contains(serial, Qt::CaseInsensitive);
    });
    return found != device.findings.end() ? found->text : QString();
}

void markFault(Slot &slot, const PartLedger &parts, const Device &device) {
    slot.fault = findingOn(device, slot.serial).section(u':', 0, 0);
    for (const PartFault &fault : parts.faultsOn(device.id)) {
        if (!slot.serial.isEmpty() && (equalsIgnoringCase(fault.serial, slot.serial) ||
                                       (fault.serial.isEmpty() && !fault.slot.isEmpty() &&
                                        (fault.slot == slot.name || fault.slot == slot.pciAddress)))) {
            slot.pciAddress = slot.pciAddress.isEmpty() ? fault.symptom->pciAddress : slot.pciAddress;
            slot.fault = fault.incident->isOpen() ? ruleWords(fault.symptom->rule.title) : slot.fault;
        }
    }
}

/// Where it is fitted, by what people have recorded or else by the BMCs. Empty if nowhere.
Result<Stay> findFitted(Store &store, const FleetState &fleet, const PartLedger &parts, const QString &serial) {
    const QList<Stay> stays = parts.staysOf(serial);
    if (const auto open = std::ranges::find_if(stays, &Stay::isOpen); open != stays.end()) {
        return *open;
    }
    for (int row = 0; parts.find(serial) == nullptr && row < fleet.devices().size(); ++row) {
        const Device &device = fleet.devices().at(row);
        FLEET_ASSIGN(const QByteArray stored, store.record(Hardware::kRecordKind, device.id));
        if (!stored.toLower().contains(serial.toUtf8().toLower())) { // Far cheaper than decoding it.
            continue;
        }
        for (const Part &part : json::decodeBytes<Hardware>(stored).parts) {
            if (equalsIgnoringCase(part.serial, serial)) {
                return Stay{serial, device.id, part.slot};
            }
        }
    }
    return Stay{};
}

QStringList warningsOnNewPart(const FleetState &fleet, const PartLedger &parts, const Swap &swap) {
    QStringList warnings;
    const TrackedPart *part = parts.find(swap.newSerial);
    if (part != nullptr && ((!part->model.isEmpty() && !swap.slot.model.isEmpty() &&
                             foldedKey(part->model) != foldedKey(swap.slot.model)) ||
                            part->kind != swap.slot.kind)) {
        warnings.append(Tr::tr("The new part is the wrong model: %1, where the slot had %2.")
                            .arg(joinFilled({partKindLabel(part->kind), part->model}, " "),
                                 joinFilled({partKindLabel(swap.slot.kind), swap.slot.model}, " ")));
    }
    if (const QList<PartFault> faults = parts.faultsOf(swap.newSerial); !faults.isEmpty()) {
        warnings.append(Tr::tr("The new part has failed before: %1.").arg(ruleWords(faults.last().incident->title)));
    }
    for (const Stay &stay : parts.staysOf(swap.newSerial)) {
        if (const QString finding = findingAtRemoval(fleet, stay); !finding.isEmpty()) {
            warnings.append(Tr::tr("The new part has failed before: %1.").arg(finding.section(u':', 0, 0)));
        }
    }
    if (part != nullptr && !part->isSpare() && part->place != PartPlace::Fitted) {
        warnings.append(Tr::tr("The new part is on record as: %1.").arg(labelOf(part->place)));
    }
    return warnings;
}

Section history(const char *key, const QString &title, const QString &finding) {
    return {key,
            title,
            {{"at", Tr::tr("When"), 190},
             {"node", Tr::tr("Node"), 112, Identifier},
             {"slot", Tr::tr("Slot"), 104, Identifier},
             {"serial", Tr::tr("Serial"), 130, Identifier},
             {"event", Tr::tr("What happened")}},
            Tr::tr("Nothing has been recorded of it."),
            finding};
}

void addEvents(Section &section, const FleetState &fleet, const QList<Stay> &stays, const QList<PartFault> &faults) {
    for (const Stay &stay : stays) {
        const QString node = fleet.devices().value(stay.deviceId).label();
        if (!stay.fittedBy.isEmpty()) {
            section.rows.append({{Value::time(stay.from), node, stay.slot, stay.serial,
                                  Tr::tr("Fitted by %1").arg(fleet.actions().value(stay.fittedBy).actor)},
                                 stay.deviceId});
        }
        if (!stay.isOpen()) {
            section.rows.append({{Value::time(stay.to), node, stay.slot, stay.serial,
                                  joinFilled({Tr::tr("Removed by %1").arg(fleet.actions().value(stay.removedBy).actor),
                                              findingAtRemoval(fleet, stay)},
                                             ". ")},
                                 stay.deviceId});
        }
    }
    for (const PartFault &fault : faults) {
        const Device &device = fleet.devices().value(fault.incident->deviceId);
        section.rows.append({{Value::time(fault.symptom->firstAt), device.label(), fault.slot, fault.serial,
                              Badge{ruleWords(fault.symptom->rule.title), Tone::Critical}},
                             device.id,
                             fault.incident->id});
    }
    std::ranges::stable_sort(section.rows, {}, [](const Row &row) { return row.values.first().json.toString(); });
}

} // namespace

QString findingAtRemoval(const FleetState &fleet, const Stay &stay) {
    const TextMap &facts = fleet.actions().value(stay.removedBy).facts;
    return equalsIgnoringCase(facts.value(fact::kOld), stay.serial) ? facts.value(fact::kFinding) : QString();
}

QString Slot::text() const {
    return joinFilled({name, pciAddress, uuid, fault}, " · ");
}

Result<QList<Slot>> slotsOf(const Services &services, const FleetState &fleet, const QString &deviceId) {
    FLEET_ASSIGN(const Hardware hardware, hardwareOf(services.store, deviceId));
    QList<Slot> all;
    for (const Part &part : hardware.parts) {
        all.append({part.slot, nameOf(part.kind), part.isAbsent ? QString() : part.serial, part.model, part.partNumber,
                    part.firmware});
    }
    const PartLedger parts(fleet);
    layOverSwaps(all, parts, fleet.devices().value(deviceId));
    const auto watched = services.history.parts(deviceId); // A laptop with no network may not have them.
    for (Slot &slot : all) {
        for (const WatchedPart &part : watched ? *watched : QList<WatchedPart>()) {
            if (!slot.serial.isEmpty() && equalsIgnoringCase(part.serial, slot.serial)) {
                slot.pciAddress = part.pciAddress;
                slot.uuid = part.id.startsWith(u"GPU-") ? part.id : slot.uuid;
            }
        }
        markFault(slot, parts, fleet.devices().value(deviceId));
    }
    std::ranges::stable_sort(
        all, {}, [](const Slot &slot) { return std::pair(slot.fault.isEmpty(), partKinds().indexOf(slot.kind)); });
    return all;
}

Result<CheckedSwap> checkSwap(Workspace &workspace, const FleetState &fleet, const Swap &swap) {
    const Slot &slot = swap.slot;
    CheckedSwap checked{{.kind = ActionKind::SwapPart, .actor = workspace.actor()}};
    TextMap &facts = checked.request.facts;
    facts = {{fact::kKind, slot.kind},
             {fact::kSlot, slot.name},
             {fact::kPci, slot.pciAddress},
             {fact::kOld, swap.oldSerial},
             {fact::kFinding, findingOn(fleet.devices().value(swap.deviceId), swap.oldSerial)},
             {fact::kSerial, swap.newSerial},
             {fact::kPlace, nameOf(swap.oldPlace)},
             {fact::kTyped, swap.isTyped ? "yes" : ""}};
    const PartLedger parts(fleet);
    if (!swap.oldSerial.isEmpty() && equalsIgnoringCase(swap.oldSerial, slot.serial)) {
        facts.insert(
            {{fact::kOldModel, slot.model}, {fact::kPartNumber, slot.partNumber}, {fact::kFirmware, slot.firmware}});
    } else if (!slot.serial.isEmpty()) {
        checked.warnings.append(Tr::tr("The records have %1 in %2, and that is not the part that was scanned.")
                                    .arg(slot.serial, slot.name));
    }
    for (const PartFault &fault : parts.faultsOn(swap.deviceId)) {
        const TrackedPart *tracked = parts.find(fault.serial);
        if (fault.incident->isOpen() && !fault.serial.isEmpty() && !equalsIgnoringCase(fault.serial, swap.oldSerial) &&
            (tracked == nullptr || tracked->place == PartPlace::Fitted)) {
            checked.warnings.append(Tr::tr("The old part is not the faulty one, which is %1.").arg(fault.serial));
        }
    }
    if (!swap.newSerial.isEmpty()) {
        checked.warnings += warningsOnNewPart(fleet, parts, swap);
        FLEET_ASSIGN(const Stay fitted, findFitted(workspace.services().store, fleet, parts, swap.newSerial));
        if (!fitted.deviceId.isEmpty()) {
            checked.warnings.append(Tr::tr("The new part is fitted in %1, %2. Recording this takes it out of there.")
                                        .arg(fleet.devices().value(fitted.deviceId).label(), fitted.slot));
            facts.insert({{fact::kFromDevice, fitted.deviceId}, {fact::kFromSlot, fitted.slot}});
        } else if (parts.find(swap.newSerial) == nullptr) {
            checked.warnings.append(Tr::tr("The new part is not in the stock, so its model cannot be checked."));
        }
    }
    facts.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
    FLEET_TRY(checkedRequest(checked.request));
    return checked;
}

Section stockList(const FleetState &fleet, const PartLedger &parts) {
    Section list{"parts",
                 Tr::tr("Parts"),
                 {{"serial", Tr::tr("Serial"), 140, Identifier},
                  {"kind", Tr::tr("Kind"), 120},
                  {"model", Tr::tr("Model")},
                  {"place", Tr::tr("Where"), 200},
                  {"at", Tr::tr("Shelf or slot"), 190},
                  {"faults", Tr::tr("Faults"), 60, Number}},
                 Tr::tr("No part has been recorded. Add spares by scanning them, or from a file.")};
    for (const TrackedPart &part : parts.parts()) {
        QStringList places{part.place == PartPlace::Fitted ? QString() : part.shelf};
        for (const Stay &stay : part.place == PartPlace::Fitted ? parts.staysOf(part.serial) : QList<Stay>()) {
            places.append(stay.isOpen() ? fleet.devices().value(stay.deviceId).label() + u' ' + stay.slot : QString());
        }
        const Tone tone = part.place == PartPlace::Removed ? Tone::Warning : Tone::Quiet;
        list.rows.append({.values = {part.serial, Value(Badge{partKindLabel(part.kind)}, part.kind), part.model,
                                     Value::named(part.place, part.isSpare() ? Tone::Normal : tone),
                                     joinFilled(places, "; "), Value::count(parts.faultsOf(part.serial).size())},
                          .key = part.serial});
    }
    return list;
}

Section partHistory(const FleetState &fleet, const PartLedger &parts, const QString &serial) {
    Section section = history("part_history", Tr::tr("The part's history"), parts.findingOnPart(serial));
    const TrackedPart *part = parts.find(serial);
    for (const QString &id : part != nullptr ? part->actionIds : QStringList()) {
        if (const Action &action = fleet.actions().value(id); action.kind != ActionKind::SwapPart) {
            const PartPlace place = parseEnum<PartPlace>(action.facts.value(fact::kPlace)).value_or(PartPlace::Shelf);
            section.rows.append({{Value::time(action.createdAt),
                                  {},
                                  {},
                                  serial,
                                  joinFilled({labelOf(place), action.reason, action.actor}, ", ")}});
        }
    }
    addEvents(section, fleet, parts.staysOf(serial), parts.faultsOf(serial));
    return section;
}

Section slotHistory(const FleetState &fleet, const PartLedger &parts, const QString &deviceId, const Slot &slot) {
    Section section = history("slot_history", Tr::tr("The slot's history"), parts.findingOnSlot(deviceId, slot.name));
    QList<Stay> stays = parts.staysIn(deviceId);
    stays.removeIf([&slot](const Stay &stay) { return stay.slot != slot.name; });
    addEvents(section, fleet, stays,
              parts.faultsIn(deviceId, slot.name) +
                  parts.faultsIn(deviceId, slot.pciAddress == slot.name ? QString() : slot.pciAddress));
    return section;
}

} // namespace fleet
