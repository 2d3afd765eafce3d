#include "models/views/NodeTableModel.h"

#include "models/workflows/Catalogue.h"

namespace fleet {
namespace {

QList<TableColumn> describe(const QList<NodeColumn> &columns) {
    using enum TableColumn::Style;
    const QList<TableColumn> all{
        {Tr::tr("Name"), 122, Identifier}, {Tr::tr("Site"), 100},   {Tr::tr("Rack"), 64},
        {Tr::tr("U"), 46, Number},         {Tr::tr("Model"), 150},  {Tr::tr("Serial"), 122, Identifier},
        {Tr::tr("Lifecycle"), 110},        {Tr::tr("Health"), 104}, {Tr::tr("Custody"), 110},
        {Tr::tr("Tenant"), 104},           {Tr::tr("State"), 112},  {Tr::tr("Detail")}};
    QList<TableColumn> chosen;
    for (const NodeColumn column : columns) {
        chosen.append(all[static_cast<int>(column)]);
    }
    if (!columns.contains(NodeColumn::Remark)) {
        chosen.last().width = 0;
    }
    return chosen;
}

Cell remarkCell(const Device &device, const QueryScope &scope) {
    const Action *action = scope.fleet.openRun(device.id);
    const StepRecord *step = action != nullptr ? action->currentStep() : nullptr;
    if (step == nullptr || action->status != ActionStatus::Running) {
        const QString text = remark(device, scope);
        return text.isEmpty() ? Cell(QString(u' ')) : Cell(text); // Nothing to say is not missing data.
    }
    Cell cell = Cell::muted(stepLabel(step->id));
    cell.fraction = action->progress();
    return cell;
}

} // namespace

NodeTableModel::NodeTableModel(const QList<NodeColumn> &columns, QObject *parent)
    : RowsModel(describe(columns), parent), m_columns(columns) {}

void NodeTableModel::show(const Snapshot &snapshot) {
    m_snapshot = snapshot;
    m_words.follow(snapshot.fleet);
    if (keyCount() == snapshot.fleet.devices().size()) {
        refilter();
    } else {
        setKeys(keysUpTo(snapshot.fleet.devices().size()));
    }
}

void NodeTableModel::show(const Snapshot &snapshot, const QList<int> &deviceRows) {
    m_snapshot = snapshot;
    m_words = {};
    setKeys(deviceRows);
}

void NodeTableModel::setQuery(Query query) {
    m_query = std::move(query);
    m_words.follow(m_snapshot.fleet);
    refilter();
}

QStringList NodeTableModel::idsOf(const QList<int> &keys) const {
    QStringList ids;
    for (const int key : keys) {
        ids.append(deviceOf(key).id);
    }
    return ids;
}

bool NodeTableModel::accepts(int key) const {
    QueryScope scope = m_snapshot.scope();
    scope.words = m_words.at(key);
    return m_query.matches(deviceOf(key), scope);
}

Cell NodeTableModel::cell(int key, int column) const {
    const Device &device = deviceOf(key);
    const FleetState &fleet = m_snapshot.fleet;
    switch (m_columns[column]) {
    case NodeColumn::Name:
        return device.name.isEmpty() ? Cell::muted(device.label()) : Cell(device.name);
    case NodeColumn::Site:
        return fleet.siteOf(device).name;
    case NodeColumn::Rack:
        return fleet.rackOf(device).name;
    case NodeColumn::Position:
        return Cell::figure(device.place.position);
    case NodeColumn::Model:
        return fleet.typeOf(device).model;
    case NodeColumn::Serial:
        return Cell::muted(device.serial);
    case NodeColumn::Lifecycle:
        return badgeOf(device.lifecycle);
    case NodeColumn::Health:
        return healthBadge(device, m_snapshot.scope());
    case NodeColumn::Custody:
        return badgeOf(device.custody);
    case NodeColumn::Tenant:
        return device.tenant;
    case NodeColumn::Headline:
        return headline(device, m_snapshot.scope());
    case NodeColumn::Remark:
        break;
    }
    return remarkCell(device, m_snapshot.scope());
}

} // namespace fleet
