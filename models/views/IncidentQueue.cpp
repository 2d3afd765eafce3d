#include "models/views/IncidentQueue.h"

#include "models/base/Ids.h"
#include "models/rules/RuleWords.h"

#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

int gpusOn(const FleetState &fleet, const QSet<QString> &deviceIds) {
    int gpus = 0;
    for (const QString &id : deviceIds) {
        gpus += fleet.devices().value(id).observed.gpuCount.value_or(0);
    }
    return gpus;
}

/// The open ones among the incident and those that it has taken over.
QList<const Incident *> openFamilyOf(const FleetState &fleet, const Incident &incident) {
    QList<const Incident *> family = fleet.childrenOf(incident) << &incident;
    family.removeIf([](const Incident *member) { return !member->isOpen(); });
    return family;
}

QSet<QString> devicesOut(const FleetState &fleet, const Incident &incident) {
    QSet<QString> ids;
    for (const Incident *member : openFamilyOf(fleet, incident)) {
        const bool hasFailed =
            member->lead().rule.subject == RuleSubject::Hardware && member->severity() == Severity::Critical;
        if (hasFailed || member->ladder.isHeld || member->stage == IncidentStage::Repair) {
            ids.insert(member->deviceId);
        }
        for (const QString &id : member->exposed) {
            if (fleet.devices().value(id).hold(HoldKind::Leak) != nullptr) {
                ids.insert(id);
            }
        }
    }
    return ids;
}

auto rankOf(const QueueEntry &entry) {
    const Incident &incident = *entry.incident;
    // One silent node is most likely its exporter. A rack that falls silent together may well be down.
    const int gpus = entry.gpusLost + (incident.isShared() ? entry.gpusUnseen : 0);
    return std::tuple(!incident.isLeak(), -gpus, entry.tenants.isEmpty(),
                      incident.dueAt == Instant{} ? Instant::max() : incident.dueAt,
                      -static_cast<int>(incident.severity()), incident.openedAt);
}

bool isOfKind(const Incident &incident, const IncidentFilter &filter) {
    using enum IncidentFilter::Kind;
    switch (filter.kind) {
    case Critical:
        return incident.severity() == Severity::Critical;
    case Unacknowledged:
        return incident.handling.acknowledgedBy.isEmpty();
    case NeedsPerson:
        return incident.awaitsApproval() || incident.stage == IncidentStage::Repair;
    case Mine:
        return incident.owner() == filter.me;
    default:
        return true;
    }
}

QString wordsOf(const FleetState &fleet, const QueueEntry &entry) {
    const Incident &incident = *entry.incident;
    QStringList words = QStringList{incident.title, ruleWords(incident.title), shortId(incident.id), incident.owner(),
                                    labelOf(incident.stage)} +
                        incident.shared + entry.tenants;
    for (const Symptom &symptom : incident.symptoms) {
        words << symptom.rule.name << symptom.part << symptom.text;
    }
    for (const QString &id : entry.deviceIds) {
        const Device &device = fleet.devices().value(id);
        words << device.label() << fleet.rackOf(device).name;
    }
    return words.join(u'\n');
}

} // namespace

QueueEntry QueueEntry::of(const FleetState &fleet, const Incident &incident) {
    QueueEntry entry{.incident = &incident, .deviceIds = fleet.devicesOf(incident)};
    const QSet<QString> out = devicesOut(fleet, incident);
    QSet<QString> unseen;
    entry.tenants.append(incident.tenant);
    for (const Incident *member : openFamilyOf(fleet, incident)) {
        entry.tenants.append(member->tenant);
        if (member->lead().rule.subject == RuleSubject::Monitoring && !out.contains(member->deviceId)) {
            unseen.insert(member->deviceId);
        }
        for (const QString &id : member->exposed) {
            if (const Device &device = fleet.devices().value(id); device.isWithCustomer()) {
                entry.tenants.append(device.tenant);
            }
        }
    }
    entry.tenants.removeAll(QString());
    entry.tenants.removeDuplicates();
    entry.gpusLost = gpusOn(fleet, out);
    entry.gpusUnseen = gpusOn(fleet, unseen);
    return entry;
}

const Incident *causeOf(const FleetState &fleet, const Incident &incident) {
    const Incident *parent = fleet.incidents().find(incident.parentId);
    if (parent == nullptr || !incident.isOpen()) {
        return parent;
    }
    return parent->isOpen() && (parent->isLeak() || !incident.isLeak()) ? parent : nullptr;
}

QueuePart partOf(const Incident &incident, Instant now) {
    if (!incident.isOpen()) {
        return QueuePart::Resolved;
    }
    return incident.isSnoozedAt(now) && !incident.isLeak() ? QueuePart::Shelf : QueuePart::Queue;
}

QList<int> resolvedRows(const FleetState &fleet) {
    const Briefs &briefs = fleet.briefs();
    QList<int> rows = briefs.incidentsWhere([](const IncidentBrief &one) { return !one.isOpen && !one.hasParent; });
    std::ranges::stable_sort(rows, std::greater(), [&briefs](int row) { return briefs.incident(row).resolvedAt; });
    return rows;
}

QList<QueueEntry> entriesIn(const FleetState &fleet, QueuePart part, Instant now) {
    QList<QueueEntry> entries;
    if (part == QueuePart::Resolved) {
        for (const int row : resolvedRows(fleet)) {
            entries.append(QueueEntry::of(fleet, fleet.incidents().at(row)));
        }
        return entries;
    }
    for (const Incident *incident : fleet.openIncidents()) {
        if (partOf(*incident, now) == part && causeOf(fleet, *incident) == nullptr) {
            entries.append(QueueEntry::of(fleet, *incident));
        }
    }
    std::ranges::stable_sort(entries, {}, rankOf);
    return entries;
}

int gpusLostTo(const FleetState &fleet, const QList<QueueEntry> &entries) {
    QSet<QString> ids;
    for (const QueueEntry &entry : entries) {
        ids.unite(devicesOut(fleet, *entry.incident));
    }
    return gpusOn(fleet, ids);
}

bool IncidentFilter::accepts(const FleetState &fleet, const QueueEntry &entry) const {
    const Incident &incident = *entry.incident;
    if (incident.isOpen() && incident.isLeak()) {
        return true;
    }
    const QStringList wanted = text.simplified().split(u' ', Qt::SkipEmptyParts);
    const QString words = wanted.isEmpty() ? QString() : wordsOf(fleet, entry);
    return isOfKind(incident, *this) && std::ranges::all_of(wanted, [&](const QString &word) {
               return words.contains(word, Qt::CaseInsensitive) || word == incident.id;
           });
}

std::span<const EnumEntry<IncidentFilter::Kind>> entriesOf(IncidentFilter::Kind /*tag*/) {
    using enum IncidentFilter::Kind;
    static constexpr EnumEntry<IncidentFilter::Kind> kEntries[] = {
        {All, "all", QT_TRANSLATE_NOOP("Fleet", "All")},
        {Critical, "critical", QT_TRANSLATE_NOOP("Fleet", "Critical")},
        {Unacknowledged, "unacknowledged", QT_TRANSLATE_NOOP("Fleet", "Unacknowledged")},
        {NeedsPerson, "needs-person", QT_TRANSLATE_NOOP("Fleet", "Waits for a person")},
        {Mine, "mine", QT_TRANSLATE_NOOP("Fleet", "Mine")},
    };
    return kEntries;
}

} // namespace fleet
