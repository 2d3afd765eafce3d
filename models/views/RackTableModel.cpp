#include "models/views/RackTableModel.h"

#include "models/base/Text.h"

namespace fleet {

RackTableModel::RackTableModel(QObject *parent)
    : RowsModel(
          {{Tr::tr("Rack")}, {Tr::tr("Where")}, {Tr::tr("U used"), 52, TableColumn::Style::Number}, {QString(), 48}},
          parent) {}

void RackTableModel::show(const Snapshot &snapshot) {
    const bool hasSameRacks = snapshot.fleet.racks.isSharedWith(m_snapshot.fleet.racks);
    m_snapshot = snapshot;
    if (hasSameRacks) {
        refilter();
    } else {
        setKeys(racksInWalkingOrder(snapshot.fleet));
    }
}

void RackTableModel::setSearch(const QString &text) {
    m_search = text.trimmed();
    refilter();
}

QString RackTableModel::placeOf(const Rack &rack) const {
    const RecordTable<Site> &sites = m_snapshot.fleet.sites;
    return joinFilled(
        {sites.size() > 1 || rack.location.isEmpty() ? sites.value(rack.siteId).name : QString(), rack.location}, ", ");
}

bool RackTableModel::accepts(int key) const {
    return m_search.isEmpty() || rackOf(key).name.contains(m_search, Qt::CaseInsensitive) ||
           placeOf(rackOf(key)).contains(m_search, Qt::CaseInsensitive);
}

Cell RackTableModel::cell(int key, int column) const {
    const Rack &rack = rackOf(key);
    if (column == Name) {
        return rack.name;
    }
    if (column == Location) {
        return Cell::muted(placeOf(rack));
    }
    // From the rack's own few devices, in memory, so it is always current.
    const RackSummary summary = RackSummary::of(rack, m_snapshot.scope());
    if (column == Used) {
        return Cell::figure(summary.usedUnits);
    }
    if (summary.needingAttention > 0) {
        return Badge{number(summary.needingAttention), Tone::Warning};
    }
    return summary.toEnrol > 0 ? Badge{number(summary.toEnrol), Tone::Quiet} : Badge{QString(u' ')};
}

} // namespace fleet
