#include "models/views/IncidentTableModel.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/views/IncidentText.h"

namespace fleet {
namespace {

enum IncidentColumn { Title, Where, Gpus, Tenants, Sla, Stage, Owner, Opened };

Cell ownerCell(const Incident &incident) {
    if (!incident.owner().isEmpty() || !incident.isOpen()) {
        return incident.owner();
    }
    return incident.handling.escalatedAt == Instant{} ? Cell() : Cell(Badge{Tr::tr("Escalated"), Tone::Critical});
}

Cell stageCell(const Incident &incident, Instant now) {
    if (partOf(incident, now) == QueuePart::Shelf) {
        return Badge{Tr::tr("Back in %1").arg(roughDurationText(incident.handling.snoozedUntil - now)), Tone::Quiet};
    }
    return stageBadge(incident);
}

Cell ranked(Cell cell, Instant instant) {
    cell.rank = static_cast<double>(instant.time_since_epoch().count());
    return cell;
}

} // namespace

IncidentTableModel::IncidentTableModel(QObject *parent)
    : RowsModel({{Tr::tr("Incident")},
                 {Tr::tr("Where"), 128, TableColumn::Style::Identifier},
                 {Tr::tr("GPUs lost"), 76, TableColumn::Style::Number},
                 {Tr::tr("Tenant"), 140},
                 {Tr::tr("SLA"), 112},
                 {Tr::tr("Stage"), 138},
                 {Tr::tr("Owner"), 100},
                 {Tr::tr("Opened"), 96}},
                parent) {}

void IncidentTableModel::show(const Snapshot &snapshot, QueuePart part) {
    const bool isSameHistory = part == QueuePart::Resolved && m_part == part &&
                               snapshot.fleet.incidents().isSharedWith(m_snapshot.fleet.incidents());
    m_snapshot = snapshot;
    m_part = part;
    if (isSameHistory) {
        repaintRows();
        return;
    }
    m_entries.clear();
    if (part == QueuePart::Resolved) {
        setKeys(resolvedRows(m_snapshot.fleet));
        return;
    }
    QList<int> keys;
    for (const QueueEntry &entry : entriesIn(m_snapshot.fleet, part, snapshot.now)) {
        keys.append(m_snapshot.fleet.incidents().rowOf(entry.incident->id));
        m_entries.insert(keys.last(), entry);
    }
    setKeys(keys);
}

void IncidentTableModel::setFilter(const IncidentFilter &filter) {
    m_filter = filter;
    refilter();
}

QueueEntry IncidentTableModel::entryOf(int key, const Incident &incident) const {
    // Only the open ones are kept, and a row that is on its way out may still be asked for.
    return m_entries.contains(key) ? m_entries.value(key) : QueueEntry::of(m_snapshot.fleet, incident);
}

bool IncidentTableModel::accepts(int key) const {
    return (m_filter.kind == IncidentFilter::Kind::All && m_filter.text.isEmpty()) ||
           m_filter.accepts(m_snapshot.fleet, entryOf(key, *m_snapshot.fleet.incidents().borrow(key)));
}

Cell IncidentTableModel::cell(int key, int column) const {
    const auto borrowed = m_snapshot.fleet.incidents().borrow(key);
    const Incident &incident = *borrowed;
    const QueueEntry entry = entryOf(key, incident);
    switch (column) {
    case Title:
        return titleBadge(incident);
    case Where:
        return subjectText(m_snapshot.fleet, incident);
    case Gpus: {
        Cell cell = Cell::figure(incident.isOpen() ? std::optional<double>(entry.gpusLost) : std::nullopt);
        if (entry.gpusLost == 0 && entry.gpusUnseen > 0) {
            cell.text = number(entry.gpusUnseen) + u'?';
        }
        cell.isMuted = entry.gpusLost == 0;
        return cell;
    }
    case Tenants:
        return entry.tenants.join(", ");
    case Sla:
        return ranked(slaBadge(incident, m_snapshot.now),
                      incident.dueAt == Instant{} ? Instant::max() : incident.dueAt);
    case Stage:
        return stageCell(incident, m_snapshot.now);
    case Owner:
        return ownerCell(incident);
    default:
        return ranked(Cell::muted(ageText(incident.openedAt, m_snapshot.now)), incident.openedAt);
    }
}

} // namespace fleet
