#include "models/shift/RepeatOffenders.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/reports/ServiceRecord.h"
#include "models/rules/RuleWords.h"

namespace fleet {
namespace {

using enum TableColumn::Style;

/// Those with any incident that began within `window` of the end of another. Only they can be repeat offenders.
QStringList devicesStruckAgain(const FleetState &fleet, Duration window) {
    QStringList ids;
    for (const auto &device : fleet.devices()) {
        QList<IncidentBrief> incidents;
        for (const int row : fleet.briefs().incidentsOn(device->id)) {
            incidents.append(fleet.briefs().incident(row));
        }
        std::ranges::sort(incidents, {}, &IncidentBrief::openedAt);
        Instant lastEnd;
        if (std::ranges::any_of(incidents, [&](const IncidentBrief &one) {
                return one.openedAt - std::exchange(lastEnd, std::max(lastEnd, one.resolvedAt)) <= window;
            })) {
            ids.append(device->id);
        }
    }
    return ids;
}

/// In capitals: the parts that people have handled, and those that more than one incident names.
QSet<QString> serialsSeenAgain(const FleetState &fleet, const PartLedger &parts) {
    QSet<QString> serials(parts.parts().keyBegin(), parts.parts().keyEnd());
    fleet.visitIncidents(fleet.briefs().incidentsWhere(&IncidentBrief::repeatsSerial),
                         [&serials](const Incident &incident) {
                             for (const Symptom &symptom : incident.symptoms) {
                                 serials.insert(symptom.serial.toUpper());
                             }
                         });
    return serials;
}

void addRepeats(Section &section, const QString &what, const QString &name, QList<const Incident *> incidents,
                const QString &finding, Duration window) {
    std::ranges::sort(incidents, {}, &Incident::openedAt);
    const Incident *last = nullptr;
    int repeats = 0;
    for (qsizetype index = 1; index < incidents.size(); ++index) {
        const Incident &before = *incidents[index - 1];
        if (!before.isOpen() && incidents[index]->openedAt - before.resolvedAt <= window) {
            ++repeats;
            last = incidents[index];
        }
    }
    if (last != nullptr) {
        section.rows.append({{what, name, Value::count(incidents.size()), Value::count(repeats),
                              Value::time(last->openedAt), finding.isEmpty() ? last->title : finding},
                             last->deviceId,
                             last->id});
    }
}

} // namespace

Section repeatOffenders(const Snapshot &snapshot, const PartLedger &parts) {
    const FleetState &fleet = snapshot.fleet;
    const Duration window = snapshot.settings->floor.repeatWindow;
    Section section{"repeats",
                    Tr::tr("Repeat offenders"),
                    {{"what", Tr::tr("Kind"), 80},
                     {"name", Tr::tr("Name"), 210, Identifier},
                     {"faults", Tr::tr("Faults"), 64, Number},
                     {"repeats", Tr::tr("Repeats"), 76, Number},
                     {"last_at", Tr::tr("Latest"), 190},
                     {"finding", Tr::tr("Finding")}},
                    Tr::tr("Nothing has failed again within %1 of a repair.").arg(roughDurationText(window))};
    QMap<QString, QList<const Incident *>> byNode;
    QMap<std::pair<QString, QString>, QList<const Incident *>> bySlot;
    for (const QString &deviceId : devicesStruckAgain(fleet, window)) {
        for (const int row : fleet.briefs().incidentsOn(deviceId)) {
            if (const Incident &incident = fleet.incidents().at(row);
                isOutage(incident) && incident.permitHolder.isEmpty()) {
                byNode[deviceId].append(&incident);
            }
        }
        for (const PartFault &fault : parts.faultsOn(deviceId)) {
            bySlot[{deviceId, fault.slot}].append(fault.incident);
        }
    }
    bySlot.removeIf([](const auto &entry) { return entry.key().second.isEmpty(); });
    QMap<QString, QList<const Incident *>> byPart;
    for (const QString &serial : serialsSeenAgain(fleet, parts)) {
        for (const PartFault &fault : parts.faultsOf(serial)) {
            byPart[fault.serial].append(fault.incident);
        }
    }
    for (auto node = byNode.cbegin(); node != byNode.cend(); ++node) {
        addRepeats(section, Tr::tr("Node"), fleet.devices().value(node.key()).label(), *node, {}, window);
    }
    for (auto slot = bySlot.cbegin(); slot != bySlot.cend(); ++slot) {
        const auto &[deviceId, name] = slot.key();
        addRepeats(section, Tr::tr("Slot"), fleet.devices().value(deviceId).label() + u' ' + name, *slot,
                   slot->size() > 1 ? parts.findingOnSlot(deviceId, name) : QString(), window);
    }
    for (auto part = byPart.cbegin(); part != byPart.cend(); ++part) {
        addRepeats(section, Tr::tr("Part"), part.key(), *part,
                   part->size() > 1 ? parts.findingOnPart(part.key()) : QString(), window);
    }
    return section;
}

} // namespace fleet
